"""Orders in plain speech. Goods are at stake, so anything less than plain gets a question back."""

from collections.abc import Mapping
from dataclasses import replace

from townsfolk.language import Naming, Pronoun, Question, Request, Sense
from townsfolk.messages import COIN, Choice, Line, Offer, Option, Order, Query, Rank
from townsfolk.messages.talk import MOST_PENDING
from townsfolk.talk.leads import referral
from townsfolk.talk.references import referents
from townsfolk.talk.speaker import Speaker, capitalised

TRADERS = {"buy": "seller", "sell": "buyer"}


def take(speakers: list[Speaker], request: Request) -> Offer | None:
    """The NPC who is being talked to has the first chance to take an order."""
    partner = speakers[0].memory.npc
    speakers = sorted(speakers, key=lambda speaker: speaker.npc.key != partner)
    if request.verb == "duel":
        return _duel(speakers, request)
    return next(filter(None, (_trade(speaker, request) for speaker in speakers)), None)


def who_trades(speaker: Speaker, request: Request) -> list[Question]:
    """An order that nobody in earshot can fill asks who could."""
    keys = _goods_meant(speaker, request)
    if not any(key in speaker.directory.goods for key in keys):
        return []
    return [Question(keys, (Sense(TRADERS[request.verb]),), "", Naming.PARTIAL)]


def _goods_meant(speaker: Speaker, request: Request) -> tuple[str, ...]:
    if request.subjects:
        return speaker.knows.earned(request.subjects, request.named)
    keys, named = next(referents(speaker, Pronoun.IT), ((), False))
    return speaker.knows.earned(keys, named)


def _trade(speaker: Speaker, request: Request) -> Offer | None:
    directory, traded = speaker.directory, _prices(speaker, request.verb)
    keys = _goods_meant(speaker, request)
    goods = {good: key for key in keys if (good := directory.goods.get(key, "")) in traded}
    if not goods:
        return None
    count = 1 if request.count is None else request.count
    if len(goods) > 1 and request.is_wish:
        return None
    if len(goods) > 1:
        return _which_good(speaker, request, list(goods), count)
    ((good, key),) = goods.items()
    order, topic = Order(request.verb, good, count), Query(key, named=request.named)
    # An offer binds the player only to the trader who made it, and at the price that was named.
    is_agreed = request.price is None or (
        (speaker.memory.npc, request.price) == (speaker.npc.key, traded[good])
    )
    return (_taking if is_agreed and not request.is_wish else _offering)(speaker, order, topic)


def _prices(speaker: Speaker, verb: str) -> Mapping[str, int]:
    return speaker.npc.sells if verb == "buy" else speaker.npc.buys


def _offering(speaker: Speaker, order: Order, topic: Query) -> Offer:
    """The terms of a trade, which `yes` accepts."""
    game, each = speaker.directory.game, _prices(speaker, order.verb)[order.good]
    count = order.count or speaker.situation.sheet().goods.get(order.good) or 1
    saying = "offer_to_sell" if order.verb == "buy" else "offer_to_buy"
    price = game.goods[COIN].counted(count * each)
    goods = game.goods[order.good].counted(count)
    accept = speaker.say("deal")
    line = Line(speaker.say(saying, price=price, goods=goods), choices=(Choice(accept),))
    offer = speaker.offer(Rank.CHOICE, line, topic)
    offer.pending = (Option(accept, Query(), replace(order, count=count), each),)
    return offer


def _which_good(speaker: Speaker, request: Request, goods: list[str], count: int) -> Offer:
    """The order waits in the memory, and carries on once the player has picked."""
    kinds = [speaker.directory.game.goods[good] for good in goods]
    names = [speaker.directory.with_article(kind.name, speaker.npc.voice) for kind in kinds]
    line = Line(capitalised(speaker.say("which", choices=speaker.series(names, "or"))))
    offer = speaker.offer(Rank.CHOICE, line)
    prices = _prices(speaker, request.verb)
    offer.pending = tuple(
        Option(name, Query(), Order(request.verb, good, count), prices[good])
        for name, good in zip(names[:MOST_PENDING], goods, strict=False)
    )
    line.choices = tuple(Choice(option.text) for option in offer.pending)
    return offer


def _duel(speakers: list[Speaker], request: Request) -> Offer:
    first, stake = speakers[0], request.count or 0
    players = [speaker for speaker in speakers if speaker.npc.deck]
    if not players:
        line = referral(first, "refer_cards", first.directory.card_players)
        return first.offer(Rank.LEAD if line else Rank.MISS, line or Line(first.say("no_cards")))
    if request.subjects and COIN not in map(first.directory.goods.get, request.subjects):
        return players[0].offer(Rank.CHOICE, Line(players[0].say("stake_in_coins")))
    willing = next((each for each in players if stake <= each.npc.max_stake), players[0])
    return _taking(willing, Order("duel", count=stake), Query())


def _taking(speaker: Speaker, order: Order, topic: Query) -> Offer:
    """Whoever owns the world speaks for the NPC once it has carried the order out."""
    offer = speaker.offer(Rank.ORDER, Line(""), topic)
    offer.order = order
    return offer
