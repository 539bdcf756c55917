"""clients/evennia, played over telnet in a real Evennia. That starts slowly, so it is one test."""

import json
import os
import re
import select
import shutil
import socket
import subprocess
import time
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
COLOUR = re.compile(rb"\x1b\[[\d;]*m")
SETTINGS = f"""
TOWNSFOLK_GAME, TOWNSFOLK_MODEL = {str(MARKET)!r}, "none"
BASE_CHARACTER_TYPECLASS = "typeclasses.characters.Character"
# Tables made straight from the models take a fraction of the time.
MIGRATION_MODULES = dict.fromkeys(app.rpartition(".")[2] for app in INSTALLED_APPS)
"""


def launch(folder, *arguments):
    environment = os.environ | {
        "PATH": os.pathsep.join([str(BIN), *os.get_exec_path()]),
        "EVENNIA_SUPERUSER_USERNAME": "Ada",
        "EVENNIA_SUPERUSER_PASSWORD": "never typed",
    }
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = [BIN / "evennia", *arguments]
    return subprocess.Popen(command, cwd=folder, env=environment, text=True, **pipes)


def evennia(folder, *arguments):
    with launch(folder, *arguments) as launcher:
        try:
            output = launcher.communicate(timeout=3 * PATIENCE)[0]
        finally:
            launcher.kill()
    assert launcher.returncode == 0, output
    return output


def await_log(log, words):
    eventually(lambda: log.exists() and words in log.read_text(), words)


class Player:
    def __init__(self, connection):
        self._connection, self._unread = connection, b""

    def does(self, line, expected):
        """Returns all that came before what was expected."""
        self._connection.sendall(f"{line}\r\n".encode())
        deadline = time.monotonic() + PATIENCE
        while expected.encode() not in self._unread:
            received = b""
            # The portal's keep-alives would put off the socket's own timeout for ever.
            if select.select([self._connection], [], [], max(0, deadline - time.monotonic()))[0]:
                received = self._connection.recv(65536)
            assert received, f"{line!r} got {self._unread!r}, without {expected!r}"
            self._unread = COLOUR.sub(b"", self._unread + received)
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
    characters = game / "typeclasses/characters.py"
    characters.write_text(characters.read_text().partition("class Character")[0] + dedent(mixin[1]))
    (game / "server/conf/settings.py").write_text(ON_LOOPBACK.read_text() + SETTINGS)
    plan = {"port": port, "inner_port": inner_port, "patience": PATIENCE}
    (game / "plan.json").write_text(json.dumps(plan))
    evennia(game, "migrate", "--run-syncdb")
    again = None
    try:
        # On a busy machine the launcher stops waiting for its portal, and starts no server.
        if "timed out" in evennia(game, "start"):
            await_log(game / "server/logs/portal.log", "Telnet starting")
            # Beside a portal that is running, it starts the server and may never exit.
            again = launch(game, "start")
        await_log(game / "server/logs/server.log", "successfully started")
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
            yield Player(connection)
    finally:
        if again:
            again.kill()
            again.communicate()
        for file in game.glob("server/*.pid"):
            with suppress(psutil.NoSuchProcess):
                psutil.Process(int(file.read_text())).kill()


@pytest.mark.long
def test_the_market_is_played_in_evennia(player):
    player.does("connect", "You become")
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
    reply = "type('Reply', (), {'text': chr(124).join('ar'), 'choices': []})"
    assert 'you, "a|r"' in player.runs(f"me.search('Maud').at_reply(me, {reply})")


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
