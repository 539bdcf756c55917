"""What players do besides asking, in a town of a usual size and in one ten times as large."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import closing

from benchmarks.rig.games import SET_FORMS, SHOP, WARES, Town
from benchmarks.rig.players import Player, crowd
from benchmarks.rig.report import Figure
from benchmarks.rig.servers import townsfolk, until_idle
from benchmarks.rig.work import Round, Talk, side_by_side, work
from townsfolk.world.journal import MOST_NOTES


async def commands() -> AsyncIterator[Figure]:
    """`look`, walking and trade, for 50 players and 1,000 subjects, then 500 and 10,000."""
    for size in (50, 500):
        town = Town.seating(size, subjects=20 * size, traits=SHOP, sections=WARES)
        with town.written() as game, townsfolk(game) as server:
            await until_idle(server)
            async with crowd(server, size) as players:
                looking = await work(server, players, _look)
                yield Figure(f"{size} players: CPU per `look`", looking.cost, "µs")
                walking = await work(server, players, _stroll, seconds=3)
                yield Figure(f"{size} players walking: share of a core", walking.busy, "%")
                for figure in _trading(f"{size} guests", await work(server, players, _trade)):
                    yield figure
                regulars = players[: size // 5]
                await asyncio.gather(*(player.register() for player in regulars))
                saving = await work(server, regulars, _trade)
                for figure in _trading(f"{len(regulars)} registered", saving):
                    yield figure


async def journal() -> AsyncIterator[Figure]:
    """A registered player trades with a full journal, and another with an empty one."""
    town = Town(npcs=2, spawns=range(2), traits=SHOP, sections=WARES)
    with town.written() as game, townsfolk(game) as server:
        async with crowd(server, 2) as (novice, scholar):
            await asyncio.gather(novice.register(), scholar.register())
            for question in town.questions(SET_FORMS)[:MOST_NOTES]:
                await scholar.ask(*question)
            empty, full = await side_by_side(
                Talk(server, [novice], _trade, audience=0),
                Talk(server, [scholar], _trade, audience=0),
            )
            reading = await work(server, [scholar], _read)
            await scholar.ask("quit", "Goodbye")
            with closing(await Player.connect(server, scholar.name)) as returning:
                _, during = await asyncio.gather(returning.log_in(), work(server, [novice], _look))
    yield Figure("CPU per saved trade, with an empty journal", empty.cost / 2, "µs")
    yield Figure(f"With {MOST_NOTES:,} notes, over that", full.cost / empty.cost, "times", most=1.1)
    yield Figure("CPU per `journal`", reading.cost, "µs")
    yield Figure("Another player's longest wait as it is loaded", during.delay(100), "ms", most=10)


async def _look(player: Player) -> None:
    await player.ask("look", "You see:")


async def _read(player: Player) -> None:
    await player.ask("journal", "For more, type: journal 2")


async def _stroll(player: Player) -> None:
    for bearing in ("north", "south"):
        await player.ask(f"go {bearing} 20", "You arrive.")


async def _trade(player: Player) -> None:
    await player.ask("buy ham", f"Sold, {player.name}:")
    await player.ask("sell ham", f"ham, {player.name}. Here you are")


def _trading(who: str, result: Round) -> tuple[Figure, Figure]:
    """Each act of `_trade` is two trades."""
    return (
        Figure(f"{who}: CPU per trade", result.cost / 2, "µs"),
        Figure(f"{who}: trades a second", result.rate * 2),
    )
