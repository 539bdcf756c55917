import json
import re

import jsonschema
import pytest
import yaml

from tests.kit import write_game
from tests.workbench.kit import run


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_starter_passes_check_and_test(tmp_path):
    game = tmp_path / "new" / "my game"
    assert run("init", game).exit_code == 0
    assert run("check", "--game", game).stdout.endswith("nothing to mend.\n")
    assert run("test", "--game", game).stdout.endswith("1 passed, 0 failed.\n")


def test_each_file_points_at_a_schema_that_it_fits(tmp_path):
    run("init", tmp_path)
    files = list(tmp_path.rglob("*.yaml"))
    assert files
    for file in files:
        schema = (
            file.parent / re.match(r"# yaml-language-server: \$schema=(.+)", file.read_text())[1]
        )
        jsonschema.validate(yaml.safe_load(file.read_text()), json.loads(schema.read_text()))


@pytest.mark.parametrize("name", ["world/mine.yml", "transcripts/newcomer.txt", "world"])
def test_a_folder_in_use_is_left_as_it_was(tmp_path, name):
    before = contents(write_game(tmp_path, {name: "mine"}))
    result = run("init", tmp_path)
    assert result.exit_code == 1
    assert name in result.stderr
    assert contents(tmp_path) == before


def test_other_files_may_be_there(tmp_path):
    write_game(tmp_path, {"README.md": "mine"})
    assert run("init", tmp_path).exit_code == 0
    assert (tmp_path / "README.md").read_text() == "mine"


def test_the_folder_may_be_named_as_for_any_other_command(tmp_path, monkeypatch):
    assert run("init").exit_code == 2
    monkeypatch.setenv("TOWNSFOLK_GAME", str(tmp_path / "a"))
    for arguments in [tmp_path / "b"], ["--game", tmp_path / "c"], []:
        assert run("init", *arguments).exit_code == 0
    assert sorted(world.parent.name for world in tmp_path.glob("*/world")) == ["a", "b", "c"]
