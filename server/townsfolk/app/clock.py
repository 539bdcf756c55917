"""Real time: the event loop, the world's heartbeat and the signals that end them."""

import asyncio
import logging
import signal
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from townsfolk.app.interpreter import take_short_turns
from townsfolk.world.world import TICK, World

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_TICK = 1.0
"""After a stall the world slows down, rather than leaping ahead."""


def run(main: Coroutine[Any, Any, T]) -> T:
    take_short_turns()
    if sys.platform == "win32":
        return asyncio.run(main)
    import uvloop

    return uvloop.run(main)


def stop_signal() -> asyncio.Event:
    """An event that Ctrl-C, SIGTERM and the closing of the terminal set."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    # Windows sends SIGBREAK for Ctrl-Break too, which is how its service managers stop a program.
    hang_up = signal.Signals["SIGBREAK" if sys.platform == "win32" else "SIGHUP"]
    under_nohup = signal.getsignal(hang_up) == signal.SIG_IGN
    for number in signal.SIGINT, signal.SIGTERM, *([] if under_nohup else [hang_up]):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


@asynccontextmanager
async def beside(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Run `work` for as long as the block does."""
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
        # Awaiting the task itself could not tell its cancellation from the caller's.
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()


async def keep_time(world: World) -> None:
    loop = asyncio.get_running_loop()
    last = loop.time()
    while True:
        await asyncio.sleep(last + TICK - loop.time())
        before, last = last, loop.time()
        try:
            world.tick(min(last - before, LONGEST_TICK))
        except Exception:
            log.exception("A tick of the world failed")
