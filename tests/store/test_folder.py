import shutil
from pathlib import Path

import pytest

from townsfolk.cli.options import game_folder
from townsfolk.store.folder import SAVES_NOTE, data_folder, private_folder, tie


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


@pytest.fixture
def served(tmp_path, monkeypatch):
    """Does to a game's folders what serving it does, and returns its data folder."""
    monkeypatch.setattr("townsfolk.store.folder.user_data_path", lambda *a, **k: tmp_path / "all")

    def serve(name):
        game = private_folder(tmp_path / name)
        data = private_folder(data_folder(None, game))
        tie(data, game)
        return data

    return serve


def test_saves_follow_a_game_that_is_moved_again_and_again(tmp_path, served):
    data = served("a")
    for old, new in "ab", "bc", "ca":
        (tmp_path / old).rename(tmp_path / new)
        assert served(new) == data


def test_a_copy_of_a_game_has_saves_of_its_own(tmp_path, served):
    data = served("a")
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    assert served("b") != data == served("a")


def test_a_new_game_where_a_moved_one_was_starts_afresh(tmp_path, served):
    data = served("a")
    (tmp_path / "a").rename(tmp_path / "b")
    assert served("b") == data != served("a")
    assert served("b") == data


def test_a_fresh_checkout_in_the_same_place_keeps_the_saves(tmp_path, served):
    data = served("a")
    shutil.rmtree(tmp_path / "a")
    assert served("a") == data


@pytest.mark.parametrize("note", ["", "..", "../../elsewhere", "/etc", "gone", "\0", "x" * 999])
def test_a_note_that_names_no_saves_is_passed_over(tmp_path, served, note):
    data = served("a")
    (tmp_path / "a" / SAVES_NOTE).write_text(note)
    assert served("a") == data
