"""What the two ends of the MQTT bus have in common. Neither does any I/O of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from townsfolk.bus.ends import Soon
from townsfolk.bus.mqtt.drops import Drops, Unfit
from townsfolk.bus.mqtt.wire import Batch, Codec

TO_WORKER = "news/"
FROM_WORKER = "proposals/"
"""Each is followed by a worker's name, and follows the base topic."""

Post = Callable[[str, bytes], None]
"""Publishes a payload on a topic below the base topic."""


class Endpoint(ABC):
    name: str
    inbox: str
    """The topic filter that it listens on."""
    will: tuple[str, bytes] | None = None
    """What the broker is to publish if the connection breaks."""

    def __init__(self, soon: Soon, incoming: Codec, outgoing: Codec) -> None:
        self.drops = Drops()
        self.broker: str | None = None
        """The address of the broker, while there is one."""
        self._post: Post = _nowhere
        self._soon = soon
        self._incoming, self._outgoing = incoming, outgoing
        self._due = False

    def attach(self, broker: str, post: Post) -> None:
        self.broker, self._post = broker, post

    def detach(self) -> None:
        """End every link, with a word to the other end if the broker will still carry one."""
        self._hang_up()
        self.broker, self._post = None, _nowhere

    def deliver(self, topic: str, payload: bytes) -> None:
        try:
            self._take(topic.partition("/")[2], self._incoming.unpack(payload))
        except Unfit as unfit:
            self.drops.note(unfit.reason, f"on {topic!r:.80}: {unfit}")

    @abstractmethod
    def beat(self) -> None:
        """Called every `BEAT` seconds, with or without a broker."""

    @abstractmethod
    def _take(self, worker: str, batch: Batch[dict[str, Any]]) -> None: ...

    @abstractmethod
    def _flush(self) -> None: ...

    @abstractmethod
    def _hang_up(self) -> None: ...

    def _encode(self, message: object) -> list[bytes]:
        """Pieces for an outbox. All that is sent in one turn of the loop leaves in one batch."""
        self._flush_soon()
        try:
            return self._outgoing.encode(message)
        except Unfit as unfit:
            self.drops.note(unfit.reason, unfit)
            return []

    def _flush_soon(self) -> None:
        if not self._due:
            self._due = True
            self._soon(self._flush_now)

    def _flush_now(self) -> None:
        self._due = False
        self._flush()

    def _hand(self, receiver: Callable[[Any], None], message: object) -> None:
        try:
            receiver(message)
        except Exception as error:
            # One message must not cost the others in its batch, nor the connection.
            self.drops.note("failed", f"{type(message).__name__} raised an error", error)


def _nowhere(topic: str, payload: bytes) -> None:
    """With no broker there is nobody to tell, and links start afresh with the next one."""
