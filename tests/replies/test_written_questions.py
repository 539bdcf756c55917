"""Characters ask, and wait."""

import pytest

from tests.kit import load, simulate, texts, write_game
from tests.replies.manor import FILES, InPython, InTheWorld
from tests.world.hamlet import arrive

JUDGE = "Would you say that to a judge?"
TREE = {
    "world/w.yaml": """
        items: {pass: }
        npcs:
          guard: {position: [0, 0], knows: [gate], behaviour: [{on: arrive}, {ask: challenge}]}
    """,
    "knowledge/gate.yaml": """
        replies:
          challenge:
            say: Friend or foe?
            do: [{emote: lowers his pike.}]
            answers:
              friend: {say: "Enter, {name}.", do: [{give: pass}]}
              go north: That is no answer.
    """,
}


def accuse(say):
    say("tell me about the quarrel")
    assert say("I accuse the butler") == JUDGE


@pytest.mark.parametrize(
    ("answer", "agrees"),
    [("no problem", True), ("1", True), ("I'd rather not", False), ("No, I was joking.", False)],
)
def test_yes_and_no_in_free_words(say, answer, agrees):
    accuse(say)
    assert say(answer).startswith("Then take" if agrees else "Then do not")
    assert ("key" in say.goods) == agrees


def test_an_unclear_answer_is_asked_again_but_not_for_ever(say):
    accuse(say)
    assert [say("maybe"), say("what do you mean?")] == [
        f"I did not follow that. {JUDGE}",
        f"I asked you: {JUDGE}",
    ]
    assert say("bananas") == "Never mind, then."
    assert "key" not in say("yes")


def test_a_change_of_subject_lets_the_question_drop(say):
    accuse(say)
    assert "61" in say("how old is Finch?")
    say("yes")
    assert "key" not in say.goods


def test_own_answers_nest_and_one_that_does_not_hold_is_not_offered(town):
    say = InPython(town)
    say.give("torn letter")
    say("show letter to cook")
    assert [choice.text for choice in say.reply.choices] == ["in the study", "from the maid"]
    assert "Keep it" not in say("a secret")
    assert say("it was on his desk") == "Did you read it?"
    assert say("I did") == "Shame on you."


def test_a_riddle_offers_no_choices_and_has_a_reply_to_anything_else(town):
    say = InPython(town)
    for guess, said in ("a cat", "Wrong."), ("is it a cat?", "Wrong."), ("a river?", "Clever."):
        say("ask me a riddle")
        assert say.reply.choices == []
        assert say(guess) == said


def test_a_question_stands_though_its_own_do_has_undone_its_when(say):
    assert say("I want to help you") == "Will you keep my secret?"
    assert say("of course") == "It was I who wrote it."


@pytest.mark.parametrize(
    "asked",
    [
        {"path": [["accuse the butler", 0]]},
        {"path": [["accuse the butler", 0], ["yes", 0]], "confirms": True},
        {"path": [["accuse the butler", 0]], "confirms": True},
        {"path": [["the letter", 0], ["in the study", 0]]},
        {"path": [["the riddle", 0], ["right", 0]], "confirms": True},
        {"path": [["missing her", 7], ["gone", 0]]},
        {"path": [], "confirms": True, "choices": ["yes"]},
    ],
)
def test_a_forged_memory_skips_no_when(town, asked):
    forged = town.ask("cook", "yes", memory={"npc": "cook", "asked": {"npc": "cook", **asked}})
    assert (forged.text, forged.effects) == (town.ask("cook", "yes").text, [])


def test_each_player_has_their_own_question_and_it_outlives_a_reload(tmp_path):
    say = InTheWorld(write_game(tmp_path, FILES))
    (bo,) = arrive(say.simulation, "Bo")
    accuse(say)
    bo.type("cook, yes")
    edited = FILES["knowledge/cook.yaml"].replace("Then take this key.", "Here.")
    say.simulation.reload(load(write_game(tmp_path, {"knowledge/cook.yaml": edited})))
    assert "Here." in say("yes")
    assert "key" in say.goods
    assert "key" not in bo.player.sheet.goods


def test_yes_and_no_may_have_been_rewritten_as_booleans(tmp_path):
    cook = (
        FILES["knowledge/cook.yaml"].replace(" yes: {", " true: {").replace(" no: T", " false: T")
    )
    say = InTheWorld(write_game(tmp_path, FILES | {"knowledge/cook.yaml": cook}))
    accuse(say)
    assert say("nope") == "Then do not say it to me."


def test_a_tree_asks_and_an_answer_may_be_worded_like_a_command(tmp_path):
    simulation = simulate(load(write_game(tmp_path, TREE)))
    for name, answer, said in ("Ann", "a friend", "Enter, Ann."), ("Bo", "Go north!", "That is no"):
        (player,) = arrive(simulation, name)
        simulation.wait(0.4)
        assert texts(player.events()) == ["Guard: Friend or foe?", "* Guard lowers his pike."]
        assert said in " ".join(texts(player.type(answer)))


def test_an_answer_may_name_somebody_who_is_standing_by(tmp_path):
    files = {
        "world/w.yaml": """
            npcs:
              cook: {position: [0, 0], knows: [cook]}
              finch: {position: [1, 0], knows: []}
        """,
        "knowledge/cook.yaml": """
            replies:
              solved: {hears: I have solved it, say: "Who?", answers: {Finch: Never., me: You?}}
        """,
    }
    say = InTheWorld(write_game(tmp_path, files))
    for answer in "Finch", "it was Finch", "I accuse Finch":
        assert [say("I have solved it"), say(answer)] == ["Who?", "Never."]
