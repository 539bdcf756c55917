"""What the rules share: a game, the lines that it was read from, and the code that will play it."""

from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from townsfolk.content import Game, Loader, Problem
from townsfolk.content.game import Npc
from townsfolk.content.nodes import line_of
from townsfolk.knowledge import Book
from townsfolk.workbench.interview import Interview

ENGLISH: dict[str, Any] = yaml.load(
    (files("townsfolk.workbench.lint") / "english.yaml").read_bytes(), yaml.CBaseLoader
)


class Prose(NamedTuple):
    """Something that NPCs say in the author's own words."""

    text: str
    file: str
    line: int
    speakers: list[Npc]
    subject: str = ""
    predicate: str = ""


class Study:
    def __init__(self, loader: Loader, game: Game) -> None:
        self.game, self.entries, self.conditions = game, loader.entries, loader.conditions
        self.roots = loader.roots
        self.actions = loader.actions
        self.interview = Interview(game)
        self.reader = self.interview.dialogue.reader
        self.knowers: defaultdict[Book, list[Npc]] = defaultdict(list)
        for npc in game.npcs.values():
            for book in dict.fromkeys(npc.books):
                self.knowers[book].append(npc)

    def prose(self) -> Iterator[Prose]:
        for key, npc in self.game.npcs.items():
            entry = self.entries["npcs"][key]
            for index, text in enumerate(npc.greeting):
                line = line_of(entry.node, ("greeting", index), entry.line)
                yield Prose(text, entry.file, line, [npc])
        for book in self.game.books.values():
            speakers = self.knowers[book]
            for key, subject in book.subjects.items():
                for predicate, cases in subject.facts.items():
                    for fact in cases:
                        for text in fact.values:
                            yield Prose(text, fact.file, fact.line, speakers, key, predicate)


def warning(file: str, line: int, message: str, fix: str) -> Problem:
    return Problem(file, line, message, fix, "warning")
