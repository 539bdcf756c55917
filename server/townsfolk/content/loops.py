"""Locations that lead back to themselves."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from townsfolk.content.books import LOCATION, BookFile
from townsfolk.content.problems import Problem

_MOST_NAMED = 12


def location_loops(
    book_files: Collection[BookFile], shelves: Iterable[Sequence[BookFile]], spots: Collection[str]
) -> Iterator[Problem]:
    """Each loop within the files of one shelf. A trail ends at any of `spots`."""
    if not (suspects := _suspects(book_files, spots)):
        return
    starts = {id(book_file): sorted(suspects & book_file.leads.keys()) for book_file in book_files}
    for shelf in shelves:
        followed: set[str] = set()
        for start in (key for book_file in shelf for key in starts[id(book_file)]):
            trail: dict[str, BookFile] = {}
            key: str | None = start
            while key and key not in followed and (book_file := _locator(key, shelf)):
                followed.add(key)
                trail[key] = book_file
                lead = book_file.leads.get(key)
                key = None if lead is None or lead in spots else _subject(lead, shelf)
            if key in trail:
                yield _describe(list(trail.items())[list(trail).index(key) :])


def _suspects(book_files: Collection[BookFile], spots: Collection[str]) -> set[str]:
    """The names that could be on a loop if one NPC knew every file. Usually there are none."""
    targets = {lead for book_file in book_files for lead in book_file.leads.values()}.difference(
        spots
    )
    graph: dict[str, set[str]] = {}
    for book_file in book_files:
        for alias in targets & book_file.aliases.keys():
            graph.setdefault(alias, set()).add(book_file.aliases[alias])
    targets.update(*graph.values())
    for book_file in book_files:
        for key in targets & book_file.leads.keys():
            graph.setdefault(key, set()).add(book_file.leads[key])
    sorter = TopologicalSorter(graph)
    with suppress(CycleError):
        sorter.prepare()
    suspects = set(graph)
    while ready := sorter.get_ready():
        suspects.difference_update(ready)
        sorter.done(*ready)
    return suspects


def _subject(name: str, shelf: Sequence[BookFile]) -> str | None:
    if any(name in book_file.book.subjects for book_file in shelf):
        return name
    return next((each.aliases[name] for each in reversed(shelf) if name in each.aliases), None)


def _locator(key: str, shelf: Sequence[BookFile]) -> BookFile | None:
    """The file whose location for a subject is the one that counts."""
    for book_file in reversed(shelf):
        if (subject := book_file.book.subjects.get(key)) and LOCATION in subject.facts:
            return book_file
    return None


def _describe(loop: list[tuple[str, BookFile]]) -> Problem:
    subjects = [book_file.book.subjects[key] for key, book_file in loop]
    facts = [subject.facts[LOCATION][-1] for subject in subjects]
    # Whichever way it was entered, a loop is told from the same place, and so reported once.
    first = min(range(len(loop)), key=lambda at: (facts[at].file, facts[at].line))
    names = [subject.name for subject in subjects[first:] + subjects[:first]]
    shown = names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "..."]
    message = f"this location leads back to itself: {' -> '.join([*shown, names[0]])}"
    fix = "Give one of them a position, or add it to 'places'."
    return Problem(facts[first].file, facts[first].line, message, fix)
