"""Whatever the bus lets through, the real world must be able to take."""

import json
import random
from contextlib import suppress
from unittest.mock import Mock

from tests.bus import samples
from tests.kit import load, write_game
from townsfolk.bus.mqtt.drops import Unfit
from townsfolk.bus.mqtt.wire import PROPOSALS
from townsfolk.geometry import EDGE
from townsfolk.world.world import TICK, World


def test_no_well_formed_act_breaks_the_world(tmp_path):
    files = {"world/a.yaml": "npcs: {npc0: {position: [1, 1], knows: [a]}}"}
    game = load(write_game(tmp_path, files | {"knowledge/a.yaml": "facts: {fish: {price: 5}}"}))
    world = World(game, lambda news: None)
    player = world.enter("Rillan", Mock())
    chance = random.Random(4)
    taken = 0
    for _ in range(5000):
        [act] = PROPOSALS.encode(chance.choice(samples.ACTS))
        mutant = json.dumps(samples.mutate(chance, json.loads(act))).encode()
        with suppress(Unfit):
            for proposal in PROPOSALS.decode(mutant).values():
                world.receive(proposal)
                world.tick(TICK)
                taken += 1
        assert all(abs(each) <= EDGE for each in world.bodies["npc0"].at)
        assert all(count > 0 for count in player.sheet.goods.values())
    assert taken > 300
