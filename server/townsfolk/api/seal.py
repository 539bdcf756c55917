"""Memory passes through the caller's hands, and can unlock secrets, so the service signs it.

A memory without our seal, such as one from `Town.ask`, is taken only as far as it says which of
the NPC's open subjects the talk was about. Any player could bring that about by asking. Every other
field needs the seal, including any that `Memory` gains.
"""

from dataclasses import fields, replace
from hashlib import blake2b, pbkdf2_hmac
from hmac import compare_digest
from itertools import takewhile
from operator import attrgetter
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from townsfolk.api.refusals import Refusal
from townsfolk.api.shapes import SealedMemory
from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.messages import Memory, Option, Query
from townsfolk.talk.directory import Directory

STRETCH = 200_000
UNSEALED = (
    "This memory was changed, or sealed with another key. Send a reply's memory as it came, give"
    " every replica the same --token or --memory-key, or leave memory out to start afresh."
)

_AS_JSON = TypeAdapter(Memory).serializer.to_json
_FIELDS = attrgetter(*(field.name for field in fields(Memory)))


class Seal:
    def __init__(self, key: bytes) -> None:
        """The key may be the token, at which a player who sees a seal must not guess cheaply."""
        stretched = pbkdf2_hmac("sha256", key, b"townsfolk memory", STRETCH)
        self._keyed = blake2b(key=stretched, digest_size=16)

    def on(self, plain: dict[str, Any]) -> dict[str, Any]:
        return {**plain, "seal": self._of(to_json(plain))}

    def opened(self, sealed: SealedMemory, directory: Directory, npc: str) -> Memory:
        """Our own writing of it is signed, as a caller's library may sort keys or write 1.0."""
        memory = Memory(*_FIELDS(sealed))
        due = self._of(_AS_JSON(memory, exclude_defaults=True))
        if compare_digest(due.encode(), sealed.seal.encode()):
            return memory
        # To drop more than the thread of a talk in silence could lose a player's progress.
        options = tuple(Option(option.text, option.query) for option in memory.pending)
        thread = Memory(memory.npc, memory.topics, memory.mentioned, options, memory.turns)
        if thread != replace(memory, heard_from=None):
            raise Refusal("unsealed_memory", UNSEALED, "memory")
        return _open_part(thread, directory, npc)

    def _of(self, written: bytes) -> str:
        digest = self._keyed.copy()
        digest.update(written)
        return digest.hexdigest()


def _open_part(memory: Memory, directory: Directory, npc: str) -> Memory:
    """A secret's name fares exactly as a made-up one does, so a guess is never confirmed."""
    knows = directory.common_knowledge(directory.game.npcs[npc].books)
    catalogues = directory.index.catalogues.values()

    def is_open(query: Query) -> bool:
        return (not query.subject or bool(knows.open_name(query.subject))) and (
            query.predicate in ("", ABOUT, LOCATION)
            or any(query.predicate in each.public for each in catalogues)
        )

    def unnamed(query: Query) -> Query:
        return replace(query, named=False)

    pending = memory.pending if all(is_open(each.query) for each in memory.pending) else ()
    return replace(
        memory,
        # An older topic must not move up, and be taken for `it`.
        topics=tuple(map(unnamed, takewhile(is_open, memory.topics))),
        mentioned=tuple(filter(knows.open_name, memory.mentioned)),
        pending=tuple(Option(each.text, unnamed(each.query)) for each in pending),
    )
