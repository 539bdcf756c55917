"""Large games: starting one, editing one, and keeping one's NPCs busy."""

import asyncio
import statistics
from collections.abc import AsyncIterator
from pathlib import Path
from time import perf_counter

from benchmarks.rig.games import GROUP, PHRASINGS, Town, add_fact, moraf_questions
from benchmarks.rig.players import Player, crowd
from benchmarks.rig.report import Figure
from benchmarks.rig.servers import townsfolk, until_idle
from benchmarks.rig.work import Talk, asking, side_by_side
from tests.kit import ROOT

EDITS = 3
ROUTINE = {
    "reactive_selector": [
        [{"on": "arrive"}, {"say": {"text": "Good day, {name}.", "to": "them"}}],
        [{"on": "give"}, {"emote": "bows"}],
        [{"near": {"thing": "player", "within": 1}}, {"flee": {"from": "player", "metres": 3}}],
        [{"away": 30}, {"walk": "home"}],
        [{"wander": 10}, {"chance": 0.3}, {"wait": 1}],
    ]
}
"""A tree that tests four conditions on every tick, and keeps its NPC on the move."""


async def vast() -> AsyncIterator[Figure]:
    """1,000,000 facts in 100 files and 10,000 NPCs. Ten players ask there, and ten in Moraf."""
    town = Town(subjects=1_000_000 // len(PHRASINGS), files=100, npcs=10_000, spawns=[0])
    # Moraf's questions are all of this form.
    questions = [each for each in town.questions() if each.text.startswith("tell me about")]
    with town.written() as game, townsfolk(game) as large, townsfolk(ROOT) as small:
        yield Figure("Time to ready", large.startup, "s", most=10)
        async with crowd(large, GROUP) as strangers, crowd(small, GROUP) as villagers:
            start = perf_counter()
            await strangers[0].ask(*questions[-1])
            yield Figure("Wait for the first answer", (perf_counter() - start) * 1000, "ms")
            there, home = await side_by_side(
                Talk(large, strangers, asking(questions)),
                Talk(small, villagers, asking(moraf_questions())),
            )
        yield Figure("Memory", large.memory(), "MB", most=1000)
    yield Figure("CPU per answer", there.cost, "µs")
    yield Figure("CPU per answer in Moraf", home.cost, "µs")
    yield Figure("The one over the other", there.cost / home.cost, "times", most=1)


async def edit() -> AsyncIterator[Figure]:
    """A fact is added to a game of 100,000, while a player asks every 5 ms."""
    for files, layout in ((100, "One file of 100"), (1, "The only file")):
        town = Town(100_000 // len(PHRASINGS), files, npcs=1000, spawns=[0, 1])
        with town.written() as game, townsfolk(game) as server:
            async with crowd(server, 1) as (author,), crowd(server, 1) as players:
                talk = Talk(server, players, asking(town.questions()))
                await talk.round()
                editing = asyncio.create_task(_edit_repeatedly(game, author))
                longest = 0.0
                while not editing.done():
                    longest = max(longest, (await talk.round(every=0.005)).delay(100))
        yield Figure(f"{layout}: median time until live", await editing, "s", most=1)
        yield Figure(f"{layout}: longest wait for an answer", longest, "ms", most=50)


async def bustle() -> AsyncIterator[Figure]:
    """1,000 NPCs walk about under a tree of 17 nodes, and 100 players stand among them."""
    town = Town(100, npcs=1000, spawns=range(100), traits={"behaviour": ROUTINE})
    with town.written() as game, townsfolk(game) as server:
        async with crowd(server, 100):
            await until_idle(server, idle=0.2)
            cpu, start = server.cpu(), perf_counter()
            await asyncio.sleep(5)
            share = (server.cpu() - cpu) / (perf_counter() - start) * 100
    yield Figure("Share of a core", share, "%", most=20)


async def _edit_repeatedly(game: Path, author: Player) -> float:
    """The median seconds from a save until its fact is told."""
    delays = []
    for edition in range(EDITS):
        question = await asyncio.to_thread(add_fact, game, edition)
        saved = perf_counter()
        await author.insist(*question, every=0.02)
        delays.append(perf_counter() - saved)
        # The old game is freed after the new one is live, which may delay answers too.
        await asyncio.sleep(0.5)
    return statistics.median(delays)
