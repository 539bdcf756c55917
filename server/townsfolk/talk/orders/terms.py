"""What a trader says to an order: its terms, what stands in its way, or nothing but the deed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from townsfolk.content.goods import amount, listed, most_held, noun
from townsfolk.knowledge import ABOUT
from townsfolk.messages import COIN, Choice, Citation, Line, Offer, Option, Order, Query, Rank
from townsfolk.messages.talk import MOST_PENDING
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.telling import tell
from townsfolk.wording import capitalised

Verb = Literal["buy", "sell"]
"""What the player does."""
TRADERS = {"buy": "seller", "sell": "buyer"}
"""By verb, the predicate that names the trader. `PRICES` has that of the price."""
PRICES = {"buy": "price", "sell": "offer"}
OFFERS = {"buy": "offer_to_sell", "sell": "offer_to_buy"}
MOST_ORDERED = 2**31 - 1


def prices(speaker: Speaker, verb: str) -> Mapping[str, int]:
    return speaker.npc.sells if verb == "buy" else speaker.npc.buys


def held(speaker: Speaker, good: str) -> int:
    return speaker.situation.sheet().goods.get(good, 0)


def order_of(verb: Verb, lots: Mapping[str, int]) -> Order:
    (good, count), *more = ((good, min(count, MOST_ORDERED)) for good, count in lots.items())
    return Order(verb, good, count, tuple(more))


def cost(speaker: Speaker, order: Order) -> int:
    return sum(count * prices(speaker, order.verb)[good] for good, count in order.lots.items())


def taking(speaker: Speaker, order: Order) -> Offer:
    """Whoever owns the world speaks for the NPC once it has carried the order out."""
    offer = speaker.offer(Rank.ORDER, Line(""), _topic(speaker, order))
    offer.order = order
    return offer


def settling(speaker: Speaker, order: Order) -> Offer:
    """Carry out a plain order; or, if only part of it can be, offer that."""
    return offering(speaker, order) if _obstacle(speaker, order) else taking(speaker, order)


def offering(speaker: Speaker, order: Order, preface: Line | None = None) -> Offer:
    """The terms of a trade, which `yes` accepts, cut down to what the player can manage."""
    said, may_accept = [], True
    obstacle = _obstacle(speaker, order)
    if obstacle is None:
        said.append(speaker.say(OFFERS[order.verb], **_terms(speaker, order)))
    elif smaller := _cut_down(speaker, order):
        order = smaller
        said += [obstacle, speaker.say("offer_fewer", **_terms(speaker, order))]
    else:
        said, may_accept = [obstacle], False
    offer = _asking(speaker, " ".join(said), [(speaker.say("deal"), order)], preface)
    offer.line.choices = offer.line.choices if may_accept else ()
    offer.topic = _topic(speaker, order)
    return offer


def how_many(speaker: Speaker, good: str) -> Offer:
    """The order waits with no count."""
    one, game = Order("buy", good, 1), speaker.directory.game
    if _obstacle(speaker, replace(one, count=2)):
        return offering(speaker, one)
    text = speaker.say("offer_how_many", **_terms(speaker, one))
    offer = _asking(speaker, text, [(noun(game, good, 2), replace(one, count=0))])
    offer.line.choices, offer.topic = (), _topic(speaker, one)
    return offer


def which(
    speaker: Speaker, orders: Sequence[Order], *, is_priced: bool = True, every: Order | None = None
) -> Offer:
    """Ask which of some orders is meant. `every` is one more choice, for all of them."""
    directory = speaker.directory
    orders = orders[: MOST_PENDING - bool(every)]
    names = [
        directory.with_article(noun(directory.game, each.good, each.count), speaker.npc.voice)
        for each in orders
    ]
    options = list(zip(names, orders, strict=True))
    if not is_priced:
        text = capitalised(speaker.say("which", choices=speaker.series(names, "or")))
        offer = _asking(speaker, text, options)
        offer.line.facts = ()
        return offer
    verb = orders[0].verb
    each = [speaker.say("offer_part", **_terms(speaker, order)) for order in orders]
    terms = speaker.series(each, "or" if verb == "buy" else "and")
    options += [(speaker.say("offer_all"), every)] if every else []
    return _asking(speaker, speaker.say(f"{OFFERS[verb]}_which", terms=terms), options)


def refusal(speaker: Speaker, subject: Literal["discount", "credit"]) -> Line:
    """Prices are firm. The author's own words on the subject come before the saying."""
    if speaker.knows.open_fact(subject, ABOUT) and (told := tell(speaker, Query(subject, ABOUT))):
        return Line(told.line.text, told.line.links, told.line.facts)
    return Line(speaker.say(f"no_{subject}"))


def cited(speaker: Speaker, verb: str, goods: Sequence[str]) -> tuple[Citation, ...]:
    keys = (speaker.directory.subject_of(good) for good in dict.fromkeys(goods))
    claims = (speaker.knows.open_fact(key, PRICES[verb]) for key in keys)
    return tuple(speaker.cite(claim) for claim in claims if claim)


def _asking(
    speaker: Speaker, text: str, options: Sequence[tuple[str, Order]], preface: Line | None = None
) -> Offer:
    goods = [good for _, order in options for good in order.lots]
    line = Line(text, facts=cited(speaker, options[0][1].verb, goods))
    if preface:
        line = replace(preface, text=f"{preface.text} {text}", facts=preface.facts + line.facts)
    line.choices = tuple(Choice(name) for name, _ in options)
    offer = speaker.offer(Rank.CHOICE, line)
    offer.pending = tuple(
        Option(name, Query(), order, min(cost(speaker, order), MOST_ORDERED))
        for name, order in options
    )
    return offer


def _topic(speaker: Speaker, order: Order) -> Query:
    if order.verb == "duel":
        return Query()
    # Whoever has got as far as terms has named the goods, or they are no secret.
    return Query(speaker.directory.subject_of(order.good), named=True)


def _terms(speaker: Speaker, order: Order) -> dict[str, str]:
    game = speaker.directory.game
    return {"goods": listed(game, order.lots), "price": amount(game, COIN, cost(speaker, order))}


def _obstacle(speaker: Speaker, order: Order) -> str | None:
    """Why the player cannot go through with an order, in the trader's words."""
    game, said = speaker.directory.game, _terms(speaker, order)
    said["name"] = speaker.situation.asker
    for good, count in order.lots.items():
        has = held(speaker, good)
        if order.verb == "sell" and count > has:
            saying = "offer_too_few" if has else "offer_none_held"
            return speaker.say(saying, held=amount(game, good, has), **said)
        if order.verb == "buy" and has + count > (most := most_held(game, good)):
            saying = "offer_too_many" if has else "offer_over_limit"
            most_said, has_said = amount(game, good, most), amount(game, good, has)
            return speaker.say(saying, most=most_said, held=has_said, **said)
    if order.verb == "buy" and cost(speaker, order) > (purse := held(speaker, COIN)):
        return speaker.say("cannot_afford", purse=amount(game, COIN, purse), **said)
    return None


def most_bought(speaker: Speaker, good: str, coins: int) -> int:
    """How many of a good these coins would buy, within what the player may hold."""
    room = most_held(speaker.directory.game, good) - held(speaker, good)
    each = speaker.npc.sells[good]
    return max(0, min(room, coins // each if each else 1))


def most_traded(speaker: Speaker, order: Order) -> int:
    """How many of an order's first good the player could buy or sell."""
    if order.verb == "sell":
        return held(speaker, order.good)
    return most_bought(speaker, order.good, held(speaker, COIN))


def _cut_down(speaker: Speaker, order: Order) -> Order | None:
    """As much of an order for one good as the player can manage, if that is some."""
    count = 0 if order.more else most_traded(speaker, order)
    return replace(order, count=count) if 0 < count < order.count else None
