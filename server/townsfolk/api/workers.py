"""`--workers N`: one process accepts connections, and deals them out to the others in turn.

Letting the kernel share a port would be less work, but only Linux then spreads the load, and it
spreads a game server's few long connections unevenly.
"""

import asyncio
import logging
import multiprocessing
import os
import socket
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import reduction
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from time import monotonic, sleep
from typing import Any

from townsfolk.api.figures import WIDTH, Figures
from townsfolk.api.service import running
from townsfolk.api.settings import Settings
from townsfolk.app.clock import run, stop_signal
from townsfolk.app.interpreter import collect_seldom
from townsfolk.app.loading import PluginError, load_quickly, open_game
from townsfolk.app.logs import LogFormat, LogLevel, start_logging
from townsfolk.content import GameError
from townsfolk.meaning import ModelError, open_model

LOOK_SECONDS = 0.2
RESTART_SECONDS = (0.5, 10.0)
"""After a worker has died, and after its successor has failed to start."""
STOP_SECONDS = 10.0

log = logging.getLogger(__name__)

_SPAWN = multiprocessing.get_context("spawn")


@dataclass(frozen=True, slots=True)
class Orders:
    """All that a new process needs to become a worker."""

    game: Path
    plugins: Sequence[str]
    model: str | None
    settings: Settings
    log_format: LogFormat
    log_level: LogLevel


class CannotStart(Exception):
    """The message is for the operator."""


@dataclass(eq=False, slots=True)
class _Worker:
    row: int
    process: BaseProcess
    pipe: Any
    """The worker sends its pid once it is ready, or else why it is not. Connections go back."""


class Crew:
    def __init__(self, orders: Orders, size: int) -> None:
        self._orders = orders
        self._table = _SPAWN.RawArray("d", size * WIDTH)
        self._workers = [self._hire(row) for row in range(size)]
        self._ready: deque[tuple[_Worker, int]] = deque()
        self._vacancies: dict[int, float] = {}
        """When to fill each row that has no worker."""

    def serve(self, listen: Callable[[], Sequence[socket.socket]], stop: asyncio.Event) -> None:
        """Call `listen` once all are ready, and return on `stop`. Raises `CannotStart`."""
        listeners: Sequence[socket.socket] = ()
        try:
            while not stop.is_set():
                if not listeners and len(self._ready) == len(self._workers):
                    listeners = listen()
                    for listener in listeners:
                        listener.setblocking(False)
                self._attend(listeners, stop)
        finally:
            for listener in listeners:
                listener.close()
            self._dismiss()

    def _attend(self, listeners: Sequence[socket.socket], stop: asyncio.Event) -> None:
        # With no worker ready, connections wait in the kernel's queue.
        watched = [*(listeners if self._ready else ()), *(each.pipe for each in self._workers)]
        stirring = wait(watched, LOOK_SECONDS)
        if stop.is_set():  # Ctrl-C reaches the workers too, and they have not died of a fault.
            return
        for worker in [each for each in self._workers if each.pipe in stirring]:
            self._hear(worker, is_open=bool(listeners))
        for listener in listeners:
            if listener in stirring:
                self._deal(listener)
        for row in [row for row, due in self._vacancies.items() if due <= monotonic()]:
            del self._vacancies[row]
            self._workers.append(self._hire(row))

    def _hear(self, worker: _Worker, is_open: bool) -> None:
        try:
            news = worker.pipe.recv()
        except (EOFError, OSError):
            news = "A worker has died."
        if isinstance(news, int):
            self._ready.append((worker, news))
            return
        if not is_open:
            raise CannotStart(news)
        others = deque(each for each in self._ready if each[0] is not worker)
        pause = RESTART_SECONDS[len(others) == len(self._ready)]
        log.error("%s\nAnother worker starts in %g s.", news, pause)
        self._ready, self._vacancies[worker.row] = others, monotonic() + pause
        self._workers.remove(worker)
        worker.pipe.close()

    def _deal(self, listener: socket.socket) -> None:
        try:
            connection, _ = listener.accept()
        except OSError:
            return
        with connection:
            for _ in range(len(self._ready)):
                self._ready.rotate()
                worker, pid = self._ready[0]
                # A worker that has just died leaves the connection to the next.
                with suppress(OSError, RuntimeError):
                    _send(worker.pipe, connection, pid)
                    break

    def _hire(self, row: int) -> _Worker:
        ours, theirs = _SPAWN.Pipe()
        process = _SPAWN.Process(target=_work, args=(self._orders, self._table, row, theirs))
        with theirs:
            process.start()
        return _Worker(row, process, ours)

    def _dismiss(self) -> None:
        ready = [worker for worker, _ in self._ready]
        for worker in self._workers:
            worker.pipe.close()
        deadline = monotonic() + STOP_SECONDS
        for worker in self._workers:
            if worker in ready:
                worker.process.join(max(0, deadline - monotonic()))
            worker.process.kill()
            worker.process.join()


def _work(orders: Orders, table: Any, row: int, pipe: Any) -> None:
    collect_seldom()
    start_logging(orders.log_format, orders.log_level)
    try:
        run(_serve(orders, Figures(table, row), pipe))
    except (GameError, PluginError, ModelError, OSError) as error:
        with suppress(OSError):
            pipe.send(str(error))


async def _serve(orders: Orders, figures: Figures, pipe: Any) -> None:
    """A worker stops when its pipe closes, so none outlives a first process that is killed."""
    loader, loop = open_game(orders.game, orders.plugins), asyncio.get_running_loop()
    model = open_model(orders.model)
    async with running(loader, load_quickly(loader), model, orders.settings, figures) as service:
        stop = stop_signal()

        def receive() -> None:
            # The loop may have closed by the time that the pipe does.
            with suppress(RuntimeError):
                while connection := _received(pipe):
                    loop.call_soon_threadsafe(service.adopt, connection)
                loop.call_soon_threadsafe(stop.set)

        pipe.send(os.getpid())
        threading.Thread(target=receive, name="connections", daemon=True).start()
        await stop.wait()


def _send(pipe: Any, connection: socket.socket, pid: int) -> None:
    if sys.platform == "win32":
        pipe.send(connection.share(pid))
    else:
        reduction.send_handle(pipe, connection.fileno(), pid)


def _received(pipe: Any) -> socket.socket | None:
    while True:
        try:
            if sys.platform == "win32":
                return socket.fromshare(pipe.recv())
            return socket.socket(fileno=reduction.recv_handle(pipe))
        except (EOFError, ConnectionError):
            return None
        except (OSError, RuntimeError) as error:
            log.warning("A connection could not be taken: %s", error)
            sleep(LOOK_SECONDS)
