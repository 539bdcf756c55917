"""Gifts, and the deals of trees and quests: each is whole or nothing."""

import pytest

from tests.kit import load, simulate, texts, write_game
from tests.world.hamlet import SlowVault, arrive
from townsfolk.messages import Sheet
from townsfolk.world.ledger import Change

GAME = """
world: {spawns: [[0, 0]], purse: {ruby: 2, letter: 1}}
items: {ruby: {}, gem: {}, letter: {}, medal: {limit: 1}}
creatures: {fat pig: {}}
npcs:
  ada: {position: [1, 0], knows: lore, buys: {fat pig: 9}, behaviour: ADA}
  ben: {position: [2, 0], knows: lore, behaviour: BEN}
"""
PURSE = {"ruby": 2, "letter": 1}
RUBY = "{on: {event: give, good: ruby}}"
IDLE = "{wait: 1000}"


@pytest.fixture
def play(tmp_path):
    def start(ada=IDLE, ben=IDLE, more="", vault=None):
        text = GAME.replace("ADA", ada).replace("BEN", ben) + more
        files = {"world/a.yaml": text, "knowledge/lore.yaml": "facts: {gem: {about: It shines.}}"}
        simulation = simulate(load(write_game(tmp_path, files)), vault=vault)
        (ann,) = arrive(simulation, "Ann")
        if vault:
            simulation.world.register(ann.player, "hash", lambda failure: None)
        return simulation, ann

    return start


def after(simulation, visitor, line, seconds=1):
    shown = visitor.type(line)
    simulation.wait(seconds)
    return texts(shown + visitor.events())


def goods(visitor):
    return visitor.player.sheet.goods


@pytest.mark.parametrize("failure", [None, "save_disk_full"])
@pytest.mark.parametrize("pause", ["", "{say: Hmm.}, {wait: 1},"])
def test_a_gift_and_its_reward_are_one_save(play, pause, failure):
    vault = SlowVault()
    simulation, ann = play(f"[{RUBY}, {pause} {{give: gem}}, {{say: Thanks.}}]", vault=vault)
    said = after(simulation, ann, "give ruby to ada", 2)
    assert goods(ann) == PURSE
    while not vault.waiting[0][0][0].sheet.goods.get("gem"):
        assert vault.waiting[0][0][0].sheet.goods == PURSE
        vault.finish()
    vault.finish(failure)
    said += after(simulation, ann, "")
    assert goods(ann) == (PURSE if failure else {"ruby": 1, "letter": 1, "gem": 1})
    assert ("Ada: Thanks." in said) == ("You give 1 ruby to Ada." in said) == (not failure)


@pytest.mark.parametrize("meanwhile", ["quit", "drop 2 rubies", "give 2 rubies to Bo"])
def test_a_gift_that_goes_elsewhere_earns_nothing(play, meanwhile):
    simulation, ann = play(f"[{RUBY}, {{give: medal}}, {{wait: 2}}, {{give: gem}}]")
    (bo,) = arrive(simulation, "Bo")
    assert texts(ann.type("give ruby to ada"))[-1] == "You hold out 1 ruby to Ada."
    after(simulation, ann, meanwhile, 5)
    assert goods(ann) == (PURSE if meanwhile == "quit" else {"letter": 1})
    assert goods(bo).keys() == PURSE.keys()


def test_a_reward_goes_to_the_giver_whoever_speaks_meanwhile(play):
    listen = "[{on: speak}, {has: medal}, {say: Sir.}]"
    simulation, ann = play(
        f"{{reactive_selector: [{listen}, [{RUBY}, {{wait: 2}}, {{give: gem}}]]}}"
    )
    (bo,) = arrive(simulation, "Bo")
    after(simulation, ann, "give ruby to ada")
    after(simulation, bo, "lol", 3)
    assert (goods(ann), goods(bo)) == ({"ruby": 1, "letter": 1, "gem": 1}, PURSE)


def test_a_gift_is_kept_by_nobody_if_its_branch_is_cut_short(play):
    alarm = "[{on: speak}, {say: What was that.}]"
    simulation, ann = play(
        f"{{reactive_selector: [{alarm}, [{RUBY}, {{wait: 2}}, {{give: gem}}]]}}"
    )
    after(simulation, ann, "give ruby to ada")
    assert "Ada does not take 1 ruby just now" in " ".join(after(simulation, ann, "lol", 9))
    assert goods(ann) == PURSE


def test_two_gifts_in_a_row_are_each_paid_for(play):
    simulation, ann = play(f"[{RUBY}, {{wait: 1}}, {{give: gem}}]")
    ann.type("give ruby to ada")
    after(simulation, ann, "give ruby to ada", 4)
    assert goods(ann) == {"letter": 1, "gem": 2}


def test_a_reward_that_cannot_be_held_costs_nothing(play):
    simulation, ann = play(f"[{RUBY}, {{give: medal}}]")
    assert "Ada needs no more, and hands 1 ruby back to you." in after(
        simulation, ann, "give 2 rubies to ada"
    )
    assert after(simulation, ann, "give ruby to ada") == ["Ann can keep no more than 1 medal."]
    assert goods(ann) == {"ruby": 1, "letter": 1, "medal": 1}


@pytest.mark.parametrize(
    "tree",
    [
        IDLE,
        "[{on: {event: give, good: gem}}, {say: Thanks.}]",
        "[{on: give}, {flag: friend}, {say: Thanks.}]",
        "[{on: give}, {give: medal}, {take: gem}]",
    ],
)
def test_a_gift_that_no_branch_acts_on_is_handed_back(play, tree):
    simulation, ann = play(tree)
    assert after(simulation, ann, "give ruby to ada") == [
        "Ada: I have no use for 1 ruby, Ann. Ask around for somebody who has.",
        "Ada hands 1 ruby back to you.",
    ]
    assert goods(ann) == PURSE


def test_a_trader_says_how_to_sell_what_is_given(play):
    simulation, ann = play()
    ann.player.sheet = Sheet({"fat pig": 1})
    assert 'Say "sell 1 fat pig"' in after(simulation, ann, "give fat pig to ada")[0]
    ann.type("sell 1 fat pig")
    assert goods(ann) == {"coin": 9}


def test_part_of_what_a_quest_asks_for_is_handed_back_with_the_task(play):
    quest = """quests: {post: {giver: ada, summary: Bring two letters.,
        goal: {has: {good: letter, count: 2}}, reward: {take: {good: letter, count: 2}}}}"""
    simulation, ann = play(more=quest)
    assert after(simulation, ann, "give letter to ada")[0].endswith("Bring two letters.")
    assert goods(ann) == PURSE


@pytest.mark.parametrize("tree", [IDLE, "[{on: give}, {flag: friend}, {say: Thanks.}]"])
def test_a_quest_to_be_rid_of_something_takes_it_as_a_gift(play, tree):
    quest = "quests: {post: {giver: ada, goal: {not: {has: letter}}, reward: {give: gem}}}"
    simulation, ann = play(tree, more=quest)
    assert "Quest complete: post." in after(simulation, ann, "give letter to ada")
    assert goods(ann) == {"ruby": 2, "gem": 1}


def test_a_quest_that_needs_no_gift_takes_none(play):
    quest = "quests: {dusk: {giver: ada, goal: {hour: [8.05, 9]}}}"
    simulation, ann = play(f"[{IDLE}, {RUBY}, {{give: gem}}]", more=quest)
    assert "does not take 1 ruby just now" in after(simulation, ann, "give ruby to ada", 6)[-1]
    assert goods(ann) == PURSE


@pytest.mark.parametrize(
    ("tree", "gained"),
    [
        ("[{on: speak}, {give: gem}, {take: medal}]", {}),
        ("[{on: speak}, [{set: paid}, {give: gem}], [{take: ruby}, {take: medal}]]", {}),
        ("[{on: speak}, {parallel: [{give: gem}, {take: medal}]}]", {}),
        ("[{on: speak}, {give: gem}, {take: {good: ruby, count: 3}}]", {}),
        ("[{on: speak}, {give: gem}, {succeeder: {take: medal}}]", {"gem": 1}),
        ("[{on: speak}, {selector: [[{give: gem}, {take: medal}], {give: medal}]}]", {"medal": 1}),
    ],
)
def test_a_take_that_fails_undoes_what_it_stops(play, tree, gained):
    simulation, ann = play(tree)
    after(simulation, ann, "lol")
    assert ann.player.sheet == Sheet(PURSE | gained)


def test_a_lone_event_that_one_branch_turns_down_is_there_for_the_next(play):
    simulation, ann = play("{selector: [[{on: give}, {has: medal}], [{on: give}, {give: gem}]]}")
    simulation.wait(10)
    after(simulation, ann, "lol")
    simulation.wait(10)
    after(simulation, ann, "give letter to ada")
    assert goods(ann) == {"ruby": 2, "gem": 1}


@pytest.mark.parametrize("guard", ["{not: {has: gem}}", "{not: {flag: paid}}"])
def test_two_npcs_with_one_guard_give_once(play, guard):
    tree, vault = f"[{{on: speak}}, {guard}, {{give: gem}}, {{set: paid}}]", SlowVault()
    simulation, ann = play(tree, tree, vault=vault)
    after(simulation, ann, "lol")
    while vault.waiting:
        vault.finish()
        simulation.settle()
    assert goods(ann) == PURSE | {"gem": 1}


def test_a_guard_is_checked_again_when_its_deal_is_saved(play):
    vault = SlowVault()
    simulation, ann = play("[{on: speak}, {has: letter}, {give: gem}]", vault=vault)
    ann.type("drop letter")
    after(simulation, ann, "lol")
    while vault.waiting:
        vault.finish()
        simulation.settle()
    assert goods(ann) == {"ruby": 2}


def test_a_gift_is_held_out_for_as_long_as_its_mind_lives(play):
    simulation, ann = play(f"[{RUBY}, {{wait: 20}}, {{give: gem}}]")
    assert after(simulation, ann, "give ruby to ada", 21) == [
        "You hold out 1 ruby to Ada.",
        "You give 1 ruby to Ada.",
        "You receive 1 gem.",
    ]
    ann.type("give ruby to ada")
    simulation.minds.receive = lambda news: None
    assert "lost in thought and does not take 1 ruby" in after(simulation, ann, "", 5)[0]
    assert goods(ann) == {"ruby": 1, "letter": 1, "gem": 1}


@pytest.mark.parametrize(
    "branch",
    [
        "[{on: speak}, {not: {noted: paid}}, {note: paid}, {give: medal}]",
        "[{on: speak}, {cooldown: {duration: 500, child: {give: medal}}}]",
    ],
)
def test_a_refused_deal_leaves_no_note_and_no_cooldown(play, branch):
    simulation, ann = play(branch)
    simulation.world.ledger.transact([Change(ann.player, {"medal": 1})], lambda failure: None)
    after(simulation, ann, "hello")
    after(simulation, ann, "drop medal")
    assert "You receive 1 medal." in after(simulation, ann, "hello")
    after(simulation, ann, "drop medal")
    assert "You receive 1 medal." not in after(simulation, ann, "hello")


def test_a_take_that_fails_takes_back_the_notes_of_its_deal(play):
    trade = "[{on: speak}, {not: {noted: sold}}, {note: sold}, {give: gem}, {take: letter}]"
    simulation, ann = play(trade)
    for line in ("drop letter", "hello", "take letter"):
        after(simulation, ann, line)
    assert "You receive 1 gem." in after(simulation, ann, "hello")
