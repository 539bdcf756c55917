"""Everything at once: play, slow and failing saves, leaving, takeovers and reloads."""

from collections import Counter
from random import Random

import pytest

from tests.kit import load, write_game
from tests.world.hamlet import FILES, SlowVault
from townsfolk.app.simulation import Simulation
from townsfolk.world.bodies import Beast

LIFE = """
    creatures:
      kid: {behaviour: [{follow: owner}, {wait: 2}, {become: goat}]}
      fox: {positions: [[5, 5]], speed: 9, respawn: 2, behaviour: [{attack: kid}, {attack: goat}]}
    npcs:
      dot:
        position: [0, 4]
        knows: lore
        sells: {kid: 1}
        buys: {goat: 2, kid: 1}
        behaviour:
          selector: [[{on: speak}, {give: kid}], [{near: fox}, {attack: fox}], {eat: apple}]
    quests:
      fruit:
        title: Fruit
        summary: Bring an apple.
        giver: dot
        goal: {has: apple}
        reward: [{take: apple}, {give: goat}]
"""
NAMES = ("Ann", "Bo", "Cal")
LINES = [
    *("buy kid", "buy 2 kids", "sell kids", "sell goat", "buy apple", "I would like to buy a kid"),
    *("drop apple", "drop kid", "drop coin", "take apple", "take coins", "look", "quests", "i"),
    *("where is the tower", "go there", "go to dot", "go to fox", "go to ada", "go 0,0", "quit"),
    *(f"{verb} {name}" for verb in ("give kid to", "give coin to", "go to") for name in NAMES),
]


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    hamlet = FILES["world/hamlet.yaml"]
    editions = [
        {"world/life.yaml": LIFE},
        {"world/life.yaml": LIFE.replace("kid", "lamb").replace("dot:", "dot:\n        name: Di")},
        {"world/hamlet.yaml": hamlet.replace("apple", "pear").replace("tower:", "spire:")},
        {"world/hamlet.yaml": hamlet.replace("earshot: 15", "earshot: 3").replace("ada:", "eve:")},
    ]
    return [load(write_game(tmp_path_factory.mktemp("game"), FILES | files)) for files in editions]


@pytest.fixture(scope="module")
def dialogue(games):
    return Simulation(games[0]).minds.dialogue


@pytest.mark.parametrize("seed", range(10))
def test_every_turn_ends_and_bodies_and_saves_agree_with_sheets(games, dialogue, seed, caplog):
    luck, vault = Random(seed), SlowVault()
    simulation = Simulation(games[0], seed, dialogue, vault)
    world, visitors, owed = simulation.world, {}, Counter()

    def join(name):
        visitor = visitors[name] = simulation.join(name, saved=vault.saved.get(name))
        visitor.ready = lambda: owed.subtract([visitor])
        world.watch(visitor.player)
        if name != "Cal" and name not in vault.saved:
            world.register(visitor.player, "hash", lambda failure: None)

    for _ in range(400):
        name, roll = luck.choice(NAMES), luck.random()
        if not world.find(name) or (roll < 0.02 and name != "Cal"):
            join(name)
        elif roll < 0.04:
            simulation.reload(luck.choice([games[0], luck.choice(games)]))
        elif roll < 0.2:
            simulation.wait(0.6)
        elif roll < 0.5 and vault.waiting:
            vault.finish("save_disk_full" if luck.random() < 0.1 else None)
        elif not owed[visitors[name]]:
            owed[visitors[name]] += 1
            world.command(visitors[name].player, luck.choice(LINES))
    simulation.settle()
    while vault.waiting:
        vault.finish()
        simulation.settle()

    assert not any(owed.values())
    assert not caplog.records
    herds = Counter((b.owner, b.kind) for b in world.bodies.values() if isinstance(b, Beast))
    for player in world.players.values():
        for kind in world.game.creatures:
            assert herds.pop((player, kind), 0) == player.sheet.goods.get(kind, 0)
        assert not player.registered or vault.saved[player.name].sheet == player.sheet
    assert all(owner is None and kind in world.game.creatures for owner, kind in herds)
    assert {id: sight.name for id, sight in simulation.minds.view.sights.items()} == {
        id: body.name for id, body in world.bodies.items()
    }
