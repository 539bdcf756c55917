import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.kit import townsfolk, write_game
from tests.story.manor import FILES
from townsfolk.app.loading import open_game
from townsfolk.content.schema import json_schema
from townsfolk.workbench.lint import lint


def warnings(folder, more="", **files):
    cook = FILES["knowledge/cook.yaml"].replace("facts:\n", f"facts:\n{more}\n", 1)
    loader = open_game(write_game(folder, FILES | {"knowledge/cook.yaml": cook} | files))
    return [str(problem) for problem in lint(loader, loader.load())]


def test_the_manor_has_nothing_to_mend(tmp_path):
    assert warnings(tmp_path) == []


@pytest.mark.parametrize(
    ("when", "message", "fix"),
    [
        ("told: {subject: quarel, predicate: about}", "nobody tells", "'quarrel'"),
        ("told: {subject: butler, predicate: alibbi}", "nobody tells", "'alibi'"),
        ("told: {subject: quarrel, by: finch}", "Finch never tells", "knowledge/cook.yaml"),
        ("told: cake", "no player can be told of 'cake'", "Loosen"),
        ("counter: trsut", "nothing changes the counter", "'trust'"),
        ("world_flag: fire", "nothing sets the world flag", "alarm"),
        ("flag: alarm", "nothing sets the flag", "'set'"),
    ],
)
def test_a_condition_that_nothing_makes_true(tmp_path, when, message, fix):
    [warning] = warnings(tmp_path, f"  cake: {{about: {{value: x, when: {{{when}}}}}}}")
    assert warning.startswith(f"knowledge/cook.yaml:3: warning: {message}")
    assert fix in warning


@pytest.mark.parametrize(
    ("way_in", "count"), [("{told: b}", 2), ("{any: [{told: b}, {has: egg}]}", 0)]
)
def test_a_clue_and_a_flag_that_wait_for_each_other(tmp_path, way_in, count):
    more = f"  a: {{about: {{value: x, when: {way_in}, do: {{set: f}}}}}}\n"
    more += "  b: {about: {value: x, when: {flag: f}}}"
    assert len(warnings(tmp_path, more)) == count


def test_an_ending_that_nothing_leads_to(tmp_path):
    [warning] = warnings(tmp_path, **{"world/more.yaml": "endings:\n  doom: {text: x}"})
    assert warning.startswith("world/more.yaml:2: warning: nothing leads to 'doom'")


def test_the_schema_takes_the_manor_and_refuses_a_case_with_no_text():
    schema = Draft202012Validator(json_schema())
    assert [e for text in FILES.values() for e in schema.iter_errors(yaml.safe_load(text))] == []
    assert not schema.is_valid({"things": {"urn": {"at": "hall", "description": [{"do": "a"}]}}})


def test_a_transcript_plays_a_story_to_its_end(tmp_path):
    (write_game(tmp_path, FILES) / "transcripts").mkdir()
    steps = [
        *("> tell me about the quarrel", "> what is the butler's alibi?"),
        "  Cook: Very well. He was not in the pantry.",
        *("> I accuse Finch", "wait for *** Justice ***"),
    ]
    (tmp_path / "transcripts/a.txt").write_text("\n".join(steps))
    played = townsfolk("test", "--game", tmp_path, "--model", "none")
    assert played.returncode == 0, played.stdout + played.stderr


def test_answers_that_cases_share_are_checked_once(tmp_path):
    reply = {"say": "Enough."}
    for _ in range(14):
        cases = [{"when": {"hour": [hour, hour + 1]}, "say": "Sure?"} for hour in range(5)]
        reply = {"say": [*cases, "Really?"], "answers": {"yes": reply}}
    assert warnings(tmp_path, **chat({"bet": {"hears": ["I bet you"], **reply}})) == []


def test_a_reply_that_an_effect_asks_is_set_off(tmp_path):
    bet = {"hears": ["I bet you"], "say": "Do you?", "do": {"ask": "stake"}}
    assert warnings(tmp_path, **chat({"bet": bet, "stake": {"say": "Name it."}})) == []


def chat(replies):
    npcs = {"tout": {"position": [1, 1], "knows": "tout"}}
    return {
        "world/tout.yaml": yaml.dump({"npcs": npcs}),
        "knowledge/tout.yaml": yaml.dump({"replies": replies}),
    }


def test_a_quest_shows_only_counters_that_its_goal_tests(tmp_path):
    goal = {"counter": {"name": "trust", "at_least": 3}}
    quest = {"giver": "cook", "goal": goal, "counts": {"trsut": "favours done"}}
    write_game(tmp_path, FILES | {"world/quest.yaml": yaml.dump({"quests": {"win": quest}})})
    result = townsfolk("check", "--game", tmp_path)
    said = result.stdout + result.stderr
    assert "no 'at_least' of the counter 'trsut'" in said
    assert "'trust'" in said
