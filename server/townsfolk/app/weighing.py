"""Weighs what lines mean on a thread of its own, so that the loop goes on serving meanwhile."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from townsfolk.content import Game
from townsfolk.meaning import Model, Ranking
from townsfolk.minds.ears import Weigh
from townsfolk.talk import Dialogue

LONGEST_WAIT = 2.0
"""Seconds after which a line is read by rules, before the world gives up on any reply to it."""
MOST_WAITING = 1000
"""Of callers who would be refused sooner than read by rules."""

log = logging.getLogger(__name__)


class Overloaded(Exception):
    """A line could not be weighed in time."""


class Weigher:
    """A player waits for each reply, so the queue holds at most one line of each of them."""

    def __init__(self, model: Model | None) -> None:
        self._model = model
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "meaning")
        self.waiting = 0

    def dialogue(self, game: Game, previous: Dialogue | None = None) -> Dialogue:
        """It can answer set forms at once, while its facts are still being encoded and shelved."""
        dialogue = Dialogue(game, previous, self._model)
        self._thread.submit(dialogue.prepare)
        return dialogue

    def __call__(self, weigh: Weigh, then: Callable[[Ranking | None], None]) -> None:
        def give_up() -> None:
            if weighing.cancel():
                then(None)

        def finish(weighed: asyncio.Future[Ranking]) -> None:
            deadline.cancel()
            if weighed.cancelled():
                return
            if error := weighed.exception():
                log.error("A line could not be weighed, and is read by rules", exc_info=error)
            then(None if error else weighed.result())

        weighing = self._loop.run_in_executor(self._thread, weigh)
        deadline = self._loop.call_later(LONGEST_WAIT, give_up)
        weighing.add_done_callback(finish)

    async def weighed(self, weigh: Weigh) -> Ranking:
        """For a caller to whom a refusal is better than a worse answer. Raises `Overloaded`."""
        if self.waiting >= MOST_WAITING:
            raise Overloaded
        self.waiting += 1
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                return await self._loop.run_in_executor(self._thread, weigh)
        except TimeoutError:
            raise Overloaded from None
        finally:
            self.waiting -= 1

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
