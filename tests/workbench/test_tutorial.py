"""Follows docs/tutorial.md: each file is saved, and each command must print what the page shows."""

import re
import shlex
from pathlib import Path

from tests.kit import ROOT
from tests.workbench.kit import run
from townsfolk.workbench.expectations import all_fit

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = []
    for kind, text in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
        if kind != "console":
            Path(text.splitlines()[0].removeprefix("# ")).write_text(text)
            continue
        for exchange in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
            command, *expected = exchange.splitlines()
            program, *arguments = shlex.split(command)
            if program == "cd":
                monkeypatch.chdir(arguments[0])
                continue
            result = run(*arguments)
            assert result.exit_code == 0, result.output
            assert all_fit(expected, result.stdout.splitlines()), f"{command}\n{result.stdout}"
            commands.append(arguments[0])
    assert {"init", "ask", "check", "test"} <= set(commands)
