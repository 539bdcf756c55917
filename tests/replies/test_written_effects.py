"""What saying something does, and what showing something says."""

from dataclasses import asdict

import pytest

from tests.kit import load, simulate, texts, write_game
from tests.replies.manor import FILES, InPython, InTheWorld
from tests.world.hamlet import SlowVault, arrive


def test_a_gift_is_given_once_and_is_not_spoken_of_as_given_again(say):
    say("tell me about the quarrel")
    said = [(say("the butler did it"), say("yes"))[1] for _ in range(2)]
    assert said[0].startswith("Then take this key.")
    assert said[1] == "We have settled that already."
    assert say.goods == {"coin": 3, "key": 1}


def test_a_fact_is_told_again_and_gives_nothing_more(say):
    assert all("money" in say("what is the cause of the quarrel?") for _ in range(2))
    assert say.goods["spoon"] == 1


def test_an_exchange_is_repeated_until_the_player_cannot_pay(say):
    say.give("coin", 2)
    assert [say("pour me an ale")[:13] for _ in range(3)] == [
        *("There you are", "There you are", "For that you ")
    ]
    assert say.goods == {"coin": 1, "ale": 2}


def test_a_fact_that_the_player_cannot_pay_for_is_not_told(say):
    assert say("tell me about the cellar") == "For that you would need 5 coins."


def test_a_gift_that_the_player_cannot_hold_is_not_spoken_or_spent(say):
    say.give("key")
    say("tell me about the quarrel")
    say("the butler did it")
    assert "take this" not in say("yes")
    say.give("key", -1)
    assert say("yes").startswith("Then take this key.")


def test_a_loose_match_with_effects_is_confirmed_first(say):
    assert say("could I get an ale") == '"Pour me an ale." Is that what you mean?'
    assert say("no") == "Then I misheard you."
    assert say.goods == {"coin": 3}
    say("could I get an ale")
    assert say("yes").startswith("There you are, Ann.")


def test_the_words_wait_for_the_save_and_are_not_said_if_it_fails(tmp_path):
    simulation = simulate(load(write_game(tmp_path, FILES)), vault=(vault := SlowVault()))
    (ann,) = arrive(simulation, "Ann")
    simulation.world.register(ann.player, "hash", lambda failure: None)
    for failure, goods in ("save_disk_full", {"coin": 3}), (None, {"coin": 1, "ale": 1}):
        assert texts(ann.type("pour me an ale")) == ["Ann: pour me an ale"]
        vault.finish(failure)
        assert ("Cook: There you are, Ann." in texts(ann.events())) == (failure is None)
        assert ann.player.sheet.goods == goods


def test_a_caller_that_keeps_only_the_memory_gives_nothing_twice(town):
    first = town.ask("cook", "what is the cause of the quarrel?")
    assert asdict(first.effects[0]) == {"type": "give", "good": "spoon", "count": 1}
    assert town.ask("cook", "what is the cause of the quarrel?", memory=first.memory).effects == []


def test_a_counter_is_raised_once_though_the_line_is_said_again(town):
    say = InPython(town)
    said = [(say("ask me a riddle"), say("a river"))[1] for _ in range(2)]
    assert (said, say.state["counters"]) == (["Clever."] * 2, {"wits": 1})


@pytest.mark.parametrize(
    "line",
    [
        *("show letter to cook", "show the cook the torn letter", "look at this letter"),
        *("I show you the letter", "do you recognise this letter?", "I found this letter"),
    ],
)
def test_only_what_the_player_holds_is_shown(say, line):
    assert "Where did" not in say(line)
    say.give("torn letter")
    assert say(line) == "Where did you get that?"
    assert "torn letter" in say.goods


def test_with_no_reply_an_npc_says_what_it_knows_or_shrugs(say):
    say.give("glove")
    assert say("show glove") == "It is a riding glove."
    assert say("show coin to cook") == "It means nothing to me."


def test_a_thing_is_shown_only_to_somebody_in_earshot(town, folder):
    say = InTheWorld(folder)
    say.give("torn letter")
    assert "nobody in earshot" in say("show letter to maid")
