"""What can be wrong with a game's files, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

MOST_ERRORS = 1000
"""Reading a file stops at this many, since by then they share a cause."""

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    file: str
    """Relative to the game's folder."""
    line: int
    message: str
    fix: str = ""
    severity: Severity = "error"

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        stop = "" if self.message.endswith("?") else "."
        text = f"{self.file}:{self.line}: {label}{self.message}{stop} {self.fix}".rstrip()
        # A file's name may hold a line break or an escape.
        return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


class GameError(Exception):
    """The game cannot be played, for all the reasons in `problems`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Unreadable(Exception):
    """Ends the reading of one file, once the reason is in its report."""


@dataclass(slots=True)
class Report:
    """The problems of one file, gathered while it is read."""

    file: str
    problems: list[Problem] = field(default_factory=list)
    errors: int = 0

    def error(self, line: int, message: str, fix: str) -> None:
        self.problems.append(Problem(self.file, line, message, fix))
        self.errors += 1
        if self.errors == MOST_ERRORS:
            message = f"reading stopped after {MOST_ERRORS:,} errors"
            raise self.give_up(line, message, "Mend these to see any others.")

    def warn(self, line: int, message: str, fix: str) -> None:
        self.problems.append(Problem(self.file, line, message, fix, "warning"))

    def withdraw_from(self, line: int) -> None:
        self.problems[:] = [problem for problem in self.problems if problem.line < line]

    def give_up(self, line: int, message: str, fix: str) -> Unreadable:
        self.problems.append(Problem(self.file, line, message, fix))
        return Unreadable()
