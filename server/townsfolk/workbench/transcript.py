"""Reads transcripts: steps at the margin, and indented under each what the player should see."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from townsfolk.messages import LONGEST_LINE

FOLDER = "transcripts"
LONGEST_WAIT = 86_400.0
"""Seconds."""


class TranscriptError(Exception):
    """A transcript cannot be read, or cannot be played any further."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True, slots=True)
class Join:
    player: str
    at: str | None
    goods: tuple[tuple[int, str], ...]


@dataclass(frozen=True, slots=True)
class Type:
    player: str | None
    words: str


@dataclass(frozen=True, slots=True)
class Sees:
    player: str


@dataclass(frozen=True, slots=True)
class Wait:
    seconds: float


@dataclass(frozen=True, slots=True)
class WaitUntil:
    hour: float


@dataclass(frozen=True, slots=True)
class WaitFor:
    pattern: str


@dataclass(frozen=True, slots=True)
class Never:
    pattern: str


Action = Join | Type | Sees | Wait | WaitUntil | WaitFor | Never


@dataclass(slots=True)
class Step:
    line: int
    text: str
    action: Action
    expected: dict[int, str] = field(default_factory=dict)
    """Patterns by their line numbers. A step with none is not checked."""


@dataclass(frozen=True, slots=True)
class Transcript:
    source: str
    steps: list[Step]

    def rewritten(self, expectations: Mapping[int, list[str]]) -> str:
        """The source with new expectations for the steps at these lines, and all else kept."""
        ending = "\r\n" if "\r\n" in self.source else "\n"
        stale = {n for step in self.steps if step.line in expectations for n in step.expected}
        lines = []
        for number, line in enumerate(_lines(self.source), 1):
            if number not in stale:
                lines += [line, *(f"  {new}" for new in expectations.get(number, ()))]
        return ending.join(lines)


_TYPE = re.compile(r"([^\s>]*)>\s*(.+)")
_JOIN = re.compile(r"join (\S+)(?: at (.+?))?(?: with (.+))?")
_GOODS = re.compile(r"(\d{1,12}) (.+)")
_SEES = re.compile(r"(\S+) sees:?")
_WAIT = re.compile(r"wait (\d+(?:\.\d+)?)(?: (second|minute)s?)?")
_UNTIL = re.compile(r"wait until ([01]?\d|2[0-3]):([0-5]\d)")
_STEPS = (
    "A step is `> WORDS`, `NAME> WORDS`, `join NAME [at X, Y] [with 2 GOODS]`, `wait 30`, "
    "`wait 2 minutes`, `wait until 22:00`, `wait for LINE`, `NAME sees` or `never LINE`. "
    "Indent a line that the player should see."
)


def transcripts_in(folder: Path) -> list[Path]:
    """Editors' hidden lock and backup files are left out."""
    return sorted(path for path in folder.rglob("[!.]*.txt") if path.is_file())


def read(path: Path) -> Transcript:
    try:
        return parse(path.read_bytes().decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise TranscriptError(line, "This is not UTF-8. Save the file as UTF-8.") from None
    except OSError as error:
        raise TranscriptError(1, f"The file cannot be read: {error.strerror}.") from None


def parse(source: str) -> Transcript:
    steps: list[Step] = []
    for number, line in enumerate(_lines(source), 1):
        text = line.strip()
        if not text or line.startswith("#"):
            continue
        if not line[0].isspace():
            steps.append(Step(number, text, _action(number, text)))
        elif steps and not isinstance(steps[-1].action, Never):
            steps[-1].expected[number] = text
        else:
            message = "No step above shows this line. Put it under one, or remove the indent."
            raise TranscriptError(number, message)
    return Transcript(source, steps)


def _lines(source: str) -> list[str]:
    return re.split(r"\r?\n", source)


def _action(number: int, text: str) -> Action:
    if len(text) > 2 * LONGEST_LINE:
        raise TranscriptError(number, f"A step has at most {2 * LONGEST_LINE} characters.")
    if found := _TYPE.fullmatch(text):
        if len(found[2]) > LONGEST_LINE:
            raise TranscriptError(number, f"A player types at most {LONGEST_LINE} characters.")
        return Type(found[1] or None, found[2])
    if found := _JOIN.fullmatch(text):
        return Join(found[1], found[2], _goods(number, found[3]) if found[3] else ())
    if found := _WAIT.fullmatch(text):
        seconds = float(found[1]) * (60 if found[2] == "minute" else 1)
        if seconds > LONGEST_WAIT:
            raise TranscriptError(number, f"A wait lasts at most {LONGEST_WAIT:.0f} seconds.")
        return Wait(seconds)
    if found := _UNTIL.fullmatch(text):
        return WaitUntil(int(found[1]) + int(found[2]) / 60)
    if text.startswith("wait for "):
        return WaitFor(text.removeprefix("wait for ").strip())
    if text.startswith("never "):
        return Never(text.removeprefix("never ").strip())
    if found := _SEES.fullmatch(text):
        return Sees(found[1])
    raise TranscriptError(number, f"This is not a step. {_STEPS}")


def _goods(number: int, text: str) -> tuple[tuple[int, str], ...]:
    goods = []
    for part in re.split(r"(?:,| and) +(?=\d)", text):
        found = _GOODS.fullmatch(part.strip())
        if found is None:
            raise TranscriptError(number, "Give each good a count, as in `with 20 coins, 1 pig`.")
        goods.append((int(found[1]), found[2]))
    return tuple(goods)
