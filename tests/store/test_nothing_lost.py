"""What players keep when files vanish, disks fail and servers die. All on real sockets."""

import os
import re
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.kit import OWN_DATA, ROOT, Client, eventually, serve, townsfolk, write_game
from tests.store.kit import QUICK, failing_disk, log_in, owned, register
from townsfolk.store.database import FILE

INN = """
    world: {spawns: [[0, 0]], purse: {coin: 10}, pace: 100}
    places: {well: {position: [0, 200]}}
    items: {ale: {}}
    npcs:
      maud: {position: [1, 0], knows: lore, sells: {ale: 1}, deck: tavern, skill: greedy}
"""


@pytest.fixture
def game(tmp_path):
    files = {"world/inn.yaml": INN, "knowledge/lore.yaml": "facts: {well: {about: It is deep.}}"}
    folder = write_game(tmp_path / "inn", files)
    shutil.copy(ROOT / "world/cards.yaml", folder / "world")
    return folder


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def saved(data):
    with closing(sqlite3.connect(data / FILE)) as db:
        return db.execute("SELECT state FROM characters").fetchone()[0]


@pytest.mark.parametrize("size", [0, 1])
def test_a_save_that_was_cut_short_is_no_new_world(game, data, size):
    data.mkdir()
    (data / FILE).write_bytes(b"S"[:size])
    result = townsfolk("serve", "--game", game, "--data", data, "--port", 0, "--web-port", 0)
    assert result.returncode == 1
    assert f"{data / FILE} is damaged: it is cut to {size} B" in result.stderr
    assert (data / FILE).stat().st_size == size


def replace(data):
    shutil.copy(data / FILE, data / "copy").replace(data / FILE)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (shutil.rmtree, "deleted"),
        (lambda data: (data / f"{FILE}-wal").unlink(), "deleted"),
        (replace, "replaced"),
        (lambda data: os.truncate(data / FILE, 0), "cut short"),
        (lambda data: os.truncate(data / f"{FILE}-wal", 0), "cut short"),
    ],
)
def test_no_trade_is_confirmed_once_the_save_is_gone(game, data, harm, cause):
    with serve(game, *QUICK, data=data) as server, register(server, "Ann") as ann:
        ann.ask("buy ale", "Sold")
        harm(data)
        for _ in range(2):
            assert "save file has been deleted or damaged" in ann.ask("buy ale", "not be saved")
        assert owned(ann) == {"coin": 9, "ale": 1}
        assert f"has been {cause}" in server.output


@pytest.mark.skipif(sys.platform != "linux", reason="moves the user's data folder")
def test_a_renamed_game_keeps_its_characters(game, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    with serve(game, data=OWN_DATA) as server, register(server, "Ann") as ann:
        ann.ask("buy ale", "Sold")
        (folder,) = (tmp_path / "home/townsfolk").iterdir()
        assert f"0 characters in {folder}" in server.output
    renamed = game.rename(tmp_path / "tavern")
    with serve(renamed, data=OWN_DATA) as server, log_in(server, "Ann") as ann:
        assert f"1 character in {folder}" in server.output
        assert owned(ann) == {"coin": 9, "ale": 1}


@pytest.mark.parametrize("ending", ["concede", "look"])
def test_a_stake_lost_while_the_disk_fails_stays_lost(game, data, ending):
    with serve(game, *QUICK, data=data) as server, register(server, "Ann") as ann:
        ann.ask("duel 4", "Type a number")
        with failing_disk(server):
            ann.ask(f"{ending}\nquit", "Goodbye")
            with log_in(server, "Ann") as ann:
                ann.until("stays held")
                ann.ask("quit", "Goodbye")
        # The server stops as soon as the disk is back, with Ann away.
    with serve(game, data=data) as server, log_in(server, "Ann") as ann:
        assert "Your last duel" in ann.until("Your stake of 4 coins is gone.")
        assert owned(ann) == {"coin": 6}


def test_a_stake_that_is_settled_in_a_players_absence_is_told_of_once(game, data):
    with serve(game, *QUICK, data=data) as server:
        with register(server, "Ann") as ann, Client(server.port, "Bo") as bo:
            ann.ask("duel 4", "Type a number")
            ann.close()
            bo.until("Ann leaves")
        with log_in(server, "Ann") as ann:
            ann.until("Your stake of 4 coins is gone.")
            ann.ask("duel 3", "Type a number")
            server.process.terminate()
            ann.until("Goodbye")
    with serve(game, data=data) as server:
        with log_in(server, "Ann") as ann:
            ann.until("Your stake of 3 coins comes back to you.")
            ann.ask("quit", "Goodbye")
        with log_in(server, "Ann") as ann:
            assert owned(ann) == {"coin": 6}
            assert "stake" not in ann.seen


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_goods_on_the_ground_outlast_the_server_and_are_there_once(game, data, ending):
    with serve(game, *QUICK, data=data) as server, register(server, "Ann") as ann:
        with Client(server.port, "Guest") as guest:
            ann.ask("drop 3 coins\ndrop 4 coins", "You drop 4")
            guest.ask("take 2 coins", "You pick up")
            with failing_disk(server):
                guest.ask("take coins", "not be saved")
                ann.ask("drop 1 coin", "not be saved")
        getattr(server.process, ending)()
        server.process.wait()
    with serve(game, data=data) as server, log_in(server, "Ann") as ann:
        ann.ask("take coins", "You pick up 5 coins")
        assert owned(ann) == {"coin": 8}
        server.process.kill()
    with serve(game, data=data) as server, log_in(server, "Ann") as ann:
        ann.ask("take coins", "no coins lying about")


def test_a_walk_is_saved_without_a_trade(game, data):
    with serve(game, data=data) as server, register(server, "Ann") as ann:
        ann.ask("go north 150", "You arrive")
        eventually(lambda: "150.0]" in saved(data))
        server.process.kill()
    with serve(game, data=data) as server, log_in(server, "Ann") as ann:
        assert "50 metres north" in ann.ask("go to well", "You set off")


def test_a_hoard_that_comes_alive_has_few_bodies_and_is_all_still_owned(game):
    hens = game / "world/hens.yaml"
    (game / "world/inn.yaml").write_text(INN.replace("coin: 10", "hen: 50000"))
    hens.write_text("items: {hen: {}}")
    with serve(game) as server, Client(server.port, "Ann") as ann:
        hens.write_text("creatures: {hen: {}}")
        eventually(lambda: "Reloaded" in server.output)
        ann.ask("drop 1 hen", "You tie")
        ann.send("look")
        assert owned(ann) == {"hen": 49_999}
        assert sum(int(n or 1) for n in re.findall(r"your hen(?: \((\d+))?", ann.seen)) == 20
