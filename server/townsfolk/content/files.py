"""Which files make up a game."""

import os
import time
from dataclasses import dataclass, field
from pathlib import Path

from townsfolk.content.problems import Problem

WORLD, KNOWLEDGE = "world", "knowledge"
SUFFIXES = (".yaml", ".yml")
LARGEST_FILE = 128 * 2**20


def is_ignored(name: str) -> bool:
    """Editors start the names of their lock, swap and autosave files like this."""
    return name.startswith((".", "#", "~"))


def is_game_file(name: str) -> bool:
    return name.lower().endswith(SUFFIXES) and not is_ignored(name)


def _version(status: os.stat_result) -> tuple[int, ...]:
    # Some drives keep times in steps of a second or two, so a save may yet hide behind this one.
    unsettled = status.st_mtime.is_integer() and abs(time.time() - status.st_mtime) < 2
    return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, unsettled


@dataclass(slots=True)
class Survey:
    """What is in a game's folder at one moment."""

    root: Path
    sizes: dict[str, int] = field(default_factory=dict)
    """Of each file, by its path from `root`: the world's first, and each folder's in order."""
    versions: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """For each file, something that changes whenever it is saved."""
    folders: set[Path] = field(default_factory=set)
    """The real folders in which a change could change the game."""
    problems: list[Problem] = field(default_factory=list)

    @classmethod
    def of(cls, root: Path) -> "Survey":
        survey = cls(root, folders={root.resolve()})
        if root.is_symlink():
            survey.folders.add(root.parent.resolve())
        for name in WORLD, KNOWLEDGE:
            if (root / name).is_dir():
                survey._walk(name, ())
        if not any(file.startswith(WORLD) for file in survey.sizes):
            message = f"there is no .yaml file under {root.absolute() / WORLD}"
            fix = "Name the game's folder with --game, or start one with 'townsfolk init'."
            survey.problems.append(Problem(WORLD, 1, message, fix))
        return survey

    def _walk(self, folder: str, above: tuple[Path, ...]) -> None:
        real = (self.root / folder).resolve()
        if real in above:
            return
        try:
            with os.scandir(real) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            self._failed(folder, error)
            return
        self.folders.add(real)
        for entry in entries:
            path = f"{folder}/{entry.name}"
            try:
                if not is_ignored(entry.name) and entry.is_dir():
                    self._walk(path, (*above, real))
                elif is_game_file(entry.name):
                    status = entry.stat()
                    self.sizes[path], self.versions[path] = status.st_size, _version(status)
                    if entry.is_symlink():
                        self.folders.add(Path(entry.path).resolve().parent)
                    if not entry.is_file():
                        del self.sizes[path]
            except OSError as error:
                self._failed(path, error)

    def read(self, file: str) -> bytes:
        """A file's bytes, or none and a problem."""
        if self.sizes[file] > LARGEST_FILE:
            message = f"the file is larger than {LARGEST_FILE // 2**20} MB"
            self.problems.append(Problem(file, 1, message, "Split it into several."))
            return b""
        try:
            return (self.root / file).read_bytes()
        except OSError as error:
            self._failed(file, error)
            return b""

    def _failed(self, path: str, error: OSError) -> None:
        fix = "Check that it exists and that you may read it."
        self.problems.append(Problem(path, 1, f"this cannot be read: {error.strerror}", fix))
