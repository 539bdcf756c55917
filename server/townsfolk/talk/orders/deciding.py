"""Which hearer takes a request, and as what."""

from collections.abc import Callable
from dataclasses import replace

from townsfolk.content.game import Npc
from townsfolk.content.goods import kinds_held, noun
from townsfolk.language import Lot, Naming, Question, Request, Sense
from townsfolk.messages import Line, Offer, Query, Rank
from townsfolk.talk.leads import referral
from townsfolk.talk.orders import bargaining, duels
from townsfolk.talk.orders.meant import meant, standing, subjects_meant
from townsfolk.talk.orders.terms import TRADERS, Verb, held, prices
from townsfolk.talk.orders.trading import trade
from townsfolk.talk.speaker import Speaker

Step = Callable[[Speaker, Request], Offer | None]


def take(speakers: list[Speaker], request: Request) -> Offer | None:
    """The NPC who is being talked to has the first chance to take a request."""
    partner = speakers[0].memory.npc
    speakers = sorted(speakers, key=lambda speaker: speaker.npc.key != partner)
    first, orders = speakers[0], standing(speakers[0])
    if request.verb == "duel":
        return duels.challenge(speakers, request)
    if orders and orders[0].verb == "duel" and request.verb != "decline":
        if offer := duels.on_the_stake(first, request, orders[0]):
            return offer
        first.memory = replace(first.memory, pending=())
    if request.verb in ("bare", "amend") and not request.lots:
        request = replace(request, verb="bid")
    if request.verb in ("buy", "sell", "show", "add") and not request.lots:
        return None  # An author's template may lack its `X`.
    for step in STEPS[request.verb]:
        if offer := next(filter(None, (step(each, request) for each in speakers)), None):
            return offer
    return _gift(first, request) if request.may_proffer else _referral(first, request)


def who_trades(speaker: Speaker, request: Request) -> list[Question]:
    """An order that no trader can fill asks whom the author has named."""
    verb = None if request.may_proffer else _verb(request)
    keys = subjects_meant(speaker, request.lots[0]) if verb else ()
    if not (verb and any(key in speaker.directory.goods for key in keys)):
        return []
    return [Question(keys, (Sense(TRADERS[verb]),), "", Naming.PARTIAL)]


def _verb(request: Request) -> Verb | None:
    """Whether a request, with no terms on the table, is to buy or to sell."""
    if not request.lots:
        return None
    lot = request.lots[0]
    if request.verb in ("bare", "add"):
        is_many = lot.is_counted or lot.is_again or lot.is_measured or len(request.lots) > 1
        is_one = lot.is_indefinite or not lot.is_plural
        is_order = is_many or (request.is_polite and (is_one or lot.is_vague))
        is_order |= lot.is_indefinite and not (request.is_asked or request.is_whole)
        is_named = bool(lot.subjects) or lot.is_again or (lot.is_counted and request.is_polite)
        return "buy" if is_order and is_named and not lot.is_own else None
    if request.verb == "buy" and lot.is_own:
        # Nobody buys what is theirs: with no `I`, `buy my pig` asks the listener to buy it.
        return None if request.speaks_of_self else "sell"
    return "buy" if request.verb == "buy" else "sell" if request.verb == "sell" else None


def _trade(speaker: Speaker, request: Request) -> Offer | None:
    verb = _verb(request)
    if verb is None:
        return None
    # `a pig, please` may be the answer to whatever the player has just been asked.
    is_unprompted = request.verb == "bare" and not speaker.memory.pending
    is_as_said = verb == request.verb or is_unprompted
    return trade(speaker, verb, request if is_as_said else replace(request, is_wish=True))


def _take_up(speaker: Speaker, request: Request) -> Offer | None:
    """`sell it` after an offer is a yes."""
    orders, lot = standing(speaker), request.lots[0]
    is_it = replace(lot, is_plural=False) == Lot()
    if len(orders) == 1 and is_it and request.verb == orders[0].verb and orders[0].count:
        return bargaining.agree(speaker, request)
    # To a buyer's offer, `I want 25` orders nothing.
    is_a_number = lot.is_counted and not lot.subjects and request.verb == "buy"
    if is_a_number and orders and orders[0].verb == "sell":
        return bargaining.amend(speaker, request)
    return None


def _show(speaker: Speaker, request: Request) -> Offer | None:
    """`how much for this one`, or `I've brought a pig`, to somebody who buys what is held."""
    lot = request.lots[0]
    goods = meant(speaker, "sell", lot).goods
    is_shown = lot.is_own or lot.is_near or bool(lot.described and not lot.subjects)
    is_for_sale = bool(meant(speaker, "buy", lot).goods)
    is_held = any(held(speaker, good) for good in goods)
    if is_held and (is_shown or not is_for_sale) and (is_shown or lot.subjects or lot.count):
        return trade(speaker, "sell", replace(request, is_wish=True))
    if is_for_sale and lot.is_counted and request.is_query and not is_shown:
        return trade(speaker, "buy", replace(request, is_wish=True))
    return None


def _tout(speaker: Speaker, request: Request) -> Offer | None:
    """`want to buy a pig?` has no `I`, so to a buyer it may be `do you`."""
    is_touted = _verb(request) and not request.speaks_of_self
    return _show(speaker, request) if is_touted else None


def _quote(speaker: Speaker, request: Request) -> Offer | None:
    """`can you do 3 pigs for 10`, or `how much for three`, with nothing on the table."""
    lot, wish = request.lots[0], replace(request, is_wish=True)
    return trade(speaker, "buy", wish) if lot.is_counted and lot.subjects else None


def _gift(speaker: Speaker, request: Request) -> Offer | None:
    """No words hand goods over here. A world does that, for an NPC who waits for them."""
    keys, goods = subjects_meant(speaker, request.lots[0]), speaker.directory.goods
    good = next((goods[key] for key in keys if key in goods), "")
    if not (good and request.lots[0].subjects and speaker.is_engaged):
        return None
    saying = "gift_declined" if held(speaker, good) else "gift_unheld"
    text = speaker.say(saying, goods=noun(speaker.directory.game, good, 1))
    return speaker.offer(Rank.COURTESY, Line(text))


def _hawks(speaker: Speaker, request: Request) -> bool:
    """`want to buy 4 pigs`, with no `I`, from a player who has just that many."""
    if request.verb != "buy" or request.speaks_of_self or not request.is_wish:
        return False
    directory, lot = speaker.directory, request.lots[0]
    owned = list(speaker.situation.sheet().goods)
    goods = (directory.goods[key] for key in lot.subjects if key in directory.goods)
    kinds = {kind for good in goods for kind in kinds_held(directory.game, good, owned)}
    return lot.is_plural and lot.count == sum(held(speaker, kind) for kind in kinds)


def _referral(speaker: Speaker, request: Request) -> Offer | None:
    """`I do not sell pigs. Ask Odo Crake, 27 metres south west.`"""
    verb = _verb(request)
    if (request.verb == "show" and request.lots[0].is_own) or _hawks(speaker, request):
        verb = "sell"
    is_meant = request.is_whole or (speaker.is_engaged and request.verb != "bare")
    if verb is None or not is_meant:
        return None
    directory, predicate = speaker.directory, TRADERS[verb]
    for key in subjects_meant(speaker, request.lots[0]):
        good = directory.goods.get(key, "")

        def is_known_for_it(npc: Npc, key: str = key) -> bool:
            return predicate in speaker.colleague(npc).knows.open_predicates(key)

        goods, traders = noun(directory.game, good, 2), directory.traders.get((verb, good), ())
        if good not in prices(speaker, verb) and (
            line := referral(speaker, f"refer_{predicate}", traders, is_known_for_it, goods=goods)
        ):
            claim = speaker.knows.open_fact(key, predicate)
            line.facts = (speaker.cite(claim),) if claim else ()
            return speaker.offer(Rank.LEAD, line, Query(key, predicate))
    return None


STEPS: dict[str, tuple[Step, ...]] = {
    "buy": (_take_up, _trade, _tout),
    "sell": (_take_up, _trade),
    "show": (_show,),
    "bare": (bargaining.amend, _trade, _tout),
    "add": (bargaining.amend, _trade),
    "amend": (bargaining.amend, _show, _quote),
    "agree": (bargaining.agree,),
    "accept": (bargaining.agree,),
    "approve": (bargaining.agree,),
    "settle": (bargaining.settle,),
    "decline": (bargaining.decline,),
    "waver": (bargaining.waver,),
    "discount": (bargaining.haggle,),
    "bid": (bargaining.haggle,),
    "credit": (bargaining.haggle,),
    "afford": (bargaining.afford,),
}
"""For each verb, the ways to take it, in the order that they are tried."""
