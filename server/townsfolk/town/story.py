"""What a player has learnt, for a caller that keeps no journal: it rides in the memory."""

from base64 import urlsafe_b64encode
from collections.abc import Container, Iterable
from functools import lru_cache
from hashlib import blake2b

from townsfolk.messages import Clue, Note
from townsfolk.messages.talk import CLUE_MARK, MOST_CLUES
from townsfolk.town.reply import Told


@lru_cache(maxsize=4 * MOST_CLUES)
def _mark(clue: Clue) -> str:
    """Stands for a clue in any process, and through any edit that leaves its names alone."""
    digest = blake2b("\n".join(clue).encode(errors="replace"), digest_size=6).digest()
    return urlsafe_b64encode(digest)[:CLUE_MARK].decode()


class Clues:
    """Those that a memory holds, and those that the caller has given besides."""

    def __init__(self, remembered: str, given: Container[Clue]) -> None:
        self._remembered = remembered
        self._given = given

    def __contains__(self, clue: object) -> bool:
        return clue in self._given or _holds(self._remembered, _mark(clue))


def remembering(remembered: str, notes: Iterable[Note], tested: Container[Clue]) -> str:
    """Only what some condition tests is kept. When it is full, the oldest go first."""
    learnt = (clue for note in notes for clue in note.clues() if clue in tested)
    for mark in sorted(map(_mark, learnt)):
        remembered += "" if _holds(remembered, mark) else mark
    return remembered[-MOST_CLUES * CLUE_MARK :]


def _holds(remembered: str, mark: str) -> bool:
    at = remembered.find(mark)
    while at > 0 and at % CLUE_MARK:
        at = remembered.find(mark, at + 1)
    return at >= 0


def entries(notes: Iterable[Note]) -> list[Told]:
    return [Told(n.subject, n.predicate, n.by, n.text, n.version or None) for n in notes]


def as_mappings(told: object) -> object:
    """A caller may pass back the entries of `reply.told` as they came."""
    if not isinstance(told, list | tuple):
        return told
    return [
        {"subject": each.subject, "predicate": each.predicate, "by": each.by}
        if isinstance(each, Told)
        else each
        for each in told
    ]
