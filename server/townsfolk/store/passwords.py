"""Password hashes, worked out beside the loop."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from unicodedata import normalize

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

THREADS = 2

# OWASP's Argon2id settings. The library's own take four threads and 64 MB for each hash.
_ARGON2 = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def hashed(password: str) -> str:
    return _ARGON2.hash(_bytes_of(password))


def matches(password_hash: str, password: str) -> bool:
    try:
        return _ARGON2.verify(password_hash, _bytes_of(password))
    except (VerificationError, InvalidHashError):
        return False


class Hashers:
    """A few threads that yield the processor to the game."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, "passwords", _step_back)

    async def hashed(self, password: str) -> str:
        return await asyncio.wrap_future(self._pool.submit(hashed, password))

    async def matches(self, password_hash: str, password: str) -> bool:
        return await asyncio.wrap_future(self._pool.submit(matches, password_hash, password))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _bytes_of(password: str) -> bytes:
    """Keyboards disagree on whether an accented letter is one character or two."""
    return normalize("NFKC", password).encode(errors="surrogatepass")


def _step_back() -> None:
    # Only on Linux does this affect the one thread, and not the whole process.
    if sys.platform == "linux":
        os.nice(5)
