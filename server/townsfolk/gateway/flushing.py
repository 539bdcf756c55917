"""When connections write. A write costs more than all else that is done for a hearer."""

import asyncio
from collections import OrderedDict
from typing import Protocol

LULL = 0.02
"""Seconds for which what is only overheard may wait, so that one write has all that was said."""
MOST_UNASKED = 32
"""Writes in one turn of the loop to those who only overhear. A crowd's take several."""


class Buffered(Protocol):
    def flush(self) -> None: ...


class Flushing:
    def __init__(self) -> None:
        self._answered: list[Buffered] = []
        self._overhearing: dict[Buffered, None] = {}
        self._due: OrderedDict[Buffered, None] = OrderedDict()
        """Those whose lull is over."""
        self._lull: asyncio.TimerHandle | None = None

    def soon(self, connection: Buffered) -> None:
        """Call this when a connection that had nothing to write gets something."""
        if self._lull is None:
            self._lull = asyncio.get_running_loop().call_later(LULL, self._end_lull)
        self._overhearing[connection] = None

    def at_once(self, connection: Buffered) -> None:
        """Its client is waiting for what it has, which goes in the loop's next turn."""
        if not self._answered:
            asyncio.get_running_loop().call_soon(self._answer)
        self._answered.append(connection)

    def _answer(self) -> None:
        answered, self._answered = self._answered, []
        for connection in answered:
            self._overhearing.pop(connection, None)
            self._due.pop(connection, None)
            connection.flush()

    def _end_lull(self) -> None:
        self._lull = None
        if self._overhearing and not self._due:
            asyncio.get_running_loop().call_soon(self._drain)
        self._due.update(self._overhearing)
        self._overhearing.clear()

    def _drain(self) -> None:
        due = self._due
        first = [due.popitem(last=False)[0] for _ in range(min(len(due), MOST_UNASKED))]
        if due:
            asyncio.get_running_loop().call_soon(self._drain)
        for connection in first:
            connection.flush()
