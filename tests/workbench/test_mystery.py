"""The mystery that `init` copies, and the guide to it."""

import re

import pytest

from tests.kit import ROOT, load, simulate, texts, write_game
from tests.workbench.kit import run

BLOCK = re.compile(r"^```(?:yaml|text)\n(# (\S+)\n.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mystery")
    assert run("init", folder, "--template", "mystery").exit_code == 0
    return folder


@pytest.mark.long
def test_it_passes_check_and_its_transcripts_reach_every_ending(folder):
    assert run("check", "--game", folder).stdout.endswith("nothing to mend.\n")
    assert run("test", "--game", folder).stdout.endswith(" passed, 0 failed.\n")
    played = "".join(file.read_text() for file in folder.glob("transcripts/*"))
    assert all(f"*** {ending.title} ***" in played for ending in load(folder).endings.values())


def test_the_sergeants_hints_lead_to_an_accusation(folder):
    simulation = simulate(load(folder))
    visitor = simulation.join("Vale")
    steps = [
        ("examine body", "terrace", "examine body"),
        ("Mr Pellow", "office", "where were you?"),
        ("recorder", "engine room", "examine recorder"),
        ("library", "library", "where were you?"),
        ("diary", "study", "read diary"),
        ("barometer", "study", "examine barometer"),
        ("desk", "study", "examine desk"),
    ]
    for hint, room, line in steps:
        assert hint in texts(visitor.type("what now?"))[-1]
        for typed in f"go to {room}", line, "go to hall":
            visitor.type(typed)
            simulation.wait(3)
    assert "I accuse" in texts(visitor.type("what now?"))[-1]


def test_an_unknown_template_is_refused_with_the_choices(tmp_path):
    result = run("init", tmp_path, "--template", "western")
    assert result.exit_code == 2
    assert "starter" in result.stderr
    assert "mystery" in result.stderr
    assert not list(tmp_path.iterdir())


def test_the_guide_works_as_written(tmp_path):
    blocks = BLOCK.findall((ROOT / "docs/mystery.md").read_text())
    write_game(tmp_path, {name: text for text, name in blocks})
    assert run("check", "--game", tmp_path).stdout.endswith("nothing to mend.\n")
    assert run("test", "--game", tmp_path).stdout.endswith("1 passed, 0 failed.\n")


def test_a_reply_with_no_examples_under_its_name_anywhere_is_still_reported(tmp_path):
    blocks = BLOCK.findall((ROOT / "docs/mystery.md").read_text())
    files = {name: text for text, name in blocks}
    files["knowledge/cook.yaml"] = files["knowledge/cook.yaml"].replace("sympathy:", "pity:")
    write_game(tmp_path, files)
    assert "nothing sets off the reply 'pity'" in run("check", "--game", tmp_path).stdout
