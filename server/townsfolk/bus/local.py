"""The bus between a world and minds that run in the same process."""

from collections import deque
from collections.abc import Callable
from typing import Any

from townsfolk.bus.ends import Minds, MindsEnd, Soon, World, WorldEnd
from townsfolk.messages import News, Proposal


class LocalBus(WorldEnd, MindsEnd):
    """Both ends of a bus in one object."""

    def __init__(self, soon: Soon) -> None:
        self._soon = soon
        self._queue: deque[tuple[Callable[[Any], None], News | Proposal]] = deque()
        self._due = False
        self._serving = False

    def host(self, minds: Minds) -> None:
        self._minds = minds

    def serve(self, world: World) -> None:
        self._world = world
        self._serving = True
        self.publish(world.snapshot())

    def publish(self, news: News) -> None:
        if self._serving:
            self._send(self._minds.receive, news)

    def propose(self, proposal: Proposal) -> None:
        self._send(self._world.receive, proposal)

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
