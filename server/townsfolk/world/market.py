"""What a player could buy, sell, pick up or play for where they stand, for clients with buttons."""

from collections.abc import Mapping
from heapq import nsmallest
from math import dist

from townsfolk.content.game import Game, Npc
from townsfolk.content.goods import noun, unit
from townsfolk.names import key_of
from townsfolk.world.bodies import Pile, Player
from townsfolk.world.events import Holding, Market, Trader, Ware
from townsfolk.world.space import Space

MOST_TRADERS = 20
MOST_PILES = 20


class Markets:
    def __init__(self, space: Space) -> None:
        self._space = space
        self._game = space.game
        self._traders: dict[str, Trader | None] = {}

    def restock(self) -> bool:
        """True once after each reload, which may have changed any price."""
        reloaded, self._game = self._game is not self._space.game, self._space.game
        if reloaded:
            self._traders.clear()
        return reloaded

    def around(self, player: Player) -> Market:
        """In an order that a step does not change, so that equal markets compare equal."""
        space, game = self._space, self._space.game
        dealing = filter(None, (self._trader(body.id) for body in space.hearers(player.at)))
        traders = sorted(list(dealing)[:MOST_TRADERS], key=lambda trader: trader.name)
        near = space.things.near(player.at, game.settings.earshot)
        piles = (body for body in near if isinstance(body, Pile) and body.kind in game.goods)
        counts: dict[str, int] = {}
        for pile in nsmallest(MOST_PILES, piles, lambda pile: dist(player.at, pile.at)):
            # `take` draws on the largest pile alone.
            counts[pile.kind] = max(pile.count, counts.get(pile.kind, 0))
        lying = (Holding(key, unit(game, key, n), n) for key, n in sorted(counts.items()))
        return Market("", tuple(traders), tuple(lying))

    def _trader(self, key: str) -> Trader | None:
        if key not in self._traders:
            game = self._space.game
            npc = game.npcs[key]
            sells, buys = _wares(game, npc, npc.sells), _wares(game, npc, npc.buys)
            trader = Trader(key, npc.name, sells, buys, npc.max_stake if npc.deck else None)
            self._traders[key] = trader if sells or buys or npc.deck else None
        return self._traders[key]


def _wares(game: Game, npc: Npc, prices: Mapping[str, int]) -> tuple[Ware, ...]:
    listed = (key for key in prices if not _is_secret(game, npc, key))
    return tuple(Ware(key, noun(game, key, 1), prices[key]) for key in listed)


def _is_secret(game: Game, npc: Npc, key: str) -> bool:
    """What a trader's knowledge hides or guards stays under the counter, to be asked for."""
    good = game.goods[key]
    names = {key, key_of(good.name), key_of(good.plural)}
    subjects = (book.subjects.get(name) for book in npc.books for name in names)
    return any(subject.hidden or subject.when for subject in subjects if subject)
