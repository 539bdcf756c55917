"""What a clone must be like to work on any system."""

import os
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from unicodedata import normalize

import pytest

from tests.kit import ROOT, townsfolk
from townsfolk.cli.options import game_folder
from townsfolk.store.folder import data_folder

UNFIT_FOR_WINDOWS = re.compile(r'[<>:"\\|?*]|[ .](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)')


def test_the_repository_has_no_symlink_and_no_name_that_a_system_refuses():
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    listing = subprocess.check_output(["git", "ls-files", "--stage", "-z"], cwd=ROOT).decode()
    modes = {row.partition("\t")[2]: row[:6] for row in listing.split("\0") if row}
    assert [path for path, mode in modes.items() if mode == "120000"] == []
    folded = Counter(normalize("NFC", path).lower() for path in modes)
    assert [path for path, times in folded.items() if times > 1] == []
    assert list(filter(UNFIT_FOR_WINDOWS.search, folded)) == []


def test_a_checkout_that_is_played_as_a_game_has_saves_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shipped = data_folder(None, game_folder(None))
    monkeypatch.chdir(ROOT)
    assert data_folder(None, Path(str(ROOT))) == data_folder(None, game_folder(None)) != shipped


def test_a_clone_that_the_finder_has_littered_still_starts_and_checks_a_game(tmp_path):
    package = shutil.copytree(ROOT / "server" / "townsfolk", tmp_path / "server" / "townsfolk")
    game = tmp_path / "game"
    (game / "world").mkdir(parents=True)
    for folder in [game / "world", *(path for path in package.rglob("*") if path.is_dir())]:
        for name in ".DS_Store", "._words.yaml":
            (folder / name).write_bytes(b"\0\0\0\1Bud1\xff")
    environment = os.environ | {"PYTHONPATH": str(package.parent)}
    started = townsfolk("init", game, env=environment)
    assert started.returncode == 0, started.stderr
    assert "DS_Store" not in started.stdout
    checked = townsfolk("check", "--game", game, env=environment)
    assert checked.returncode == 0, checked.stdout + checked.stderr
