from pathlib import Path

from townsfolk.cli.options import game_folder
from townsfolk.store.folder import data_folder


def test_a_chosen_folder_is_used_as_it_is(tmp_path):
    assert data_folder(Path("saves"), tmp_path) == Path("saves")


def test_games_with_the_same_name_do_not_share_saves(tmp_path):
    assert data_folder(None, tmp_path / "a" / "game") != data_folder(None, tmp_path / "b" / "game")


def test_a_game_has_one_folder_however_it_is_reached(tmp_path, monkeypatch):
    (tmp_path / "game").mkdir()
    (tmp_path / "link").symlink_to("game")
    monkeypatch.chdir(tmp_path / "game")
    assert data_folder(None, Path()) == data_folder(None, tmp_path / "link")


def test_the_bundled_village_keeps_its_folder_wherever_it_is_installed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert data_folder(None, game_folder(None)).parts[-2:] == ("townsfolk", "bundled")
