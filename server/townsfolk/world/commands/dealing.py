"""The commands that name goods: trading, giving, dropping, taking and staking."""

from collections.abc import Callable

from townsfolk.names import likeness
from townsfolk.world.bodies import Body, Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.grammar import names
from townsfolk.world.goods import is_many
from townsfolk.world.space import Space
from townsfolk.world.tables import Tables
from townsfolk.world.trade import Trade


class Dealing:
    def __init__(self, space: Space, trade: Trade, tables: Tables) -> None:
        self._space = space
        self._trade = trade
        self._tables = tables

    def deal(
        self,
        deal: Callable[[Player, str, int, str | None], None],
        joint: str,
        player: Player,
        rest: str,
    ) -> bool:
        what, whom = grammar.split_at(grammar.words(rest), joint)
        goods = grammar.goods(what, self._space.goods)
        traders = self._npcs(player, whom)
        if goods is None or (whom and not traders):
            return False
        good, count = goods
        if count is None:
            count = 0 if is_many(self._space.game.goods[good], what) else 1
        deal(player, good, count, traders[0].id if whom else None)
        return True

    def handle(
        self, handle: Callable[[Player, str, int], None], usual: int, player: Player, rest: str
    ) -> bool:
        if goods := grammar.goods(grammar.words(rest), self._space.goods):
            handle(player, goods[0], usual if goods[1] is None else goods[1])
        return bool(goods)

    def give(self, player: Player, rest: str) -> bool:
        words = grammar.words(rest)
        what, whom = grammar.split_at(words, "to")
        readings = [(what, whom)] if whom else [(words[n:], words[:n]) for n in (1, 2, 3)]
        company = list(names(self._space.game, self._space.company(player)))
        typed = likeness(rest).split()
        for what, name in readings:
            if goods := grammar.goods(what, self._space.goods):
                found = grammar.named(name, company)
                found = [body for body in found if likeness(body.name) in typed] or found
                if len(found) == 1:
                    count = 1 if goods[1] is None else goods[1]
                    self._trade.give(player, goods[0], count, found[0])
                elif whom:
                    self._space.refuse(player, "not_in_earshot", name=" ".join(whom))
                else:
                    continue
                return True
        return False

    def duel(self, player: Player, rest: str) -> bool:
        whom, stake = grammar.challenge(grammar.words(rest), self._space.goods)
        found = self._npcs(player, whom)
        if whom and not found:
            return False
        self._tables.challenge(player, stake, found[0].id if found else None)
        return True

    def _npcs(self, player: Player, name: list[str]) -> list[Body]:
        return grammar.named(name, names(self._space.game, self._space.hearers(player.at)))
