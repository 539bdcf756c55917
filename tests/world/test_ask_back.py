"""Where goods are at stake, a command that is less than plain gets a question back."""

import shutil

import pytest

from tests.kit import ROOT, Client, serve, texts, write_game
from tests.store.kit import QUICK, owned
from tests.world.hamlet import FILES, arrive, simulate
from townsfolk.messages import Sheet

HELD = {"coin": 10, "boot": 2, "old boot": 3, "apple": 1}
WHICH = 'Which do you mean? Type "boots" or "old boots", or "all".'
HOW_MANY = 'You have 10 coins. How many? Type a number, or "all".'


@pytest.fixture
def ann(tmp_path):
    ann, _ = arrive(simulate(tmp_path), "Ann", "Bo")
    ann.player.sheet = Sheet(HELD)
    return ann


def change(visitor):
    goods = visitor.player.sheet.goods
    return {good: n for good in HELD if (n := goods.get(good, 0) - HELD[good])}


@pytest.mark.parametrize(
    ("line", "question", "answer", "result"),
    [
        ("give coins to Bo", HOW_MANY, "3", {"coin": -3}),
        ("give Bo my coins", HOW_MANY, "all of them, please", {"coin": -10}),
        ("drop some coins", HOW_MANY, "Two coins.", {"coin": -2}),
        ("drop coins", HOW_MANY, "11", {}),
        ("drop coins", HOW_MANY, "never mind", {}),
        ("drop coins", HOW_MANY, "2 boots", {}),
        ("drop coins", HOW_MANY, "drop apple", {"apple": -1}),
        ("buy apples", "How many apples? Type a number.", "2", {"coin": -4, "apple": 2}),
        ("buy all apples", "How many apples? Type a number.", "all", {}),
        ("buy boots", "Nobody in earshot sells boots. Ask who does.", "2", {}),
        ("sell all my boots", WHICH, "the old ones", {"coin": 6, "old boot": -3}),
        ("sell boots", WHICH, "2 old boots", {"coin": 4, "old boot": -2}),
        ("drop all boots", WHICH, "boots", {"boot": -2}),
        ("give boots to Bo", WHICH, "both", {"boot": -2, "old boot": -3}),
        ("drop my boot", 'Which do you mean? Type "boot" or "old boot".', "old", {"old boot": -1}),
        ("drop my boot", 'Which do you mean? Type "boot" or "old boot".', "the one", {}),
    ],
)
def test_nothing_moves_until_the_question_is_answered(ann, line, question, answer, result):
    assert texts(ann.type(line)) == [question]
    assert change(ann) == {}
    ann.type(answer)
    assert change(ann) == result


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("give coin to Bo", {"coin": -1}),
        ("give all coins to Bo", {"coin": -10}),
        ("drop apples", {"apple": -1}),
        ("drop boot", {"boot": -1}),
        ("drop 2 boots", {"boot": -2}),
        ("sell old boots", {"coin": 6, "old boot": -3}),
    ],
)
def test_a_plain_command_is_not_questioned(ann, line, result):
    ann.type(line)
    assert change(ann) == result


def test_one_question_may_lead_to_the_other(ann):
    ann.type("drop boots")
    assert "You have 3 old boots. How many?" in texts(ann.type("old"))[0]
    assert texts(ann.type("2")) == ["You drop 2 old boots."]


def test_a_question_lasts_for_one_line(ann):
    for line in "drop coins", "look", "3":
        ann.type(line)
    assert change(ann) == {}


def test_nothing_is_given_to_somebody_who_has_gone_since(tmp_path):
    ann, bo = arrive(simulate(tmp_path), "Ann", "Bo")
    ann.type("give coins to Bo")
    bo.type("quit")
    assert "Bo" in texts(ann.type("all"))[-1]
    assert ann.player.sheet.goods == {"coin": 10}


FARM = """
    world: {spawns: [[0, 0]], purse: {coin: 10, pig: 2, fat pig: 3, ham: 2}}
    items: {ham: {}}
    creatures: {pig: {}, fat pig: {}}
    npcs:
      maud: {position: [1, 0], knows: lore, buys: {pig: 1, fat pig: 9}, deck: tavern, skill: greedy}
"""


def test_goods_are_never_guessed_at_whether_typed_or_spoken(tmp_path):
    lore = "knowledge/lore.yaml"
    game = write_game(tmp_path, {"world/farm.yaml": FARM, lore: FILES[lore]})
    shutil.copy(ROOT / "world/cards.yaml", game / "world")
    with serve(game, *QUICK) as server, Client(server.port, "Ann") as ann:
        ann.ask("let's play cards for 2 hams", "Maud:")
        ann.ask("duel maud for 2 hams", "How many will you stake?")
        ann.ask("give coins to maud", "How many?")
        ann.ask("I would like to sell all my pigs", "Which")
        ann.ask("sell all my pigs", "Which do you mean?")
        assert owned(ann) == {"coin": 10, "pig": 2, "fat pig": 3, "ham": 2}
        ann.ask("sell all my pigs\nfat", "Here you are: 27 coins")
        ann.ask("duel for coins\n4", "Type a number")
        assert owned(ann) == {"coin": 33, "pig": 2, "ham": 2}
