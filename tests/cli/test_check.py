import json

from typer.testing import CliRunner

from tests.content.games import LORE, Draft
from townsfolk.cli import app


def check(folder, *arguments, **files):
    Draft(folder).write(**files)
    return CliRunner().invoke(app, ["check", "--game", str(folder), *arguments])


def test_a_sound_game_passes(tmp_path):
    result = check(tmp_path)
    assert (result.exit_code, result.stdout) == (0, "1 NPC, 0 places, 1 fact: nothing to mend.\n")


def test_sentences_are_printed_with_their_lines(tmp_path):
    lore = "facts:\n  inn:\n    about: Cosy.\n    founded: {value: 321, hidden: true}\n"
    first, verdict = check(tmp_path, "--sentences", lore=lore).stdout.splitlines()
    assert first.startswith("knowledge/lore.yaml:4: ")
    assert first.endswith(": The inn was founded in 321.")
    assert verdict.endswith("nothing to mend.")
    (said,) = json.loads(check(tmp_path, "--sentences", "--json", lore=lore).stdout)["sentences"]
    assert (said["predicate"], said["sentence"]) == ("founded", "The inn was founded in 321.")


def test_warnings_are_listed_and_do_not_fail(tmp_path):
    result = check(tmp_path, lore=LORE + "    room: Room #3\n")
    assert result.exit_code == 0
    assert "knowledge/lore.yaml:4: warning: '#3'" in result.stdout


def test_errors_are_all_listed_and_fail(tmp_path):
    result = check(
        tmp_path, town="npcs: {a: {knows: lor, speed: fast}}", lore=LORE + "    price:\n"
    )
    *problems, verdict = result.stdout.splitlines()
    assert (result.exit_code, len(problems), verdict) == (1, 3, "3 errors, 0 warnings.")


def test_json_gives_each_part_of_a_problem(tmp_path):
    result = check(tmp_path, "--json", town="npcs:\n  a: {position: [0, 0], knows: lor}")
    problem = {
        "file": "world/town.yaml",
        "line": 2,
        "message": "there is no file 'knowledge/lor.yaml'",
        "fix": "Did you mean 'lore'?",
        "severity": "error",
    }
    assert (result.exit_code, json.loads(result.stdout)) == (
        1,
        {"ok": False, "problems": [problem]},
    )
