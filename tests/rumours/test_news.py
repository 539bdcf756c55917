import pytest

from tests.kit import load, texts
from tests.rumours.lane import GEESE, SHOUT, Lane, write
from townsfolk import GameError
from townsfolk.world.gossip import gossip

GOSSIP = "Maud tells me that Ann frightened the geese."
TO_ANN = "Maud tells me that you frightened the geese."


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    lane = Lane(tmp_path_factory.mktemp("lane"))
    lane.boo()
    return lane


@pytest.fixture
def lane(shared):
    shared.ann.forget()
    return shared


@pytest.mark.parametrize(
    "line",
    [
        "any news?",
        "heard any gossip?",
        "rumours",
        "Odo, what's new in town?",
        "have you heard anything interesting lately",
        "what's the word on the street?",
        "hello, got any juicy gosip for me?",
        "I'd like to hear the latest news please",
        "what are people saying?",
        "what's going on around here?",
    ],
)
def test_the_freshest_rumour_comes_first(lane, line):
    assert lane.ask("odo", line).startswith(f"{TO_ANN} ")


@pytest.mark.parametrize(
    "line",
    [
        "what are people saying about me?",
        "what have you heard about me",
        "any gossip about Ann?",
        "tell me about Ann",
        "what is my reputation?",
        "who frightened the geese?",
        "did I frighten the geese?",
    ],
)
def test_a_deed_is_told_to_one_who_asks_after_it(lane, line):
    assert lane.ask("odo", line) == TO_ANN


@pytest.mark.parametrize(
    "line",
    [
        "that is good news",
        "I have news",
        "no news",
        "what did you say",
        "what did you hear?",
        "thanks for the news",
        "geese",
    ],
)
def test_other_lines_get_no_rumour(lane, line):
    assert not lane.line("odo", line).facts


def test_more_goes_through_every_rumour_once_but_for_those_that_it_knows_better(lane):
    lines = [lane.line("odo", text) for text in ("any news?", "more", "any other gossip?", "more")]
    told = [(fact.subject, fact.predicate) for line in lines for fact in line.facts]
    assert len(told) == len(set(told)) == 10
    assert ("pig", "colour") not in told
    assert lane.ask("odo", "what else?") == "That is all the news I have."
    assert "As for Lady Vane's alibi: " in " ".join(line.text for line in lines)


def test_the_journal_files_each_piece_of_news_by_itself(lane):
    lane.ask("odo", "any news?")
    journal = "\n".join(texts(lane.ann.type("journal")))
    assert f"  Odo: {TO_ANN}\n" in f"{journal}\n"
    assert "also says" not in journal


def test_news_of_a_subject_is_of_its_facts_and_those_that_name_it(lane):
    facts = lane.line("odo", "any news of Finch?").facts
    assert [fact.predicate for fact in facts] == ["age", "debt", "owner"]


def test_a_question_for_one_fact_is_no_request_for_news(lane):
    facts = lane.line("odo", "have you heard anything about the debt of Finch?").facts
    assert "age" not in [fact.predicate for fact in facts]


def test_one_who_has_heard_nothing_says_so(lane):
    assert lane.ask("harl", "any news?") == "I have heard no news."
    bob = lane.simulation.join("Bob")
    assert lane.ask("odo", "what do they say about me?", bob) == "I have heard nothing said of you."


def test_an_authors_own_gossip_takes_turns_with_rumours(tmp_path):
    lane = Lane(tmp_path, own={"gossip": {"about": "I never gossip."}})
    replies = [lane.ask("odo", "heard any gossip?") for _ in range(3)]
    assert [reply == "I never gossip." for reply in replies] == [False, True, False]
    for line in "heard any gossip?", "Any more gossip?", "Ooh, go on. What else have you heard?":
        assert lane.ask("harl", line) == "I never gossip."


def test_a_hidden_word_on_the_news_is_not_told_for_want_of_rumours(tmp_path):
    hidden = {"value": "The duke is dead.", "hidden": True}
    lane = Lane(tmp_path, own={"news": {"about": hidden, "price": "1 coin"}})
    assert lane.ask("harl", "heard anything?") == "I have heard no news."


def test_news_can_be_repeated_and_followed_up(lane):
    first = lane.ask("odo", "any news?")
    assert lane.ask("odo", "say that again") == first
    assert lane.ask("odo", "what about Finch?").startswith("Maud tells me that Finch is 31.")


def test_a_written_reply_starts_a_rumour_that_outlasts_an_edit(tmp_path):
    reply = {"hears": ["I stole the spoons"], "say": "Did you, now?", "do": [GEESE]}
    more = {"knowledge/maud.yaml": {"replies": {"confess": reply}}}
    lane = Lane(tmp_path, more=more, maud={"behaviour": {"wait": 1}})
    assert lane.ask("maud", "I stole the spoons") == "Did you, now?"
    lane.edit(own={}, more=more, maud={"behaviour": {"wait": 1}})
    assert lane.ask("odo", "any news?") == TO_ANN


def test_hearsay_sets_a_facts_flags_but_does_not_speak_its_words(tmp_path):
    do = [{"set": "knows"}, {"say": "Keep my name out of it."}]
    lane = Lane(tmp_path, {"Finch": {"age": {"value": "31", "spreads": True, "do": do}}})
    assert lane.ask("odo", "how old is Finch?") == "Maud tells me that Finch is 31."
    assert lane.ann.player.sheet.flags["knows"]


def test_a_deed_is_one_rumour_however_often_it_is_done_and_can_be_tested_for(tmp_path):
    cases = [{"when": {"heard": "geese"}, "value": "Not for you."}, "For sale."]
    gloom = [
        {"when": {"heard": {"subject": "Finch", "predicate": "debt"}}, "value": "Bad."},
        "Good.",
    ]
    lane = Lane(tmp_path, own={"goose": {"about": cases}, "trade": {"about": gloom}})
    assert [lane.ask(npc, "tell me about trade") for npc in ("odo", "harl")] == ["Bad.", "Good."]
    assert lane.ask("odo", "tell me about goose") == "For sale."
    lane.boo()
    lane.boo()
    assert len(lane.grapevine.deeds_of("Ann")) == 1
    assert lane.ask("odo", "tell me about goose") == "Not for you."
    assert lane.ask("harl", "tell me about goose") == "For sale."
    assert lane.ask("odo", "tell me about goose", lane.simulation.join("Bob")) == "For sale."


def test_deeds_are_bounded_for_each_player_and_in_all(tmp_path, monkeypatch):
    monkeypatch.setattr(gossip, "MOST_DEEDS", 14)
    branches = [
        [{"on": {"event": "speak", "words": f"w{n}"}}, {"rumour": f"{{name}} broke jug {n}"}]
        for n in range(12)
    ]
    lane = Lane(tmp_path, {}, maud={"behaviour": {"selector": branches}})
    for n in range(12):
        lane.boo(words=f"w{n}")
    kept = [each.tale.text for each in lane.grapevine.deeds_of("Ann")]
    assert kept == [f"{{name}} broke jug {n}" for n in range(2, 12)]
    for name in "BCDEFG":
        lane.boo(lane.simulation.join(name * 3), words="w0")
    assert (len(lane.grapevine.rumours), len(lane.grapevine.deeds_of("Ann"))) == (14, 8)
    assert lane.ask("odo", "any news?").startswith("Maud tells me that GGG broke jug 0. ")


def test_a_deed_that_is_not_done_starts_no_rumour(tmp_path):
    lane = Lane(tmp_path, {}, maud={"behaviour": [*SHOUT, GEESE, {"take": "coin"}]})
    lane.boo()
    assert not lane.grapevine.rumours


def test_a_new_character_does_not_inherit_a_guests_name(tmp_path):
    lane = Lane(tmp_path, {})
    lane.boo()
    lane.simulation.world.leave(lane.ann.player)
    assert lane.ask("odo", "any news?", lane.simulation.join("Bob")) == GOSSIP
    lane.simulation.join("ann")
    assert not lane.grapevine.rumours


def test_a_name_keeps_its_case_and_first_person_words_are_quoted(tmp_path):
    tree = [*SHOUT, {"rumour": "{name} kicked my dog"}, GEESE]
    lane = Lane(tmp_path, {}, maud={"behaviour": tree})
    lane.boo(rose := lane.simulation.join("Rose"))
    assert lane.ask("odo", "any news?", rose) == (
        'Maud tells me that you frightened the geese. Maud also says, "Rose kicked my dog."'
    )


@pytest.mark.parametrize("text", ["Somebody did it.", "{name} took {good}."])
def test_a_rumour_must_name_the_player_and_nothing_else(tmp_path, text):
    with pytest.raises(GameError) as error:
        load(write(tmp_path, maud={"behaviour": {"rumour": text}}))
    assert "{name} for the player" in error.value.problems[0].fix
