"""Which worker hosts which body."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b

MOST_WORKERS = 256


@dataclass(frozen=True, slots=True)
class Roster:
    """The workers that share the bodies between them.

    A body goes to the worker that draws the highest lot for it. So everyone with the same roster
    agrees without a word, also on creatures yet to be born, and when a worker joins or leaves,
    only the bodies that it gains or loses move.
    """

    workers: tuple[str, ...] = ()

    def host(self, body: str) -> str | None:
        return _draw(self.workers, body)


@lru_cache(maxsize=65_536)
def _draw(workers: tuple[str, ...], body: str) -> str | None:
    def lot(worker: str) -> bytes:
        return blake2b(f"{worker}/{body}".encode(), digest_size=8).digest()

    return max(workers, key=lot, default=None)
