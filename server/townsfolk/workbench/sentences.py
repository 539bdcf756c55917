"""Every sentence that a game's facts would be said in, for its author to read."""

from collections.abc import Iterator
from dataclasses import dataclass

from townsfolk.content import Game
from townsfolk.talk import Dialogue
from townsfolk.talk.rehearsal import rehearse


@dataclass(frozen=True, slots=True)
class Said:
    file: str
    line: int
    subject: str
    predicate: str
    npc: str
    """The first of the NPCs who would say it."""
    sentence: str


def sentences(game: Game) -> Iterator[Said]:
    """File by file, secrets included. What is said word for word, as `about` is, is left out."""
    directory = Dialogue(game).directory
    seen = set[tuple[str, int, str]]()
    for book, npcs in directory.knowers.items():
        for npc, subject, predicate, fact, text in rehearse(directory, book, npcs):
            if (fact.file, fact.line, text) not in seen:
                seen.add((fact.file, fact.line, text))
                yield Said(fact.file, fact.line, subject, predicate, npc.key, text)
