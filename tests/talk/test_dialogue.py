import gc
import random
import weakref

import pytest

from tests.kit import load, write_game
from tests.talk.town import TOWN, Town, town_game
from townsfolk.messages import LONGEST_LINE, Heard, Memory
from townsfolk.talk import Dialogue

NAMES = "pig sty gate north well orm edda ham rope geese"
FREQUENT = "where is what the of how much and it buy sell list me who about 2 if or"
MARKS = [*"?,.!'*$&-{}%\\\u0301\u00df\u0130\u4e2d\U0001f437\u00b2\u0663", "'s", "{0}", "9" * 30]


def test_one_fact_is_told_once_by_the_nearest(town):
    assert town.join(at=(5, 0)).hears("price of pig") == ["Orm Tallow: A pig costs 5."]


def test_different_facts_are_all_told(ann):
    assert len(ann.hears("tell me about the weather")) == 2


@pytest.mark.parametrize(
    ("opening", "partner"), [("hello", "Edda Marsh"), ("Orm, hi", "Orm Tallow")]
)
def test_a_second_answer_does_not_change_whom_the_player_is_talking_to(ann, opening, partner):
    ann.hears(opening)
    ann.hears("tell me about the weather")
    assert ann.hears("who are you")[0].startswith(partner)


def test_whoever_knows_answers_and_the_others_keep_quiet(ann):
    assert ann.hears("tell me about bees") == ["Orm Tallow: Busy."]


@pytest.mark.parametrize(
    "line",
    [
        "Orm, tell me about the weather",
        "orm tell me about the weather",
        "hey orm tallow what is the weather",
        "tell me about the weather, Orm",
        "tell me about the weather orm",
        "ask orm about the weather",
    ],
)
def test_an_npc_addressed_by_name_answers_alone(ann, line):
    assert ann.hears(line) == ["Orm Tallow: Orm expects sun."]


@pytest.mark.parametrize(
    ("line", "speaker"),
    [
        ("how old are you orm", "Orm Tallow"),
        ("where were you last night orm", "Orm Tallow"),
        ("did you like the miller orm", "Orm Tallow"),
        ("orm i found a key", "Orm Tallow"),
        ("orm did you see it", "Orm Tallow"),
        ("do you like orm", "Edda Marsh"),
        ("have you seen orm", "Edda Marsh"),
    ],
)
def test_a_name_needs_no_comma_to_call_if_the_sentence_is_whole_without_it(ann, line, speaker):
    ann.hears("hello")
    assert ann.hears(line)[0].startswith(speaker)


def test_a_hearer_can_be_asked_about_without_being_addressed(ann):
    assert ann.hears("orm location") == ["Edda Marsh: Orm Tallow is 6 metres east."]


def test_an_npc_hosted_elsewhere_is_left_to_answer(town):
    minds = town.simulation.minds
    heard = Heard(1, "player:a", "orm, price of pig", (0, 0), ("edda", "orm"), Memory())
    situation = minds.ears.situation(heard)
    reading = minds.dialogue.read(heard.text, situation, heard.memory)
    assert not minds.dialogue.draft(reading, situation, heard.memory, ["edda"]).offers()
    assert minds.dialogue.draft(reading, situation, heard.memory, ["orm"]).offers()


@pytest.mark.parametrize(
    "line",
    [
        "well that was fun",
        "i sold my pig",
        "bob, where is the sty?",
        "where are you bob",
        "whats your ping",
        "who pulled??",
        "thanks",
        "where is it?",
        "did you buy the ham",
        "meet me at the north gate",
    ],
)
def test_talk_between_players_gets_silence(town, ann, line):
    town.join("Bob")
    assert ann.hears(line) == []


def test_a_plain_question_in_company_gets_one_miss(town, ann):
    town.join("Bob")
    assert ann.told("where is the castle").startswith("I know nothing of the castle.")


def test_each_player_has_a_context(town, ann):
    bob = town.join("Bob")
    ann.replies("tell me about the sty")
    bob.replies("tell me about the forest")
    assert ann.facts("where is it?") == [("sty", "location")]
    assert bob.facts("how do I get there") == [("forest", "location")]


def test_a_conversation_can_leave_things_out(ann):
    ann.replies("tell me about pigs")
    assert ann.facts("and the price?") == [("pig", "price")]
    assert ann.facts("what about geese") == [("goose", "price")]
    assert ann.facts("where?") == [("goose", "location")]
    assert ann.facts("and pigs?") == [("pig", "location")]
    assert ann.facts("tell me more") == [("pig", "about")]
    assert ann.facts("where can I sleep") == []


def test_he_or_she_is_the_person_just_named(ann):
    ann.replies("who sells ham")
    assert ann.facts("where is she") == [("butcher", "location")]


def test_a_miss_ends_the_old_subject(ann):
    ann.replies("tell me about the sty")
    ann.replies("tell me about the castle")
    assert ann.facts("where is it") == []
    assert ann.facts("the forest") == [("forest", "location")]


def test_it_is_not_the_old_subject_when_the_line_brings_a_new_one(ann):
    ann.replies("tell me about the sty")
    assert ann.facts("I am looking for the bakery, where is it") == []


def test_a_context_outlives_a_reload(tmp_path, town, ann):
    ann.replies("tell me about the forest")
    moved = {"knowledge/town.yaml": TOWN.replace("[-1, 100]", "[70, 0]")}
    town.simulation.reload(town_game(tmp_path, **moved))
    assert ann.told("where is it?") == "It is 70 metres east."


def test_two_questions_get_both_answers_in_order(ann):
    assert ann.facts("where is the sty and who owns it") == [("sty", "location"), ("sty", "owner")]
    assert ann.facts("price of geese and pigs") == [("goose", "price"), ("pig", "price")]


@pytest.mark.parametrize("choice", ["south", "the south one", "the south gate", "the second"])
def test_true_ambiguity_gets_a_question_back(ann, choice):
    assert ann.hears("where is the gate") == ["Edda Marsh: The north gate or the south gate?"]
    assert ann.told(choice) == "The south gate is 80 metres south."


def test_a_question_back_can_be_ignored(ann):
    ann.replies("where is the gate")
    assert ann.facts("tell me about the north gate") == [("north gate", "about")]


def test_a_replaced_dialogue_is_freed_without_the_collector(game):
    gc.disable()
    try:
        old = Dialogue(game)
        names = weakref.ref(old.reader.names)
        new = Dialogue(game, old)
        del old
        assert names() is None
        assert new.reader.read("where is the sty").questions
    finally:
        gc.enable()


def test_no_jumble_of_words_breaks_it_or_gives_a_secret_away(town, ann):
    luck = random.Random(7)
    listed = sorted(town.simulation.minds.dialogue.reader.lexicon.vocabulary)
    town.simulation.world.watch(ann.visitor.player)
    answered = 0
    for _ in range(4000):
        pools = luck.choices(
            (NAMES.split(), listed, FREQUENT.split(), MARKS), (3, 2, 6, 1), k=luck.randint(1, 9)
        )
        line = "".join(luck.choice(pool) + luck.choice([" "] * 5 + [""]) for pool in pools)
        for reply in ann.replies((line * luck.choice((1, 1, 1, 30)))[: LONGEST_LINE - 4]):
            answered += bool(reply.line.facts)
            assert "cave" not in reply.text + "".join(reply.line.suggestions)
            assert all(0 <= k.start < k.end <= len(reply.line.text) for k in reply.line.links)
    assert answered > 100


def test_a_pronoun_is_not_asked_back_about_things_that_lack_the_fact(tmp_path):
    lore = """
        facts:
          fair: {prizes: [goat, ribbon, ladle]}
          goat: {age: 3}
          ribbon: {about: It is blue.}
          ladle: {about: It is bent.}
    """
    world = "npcs: {ida: {position: [0, 0], knows: [lore]}}"
    files = {"world/w.yaml": world, "knowledge/lore.yaml": lore}
    ann = Town(load(write_game(tmp_path, files))).join()
    ann.told("what are the prizes of the fair")
    assert ann.facts("how old are those?") == [("goat", "age")]
