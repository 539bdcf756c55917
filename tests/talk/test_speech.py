"""What NPCs say, through the Python API."""

import re

import pytest

import townsfolk
from tests.kit import dialogue_of, load, write_game
from townsfolk.content import GameError

WORLD = """
world: {name: Dunmere}
places:
  inn: {position: [0, 30]}
items: {boots: {}, flour: {}, potato: {}}
npcs:
  ann: {position: [0, 0], knows: [town], sells: {boots: 4, flour: 1, potato: 2}, ANN}
  bob: {position: [0, 5], knows: [town, bob], pronoun: he}
"""
FACTS = """
facts:
  Ann: {age: 40, teaches: [potions, runes]}
  Bob: {age: 31, allergic to: cats}
  Lady Vane: {about: A guest., alibi: At the opera., motive: he owed her money}
  Sam: {alibi: a long walk}
  Dunmere: {founded: 321}
  inn: {hours: dawn to dusk, owner: Ann}
  murder: {about: A bad business., killer: Lady Vane, opinion: dreadful}
  theft: {culprit: Sam}
  player: {rank: recruit}
"""


@pytest.fixture
def talk(tmp_path, model):
    def talk(*lines, ann="", world="", facts=""):
        files = {"world/w.yaml": WORLD.replace("ANN", ann) + world}
        files["knowledge/town.yaml"] = FACTS + facts
        files["knowledge/bob.yaml"] = "facts: {comet: {about: It is green.}}"
        town = townsfolk.Town(dialogue_of(load(write_game(tmp_path, files)), model))
        memory, said = None, []
        for line in lines:
            reply = town.ask("ann", line, at=(0, 0), memory=memory)
            assert town.ask("ann", line, at=(0, 0), memory=memory) == reply
            memory = reply.memory
            said.append(reply.text)
        return said

    return talk


def test_facts_are_said_in_english(talk):
    said = {
        "how old are you": "I am 40.",
        "when was Dunmere founded": "Dunmere was founded in 321.",
        "is the inn open": "Yes. The inn is open from dawn to dusk.",
        "what do you teach": "I teach potions and runes.",
        "who owns the inn": "I own the inn.",
        "what is Lady Vane's alibi": "Lady Vane's alibi? At the opera.",
        "what do you sell": "I sell boots, flour and potatoes.",
        "what is the rank of the player": "Your rank is recruit.",
    }
    assert talk(*said) == list(said.values())


def test_only_the_literal_set_form_keeps_the_generic_frame(talk):
    assert talk(
        "tell me the age of Ann", "tell me the location of inn", "what is the age of Bob"
    ) == [
        "The age of Ann is 40.",
        "The location of inn is 30 metres north.",
        "Bob is 31.",
    ]


def test_a_pronoun_follows_once_the_subject_is_established(talk):
    assert talk("tell me about Lady Vane", "what is her motive")[1].startswith("Her motive is")
    assert talk("how old is Bob", "what is he allergic to")[1] == "He is allergic to cats."
    assert talk("is the inn open", "who owns it")[1] == "I own it."
    assert talk("what is Sam's alibi", "what is Sam's alibi")[1].startswith("Sam's")


def test_an_author_mends_each_guess_with_one_key(talk):
    facts = """
  Robin: {pronoun: they, fears: moths}
  senna: {said_as: senna leaf, zorbs: daily}
  lantern: {said_as: a lantern, weight: 2 kg}
predicates:
  zorbs: {shape: verb}
"""
    lines = ["Robin fears"] * 2 + ["what are the zorbs of senna", "how heavy is the lantern"]
    assert talk(*lines, facts=facts)[1:] == [
        "They fear moths.",
        "Senna leaf zorbs daily.",
        "A lantern weighs 2 kg.",
    ]
    with pytest.raises(GameError, match="shape"):
        talk(facts="predicates: {age: {shape: adverb}}")


def test_an_authors_wording_wins(talk):
    says = "says: {fact: '{subject}, {predicate}: {value}', own_seller: 'Try my {subjects}!'}"
    assert talk("how old are you", "what do you sell", ann=says) == [
        "Ann, age: 40",
        "Try my boots, flour and potato!",
    ]
    answer = "predicates: {age: {answer: '{subject} has seen {value} winters.'}}"
    assert talk("how old are you", facts=answer) == ["Ann has seen 40 winters."]
    says = "says: {other_both: 'Try the {predicates} of {subject}.'}"
    assert talk("how old is the murder", ann=says) == ["Try the killer or opinion of murder."]


def test_a_trade_is_not_taken_for_the_npc_who_is_called_by_it(talk):
    facts = "  Tom: {occupation: baker, nickname: Ann}\n"
    assert talk("Tom occupation", facts=facts, ann="aliases: baker") == ["Tom is a baker."]
    assert talk("Tom nickname", facts=facts) == ["Tom is known as Ann."]


def test_lists_are_joined_as_the_game_joins_them(talk):
    world = "says: {list_and: '{others} & {last}', list_next: '{others}; {next}'}"
    assert talk("what do you sell", world=world) == ["I sell boots; flour & potatoes."]


@pytest.mark.parametrize(
    "line",
    ["how old is the murder", "tell me about the theft", "where is the theft", "where is alive"],
)
def test_a_miss_names_no_key_and_no_stray_word(talk, line):
    (said,) = talk(line)
    assert not re.search("killer|opinion|culprit|alive|Vane|Sam", said)


def test_a_miss_helps_the_player_on(talk):
    assert talk("how old is the murder", "how old is the inn", "where is the castle") == [
        "I do not know that, but I can tell you about the murder.",
        "I do not know that, but I can tell you when the inn is open or who owns it.",
        "I can tell you nothing of the castle.",
    ]


def test_only_every_third_miss_points_to_the_topics(talk):
    said = talk(*["where is the castle"] * 4)
    assert ["topics" in each for each in said] == [True, False, False, True]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("may I borrow a spade", "I cannot help you with that."),
        ("what was your happiest summer", "I have nothing to tell you there."),
        ("the geese chased a tinker!", "I see."),
        ("Thank you. I shall go and find the inn. Farewell!", "Goodbye"),
        ("no thats all", "Goodbye"),
        ("Goodbye Ann, good luck with the inn", "Goodbye"),
        ("back again", "Welcome back"),
    ],
)
def test_a_line_with_no_answer_gets_a_reply_that_fits_its_sort(talk, line, reply):
    assert talk(line)[0].startswith(reply)


def test_only_a_question_is_asked_for_its_subject(talk):
    assert "Name it" in talk("when was it founded?")[0]
    assert "Name it" not in talk("something smells rather good")[0]


def test_a_leading_no_denies_nothing_that_follows(talk):
    assert talk("no i mean who owns the inn") == talk("who owns the inn")


def test_only_a_question_that_stands_apart_gets_a_miss_of_its_own(talk):
    assert "nothing of the castle" in talk("who owns the inn and where is the castle")[0]
    assert talk("who owns the inn where I could rest") == talk("who owns the inn")


def test_an_npc_has_its_own_manner_of_not_knowing(talk):
    lines = "where is the castle", "how old is the murder", "tell me about the comet"
    assert talk(*lines, ann="says: {dont_know: [Dunno., Beats me.]}") == [
        "Dunno.",
        "Beats me. But I can tell you about the murder.",
        "Dunno. Ask Bob, 5 metres north.",
    ]


def test_the_manner_begins_a_miss_that_offers_something_else(talk):
    assert talk("how old is the inn", ann="says: {dont_know: Dunno.}") == [
        "Dunno. But I can tell you when the inn is open or who owns it."
    ]


def test_referrals_can_be_turned_off(talk):
    assert "Bob" in talk("tell me about the comet")[0]
    assert "Bob" not in talk("tell me about the comet", ann="refers: false")[0]


def test_a_guarded_fact_does_not_shape_a_pronoun(talk):
    facts = "  Kit: {alibi: none at all, gender: {value: female, when: {flag: unmasked}}}\n"
    assert talk("Kit alibi", "Kit alibi", facts=facts)[1].startswith("Kit's")
