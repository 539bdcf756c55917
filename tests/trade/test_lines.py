"""Lines as players type them, from the files beside this one, each through `Town.ask`.

`@ odo coin=10 fat_pig=2` sets who is spoken to and what the player holds. A row is some lines
joined by ` / `, then `=>` and the `outcome` of the last, and after `~` words that its reply has.
"""

from pathlib import Path
from random import Random

import pytest

from tests.kit import ROOT, load, write_game
from tests.trade.outpost import FILES, outcome
from townsfolk.talk import Dialogue
from townsfolk.town import Town


def rows(path):
    for row in path.read_text(encoding="utf-8").splitlines():
        if row.startswith("@"):
            npc, *held = row.split()[1:]
            goods = {k.replace("_", " "): int(n) for k, n in (each.split("=") for each in held)}
        elif row and not row.startswith("#"):
            said, expected = row.split(" => ")
            yield npc, goods, said, expected


def miss(town, npc, goods, said, expected):
    memory, (wanted, _, words) = None, expected.partition(" ~ ")
    for line in said.split(" / "):
        reply = town.ask(npc, line, goods=goods, memory=memory, at=(0, 0))
        memory = reply.memory
    if outcome(reply) not in wanted.split(" | ") or words not in reply.text:
        return f"{npc}: {said} => {expected}\n    got {outcome(reply)}: {reply.text}"
    return None


@pytest.fixture(scope="module")
def towns(tmp_path_factory):
    folders = {"moraf": ROOT, "outpost": write_game(tmp_path_factory.mktemp("outpost"), FILES)}
    return {name: Town(Dialogue(load(folder))) for name, folder in folders.items()}


@pytest.mark.parametrize("name", ["moraf", "outpost"])
def test_each_line_has_its_outcome(towns, name):
    misses = (miss(towns[name], *row) for row in rows(Path(__file__).with_name(f"{name}.txt")))
    assert not "\n".join(filter(None, misses))


@pytest.mark.parametrize(
    ("said", "is_refused"),
    [
        ("buy 3 pigs for 18 coins", False),
        ("buy 3 pigs for 12 coins", True),
        ("can I buy 3 pigs / I'll pay 6 coins each", False),
        ("can I buy 3 pigs / I'll give you 4 each", True),
        ("can I buy 3 pigs / 6 apiece", False),
        ("can I buy 3 pigs / 3 a head", True),
    ],
)
def test_only_a_price_below_the_traders_is_haggling(towns, said, is_refused):
    memory = None
    for line in said.split(" / "):
        reply = towns["moraf"].ask("odo", line, goods={"coin": 50}, memory=memory)
        memory = reply.memory
    assert outcome(reply) == "offer buy 3 pig"
    assert reply.text.startswith("That's 15") != is_refused


OPENERS = [
    ("tove", "I need a sword"),
    ("tove", "can I have ten arrows"),
    ("bram", "will you buy my pelts"),
    ("bram", "a mule please"),
    ("joss", "I bet 5 marks"),
]
PIECES = """
i|i'll|can i|will you|buy|sell|take|have|want|give me|make it|my|a|the|all|two|3|0|dozen|some|it|one
them|both|pair of|sword|steel|arrows|boots|pelts|wolf pelt|trout|mule|marks|and|for|each|please|yes
yes|deal|i'll take|ok|not|never|too dear|bet|play cards
afford|how many|another|instead|,|?|999999999|x2|Bram
"""


def test_no_jumble_trades_on_a_doubt_or_beyond_the_players_means(towns):
    chance, pieces = Random(1), PIECES.strip().replace("\n", "|").split("|")
    trades, goods = 0, {"coin": 40, "wolf pelt": 2, "fox pelt": 1, "rusty sword": 1, "mule": 1}
    for npc, opener in OPENERS * 60:
        memory = towns["outpost"].ask(npc, opener, goods=goods).memory
        for most in (2, 4, 8):
            said = chance.choices(pieces, k=chance.randint(1, most))
            line = " ".join(said)
            reply = towns["outpost"].ask(npc, line, goods=goods, memory=memory)
            memory = reply.memory
            for effect in (each for each in reply.effects if each.count):
                trades += 1
                assert {"?", "not", "never"}.isdisjoint(said), line
                assert effect.type == "give" or effect.count <= goods[effect.good], line
    assert trades > 20


def test_a_game_adds_its_own_ways_to_trade(tmp_path):
    english = """
        english:
          orders: {buy: [requisition (N|) X, the usual]}
          wishes: {sell: [I can spare X]}
          trading: {money: [creds]}
    """
    town = Town(Dialogue(load(write_game(tmp_path, FILES | {"knowledge/talk.yaml": english}))))
    for said, expected in [
        ("requisition 3 apples for 3 creds", "buy 3 apple"),
        ("I can spare a trout", "offer sell 1 trout"),
        ("the usual", "-"),
    ]:
        assert not miss(town, "bram", {"coin": 9, "trout": 2}, said, expected)
