"""Dropping, picking up and giving in a player's own words. What is guessed waits for a yes."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from townsfolk.content.goods import kinds_held, listed
from townsfolk.language import Stance
from townsfolk.messages import COIN
from townsfolk.world.bodies import Body, Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.ask_back import ALL, AskBack, Wanted
from townsfolk.world.commands.dealing import wanted_in
from townsfolk.world.commands.grammar import WORDS, names
from townsfolk.world.commands.phrases import GIFTS, LISTS, Words, bare, stance_of
from townsfolk.world.space import Space
from townsfolk.world.trade import Trade

Deed = Callable[[str, int], None]


class Handling:
    def __init__(self, space: Space, trade: Trade, ask_back: AskBack) -> None:
        self._space = space
        self._trade = trade
        self._ask_back = ask_back

    def drop(self, player: Player, words: Words, is_sure: bool) -> bool:
        words, drop = _without_purpose(words, "down"), partial(self._trade.drop, player)
        if words in LISTS["everything"]:
            goods = self._space.game.goods
            held = player.sheet.goods.items()
            spare = {key: n for key, n in held if key in goods and not goods[key].bound}
            return bool(spare) and self._confirm(player, "confirm_drop", spare, drop)
        wanted = self._own(player, words)
        is_sure &= bool(self._named(words))
        return self._part_with(player, wanted, drop, "" if is_sure else "confirm_drop")

    def put_down(self, player: Player, words: Words, is_sure: bool) -> bool:
        """`leave a ham` may mean much else, unless it says where."""
        goods = _without_purpose(words, "down")
        says_where = bool(list(LISTS["down"].opened(words[len(goods) :])))
        return bool(says_where or self._named(goods)) and self.drop(
            player, words, is_sure and says_where
        )

    def pick_up(self, player: Player, words: Words, is_sure: bool) -> bool:
        """With none of it on the ground, `pick up a ham` may be said to whoever sells it."""
        words, lying = _without_purpose(words, "up"), self._trade.lying(player)
        if wanted := self._named(words):
            kinds = kinds_held(self._space.game, wanted.good, lying)
            if not kinds and (not is_sure or self._trade.seller(player, [wanted.good], None)):
                return False
            good = wanted.good if wanted.good in kinds or not kinds else kinds[0]
            # As with `take ham`, no number means the whole pile.
            counted = grammar.goods(words, self._space.goods)
            lots = {good: (counted and counted[1]) or ALL}
        elif words in LISTS["everything"] or words in LISTS["them"] or words in LISTS["it"]:
            lots = dict.fromkeys(lying, ALL)
            is_sure &= len(lots) < 2 or words in LISTS["everything"]
            if not lots and is_sure:
                self._space.refuse(player, "no_piles")
                return True
        else:
            return False
        take = partial(self._trade.take, player)
        if not is_sure:
            asked = {good: count or lying[good] for good, count in lots.items()}
            return bool(lots) and self._confirm(player, "confirm_take", asked, take)
        for good, count in lots.items():
            take(good, count)
        return True

    def take(self, player: Player, words: Words, is_sure: bool) -> bool:
        """`I'll take it` is for a trader, unless it is clear that it is off the ground."""
        is_from_the_ground = LISTS["up"].closed(words) != words
        traders = (self._space.game.npcs[npc.id] for npc in self._space.hearers(player.at))
        is_trading = any(npc.sells or npc.buys for npc in traders)
        if not is_from_the_ground and words not in LISTS["everything"]:
            wanted = self._named(words)
            sold = self._trade.seller(player, [wanted.good], None) if wanted else is_trading
            if sold or not self._trade.lying(player):
                return False
        is_offered = any(not each.aside for each in player.memory.pending)
        return not is_offered and self.pick_up(player, words, is_sure)

    def give(self, player: Player, words: Words, is_sure: bool) -> bool:
        what, whom = grammar.split_at(words, "to")
        readings = [(what, whom)] if whom else [(words[n:], words[:n]) for n in (1, 2, 3, 0)]
        readings += [(words[:-n], words[-n:]) for n in (1, 2) if not whom]
        for what, name in readings:
            wanted, to = self._own(player, what), self._listener(player, name)
            # `give ham`, to a butcher, is more likely an order.
            if wanted and to and (name or not self._trade.seller(player, [wanted.good], None)):
                is_named = name and name not in LISTS["listener"] and self._named(what)
                if not is_named and self._is_bargaining(player, to, wanted):
                    return False
                return self._give(player, wanted, to, is_sure and bool(is_named))
        return False

    def hold_out(self, player: Player, words: Words, is_asked: bool) -> bool:
        """`I brought you an ale`, to an NPC who neither trades in it nor has a reply for it."""
        if self.present(player, words):
            return True
        closed = GIFTS["closing"].closed(words)
        for what in (*GIFTS["opening"].opened(closed), *([closed] if closed != words else ())):
            opening = words[: len(words) - len(what)] if closed == words else []
            is_weak = opening in GIFTS["weak"] or (opening in GIFTS["asking"] and not is_asked)
            wanted = None if is_weak or not self._named(what) else self._own(player, what)
            to = self._listener(player, [])
            if wanted and to and to.role == "npc" and not self._is_bargaining(player, to, wanted):
                return self._give(player, wanted, to, False)
        return False

    def present(self, player: Player, words: Words) -> bool:
        """`Elric, here is a mug of ale for your throat`, to an NPC who waits to be given one."""
        space, held = self._space, player.sheet.goods
        if held.keys() <= {COIN}:
            return False
        for to in space.hearers(player.at):
            welcome = space.game.npcs[to.id].welcomes & held.keys()
            if not welcome:
                continue
            rest = _without_a_name(words, list(names(space.game, [to])))
            if rest == words and to is not self._listener(player, []):
                continue
            for what in _held_out(bare(" ".join(rest))):
                wanted = self._named(what)
                if wanted and wanted.good in welcome and not self._is_traded(player, to, wanted):
                    return self._give(player, wanted, to, False)
        return False

    def is_partner(self, player: Player, name: Words) -> bool:
        """Whether these words name the NPC whom `you` would mean."""
        partner = self._listener(player, [])
        return bool(partner and grammar.named(name, names(self._space.game, [partner])))

    def _is_bargaining(self, player: Player, to: Body, wanted: Wanted) -> bool:
        if (npc := self._space.game.npcs.get(to.id)) is None:
            return False
        may_reply = wanted.good not in npc.welcomes and any(book.replies for book in npc.books)
        return may_reply or self._is_traded(player, to, wanted)

    def _is_traded(self, player: Player, to: Body, wanted: Wanted) -> bool:
        game = self._space.game
        npc = game.npcs[to.id]
        if wanted.good == COIN:
            return bool(npc.sells or npc.deck)
        kinds = kinds_held(game, wanted.good, player.sheet.goods)
        return wanted.good in npc.sells or any(kind in npc.buys for kind in kinds)

    def _give(self, player: Player, wanted: Wanted, to: Body, is_sure: bool) -> bool:
        give = partial(self._trade.give, player, to=to)
        saying = "" if is_sure else "confirm_give"
        return self._part_with(player, wanted, give, saying, name=to.label)

    def _listener(self, player: Player, name: Words) -> Body | None:
        """Whoever is named; or, for `you` or no name, the NPC who is being talked to."""
        space = self._space
        if name and name not in LISTS["listener"]:
            found = grammar.named(name, names(space.game, space.company(player)))
            return found[0] if len(found) == 1 else None
        hearers = space.hearers(player.at)
        partner = next((npc for npc in hearers if npc.id == player.memory.npc), None)
        is_alone = len(space.audience(player.at)) == 1
        return partner or (hearers[0] if hearers and is_alone else None)

    def _named(self, words: Words) -> Wanted | None:
        if len(words) > 1 and words[:1] in LISTS["pointers"]:
            words = words[1:]
        elif words[1:3] in LISTS["among"]:
            words = [words[0], *words[3:]]
        return wanted_in(self._space, words)

    def _own(self, player: Player, words: Words) -> Wanted | None:
        """Goods that the player holds, by name or as the `it` of the conversation."""
        space, held = self._space, player.sheet.goods
        wanted = self._named(words)
        if words in LISTS["it"] or words in LISTS["them"]:
            topics = (space.goods.get(topic.subject, "") for topic in player.memory.topics)
            things = [good for good in held if good != COIN and good in space.game.goods]
            good = next((g for g in topics if g in things), things[0] if len(things) == 1 else "")
            wanted = Wanted(good, 1 if words in LISTS["it"] else ALL, False) if good else None
        return wanted if wanted and kinds_held(space.game, wanted.good, held) else None

    def _part_with(
        self, player: Player, wanted: Wanted | None, deed: Deed, saying: str, **values: str
    ) -> bool:
        def confirmed(good: str, count: int) -> None:
            lots = {good: count or player.sheet.goods.get(good, 0)}
            self._confirm(player, saying, lots, deed, **values)

        if wanted:
            self._ask_back.own_goods(player, wanted, confirmed if saying else deed)
        return bool(wanted)

    def _confirm(
        self, player: Player, saying: str, lots: Mapping[str, int], deed: Deed, **values: str
    ) -> bool:
        def answer(words: Words) -> bool:
            stance = stance_of(words)
            if stance is Stance.NO:
                self._space.tell(player, "called_off")
            elif stance is Stance.YES:
                # An edit may have removed a good since the question was put.
                for good in filter(self._space.game.goods.__contains__, lots):
                    deed(good, lots[good])
            return bool(stance)

        goods = listed(self._space.game, lots)
        self._ask_back.ask(player, saying, [Stance.YES], goods=goods, **values)
        player.asked = answer
        return True


def _without_purpose(words: Words, particles: str) -> Words:
    """`a ham down here for the wolves` is `a ham`."""
    end = next((at for at in range(1, len(words)) if words[at : at + 1] in LISTS["purposes"]), None)
    return LISTS[particles].closed(words[:end])


def _without_a_name(words: Words, callings: list[tuple[str, Body]]) -> Words:
    """The name may also stand in the middle: `take the ale, Elric, it's yours`."""
    if (rest := grammar.without_a_call(words, callings)) != words:
        return rest
    for at in range(2, len(words) - 1):
        is_a_name = words[at] not in WORDS["articles"] and grammar.named([words[at]], callings)
        if is_a_name and words[at + 1 :] in GIFTS["closing"]:
            return words[:at] + words[at + 1 :]
    return words


def _held_out(words: Words) -> Iterator[Words]:
    """Each way to read the words as a gift, less all but its name and number."""
    closed = GIFTS["closing"].closed(words)
    for what in (*GIFTS["opening"].opened(words), *([closed] if closed != words else ())):
        kept: Words = []
        while what and (not kept or next(GIFTS["reasons"].opened(what), None) is None):
            if trimmed := next(GIFTS["trimmings"].opened(what), None):
                what = trimmed
            else:
                kept, what = [*kept, what[0]], what[1:]
        yield GIFTS["closing"].closed(kept)
