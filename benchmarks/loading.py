"""How long a large game takes to load, and what editing it costs the players.

    python -m benchmarks.loading [--facts N] [--npcs N] [--edited-facts N]

Each case runs in a process of its own, so that its peak memory is its own.
"""

import argparse
import asyncio
import multiprocessing
import resource
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import uvloop

from townsfolk.app.reload import Reloader
from townsfolk.behaviour import Registry
from townsfolk.content import Loader

FACTS_PER_SUBJECT = 5
EDITS = 7


def write_game(folder: Path, facts: int, files: int, npcs: int) -> None:
    """Subjects of five facts, located by a position, a place or another subject in turn."""
    (folder / "world").mkdir()
    (folder / "knowledge").mkdir()
    subjects = facts // FACTS_PER_SUBJECT // files
    for file in range(files):
        with (folder / f"knowledge/lore{file}.yaml").open("w") as out:
            out.write("facts:\n")
            for n in range(file * subjects, (file + 1) * subjects):
                location = (f"[{n % 900}, -{n % 700}]", "market", f"relic {n - 2}")[n % 3]
                out.write(
                    f"  relic {n}:\n"
                    f"    about: It was dug out of barrow {n} and nobody has cleaned it.\n"
                    f"    location: {location}\n"
                    f"    price: {n % 500}\n"
                    f"    owner: Keeper {n % 5000}\n"
                    f"    age: {n % 900} years\n"
                )
    with (folder / "world/town.yaml").open("w") as out:
        out.write("places:\n  market: {position: [0, 0]}\nnpcs:\n")
        for n in range(npcs):
            position = [n % 100 * 40, n // 100 * 40]
            out.write(f"  keeper {n}: {{position: {position}, knows: [lore{n % files}]}}\n")


def open_loader(folder: Path) -> Loader:
    return Loader(folder, Registry(), lambda english: [])


def load(folder: Path) -> str:
    cpu, wall = time.process_time(), time.perf_counter()
    open_loader(folder).load()
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"{cpu:.2f} s of CPU, {wall:.2f} s by the clock, peak {peak:.0f} MB"


async def edit_repeatedly(folder: Path) -> str:
    loader, live = open_loader(folder), asyncio.Event()
    reloader = Reloader(loader, loader.load(), lambda game: None, lambda game, _: live.set())
    watching = asyncio.create_task(reloader.run())
    await asyncio.sleep(1)
    delays, stalls = [], []
    for edit in range(EDITS):
        live.clear()
        with (folder / "knowledge/lore0.yaml").open("a") as out:
            out.write(f"    note {edit}: edited\n")
        pulse = asyncio.create_task(feel_pulse(stalls))
        saved = time.perf_counter()
        await live.wait()
        delays.append(time.perf_counter() - saved)
        await asyncio.sleep(0.3)  # The old game is freed after the new one is live.
        pulse.cancel()
    watching.cancel()
    by_clock, by_cpu = (max(column) * 1000 for column in zip(*stalls, strict=True))
    return (
        f"live in {statistics.median(delays):.2f} s (worst {max(delays):.2f} s), loop held at most"
        f" {by_cpu:.0f} ms of CPU, {by_clock:.0f} ms by the clock"
    )


async def feel_pulse(stalls: list[tuple[float, float]]) -> None:
    """Record how long each millisecond's sleep really takes. CPU time leaves out other programs."""
    while True:
        wall, cpu = time.perf_counter(), time.process_time()
        await asyncio.sleep(0.001)
        stalls.append((time.perf_counter() - wall, time.process_time() - cpu))


def edit(folder: Path) -> str:
    return uvloop.run(edit_repeatedly(folder))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--facts", type=int, default=1_000_000, help="in the game that is loaded")
    parser.add_argument("--npcs", type=int, default=10_000, help="in the game that is loaded")
    parser.add_argument("--edited-facts", type=int, default=100_000, help="in the edited game")
    args = parser.parse_args()
    cases = [(load, args.facts, files, args.npcs) for files in (1, 1000)]
    cases += [(edit, args.edited_facts, files, args.npcs // 10) for files in (1, 100)]
    for case, facts, files, npcs in cases:
        with (
            tempfile.TemporaryDirectory() as folder,
            ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process,
        ):
            write_game(Path(folder), facts, files, npcs)
            result = process.submit(case, Path(folder)).result()
        print(f"{case.__name__}: {facts:,} facts in {files:,} files, {npcs:,} NPCs: {result}")


if __name__ == "__main__":
    main()
