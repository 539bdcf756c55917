"""Sets players to work, and measures what it costs the server and how long they wait."""

import asyncio
import statistics
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle
from time import perf_counter

from benchmarks.rig.games import GROUP, Probe
from benchmarks.rig.players import PATIENCE, Player
from benchmarks.rig.servers import Fault, Server

ROUNDS = 5
ROUND_SECONDS = 1.0

Act = Callable[[Player], Awaitable[object]]


@dataclass
class Round:
    delays: list[float]
    seconds: float
    cpu: float

    @property
    def rate(self) -> float:
        return len(self.delays) / self.seconds

    @property
    def cost(self) -> float:
        """Microseconds of the server's CPU for each act."""
        return self.cpu / len(self.delays) * 1e6

    @property
    def busy(self) -> float:
        """The server's use of one core, in per cent."""
        return self.cpu / self.seconds * 100

    def delay(self, percentile: float) -> float:
        """In milliseconds."""
        ranked = sorted(self.delays)
        return ranked[round((len(ranked) - 1) * percentile / 100)] * 1000


async def work(
    server: Server,
    players: Sequence[Player],
    act: Act,
    seconds: float = ROUND_SECONDS,
    every: float = 0.0,
) -> Round:
    """Each player acts once in `every` seconds, spread evenly, or else as often as they can."""
    delays: list[float] = []
    cpu, start = server.cpu(), perf_counter()

    async def keep_at_it(player: Player, due: float) -> None:
        while due < start + seconds:
            if every:
                await asyncio.sleep(due - perf_counter())
            began = perf_counter()
            await act(player)
            ended = perf_counter()
            delays.append(ended - began)
            due = max(due + every, ended)

    stagger = every / len(players)
    await asyncio.gather(*(keep_at_it(p, start + n * stagger) for n, p in enumerate(players)))
    return Round(delays, perf_counter() - start, server.cpu() - cpu)


def asking(questions: Iterable[Probe]) -> Act:
    """Players take the questions in turn. Only the right answer, word for word, ends the wait."""
    deck = cycle(questions)
    return lambda player: player.ask(*next(deck))


@dataclass
class Talk:
    """Players who ask questions aloud, each of which `audience` of them must hear answered."""

    server: Server
    players: Sequence[Player]
    act: Act
    audience: int = GROUP

    async def round(self, seconds: float = ROUND_SECONDS, every: float = 0.0) -> Round:
        before = self._lines()
        result = await work(self.server, self.players, self.act, seconds, every)
        owed = 2 * len(result.delays) * min(self.audience, len(self.players))
        deadline = perf_counter() + PATIENCE
        while (heard := self._lines() - before) < owed:
            if perf_counter() > deadline:
                raise Fault(f"The players were owed {owed:,} lines, and heard {heard:,}")
            await asyncio.sleep(0.01)
        return result

    def _lines(self) -> int:
        return sum(player.lines for player in self.players)


async def side_by_side(*talks: Talk) -> list[Round]:
    """The middle round of each, by cost. They take turns, so a busy moment favours none."""
    for talk in talks:
        await talk.round(ROUND_SECONDS / 4)
    turns = [[await talk.round() for talk in talks] for _ in range(ROUNDS)]
    return [_middle(rounds) for rounds in zip(*turns, strict=True)]


def _middle(rounds: Sequence[Round]) -> Round:
    cost = statistics.median_low(each.cost for each in rounds)
    return next(each for each in rounds if each.cost == cost)
