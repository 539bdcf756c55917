"""An ordered stream of batches between the world and one worker.

Batches travel at most once and are never sent again. An end that misses one gives up the link,
and the next link starts from a snapshot.
"""

from collections import deque
from collections.abc import Iterator
from typing import Any

from townsfolk.bus.mqtt.drops import Unfit
from townsfolk.bus.mqtt.wire import LARGEST_MESSAGE, PART, Batch, Codec, Part, pack

BEAT = 0.25
"""Seconds between heartbeats. Patience is counted in beats, not by the clock, so that a process
which has itself been stalled does not wake to find that everyone else is late."""
LONGEST_BATCH = 32
"""Messages. The answers to a crowd's first questions are then on their way back while its last
are still being read, so that the world and a worker can work at the same time."""


class Link:
    def __init__(self, name: str, incoming: Codec) -> None:
        self.name = name
        self.outbox: list[bytes] = []
        self.sent = 0
        self.acknowledged = 0
        """The last of our batches that the other end has acted on."""
        self.received = 0
        self.handled = 0
        """The last of its batches that we have acted on."""
        self._incoming = incoming
        self._parts = bytearray()
        self._beats: deque[int] = deque()

    @property
    def lag(self) -> int:
        """The heartbeats that the other end has yet to act on."""
        return len(self._beats)

    def flush(self, game: str) -> Iterator[bytes]:
        """Payloads for all that is in the outbox: at least one, which may be a mere heartbeat."""
        pieces, self.outbox = self.outbox, []
        start = size = 0
        for at, piece in enumerate(pieces):
            if size > PART or at - start == LONGEST_BATCH:
                yield self._pack(pieces[start:at], game)
                start, size = at, 0
            size += len(piece)
        yield self._pack(pieces[start:], game)

    def beat(self) -> None:
        """Expect an acknowledgement of all that has been sent."""
        self._beats.append(self.sent)

    def accept(self, batch: Batch[dict[str, Any]]) -> list[Any]:
        """The messages that the next batch completes. Any refusal but "repeated" ends the link."""
        if batch.seq <= self.received:
            raise Unfit("repeated", f"batch {batch.seq} of {self.name}")
        if batch.seq > self.received + 1:
            raise Unfit("missed", f"batch {self.received + 1} of {self.name} never came")
        self.received, self.acknowledged = batch.seq, batch.ack
        while self._beats and self._beats[0] <= batch.ack:
            self._beats.popleft()
        messages = []
        for tagged in batch.messages:
            for message in tagged.values():
                if isinstance(message, Part):
                    messages.extend(self._join(message))
                else:
                    messages.append(message)
        return messages

    def _pack(self, pieces: list[bytes], game: str) -> bytes:
        self.sent += 1
        return pack(pieces, link=self.name, seq=self.sent, ack=self.handled, game=game)

    def _join(self, part: Part) -> list[Any]:
        self._parts += part.text.encode()
        if len(self._parts) > LARGEST_MESSAGE:
            raise Unfit("oversized", f"a message of more than {LARGEST_MESSAGE:,} bytes")
        if not part.last:
            return []
        whole, self._parts = self._parts, bytearray()
        messages = list(self._incoming.decode(whole).values())
        if any(isinstance(message, Part) for message in messages):
            raise Unfit("malformed", "a part within a part")
        return messages
