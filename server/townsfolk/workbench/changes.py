"""Which answers differ between two versions of a game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from townsfolk.app.simulation import Simulation
from townsfolk.store.questions import Asked
from townsfolk.workbench.interview import Interview
from townsfolk.workbench.replay import replay
from townsfolk.workbench.transcript import Transcript, TranscriptError


@dataclass(frozen=True, slots=True)
class Change:
    source: str
    """A transcript's `file:line`, or who was asked and how often."""
    step: str
    before: list[str]
    after: list[str]


def changed_answers(
    old: Interview, new: Interview, questions: Mapping[Asked, int]
) -> Iterator[Change]:
    """Most asked first. A question that was put to the same NPCs is reported once."""
    counts: dict[tuple[str, str, tuple[str, ...], tuple[str, ...]], int] = {}
    for asked, times in questions.items():
        before, after = _replies(old, asked), _replies(new, asked)
        if before != after:
            change = asked.hearers[0], asked.text, before, after
            counts[change] = counts.get(change, 0) + times
    for (npc, text, before, after), times in sorted(counts.items(), key=lambda item: -item[1]):
        often = "once" if times == 1 else f"{times:,} times"
        yield Change(f"asked of {npc} {often}", f"> {text}", [*before], [*after])


def _replies(interview: Interview, asked: Asked) -> tuple[str, ...]:
    npcs = interview.game.npcs
    spoken = interview.again(asked).spoken
    return tuple(f"{npcs[offer.npc].name}: {offer.line.text}" for offer in spoken)


def changed_steps(
    old: Interview, new: Interview, path: Path, transcript: Transcript
) -> Iterator[Change]:
    """Compare what each version shows, whatever the transcript expects, until either is stuck."""
    plays = zip(transcript.steps, _shown(old, transcript), _shown(new, transcript), strict=False)
    for step, before, after in plays:
        if before != after:
            yield Change(f"{path}:{step.line}", step.text, before, after)


def _shown(version: Interview, transcript: Transcript) -> Iterator[list[str]]:
    try:
        for played in replay(transcript, Simulation(version.game, dialogue=version.dialogue)):
            yield played.seen
    except TranscriptError as error:
        yield f"The transcript stops here. {error}".splitlines()
