"""More words than were needed neither hide a plain meaning nor cost the player anything."""

import pytest

from tests.kit import write_game
from tests.replies.manor import FILES, InPython, InTheWorld, town_of

ERRAND = """
    replies:
      errand:
        hears: [can I help, I will carry your message, I would be glad to carry your message]
        say: I am shy. Would you carry a message to her?
        answers: {yes: Say that I am sorry., no: Never mind.}
      wager:
        hears: [can we bet, I will stake a coin]
        say: Will you stake a coin?
        answers: {yes: {say: Lost., do: {take: coin}}, no: Wise.}
      payment:
        hears: [I brought you the rent money]
        say: Paid.
        do: {take: coin}
"""
GAME = FILES | {"knowledge/cook.yaml": ERRAND}


@pytest.fixture(scope="module")
def kitchen(tmp_path_factory):
    return town_of(tmp_path_factory.mktemp("kitchen"), GAME)


@pytest.fixture
def say(kitchen):
    return InPython(kitchen)


@pytest.mark.parametrize("lines_between", [0, 1, 5])
@pytest.mark.parametrize(
    "line",
    [
        "Cook, yes, I will carry the message.",
        "I'd be glad to carry your message.",
        "I'd be glad to carry your message to Brisa.",
    ],
)
def test_a_wordy_yes_is_not_asked_the_question_again(say, line, lines_between):
    say("can I help")
    for _ in range(lines_between):
        say("how old is Finch?")
    assert say(line) == "Say that I am sorry."


def test_a_question_is_put_once_before_any_yes_counts(say):
    assert say("I will carry your message").startswith("I am shy.")


def test_a_yes_to_a_question_that_has_lapsed_costs_nothing(say):
    say("can we bet"), say("goodbye")
    assert say("yes, I will stake a coin") == "Will you stake a coin?"
    assert say.goods == {"coin": 3}


@pytest.mark.parametrize(
    ("line", "is_paid"),
    [
        ("Here you are Cook, I brought you the rent money I promised.", True),
        ("Hello again! I brought you the rent money, as I said I would.", True),
        ("I brought you the rent money but I spent it", False),
        ("Here you are. I brought you the rent money. Just kidding.", False),
    ],
)
def test_an_example_acts_with_trimmings_but_not_with_a_reserve(say, line, is_paid):
    say(line)
    assert say.goods == {"coin": 3 - is_paid}


def test_a_bystander_takes_over_for_its_example_but_not_for_a_loose_match(
    tmp_path, model, monkeypatch
):
    # So that the line is loose whatever the judge has been fitted to.
    monkeypatch.setattr("townsfolk.talk.written.hearing.INTERRUPTS", 0.9999)
    world = FILES["world/world.yaml"].replace("[200, 0]", "[3, 0]")
    folder = write_game(tmp_path, GAME | {"world/world.yaml": world})
    loose = "can I be of help"
    assert "I am shy" in InTheWorld(folder, model)(loose)
    say = InTheWorld(folder, model)
    say("hello Finch")
    assert "I am shy" not in say(loose)
    assert "I am shy" in say("can I help")
