"""clients/evennia, played over telnet in a real Evennia. That starts slowly, so it is one test."""

import json
import os
import re
import select
import shutil
import socket
import subprocess
from contextlib import suppress
from pathlib import Path
from textwrap import dedent

import psutil
import pytest

from tests.bus.brokers import free_ports
from tests.engines.kit import CLIENTS, MARKET
from tests.kit import PATIENCE, ROOT, eventually

BIN = ROOT / ".venv-evennia" / "bin"
ON_LOOPBACK = ROOT / "benchmarks/rig/evennia_game/server/conf/settings.py"
SETTINGS = f"""
TOWNSFOLK_GAME, TOWNSFOLK_MODEL = {str(MARKET)!r}, "none"
BASE_CHARACTER_TYPECLASS = "typeclasses.characters.Character"
# Tables made straight from the models take a fraction of the time.
MIGRATION_MODULES = dict.fromkeys(app.rpartition(".")[2] for app in INSTALLED_APPS)
"""


def evennia(folder, *arguments):
    environment = os.environ | {
        "PATH": os.pathsep.join([str(BIN), *os.get_exec_path()]),
        "EVENNIA_SUPERUSER_USERNAME": "Ada",
        "EVENNIA_SUPERUSER_PASSWORD": "never typed",
    }
    done = subprocess.run(
        [BIN / "evennia", *arguments],
        cwd=folder,
        env=environment,
        input="",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Player:
    def __init__(self, connection):
        self._connection, self._unread = connection, b""

    def enters(self):
        """The portal drops what is typed before the server is up."""
        self._connection.sendall(b"connect\r\n")
        while select.select([self._connection], [], [], 0.3)[0]:
            received = self._connection.recv(65536)
            assert received, self._unread
            self._unread += received
        return b"You become" in self._unread

    def does(self, line, expected):
        """Returns all that came before what was expected."""
        self._connection.sendall(f"{line}\r\n".encode())
        while expected.encode() not in self._unread:
            received = b""
            with suppress(TimeoutError):
                received = self._connection.recv(65536)
            assert received, f"{line!r} got {self._unread!r}, without {expected!r}"
            self._unread += received
        before, _, self._unread = self._unread.partition(expected.encode())
        return before.decode(errors="replace")

    def runs(self, code):
        names = "import town; from typeclasses import market, townsfolk_npc as t"
        said = self.does(f"py {names}; {code}; me.msg('ran' + '!')", "ran!")
        assert "Traceback" not in said
        return said


@pytest.fixture
def player(tmp_path):
    if not (BIN / "evennia").exists():
        pytest.skip("Evennia is not installed: .ci/evennia")
    game, (port, inner_port) = tmp_path / "game", free_ports(2)
    evennia(tmp_path, "--init", game.name)
    shutil.copytree(CLIENTS / "evennia", game / "typeclasses", dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("evennia") / "town.py", game)
    mixin = re.search(r"```python\n(.+?)```", (CLIENTS / "evennia/README.md").read_text(), re.S)
    with (game / "typeclasses/characters.py").open("a") as characters:
        characters.write(dedent(mixin[1]))
    (game / "server/conf/settings.py").write_text(ON_LOOPBACK.read_text() + SETTINGS)
    plan = {"port": port, "inner_port": inner_port, "patience": PATIENCE}
    (game / "plan.json").write_text(json.dumps(plan))
    evennia(game, "migrate", "--run-syncdb")
    try:
        # On a busy machine the launcher stops waiting for its portal, and starts no server.
        if "timed out" in evennia(game, "start"):
            log = game / "server/logs/portal.log"
            eventually(lambda: log.exists() and "Telnet starting" in log.read_text(), "the portal")
            evennia(game, "start")
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
            yield Player(connection)
    finally:
        for file in game.glob("server/*.pid"):
            with suppress(psutil.NoSuchProcess):
                psutil.Process(int(file.read_text())).kill()


def test_the_market_is_played_in_evennia(player):
    eventually(player.enters, "Evennia")
    player.runs("market.build(me); market.TICKER_HANDLER.clear()")
    talk_and_trade(player)
    go_on_while_a_line_waits(player)
    recover_from_failures(player)


def talk_and_trade(player):
    player.does("say tell me about the sty\r\nsay who owns it?", "Odo Crake")
    player.does("say tell me about the gate", "2. the south gate")
    player.does("say 2", "It faces the sea.")
    player.runs("me.search('Gorun').stroll()")
    player.does("say where is Gorun?", "40 metres north")
    player.runs("me.search('Gorun', global_search=True).stroll()")
    player.does("say Gorun, I'll take two hams", "says to you")
    player.does("inventory", "two hams")
    assert "{'coin': 4}" in player.runs("me.msg(str(t.kept(me, 'goods')))")
    player.does("whisper Maud = may I help?", "Will you swear to it?")
    player.does("say yes", "Then I trust you.")
    assert "Maud" in player.does("say tell me about the cellar", "The key is under the mat.")
    assert "Hero of the market" in player.does("say ring the bell", "The watch comes running.")
    player.does("say tell me about the bell", "You had it rung.")


def go_on_while_a_line_waits(player):
    player.runs("me.ndb.stalled = town.stall()")
    player.does("say Gorun, I'll take a ham", "You say")
    assert "says to you" not in player.runs("t.keep(me, 'goods', {'coin': 1})")
    player.does("py me.ndb.stalled.set()", "says to you")
    player.does("inventory", "two hams")
    assert "{'coin': 1}" in player.runs("me.msg(str(t.kept(me, 'goods')))")


def recover_from_failures(player):
    player.runs("me.ndb.stalled = town.stall(); t.settings.TOWNSFOLK_TIMEOUT = 0.05")
    player.does("say hello", "no reply within TOWNSFOLK_TIMEOUT")
    player.runs("me.ndb.stalled.set(); del t.settings.TOWNSFOLK_TIMEOUT")
    player.runs("t.keep(me, 'memory', {'topics': 7})")
    player.does("say hello", "Try again. (memory.topics")
    player.does(f"say {'ham ' * 200}", "cannot follow so much")
    player.does("create/drop Nobody:townsfolk_npc.TownsfolkNPC", "You create")
    player.does("say hello, Nobody", "No NPC is called 'nobody'")
    player.does("say Gorun, tell me about the sty", "Odo breeds his pigs there.")
