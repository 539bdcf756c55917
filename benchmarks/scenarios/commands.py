"""What players do besides asking, in a town of a usual size and in one ten times as large."""

import asyncio
from collections.abc import AsyncIterator

from benchmarks.rig.games import SHOP, WARES, Town
from benchmarks.rig.players import Player, crowd
from benchmarks.rig.report import Figure
from benchmarks.rig.servers import townsfolk
from benchmarks.rig.work import Round, work


async def commands() -> AsyncIterator[Figure]:
    """`look`, walking and trade, for 50 players and 1,000 subjects, then 500 and 10,000."""
    for size in (50, 500):
        town = Town.seating(size, subjects=20 * size, traits=SHOP, sections=WARES)
        with town.written() as game, townsfolk(game) as server:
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


async def _look(player: Player) -> None:
    await player.ask("look", "You see:")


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
