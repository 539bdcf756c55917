"""A question outlasts a few lines about something else, and a shared reply's guards are shared."""

import pytest

from tests.replies.manor import FILES, InPython, town_of
from tests.workbench.test_lint import linted

ASIDE = "how old is Finch?"


def accused(say):
    say("tell me about the quarrel")
    assert say("I accuse the butler") == "Would you say that to a judge?"
    assert "61" in say(ASIDE)


@pytest.mark.parametrize(
    "answer", ["yes to the judge", "Yes, to your question", "yes, I would say it to a judge"]
)
def test_a_late_answer_that_says_what_it_answers_is_taken(say, answer):
    accused(say)
    assert say(answer).startswith("Then take this key.")


@pytest.mark.parametrize("answer", ["yes", "ok", "of course"])
def test_a_late_bare_yes_does_nothing_but_bring_the_question_back(say, answer):
    accused(say)
    assert say(answer).startswith("To go back to what I asked: Would you say that to a judge?")
    assert "key" not in say.goods
    assert say("yes").startswith("Then take this key.")


def test_a_late_bare_answer_that_does_nothing_is_taken(say):
    accused(say)
    assert say("no") == "Then do not say it to me."


@pytest.mark.parametrize("between", [["goodbye"], [ASIDE] * 3, ["no"]])
def test_a_question_does_not_wait_for_ever(say, between):
    accused(say)
    for line in between:
        say(line)
    assert "key" not in say("yes to the judge") and "key" not in say.goods


def test_a_question_that_is_set_aside_takes_no_other_line_for_a_guess(say):
    say("ask me a riddle"), say(ASIDE)
    assert say("a lamp") != "Wrong."
    assert say("a river") == "Clever."


SHARED = """
    replies:
      the will: {hears: who inherits, when: {flag: read the will}, say: I could not say.}
      password: {hears: the owl flies at midnight, hidden: true, say: Not here.}
"""


def cook_with(folder, own):
    files = FILES | {"knowledge/house.yaml": own, "knowledge/cook.yaml": SHARED}
    return InPython(town_of(folder, files))


def test_an_override_that_borrows_examples_borrows_their_guards(tmp_path):
    say = cook_with(tmp_path, "replies: {the will: The nephew., password: {say: Come in.}}")
    assert "nephew" not in say("who inherits")
    assert "owl" not in say("the owl flies at midnight over the barn, maybe")
    say.state["flags"] = {"read the will": True}
    assert say("who inherits") == "The nephew."
    assert not [each for each in linted(tmp_path) if "said to anybody" in str(each)]


def test_check_warns_of_an_override_that_drops_a_guard(tmp_path):
    say = cook_with(tmp_path, "replies: {the will: {hears: who is the heir, say: The nephew.}}")
    assert say("who inherits") == "The nephew."
    assert [each for each in linted(tmp_path) if "is said to anybody" in str(each)]
