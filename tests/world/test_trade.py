import pytest

from tests.kit import load, texts, write_game
from tests.world.hamlet import FILES, SlowVault, arrive, edit, simulate
from townsfolk.messages import Sheet
from townsfolk.world.ground import ROT
from townsfolk.world.herds import MOST_BODIES


@pytest.mark.parametrize(
    "line", ["buy 2 apples", "Buy two apples from Ada.", "I'd like to buy 2 apples"]
)
def test_the_price_that_is_spoken_is_charged(hamlet, line):
    (ann,) = arrive(hamlet, "Ann")
    assert "2 coins" in texts(ann.type("how much is an apple?"))[1]
    assert texts(ann.type(line))[-1] == "Ada Thorn: Sold, Ann: 2 apples for 4 coins."
    assert texts(ann.type("inventory")) == ["You have 6 coins, 2 apples."]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("buy 6 apples", "12 coins for 6 apples, Ann, and you have 10 coins"),
        ("buy medal", "Nobody in earshot sells medals"),
        ("sell apple", "You have no apples"),
        ("drop 11 coins", "You have only 10 coins"),
        ("give 2 coins to Cyd", "nobody in earshot"),
        ("take apple", "no apples lying about"),
        ("can I buy an apple?", "Ada Thorn"),
        ("where can I buy an apple", "Ada Thorn"),
    ],
)
def test_a_refusal_or_a_question_changes_nothing(hamlet, line, why):
    (ann,) = arrive(hamlet, "Ann")
    assert why in texts(ann.type(line))[-1]
    assert ann.player.sheet.goods == {"coin": 10}


def test_selling_a_plural_sells_all_and_a_plain_name_finds_the_one_kind_held(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    ann.player.sheet = Sheet({"apple": 3, "old boot": 2})
    ann.type("sell apples")
    ann.type("sell boot")
    assert ann.player.sheet.goods == {"old boot": 1, "coin": 5}


def test_giving_dropping_and_taking(hamlet):
    ann, bo = arrive(hamlet, "Ann", "Bo")
    ann.type("give Bo 3 coins")
    ann.type("drop 2 coins")
    assert texts(bo.events()) == ["Ann gives you 3 coins.", "Ann drops 2 coins."]
    assert texts(bo.type("take coins")) == ["You pick up 2 coins."]
    assert (ann.player.sheet.goods, bo.player.sheet.goods) == ({"coin": 5}, {"coin": 15})


def test_what_is_dropped_rots_and_what_is_bound_stays(hamlet):
    (ann,) = arrive(hamlet, "Ann")
    ann.player.sheet = Sheet({"apple": 1, "medal": 1})
    assert texts(ann.type("drop medal")) == ["You cannot part with your medal."]
    ann.type("drop apple")
    assert "1 apple" in texts(ann.type("look"))[0]
    hamlet.wait(ROT + 1)
    assert "apple" not in texts(ann.type("look"))[0]


def test_creatures_are_there_for_as_long_as_their_owner_is(hamlet):
    ann, bo = arrive(hamlet, "Ann", "Bo")
    ann.type("buy 3 goats")
    bo.type("buy goat")
    assert texts(bo.type("give goat to Ann"))[-1] == "Ann can keep no more than 3 goats."
    assert "your goat (3)," in texts(ann.type("look"))[-1]
    ann.type("quit")
    assert texts(bo.type("look"))[-1].count("goat") == 1


def test_a_good_that_leaves_the_game_is_still_owned(hamlet, tmp_path):
    (ann,) = arrive(hamlet, "Ann")
    ann.type("buy goat")
    without = FILES["world/hamlet.yaml"].replace(", goat: 3", "").split("creatures:")[0].rstrip()
    hamlet.reload(load(write_game(tmp_path, {"world/hamlet.yaml": without})))
    assert texts(ann.type("inventory")) == ["You have 7 coins, 1 goat."]
    hamlet.reload(load(write_game(tmp_path, FILES)))
    assert "your goat" in texts(ann.type("look"))[0]


@pytest.mark.parametrize(("limit", "bodies"), [(2, 2), (50_000, MOST_BODIES)])
def test_a_herd_has_no_more_bodies_than_its_limit_after_an_edit(hamlet, tmp_path, limit, bodies):
    (ann,) = arrive(hamlet, "Ann")
    ann.player.sheet = Sheet({"goat": 50_000})
    edit(hamlet, tmp_path, ("limit: 3", f"limit: {limit}"))
    assert len(ann.player.herd) == bodies


@pytest.fixture
def saving(tmp_path):
    vault = SlowVault()
    simulation = simulate(tmp_path, vault=vault)
    (ann,) = arrive(simulation, "Ann")
    simulation.world.register(ann.player, "hash", lambda failure: None)
    return simulation, vault, ann


def test_a_sale_is_announced_only_once_it_is_saved(saving):
    _, vault, ann = saving
    assert ann.type("buy apple") == []
    vault.finish()
    assert "Sold" in texts(ann.events())[0]
    assert vault.saved["Ann"].sheet.goods == {"coin": 8, "apple": 1}


def test_a_failed_save_is_a_refusal(saving):
    _, vault, ann = saving
    ann.type("buy apple")
    vault.finish("save_disk_full")
    assert "disk is full" in texts(ann.events())[0]
    assert ann.player.sheet.goods == {"coin": 10}


def test_coming_back_during_a_save_does_not_undo_it(saving):
    simulation, vault, ann = saving
    ann.type("buy apple")
    simulation.world.leave(ann.player)
    again = simulation.join("Ann", saved=vault.saved["Ann"])
    while vault.waiting:
        vault.finish()
    assert texts(again.type("inventory"))[-1] == "You have 8 coins, 1 apple."
