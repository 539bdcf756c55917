"""Each player has one save in flight at a time, so that each starts from the last one's result."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from townsfolk.world.bodies import Player


class Work(Protocol):
    @property
    def players(self) -> Sequence[Player]: ...


W = TypeVar("W", bound=Work)


class SaveQueue(Generic[W]):
    """Work joins the line of each of its players, and starts once it is first in all of them.

    It joins them all in one step, so every line has the same order and none can deadlock.
    """

    def __init__(self, start: Callable[[W], None]) -> None:
        self._start = start
        self._lines: dict[Player, deque[W]] = {}
        self._due: deque[W] = deque()
        self._starting = False

    def length(self, player: Player) -> int:
        return len(self._lines.get(player, ()))

    def add(self, work: W) -> None:
        for player in work.players:
            self._lines.setdefault(player, deque()).append(work)
        self._start_if_first([work])

    def finish(self, work: W) -> None:
        """The work that was started is over, and whatever waited for it may start."""
        lines = self._lines
        for player in work.players:
            lines[player].popleft()
            if not lines[player]:
                del lines[player]
        self._start_if_first([lines[player][0] for player in work.players if player in lines])

    def _start_if_first(self, candidates: list[W]) -> None:
        for work in candidates:
            if work not in self._due and all(self._lines[p][0] is work for p in work.players):
                self._due.append(work)
        # Work may finish as it starts. A loop keeps the stack shallow, however long the line is.
        if not self._starting:
            self._starting = True
            try:
                while self._due:
                    self._start(self._due.popleft())
            finally:
                self._starting = False
