"""The bus between a world and minds that run in the same process."""

from collections import deque
from collections.abc import Callable
from typing import Any

from townsfolk.messages import News, Proposal


class LocalBus:
    """Delivers in order, and later: no sender is called back while it is still sending."""

    def __init__(self, soon: Callable[[Callable[[], None]], object]) -> None:
        self._soon = soon
        self._queue: deque[tuple[Callable[[Any], None], News | Proposal]] = deque()
        self._due = False

    def connect(self, world: Callable[[Proposal], None], minds: Callable[[News], None]) -> None:
        self._world, self._minds = world, minds

    def publish(self, news: News) -> None:
        self._send(self._minds, news)

    def propose(self, proposal: Proposal) -> None:
        self._send(self._world, proposal)

    def _send(self, receiver: Callable[[Any], None], message: News | Proposal) -> None:
        self._queue.append((receiver, message))
        if not self._due:
            self._due = True
            self._soon(self._deliver)

    def _deliver(self) -> None:
        queue = self._queue
        try:
            while queue:
                receiver, message = queue.popleft()
                receiver(message)
        finally:
            # A receiver that raises must not strand the messages behind its own.
            self._due = bool(queue)
            if queue:
                self._soon(self._deliver)
