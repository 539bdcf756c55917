"""Which of a trader's goods some words mean, by the name, the conversation and what is held."""

from dataclasses import dataclass

from townsfolk.content.goods import kinds_held, noun
from townsfolk.language import Lot, Pronoun
from townsfolk.messages import Order
from townsfolk.names import key_of
from townsfolk.talk.orders.terms import PRICES, Verb, held, prices
from townsfolk.talk.references import referents
from townsfolk.talk.speaker import Speaker


@dataclass(frozen=True, slots=True)
class Meant:
    goods: tuple[str, ...]
    """Any one of these."""
    is_sure: bool = False
    """The words can mean no others, so they may be traded with no offer first."""


def standing(speaker: Speaker) -> list[Order]:
    """The orders that this trader has put to the player, and could still fill."""
    memory = speaker.memory
    orders = [option.order for option in memory.pending if option.order]
    if memory.npc != speaker.npc.key or len({order.verb for order in orders}) != 1:
        return []
    if orders[0].verb == "duel":
        return orders if speaker.npc.deck else []
    traded = prices(speaker, orders[0].verb).keys()
    return orders if all(order.lots.keys() <= traded for order in orders) else []


def just_priced(speaker: Speaker) -> Order | None:
    """One of the goods whose price has just been told, if this NPC trades them."""
    topic = speaker.memory.topic
    good = speaker.directory.goods.get(topic.subject, "")
    verbs: tuple[Verb, ...] = ("buy", "sell")
    for verb in verbs:
        if topic.predicate == PRICES[verb] and good in prices(speaker, verb):
            return Order(verb, good, 1)
    return None


def subjects_meant(speaker: Speaker, lot: Lot) -> tuple[str, ...]:
    if lot.subjects:
        return speaker.knows.earned(lot.subjects, lot.named)
    keys, named = next(referents(speaker, Pronoun.IT), ((), False))
    return speaker.knows.earned(keys, named)


def meant(speaker: Speaker, verb: Verb, lot: Lot) -> Meant:
    """Goods that are not named are those on the table, or else those last spoken of."""
    traded, directory = prices(speaker, verb), speaker.directory
    if not lot.subjects and (offered := [o.good for o in standing(speaker) if o.verb == verb]):
        if verb == "buy" and lot.described and len(offered) == 1:
            other = _described(speaker, lot, open_goods(speaker, verb), True)
            offered = list(other.goods) if other.is_sure else offered
        if verb == "buy" or not (lot.is_all or lot.described or lot.is_near):
            return _described(speaker, lot, list(dict.fromkeys(offered)), True)
    keys = subjects_meant(speaker, lot)
    goods = [directory.goods[key] for key in keys if key in directory.goods]
    topic = speaker.memory.topic
    is_sure = bool(lot.subjects) or (
        keys == (topic.subject,)
        and speaker.memory.npc == speaker.npc.key
        and topic.predicate in ("", PRICES[verb])
    )
    if verb == "sell":
        return _sold(speaker, lot, goods, is_sure)
    if dealt := [good for good in goods if good in traded]:
        return _described(speaker, lot, dealt, is_sure)
    # With nothing else to go by, `give me two` means whatever this trader sells.
    is_open = not keys or speaker.is_called(keys[0]) or (not goods and (lot.count or 0) > 1)
    is_wares = not lot.subjects and lot.is_counted and is_open and speaker.is_engaged
    return Meant(tuple(open_goods(speaker, verb)) if is_wares else ())


def open_goods(speaker: Speaker, verb: str) -> list[str]:
    """Those that the trader may bring up unasked."""
    subject_of = speaker.directory.subject_of
    return [g for g in prices(speaker, verb) if speaker.knows.earned((subject_of(g),), named=False)]


def _sold(speaker: Speaker, lot: Lot, goods: list[str], is_sure: bool) -> Meant:
    """A player sells what they hold: `my pig` is a fat pig, if that is all they have."""
    game, owned = speaker.directory.game, [g for g in speaker.npc.buys if held(speaker, g)]
    kinds = list(dict.fromkeys(k for good in goods for k in kinds_held(game, good, owned)))
    unheld = [good for good in goods if good in speaker.npc.buys]
    if lot.subjects:
        exact = [good for good in goods if good in owned]
        is_exact = exact and not (lot.is_own or lot.is_near or (lot.is_plural and not lot.count))
        # `a thin pig` names one kind by an alias, where `a pig` might be any.
        if exact and (is_exact or len(lot.name.split()) > len(noun(game, exact[0], 1).split())):
            kinds = exact
        return _described(speaker, lot, kinds or unheld, True)
    if kinds and not ((lot.is_all and not lot.is_counted) or lot.described or lot.is_near):
        return Meant(tuple(kinds), is_sure and len(kinds) == 1)
    is_other = any(held(speaker, good) for good in goods) and not kinds
    if is_other and not (lot.is_all or lot.is_near or lot.described):
        return Meant(())
    return _described(speaker, lot, owned or unheld, lot.is_all and len(owned) == 1)


def _described(speaker: Speaker, lot: Lot, goods: list[str], is_sure: bool) -> Meant:
    """`the fat one` is the one with `fat` in a name."""
    directory = speaker.directory
    if lot.described:
        phrases = [f"{' '.join(lot.described)} {noun(directory.game, good, 1)}" for good in goods]
        named = {directory.goods.get(key) for text in phrases for key in directory.bearers(text)}
        marks = set(lot.described)
        fitting = [
            good
            for good in goods
            if good in named or marks <= set(key_of(directory.game.goods[good].name).split())
        ]
        if not (fitting or lot.subjects or len(goods) == 1):
            return Meant(tuple(goods))
        return Meant(tuple(fitting or goods), is_sure and bool(fitting))
    return Meant(tuple(goods), is_sure and not lot.is_loose)
