"""Rumours at scale: passing them on, telling them, and having them again after a restart."""

import asyncio
import json
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from benchmarks.rig.games import facts, subject, word
from benchmarks.rig.players import crowd
from benchmarks.rig.report import Figure
from benchmarks.rig.servers import Server, townsfolk
from tests.kit import write_game

NPCS, EACH = 1000, 10
SPACING, ROW = 30, 32
"""Metres between homes, which is twice earshot; and homes in a row."""
SECONDS = 60
ASKED = 200


def village() -> dict[str, str]:
    """Each NPC wanders past its neighbours with ten facts that nobody else knows."""
    files = {f"knowledge/k{npc}.yaml": json.dumps(_lore(npc)) for npc in range(NPCS)}
    npcs = {
        f"n{npc}": {
            "name": word(10**6 + npc).capitalize(),
            "position": [npc % ROW * SPACING, npc // ROW * SPACING],
            "knows": f"k{npc}",
            "behaviour": {"wander": 10 * SPACING},
            "speed": 5,
        }
        for npc in range(NPCS)
    }
    middle = [ROW // 2 * SPACING] * 2
    npcs["crier"] = {"position": middle, "knows": "crier"}
    files["knowledge/crier.yaml"] = "facts: {bell: {about: It is cracked.}}"
    return files | {"world/w.yaml": json.dumps({"world": {"spawns": [middle]}, "npcs": npcs})}


def _lore(npc: int) -> dict[str, Any]:
    numbers = range(npc * EACH, (npc + 1) * EACH)
    ages = {subject(n): {"age": {"value": facts(n)["age"], "spreads": True}} for n in numbers}
    return {"facts": ages}


async def rumours() -> AsyncIterator[Figure]:
    """1,000 NPCs walk among each other for a minute with 10,000 rumours."""
    with TemporaryDirectory() as scratch:
        game, data = write_game(Path(scratch, "game"), village()), Path(scratch, "data")
        with townsfolk(game, data=data) as server:
            yield Figure("Share of a core", await _share(server), "%", most=20)
            yield Figure("Memory", server.memory(), "MB")
            yield Figure("Wait for `any news?`", await _news(server), "ms")
        with townsfolk(game, data=data) as server:
            yield Figure("Time to ready, with what was heard", server.startup, "s")
            await _news(server)


async def _share(server: Server) -> float:
    await asyncio.sleep(3)
    cpu, start = server.cpu(), perf_counter()
    await asyncio.sleep(SECONDS)
    return (server.cpu() - cpu) / (perf_counter() - start) * 100


async def _news(server: Server) -> float:
    async with crowd(server, 1) as (player,):
        start = perf_counter()
        for _ in range(ASKED):
            await player.ask("whisper crier any news?", "And there is more.")
        return (perf_counter() - start) / ASKED * 1000
