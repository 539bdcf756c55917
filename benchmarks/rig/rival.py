"""Evennia, from PyPI in a venv of its own, playing the game in `evennia_game/`."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from platformdirs import user_cache_path

from benchmarks.rig.games import Probe
from benchmarks.rig.players import PASSWORD, Player
from benchmarks.rig.servers import LOOPBACK, Fault, Server
from tests.bus.brokers import free_ports

VERSION = "6.1.0"
VENV = user_cache_path("townsfolk") / f"evennia-{VERSION}"


class EvenniaPlayer(Player):
    async def enter(self) -> None:
        await super().ask(f"connect {self.name} {PASSWORD}", "You become")

    async def ask(self, line: str, *replies: str) -> bytes:
        return await super().ask(f"say {line}", *replies)


def install(python: str) -> None:
    if not (VENV / "bin/evennia").exists():
        _run([python, "-m", "venv", "--clear", str(VENV)], Path())
        _run(["python", "-m", "pip", "install", "--quiet", f"evennia=={VERSION}"], Path())


@contextmanager
def evennia(questions: Sequence[Probe], groups: int) -> Iterator[Server]:
    port, inner_port = free_ports(2)
    with TemporaryDirectory() as scratch:
        game = Path(scratch, "game")
        _run(["evennia", "--init", game.name], game.parent)
        shutil.copytree(Path(__file__).with_name("evennia_game"), game, dirs_exist_ok=True)
        plan = {"port": port, "inner_port": inner_port, "groups": groups}
        (game / "plan.json").write_text(json.dumps(plan))
        (game / "answers.json").write_text(json.dumps(dict(questions)))
        _run(["evennia", "migrate"], game)
        try:
            _run(["evennia", "start"], game)
            server = Server(port, _daemons(game))
            _check_private(server)
            yield server
        finally:
            for pid in _daemons(game):
                with suppress(psutil.NoSuchProcess):
                    psutil.Process(pid).kill()


def _daemons(game: Path) -> list[int]:
    """Its portal and its server."""
    return [int(file.read_text()) for file in sorted(game.glob("server/*.pid"))]


def _check_private(server: Server) -> None:
    for process in server.processes():
        for connection in process.net_connections():
            if connection.laddr.ip != LOOPBACK:
                raise Fault(f"Evennia has a socket on {connection.laddr.ip}")


def _run(command: list[str], folder: Path) -> None:
    environment = os.environ | {
        "PATH": os.pathsep.join([str(VENV / "bin"), *os.get_exec_path()]),
        "EVENNIA_SUPERUSER_USERNAME": "owner",
        "EVENNIA_SUPERUSER_PASSWORD": PASSWORD,
    }
    done = subprocess.run(
        command, cwd=folder, env=environment, input="", capture_output=True, text=True, timeout=600
    )
    if done.returncode:
        raise Fault(f"`{' '.join(command)}` failed:\n{done.stdout}{done.stderr}")
