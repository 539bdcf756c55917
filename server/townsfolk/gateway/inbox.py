"""The lines that one player has sent, handed on one at a time and at a fair pace."""

import asyncio
from collections import deque
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from townsfolk.gateway.limits import Allowance

DEPTH = 150
"""Lines that may wait their turn."""
BURST_SECONDS = 3
"""This many seconds' worth of lines pass at once, so a short paste is never slowed."""
PATIENCE = 10_000
"""Lines dropped from one flood before its sender is."""


Line = TypeVar("Line")
Read = TypeVar("Read", contravariant=True)


class Reader(Protocol[Read]):
    def read(self, line: Read) -> None:
        """Deal with a line, and call `Inbox.ready` afterwards."""

    def listen(self, on: bool) -> None: ...

    def flooding(self) -> None:
        """Lines are piling up. Called once for each flood."""

    def swamped(self) -> None:
        """The flood shows no sign of ending."""

    def drained(self) -> None:
        """The last line there will be is dealt with."""


class Inbox(Generic[Line]):
    """Hands on at most one line in each turn of the loop, so nobody waits behind a paste.

    With a rate, lines past `DEPTH` are dropped. With none, the sender is made to wait instead.
    """

    __slots__ = (
        "_allowance",
        "_busy",
        "_dropped",
        "_ended",
        "_lines",
        "_paused",
        "_rate",
        "_reader",
        "_turn",
        "_warned",
    )

    def __init__(self, reader: Reader[Line], rate: float) -> None:
        self._reader = reader
        self._rate = rate
        self._allowance = Allowance(rate, max(1, rate * BURST_SECONDS)) if rate else None
        self._lines: deque[Line] = deque()
        self._turn: asyncio.Handle | None = None
        self._busy = True
        self._ended = self._paused = self._warned = False
        self._dropped = 0

    @property
    def next_line(self) -> Line | None:
        return self._lines[0] if self._lines else None

    def put(self, lines: Sequence[Line]) -> None:
        if self._ended:
            return
        if self._warned and self._allowance and self._allowance.full:
            self._warned, self._dropped = False, 0
        self._lines.extend(lines)
        if len(self._lines) > DEPTH:
            self._overflow()
        if self._lines and not self._busy and self._turn is None:
            self._take_turn()

    def ready(self) -> None:
        """The reader can take another line. None is handed on before the first call."""
        self._busy = False
        if self._turn is None and (self._lines or self._ended):
            self._turn = asyncio.get_running_loop().call_soon(self._take_turn)

    def end(self) -> None:
        """No more lines will come, but those that have are still owed their answers."""
        self._ended = True
        if not self._busy:
            self.ready()

    def close(self) -> None:
        self._ended = True
        self._lines.clear()

    def _overflow(self) -> None:
        if self._allowance is None:
            self._paused = True
            self._reader.listen(False)
            return
        self._warn()
        while len(self._lines) > DEPTH:
            self._lines.pop()
            self._dropped += 1
        if self._dropped > PATIENCE:
            self._reader.swamped()

    def _warn(self) -> None:
        if not self._warned:
            self._warned = True
            self._reader.flooding()

    def _take_turn(self) -> None:
        self._turn = None
        if not self._lines:
            self._reader.drained()
            return
        if self._allowance:
            if wait := self._allowance.wait():
                self._turn = asyncio.get_running_loop().call_later(wait, self._take_turn)
                if len(self._lines) > self._rate:
                    self._warn()
                return
            self._allowance.spend()
        elif self._paused and len(self._lines) < DEPTH // 2:
            self._paused = False
            self._reader.listen(True)
        self._busy = True
        self._reader.read(self._lines.popleft())
