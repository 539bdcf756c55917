"""Lines about the terms on the table, or about a price that was just told."""

from dataclasses import replace

from townsfolk.content.goods import amount
from townsfolk.language import Lot, Request
from townsfolk.messages import COIN, Choice, Line, Offer, Order, Query, Rank
from townsfolk.messages.talk import MOST_LOTS
from townsfolk.talk.orders import terms
from townsfolk.talk.orders.meant import just_priced, meant, open_goods, standing
from townsfolk.talk.orders.terms import Verb
from townsfolk.talk.orders.trading import falls_short, is_the_price, trade
from townsfolk.talk.speaker import Speaker

REMINDED = Query(skip=1)
"""Marks, in the memory, terms of which the player has had their one reminder."""


def agree(speaker: Speaker, request: Request) -> Offer | None:
    """An offer binds the player only to the trader who made it, and at the price that was named."""
    orders = standing(speaker)
    if not orders:
        priced = just_priced(speaker)
        if priced and request.verb == "accept":
            verb = _verb(priced)
            return trade(speaker, verb, replace(request, verb=verb, lots=(Lot(),)))
        return terms.offering(speaker, priced) if priced else None
    if len(orders) > 1 and request.verb != "agree":
        return _which_again(speaker, orders)
    order, price = orders[request.choice], speaker.memory.pending[request.choice].price
    if not is_the_price(speaker, request, order):
        return haggle(speaker, request)
    if request.is_wish or not order.count or price != terms.cost(speaker, order):
        return terms.offering(speaker, replace(order, count=order.count or 1))
    return terms.settling(speaker, order)


def settle(speaker: Speaker, request: Request) -> Offer | None:
    """`ten it is` accepts terms of ten coins. Any other number is a count or a bid."""
    orders = standing(speaker)
    if len(orders) == 1 and orders[0].count and is_the_price(speaker, request, orders[0]):
        return agree(speaker, request)
    lot = Lot(count=request.coins or 0, is_counted=True)
    return amend(speaker, Request("amend", (lot,), is_wish=True))


def _which_again(speaker: Speaker, orders: list[Order]) -> Offer:
    return terms.which(speaker, [order for order in orders if not order.more])


def decline(speaker: Speaker, request: Request) -> Offer | None:
    if not (standing(speaker) or just_priced(speaker)):
        return None
    topic = replace(speaker.memory.topic, predicate="")
    return speaker.offer(Rank.COURTESY, Line(speaker.say("offer_declined")), topic)


def waver(speaker: Speaker, request: Request) -> Offer | None:
    """`maybe`, or any unclear answer, leaves the terms on the table for one line more."""
    pending, orders = speaker.memory.pending, standing(speaker)
    if len(orders) != 1 or not orders[0].count or pending[0].query == REMINDED or pending[0].aside:
        return None
    if not speaker.situation.private:
        return None  # It may have been meant for another player, and so may the next `yes`.
    line = Line(speaker.say("offer_stands"), choices=(Choice(pending[0].text),))
    offer = speaker.offer(Rank.CHOICE, line)
    offer.pending = (replace(pending[0], query=REMINDED),)
    return offer


def haggle(speaker: Speaker, request: Request) -> Offer | None:
    """The price stays as it is, and so does the offer."""
    firm = terms.refusal(speaker, "credit" if request.verb == "credit" else "discount")
    orders, priced = standing(speaker), just_priced(speaker)
    if request.lots and request.lots[0].subjects:
        goods = meant(speaker, "buy", request.lots[0]).goods
        orders = [Order("buy", good, request.lots[0].count or 1) for good in goods]
    if len(orders) > 1:
        offer = _which_again(speaker, orders)
        offer.line.text = f"{firm.text} {offer.line.text}"
        return offer
    if order := replace(orders[0], count=orders[0].count or 1) if orders else priced:
        is_met = request.coins is not None and not falls_short(speaker, request, order)
        return terms.offering(speaker, order, None if is_met else firm)
    is_about_prices = request.verb != "bid" and request.is_whole and speaker.is_engaged
    if is_about_prices and (speaker.npc.sells or speaker.npc.buys) and _was_trading(speaker):
        return speaker.offer(Rank.FACT if firm.facts else Rank.LEAD, firm)
    return None


def _was_trading(speaker: Speaker) -> bool:
    """`too dear` may be said of anything whose price was just told, such as a plot of land."""
    topic = speaker.memory.topic
    return topic.predicate != "price" or topic.subject in speaker.directory.goods


def amend(speaker: Speaker, request: Request) -> Offer | None:
    """`make it three`, `and a ham`, or a bare `two`."""
    orders, lot = standing(speaker), request.lots[0]
    first = orders[0] if orders else just_priced(speaker)
    is_telling = lot.subjects or lot.count or lot.described or lot.is_all or lot.is_again
    if first is None or not is_telling:
        return None
    verb, is_bare = _verb(first), request.verb == "bare"
    goods = meant(speaker, verb, lot).goods
    if len(orders) == 1 and lot.count and not lot.subjects and _is_a_bid(speaker, first, lot.count):
        return haggle(speaker, replace(request, verb="bid", lots=(), coins=lot.count))
    if len(orders) > 1 and (choice := _picked(orders, lot, goods, is_bare)) is not None:
        return agree(speaker, Request("agree", choice=choice, is_wish=not request.is_plain))
    if lot.subjects and not (orders and (request.verb == "add" or lot.count or not is_bare)):
        return None
    if orders and len(orders) == len(goods) == 1 and (request.verb == "add" or lot.is_again):
        return terms.offering(speaker, _added_to(speaker, first, request.lots))
    # `How many?` was asked with the price, so a number settles it.
    is_answer = is_bare and len(orders) == 1 and goods == (first.good,) and lot.is_counted
    is_answer &= first.count in (0, lot.count) and not first.more
    return trade(speaker, verb, replace(request, is_wish=not (is_answer and request.is_plain)))


def _picked(orders: list[Order], lot: Lot, goods: tuple[str, ...], is_bare: bool) -> int | None:
    """Which of several orders on the table `both` or `the iron one` picks."""
    if orders[-1].more and (lot.is_all or lot.pair) and not lot.subjects:
        return len(orders) - 1
    places = (at for at, order in enumerate(orders) if (order.good,) == goods and not order.more)
    return next(places, None) if is_bare and not lot.is_counted else None


def _added_to(speaker: Speaker, order: Order, more: tuple[Lot, ...]) -> Order:
    verb, lots = _verb(order), order.lots
    for lot in more:
        for good in meant(speaker, verb, lot).goods[:1]:
            lots[good] = lots.get(good, 0) + (lot.count or 1)
    return terms.order_of(verb, {good: n or 1 for good, n in list(lots.items())[:MOST_LOTS]})


def _is_a_bid(speaker: Speaker, order: Order, number: int) -> bool:
    """`make it 25` is a price, if it is near the one named and no count that could be traded."""
    most, price = terms.most_traded(speaker, order), terms.cost(speaker, order)
    return number > max(most, order.count) + 2 and price <= 2 * number <= 4 * price


def afford(speaker: Speaker, request: Request) -> Offer | None:
    """What the player's purse, or a sum that they name, would buy here."""
    game, lot = speaker.directory.game, request.lots[0] if request.lots else None
    goods = list(meant(speaker, "buy", lot).goods) if lot else open_goods(speaker, "buy")
    if not goods:
        return None
    if lot and len(goods) == 1 and (lot.count or not lot.is_plural) and request.coins is None:
        return terms.offering(speaker, Order("buy", goods[0], lot.count or 1))
    coins = terms.held(speaker, COIN) if request.coins is None else request.coins
    counts = {good: terms.most_bought(speaker, good, coins) for good in goods}
    within = {good: count for good, count in counts.items() if count}
    cheapest = min(goods, key=speaker.npc.sells.__getitem__)
    if not within and coins >= speaker.npc.sells[cheapest]:
        return terms.offering(speaker, Order("buy", cheapest, 1))
    if len(within) == 1:
        return terms.offering(speaker, terms.order_of("buy", within))
    said = {"coins": amount(game, COIN, coins)}
    if within:
        goods = list(within)[:MOST_LOTS]
        said["goods"] = speaker.series([amount(game, good, within[good]) for good in goods], "or")
    else:
        goods, said["goods"] = [cheapest], amount(game, cheapest, 1)
        said["price"] = amount(game, COIN, speaker.npc.sells[cheapest])
    text = speaker.say("budget" if within else "budget_too_small", **said)
    return speaker.offer(Rank.FACT, Line(text, facts=terms.cited(speaker, "buy", goods)), Query())


def _verb(order: Order) -> Verb:
    return "sell" if order.verb == "sell" else "buy"
