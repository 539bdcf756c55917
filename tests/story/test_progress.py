"""Counters, the world's flags and endings."""

import pytest

from tests.kit import load, simulate, texts, write_game
from tests.story.manor import ALIBI, FILES, QUARREL, arrive, shown
from tests.world.hamlet import SlowVault

RECIPE = "tell me about the recipe"


def with_tree(folder, tree, **options):
    more = f"npcs:\n  owl: {{position: [500, 0], knows: [], behaviour: {tree}}}"
    return simulate(load(write_game(folder, FILES | {"world/more.yaml": more})), **options)


def test_a_counter_is_added_to_set_and_tested(manor):
    ann = arrive(manor)
    assert shown(ann, RECIPE) == "Cook: Not for you."
    shown(ann, "tell me about the soup")
    assert shown(ann, RECIPE) == "Cook: Nutmeg."
    shown(ann, "your soup is vile")
    assert (ann.player.sheet.counters, shown(ann, RECIPE)) == ({"trust": -3}, "Cook: Not for you.")
    shown(ann, "let us start over")
    assert ann.player.sheet.counters == {}


def test_sales_are_counted(manor):
    ann = arrive(manor)
    for line in "buy 3 eggs", "sell 2 eggs", "sell egg":
        shown(ann, line)
    assert ann.player.sheet.counters == {"egg money": 6}


@pytest.mark.parametrize("slow", [False, True])
def test_a_tree_counts_up_to_its_bound_and_no_further(tmp_path, slow):
    vault = SlowVault()
    town = with_tree(tmp_path, "[{counter: {name: n, at_most: 2}}, {add: n}]", vault=vault)
    ann = arrive(town, at=(500, 0))
    if slow:
        town.world.register(ann.player, "hash", lambda failure: None)
    town.wait(2)
    while vault.waiting:
        vault.finish()
    town.wait(2)
    assert ann.player.sheet.counters == {"n": 3}


def test_a_world_flag_is_everybodys(manor):
    ann = arrive(manor)
    shown(ann, "ring the bell")
    assert shown(arrive(manor, "Bo"), "tell me about the alarm") == "Cook: The bell has rung."


def test_a_tree_sets_a_world_flag_with_no_player_near_and_saves_it_once(tmp_path):
    vault = SlowVault()
    town = with_tree(tmp_path, "{set_world_flag: alarm}", vault=vault)
    town.wait(0.2)
    assert town.world.space.flags == {}
    vault.finish()
    town.settle()
    town.wait(5)
    assert (town.minds.view.flags, len(vault.waiting)) == ({"alarm": "yes"}, 0)


def test_a_world_flag_that_is_cleared_while_it_is_being_saved_ends_up_clear(tmp_path):
    tree = "[{set_world_flag: a}, {wait: 0.3}, {set_world_flag: {flag: a, to: ''}}, {wait: 99}]"
    town = with_tree(tmp_path, tree, vault=(vault := SlowVault()))
    town.wait(1)
    while vault.waiting:
        vault.finish()
    assert town.world.space.flags == {}


def test_a_final_ending_stops_play_until_a_restart(manor):
    ann = arrive(manor)
    for line in QUARREL, "buy egg", "tell me about the soup", "ring the bell":
        shown(ann, line)
    assert shown(ann, "I accuse Finch").splitlines()[:4] == [
        "Cook: So it was he.",
        "*** Justice ***",
        "Finch is led away. Well done, Ann.",
        "You have found 1 of 2 endings.",
    ]
    for line in "I will stay for supper", "go north", "buy egg", "x crown":
        assert shown(ann, line).startswith("The story is over.")
    assert "shouting" in shown(ann, "journal")
    assert shown(ann, "restart").startswith("The story begins again.")
    sheet = ann.player.sheet
    assert (sheet.goods, sheet.counters, ann.player.journal.notes) == ({"coin": 3}, {}, {})
    assert shown(ann, ALIBI) == "Cook: He was in the pantry all night."
    assert "rung" in shown(ann, "tell me about the alarm")
    assert "2 of 2" in shown(ann, "I will stay for supper")


def test_play_goes_on_after_an_ending_that_is_not_final(manor):
    ann = arrive(manor)
    assert "play on" in shown(ann, "I will stay for supper")
    assert "***" not in shown(ann, "I will stay for supper")
    assert "*** Justice ***" in shown(ann, "I accuse Finch")


def test_a_restart_in_mid_story_needs_a_yes(manor):
    ann = arrive(manor, at=(5, 0))
    shown(ann, QUARREL)
    for answer in "no", "hello":
        assert "Type yes or no" in shown(ann, "restart")
        shown(ann, answer)
        assert ann.player.journal.notes
    shown(ann, "restart")
    shown(ann, "yes")
    assert (ann.player.journal.notes, ann.player.at) == ({}, (0, 0))


def test_a_tree_ends_a_story_once(tmp_path):
    town = with_tree(tmp_path, "[{say: Hoo.}, {give: gold}, {end: justice}]")
    ann = arrive(town, at=(500, 0))
    town.wait(3)
    assert sum("*** Justice" in text for text in texts(ann.events())) == 1
    assert ann.player.sheet.goods["gold"] == 1
