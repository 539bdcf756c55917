"""The author's commands, on a game of a usual size and on one ten times as large."""

from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from time import perf_counter

from benchmarks.rig.games import PHRASINGS, Probe, Town, add_fact, word
from benchmarks.rig.report import Figure
from benchmarks.rig.servers import Fault
from tests import kit
from townsfolk.store.questions import Asked, record

STEPS = 20
"""In one transcript."""
PATIENCE = 600
"""Seconds for one command, which may put thousands of lines through the encoder."""


async def tools() -> AsyncIterator[Figure]:
    """Whole runs on 5,000 facts, 20 NPCs, 10 transcripts and 800 questions; then tenfold."""
    for scale in (1, 10):
        town = Town(5000 * scale // len(PHRASINGS), files=2 * scale, npcs=20 * scale, spawns=[0])
        questions = town.questions()
        with town.written() as game, town.written() as edited:
            data = game / "data"
            _write_transcripts(game, questions[: 10 * scale * STEPS])
            _record(data, questions[: 400 * scale])
            new = add_fact(edited, 0)
            record(data, {Asked(True, new.text, ("keeper0",), new.text.split()[-1], "about"): 9})
            calls: list[tuple[list[object], str]] = [
                (["ask", "keeper0", questions[0].text, "--game", game], questions[0].answer),
                (["check", "--game", game], ""),
                (["test", "--game", game], f"{10 * scale} passed"),
                (["gaps", "--game", game, "--data", data], new.text.split()[-1]),
                (["diff", game, edited, "--data", data], new.answer),
            ]
            for call, expected in calls:
                name = f"`{call[0]}`, {5000 * scale:,} facts"
                yield Figure(name, _seconds(call, expected), "s")


def _write_transcripts(game: Path, questions: Sequence[Probe]) -> None:
    steps = [f"> {question.text}\n  ...: {question.answer}\n" for question in questions]
    starts = range(0, len(steps), STEPS)
    kit.write_game(game, {f"transcripts/{n}.txt": "".join(steps[n : n + STEPS]) for n in starts})


def _record(data: Path, answered: Sequence[Probe]) -> None:
    """These questions, and as many that nobody could answer."""
    unknown = [word(5_000_000 + number) for number in range(len(answered))]
    asked = [Asked(False, question.text, ("keeper0",), "", "") for question in answered]
    asked += [Asked(True, f"where is the {x}?", ("keeper0",), x, "location") for x in unknown]
    data.mkdir()
    record(data, dict.fromkeys(asked, 1))


def _seconds(call: list[object], expected: str) -> float:
    start = perf_counter()
    done = kit.townsfolk(*call, timeout=PATIENCE)
    seconds = perf_counter() - start
    if expected not in done.stdout or (done.returncode and call[0] != "diff"):
        raise Fault(f"`{call[0]}` went wrong:\n{done.stdout[-1000:]}{done.stderr[-1000:]}")
    return seconds
