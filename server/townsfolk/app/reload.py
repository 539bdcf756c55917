"""Saved edits go live while the game runs, without holding up the loop."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from copy import copy
from typing import Generic, TypeVar

from townsfolk.app.edits import watch_for_edits
from townsfolk.app.interpreter import collector_spared, spare_all_so_far
from townsfolk.app.loading import load_for_world
from townsfolk.content import Game, GameError, Loader, Problem
from townsfolk.content.loader import Stamp

log = logging.getLogger(__name__)

SHRUNK_SECONDS = 0.6
"""How long a file must stay shorter, or stay gone, before that is believed."""


Prepared = TypeVar("Prepared")


class Reloader(Generic[Prepared]):
    """Keeps a running game in step with its files.

    `prepare(game)` runs in a thread, and then `apply(game, prepared)` on the loop.
    """

    def __init__(
        self,
        loader: Loader,
        game: Game,
        prepare: Callable[[Game], Prepared],
        apply: Callable[[Game, Prepared], None],
        load: Callable[[Loader], Game] = load_for_world,
    ) -> None:
        self.game = game
        self.errors: list[Problem] = []
        """Why the files as they stand are not the game being played."""
        self.warnings: list[Problem] = loader.warnings
        self.source = copy(loader)
        """The loader as it was when it had read `game`, for a thread to study."""
        self.failures = 0
        self._loader, self._apply, self._load = loader, apply, load
        self._prepare = collector_spared()(prepare)
        self._stamps = loader.stamps
        self._edited = asyncio.Event()
        self._doubted = "", 0.0
        """The fingerprint of the latest game that had shrunk, and when it is to be believed."""

    async def run(self) -> None:
        """Watch until cancelled."""
        spare_all_so_far()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(watch_for_edits(self._loader.folder, self._edited.set))
            while True:
                await self._edited.wait()
                self._edited.clear()
                try:
                    await self._reload()
                except GameError as error:
                    self._refuse(error.problems)
                except Exception as error:
                    log.exception("The reload failed")
                    message = f"the reload failed: {error!r}"
                    self._refuse([Problem("world", 1, message, "See the server's log.")])

    async def _reload(self) -> None:
        started = time.monotonic()
        game = await asyncio.to_thread(self._load, self._loader)
        if game.fingerprint == self.game.fingerprint:
            if self.errors:
                log.info("The game's files are sound again")
            self._accept()
            return
        prepared = await asyncio.to_thread(self._prepare, game)
        if _has_shrunk(self._stamps, self._loader.stamps):
            if self._doubted[0] != game.fingerprint:
                self._doubted = game.fingerprint, started + SHRUNK_SECONDS
            if await self._edited_before(self._doubted[1]):
                return
        retired = await asyncio.to_thread(_left_behind, self.game, game)
        self._apply(game, prepared)
        self.game = game
        log.info("Reloaded the game in %.2f s", time.monotonic() - started)
        self._accept()
        await asyncio.to_thread(_let_go, retired)

    async def _edited_before(self, deadline: float) -> bool:
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                return await self._edited.wait()
        except TimeoutError:
            return False

    def _accept(self) -> None:
        # An edit moves the lines of old warnings, which is no reason to repeat them.
        known = {(problem.file, problem.message) for problem in self.warnings}
        self.errors, self.warnings, self.source = [], self._loader.warnings, copy(self._loader)
        self._stamps, self._doubted = self._loader.stamps, ("", 0.0)
        for problem in self.warnings:
            if (problem.file, problem.message) not in known:
                log.warning("%s", problem)

    def _refuse(self, errors: list[Problem]) -> None:
        if errors != self.errors:
            self.errors = errors
            self.failures += 1
            log.error("%s\nThe game goes on as it was before this edit.", GameError(errors))


def _has_shrunk(before: Mapping[str, Stamp], after: Mapping[str, Stamp]) -> bool:
    """Whether the files could be a save that is half done."""
    return any(file not in after or after[file].size < old.size for file, old in before.items())


def _left_behind(old: Game, new: Game) -> list[object]:
    """The parts of `old` that `new` does not share.

    Freeing a large book is one step that no thread can interrupt. While this list holds its
    subjects, the book goes quickly, and they can go one at a time.
    """
    parts: list[object] = list(old.npcs.values())
    for name, book in old.books.items():
        if new.books.get(name) is not book:
            parts += book.subjects.values()
    return parts


def _let_go(parts: list[object]) -> None:
    while parts:
        parts.pop()
