"""Keeps one world under every kind of strain, and prints how its resources change.

It fails on a traceback, a wrong answer, a lost trade, or a gift or deal that was saved in part.
"""

import argparse
import asyncio
import shutil
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import uvloop

from benchmarks.rig.chatter import check_model
from benchmarks.rig.games import SHOP, WARES, Town
from benchmarks.rig.mischief import Mischief, Trader
from benchmarks.rig.regulars import Regular
from benchmarks.rig.servers import MANY_CONNECTIONS, Server, Workers, brokered, townsfolk
from benchmarks.rig.shrine import Pilgrim, build_shrines
from benchmarks.rig.story import build_story
from tests.kit import ROOT

TOWN = Town(
    subjects=2000,
    traits={**SHOP, "deck": "tavern", "skill": "uct 50", "max_stake": 5, "greeting": "Good day."},
    sections=WARES,
)
SAMPLES = 20
TRADERS = PILGRIMS = 10


async def soak(game: Path, data: Path, seconds: float, with_workers: bool) -> None:
    traders = [Trader(f"trader{number}") for number in range(TRADERS)]
    pilgrims = [Pilgrim(f"pilgrim{number}") for number in range(PILGRIMS)]
    async with AsyncExitStack() as stack:
        workers = None
        if with_workers:
            server, workers = await stack.enter_async_context(
                brokered(game, MANY_CONNECTIONS, data)
            )
            await workers.add()
        else:
            server = stack.enter_context(townsfolk(game, MANY_CONNECTIONS, data))
        check_model(server)
        await audit(server, [*traders, *pilgrims])
        mischief = Mischief(server, game, TOWN.questions(), excuses=with_workers)
        end = monotonic() + seconds
        parts = [mischief.visit] * 40 + [mischief.duel] * 3 + [mischief.sleuth] * 5
        parts += [mischief.flood, partial(mischief.stall, end), mischief.edit]
        parts += [partial(mischief.trade, trader) for trader in traders]
        parts += [partial(mischief.worship, pilgrim) for pilgrim in pilgrims]
        if sys.platform == "linux":
            parts.append(mischief.fail_disk)
        if workers:
            parts += [partial(mischief.kill, workers), partial(mischief.cut, workers)]
        async with asyncio.TaskGroup() as cast:
            cast.create_task(watch(server, workers, data, seconds))
            for part in parts:
                cast.create_task(repeat(part, end))
    with townsfolk(game, MANY_CONNECTIONS, data) as restarted:
        await audit(restarted, [*traders, *pilgrims])
    print("\n".join(f"{times:9,} {what}" for what, times in sorted(mischief.tally.items())))
    print("No traceback, no wrong answer, no trade lost and no deal split, even after a restart.")


async def audit(server: Server, regulars: list[Regular]) -> None:
    """Each checks their goods as they log in, or registers if they are new."""

    async def look_in(player: Regular) -> None:
        async with player.present(server):
            pass

    await asyncio.gather(*map(look_in, regulars))


async def repeat(part: Callable[[], Awaitable[None]], end: float) -> None:
    while monotonic() < end:
        await part()


async def watch(server: Server, workers: Workers | None, data: Path, seconds: float) -> None:
    world = Server(server.port, server.pids[:1])
    print("minute  world MB  oldest worker MB  descriptors  data folder kB")
    for sample in range(1, SAMPLES + 1):
        await asyncio.sleep(seconds / SAMPLES)
        worker = Server(0, workers.pids[:1]).memory() if workers else 0
        print(
            f"{sample * seconds / SAMPLES / 60:6.1f} {world.memory():9.1f} {worker:17.1f}"
            f" {world.descriptors():12} {size_of(data) / 1000:15,.0f}",
            flush=True,
        )


def size_of(folder: Path) -> int:
    size = 0
    for file in folder.iterdir():
        # SQLite's journals come and go.
        with suppress(FileNotFoundError):
            size += file.stat().st_size
    return size


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument(
        "--in-process", action="store_true", help="no broker, and so no workers or broker to kill"
    )
    options = parser.parse_args()
    with TOWN.written() as game, TemporaryDirectory() as scratch:
        shutil.copy(ROOT / "world/cards.yaml", game / "world")
        build_shrines(game, TOWN.spawns)
        build_story(game, TOWN.spawns)
        uvloop.run(soak(game, Path(scratch), options.minutes * 60, not options.in_process))


if __name__ == "__main__":
    main()
