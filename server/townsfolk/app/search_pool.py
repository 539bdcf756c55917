"""Card searches run in a few low-priority processes, so that they never hold up talk.

A table stays with one process, which keeps its tree. If no move comes back in time, for whatever
reason, the NPC makes the greedy one.
"""

import asyncio
import json
import logging
import os
import pickle
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

from townsfolk.app.search_process import Choose, Forget, Ponder, Request
from townsfolk.duel.greedy import greedy_move
from townsfolk.duel.match import SeatView
from townsfolk.duel.pieces import Move
from townsfolk.duel.seats import Seat

DEADLINE = 3.0
"""Seconds after which an NPC gives up on its search. All the moves of one go get twice that."""
SEARCH_SHARE = 0.7
"""The part of that time that a search may use, which leaves the rest for its answer to arrive."""
MOST_PROCESSES = 4
MOST_QUEUED = 1000
"""Requests that may wait for one process."""

# -P keeps the current folder, which may be a stranger's game, off the import path.
_COMMAND = (sys.executable, "-P", "-c", "from townsfolk.app.search_process import main; main()")
_OPTIONS: dict[str, Any] = {}
if sys.platform == "win32":  # Elsewhere the process lowers its own priority.
    _OPTIONS["creationflags"] = subprocess.IDLE_PRIORITY_CLASS

log = logging.getLogger(__name__)


@dataclass(slots=True, eq=False)
class _Worker:
    outbox: asyncio.Queue[Request] = field(default_factory=lambda: asyncio.Queue(MOST_QUEUED))
    seats: set[Seat] = field(default_factory=set)
    task: asyncio.Task[None] | None = None


@dataclass(slots=True)
class _Search:
    worker: _Worker
    view: SeatView
    done: Callable[[Move], None]
    timer: asyncio.TimerHandle


class SearchPool:
    """The world's `MoveSearch` in a running server. A process starts when first needed."""

    def __init__(self, processes: int, deadline: float) -> None:
        self._workers = [_Worker() for _ in range(processes)]
        self.deadline = deadline
        self._pending: dict[int, _Search] = {}
        self._goes: dict[Seat, float] = {}
        """When each NPC that is to move began its go."""
        self._ids = count()
        self._rng = Random()
        self.searches = 0
        self.fallbacks = 0

    def choose(self, seat: Seat, view: SeatView, done: Callable[[Move], None]) -> None:
        if not seat.skill.effort:
            done(greedy_move(view, self._rng))
            return
        id, worker, now = next(self._ids), self._worker(seat), time.monotonic()
        # On a busy machine every search takes all its time, and the player waits for the whole
        # go. So a move gets half of what the go has left.
        allowed = self.deadline - (now - self._goes.setdefault(seat, now)) / 2
        timer = asyncio.get_running_loop().call_later(allowed, self._answer, id, None)
        self._pending[id] = _Search(worker, view, done, timer)
        self._send(worker, Choose(seat, view, id, now + SEARCH_SHARE * allowed))

    def ponder(self, seat: Seat, view: SeatView) -> None:
        self._goes.pop(seat, None)
        if seat.skill.effort:
            self._send(self._worker(seat), Ponder(seat, view))

    def forget(self, seat: Seat) -> None:
        self._goes.pop(seat, None)
        for worker in self._workers:
            if seat in worker.seats:
                worker.seats.remove(seat)
                if worker.task:
                    self._send(worker, Forget(seat))

    async def close(self) -> None:
        for search in self._pending.values():
            search.timer.cancel()
        self._pending.clear()
        tasks = [worker.task for worker in self._workers if worker.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _worker(self, seat: Seat) -> _Worker:
        worker = min(self._workers, key=lambda each: (seat not in each.seats, len(each.seats)))
        worker.seats.add(seat)
        return worker

    def _send(self, worker: _Worker, request: Request) -> None:
        worker.task = worker.task or asyncio.create_task(self._run(worker))
        # The deadline covers a dropped request, and a process's memory of seats is bounded.
        with suppress(asyncio.QueueFull):
            worker.outbox.put_nowait(request)

    def _answer(self, id: int, move: Move | None) -> None:
        search = self._pending.pop(id, None)
        if search is None:
            return
        search.timer.cancel()
        self.searches += 1
        self.fallbacks += move is None
        search.done(move or greedy_move(search.view, self._rng))

    async def _run(self, worker: _Worker) -> None:
        try:
            await self._converse(worker)
            log.warning("A card search process has ended, and the next move will start another")
        except OSError as error:
            log.warning("Cannot run a card search process, so NPCs play greedily: %s", error)
        finally:
            worker.task, worker.outbox = None, asyncio.Queue(MOST_QUEUED)
        for id in [id for id, search in self._pending.items() if search.worker is worker]:
            self._answer(id, None)

    async def _converse(self, worker: _Worker) -> None:
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *_COMMAND, stdin=pipe, stdout=pipe, **_OPTIONS
        )
        assert process.stdin and process.stdout
        feeding = asyncio.create_task(_feed(worker.outbox, process.stdin))
        try:
            async for line in process.stdout:
                id, verb, source, target = json.loads(line)
                # Through the loop, so that a fault in the world cannot end this conversation.
                asyncio.get_running_loop().call_soon(self._answer, id, (verb, source, target))
        finally:
            feeding.cancel()
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def _feed(outbox: asyncio.Queue[Request], pipe: asyncio.StreamWriter) -> None:
    with suppress(ConnectionError):
        while (request := await outbox.get()) and not pipe.is_closing():
            pipe.write(pickle.dumps(request))
            await pipe.drain()


@asynccontextmanager
async def search_pool(
    processes: int | None = None, deadline: float = DEADLINE
) -> AsyncIterator[SearchPool]:
    """By default the pool leaves one core to the server."""
    spare = (os.cpu_count() or 1) - 1
    pool = SearchPool(processes or max(1, min(MOST_PROCESSES, spare)), deadline)
    try:
        yield pool
    finally:
        await pool.close()
