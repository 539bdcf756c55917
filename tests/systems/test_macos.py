"""What macOS does differently, simulated."""

import asyncio
import os
import signal
import socket
import sqlite3
import subprocess
import sys
from pathlib import Path

import psutil

from tests.gateway.kit import Wire
from tests.gateway.web.kit import GAME, serving
from tests.kit import PATIENCE, Client, serve, write_game
from townsfolk.store import questions
from townsfolk.store.database import back_up, connect
from townsfolk.store.folder import data_folder, private_folder, tie


async def test_keepalive_is_set_on_each_connection_and_never_on_a_listener(tmp_path, monkeypatch):
    idle = socket.TCP_KEEPALIVE if sys.platform == "darwin" else socket.TCP_KEEPIDLE
    monkeypatch.delattr(socket, "TCP_KEEPIDLE", raising=False)
    monkeypatch.setattr(socket, "TCP_KEEPALIVE", idle, raising=False)
    async with serving(tmp_path) as site:
        ports = site.server.port, site.server.web_port
        await site.join("Ann")
        wire = Wire(*await asyncio.open_connection("127.0.0.1", ports[0]))
        await wire.until("What is your name?")
        found = set()
        for each in psutil.Process().net_connections("tcp"):
            if each.laddr.port in ports:
                with socket.socket(fileno=os.dup(each.fd)) as copy:
                    on = copy.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
                    seconds = on and copy.getsockopt(socket.IPPROTO_TCP, idle)
                found.add((each.laddr.port, each.status, seconds))
        wire.writer.close()
    assert found == {
        (port, *rest) for port in ports for rest in [("LISTEN", 0), ("ESTABLISHED", 60)]
    }


def test_every_database_is_written_through_the_drives_cache(tmp_path, monkeypatch):
    flushed, plain = [], sqlite3.connect

    class Noting(sqlite3.Connection):
        def close(self):
            flushed.append(self.execute("PRAGMA fullfsync").fetchone()[0])
            super().close()

    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: plain(*a, **k, factory=Noting))
    connect(tmp_path, create=True).close()
    back_up(tmp_path, tmp_path / "copy")
    questions.record(tmp_path, {})
    assert set(flushed) == {1}


def test_saves_are_found_however_the_games_folder_is_spelt(tmp_path, monkeypatch):
    monkeypatch.setattr("townsfolk.store.folder.user_data_path", lambda *a, **k: tmp_path / "all")
    game, other = private_folder(tmp_path / "Moraf"), tmp_path / "moraf"
    tie(data := private_folder(data_folder(None, game)), game)
    if not other.exists():
        other.symlink_to(game)
        monkeypatch.setattr(Path, "resolve", Path.absolute)
    assert data_folder(None, other) == data


def test_duels_are_played_by_processes_that_are_spawned_and_not_forked():
    start = "import multiprocessing as m, townsfolk.cli as c; m.set_start_method('spawn'); c.main()"
    call = ["duel", "--ai", "greedy", "--against", "greedy", "--games", "2"]
    done = subprocess.run([sys.executable, "-c", start, *call], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "It won" in done.stdout


def test_closing_the_terminal_closes_the_world_in_good_order(tmp_path):
    def as_in_a_terminal():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    game = write_game(tmp_path, GAME)
    with (
        serve(game, "--model", "none", preexec_fn=as_in_a_terminal) as served,
        Client(served.port, "Ann"),
    ):
        served.process.send_signal(signal.SIGHUP)
        assert served.process.wait(PATIENCE) == 0
        assert "The world is closed." in served.output
