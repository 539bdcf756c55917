"""Moraf as a newcomer meets it: gifts in words, the quest's counts, and the places."""

import pytest

from tests.kit import ROOT, load, simulate, texts, write_game
from townsfolk.world.ledger import Change

STEWARD, STY, BUTCHER, CHAPEL = (12, 10), (-7, -9), (44, -12), (-18, 88)


@pytest.fixture(scope="module")
def moraf():
    return load(ROOT)


def arrive(game, at, goods=None, **more):
    simulation = simulate(game)
    ann = simulation.join("Ann", at)
    simulation.world.ledger.transact([Change(ann.player, goods or {}, **more)], lambda _: None)
    simulation.wait(1)
    ann.events()
    return simulation, ann


def told(visitor, line):
    return "\n".join(texts(visitor.type(line)))


GIFTS = """
Here is an ale for your dry throat, Elric.
i brought you an ale
want another ale
do you want this ale
elric i got you a nice cold ale
here's a mug of ale elric
have an ale on me
take this ale
can I give you an ale?
this ale is for you
here is the ale you wanted
"""


@pytest.mark.parametrize("line", GIFTS.strip().splitlines())
def test_a_gift_in_words_reaches_whoever_waits_for_it(moraf, line):
    _, ann = arrive(moraf, CHAPEL, {"ale": 1})
    assert "Give 1 ale to Elric Dunn?" in told(ann, line)
    ann.type("yes")
    assert "stood elric a drink" in ann.player.sheet.flags
    assert "ale" not in ann.player.sheet.goods


@pytest.mark.parametrize(
    "line",
    ["I have no ale", "I want an ale", "do you like ale", "here is an ale for Maud", "have a ham"],
)
def test_other_talk_of_goods_is_no_gift(moraf, line):
    _, ann = arrive(moraf, CHAPEL, {"ale": 1})
    assert f"Ann: {line}" in told(ann, line)


def test_a_good_of_ones_own_goes_by_part_of_its_name(moraf):
    _, ann = arrive(moraf, BUTCHER, {"small fat pig": 1})
    assert "5 coins for 1 small fat pig" in told(ann, "here buy my runt")


def test_a_quest_shows_what_it_counts(moraf):
    _, ann = arrive(moraf, STEWARD, counters={"pigs fattened": 2, "made by herding": 70})
    assert "50 of 50 coins made by herding" in told(ann, "quests")
    for line in "quests", "how am I doing":
        assert "2 of 5 pigs fattened" in told(ann, line)


RATS = """
items: {rat: {}, eel: {}}
npcs: {cook: {position: [0, 0], knows: inn}}
quests:
  pests:
    giver: cook
    counts: {kills: rats caught, catch: eels landed}
    goal:
      all:
        - counter: {name: kills, at_least: 5}
        - counter: {name: catch, at_least: 2}
        - counter: {name: trust, at_least: 9}
"""


def test_a_count_is_asked_for_by_its_good_and_an_unlisted_one_stays_secret(tmp_path):
    game = load(write_game(tmp_path, {"world/inn.yaml": RATS, "knowledge/inn.yaml": "facts: {}"}))
    _, ann = arrive(game, (0, 0), counters={"kills": 2})
    assert told(ann, "how many rats have I caught so far?").endswith(
        "Cook: You have 2 of 5 rats caught."
    )
    assert told(ann, "quests").endswith("You have 2 of 5 rats caught, 0 of 2 eels landed.")


def test_a_last_coin_spent_on_pigs_brings_one_ham_once(moraf):
    simulation, ann = arrive(moraf, STY)
    ann.type("buy pig")
    simulation.wait(1)
    assert "ham" not in ann.player.sheet.goods
    ann.type("buy pig")
    simulation.wait(1)
    assert ann.player.sheet.goods == {"pig": 2, "ham": 1}
    simulation.world.ledger.transact([Change(ann.player, {"coin": 5, "ham": -1})], lambda _: None)
    ann.type("buy pig")
    simulation.wait(1)
    assert ann.player.sheet.goods == {"pig": 3}


def test_every_place_is_described_and_the_stump_changes_by_night(moraf):
    assert moraf.places.keys() <= moraf.descriptions.keys()
    simulation, ann = arrive(moraf, CHAPEL, {"ale": 1})
    for line in "give ale to elric", "where is the hollow stump", "go there":
        ann.type(line)
    simulation.wait(10)
    assert "tiny trough" in told(ann, "search stump")
    simulation.wait((22 - simulation.world.space.hour) / 24 * moraf.settings.day)
    assert "rattles a pail" in told(ann, "examine stump")


@pytest.mark.parametrize(
    ("at", "line", "is_for_her"),
    [
        ((44, -40), "one ham please brisa", True),
        ((14, 10), "brisa i want to sell my pig", True),
        ((14, 10), "Brisa, is ham dear?", True),
        ((14, 10), "brisa where is she", False),
        ((14, 10), "where is Brisa", False),
        ((14, 10), "Brisa sells ham?", False),
    ],
)
def test_calling_somebody_who_is_out_of_earshot(moraf, at, line, is_for_her):
    simulation, ann = arrive(moraf, BUTCHER)
    simulation.world.space.move(ann.player, at)
    simulation.wait(1)
    ann.events()
    said = told(ann, line)
    assert ("Brisa Hock is out of earshot" in said) == is_for_her
    assert ("Gorun Iksa:" in said) != is_for_her
