"""When connections write. A write costs more than all else that is done for a hearer."""

import asyncio
from collections import deque
from typing import Protocol

MOST_UNASKED = 32
"""Writes in one turn of the loop to those who only overhear. A crowd's take several."""


class Buffered(Protocol):
    has_typed: bool
    """Its client has sent something since the last write, and so is waiting for this one."""

    def flush(self) -> None: ...


class Flushing:
    def __init__(self) -> None:
        self._new: list[Buffered] = []
        self._overhearing: deque[Buffered] = deque()
        self._is_draining = False

    def soon(self, connection: Buffered) -> None:
        """Call this once, when a connection that had nothing to write gets something."""
        if not self._new:
            # The minds answer in the loop's next turn. Waiting out that turn puts a question and
            # its answer in one write.
            loop = asyncio.get_running_loop()
            loop.call_soon(loop.call_soon, self._flush)
        self._new.append(connection)

    def _flush(self) -> None:
        new, self._new = self._new, []
        for connection in new:
            if connection.has_typed:
                connection.has_typed = False
                connection.flush()
            else:
                self._overhearing.append(connection)
        if not self._is_draining:
            self._drain()

    def _drain(self) -> None:
        waiting = self._overhearing
        self._is_draining = len(waiting) > MOST_UNASKED
        if self._is_draining:
            asyncio.get_running_loop().call_soon(self._drain)
        for connection in [waiting.popleft() for _ in range(min(len(waiting), MOST_UNASKED))]:
            connection.flush()
