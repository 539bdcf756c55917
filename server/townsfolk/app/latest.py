"""Work that is too much for each refresh of a page, and too slow for a refresh to wait on."""

import asyncio
import logging
from collections.abc import Callable
from typing import Generic, TypeVar

from townsfolk.app.interpreter import abandonable

log = logging.getLogger(__name__)

T = TypeVar("T")


class Latest(Generic[T]):
    """The last result of some work, which is done in a thread, one piece at a time."""

    def __init__(self, name: str, nothing: T) -> None:
        self.value = nothing
        self._name = name
        self._failure: str | None = None
        self._version: object = None
        self._next: Callable[[], T] | None = None
        self._task: asyncio.Task[None] | None = None

    @property
    def doubt(self) -> str | None:
        """Why `value` may be out of date, if it may."""
        return self._failure or ("Being worked out…" if self._task else None)

    async def update(self, version: object, work: Callable[[], T], patience: float | None) -> None:
        """Do `work`, unless that has been asked for this `version`. Wait at most `patience` s."""
        if version != self._version:
            self._version, self._next = version, work
            self._task = self._task or asyncio.create_task(self._catch_up())
        if self._task:
            await asyncio.wait([self._task], timeout=patience)

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _catch_up(self) -> None:
        while work := self._next:
            self._next = None
            try:
                self.value, self._failure = await asyncio.wrap_future(abandonable(work)), None
            except OSError as error:
                self._fail(str(error))
            except Exception as error:
                self._fail(f"{self._name} failed: {error!r}.", error)
        self._task = None

    def _fail(self, failure: str, bug: Exception | None = None) -> None:
        if failure != self._failure:
            log.warning("%s", failure, exc_info=bug)
        self._failure = failure
