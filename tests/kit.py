"""What tests of the whole product share: games on disk, real servers and a plain socket client."""

import re
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from tests.launch import COMMAND, launch, suits_a_fork
from townsfolk.app.loading import open_game
from townsfolk.app.simulation import Simulation
from townsfolk.talk import Dialogue

ROOT = Path(__file__).parents[1]
PATIENCE = 60
OWN_DATA = object()
"""For `serve`: give no --data. The caller points XDG_DATA_HOME somewhere safe."""

_dialogues = {}


def write_game(folder, files):
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text), encoding="utf-8")
    return folder


def load(folder, plugins=()):
    return open_game(folder, plugins).load()


def dialogue_of(game, model=None):
    """As after a reload, it shares the word lists and encodings of the last, which saves time."""
    last = _dialogues.get(model)
    if last is None or last.directory.game is not game:
        _dialogues[model] = Dialogue(game, last, model)
    return _dialogues[model]


def simulate(game, seed=0, vault=None, model=None):
    return Simulation(game, seed, dialogue_of(game, model), vault)


def texts(events):
    return [event.text for event in events if event.text]


def townsfolk(*arguments, timeout=120, input="", **options):
    """Run a command to its end. Given an `env` that no fork can have, it runs between pipes."""
    command = [*COMMAND, *map(str, arguments)]
    if "env" in options and not suits_a_fork(options["env"]):
        return subprocess.run(
            command, input=input, capture_output=True, text=True, timeout=timeout, **options
        )
    with tempfile.TemporaryDirectory() as scratch:
        streams = Path(scratch, "out"), Path(scratch, "errors")
        (typed := Path(scratch, "in")).write_text(input, encoding="utf-8")
        process = launch(command, *streams, typed, **options)
        try:
            status = process.wait(timeout)
        finally:
            process.kill()
        printed = (stream.read_text(encoding="utf-8") for stream in streams)
        return subprocess.CompletedProcess(command, status, *printed)


def eventually(attempt, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while True:
        tried = time.monotonic()
        if result := attempt():
            return result
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        # A costly attempt takes the processor from whatever it is waiting for.
        time.sleep(min(0.02 + 3 * (time.monotonic() - tried), 0.2))


def stop(process):
    process.terminate()
    try:
        process.wait(PATIENCE)
    finally:
        process.kill()


class Client:
    """A client that negotiates nothing, as nc does."""

    def __init__(self, port, name=None):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)
        self.seen = ""
        self._unread = b""
        if name:
            self.send(name)
            self.until("Welcome")

    def send(self, line):
        self.socket.sendall(line.encode() + b"\r\n")

    def until(self, text):
        """Everything that is new, up to the end of the first line that has `text` in it."""
        wanted = re.compile(re.escape(text.encode()) + rb".*\n")
        while not (found := wanted.search(self._unread)):
            data = self.socket.recv(65536)
            assert data, f"closed before {text!r}, after {self._unread[-500:]!r}"
            self._unread += data
        read, self._unread = self._unread[: found.end()], self._unread[found.end() :]
        read = re.sub(rb"\xff[\xfb-\xfe].|\xff.|\r", b"", read, flags=re.DOTALL).decode()
        self.seen += read
        return read

    def ask(self, line, expected):
        """Send a line, and return the first line after it that has `expected` in it."""
        self.send(line)
        return self.until(expected).splitlines()[-1]

    def close(self):
        self.socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


@dataclass
class Served:
    process: subprocess.Popen
    log: Path
    data: Path
    port: int = 0
    web_port: int | None = None

    @property
    def output(self):
        return self.log.read_text()


@contextmanager
def serve(folder, *arguments, data=None, command=COMMAND, **options):
    """A real `townsfolk serve` on free loopback ports. It must not log a traceback."""
    with tempfile.TemporaryDirectory() as scratch:
        log, data = Path(scratch, "log"), data or Path(scratch, "data")
        game = ["--game", folder] if folder else []
        chosen = [] if data is OWN_DATA else ["--data", data]
        call = ["serve", *game, *chosen, "--port", 0, "--web-port", 0, *arguments]
        log.touch()
        process = launch([*command, *call], log, log, **options)
        served = Served(process, log, data)
        try:
            eventually(lambda: " is open" in served.output or process.poll() is not None)
            assert process.poll() is None, served.output
            ready = eventually(lambda: re.search(r"Terminal: .*[ :](\d+)\b", served.output))
            served.port = int(ready[1])
            if page := re.search(r"https?://\S+:(\d+)", served.output):
                served.web_port = int(page[1])
            yield served
        except Exception as failure:
            failure.add_note(f"The server's log ends:\n{served.output[-3000:]}")
            raise
        finally:
            stop(process)
        assert "Traceback" not in served.output, served.output
