"""Locations that lead back to themselves."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from townsfolk.content.books import LOCATION, Reading
from townsfolk.content.problems import Problem

_MOST_NAMED = 12


def location_loops(
    readings: Collection[Reading], shelves: Iterable[Sequence[Reading]], spots: Collection[str]
) -> Iterator[Problem]:
    """Each loop within the files of one shelf. A trail ends at any of `spots`."""
    if not (suspects := _suspects(readings, spots)):
        return
    starts = {id(reading): sorted(suspects & reading.leads.keys()) for reading in readings}
    for shelf in shelves:
        followed: set[str] = set()
        for start in (key for reading in shelf for key in starts[id(reading)]):
            trail: dict[str, Reading] = {}
            key: str | None = start
            while key and key not in followed and (reading := _locator(key, shelf)):
                followed.add(key)
                trail[key] = reading
                lead = reading.leads.get(key)
                key = None if lead is None or lead in spots else _subject(lead, shelf)
            if key in trail:
                yield _describe(list(trail.items())[list(trail).index(key) :])


def _suspects(readings: Collection[Reading], spots: Collection[str]) -> set[str]:
    """The names that could be on a loop if one NPC knew every file. Usually there are none."""
    targets = {lead for reading in readings for lead in reading.leads.values()}.difference(spots)
    graph: dict[str, set[str]] = {}
    for reading in readings:
        for alias in targets & reading.aliases.keys():
            graph.setdefault(alias, set()).add(reading.aliases[alias])
    targets.update(*graph.values())
    for reading in readings:
        for key in targets & reading.leads.keys():
            graph.setdefault(key, set()).add(reading.leads[key])
    sorter = TopologicalSorter(graph)
    with suppress(CycleError):
        sorter.prepare()
    suspects = set(graph)
    while ready := sorter.get_ready():
        suspects.difference_update(ready)
        sorter.done(*ready)
    return suspects


def _subject(name: str, shelf: Sequence[Reading]) -> str | None:
    if any(name in reading.book.subjects for reading in shelf):
        return name
    return next((each.aliases[name] for each in reversed(shelf) if name in each.aliases), None)


def _locator(key: str, shelf: Sequence[Reading]) -> Reading | None:
    """The file whose location for a subject is the one that counts."""
    for reading in reversed(shelf):
        if (subject := reading.book.subjects.get(key)) and LOCATION in subject.facts:
            return reading
    return None


def _describe(loop: list[tuple[str, Reading]]) -> Problem:
    subjects = [reading.book.subjects[key] for key, reading in loop]
    facts = [subject.facts[LOCATION][-1] for subject in subjects]
    # Whichever way it was entered, a loop is told from the same place, and so reported once.
    first = min(range(len(loop)), key=lambda at: (facts[at].file, facts[at].line))
    names = [subject.name for subject in subjects[first:] + subjects[:first]]
    shown = names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "..."]
    message = f"this location leads back to itself: {' -> '.join([*shown, names[0]])}"
    fix = "Give one of them a position, or add it to 'places'."
    return Problem(facts[first].file, facts[first].line, message, fix)
