"""What a client has lately been sent, so that one whose link breaks misses nothing."""

from collections import deque
from time import monotonic

from townsfolk.gateway.events import Farewell, Prompt
from townsfolk.world.events import Event

MOST_KEPT = 1000
SECONDS_KEPT = 120.0
"""Longer than it takes to notice a silent break and then to give up on the player."""


class Backlog:
    """Numbers the events that have text, from 0. Prompts and farewells are not among them."""

    def __init__(self) -> None:
        self.count = 0
        self._kept: deque[tuple[float, Event]] = deque(maxlen=MOST_KEPT)

    def add(self, event: Event) -> None:
        if event.text and not isinstance(event, Prompt | Farewell):
            now, kept = monotonic(), self._kept
            while kept and kept[0][0] < now - SECONDS_KEPT:
                kept.popleft()
            kept.append((now, event))
            self.count += 1

    def since(self, seen: int) -> list[Event]:
        """All after the first `seen`, or as many of those as are still kept."""
        first = self.count - len(self._kept)
        return [event for _, event in self._kept][max(0, seen - first) :]
