"""Many players: spread out, arriving together, and all in one spot."""

import asyncio
from collections.abc import AsyncIterator
from time import perf_counter

from benchmarks.rig.games import Town
from benchmarks.rig.players import Player, crowd
from benchmarks.rig.report import Figure
from benchmarks.rig.servers import MANY_CONNECTIONS, Server, townsfolk, until_idle
from benchmarks.rig.work import Talk, asking, work
from townsfolk.gateway.limits import Limits

EVERY = 5.0
"""Seconds between one player's questions."""
OFTEN = 0.005
"""Seconds between the questions of a player who is there to notice delays."""


async def throng() -> AsyncIterator[Figure]:
    """10,000 players in groups of ten, each asking every 5 seconds."""
    size = 10_000
    town = Town.seating(size)
    with town.written() as game, townsfolk(game) as server:
        await until_idle(server)
        empty = server.memory()
        async with crowd(server, size) as players:
            result = await Talk(server, players, asking(town.questions())).round(3 * EVERY, EVERY)
            each = (server.memory() - empty) / size * 1000
    yield Figure("Median wait", result.delay(50), "ms")
    yield Figure("99th percentile", result.delay(99), "ms", most=10)
    yield Figure("Longest wait", result.delay(100), "ms")
    yield Figure("Share of a core", result.busy, "%")
    yield Figure("Memory for each player", each, "kB", most=20)


async def arrivals() -> AsyncIterator[Figure]:
    """1,000 guests arrive at one spawn at once. Then 100 players log in, while another asks."""
    town = _square(1000)
    with town.written() as game, townsfolk(game) as server:
        await until_idle(server)
        async with crowd(server, 1) as bystander:
            cpu, start = server.cpu(), perf_counter()
            async with crowd(server, 1000, at_once=1000) as guests:
                yield Figure("Time until every guest is in", perf_counter() - start, "s", most=2)
                yield Figure("CPU for each guest", (server.cpu() - cpu) / len(guests) * 1e6, "µs")
                regulars = guests[:100]
                await asyncio.gather(*(player.register() for player in regulars))
            talk = Talk(server, bystander, asking(town.questions()))
            await talk.round()
            calm = await talk.round(every=OFTEN)
            rush = asyncio.create_task(_log_in(server, [player.name for player in regulars]))
            busy = await talk.round(every=OFTEN)
            yield Figure("Password logins a second", await rush)
    yield Figure("99th percentile wait, with no logins", calm.delay(99), "ms")
    yield Figure("99th percentile wait, during logins", busy.delay(99), "ms", most=10)


async def crush() -> AsyncIterator[Figure]:
    """500 players in one spot. Then they all talk flat out, and a tenth of them stop reading."""
    size = 500
    town = _square(size)
    ask = asking(town.questions())
    with town.written() as game, townsfolk(game) as server:
        await until_idle(server)
        async with crowd(server, 1) as bystander, crowd(server, size) as players:
            paced = await Talk(server, players, ask, audience=size).round(EVERY, EVERY)
            yield Figure("Each asking every 5 s: 99th percentile wait", paced.delay(99), "ms")
            yield Figure("Each asking every 5 s: share of a core", paced.busy, "%")
            before = server.memory()
            for player in players[: size // 10]:
                player.transport.pause_reading()
            loud, afar = await asyncio.gather(
                work(server, players[size // 10 :], ask, EVERY),
                work(server, bystander, ask, EVERY, OFTEN),
            )
            yield Figure("Flat out: answers a second", loud.rate)
            yield Figure("Flat out: 99th percentile wait", loud.delay(99), "ms")
            yield Figure("Flat out: the same for a player elsewhere", afar.delay(99), "ms")
            yield Figure("Flat out: growth in memory", server.memory() - before, "MB")


async def din() -> AsyncIterator[Figure]:
    """250 players in one spot talk at the default rate limit, and five others talk elsewhere."""
    size, afar, every = 250, 5, 1 / Limits().lines_per_second
    town = Town(npcs=2, spawns=[0] * afar + [1] * size)
    ask = asking(town.questions())
    with town.written() as game, townsfolk(game, MANY_CONNECTIONS) as server:
        await until_idle(server)
        async with crowd(server, afar) as bystanders, crowd(server, size) as players:
            within, without = await asyncio.gather(
                Talk(server, players, ask, audience=size).round(2 * EVERY, every),
                work(server, bystanders, ask, 2 * EVERY, every),
            )
    yield Figure("In the crowd: answers a second", within.rate)
    yield Figure("In the crowd: CPU per answer", within.cost, "µs")
    yield Figure("In the crowd: median wait", within.delay(50), "ms")
    yield Figure("Elsewhere: median wait", without.delay(50), "ms")
    yield Figure("Elsewhere: 99th percentile", without.delay(99), "ms", most=10)


def _square(size: int) -> Town:
    """The first player starts by one NPC, and the next `size` by another."""
    return Town(npcs=2, spawns=[0] + [1] * size)


async def _log_in(server: Server, names: list[str]) -> float:
    """Log everyone in at once, and return how many a second that came to."""
    start = perf_counter()
    players = await asyncio.gather(*(Player.connect(server, name) for name in names))
    try:
        await asyncio.gather(*(player.log_in() for player in players))
        return len(names) / (perf_counter() - start)
    finally:
        for player in players:
            player.close()
