"""`add_reader` and `add_writer`, which aiomqtt needs and the event loop on Windows lacks.

Windows has a second loop that has them, but it takes only 512 sockets and runs no subprocess.
"""

import asyncio
import select
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

PATIENCE = 0.1
"""Seconds for which a thread may go on waiting for a socket that nobody wants any more."""

_threads = ThreadPoolExecutor(thread_name_prefix="townsfolk-polling")


class PollingLoop:
    """Stands in for a loop. Where that cannot watch a socket, a thread waits for it instead."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._watches: dict[tuple[int, bool], asyncio.Task[None]] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loop, name)

    def add_reader(self, descriptor: int, ready: Callable[[], None]) -> None:
        try:
            self._loop.add_reader(descriptor, ready)
        except NotImplementedError:
            self._start(descriptor, ready, writing=False)

    def add_writer(self, descriptor: int, ready: Callable[[], None]) -> None:
        try:
            self._loop.add_writer(descriptor, ready)
        except NotImplementedError:
            self._start(descriptor, ready, writing=True)

    def remove_reader(self, descriptor: int) -> None:
        try:
            self._loop.remove_reader(descriptor)
        except NotImplementedError:
            self._stop(descriptor, writing=False)

    def remove_writer(self, descriptor: int) -> None:
        try:
            self._loop.remove_writer(descriptor)
        except NotImplementedError:
            self._stop(descriptor, writing=True)

    def _start(self, descriptor: int, ready: Callable[[], None], writing: bool) -> None:
        self._stop(descriptor, writing)
        watch = self._watch(descriptor, ready, writing)
        self._watches[descriptor, writing] = self._loop.create_task(watch)

    def _stop(self, descriptor: int, writing: bool) -> None:
        if watch := self._watches.pop((descriptor, writing), None):
            watch.cancel()

    async def _watch(self, descriptor: int, ready: Callable[[], None], writing: bool) -> None:
        def wait() -> bool:
            readers, writers = ([], [descriptor]) if writing else ([descriptor], [])
            return any(select.select(readers, writers, [], PATIENCE))

        while True:
            try:
                found = await self._loop.run_in_executor(_threads, wait)
            except OSError:  # The socket has been closed.
                return
            if found:
                ready()
