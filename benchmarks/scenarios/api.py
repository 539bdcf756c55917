"""What an answer costs over HTTP, to callers who carry their memory as a game would."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any

from benchmarks.rig.games import SET_FORMS, Town
from benchmarks.rig.report import Figure
from benchmarks.rig.servers import LOOPBACK, Fault, Server
from benchmarks.rig.work import Act, Round, asking, side_by_side, work
from benchmarks.understanding import SETS, rows_of
from tests.api import kit
from tests.kit import load

CALLERS = 32
TOWN = Town(npcs=1, spawns=[0])
FREE_RATE, FREE_SECONDS, FREE_CALLERS = 500, 4.0, 100
HEAD = b"POST /v1/ask HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"


class Caller:
    """One player's conversation, on a connection of its own."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, npc: str):
        self._reader, self._writer, self._npc = reader, writer, npc
        self._memory: Any = None
        self.refused = 0

    async def ask(self, text: str, answer: str | None = None) -> None:
        body = json.dumps({"npc": self._npc, "text": text, "memory": self._memory}).encode()
        self._writer.write(b"%bContent-Length: %d\r\n\r\n%b" % (HEAD, len(body), body))
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0])
        reply = json.loads(await self._reader.readexactly(length))
        if answer is None and head.startswith(b"HTTP/1.1 503"):
            self.refused += 1
            return
        if "error" in reply or answer not in (None, reply["text"]):
            raise Fault(f"{text!r} was answered with {reply}")
        self._memory = reply["memory"]


@contextmanager
def serving(game: Path, workers: int = 1) -> Iterator[Server]:
    with kit.api(game, "--workers", workers, model=None) as api:
        if "rules alone" in api.running.output:
            raise Fault("The service had no sentence encoder. `townsfolk model` fetches it.")
        yield Server(api.port, [api.running.process.pid])


@asynccontextmanager
async def callers(server: Server, game: Path, count: int) -> AsyncIterator[list[Caller]]:
    (npc,) = load(game).npcs
    async with AsyncExitStack() as stack:
        streams = [await asyncio.open_connection(LOOPBACK, server.port) for _ in range(count)]
        for _, writer in streams:
            stack.enter_context(closing(writer))
        yield [Caller(reader, writer, npc) for reader, writer in streams]


class Calls:
    def __init__(self, server: Server, calling: list[Caller], act: Act) -> None:
        self._server, self._callers, self._act = server, calling, act

    async def round(self, seconds: float = 1.0, every: float = 0.0) -> Round:
        return await work(self._server, self._callers, self._act, seconds, every)


async def api() -> AsyncIterator[Figure]:
    """`townsfolk api`: set forms about 10,000 subjects to one worker and two, then free lines."""
    questions = TOWN.questions(SET_FORMS)
    async with AsyncExitStack() as stack:
        game, entrants = stack.enter_context(TOWN.written()), []
        for server in [stack.enter_context(serving(game, workers)) for workers in (1, 2)]:
            calling = await stack.enter_async_context(callers(server, game, CALLERS))
            entrants.append(Calls(server, calling, asking(questions)))
        one, two = await side_by_side(*entrants)
    yield Figure("One worker: set forms a second", one.rate, least=5000)
    yield Figure("One worker: CPU per answer", one.cost, "µs", most=200)
    yield _scaling(one, two)
    async for figure in _free_lines():
        yield figure


def _scaling(one: Round, two: Round) -> Figure:
    """Two workers can go faster only if the callers leave each of them a core."""
    if two.busy >= 180:
        return Figure("Two workers: rate over one's", two.rate / one.rate, "times", least=1.7)
    name = f"Two workers, on {two.busy / 100:.1f} cores: CPU per answer over one's"
    return Figure(name, two.cost / one.cost, "times", most=1.1)


async def _free_lines() -> AsyncIterator[Figure]:
    game = SETS / "tuning/academy"
    lines = [line for row in rows_of(game) for line in (row["before"], row["utterance"]) if line]
    deck = cycle(lines)
    with serving(game) as server:
        async with callers(server, game, FREE_CALLERS) as calling:
            calls = Calls(server, calling, lambda caller: caller.ask(next(deck)))
            result = await calls.round(FREE_SECONDS, every=FREE_CALLERS / FREE_RATE)
    rate = result.rate - sum(caller.refused for caller in calling) / result.seconds
    yield Figure(f"Free lines answered a second, of {FREE_RATE}", rate, least=0.99 * FREE_RATE)
    yield Figure("Free lines: CPU per answer", result.cost / 1000, "ms")
    yield Figure("Free lines: median wait", result.delay(50), "ms")
    yield Figure("Free lines: p99 wait", result.delay(99), "ms", most=10)
