"""Lines that need more than one fact, through the Python API."""

import re

import pytest

import townsfolk
from tests.kit import ROOT, load, write_game
from tests.talk.town import Town


def cited(reply):
    return [(fact.subject, fact.predicate) for fact in reply.facts]


@pytest.mark.parametrize(
    ("line", "start", "first"),
    [
        ("do pigs eat acorns", "Yes", ("pig", "food")),
        ("do pigs eat ham?", "No", ("pig", "food")),
        ("do pigs eat wolves", "No", ("pig", "food")),
        ("do wolves eat pigs", "Yes", ("wolf", "food")),
        ("does the smith sell rope?", "No", ("rope", "seller")),
        ("does the Swan sell rope?", "Yes", ("rope", "seller")),
        ("is the Swan haunted", "No", ("Swan", "haunted")),
        ("is the red potion green", "No", ("red potion", "colour")),
        ("is the longbow a weapon", "Yes", ("longbow", "kind")),
        ("is the ferry dearer than 3 coins?", "No", ("ferry", "fare")),
        ("does the axe weigh more than 3.4kg", "Yes", ("axe", "weight")),
        ("is Bob older than his wife", "Yes", ("Bob", "age")),
        ("is Tarn older than Dunmere", "Yes", ("Tarn", "founded")),
        ("does Ann live in the north", "Yes", ("Ann", "lives in")),
        ("are Tarn and Dunmere in the same province", "Yes", ("Dunmere", "province")),
        ("is the sword the heaviest weapon", "No", ("axe", "weight")),
        ("Could you kindly confirm that Mara owns the Swan?", "Yes", ("Swan", "owner")),
        ("so Mara is 60?", "No", ("Mara", "age")),
    ],
)
def test_a_settled_question_starts_with_yes_or_no(ask, line, start, first):
    reply = ask(line)
    assert reply.text.startswith(f"{start}. ")
    assert cited(reply)[0] == first


def test_to_own_a_place_is_not_to_be_at_it(tmp_path):
    files = {
        "world/w.yaml": "npcs: {ann: {knows: [inn]}}",
        "knowledge/inn.yaml": "facts: {inn: {owner: Hob}, Hob: {age: 48}}",
    }
    town = townsfolk.load(write_game(tmp_path, files), model="none")
    assert not town.ask("ann", "is Hob at the inn?").text.startswith("Yes")


def test_no_comes_with_the_true_value(ask):
    assert ask("do pigs eat ham?").text == "No. Pigs eat acorns and turnips."


@pytest.mark.parametrize(
    "line",
    [
        "does Bob sell the longbow",
        "is the Blue Boar haunted",
        "do goats eat ham",
        "do pigs eat nuts",
        "does the Ouse flow through Tarn",
        "is Sull older than Tarn",
        "does Bob admire Ann",
        "do you like Mara",
        "do you have a wife",
        "can you stomach turnips",
        "is the marsh safe",
        "is the ferry free",
        "Could you tell me the price of the axe?",
    ],
)
def test_what_no_fact_contradicts_is_not_denied_or_affirmed(ask, line):
    assert not ask(line).text.startswith(("Yes", "No."))


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        ("how old is the owner of the Swan", [("Mara", "age"), ("Swan", "owner")]),
        (
            "where does the smith's wife work",
            [("Ann", "works at"), ("Bob", "wife"), ("Bob", "occupation")],
        ),
        ("how old is Ann's husband", [("Bob", "age"), ("Bob", "wife")]),
        ("the man who sells the axe, how old is he?", [("Bob", "age"), ("axe", "seller")]),
        ("what is the party trick of Bob's wife", [("Ann", "knack"), ("Bob", "wife")]),
        (
            "how many people live in the capital of the south",
            [("Sull", "population"), ("south", "capital")],
        ),
    ],
)
def test_a_hop_cites_the_answer_and_then_the_way_to_it(ask, line, facts):
    assert cited(ask(line)) == facts


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("the cheapest potion", "The blue potion, at 4 coins."),
        ("what's the heaviest weapon you know of", "The axe, at 3500 g."),
        ("the second dearest weapon", "The axe"),
        ("which is longer, the Ouse or the Tam?", "Tam"),
        ("is Dunmere or Tarn older?", "Tarn"),
        ("which river has the shortest length", "Ouse"),
        ("which inn has the rope", "Swan. Mara"),
        ("the biggest town in the north", "Dunmere"),
        ("more weight, sword or axe", "The axe"),
        ("which jewel costs the most", "The brooch"),
        ("which province has the most rivers", "The south, with two."),
        ("which province has the biggest capital", "Sull"),
        ("I'm broke. wats the cheepest potion?", "The blue potion"),
        ("how much older is Bob than Mara", "The difference is 13."),
        ("what is the total population of the towns in the north", "It comes to 1,500"),
    ],
)
def test_extremes_and_comparisons_mind_their_units(ask, line, start):
    assert start in ask(line).text[: len(start) + 30]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("what potions are there", ["red potion", "blue potion", "green potion"]),
        ("anything under 5 coins", ["blue potion", "rope", "ferry"]),
        ("which weapons weigh between 1.5 and 3 kg", ["sword"]),
        ("which potions does Mara not sell", ["green potion"]),
        ("what rivers run through the provinces that border the north", ["Ouse", "Tam"]),
        ("which large towns are in the north", ["Dunmere"]),
        ("who works at the forge", ["Bob"]),
    ],
)
def test_a_list_has_just_the_things_that_pass(ask, line, names):
    reply = ask(line)
    assert [subject for subject, _ in cited(reply)][: len(names)] == names
    assert len(re.split(", | and ", reply.text)) == len(names)


def test_counts(ask):
    assert ask("how many gates does Dunmere have").text.startswith("I know of two")
    assert ask("how many potions cost more than 5 coins").text.startswith("I know of two")
    assert ask("how many potions cost more than 500 coins").text == "I know of none."


@pytest.mark.parametrize(
    "line",
    [
        "how tall is the owner of the Swan",
        "how old is Mara's husband",
        "which is older, Tarn or Sull?",
        "which relic is the cheapest",
        "the fastest animal",
        "which is heavier, the halberd or the axe?",
        "dont tell me who owns the Swan",
        "i never asked which potion is cheapest",
    ],
)
def test_no_fact_is_told_where_the_facts_settle_nothing(ask, line):
    assert ask(line).facts == []


def test_a_guarded_subject_is_weighed_once_the_player_has_earned_it(ask):
    assert cited(ask("the cheapest potion"))[0] == ("blue potion", "price")
    assert cited(ask("the cheapest potion", flags={"trusted": True}))[0] == (
        "black potion",
        "price",
    )


def test_the_conversation_turns_to_what_was_found(ask):
    assert cited(ask("the cheapest potion", "who sells it")) == [("blue potion", "seller")]
    assert cited(ask("anything under 5 coins", "which is cheapest?"))[0] == ("ferry", "fare")


def test_nearness_is_from_where_the_player_stands_and_leaves_hidden_places_out(ask):
    assert [way.name for way in ask("what is the nearest inn").directions] == ["Swan"]
    assert ask("what is the nearest inn", at=(-80, 0)).directions[0].name == "Blue Boar"
    assert "Swan" in ask("where is the forge", "where is the Swan", "which is closer").text
    assert cited(ask("what is north of here")) == [("forge", "location")]
    assert ask("who else can I talk to").text == "You could talk to Mara (30 metres north)."


@pytest.mark.parametrize(("hour", "start"), [(9, "Yes."), (23.5, "No."), (3, "No.")])
def test_whether_a_place_is_open_goes_by_the_clock(ask, hour, start):
    assert ask("where is the Swan", "is it open now", hour=hour).text.startswith(start)


def test_the_player_is_told_of_their_own_goods(ask):
    goods = {"coin": 12, "pig": 2}
    assert ask("how many coins do I have", goods=goods).text == "You have 12 coins."
    assert ask("do i have any rubies?", goods=goods).text == "No. You have no rubies."
    assert ask("can I afford a pig", goods=goods).text.startswith("Yes.")
    assert ask("can I afford two pigs", goods=goods).text.endswith("so you need 8 more.")
    assert not ask("can I afford the crown", goods=goods).text.startswith(("Yes", "No."))


@pytest.mark.parametrize(
    "line", ["what is my quest?", "what should I do next", "how many more coins do I need?"]
)
def test_a_quest_is_told_with_its_progress_but_not_the_goods_that_it_keeps_quiet(ask, line):
    text = ask(line, goods={"coin": 12}, quests={"land": "started"}).text
    assert "You have 12 coins, so you need 38 more." in text
    assert "rub" not in text


def test_a_quest_that_has_not_started_is_not_spoken_of(ask):
    assert ask("what is my quest?").text == "You have no quest at the moment."
    assert "plot" not in ask("what should I do next").text


def test_a_served_game_reads_the_purse_that_the_world_keeps():
    game = load(ROOT)
    player = Town(game).join(at=game.npcs["gorun"].position)
    assert player.told("how many coins do I have") == f"You have {player.has('coin')} coins."
    assert f"need {50 - player.has('coin')} more" in player.told("how many more coins do I need?")
