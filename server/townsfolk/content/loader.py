"""A folder to a `Game`, reading again only what has changed."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any
from unicodedata import normalize

from townsfolk.behaviour import Registry
from townsfolk.content.assembly import Assembly
from townsfolk.content.books import BookFile, read_book
from townsfolk.content.files import WORLD, Survey
from townsfolk.content.game import Game, Plan
from townsfolk.content.library import english_entries, with_knowledge
from townsfolk.content.notebooks import note_keepers
from townsfolk.content.problems import GameError, Problem
from townsfolk.content.scripts import Scripts
from townsfolk.content.sections import Entry, Sections, merge_sections, read_sections
from townsfolk.content.trade import Trade
from townsfolk.faults import Fault

Progress = Callable[[int, int], None]
"""Called with the bytes of knowledge read so far, and the bytes in all."""
CheckEnglish = Callable[[Mapping[str, Any]], Iterable[Fault]]


@dataclass(frozen=True, slots=True)
class Stamp:
    """What is remembered of a file's bytes."""

    digest: bytes
    size: int
    blank: bool

    @classmethod
    def of(cls, data: bytes) -> "Stamp":
        # Copies made on other systems may differ in these, which YAML reads alike.
        data = data.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
        return cls(sha256(data).digest(), len(data), not data or data.isspace())


class Loader:
    """Loads one game as often as asked, though from one thread at a time."""

    def __init__(self, folder: Path, registry: Registry, check_english: CheckEnglish) -> None:
        self.folder = folder
        self.warnings: list[Problem] = []
        """Those of the latest load, whether or not it succeeded."""
        self.stamps: Mapping[str, Stamp] = {}
        """The files of the latest game that loaded."""
        self.entries: Mapping[str, Mapping[str, Entry]] = {}
        """Its world as written, by section and key, with the lines that a `Game` does not keep."""
        self.conditions: list[Entry] = []
        """Its facts and subjects that have a `when`: one for each distinct `when` in a file."""
        self.actions: list[Entry] = []
        """The same for each `do`."""
        self.roots: Mapping[Plan, Entry] = {}
        """Its trees and conditions, and a place where each is written."""
        self._registry = registry
        self._check_english = check_english
        self._sections: dict[str, tuple[Stamp, Sections]] = {}
        self._book_files: dict[str, tuple[Stamp, BookFile]] = {}
        self._world: tuple[Assembly, Trade] | None = None
        self._scripts: Scripts | None = None

    def load(self, progress: Progress | None = None) -> Game:
        """Raises `GameError`, with every error there is. Unchanged files keep their `Book`s."""
        survey = Survey.of(self.folder)
        assembly, trade = self._read_world(survey)
        self._read_knowledge(survey, assembly.scripts, progress or (lambda done, total: None))
        book_files = [book_file for _, book_file in self._book_files.values()]
        problems = [*survey.problems, *assembly.problems]
        game = with_knowledge(assembly, trade, book_files, problems)
        problems += [problem for book_file in book_files for problem in book_file.problems]
        for entry in english_entries(assembly, book_files):
            problems += [entry.problem(*fault) for fault in self._check_english(entry.node)]
        stamps = {file: stamp for file, (stamp, _) in (self._sections | self._book_files).items()}
        if not survey.problems:
            problems += _blank_files(stamps)
        ordered = sorted(set(problems))
        self.warnings = [problem for problem in ordered if problem.severity == "warning"]
        if errors := [problem for problem in ordered if problem.severity == "error"]:
            raise GameError(errors)
        self.stamps, self._scripts, self.entries = stamps, assembly.scripts, assembly.world.entries
        self.conditions = [
            entry for book_file in book_files for entry in book_file.conditions.values()
        ]
        self.actions = [entry for book_file in book_files for entry in book_file.plans.values()]
        self.roots = assembly.scripts.roots
        listing = repr(sorted((normalize("NFC", file), s.digest) for file, s in stamps.items()))
        fingerprint = sha256(listing.encode()).hexdigest()[:32]
        clues, keepers = assembly.scripts.clues(), note_keepers(game, book_files)
        return replace(game, fingerprint=fingerprint, clues=clues, note_keepers=keepers)

    def _read_world(self, survey: Survey) -> tuple[Assembly, Trade]:
        earlier, files = self._sections, {}
        for file in survey.sizes:
            if file.startswith(WORLD):
                stamp = Stamp.of(data := survey.read(file))
                unchanged = file in earlier and earlier[file][0] == stamp
                files[file] = earlier[file] if unchanged else (stamp, read_sections(file, data))
        if self._world is None or files != earlier or not self._world[0].world.complete:
            world = merge_sections(sections for _, sections in files.values())
            world.complete &= not any(problem.file.startswith(WORLD) for problem in survey.problems)
            assembly = Assembly(world, Scripts(self._registry, world, self._scripts))
            self._world = assembly, Trade(assembly.game, world.entries["npcs"])
            self._sections = files
        return self._world

    def _read_knowledge(self, survey: Survey, scripts: Scripts, progress: Progress) -> None:
        sizes = {file: size for file, size in survey.sizes.items() if not file.startswith(WORLD)}
        book_files, done, total = {}, 0, sum(sizes.values())
        for file, size in sizes.items():
            progress(done, total)
            stamp = Stamp.of(data := survey.read(file))
            earlier, book_file = self._book_files.get(file, (None, None))
            if book_file is None or earlier != stamp or not book_file.still_fits(scripts):
                reached = _by_lines(progress, data, done, total)
                book_file = read_book(file, data, scripts, reached)
            book_files[file] = stamp, book_file
            done += size
        self._book_files = book_files
        progress(total, total)


def _blank_files(stamps: Mapping[str, Stamp]) -> Iterator[Problem]:
    for file, stamp in stamps.items():
        if stamp.blank:
            yield Problem(file, 1, "the file is empty", "Fill it, or delete it.", "warning")


def _by_lines(progress: Progress, data: bytes, done: int, total: int) -> Callable[[int], None]:
    size, lines = len(data), data.count(b"\n") + 1
    return lambda line: progress(min(done + size * min(line, lines) // lines, total), total)
