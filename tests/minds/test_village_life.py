"""The vocabulary of conditions and actions, as trees, quests and facts use it."""

import logging
from copy import deepcopy
from functools import cache

import pytest

from tests.kit import simulate, texts, write_game
from tests.world.hamlet import SlowVault, arrive
from townsfolk.app.loading import open_game
from townsfolk.content import GameError
from townsfolk.messages import Sheet

GAME = """
world: {spawns: [[0, 0]], purse: {coin: 10}, day: 240}
places: {east: {position: [50, 0]}, meadow: {position: [0, -30]}}
items: {apple: {}}
npcs:
  ada: {name: Ada, position: [1, 0], knows: lore, sells: {goat: 1, apple: 1}, behaviour: ADA}
  butcher: {position: [0, 50], knows: lore, speed: 10, behaviour: BUTCHER}
creatures:
  goat: {speed: 13, health: 2, behaviour: GOAT}
  ram: {}
  fox: {positions: [[0, -100]], speed: 10, health: 1, respawn: 10, behaviour: FOX}
"""
LORE = """
facts:
  butcher: {about: He cuts.}
  luck:
    about:
      - {when: {has: {good: coin, count: 11}}, value: You are rich.}
      - {when: {hour: [20, 6]}, value: It is dark.}
      - You are poor.
"""


@pytest.fixture
def village(tmp_path):
    loader = cache(lambda plugins: open_game(tmp_path, plugins))

    def build(more="", plugins=(), lore=LORE, **trees):
        text = GAME + more
        for name in "ada", "butcher", "goat", "fox":
            text = text.replace(name.upper(), trees.get(name, "{wait: 1000}"))
        files = {"world/game.yaml": text, "knowledge/lore.yaml": lore}
        write_game(tmp_path, files)
        return loader(tuple(plugins)).load()

    return build


def play(game, **options):
    simulation = simulate(game, **options)
    return simulation, *arrive(simulation, "Ann")


def kinds(simulation):
    return sorted(body.kind for body in simulation.world.bodies.values() if body.role == "creature")


@pytest.mark.parametrize(
    "question",
    ["where is the butcher", "tell me the location of butcher", "how far is the butcher"],
)
def test_directions_follow_a_character_who_walks(village, question):
    simulation, ann = play(village(butcher="{walk: {to: [50, 0]}}"))
    assert "50 metres north" in texts(ann.type(question))[1]
    simulation.wait(10)
    ann.events()
    assert "50 metres east" in texts(ann.type(question))[1]


def test_an_npc_stands_still_to_talk(village):
    simulation, ann = play(village(ada="{walk: east}"))
    ann.type("tell me about luck")
    simulation.wait(25)
    assert simulation.world.bodies["ada"].at == (1, 0)
    simulation.wait(40)
    assert simulation.world.bodies["ada"].at == pytest.approx((48, 0), abs=0.5)


def test_an_answer_can_depend_on_the_asker_and_the_hour(village):
    simulation, ann = play(village())
    (bo,) = arrive(simulation, "Bo")
    bo.type("give coin to Ann")
    assert texts(ann.type("tell me about luck"))[-1] == "Ada: You are rich."
    assert texts(bo.type("tell me about luck"))[-1] == "Ada: You are poor."
    simulation.wait(130)
    assert texts(bo.type("tell me about luck"))[-1] == "Ada: It is dark."


def test_a_tree_reacts_to_each_of_several_events(village):
    tree = """{selector: [
        [{on: {event: speak, words: [open sesame]}}, {say: "Enter, {name}."}],
        [{on: {event: give, good: coin}}, {emote: bows.}]]}"""
    simulation, ann = play(village(ada=tree))
    (bo,) = arrive(simulation, "Bo")
    ann.type("Open, sesame!")
    bo.type("open sesame")
    bo.type("give coin to ada")
    simulation.wait(0.2)
    assert texts(ann.events())[-3:] == ["Ada: Enter, Ann.", "Ada: Enter, Bo.", "* Ada bows."]


def test_an_event_that_one_branch_turns_down_is_there_for_the_next(village):
    tree = """{selector: [
        [{on: speak}, {has: apple}, {say: "Pass, {name}."}],
        [{on: speak}, {say: "Halt, {name}."}]]}"""
    simulation, ann = play(village(ada=tree))
    (bo,) = arrive(simulation, "Bo")
    bo.type("buy apple")
    for visitor in ann, bo, ann:
        visitor.type("lol")
    simulation.wait(1)
    assert texts(ann.events()) == ["Ada: Halt, Ann.", "Ada: Pass, Bo.", "Ada: Halt, Ann."]


def test_an_hour_may_be_written_as_a_clock_shows_it(village):
    simulation, ann = play(village(ada="[{hour: [08:30, 9]}, {say: Now.}, {wait: 100}]"))
    simulation.wait(4)
    assert ann.events() == []
    simulation.wait(2)
    assert texts(ann.events()) == ["Ada: Now."]
    with pytest.raises(GameError, match="8:75"):
        village(ada="{hour: [8:75, 9]}")


def test_a_gift_is_given_once_and_announced_after_the_save(village):
    tree = (
        "{selector: [{on: speak}, [{not: {flag: fed}}, {say: Here.}, {give: apple}, {set: fed}]]}"
    )
    vault = SlowVault()
    simulation, ann = play(village(ada=tree), vault=vault)
    simulation.world.register(ann.player, "hash", lambda failure: None)
    ann.type("lol")
    simulation.wait(10)
    assert texts(ann.events()) == []
    while vault.waiting:
        vault.finish()
    assert texts(ann.events()) == ["Ada: Here.", "You receive 1 apple."]
    assert ann.player.sheet == Sheet({"coin": 10, "apple": 1}, {"fed": "yes"})


def test_a_creature_follows_grazes_and_changes(village):
    tree = """{selector: [
        [{near: {thing: meadow, within: 5}}, {eat: meadow}, {note: grass},
         {noted: {name: grass, times: 2}}, {become: ram}],
        {follow: owner}]}"""
    simulation, ann = play(village(goat=tree))
    ann.type("buy goat")
    ann.type("go to meadow")
    simulation.wait(15)
    assert "Your goat is now a ram." in texts(ann.events())
    assert ann.player.sheet.goods == {"coin": 9, "ram": 1}
    assert kinds(simulation) == ["fox", "ram"]


def test_a_hunter_prefers_bait_and_then_takes_a_creature_from_its_owner(village):
    game = village(goat="{follow: owner}", fox="{selector: [{eat: apple}, {attack: goat}]}")
    simulation, ann = play(game)
    for line in "buy goat", "buy apple", "go south 45":
        ann.type(line)
    simulation.wait(3)
    ann.type("stop")
    ann.type("drop apple")
    ann.type("go south 10")
    simulation.wait(40)
    assert "The fox has taken your goat." in texts(ann.events())
    assert ann.player.sheet.goods == {"coin": 8}
    assert not any(body.role == "pile" for body in simulation.world.bodies.values())


def test_a_wild_creature_that_is_beaten_comes_back(village):
    simulation, ann = play(village(fox="{walk: ada}", ada="[{near: fox}, {attack: fox}]"))
    simulation.wait(13)
    assert texts(ann.events()) == ["Ada drives off the fox."]
    assert kinds(simulation) == []
    simulation.wait(10)
    assert kinds(simulation) == ["fox"]


def test_fleeing_and_wandering_keep_their_distances(village):
    game = village(
        fox="{wander: 5}", butcher="[{near: player}, {flee: {from: player, metres: 30}}]"
    )
    simulation = simulate(game)
    simulation.join("Ann", at=(0, 45))
    simulation.wait(10)
    bodies = simulation.world.bodies
    assert bodies["butcher"].at == pytest.approx((0, 80), abs=0.5)
    fox = next(body for body in bodies.values() if body.kind == "fox")
    assert fox.at != (0, -100)
    assert fox.at == pytest.approx((0, -100), abs=5)


QUEST = """
quests:
  fruit:
    title: Fruit
    summary: Bring two apples.
    giver: ada
    start: {say: "I am hungry, {name}."}
    goal: {has: {good: apple, count: 2}}
    reward: [{take: {good: apple, count: 2}}, {wait: 1}, {give: {good: coin, count: 7}}]
"""


def test_a_quest_is_given_and_rewarded_once_to_each_player(village):
    simulation = simulate(village(QUEST))
    for name in "Ann", "Bo":
        visitor = simulation.join(name)
        assert texts(visitor.events())[1:] == [
            f"Ada: I am hungry, {name}.",
            "New quest: Fruit. Bring two apples.",
        ]
        assert texts(visitor.type("buy 2 apples"))[-1] == "Quest complete: Fruit."
        visitor.type("buy 2 apples")
        assert visitor.player.sheet.goods == {"coin": 13, "apple": 2}
        assert texts(visitor.type("quests")) == ["Fruit: done."]


def test_a_quest_starts_as_soon_as_its_condition_is_met_beside_the_giver(village):
    _, ann = play(village(QUEST + "    when: {has: apple}"))
    assert ann.player.sheet.quests == {}
    ann.type("/buy apple")
    assert ann.player.sheet.quests == {"fruit": "started"}


def test_a_reward_that_cannot_be_held_says_why_and_waits(village):
    simulation, ann = play(village(QUEST.replace("coin, count: 7", "goat, count: 20")))
    ann.type("buy goat")
    assert texts(ann.type("buy 2 apples"))[-1] == "Ann can keep no more than 20 goats."
    assert texts(ann.type("drop goat"))[-1] == "Quest complete: Fruit."
    assert kinds(simulation).count("goat") == 20


def test_a_tree_that_waits_for_no_event_deals_with_the_nearest_player(village):
    tree = '[{near: player}, {not: {has: apple}}, {say: "Catch, {name}."}, {give: apple}]'
    simulation, ann = play(village(ada=tree))
    simulation.wait(10)
    assert texts(ann.events()) == ["Ada: Catch, Ann.", "You receive 1 apple."]


def test_news_of_an_unchanged_sheet_does_not_repeat_a_gift_that_is_being_saved(village):
    vault = SlowVault()
    tree = "{selector: [{on: speak}, [{not: {has: apple}}, {give: apple}]]}"
    simulation, ann = play(village(ada=tree), vault=vault)
    simulation.world.register(ann.player, "hash", lambda failure: None)
    ann.type("lol")
    simulation.wait(1)
    simulation.minds.receive(deepcopy(ann.player.sight()))
    simulation.wait(1)
    while vault.waiting:
        vault.finish()
    assert ann.player.sheet.goods["apple"] == 1


def test_a_greeting_can_name_the_newcomer(village):
    simulation = simulate(village(ada="{wait: 9}, greeting: 'Hello, {name}.'"))
    assert texts(simulation.join("Ann").events())[-1] == "Ada: Hello, Ann."


def test_a_tree_runs_on_through_a_reload_unless_it_was_edited(village):
    simulation, ann = play(village(ada="[{wait: 10}, {say: Done.}]"))
    simulation.wait(8)
    simulation.reload(village(ada="[{wait: 10}, {say: Done.}]", lore=LORE + "  owl: {about: Hoo.}"))
    simulation.wait(3)
    assert texts(ann.events()) == ["Ada: Done."]
    simulation.reload(village(ada="[{say: New.}, {wait: 10}]"))
    simulation.wait(1)
    assert texts(ann.events()) == ["Ada: New."]


def test_a_plugin_leaf_that_raises_stops_one_tree_once(village, tmp_path, caplog):
    plugin = tmp_path / "leaves.py"
    plugin.write_text("def register(r):\n    r.register_action('boom', lambda mind, dt: 1 / 0)\n")
    with pytest.raises(GameError, match="boom"):
        village(ada="boom")
    simulation, ann = play(village(plugins=[str(plugin)], ada="boom", butcher="{walk: east}"))
    with caplog.at_level(logging.ERROR):
        simulation.wait(10)
    assert [record.args for record in caplog.records] == [("ada",)]
    assert texts(ann.type("tell me about luck"))[-1] == "Ada: You are poor."
    assert simulation.world.bodies["butcher"].at == pytest.approx((50, 0), abs=2.5)
    answers = []
    simulation.world.inspectors.append(answers.append)
    simulation.world.inspect(["butcher"])
    simulation.settle()
    assert "ZeroDivisionError" in answers[0].faults["ada"]
    assert "walk(to='east')" in answers[0].traces["butcher"]


def test_a_misspelt_name_in_a_tree_is_found_with_its_line(village):
    with pytest.raises(GameError, match=r"game.yaml:6: .*'aple'.*apple"):
        village(ada="{give: aple}")
