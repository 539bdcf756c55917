"""The knowledge files together: who knows which, and what they add up to."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from townsfolk.content.assembly import Assembly
from townsfolk.content.books import BookFile
from townsfolk.content.files import KNOWLEDGE, SUFFIXES
from townsfolk.content.game import Game
from townsfolk.content.loops import location_loops
from townsfolk.content.problems import Problem
from townsfolk.content.sections import Entry
from townsfolk.content.trade import Trade
from townsfolk.faults import quote, suggest
from townsfolk.knowledge import Predicate
from townsfolk.names import key_of


def book_name(path: str) -> str:
    """What `knows` calls a file, given its path below knowledge/ with or without the extension."""
    stem, dot, suffix = unicodedata.normalize("NFC", path).rpartition(".")
    return stem if dot + suffix.lower() in SUFFIXES else stem + dot + suffix


def with_knowledge(
    assembly: Assembly, trade: Trade, files: Iterable[BookFile], problems: list[Problem]
) -> Game:
    """The assembled game, with its knowledge."""
    game = assembly.game
    book_files = _by_name(files, problems)
    mentions = {name: trade.mentions(book_file) for name, book_file in book_files.items()}
    for name, book_file in book_files.items():
        problems += trade.contradictions(book_file.book, mentions[name])
    shelves: dict[tuple[str, ...], list[str]] = {(name,): [] for name in book_files}
    for key, entry in assembly.world.entries["npcs"].items():
        shelves.setdefault(_shelf(entry, book_files, problems), []).append(key)
    npcs = dict(game.npcs)
    for shelf, readers in shelves.items():
        heard_of = {key: each for name in shelf for key, each in mentions[name].items()}.values()
        books = (*(book_files[name].book for name in shelf), *trade.hearsay(heard_of))
        for key in readers:
            npcs[key] = replace(npcs[key], books=books + trade.own(key, heard_of))
    if assembly.world.complete:
        shelved = ([book_files[name] for name in shelf] for shelf in shelves)
        problems += location_loops(book_files.values(), shelved, _landmark_keys(game))
    english: dict[str, Any] = {}
    for entry in english_entries(assembly, book_files.values()):
        english = _join(english, entry.node)
    books_by_name = {name: book_file.book for name, book_file in book_files.items()}
    predicates = _predicates(book_files.values())
    spots = frozenset(spot for each in book_files.values() for spot in each.spots)
    return replace(
        game, npcs=npcs, books=books_by_name, predicates=predicates, english=english, spots=spots
    )


def english_entries(assembly: Assembly, book_files: Iterable[BookFile]) -> list[Entry]:
    return [*assembly.world.english, *(entry for each in book_files for entry in each.english)]


def _by_name(files: Iterable[BookFile], problems: list[Problem]) -> dict[str, BookFile]:
    book_files: dict[str, BookFile] = {}
    for book_file in files:
        name = book_name(book_file.book.file.partition("/")[2])
        if (first := book_files.setdefault(name, book_file)) is not book_file:
            message = f"{quote(name)} already names {first.book.file}"
            problems.append(Problem(book_file.book.file, 1, message, "Remove or rename one."))
    return book_files


def _shelf(
    npc: Entry, book_files: Mapping[str, BookFile], problems: list[Problem]
) -> tuple[str, ...]:
    names = []
    for index, written in enumerate(npc.spec.knows or ()):
        if (name := written if written in book_files else book_name(written)) in book_files:
            names.append(name)
        else:
            message = f"there is no file {quote(f'{KNOWLEDGE}/{name}.yaml')}"
            problems.append(npc.problem(("knows", index), message, _meant(name, book_files)))
    return tuple(names)


def _meant(name: str, books: Collection[str]) -> str:
    name = name.removeprefix(f"{KNOWLEDGE}/")
    folder = name.rstrip("/") + "/"
    if inside := next((book for book in books if book.startswith(folder)), None):
        return f"That is a folder: list its files one by one, such as {quote(inside)}."
    return suggest(name, books) or "Create it, or remove it from 'knows'."


def _landmark_keys(game: Game) -> set[str]:
    names = [place.name for place in game.places.values()]
    names += [name for npc in game.npcs.values() for name in (npc.name, *npc.aliases)]
    return {*game.places, *game.npcs, *map(key_of, names)}


def _predicates(book_files: Iterable[BookFile]) -> dict[str, Predicate]:
    merged: dict[str, Predicate] = {}
    for book_file in book_files:
        for key, predicate in book_file.book.predicates.items():
            if (first := merged.setdefault(key, predicate)) is not predicate:
                asked_as = tuple(dict.fromkeys(first.asked_as + predicate.asked_as))
                answer, shape = first.answer or predicate.answer, first.shape or predicate.shape
                merged[key] = replace(first, asked_as=asked_as, answer=answer, shape=shape)
    return merged


def _join(first: Any, second: Any) -> Any:
    """Merge mappings key by key and lists end to end. Of two texts, the second stands."""
    if isinstance(first, dict) and isinstance(second, dict):
        return first | {
            key: _join(first[key], value) if key in first else value
            for key, value in second.items()
        }
    if isinstance(first, list) or isinstance(second, list):
        return [
            item
            for part in (first, second)
            for item in (part if isinstance(part, list) else [part])
        ]
    return second
