"""clients/godot, as far as it can be checked without Godot."""

import json
import re
import subprocess
import sys

import pytest

from tests.api.kit import Api
from tests.engines.kit import CLIENTS

PROJECT = CLIENTS / "godot"


@pytest.mark.parametrize("tool", [["gdtoolkit.linter"], ["gdtoolkit.formatter", "--check"]])
def test_the_scripts_parse_and_are_in_godots_style(tool):
    pytest.importorskip("gdtoolkit")
    scripts = list(PROJECT.rglob("*.gd"))
    done = subprocess.run([sys.executable, "-m", *tool, *scripts], capture_output=True, text=True)
    assert scripts and done.returncode == 0, done.stdout + done.stderr


def test_the_example_has_each_file_and_node_that_it_names():
    scene = (PROJECT / "example/market.tscn").read_text()
    files = re.findall(r'"res://(.+?)"', scene + (PROJECT / "project.godot").read_text())
    assert [(PROJECT / file).exists() for file in files] == [True] * 3
    nodes = re.findall(r'\[node name="(\w+)" type="(\w+)" parent="(.+?)"', scene)
    types = {f"{parent}/{name}".removeprefix("./"): kind for name, kind, parent in nodes}
    used = re.findall(r": (\w+) = \$(\S+)", (PROJECT / "example/market.gd").read_text())
    named = {path: kind.replace("TownsfolkConversation", "Node") for kind, path in used}
    assert named and named.items() <= types.items()


def test_a_memory_is_taken_back_with_its_keys_sorted_as_godot_writes_them(service):
    api = Api(int(service.rpartition(":")[2]))
    memory = json.loads(json.dumps(api.ask("may I help?")["memory"], sort_keys=True))
    assert api.ask("yes", memory=memory)["text"] == "Then I trust you."
