"""Which lines set off a written reply."""

import pytest

from tests.replies.manor import InPython, town_of
from townsfolk.meaning.encoder import Encoder

JUDGE = "Would you say that to a judge?"
NOT_ACCUSING = (
    *("I don't want to accuse Finch yet", "the butler didn't do it", "the butler is innocent"),
    *("I don't think the butler did it", "did the butler do it?", "the butler did it?"),
    *("should I accuse the butler", "can I accuse the butler?", "what if I accuse the butler"),
    *("maybe the butler did it", "suppose the butler did it", "I might accuse Finch"),
    *("I accuse the cook", "I accuse the gardener", "I accuse Bertram", "I accuse bertram"),
    *("the maid says the butler did it", "I accuse the cook of framing the butler", "I did it"),
    *("I would never accuse the butler", "if the butler did it I will arrest him"),
    *("I like Finch", "the butler sent me", "I spoke to the maid", "the butler is old"),
)


@pytest.fixture(scope="module", params=["words", "meaning"])
def manor(request, tmp_path_factory, model):
    return town_of(tmp_path_factory.mktemp("m"), model="none" if request.param == "words" else None)


def ask(town, line, **flags):
    return town.ask("cook", line, flags={"heard of quarrel": True} | flags)


def test_other_words_for_an_example_set_it_off(manor):
    lines = (
        *("I accuse Finch", "Cook, the butler did it!", "I think it was the butler"),
        *("no, Finch did it", "the butler is the murderer", "I accuse the butler of the murder"),
    )
    assert {line: ask(manor, line).text for line in lines} == dict.fromkeys(lines, JUDGE)


def test_a_denial_a_question_a_supposition_or_another_name_does_not(manor):
    replies = {line: ask(manor, line) for line in NOT_ACCUSING}
    assert [line for line, reply in replies.items() if "asked" in reply.memory] == []
    assert [line for line, reply in replies.items() if "child" in reply.text] == []


def test_a_reply_that_does_not_hold_neither_fires_nor_leaks_nor_lets_a_neighbour_in(manor):
    for line in (
        "I accuse the butler",
        "I am sure the butler is guilty of it",
        "I won't accuse Finch",
    ):
        reply = manor.ask("cook", line)
        assert "asked" not in reply.memory
        assert not any(word in reply.text for word in ("judge", "child", "accuse", "As you like"))


def test_a_pronoun_stands_for_whoever_was_just_spoken_of(manor):
    say = InPython(manor)
    say("tell me about the quarrel")
    assert say("I accuse him") != JUDGE
    say("tell me about Finch")
    assert say("I accuse him") == JUDGE


def test_a_fact_keeps_its_questions_and_a_reply_beats_a_courtesy(manor):
    assert ask(manor, "how old is the butler?").facts[0].predicate == "age"
    assert ask(manor, "good morning").text == "Wipe your feet."
    assert "shouting" not in ask(manor, "I miss her").text
    assert "shouting" not in ask(manor, "does Finch miss her?").text
    assert ask(manor, "don't you miss her?").text == "Not the shouting."


def test_meaning_finds_what_shares_no_word_and_encodes_the_line_once(tmp_path, model, monkeypatch):
    town, encode, encoded = town_of(tmp_path, model=None), Encoder.encode, []
    town.ask("cook", "are you unhappy?")
    monkeypatch.setattr(Encoder, "encode", lambda *given: encoded.append(1) or encode(*given))
    assert town.ask("cook", "do you still mourn her?").text == "Every day."
    assert len(encoded) == 1


def test_cases_go_by_their_when_and_variants_in_turn(say):
    assert [say("do you miss her?") for _ in range(3)] == [
        *("Every day.", "I have said so.", "Every day.")
    ]
    say("tell me about the quarrel")
    assert say("do you miss her?") == "Not the shouting."


def test_a_later_file_overrides_a_reply_and_twins_go_by_their_when(tmp_path):
    town = town_of(
        tmp_path,
        {
            "world/w.yaml": "npcs: {ida: {knows: [all, own]}}",
            "knowledge/all.yaml": "replies: {luck: {hears: wish me luck, say: No.}}",
            "knowledge/own.yaml": """
                replies:
                  luck: {when: {flag: friend}, say: With all my heart.}
                  first: {hears: bless me, when: {flag: friend}, say: Blessed be.}
                  second: {hears: bless me, say: Begone.}
            """,
        },
    )
    for friend, said in (False, ["No.", "Begone."]), (True, ["With all my heart.", "Blessed be."]):
        lines = "wish me luck", "bless me"
        assert [town.ask("ida", line, flags={"friend": friend}).text for line in lines] == said


@pytest.mark.parametrize("model_name", ["none", None])
def test_what_is_asked_about_the_player_is_not_asked_about_the_listener(
    tmp_path, model, model_name
):
    reply = "replies: {talk: {hears: [what does the village think about you], say: Lies.}}"
    files = {"world/w.yaml": "npcs: {cook: {knows: cook}}", "knowledge/cook.yaml": reply}
    town = town_of(tmp_path, files, model_name)
    assert town.ask("cook", "what does this village think about you?").text == "Lies."
    assert "Lies" not in town.ask("cook", "what does the village think about me?").text
