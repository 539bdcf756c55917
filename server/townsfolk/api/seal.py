"""Memory passes through the caller's hands, and can unlock secrets, so the service signs it.

A memory without our seal, such as one from `Town.ask`, is taken if it says no more than what the
talk was about, which any player could bring about by asking. Every other field needs the seal,
including any that `Memory` gains.
"""

from dataclasses import fields, replace
from hashlib import blake2b
from hmac import compare_digest
from operator import attrgetter
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from townsfolk.api.refusals import Refusal
from townsfolk.api.shapes import SealedMemory
from townsfolk.messages import Memory, Option, Query

UNSEALED = (
    "This memory was changed, or sealed with another key. Send a reply's memory as it came, give"
    " every replica the same --token or --memory-key, or leave memory out to start afresh."
)

_AS_JSON = TypeAdapter(Memory).serializer.to_json
_FIELDS = attrgetter(*(field.name for field in fields(Memory)))


class Seal:
    def __init__(self, key: bytes) -> None:
        self._keyed = blake2b(key=blake2b(key, person=b"townsfolk memory").digest(), digest_size=16)

    def on(self, plain: dict[str, Any]) -> dict[str, Any]:
        return {**plain, "seal": self._of(to_json(plain))}

    def opened(self, sealed: SealedMemory) -> Memory:
        """Our own writing of it is signed, as a caller's library may sort keys or write 1.0."""
        memory = Memory(*_FIELDS(sealed))
        due = self._of(_AS_JSON(memory, exclude_defaults=True))
        if compare_digest(due.encode(), sealed.seal.encode()):
            return memory
        return _harmless(memory)

    def _of(self, written: bytes) -> str:
        digest = self._keyed.copy()
        digest.update(written)
        return digest.hexdigest()


def _harmless(memory: Memory) -> Memory:
    """To drop more than `named` in silence could lose a player's progress, so that is refused."""
    options = tuple(Option(option.text, option.query) for option in memory.pending)
    if memory != Memory(memory.npc, memory.topics, memory.mentioned, options, memory.turns):
        raise Refusal("unsealed_memory", UNSEALED, "memory")
    return replace(
        memory,
        topics=tuple(map(_unnamed, memory.topics)),
        pending=tuple(Option(option.text, _unnamed(option.query)) for option in options),
    )


def _unnamed(query: Query) -> Query:
    return replace(query, named=False)
