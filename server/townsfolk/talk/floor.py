"""Who speaks, and what the conversation remembers of it."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.messages import Memory, Offer, Rank
from townsfolk.messages.talk import MOST_TOPICS, MOST_TURNS


def choose(
    offers: Sequence[Offer],
    hearers: Sequence[str],
    spoken: Sequence[Offer] = (),
    down_to: Rank = Rank.MISS,
) -> Sequence[Offer]:
    """For each question in a line: every different fact, or else the one best reply.

    Of NPCs who would say the same, the nearest who has it at first hand speaks. Nothing in
    `spoken` is said again.
    """
    if len(offers) == 1 and not spoken:
        return offers
    nearness = {npc: place for place, npc in enumerate(hearers)}
    best = {offer.part: offer.rank for offer in spoken}
    gists = {offer.gist or offer.line.text for offer in spoken}
    chosen = []
    ranked = sorted(offers, key=lambda o: (o.part, o.rank, bool(_heard_from(o)), nearness[o.npc]))
    for offer in ranked:
        if offer.rank > down_to:
            continue
        gist = offer.gist or offer.line.text
        if offer.part in best and not best[offer.part] == offer.rank == Rank.FACT:
            continue
        best[offer.part] = offer.rank
        if offer.order or gist not in gists:
            gists.add(gist)
            chosen.append(offer)
    return chosen


def _heard_from(offer: Offer) -> tuple[str, ...]:
    for fact in offer.line.facts:
        if fact.heard_from:
            return fact.heard_from
    return ()


def is_aside(offer: Offer, earlier: Sequence[Offer], partner: str | None) -> bool:
    """One who adds a word to another's answer does not take the conversation over by that."""
    is_second = any(each.part == offer.part and each.npc != offer.npc for each in earlier)
    return is_second and offer.npc != partner and not (offer.asked or offer.pending)


def without_offers(memory: Memory) -> Memory:
    """Terms and questions stand for one line, lest a later `yes` to another player settle them."""
    if memory.asked:
        return replace(memory, asked=None)
    has_terms = memory.pending and any(each.order for each in memory.pending)
    return replace(memory, pending=()) if has_terms else memory


def remember(memory: Memory, spoken: Offer, aside: bool = False) -> Memory:
    """The memory once an offer has been spoken."""
    topics, mentioned, turns = memory.topics, memory.mentioned, memory.turns
    if topic := spoken.topic:
        older = [each for each in topics if each.subject and each.subject != topic.subject]
        topics, mentioned = (topic, *older[: MOST_TOPICS - 1]), spoken.mentioned
    if (variants := spoken.variants) is not None:
        tallies = dict(turns)
        tallies[variants] = (tallies.pop(variants, 0) + 1) % 2**31
        turns = tuple(tallies.items())[-MOST_TURNS:]
    if aside:
        return replace(memory, turns=turns)
    return Memory(
        spoken.npc,
        topics,
        mentioned,
        pending=spoken.pending,
        turns=turns,
        asked=spoken.asked,
        spent=memory.spent,
        heard_from=_source(memory, spoken),
        clues=memory.clues,
    )


def _source(memory: Memory, spoken: Offer) -> tuple[str, ...] | None:
    if spoken.line.facts or (spoken.rank is Rank.FACT and not spoken.order):
        return _heard_from(spoken)
    return memory.heard_from if spoken.topic is None and spoken.npc == memory.npc else None
