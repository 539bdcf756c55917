"""A request to buy or sell some goods, as one trader takes it."""

from townsfolk.content.goods import noun
from townsfolk.language import Lot, Request
from townsfolk.messages import Line, Offer, Order, Rank
from townsfolk.messages.talk import MOST_LOTS
from townsfolk.talk.orders import terms
from townsfolk.talk.orders.meant import Meant, meant, standing
from townsfolk.talk.orders.terms import Verb, held
from townsfolk.talk.speaker import Speaker


def trade(speaker: Speaker, verb: Verb, request: Request) -> Offer | None:
    """None if the speaker deals in none of the goods."""
    meanings = [(lot, meant(speaker, verb, lot)) for lot in request.lots]
    dealt = [(lot, each) for lot, each in meanings if each.goods]
    if not dealt:
        return _nothing_to_sell(speaker, request) if verb == "sell" else None
    if len(dealt) == 1:
        lot, first = dealt[0]
        if len(first.goods) > 1:
            return _one_of(speaker, verb, request, lot, first)
        if _count(speaker, verb, lot, first.goods[0]) is None and request.coins is None:
            return terms.how_many(speaker, first.goods[0])
    lots: dict[str, int] = {}
    is_sure = len(dealt) == len(meanings) and not request.is_wish
    for lot, each in dealt[:MOST_LOTS]:
        count = _count(speaker, verb, lot, good := each.goods[0])
        lots[good] = lots.get(good, 0) + (count or 1)
        is_sure &= each.is_sure and len(each.goods) == 1 and _is_counted(speaker, verb, lot, good)
    order = terms.order_of(verb, lots)
    if request.haggles or falls_short(speaker, request, order):
        return terms.offering(speaker, order, terms.refusal(speaker, "discount"))
    is_sure &= is_the_price(speaker, request, order)
    if len(dealt) < len(meanings):
        return terms.offering(speaker, order, Line(speaker.say("offer_in_part")))
    return (terms.settling if is_sure else terms.offering)(speaker, order)


def is_the_price(speaker: Speaker, request: Request, order: Order) -> bool:
    """Whether the player has named no price, or the right one."""
    return _excess(speaker, request, order) == 0


def falls_short(speaker: Speaker, request: Request, order: Order) -> bool:
    """Whether the player's price is worse for the trader than its own. Only that is haggling."""
    excess = _excess(speaker, request, order)
    return excess < 0 if order.verb == "buy" else excess > 0


def _excess(speaker: Speaker, request: Request, order: Order) -> int:
    if request.coins is None:
        return 0
    return request.coins * (order.count if request.is_each else 1) - terms.cost(speaker, order)


def _count(speaker: Speaker, verb: Verb, lot: Lot, good: str) -> int | None:
    """None for `some hams`."""
    if lot.count:
        return lot.count
    offered = [
        order.count for order in standing(speaker) if (order.verb, order.good) == (verb, good)
    ]
    is_same = not (lot.is_indefinite or lot.is_again or lot.is_all or lot.is_vague)
    # Some lines after a price for one rope, `sell my ropes` is for all of them.
    is_same &= not (offered and verb == "sell" and speaker.memory.pending[0].aside)
    if offered and offered[0] and is_same and (lot.is_plural or not lot.subjects):
        return offered[0]
    if verb == "sell":
        return held(speaker, good) or 1 if lot.is_plural else 1
    return None if lot.is_plural else 1


def _is_counted(speaker: Speaker, verb: Verb, lot: Lot, good: str) -> bool:
    """`some` is no number. Nor is `my fish`, of a player who has five."""
    if lot.is_vague or _count(speaker, verb, lot, good) is None:
        return lot.is_counted
    is_alike = len({noun(speaker.directory.game, good, count) for count in (1, 2)}) == 1
    is_bare = not (lot.count or lot.is_plural or lot.is_indefinite or lot.is_again)
    return not (verb == "sell" and is_alike and is_bare and held(speaker, good) > 1)


def _one_of(speaker: Speaker, verb: Verb, request: Request, lot: Lot, goods: Meant) -> Offer:
    """Words that fit several goods get a question back, unless they mean all that is held."""
    counts = {good: _count(speaker, verb, lot, good) or 1 for good in goods.goods}
    orders = [Order(verb, good, count) for good, count in counts.items()]
    if verb == "buy":
        is_plain = goods.is_sure and not request.is_wish and request.coins is None
        is_plain &= lot.is_counted or not lot.is_plural
        return terms.which(speaker, orders, is_priced=not is_plain)
    owned = {good: held(speaker, good) for good in goods.goods[:MOST_LOTS] if held(speaker, good)}
    every = terms.order_of(verb, owned) if len(owned) > 1 else None
    if every and (lot.count == sum(owned.values()) or (lot.is_all and not lot.subjects)):
        return terms.offering(speaker, every)
    orders = [Order(verb, g, min(n, owned.get(g, n))) for g, n in counts.items()]
    return terms.which(speaker, orders, every=every if lot.is_plural and not lot.count else None)


def _nothing_to_sell(speaker: Speaker, request: Request) -> Offer | None:
    """`sell everything`, from a player who has nothing that this buyer wants."""
    lot = request.lots[0]
    if request.verb != "sell" or lot.subjects or not speaker.npc.buys:
        return None
    if any(held(speaker, good) for good in speaker.npc.buys):
        return None
    return speaker.offer(Rank.LEAD, Line(speaker.say("offer_nothing_wanted")))
