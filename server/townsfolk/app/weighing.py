"""Weighs what lines mean on a thread of its own, so that the loop goes on serving meanwhile."""

import asyncio
import logging
from bisect import bisect_left, insort
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from time import perf_counter

from townsfolk.app.interpreter import saving_nothing
from townsfolk.content import Game
from townsfolk.meaning import Model, Ranking
from townsfolk.minds.ears import Aside, Then, Weigh
from townsfolk.talk import Dialogue

AHEAD = 8
"""Lines that the thread may have in hand. Any more wait unread, since reading them costs too."""
LONGEST_WAIT = 2.0
"""Seconds after which a line that is still unread is turned away."""
LONGEST_ENCODING = 30.0
"""Seconds for which a line in hand may have to wait for a game's facts to be encoded."""
SLICE = 0.002
"""Seconds of one turn of the loop that go to lines which have waited."""
MOST_WAITING = 1000
"""Of callers who are not players, and so may each send any number of lines at once."""
MOST_REMEMBERED = 20_000

log = logging.getLogger(__name__)


class Overloaded(Exception):
    """A line could not be weighed in time."""


@dataclass(slots=True, order=True)
class _Unread:
    last_turn: int
    number: int
    speaker: str = field(compare=False)
    read: Callable[[], None] = field(compare=False)
    deadline: asyncio.TimerHandle = field(compare=False, init=False)


class Weigher(Aside):
    """Whoever has gone longest without a turn is next, so those who type fastest wait longest.

    A player waits for each reply, so the queue holds at most one line of each of them.
    """

    def __init__(self, model: Model | None) -> None:
        self._model = model
        self._loop = asyncio.get_running_loop()
        # A second thread would only wait for the interpreter's lock. More cores take workers.
        self._thread = ThreadPoolExecutor(1, "meaning", saving_nothing)
        self._in_hand = 0
        self._unread: list[_Unread] = []
        self._numbers = count(1)
        self._turns: OrderedDict[str, int] = OrderedDict()
        self._due: asyncio.Handle | None = None

    @property
    def waiting(self) -> int:
        return self._in_hand + len(self._unread)

    def dialogue(self, game: Game, previous: Dialogue | None = None) -> Dialogue:
        """It can answer set forms at once, while its facts are still being encoded and shelved."""
        dialogue = Dialogue(game, previous, self._model)
        self._thread.submit(dialogue.prepare)
        return dialogue

    async def ready(self) -> None:
        """Wait until the facts are encoded."""
        await self._loop.run_in_executor(self._thread, lambda: None)

    def is_behind(self) -> bool:
        return self._in_hand >= AHEAD or bool(self._unread)

    def defer(self, speaker: str, read: Callable[[], None], refuse: Callable[[], None]) -> None:
        def turn_away() -> None:
            del self._unread[bisect_left(self._unread, line)]
            refuse()

        line = _Unread(self._turns.get(speaker, 0), next(self._numbers), speaker, read)
        line.deadline = self._loop.call_later(LONGEST_WAIT, turn_away)
        insort(self._unread, line)

    def weigh(self, weigh: Weigh, then: Then) -> None:
        def work() -> None:
            ranking = None
            try:
                ranking = weigh()
            except Exception:
                log.exception("A line could not be weighed, and is read by rules")
            self._loop.call_soon_threadsafe(put_down, ranking)

        def put_down(ranking: Ranking | None) -> None:
            self._in_hand -= 1
            self._read_soon()
            then(ranking)

        self._in_hand += 1
        self._thread.submit(work)

    async def weighed(self, weigh: Weigh) -> Ranking:
        """For a line that has been read, of a caller who is no player. Raises `Overloaded`."""
        if self.waiting >= MOST_WAITING:
            raise Overloaded
        outcome: asyncio.Future[Ranking | None] = self._loop.create_future()

        def unless_given_up(step: Callable[..., None], *arguments: object) -> None:
            if not outcome.cancelled():
                step(*arguments)

        read = partial(self.weigh, weigh, partial(unless_given_up, outcome.set_result))
        if self.is_behind():
            refuse = partial(unless_given_up, outcome.set_exception, Overloaded())
            self.defer("", partial(unless_given_up, read), refuse)
        else:
            read()
        if (ranking := await outcome) is None:
            raise RuntimeError("a line could not be weighed")
        return ranking

    def close(self) -> None:
        while self._unread:
            self._unread.pop().deadline.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _read_soon(self) -> None:
        if self._unread and self._in_hand < AHEAD and not self._due:
            self._due = self._loop.call_soon(self._read)

    def _read(self) -> None:
        self._due, end = None, perf_counter() + SLICE
        try:
            while self._unread and self._in_hand < AHEAD and perf_counter() < end:
                line = self._unread.pop(0)
                line.deadline.cancel()
                self._note_turn(line.speaker)
                line.read()
        finally:
            self._read_soon()

    def _note_turn(self, speaker: str) -> None:
        self._turns[speaker] = next(self._numbers)
        self._turns.move_to_end(speaker)
        if len(self._turns) > MOST_REMEMBERED:
            self._turns.popitem(last=False)
