import json

import pytest

import townsfolk
from tests.story.manor import ALIBI, QUARREL
from townsfolk import CounterEffect, EndEffect, FlagEffect, Told
from townsfolk.messages import Note
from townsfolk.messages.talk import CLUE_MARK, MOST_CLUES
from townsfolk.town.story import Clues, remembering


@pytest.fixture(scope="module")
def town(folder):
    return townsfolk.load(folder, model="none")


def test_a_clue_rides_in_the_memory_from_one_npc_to_another(town):
    memory = None
    for npc, line in ("finch", ALIBI), ("cook", QUARREL), *[("cook", "hello")] * 20:
        memory = json.loads(json.dumps(town.ask(npc, line, memory=memory).memory))
    assert town.ask("cook", ALIBI, memory=memory).text.startswith("Very well.")
    assert town.ask("cook", "tell me about the will", memory=memory).text == "It was changed."
    assert town.ask("cook", ALIBI).text == "He was in the pantry all night."
    assert "clues" not in town.ask("cook", "how old is the butler?").memory


def test_a_caller_may_keep_the_journal_itself(town):
    told = town.ask("cook", QUARREL).told
    assert told == [Told("quarrel", "about", "cook", "I heard them shouting at ten.", None)]
    assert town.ask("cook", ALIBI, told=told).text.startswith("Very well.")
    kept = [{"subject": "Butler", "predicate": "alibi", "by": "Finch"}]
    assert town.ask("cook", "tell me about the will", told=kept).text == "It was changed."
    assert "wine" in town.ask("cook", "tell me about the stain", examined=["bloodstain"]).text


def test_a_full_memory_lets_the_oldest_clues_go():
    notes = [Note(f"s{n}", "", "") for n in range(MOST_CLUES + 1)]
    memory = ""
    for note in notes:
        memory = remembering(memory, [note], note.clues())
    assert len(memory) == MOST_CLUES * CLUE_MARK
    kept = [note.clues().pop() in Clues(memory, ()) for note in notes]
    assert kept == [False] + [True] * MOST_CLUES


def test_counters_and_world_flags_go_in_as_keywords_and_come_out_as_effects(town):
    assert town.ask("cook", "tell me about the recipe", counters={"Trust": 2}).text == "Nutmeg."
    assert "rung" in town.ask("cook", "tell me about the alarm", world_flags={"alarm": True}).text
    forgiven = town.ask("cook", "let us start over", counters={"trust": -4})
    assert CounterEffect("add", "trust", 4) in forgiven.effects
    rung = town.ask("cook", "ring the bell")
    assert rung.effects == [FlagEffect("set_world_flag", "alarm", "yes")]
    sold = town.ask("cook", "I will sell you two eggs", goods={"egg": 2})
    assert sold.effects[-1] == CounterEffect("add", "egg money", 4)


def test_an_ending_is_an_effect_and_is_not_reached_twice(town):
    ending = EndEffect("end", "justice", "Justice", "Finch is led away. Well done, Ann.", True)
    assert town.ask("cook", "I accuse Finch", player="Ann").effects == [ending]
    assert town.ask("cook", "I will stay for supper", ending="justice").effects == []


@pytest.mark.parametrize(
    "bad", [{"counters": {"a": "many"}}, {"told": [{}]}, {"told": "x"}, {"examined": "desk"}]
)
def test_a_bad_keyword_is_named(town, bad):
    with pytest.raises(ValueError, match=f"^{next(iter(bad))}"):
        town.ask("cook", "hello", **bad)
