"""Names that lead to the wrong subject, or to none."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from townsfolk.content import Problem
from townsfolk.content.voice import fill
from townsfolk.faults import quote
from townsfolk.knowledge import Book, Subject
from townsfolk.language.roles import Role
from townsfolk.names import key_of
from townsfolk.workbench.lint.study import ENGLISH, Study, warning

PLAINLY_SHORT = 4
"""A name of this many words or fewer, with none that means anything in a question, is askable."""


class _Naming(NamedTuple):
    name: str
    key: str
    subject: Subject
    book: Book

    def __str__(self) -> str:
        if key_of(self.name) == self.key:
            return f"the subject {quote(self.name)}"
        return f"the alias {quote(self.name)} of {quote(self.subject.name)}"


def _namings(study: Study) -> Iterator[_Naming]:
    for book in study.game.books.values():
        for key, subject in book.subjects.items():
            for name in subject.name, *subject.aliases:
                yield _Naming(name, key, subject, book)


def clashing_names(study: Study) -> Iterator[Problem]:
    """Two villages may each have an `inn`, so long as no NPC knows of both."""
    spell = study.reader.names.normal
    alike: defaultdict[str, list[_Naming]] = defaultdict(list)
    for naming in _namings(study):
        alike[spell(naming.name)].append(naming)

    @cache
    def earlier_companions(books: tuple[Book, ...]) -> dict[Book, set[Book]]:
        """For each book, itself and the first of these that each of its knowers knows."""
        firsts: dict[str, Book] = {}
        return {
            book: {book, *(firsts.setdefault(npc.key, book) for npc in study.knowers[book])}
            for book in books
        }

    for sound, namings in alike.items():
        if sound and any(naming.key != namings[0].key for naming in namings):
            yield from _clashes(namings, earlier_companions)


def _clashes(
    namings: list[_Naming], companions_of: Callable[[tuple[Book, ...]], dict[Book, set[Book]]]
) -> Iterator[Problem]:
    firsts = {naming.book: naming for naming in reversed(namings)}
    companions = companions_of(tuple(dict.fromkeys(naming.book for naming in namings)))
    for naming in namings:
        rivals = [firsts[book] for book in companions[naming.book]]
        rivals = [rival for rival in rivals if rival.key != naming.key]
        if not rivals:
            continue
        rival = min(rivals, key=lambda rival: rival.book.file)
        where = f"{rival}, at {rival.book.file}:{rival.subject.line}"
        if key_of(rival.name) == key_of(naming.name):
            message, fix = f"{naming} clashes with {where}", "Give each a name of its own."
        else:
            message = f"{naming} sounds like {where}"
            fix = "Only exact spelling tells them apart, so merge them or rename one."
        yield warning(naming.book.file, naming.subject.line, message, fix)


def unaskable_names(study: Study) -> Iterator[Problem]:
    reader = study.reader
    for naming in _namings(study):
        words = reader.lexicon.words(naming.name)
        if 0 < len(words) <= PLAINLY_SHORT and all(
            word.role in (Role.CONTENT, Role.NUMBER) and word.text not in reader.lexicon.idioms
            for word in words
        ):
            continue
        probes = [fill(text, {"subject": naming.name}) for text in ENGLISH["probes for a name"]]
        asked = (question for probe in probes for question in reader.read(probe).questions)
        sound = reader.names.normal(naming.name)
        if not any(each.subjects and reader.names.normal(each.words) == sound for each in asked):
            message = f"nobody could ask for {naming}: {quote(probes[0])} is not understood"
            fix = "Use words that a player would type."
            yield warning(naming.book.file, naming.subject.line, message, fix)
