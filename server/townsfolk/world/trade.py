"""Goods changing hands at a player's word."""

from collections.abc import Callable, Collection, Mapping, Sequence

from townsfolk.content.goods import amount, earnings, listed, noun
from townsfolk.inflection import agree, is_plural
from townsfolk.messages import COIN, Happened, Happening
from townsfolk.world.bodies import Body, Player
from townsfolk.world.character import Heap
from townsfolk.world.events import Notice
from townsfolk.world.gifts import Gifts
from townsfolk.world.ground import Ground
from townsfolk.world.ledger import Change, Ledger
from townsfolk.world.space import Space, show
from townsfolk.world.speech import Speech


class Trade:
    """A count of 0 means all that there is."""

    def __init__(
        self, space: Space, ledger: Ledger, ground: Ground, gifts: Gifts, speech: Speech
    ) -> None:
        self._space = space
        self._ledger = ledger
        self._ground = ground
        self._gifts = gifts
        self._speech = speech

    def buy(self, player: Player, lots: Mapping[str, int], seller: str | None = None) -> None:
        game = self._space.game
        npc = self.seller(player, lots, seller)
        if npc is None:
            self._space.refuse(player, "no_seller", goods=noun(game, next(iter(lots)), 2))
            return
        cost = sum(count * game.npcs[npc.id].sells[good] for good, count in lots.items())
        terms = {"goods": listed(game, lots), "price": amount(game, COIN, cost)}
        purse = player.sheet.goods.get(COIN, 0)
        if cost > purse:
            self._answer(npc, player, "cannot_afford", purse=amount(game, COIN, purse), **terms)
            return

        def sold() -> None:
            self._answer(npc, player, "sold", **terms)
            self._report(npc, "buy", player, lots)

        self._settle(player, [Change(player, _sum(lots, {COIN: -cost}))], sold)

    def sell(self, player: Player, lots: Mapping[str, int], buyer: str | None = None) -> None:
        game = self._space.game
        npc = self.buyer(player, lots, buyer)
        if npc is None:
            self._space.refuse(player, "no_buyer", goods=noun(game, next(iter(lots)), 2))
            return
        lots = {good: self._held(player, good, count) for good, count in lots.items()}
        if not all(lots.values()):
            return
        pay = sum(count * game.npcs[npc.id].buys[good] for good, count in lots.items())
        terms = {"goods": listed(game, lots), "price": amount(game, COIN, pay)}

        def bought() -> None:
            self._answer(npc, player, "bought", **terms)
            self._report(npc, "sell", player, lots)

        goods = _sum({good: -count for good, count in lots.items()}, {COIN: pay})
        earned = earnings(game, game.npcs[npc.id], lots)
        self._settle(player, [Change(player, goods, counters=earned)], bought)

    def give(self, player: Player, good: str, count: int, to: Body) -> None:
        space = self._space
        if not (count := self._spare(player, good, count)):
            return
        if not isinstance(to, Player):
            self._gifts.offer(player, to, good, count)
            return
        goods = amount(space.game, good, count)

        def given() -> None:
            space.tell(player, "you_give", goods=goods, name=to.label)
            to.client.show(space.notice("gives_you", "reward", goods=goods, name=player.label))

        self._settle(player, [Change(player, {good: -count}), Change(to, {good: count})], given)

    def drop(self, player: Player, good: str, count: int) -> None:
        space = self._space
        if not (count := self._spare(player, good, count)):
            return
        goods, changes = amount(space.game, good, count), [Change(player, {good: -count})]
        heap = self._ground.heap(good, count, player.at)

        def dropped() -> None:
            self._ground.lay(heap)
            saying = "you_release" if good in space.game.creatures else "you_drop"
            space.tell(player, saying, goods=goods)
            seen = space.notice("drops", name=player.label, goods=goods)
            show(seen, [other for other in space.audience(heap.at) if other is not player])

        if self._ground.littered:
            space.refuse(player, "littered")
        else:
            self._settle(player, changes, dropped, [heap])

    def take(self, player: Player, good: str, count: int) -> None:
        space = self._space
        piles = self._ground.piles(good, player.at, space.game.settings.earshot)
        if not piles:
            goods = noun(space.game, good, 2)
            many = goods != noun(space.game, good, 1) or is_plural(goods)
            space.refuse(player, "no_pile", goods=goods, are=agree("is", many=many))
            return
        pile = max(piles, key=lambda pile: pile.count)
        count = min(count or pile.count, pile.count)
        # It leaves the ground now, so that nobody else can take it while the save is under way.
        heap = self._ground.lift(pile, count)
        self._settle(
            player,
            [Change(player, {good: count})],
            lambda: space.tell(player, "you_take", goods=amount(space.game, good, count)),
            [heap],
        )

    def lying(self, player: Player) -> dict[str, int]:
        """The goods on the ground that a player could pick up."""
        return self._ground.goods_near(player.at, self._space.game.settings.earshot)

    def seller(self, player: Player, goods: Collection[str], key: str | None) -> Body | None:
        npcs = self._space.game.npcs
        return self._trader(player, key, lambda npc: npcs[npc].sells.keys() >= set(goods))

    def buyer(self, player: Player, goods: Collection[str], key: str | None) -> Body | None:
        npcs = self._space.game.npcs
        return self._trader(player, key, lambda npc: npcs[npc].buys.keys() >= set(goods))

    def _trader(self, player: Player, key: str | None, deals: Callable[[str], bool]) -> Body | None:
        hearers = self._space.hearers(player.at)
        return next((npc for npc in hearers if key in (None, npc.id) and deals(npc.id)), None)

    def _held(self, player: Player, good: str, count: int) -> int:
        """How many the player means; or 0, and they are told that they have too few."""
        held, game = player.sheet.goods.get(good, 0), self._space.game
        if not held:
            self._space.refuse(player, "have_none", goods=noun(game, good, 0))
        elif count > held:
            self._space.refuse(player, "have_only", goods=amount(game, good, held))
            return 0
        return min(count or held, held)

    def _spare(self, player: Player, good: str, count: int) -> int:
        if self._space.game.goods[good].bound and good in player.sheet.goods:
            self._space.refuse(player, "bound", goods=noun(self._space.game, good, 1))
            return 0
        return self._held(player, good, count)

    def _settle(
        self,
        player: Player,
        changes: Sequence[Change],
        then: Callable[[], None],
        ground: Sequence[Heap] = (),
    ) -> None:
        turn = player.turn.hold()

        def done(failure: str | None) -> None:
            if failure:
                for heap in ground:
                    if heap.number < 0:
                        self._ground.lay(heap._replace(number=-heap.number))
                player.client.show(Notice(failure, "refusal"))
            else:
                then()
            turn.release()

        self._ledger.transact(changes, done, ground=ground)

    def _answer(self, npc: Body, player: Player, key: str, **values: object) -> None:
        game = self._space.game
        # A reload may have removed the trader while the save was under way.
        voice = game.npcs[npc.id].voice if npc.id in game.npcs else game.voice
        self._speech.answer(npc, voice.say(key, name=player.name, **values), player)

    def _report(self, npc: Body, what: Happening, player: Player, goods: Collection[str]) -> None:
        for good in goods if self._space.has(player) else ():
            self._space.publish(Happened(npc.id, what, player.id, good))


def _sum(first: Mapping[str, int], second: Mapping[str, int]) -> dict[str, int]:
    return {good: first.get(good, 0) + second.get(good, 0) for good in {**first, **second}}
