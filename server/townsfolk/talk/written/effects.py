"""The `do` of facts, and what an NPC says in place of a line whose `do` cannot be done."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from townsfolk.knowledge.replies import Effects
from townsfolk.messages import Deal, Line, Offer, Rank
from townsfolk.names import key_of
from townsfolk.talk.situation import Act, Refusal
from townsfolk.talk.speaker import Speaker


def once_flag(speaker: Speaker, effects: Effects | None) -> str:
    """The player's flag that shows whether this NPC has done this for them."""
    return f"@once {speaker.npc.key} {effects.mark}" if effects else ""


def refusing(speaker: Speaker, refusal: Refusal) -> Offer:
    good = speaker.directory.game.goods.get(refusal.good)
    text = (
        speaker.say("needs", goods=good.counted(refusal.count)) if good else speaker.say("cannot")
    )
    return speaker.offer(Rank.LEAD, Line(text))


def with_effects(speakers: Sequence[Speaker], offers: Sequence[Offer]) -> list[Offer]:
    """The offers, each with the deal that telling its facts comes to."""
    by_key = {speaker.npc.key: speaker for speaker in speakers}
    return [_acted_on(by_key[offer.npc], offer) if offer.line.facts else offer for offer in offers]


def _acted_on(speaker: Speaker, offer: Offer) -> Offer:
    if not (acts := list(_acts(speaker, offer))):
        return offer
    deal = speaker.situation.act(speaker.npc.key, acts)
    # Gossip passes on the news, and not the gift or the fee that went with it.
    is_hearsay = any(fact.heard_from for fact in offer.line.facts)
    if is_hearsay and (isinstance(deal, Refusal) or (deal and deal.goods)):
        return offer
    if is_hearsay and isinstance(deal, Deal):
        deal = replace(deal, speech=())  # Those are the source's own words.
    if isinstance(deal, Refusal):
        return replace(refusing(speaker, deal), part=offer.part)
    return replace(offer, deal=deal)


def _acts(speaker: Speaker, offer: Offer) -> Iterator[Act]:
    cited = {(key_of(each.subject), key_of(each.predicate)): None for each in offer.line.facts}
    for key, predicate in cited:
        if (fact := speaker.knows.acting(key, predicate)) is not None:
            yield Act(fact.do, once_flag(speaker, fact.do), fact.when)
