"""A process that searches for NPCs' moves. `app.search_pool` starts it and is its only caller.

Requests come pickled on standard input and moves go back as lines of JSON. It exits when its
input closes, so it cannot outlive the server, however that ends.
"""

import json
import os
import pickle
import signal
import sys
import time
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

from townsfolk.duel.match import SeatView
from townsfolk.duel.seats import MOST_REMEMBERED, Seat, Seats

NICENESS = 19


@dataclass(frozen=True, slots=True)
class Choose:
    seat: Seat
    view: SeatView
    id: int
    by: float
    """When to stop searching, on the monotonic clock, which all processes share."""


@dataclass(frozen=True, slots=True)
class Ponder:
    seat: Seat
    view: SeatView


@dataclass(frozen=True, slots=True)
class Forget:
    seat: Seat


Request = Choose | Ponder | Forget


class Searcher:
    """Chooses moves in the order asked, and ponders at each table in turn when none is wanted."""

    def __init__(self, inbox: SimpleQueue[Request], answers: BinaryIO) -> None:
        self._inbox = inbox
        self._answers = answers
        self._seats = Seats()
        self._idle: dict[Seat, SeatView] = {}

    def step(self) -> None:
        if self._idle and self._inbox.empty():
            seat = next(iter(self._idle))
            view = self._idle.pop(seat)
            if self._seats.ponder(seat, view, lambda: not self._inbox.empty()):
                self._idle[seat] = view
            return
        request = self._inbox.get()
        self._idle.pop(request.seat, None)
        match request:
            case Choose(seat, view, id, by):
                move = self._seats.choose(seat, view, lambda: time.monotonic() > by)
                self._answers.write(json.dumps([id, *move]).encode() + b"\n")
                self._answers.flush()
            # With more tables than trees, pondering at each would only push out the next one's.
            case Ponder(seat, view) if len(self._idle) < MOST_REMEMBERED // 2:
                self._idle[seat] = view
            case Forget(seat):
                self._seats.forget(seat)


def _listen(inbox: SimpleQueue[Request]) -> None:
    try:
        while True:
            inbox.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def main() -> None:
    # Ctrl-C reaches the whole terminal's processes, and it is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    inbox: SimpleQueue[Request] = SimpleQueue()
    Thread(target=_listen, args=[inbox], daemon=True).start()
    searcher = Searcher(inbox, sys.stdout.buffer)
    while True:
        searcher.step()
