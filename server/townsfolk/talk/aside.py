"""Terms and questions that wait while the player talks of something else.

Once one has waited, a bare yes may have been meant for something since. So that never costs the
player anything, and only brings the matter up again.
"""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.language import Reading, Role
from townsfolk.messages import Asked, Offer, Option
from townsfolk.talk.orders.meant import standing
from townsfolk.talk.orders.terms import prices
from townsfolk.talk.speaker import Speaker

MOST_ASIDE = 3
"""Lines about something else that either outlasts."""


def with_what_waits(
    speakers: Sequence[Speaker], reading: Reading, asked: Asked | None, offers: Sequence[Offer]
) -> Sequence[Offer]:
    """`asked` is a question that the line has left open. Only the NPC who put it keeps it so."""
    if reading.remark in (Role.FAREWELL, "later"):
        return offers
    kept = []
    for offer in offers:
        speaker = next(each for each in speakers if each.npc.key == offer.npc)
        if not (offer.asked or offer.pending):
            offer = replace(offer, pending=_terms(speaker, reading, offer))
            if asked and asked.npc == offer.npc and asked.aside < MOST_ASIDE:
                offer.asked = replace(asked, aside=asked.aside + 1, choices=())
        kept.append(offer)
    return kept


def _terms(speaker: Speaker, reading: Reading, offer: Offer) -> tuple[Option, ...]:
    orders, pending = standing(speaker), speaker.memory.pending
    is_settled = offer.order or (reading.request and reading.request.verb == "decline")
    if not orders or is_settled or pending[0].aside >= MOST_ASIDE:
        return ()
    # After a word on the trader's other goods, `I'll take it` is for those.
    good = speaker.directory.goods.get(offer.topic.subject if offer.topic else "")
    if good in prices(speaker, orders[0].verb) and all(good not in each.lots for each in orders):
        return ()
    return tuple(replace(each, aside=each.aside + 1) for each in pending)
