"""The commands that name goods: trading, giving, dropping, taking and staking."""

from dataclasses import replace
from functools import partial

from townsfolk.content.game import Npc
from townsfolk.content.goods import is_many, noun
from townsfolk.names import likeness
from townsfolk.world.bodies import Body, Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.ask_back import ALL, AskBack, Wanted
from townsfolk.world.commands.grammar import WORDS, names
from townsfolk.world.space import Space
from townsfolk.world.speech import Speech
from townsfolk.world.tables import Tables
from townsfolk.world.trade import Trade


def wanted_in(space: Space, words: list[str]) -> Wanted | None:
    if (goods := grammar.goods(words, space.goods)) is None:
        return None
    good, count = goods
    if count is None and not is_many(space.game.goods[good], words):
        count = 1
    return Wanted(good, count, loosely=not count or words[0] in WORDS["own"])


class Dealing:
    def __init__(
        self, space: Space, trade: Trade, tables: Tables, speech: Speech, ask_back: AskBack
    ) -> None:
        self._speech = speech
        self._space = space
        self._trade = trade
        self._tables = tables
        self._ask_back = ask_back

    def buy(self, player: Player, rest: str) -> bool:
        if (read := self._with_trader(player, rest, "from")) is None:
            return False
        wanted, seller = read

        def proceed(good: str, count: int) -> None:
            if self._trade.seller(player, [good], seller) or not self._refer(player, "buy", good):
                self._trade.buy(player, {good: count}, seller)

        if wanted.count or not self._trade.seller(player, [wanted.good], seller):
            proceed(wanted.good, wanted.count or 1)
        else:
            self._ask_back.how_many(player, wanted.good, proceed)
        return True

    def sell(self, player: Player, rest: str) -> bool:
        if (read := self._with_trader(player, rest, "to")) is None:
            return False
        wanted, buyer = read

        def proceed(good: str, count: int) -> None:
            if self._trade.buyer(player, [good], buyer) or not self._refer(player, "sell", good):
                self._trade.sell(player, {good: count}, buyer)

        self._ask_back.own_goods(player, replace(wanted, count=wanted.count or ALL), proceed)
        return True

    def _refer(self, player: Player, command: str, good: str) -> bool:
        """Put an order that nobody here can fill to the NPCs, who may say who can."""
        game, hearers = self._space.game, self._space.hearers(player.at)

        def deals(npc: Npc) -> bool:
            return good in (npc.sells if command == "buy" else npc.buys)

        here = (game.npcs[body.id] for body in hearers)
        if not hearers or any(map(deals, here)) or not any(map(deals, game.npcs.values())):
            return False
        line = f"{WORDS['commands'][command]['words'][0]} {noun(game, good, 1)}"
        self._speech.exchanges.ask(player, line, hearers, [player], direct=True)
        return True

    def drop(self, player: Player, rest: str) -> bool:
        if wanted := wanted_in(self._space, grammar.words(rest)):
            self._ask_back.own_goods(player, wanted, partial(self._trade.drop, player))
        return bool(wanted)

    def take(self, player: Player, rest: str) -> bool:
        """With none on the ground, `take two hams` is for whoever sells them."""
        goods, trade = grammar.goods(grammar.words(rest), self._space.goods), self._trade
        if not goods:
            return False
        if (
            goods[1]
            and goods[0] not in trade.lying(player)
            and trade.seller(player, goods[:1], None)
        ):
            return False
        trade.take(player, goods[0], goods[1] or ALL)
        return True

    def give(self, player: Player, rest: str) -> bool:
        words = grammar.words(rest)
        what, whom = grammar.split_at(words, "to")
        readings = [(what, whom)] if whom else [(words[n:], words[:n]) for n in (1, 2, 3)]
        company = list(names(self._space.game, self._space.company(player)))
        typed = likeness(rest).split()
        for what, name in readings:
            if wanted := wanted_in(self._space, what):
                found = grammar.named(name, company)
                found = [body for body in found if likeness(body.label) in typed] or found
                if len(found) == 1:
                    self._ask_back.own_goods(player, wanted, partial(self._give, player, found[0]))
                elif whom:
                    self._space.refuse(player, "not_in_earshot", name=" ".join(whom))
                else:
                    continue
                return True
        return False

    def _give(self, player: Player, to: Body, good: str, count: int) -> None:
        # Either may have walked off since a question was put.
        if to in self._space.company(player):
            self._trade.give(player, good, count, to)
        else:
            self._space.refuse(player, "not_in_earshot", name=to.name)

    def duel(self, player: Player, rest: str) -> bool:
        whom, stake = grammar.challenge(grammar.words(rest), self._space.goods)
        found = self._npcs(player, whom)
        if whom and not found:
            return self._ask_stake(player, whom)
        self._tables.challenge(player, stake, found[0].id if found else None)
        return True

    def _ask_stake(self, player: Player, words: list[str]) -> bool:
        """Take `gorun for 2 hams` or `for coins`, which stake no number of coins."""
        for at in range(len(words)):
            whom = [word for word in words[:at] if word not in WORDS["for"]]
            found = self._npcs(player, whom)
            if (found or not whom) and wanted_in(self._space, words[at:]):
                npc = found[0].id if found else None
                self._ask_back.stake(player, partial(self._tables.challenge, player, npc=npc))
                return True
        return False

    def _with_trader(
        self, player: Player, rest: str, joint: str
    ) -> tuple[Wanted, str | None] | None:
        what, whom = grammar.split_at(grammar.words(rest), joint)
        wanted, traders = wanted_in(self._space, what), self._npcs(player, whom)
        if wanted is None or (whom and not traders):
            return None
        return wanted, traders[0].id if whom else None

    def _npcs(self, player: Player, name: list[str]) -> list[Body]:
        return grammar.named(name, names(self._space.game, self._space.hearers(player.at)))
