"""Carries the MQTT bus's payloads, one a line, between a world and workers that it has started."""

import asyncio
import logging
import os
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import count
from threading import Thread
from typing import BinaryIO

from townsfolk.bus.mqtt.endpoint import FROM_WORKER, TO_WORKER, Endpoint
from townsfolk.bus.mqtt.link import BEAT
from townsfolk.bus.mqtt.wire import LARGEST_PAYLOAD, pack

PIPES = "none: the server runs its own workers"
"""Stands where a broker's address would."""
RESTART = (0.5, 10.0)
"""Seconds after a worker has died, and after its successor has failed to start."""

log = logging.getLogger(__name__)


class Crew:
    """The world's side. A worker that ends is replaced."""

    def __init__(self, endpoint: Endpoint, command: Sequence[str]) -> None:
        self._endpoint, self._command = endpoint, command
        self._pipes: dict[str, asyncio.StreamWriter] = {}
        self._serials = count(1)

    async def keep_one(self, started: asyncio.Future[bool]) -> None:
        """`started` is given whether the first got as far as asking to join."""
        while True:
            name, spoke = f"own-{next(self._serials)}", False
            try:
                spoke = await self._employ(name, started)
            except OSError as error:
                log.error("A worker could not be started: %s", error)
            if not started.done():
                started.set_result(False)
                return
            self._endpoint.deliver(FROM_WORKER + name, pack(bye=True))
            log.error("Worker %s has ended. Another starts in %g s.", name, RESTART[not spoke])
            await asyncio.sleep(RESTART[not spoke])

    async def _employ(self, name: str, started: asyncio.Future[bool]) -> bool:
        pipe, spoke = asyncio.subprocess.PIPE, False
        process = await asyncio.create_subprocess_exec(
            *self._command, name, stdin=pipe, stdout=pipe, limit=2 * LARGEST_PAYLOAD
        )
        assert process.stdin and process.stdout
        self._pipes[TO_WORKER + name] = process.stdin
        try:
            async for payload in process.stdout:
                if not self._endpoint.broker:
                    self._endpoint.attach(PIPES, self._post)
                if not started.done():
                    started.set_result(True)
                spoke = True
                self._endpoint.deliver(FROM_WORKER + name, payload)
            return spoke
        finally:
            del self._pipes[TO_WORKER + name]
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    def _post(self, topic: str, payload: bytes) -> None:
        if (pipe := self._pipes.get(topic)) and not pipe.is_closing():
            pipe.write(payload + b"\n")


@asynccontextmanager
async def employing(endpoint: Endpoint, command: Sequence[str], size: int) -> AsyncIterator[None]:
    """Keep `size` workers, each run as `command` and its name. Raises OSError if one cannot."""
    crew, loop = Crew(endpoint, command), asyncio.get_running_loop()
    starts = [loop.create_future() for _ in range(size)]
    tasks = [asyncio.create_task(crew.keep_one(started)) for started in starts]
    tasks.append(asyncio.create_task(_beat(endpoint)))
    try:
        if not all(await asyncio.gather(*starts)):
            raise OSError("A worker could not start. The lines above say why.")
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


def take_standard_output() -> BinaryIO:
    """Whatever a plug-in prints from now on goes to the log, and cannot pass for a payload."""
    ours = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return ours


@asynccontextmanager
async def employed(endpoint: Endpoint, output: BinaryIO) -> AsyncIterator[None]:
    """A worker's side. It holds nothing worth saving, so it ends as soon as the world does."""
    loop = asyncio.get_running_loop()

    def listen() -> None:
        try:
            for payload in sys.stdin.buffer:
                loop.call_soon_threadsafe(endpoint.deliver, endpoint.inbox, payload)
        finally:
            os._exit(0)

    def post(topic: str, payload: bytes) -> None:
        with suppress(OSError):
            output.write(payload + b"\n")
            output.flush()

    Thread(target=listen, name="news", daemon=True).start()
    endpoint.attach(PIPES, post)
    beating = asyncio.create_task(_beat(endpoint))
    try:
        yield
    finally:
        beating.cancel()


async def _beat(endpoint: Endpoint) -> None:
    while True:
        await asyncio.sleep(BEAT)
        endpoint.beat()
