"""Lines as players type them, which take the sentence encoder."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from dataclasses import replace

from benchmarks.rig import chatter, rival
from benchmarks.rig.chatter import Chatter
from benchmarks.rig.games import GROUP, Town
from benchmarks.rig.players import Player, crowd
from benchmarks.rig.report import Figure
from benchmarks.rig.servers import NO_LIMITS, Server, brokered, floor, townsfolk, until_idle
from benchmarks.rig.work import Talk, asking, side_by_side, work

PLAYERS, THRONG = 100, 5000
EVERY = 5.0
THRONG_SPAWNS = [THRONG // GROUP, *(player // GROUP for player in range(THRONG))]
"""The first player has an NPC to themselves."""
WORKERS, POPULAR = 8, 3
SPARE_CORES = min(max(2, (os.cpu_count() or 1) - 1), WORKERS)
"""The world takes one, if there are over two."""


async def free(evennia: bool = False) -> AsyncIterator[Figure]:
    """The players of `talk` say the lines of a question set, beside servers that look lines up."""
    town, act = Town.seating(PLAYERS), Chatter()
    questions = town.questions()
    async with AsyncExitStack() as stack:
        server = stack.enter_context(townsfolk(stack.enter_context(chatter.written(town.spawns))))
        await until_idle(server)
        chatter.check_model(server)
        async with crowd(server, 1) as alone:
            waits = await work(server, alone, act, seconds=3)
        # Everybody hears each line, but not every line is answered.
        ours = await stack.enter_async_context(crowd(server, PLAYERS))
        talks = [Talk(server, ours, act, audience=GROUP // 2)]
        others = [(floor(questions, town.npcs), Player)]
        if evennia:
            others.append((rival.evennia(questions, town.npcs), rival.EvenniaPlayer))
        for starting, kind in others:
            other = stack.enter_context(starting)
            players = await stack.enter_async_context(crowd(other, PLAYERS, kind, at_once=1))
            talks.append(Talk(other, players, asking(questions)))
        result, least, *rivals = await side_by_side(*talks)
    yield Figure("Median wait of one player", waits.delay(50), "ms")
    yield Figure("99th percentile wait of one player", waits.delay(99), "ms")
    yield Figure("CPU per line", result.cost, "µs")
    yield Figure("Lines a second", result.rate)
    yield Figure("Lines turned away", act.share_turned_away, "%")
    yield Figure("CPU over the floor's", result.cost / least.cost, "times", most=88)
    for theirs in rivals:
        lead = theirs.cost / result.cost
        yield Figure(f"Evennia {rival.VERSION}'s CPU over ours", lead, "times", least=2.5)


async def babel() -> AsyncIterator[Figure]:
    """5,000 players each say a free line every 5 s: to one process, then with `--workers`."""
    with chatter.written(THRONG_SPAWNS) as game:
        for name, workers in ("One process", 0), (f"{SPARE_CORES} workers", SPARE_CORES):
            with townsfolk(game, [*NO_LIMITS, "--workers", str(workers)]) as server:
                async for figure in _throng(server):
                    yield replace(figure, name=f"{name}: {figure.name}")


async def relay() -> AsyncIterator[Figure]:
    """`babel` through Mosquitto. Then eight workers, for 30 players who talk to the same 3 NPCs."""
    few = list(range(POPULAR)) * GROUP
    with chatter.written([*THRONG_SPAWNS, *few]) as game:
        async with brokered(game) as (server, workers):
            while len(workers.pids) < SPARE_CORES:
                await workers.add()
            async for figure in _throng(replace(server, pids=server.pids + workers.pids)):
                yield replace(figure, name=f"{SPARE_CORES} workers: {figure.name}")
            while len(workers.pids) < WORKERS:
                await workers.add()
            world, act = replace(server, pids=server.pids[:1]), Chatter()
            each = [Server(0, [pid]) for pid in workers.pids]
            async with crowd(world, len(few)) as players:
                await work(world, players, act, seconds=5)
                before = [worker.cpu() for worker in each]
                result = await work(world, players, act, seconds=8)
                spent = [worker.cpu() - cpu for worker, cpu in zip(each, before, strict=True)]
    yield Figure("Eight workers: the world's CPU per line", result.cost, "µs")
    yield Figure("Eight workers: theirs", sum(spent) / len(result.delays) * 1e6, "µs")
    yield Figure("Eight workers: lines turned away", act.share_turned_away, "%")
    yield Figure("Their CPU over the world's", sum(spent) / result.cpu, "times", least=8)
    yield Figure("Their CPU over the busiest one's", sum(spent) / max(spent), "times", least=7)


async def _throng(server: Server) -> AsyncIterator[Figure]:
    """Where the cores cannot read every line, this shows who is turned away and who is not."""
    act, bystanding = Chatter(), Chatter()
    await until_idle(server)
    chatter.check_model(server)
    async with crowd(server, 1) as bystander, crowd(server, THRONG) as players:
        before = server.memory()
        result, aside = await asyncio.gather(
            work(server, players, act, 3 * EVERY, EVERY),
            work(server, bystander, bystanding.set_form, 3 * EVERY, 0.05),
        )
        growth = server.memory() - before
    read = act.said - act.turned_away
    yield Figure("median wait", result.delay(50), "ms")
    yield Figure("99th percentile", result.delay(99), "ms", most=25)
    yield Figure("lines read a second", read / result.seconds)
    yield Figure("lines turned away", act.share_turned_away, "%")
    fairness = 100 * len(act.served) / max(1, min(read, THRONG))
    yield Figure("players answered, of as many as could be", fairness, "%", least=90)
    yield Figure("a set form meanwhile, median wait", aside.delay(50), "ms")
    yield Figure("a set form meanwhile, 99th percentile", aside.delay(99), "ms", most=25)
    yield Figure("set forms turned away", bystanding.share_turned_away, "%", most=0)
    yield Figure("share of a core", result.busy, "%")
    yield Figure("growth in memory", growth, "MB")
