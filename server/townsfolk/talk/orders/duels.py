"""A challenge to cards, and its stake."""

from townsfolk.content.goods import amount
from townsfolk.language import Request
from townsfolk.messages import COIN, Choice, Line, Offer, Option, Order, Query, Rank
from townsfolk.talk.leads import referral
from townsfolk.talk.orders.terms import held, taking
from townsfolk.talk.speaker import Speaker


def challenge(speakers: list[Speaker], request: Request) -> Offer:
    first, stake = speakers[0], request.coins or 0
    players = [speaker for speaker in speakers if speaker.npc.deck]
    if not players:
        line = referral(first, "refer_cards", first.directory.card_players)
        return first.offer(Rank.LEAD if line else Rank.MISS, line or Line(first.say("no_cards")))
    if request.lots:
        return _how_much(players[0])
    willing = next((each for each in players if stake <= each.npc.max_stake), None)
    if not request.is_wish:
        return taking(willing or players[0], Order("duel", count=stake))
    return _offering(willing or max(players, key=lambda each: each.npc.max_stake), stake)


def on_the_stake(speaker: Speaker, request: Request, order: Order) -> Offer | None:
    """A line that follows a card player's terms, or their `How many coins?`."""
    counts = [lot.count for lot in request.lots if not lot.subjects]
    stake = request.coins or next(filter(None, counts), None)
    if stake is not None:
        is_answer = bool(order.good) and request.verb == "bare" and request.is_plain
        return (
            taking(speaker, Order("duel", count=stake)) if is_answer else _offering(speaker, stake)
        )
    if request.verb not in ("agree", "accept", "approve"):
        return None
    if order.good:
        return _how_much(speaker)
    return _offering(speaker, order.count) if request.is_wish else taking(speaker, order)


def _offering(speaker: Speaker, stake: int) -> Offer:
    game, most = speaker.directory.game, min(speaker.npc.max_stake, held(speaker, COIN))
    said = []
    if stake > most:
        saying = "duel_at_most" if most == speaker.npc.max_stake else "offer_duel_purse"
        said += [speaker.say(saying, stake=amount(game, COIN, most))] if most else []
        stake = most
    saying = "offer_duel" if stake else "offer_duel_unstaked"
    said.append(speaker.say(saying, stake=amount(game, COIN, stake)))
    offer = speaker.offer(Rank.CHOICE, Line(" ".join(said), choices=(Choice(speaker.say("deal")),)))
    offer.pending = (Option(speaker.say("deal"), Query(), Order("duel", count=stake)),)
    return offer


def _how_much(speaker: Speaker) -> Offer:
    """An order that names the coin as its good is waiting for a stake."""
    offer = speaker.offer(Rank.CHOICE, Line(speaker.say("stake_in_coins")))
    offer.pending = (Option(speaker.say("deal"), Query(), Order("duel", COIN, 0)),)
    return offer
