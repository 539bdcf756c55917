"""The vectors of authors' texts, kept on disk so that a second start need not encode them again.

It is only a cache. Whatever goes wrong with it costs time, and changes no vector.
"""

import os
from contextlib import suppress
from pathlib import Path
from zlib import crc32

MOST_BYTES = 512 * 2**20
"""It starts afresh when it is this full, so it must hold several games of Moraf's size."""
CHECK = 4
"""Bytes of checksum that open a file, since a write may be cut short or still be under way."""


def usual_folder() -> Path:
    """Beside the model, in the part of Hugging Face's cache that is for its users' own files."""
    from huggingface_hub.constants import HF_ASSETS_CACHE

    return Path(HF_ASSETS_CACHE, "townsfolk", "vectors")


class Archive:
    """A file for each key. Threads and processes need no lock, as a key has only one value."""

    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most_bytes = folder, most_bytes
        self._room = 0
        """What may be written before the folder is measured again."""

    def get(self, key: str) -> bytes | None:
        try:
            kept = (self._folder / key).read_bytes()
        except OSError:
            return None
        value = kept[CHECK:]
        return value if kept[:CHECK] == _check(value) else None

    def put(self, key: str, value: bytes) -> None:
        with suppress(OSError):
            self._room -= CHECK + len(value)
            if self._room < 0:
                self._make_room()
            (self._folder / key).write_bytes(_check(value) + value)

    def _make_room(self) -> None:
        # Other processes write here too, so each takes only a little room at a time.
        self._room = self._most_bytes // 16
        # A vector gives away much of its text, which may be a secret of the game's.
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        files = list(os.scandir(self._folder))
        if sum(file.stat().st_size for file in files) + self._room > self._most_bytes:
            for file in files:
                Path(file).unlink(missing_ok=True)


def _check(value: bytes) -> bytes:
    return crc32(value).to_bytes(CHECK)
