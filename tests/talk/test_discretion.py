"""What an NPC keeps to itself, and when it keeps quiet."""

import pytest

from tests.talk.town import TOWN, Town, town_game

SECRETS = """
facts:
  cultist: {hidden: true, about: Hush.}
  dragon: {about: Big., when: {has: {good: coin, count: 999}}}
  east gate: {about: Gilded., when: {has: {good: coin, count: 999}}}
  dagger: {location: smuggler}
  staff: {price: 3}
  iron: {about: Grey.}
"""


@pytest.fixture(scope="module")
def secretive(tmp_path_factory):
    files = {"knowledge/town.yaml": TOWN, "knowledge/edda.yaml": SECRETS}
    return town_game(tmp_path_factory.mktemp("secrets"), **files)


@pytest.fixture
def town(secretive):
    return Town(secretive)


@pytest.mark.parametrize("line", ["tell me about the cultsit", "price of dragno"])
def test_a_slip_is_not_mended_into_a_secret(ann, line):
    assert ann.told(line).startswith("I know nothing of that.")


def test_a_question_back_leaves_out_what_the_asker_may_not_know(ann):
    assert ann.told("tell me about the gate") == "The north gate or the south gate?"


@pytest.mark.parametrize("pick", ["2", "the last one", "the latter"])
def test_a_choice_can_be_picked_by_its_place(ann, pick):
    ann.told("tell me about the gate")
    assert ann.told(pick) == "It faces the sea."


def test_directions_do_not_pass_through_a_hidden_fact(ann):
    assert ann.told("where is the dagger") == "You will find the dagger with the smuggler."


@pytest.mark.parametrize("line", ["buy rope? ok", "buy? rope", "¿buy rope", "buy rope edda?"])
def test_a_question_mark_anywhere_stops_a_trade(ann, line):
    ann.replies(line)
    assert ann.has("rope") == 0


@pytest.mark.parametrize(
    "line",
    [
        "who is iron man",
        "what has the pig found",
        "do you want to go to the sty?",
        "what is a good ham",
        "what goes with ham",
    ],
)
def test_a_question_about_something_else_gets_no_fact(ann, line):
    assert ann.facts(line) == []


def test_an_irregular_plural_that_the_dictionary_lacks(ann):
    assert ann.facts("what do staves cost") == [("staff", "price")]


@pytest.mark.parametrize("line", ["tell me the zest of the pig", "list me zest"])
def test_a_miss_in_a_set_form_is_spoken_in_company(town, ann, line):
    town.join("Bob")
    assert len(ann.hears(line)) == 1


def test_a_greeting_to_another_player_keeps_npcs_out_of_it(town, ann):
    town.join("Bob")
    assert ann.hears("hey Bob, how much is a pig") == []


def test_a_player_named_for_a_question_word_silences_nobody(town, ann):
    town.join("What")
    assert ann.facts("what do pigs eat") == [("pig", "food")]


def test_whoever_is_called_is_not_the_it_of_the_question(ann):
    ann.told("tell me about pigs")
    assert ann.facts("orm what does it eat") == [("pig", "food")]


def test_an_npc_does_not_deny_knowing_itself_or_its_neighbour(ann):
    assert ann.told("tell me about orm").startswith("I am Orm Tallow.")
    assert "where Orm Tallow is" in ann.told("edda, tell me about orm")
