"""Servers under load, each measured over its whole tree of processes."""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.rig.games import Probe
from tests import kit
from tests.bus.brokers import Mosquitto

LOOPBACK = "127.0.0.1"
MANY_CONNECTIONS = ("--max-connections-per-address", "0")
IDLE_CPU = 0.05
"""Seconds in a second."""
NO_LIMITS = (*MANY_CONNECTIONS, "--max-lines-per-second", "0")


class Fault(Exception):
    """A server got something wrong, so there is no figure to give."""


@dataclass
class Server:
    port: int
    pids: list[int]
    web_port: int | None = None
    startup: float = 0.0
    """Seconds from launch until it said that it was open."""
    log: Path | None = None

    def cpu(self) -> float:
        """Seconds so far, in the program and in the kernel."""
        return self._total(lambda process: sum(process.cpu_times()[:4]))

    def memory(self) -> float:
        """Resident megabytes."""
        return self._total(lambda process: process.memory_info().rss) / 1e6

    def descriptors(self) -> int:
        return int(self._total(psutil.Process.num_fds))

    def processes(self) -> list[psutil.Process]:
        roots = [psutil.Process(pid) for pid in self.pids]
        return roots + [child for root in roots for child in root.children(recursive=True)]

    def _total(self, measure: Callable[[psutil.Process], float]) -> float:
        total = 0.0
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                total += measure(process)
        return total


async def until_idle(server: Server, idle: float = IDLE_CPU) -> None:
    """A server goes on encoding its facts for a while after it opens."""
    for _ in range(kit.PATIENCE):
        before = server.cpu()
        await asyncio.sleep(1)
        if server.cpu() - before < idle:
            return


@contextmanager
def townsfolk(
    game: Path, options: Sequence[str] = NO_LIMITS, data: Path | None = None
) -> Iterator[Server]:
    launched = time.perf_counter()
    with kit.serve(game, *options, data=data) as served:
        startup = time.perf_counter() - launched
        yield Server(served.port, [served.process.pid], served.web_port, startup, served.log)


@contextmanager
def floor(questions: Sequence[Probe], groups: int) -> Iterator[Server]:
    command = [sys.executable, str(Path(__file__).with_name("floor.py")), str(groups)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        try:
            with process.stdin as answers:
                answers.write(json.dumps(dict(questions)).encode())
            yield Server(int(process.stdout.readline()), [process.pid])
        finally:
            process.kill()


class Workers:
    """The `townsfolk minds` processes of one world."""

    def __init__(self, game: Path, broker: Mosquitto, logs: Path) -> None:
        self.broker = broker
        self._command = [*kit.COMMAND, "minds", "--game", str(game), "--broker", broker.url]
        self._folder = logs
        self._logs: list[Path] = []
        self.running: list[subprocess.Popen[bytes]] = []

    @property
    def pids(self) -> list[int]:
        return [worker.pid for worker in self.running]

    async def add(self) -> None:
        """Start a worker, and wait until it is hosting minds."""
        log = self._folder / f"worker{len(self._logs)}.log"
        self._logs.append(log)
        with log.open("w") as output:
            worker = subprocess.Popen(self._command, stdout=output, stderr=output)
        self.running.append(worker)
        deadline = time.monotonic() + kit.PATIENCE
        while "Hosting minds" not in log.read_text():
            if worker.poll() is not None or time.monotonic() > deadline:
                raise Fault(f"A worker did not start:\n{log.read_text()}")
            await asyncio.sleep(0.05)

    def kill_oldest(self) -> None:
        worker = self.running.pop(0)
        worker.kill()
        worker.wait()

    def close(self) -> None:
        while self.running:
            self.kill_oldest()
        for log in self._logs:
            if "Traceback" in log.read_text():
                raise Fault(f"A worker logged a traceback:\n{log.read_text()}")


@asynccontextmanager
async def brokered(
    game: Path, options: Sequence[str] = NO_LIMITS, data: Path | None = None
) -> AsyncIterator[tuple[Server, Workers]]:
    """A world with one worker. The server's `pids` are the world's, then Mosquitto's."""
    with (
        TemporaryDirectory() as scratch,
        Mosquitto(Path(scratch)) as broker,
        townsfolk(game, [*options, "--broker", broker.url], data) as server,
    ):
        server.pids.append(broker.process.pid)
        workers = Workers(game, broker, Path(scratch))
        try:
            await workers.add()
            yield server, workers
        finally:
            workers.close()
