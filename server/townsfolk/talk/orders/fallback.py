"""A trader who has nothing else to say to a line gets back to business."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.language import Request
from townsfolk.messages import Offer, Rank
from townsfolk.talk.orders import bargaining, duels
from townsfolk.talk.orders.meant import meant, standing
from townsfolk.talk.orders.terms import held
from townsfolk.talk.orders.trading import trade
from townsfolk.talk.speaker import Speaker, partner_among


def or_business(speakers: list[Speaker], text: str, offers: Sequence[Offer]) -> Sequence[Offer]:
    """In place of a miss: terms for the goods that the line speaks of, or those still open."""
    if not (speakers and offers and all(map(_is_a_miss, offers))):
        return offers
    speaker = partner_among(speakers)
    npc = speaker.npc
    if not (speaker.is_engaged and (npc.sells or npc.buys or npc.deck)):
        return offers
    request = speaker.directory.requests.in_passing(text)
    offer = _terms(speaker, request) if request else None
    return [offer] if offer else offers


def _is_a_miss(offer: Offer) -> bool:
    is_lead = offer.rank is Rank.LEAD and offer.gap is not None and not offer.is_referral
    return (offer.rank is Rank.MISS or is_lead) and not (offer.written or offer.asked)


def _terms(speaker: Speaker, request: Request) -> Offer | None:
    if not request.lots:
        if request.coins and speaker.npc.deck and not standing(speaker):
            return duels.challenge([speaker], replace(request, verb="duel"))
        return bargaining.waver(speaker, request)
    lot = request.lots[0]
    is_some = lot.is_counted or lot.is_indefinite or lot.is_vague or lot.is_again
    if is_some and not lot.is_own and lot.subjects and meant(speaker, "buy", lot).goods:
        return trade(speaker, "buy", request)
    is_shown = lot.is_near or (lot.subjects and is_some)
    if is_shown and any(held(speaker, good) for good in meant(speaker, "sell", lot).goods):
        return trade(speaker, "sell", request)
    return None if lot.subjects else bargaining.waver(speaker, request)
