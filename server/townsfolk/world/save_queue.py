"""Each player has one save in flight at a time, so that each starts from the last one's result."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, Protocol, TypeVar


class Work(Protocol):
    @property
    def owners(self) -> Sequence[Hashable]:
        """Of what it changes: players, and perhaps the world."""


W = TypeVar("W", bound=Work)


class SaveQueue(Generic[W]):
    """Work joins the line of each of its owners, and starts once it is first in all of them.

    It joins them all in one step, so every line has the same order and none can deadlock.
    """

    def __init__(self, start: Callable[[W], None]) -> None:
        self._start = start
        self._lines: dict[Hashable, deque[W]] = {}
        self._due: deque[W] = deque()
        self._starting = False

    def length(self, owner: Hashable) -> int:
        return len(self._lines.get(owner, ()))

    def add(self, work: W) -> None:
        for owner in work.owners:
            self._lines.setdefault(owner, deque()).append(work)
        self._start_if_first([work])

    def finish(self, work: W) -> None:
        """The work that was started is over, and whatever waited for it may start."""
        lines = self._lines
        for owner in work.owners:
            lines[owner].popleft()
            if not lines[owner]:
                del lines[owner]
        self._start_if_first([lines[owner][0] for owner in work.owners if owner in lines])

    def _start_if_first(self, candidates: list[W]) -> None:
        for work in candidates:
            if work not in self._due and all(self._lines[p][0] is work for p in work.owners):
                self._due.append(work)
        # Work may finish as it starts. A loop keeps the stack shallow, however long the line is.
        if not self._starting:
            self._starting = True
            try:
                while self._due:
                    self._start(self._due.popleft())
            finally:
                self._starting = False
