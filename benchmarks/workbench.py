"""What the authors' commands take on games of two sizes, and what recording a question costs.

python -m benchmarks.workbench [--facts N]
"""

import argparse
import asyncio
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from townsfolk.app.loading import open_game
from townsfolk.app.recorder import Recorder
from townsfolk.app.simulation import Simulation
from townsfolk.store.questions import MOST_KEPT, Asked, record

FACTS_PER_KEEPER = 100
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
QUESTIONS = 40_000
QUESTIONS_PER_WRITE = 5000
"""About what a saturated server answers between two writes."""


def name(number: int) -> str:
    return "".join(SYLLABLES[number // len(SYLLABLES) ** n % len(SYLLABLES)] for n in range(3))


def write_game(folder: Path, facts: int) -> None:
    """Each keeper has a hall, a file and a transcript. Every subject's prose gives a bearing."""
    for part in "world", "knowledge", "transcripts":
        (folder / part).mkdir(parents=True)
    places, npcs = ["places:"], ["npcs:"]
    for keeper in range(facts // FACTS_PER_KEEPER):
        hall, x = f"hall of {name(keeper)}", keeper * 100
        places.append(f"  {hall}: {{position: [{x}, 0]}}")
        npcs.append(f"  keeper{keeper}: {{position: [{x}, 1], knows: [lore{keeper}]}}")
        lines = ["facts:", f"  {hall}: {{}}"]
        relics = [f"{name(keeper * 25 + n)} relic" for n in range(25)]
        for relic in relics:
            lines.append(
                f"  {relic}: {{about: It lies north of the {hall}., location: [{x}, 50],"
                f" price: 5, owner: the guild, aliases: [{relic.split()[0]}ite]}}"
            )
        (folder / f"knowledge/lore{keeper}.yaml").write_text("\n".join(lines))
        if keeper % 10 == 0:
            steps = [f"> price of {relic}\n  ... is 5." for relic in relics]
            transcript = "\n".join([f"join Ann at {hall}", *steps, "wait 60"])
            (folder / f"transcripts/{keeper}.txt").write_text(transcript)
    (folder / "world/town.yaml").write_text("\n".join([*places, *npcs]))


def write_questions(data: Path, count: int) -> None:
    data.mkdir()
    missed = [Asked(True, f"where is {name(n)}x", ("keeper0",), "", "") for n in range(count)]
    texts = [(f"price of {name(n)} relic", f"keeper{n // 25}") for n in range(count)]
    answered = [Asked(False, text, (npc,), "", "") for text, npc in texts]
    record(data, dict.fromkeys(missed + answered, 1))


def cpu_seconds(*arguments: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "townsfolk", *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def time_commands(scratch: Path, facts: int, questions: int) -> None:
    game, edited, data = scratch / "game", scratch / "edited", scratch / "data"
    write_game(game, facts)
    write_questions(data, questions)
    lore = shutil.copytree(game, edited) / "knowledge/lore0.yaml"
    lore.write_text(lore.read_text().replace("price: 5", "price: 6"))
    commands = {
        "ask": ["keeper0", "hello", "--game", game],
        "check": ["--game", game],
        "test": ["--game", game],
        "gaps": ["--game", game, "--data", data],
        "diff": [game, edited, "--data", data],
    }
    times = [f"{verb} {cpu_seconds(verb, *rest):.1f} s" for verb, rest in commands.items()]
    played = len(list((game / "transcripts").iterdir()))
    print(f"{facts:,} facts, {played} transcripts, {2 * questions:,} questions: {', '.join(times)}")


async def time_recording(game: Path, data: Path, different: int) -> None:
    simulation = Simulation(open_game(game).load())
    visitor, exchanges = simulation.join("Ann", (0, 0)), []
    simulation.world.listeners.append(exchanges.append)
    start = time.process_time()
    for n in range(QUESTIONS):
        visitor.type(f"what is the price of the {name(n % different)} relic")
    answering, recorder = time.process_time() - start, Recorder(simulation.world, data)
    start = time.process_time()
    for n, exchange in enumerate(exchanges, 1):
        recorder.hear(exchange)
        if n % QUESTIONS_PER_WRITE == 0:
            await recorder.write()
    recording = time.process_time() - start
    print(
        f"{different:,} different questions: {answering / QUESTIONS * 1e6:.0f} µs to answer each,"
        f" {recording / QUESTIONS * 1e6:.1f} µs to record it"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--facts", type=int, default=10_000)
    facts = parser.parse_args().facts
    print("CPU time, start-up included. `ask` shows what loading alone takes.")
    with tempfile.TemporaryDirectory() as scratch:
        usual, large = Path(scratch, "usual"), Path(scratch, "large")
        time_commands(usual, facts, MOST_KEPT // 10)
        time_commands(large, facts * 10, MOST_KEPT)
        for different in 25, QUESTIONS:
            asyncio.run(time_recording(usual / "game", usual / "data", different))


if __name__ == "__main__":
    main()
