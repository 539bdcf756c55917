"""Holds a game to one transcript, or brings the transcript up to date with the game."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from townsfolk.app.simulation import Simulation
from townsfolk.workbench.expectations import Diff, diff, mended
from townsfolk.workbench.replay import Played, replay
from townsfolk.workbench.transcript import (
    Never,
    Sees,
    Transcript,
    TranscriptError,
    Type,
    WaitFor,
    read,
)


@dataclass(frozen=True, slots=True)
class Mismatch:
    line: int
    step: str
    diff: Diff


@dataclass(slots=True)
class Trial:
    checks: int = 0
    mismatches: list[Mismatch] = field(default_factory=list)
    error: TranscriptError | None = None
    """What kept it from reaching the end."""


def try_out(path: Path, simulation: Simulation, update: bool = False) -> Trial:
    """With `update`, the mismatches are written into the file, and so are missing replies."""
    trial, corrections = Trial(), {}
    try:
        transcript = read(path)
        for played in _until_error(transcript, simulation, trial):
            step, expected = played.step, [*played.step.expected.values()]
            trial.checks += bool(expected) or isinstance(step.action, WaitFor | Never)
            unwritten = update and not expected and isinstance(step.action, Type | Sees)
            if unwritten or not played.as_expected:
                corrections[step.line] = right = mended(expected, played.seen)
                trial.mismatches.append(Mismatch(step.line, step.text, diff(expected, right)))
        if update and corrections:
            _replace(path.resolve(), transcript.rewritten(corrections))
    except TranscriptError as error:
        trial.error = error
    return trial


def _until_error(transcript: Transcript, simulation: Simulation, trial: Trial) -> Iterator[Played]:
    try:
        yield from replay(transcript, simulation)
    except TranscriptError as error:
        trial.error = error


def _replace(path: Path, text: str) -> None:
    """Whole or not at all, so that a full disk does not cost the author a transcript."""
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.write_bytes(text.encode())
        shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise TranscriptError(1, f"The file cannot be updated: {error.strerror}.") from None
