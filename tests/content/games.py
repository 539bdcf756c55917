"""Small games on disk, loaded with a vocabulary of three words."""

from textwrap import dedent
from typing import Annotated

import pytest
from pydantic import AfterValidator

from townsfolk.behaviour import Names, Registry
from townsfolk.content import GameError, Loader
from townsfolk.faults import Fault
from townsfolk.names import key_of

Key = Annotated[str, AfterValidator(key_of)]
WORLD = "npcs:\n  gorun: {position: [14, 12], knows: lore}\n"
LORE = "facts:\n  pig:\n    about: It eats acorns.\n"


def has(goods, good: Annotated[Key, Names("good")]):
    return good in goods


def done(quests, quest: Annotated[Key, Names("quest")]):
    return quest in quests


def walk(trail, dt, to: Annotated[Key, Names("thing")]):
    trail.append(to)


def check_english(english):
    strange = [key for key in english if key != "words"]
    return [Fault((key,), f"there is no list {key!r}", "Remove it.") for key in strange]


def open_loader(folder):
    registry = Registry()
    registry.register_condition("has", has)
    registry.register_condition("done", done)
    registry.register_action("walk", walk)
    return Loader(folder, registry, check_english)


class Draft:
    """A game that starts as one NPC who knows one file. `town` and `lore` are its two files."""

    def __init__(self, folder):
        self.folder = folder
        self.loader = open_loader(folder)
        self.write(town=WORLD, lore=LORE)

    def write(self, files=(), *, town=None, lore=None):
        for name, text in {
            "world/town.yaml": town,
            "knowledge/lore.yaml": lore,
            **dict(files),
        }.items():
            if text is not None:
                path = self.folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(
                    text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode()
                )

    def load(self, files=(), **usual):
        self.write(files, **usual)
        return self.loader.load()

    def subjects(self, lore):
        return self.load(lore=lore).books["lore"].subjects

    def errors(self, files=(), **usual):
        with pytest.raises(GameError) as raised:
            self.load(files, **usual)
        return [str(problem) for problem in raised.value.problems]

    def error(self, files=(), **usual):
        [only] = self.errors(files, **usual)
        return only

    @property
    def warnings(self):
        return [str(problem) for problem in self.loader.warnings]


def known(npc, subject, predicate):
    """The cases of a fact in the last of an NPC's books that has it."""
    found = [book.subjects[subject].facts for book in npc.books if subject in book.subjects]
    return next((facts[predicate] for facts in reversed(found) if predicate in facts), ())
