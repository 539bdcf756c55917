"""The deals that minds propose. Each is one transaction, with the gifts and guards behind it."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from townsfolk.content.goods import amount
from townsfolk.messages import ENDING, Deal, Guard
from townsfolk.world.bodies import Player, Turn
from townsfolk.world.character import Outcome
from townsfolk.world.endings import show_ending, with_ending_found
from townsfolk.world.events import Notice
from townsfolk.world.gifts import Gift, Gifts
from townsfolk.world.gossip import Gossip
from townsfolk.world.herds import Fate, Herds
from townsfolk.world.ledger import Change, Ledger, WorldChange
from townsfolk.world.space import Space
from townsfolk.world.speech import Speech


class Deals:
    def __init__(
        self,
        space: Space,
        ledger: Ledger,
        herds: Herds,
        gifts: Gifts,
        speech: Speech,
        gossip: Gossip,
    ) -> None:
        self._space = space
        self._ledger = ledger
        self._herds = herds
        self._gifts = gifts
        self._speech = speech
        self._gossip = gossip
        self._next_tick: dict[Player, list[Callable[[], None]]] = {}
        """A gift is answered on the next tick, as any event is. Later news keeps its place."""
        self._told: set[tuple[Player, str]] = set()
        """Refusals of this tick, so that one cause that stops many quests is given once."""

    def make(self, deal: Deal) -> None:
        player = self._space.bodies.get(deal.player)
        if not self._ledger.is_new(deal.id):
            return
        if not isinstance(player, Player):
            self._make_with_nobody(deal)
            return
        gifts = self._gifts.claim(deal)
        fate = self._herds.fate(deal.deed) if deal.deed else None
        change = _change(deal, player, gifts, fate)
        done = partial(self._done, deal, change, gifts, fate)
        if fate:
            fate.beast.claimed = True
        if (
            deal.gifts.keys() == {id for id, gift in gifts.items() if gift.player is player}
            and deal.quests.keys() <= self._space.game.quests.keys()
            and bool(fate) == bool(deal.deed)
        ):
            self._ledger.transact([change], done, deal.id, world=_world_change(deal))
        else:
            done(self._space.game.voice.say("too_late"))

    def make_for_a_line(self, deal: Deal, heard: Outcome, turn: Turn | None) -> None:
        """A reply's deal. `heard` says the reply, or why not, before the deal is announced."""
        player = self._space.bodies.get(deal.player)

        def done(change: Change, failure: str | None) -> None:
            try:
                # Two facts that set one flag may be told in one breath.
                is_moot = _only_sets(deal, change.player)
                heard(None if is_moot else failure)
                if not failure:
                    self._done(deal, change, {}, None, None)
            finally:
                if turn:
                    turn.release()

        if isinstance(player, Player) and self._ledger.is_new(deal.id):
            change = _change(deal, player, {}, None)
            self._ledger.transact(
                [change], partial(done, change), deal.id, world=_world_change(deal)
            )
        elif turn:
            turn.release()

    def _make_with_nobody(self, deal: Deal) -> None:
        """The world's flags are set even if the player has just left, unless they had a part."""
        theirs = deal.goods or deal.flags or deal.quests or deal.counters or deal.notes or deal.deed

        def done(failure: str | None) -> None:
            for speak in () if failure else deal.speech:
                self._speech.voice(speak)

        if deal.world_flags and not theirs and all(g.part == "world" for g in deal.guards):
            self._ledger.transact([], done, deal.id, world=_world_change(deal))

    def tick(self) -> None:
        self._told.clear()
        due, self._next_tick = self._next_tick, {}
        for steps in due.values():
            for step in steps:
                step()

    def _done(
        self,
        deal: Deal,
        change: Change,
        gifts: Mapping[str, Gift],
        fate: Fate | None,
        failure: str | None,
    ) -> None:
        player = change.player
        if fate:
            fate.beast.claimed = False
        if failure:
            self._refuse(deal, change, failure, gifts)
            return
        for tale in deal.tales:
            self._gossip.start(tale, player.name, deal.body)
        for id, gift in gifts.items():
            self._gifts.tell(gift, "you_give", deal.gifts[id])
            if gift.count > deal.gifts[id]:
                self._gifts.tell(gift, "gift_spare", gift.count - deal.gifts[id])
        announce = partial(self._announce, deal, player, gifts)
        if gifts or (player in self._next_tick and not fate):
            self._next_tick.setdefault(player, []).append(announce)
        else:
            announce()
        if fate:
            self._herds.follow(fate, player)

    def _refuse(self, deal: Deal, change: Change, why: str, gifts: Mapping[str, Gift]) -> None:
        player = change.player
        if self._space.has(player):
            self._space.publish(replace(player.sight(), settles=deal.id, is_refusal=True))
        # A player is waiting for a quest to move on, and can often mend the cause.
        outdated = change.is_outdated() or self._ledger.is_outdated(_world_change(deal))
        stalled = (
            (deal.quests or ENDING in deal.flags)
            and not outdated
            and (player, why) not in self._told
        )
        if gifts or stalled:
            self._told.add((player, why))
            player.client.show(Notice(why, "refusal"))
        for gift in gifts.values():
            gift.release_turn()

    def _announce(self, deal: Deal, player: Player, gifts: Mapping[str, Gift]) -> None:
        space, gains = self._space, Counter(deal.goods)
        for id, gift in gifts.items():
            gains[gift.good] += deal.gifts[id]
        for speak in deal.speech:
            self._speech.voice(speak)
        for good, gain in gains.items():
            if gain:
                key = "you_receive" if gain > 0 else "you_hand_over"
                goods = amount(space.game, good, abs(gain))
                player.client.show(space.notice(key, "reward", goods=goods))
        for key, stage in deal.quests.items():
            if quest := space.game.quests.get(key):
                words = {"title": quest.title, "summary": quest.summary}
                player.client.show(space.notice(f"quest_{stage}", "reward", **words))
        if ENDING in deal.flags:
            show_ending(space, player)
        for gift in gifts.values():
            gift.release_turn()


def _only_sets(deal: Deal, player: Player) -> bool:
    """Whether all that it would do is to give flags the values that they have."""
    bare = Deal(deal.id, deal.body, deal.player, flags=deal.flags, guards=deal.guards)
    bare.notes = deal.notes
    flags = player.sheet.flags
    return deal == bare and all(flags.get(f, "") == value for f, (_, value) in deal.flags.items())


def _change(deal: Deal, player: Player, gifts: Mapping[str, Gift], fate: Fate | None) -> Change:
    goods = Counter(deal.goods)
    if fate and fate.beast.owner is player:
        goods.update(fate.goods)
    # A reward in the gift's own kind could hide that the player no longer has the gift.
    held = [Guard("goods", gift.good, least=deal.gifts[id]) for id, gift in gifts.items()]
    guards = [*(guard for guard in deal.guards if guard.part != "world"), *held]
    flags = with_ending_found(deal.flags)
    return Change(
        player, goods, flags, deal.quests, guards, counters=deal.counters, notes=deal.notes
    )


def _world_change(deal: Deal) -> WorldChange:
    seen = {guard.key: guard.value for guard in deal.guards if guard.part == "world"}
    return WorldChange(deal.world_flags, seen)
