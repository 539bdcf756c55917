"""What an answer costs: against other servers, and over each way of carrying it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from dataclasses import replace

from benchmarks.rig import rival
from benchmarks.rig.games import EVERY_PHRASING, SET_FORMS, Probe, Town, moraf_questions
from benchmarks.rig.players import Player, WebPlayer, crowd
from benchmarks.rig.report import Figure
from benchmarks.rig.servers import Server, brokered, floor, townsfolk, until_idle
from benchmarks.rig.work import Round, Talk, asking, side_by_side
from tests.kit import ROOT

PLAYERS = 100
TOWN = Town.seating(PLAYERS)
OTHER_PHRASINGS = EVERY_PHRASING - SET_FORMS
GOALS = {"Townsfolk": (9.5, 20), "Set forms alone": (7.3, 30), "The others alone": (None, None)}
"""The most times the floor's CPU, and the fewest times less than Evennia's."""


async def groups(evennia: bool = False) -> AsyncIterator[Figure]:
    """100 players in groups of ten ask about 10,000 subjects, as fast as they are answered."""
    questions = TOWN.questions()
    async with AsyncExitStack() as stack:
        game = stack.enter_context(TOWN.written())
        entrants = {
            "Townsfolk": (townsfolk(game), Player, questions),
            "Set forms alone": (townsfolk(game), Player, TOWN.questions(SET_FORMS)),
            "The others alone": (townsfolk(game), Player, TOWN.questions(OTHER_PHRASINGS)),
            "Floor": (floor(questions, TOWN.npcs), Player, questions),
        }
        if evennia:
            starting = rival.evennia(questions, TOWN.npcs)
            entrants["Evennia"] = (starting, rival.EvenniaPlayer, questions)
        talks = {}
        for name, (starting, kind, asked) in entrants.items():
            server = stack.enter_context(starting)
            wait = await _alone(server, kind, asked)
            yield Figure(f"{name}: median wait of one player", wait, "ms")
            # Evennia drops what is sent on a connection that is still in its queue.
            players = await stack.enter_async_context(crowd(server, PLAYERS, kind, at_once=1))
            talks[name] = Talk(server, players, asking(asked))
        rounds = dict(zip(talks, await side_by_side(*talks.values()), strict=True))
    for name, result in rounds.items():
        for figure in _throughput(name, result):
            yield figure
    for name, (most, least) in GOALS.items():
        ours = rounds[name].cost
        yield Figure(f"{name}: CPU over the floor's", ours / rounds["Floor"].cost, "times", most)
        if evennia:
            lead, rivals = rounds["Evennia"].cost / ours, f"Evennia {rival.VERSION}'s"
            yield Figure(f"{name}: {rivals} CPU over ours", lead, "times", least=least)


async def moraf() -> AsyncIterator[Figure]:
    """One player in the village that ships with Townsfolk."""
    with townsfolk(ROOT) as server:
        yield Figure("Time to ready", server.startup, "s", most=2)
        await asyncio.sleep(1)
        yield Figure("Idle memory", server.memory(), "MB", most=300)
        wait = await _alone(server, questions=moraf_questions())
        yield Figure("Median wait of one player", wait, "ms", most=0.3)


async def websocket() -> AsyncIterator[Figure]:
    """The work of `talk` over WebSocket and over telnet."""
    questions = TOWN.questions()
    with TOWN.written() as game, townsfolk(game) as one, townsfolk(game) as other:
        async with crowd(one, PLAYERS) as terminals, crowd(other, PLAYERS, WebPlayer) as browsers:
            telnet, web = await side_by_side(
                Talk(one, terminals, asking(questions)), Talk(other, browsers, asking(questions))
            )
    for figure in (*_throughput("Telnet", telnet), *_throughput("WebSocket", web)):
        yield figure
    yield Figure("WebSocket's share of telnet's rate", web.rate / telnet.rate * 100, "%", least=50)


async def mqtt() -> AsyncIterator[Figure]:
    """The work of `talk` through Mosquitto. CPU counts the world, the broker and the workers."""
    questions = TOWN.questions()
    with TOWN.written() as game, townsfolk(game) as single:
        async with brokered(game) as (world, workers), crowd(single, PLAYERS) as locals_:
            for name in ("One worker", "Two workers"):
                if name != "One worker":
                    await workers.add()
                whole = replace(world, pids=world.pids + workers.pids)
                yield Figure(
                    f"{name}: median wait of one player", await _alone(whole), "ms", most=1
                )
                async with crowd(whole, PLAYERS) as players:
                    near, far = await side_by_side(
                        Talk(single, locals_, asking(questions)),
                        Talk(whole, players, asking(questions)),
                    )
                    own = await Talk(
                        replace(world, pids=world.pids[:1]), players, asking(questions)
                    ).round()
                for figure in _throughput(name, far):
                    yield figure
                yield Figure(f"{name}: the world's own CPU per answer", own.cost, "µs")
                share = far.rate / near.rate * 100
                yield Figure(f"{name}: share of the in-process rate", share, "%", least=50)


async def _alone(
    server: Server, kind: type[Player] = Player, questions: list[Probe] | None = None
) -> float:
    """The median milliseconds from question to answer."""
    await until_idle(server)
    async with crowd(server, 1, kind) as players:
        result = await Talk(server, players, asking(questions or TOWN.questions())).round()
    return result.delay(50)


def _throughput(name: str, result: Round) -> tuple[Figure, Figure]:
    return (
        Figure(f"{name}: CPU per answer", result.cost, "µs"),
        Figure(f"{name}: answers a second", result.rate),
    )
