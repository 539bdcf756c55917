"""Takes lines from crowds a few at a time, so that they hold up nobody who is elsewhere."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable

HEARERS = 500
"""Of the lines that are taken together, added up."""
REST = 0.001


class Crowds:
    """A player's next line waits for their last, so each has at most one in here."""

    def __init__(self) -> None:
        self._waiting: OrderedDict[Hashable, deque[tuple[int, Callable[[], None]]]] = OrderedDict()
        self._is_resting = False

    def take_turn(self, place: Hashable, size: int, act: Callable[[], None]) -> None:
        """Act at once if no crowd has just spoken. Places take turns, as do those in each."""
        self._waiting.setdefault(place, deque()).append((size, act))
        if not self._is_resting:
            self._go()

    def _go(self) -> None:
        self._is_resting, room = bool(self._waiting), HEARERS
        if not self._waiting:
            return
        # The replies take one turn of the loop, and writing them takes another.
        loop = asyncio.get_running_loop()
        soon: Callable[..., object] = loop.call_soon
        soon(soon, soon, loop.call_later, REST, self._go)
        while self._waiting and room > 0:
            place, lines = self._waiting.popitem(last=False)
            size, act = lines.popleft()
            if lines:
                self._waiting[place] = lines
            room -= size
            act()
