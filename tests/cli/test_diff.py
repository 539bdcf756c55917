import json

import pytest

from tests.workbench.kit import LORE, WORLD, run, small_game
from townsfolk.store.questions import Asked, record

STORY = "> price of fish\n> tell me about luck\n> buy rope\nwait for Ida: Sold..."


@pytest.fixture
def compare(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    questions = {
        Asked(False, "how much is it?", ("ida",), "fish", "price"): 2,
        Asked(False, "tell me about luck", ("ida",), "luck", "about"): 1,
        Asked(True, "what is a dragon?", ("ida",), "dragon", "about"): 7,
    }
    record(tmp_path, questions)

    def compare(*arguments, **edits):
        small_game(tmp_path / "old", t=STORY)
        small_game(tmp_path / "new", **edits)
        return run("diff", "old", "new", "--data", ".", *arguments)

    return compare


def test_the_same_game_has_no_changes(compare):
    result = compare("--exit-code")
    assert result.exit_code == 0
    assert result.stdout == "0 changes in 3 recorded questions and 1 transcript.\n"


def test_changed_answers_come_most_asked_first(compare):
    result = compare(lore=LORE.replace("5", "6") + "  dragon: {about: It is big.}")
    assert result.exit_code == 0
    lines = result.stdout.splitlines()
    assert lines[0] == "asked of ida 7 times: > what is a dragon?"
    assert lines[2:7] == [
        "  + Ida: It is big.",
        "asked of ida 2 times: > how much is it?",
        "  - Ida: It will cost you 5.",
        "  + Ida: It will cost you 6.",
        "old/transcripts/t.txt:1: > price of fish",
    ]


def test_a_transcript_that_gets_stuck_is_a_change(compare):
    result = compare("--json", "--exit-code", world=WORLD.replace("rope: 3", "rope: 30"))
    assert result.exit_code == 1
    assert "stops here" in json.loads(result.stdout)[-1]["after"][0]


def test_an_npc_who_is_gone_answers_nothing(compare):
    changes = json.loads(compare("--json", world=WORLD.replace("ida", "una")).stdout)
    assert changes[1]["before"] == ["Ida: It will cost you 5."]
    assert changes[1]["after"] == []


def test_a_version_that_does_not_load_is_named(compare):
    result = compare(lore="facts: [")
    assert result.exit_code == 1
    assert "The game in new does not load" in result.stderr
