"""Puts a query to an NPC's knowledge, and says the answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from townsfolk.content.voice import fill
from townsfolk.knowledge import ABOUT, LOCATION, Claim
from townsfolk.messages import Line, Link, Offer, Query, Rank
from townsfolk.messages.talk import MOST_MENTIONED
from townsfolk.names import key_of, spoken
from townsfolk.talk.directions import is_at, plainly, spots
from townsfolk.talk.hearsay import credited, passed_on
from townsfolk.talk.links import subjects_in
from townsfolk.talk.speaker import Speaker
from townsfolk.wording import Sentence, Value, capitalised


def tell(speaker: Speaker, query: Query, words: str = "") -> Offer | None:
    """The offer of a fact, if the NPC has it for this player.

    `words` are the asker's for the subject, since in reverse it need only be a value.
    """
    if query.reverse:
        return _in_reverse(speaker, query, words)
    answer = speaker.knows.answer(query)
    if answer is None and query.predicate == LOCATION:
        query = replace(query, subject=query.subject or key_of(words))
        if query.subject not in speaker.directory.index.landmarks:
            is_placed = speaker.situation.scene.position(query.subject)
            answer = speaker.knows.placed(query) if is_placed else None
    return state(speaker, answer.claims[0], query) if answer else None


def state(speaker: Speaker, claim: Claim, query: Query) -> Offer | None:
    """The offer of one claim. None for a location that is only a position, with no way to it."""
    if claim.overheard:
        return passed_on(speaker, claim, query, claim.overheard, state)
    if claim.predicate == ABOUT:
        return _as_written(speaker, query, claim)
    if claim.predicate != LOCATION:
        return _sentence(speaker, query, claim, claim.values)
    places, directions = spots(speaker, claim)
    if not places:
        return None
    offer = _sentence(speaker, query, claim, places)
    if directions:
        offer.line.directions = directions
        # NPCs who word the same way differently are still saying one thing.
        offer.gist = _gist(query, [f"{way.metres} {way.bearing}" for way in directions])
    return offer


def _as_written(speaker: Speaker, query: Query, claim: Claim) -> Offer:
    variants = claim.values
    turn, checksum = speaker.turn(claim.key) if len(variants) > 1 else (0, None)
    text = variants[(query.variant - 1 if query.variant else turn) % len(variants)]
    links, keys = subjects_in(speaker.directory, speaker.knows, text, 0, claim.key)
    line = Line(text, links, (speaker.cite(claim),))
    gist = _gist(query, variants)
    return Offer(speaker.npc.key, Rank.FACT, line, query, gist, keys, variants=checksum)


def _sentence(speaker: Speaker, query: Query, claim: Claim, values: Sequence[Value]) -> Offer:
    template = speaker.described(claim.predicate, "answer")
    if not template and (query.literal or speaker.npc.voice.rewords("fact")):
        template = speaker.npc.voice.sayings["fact"][0]
    if template:
        said = _framed(speaker, template, claim, [plainly(value) for value in values])
    else:
        said = speaker.sentence([claim], values)
    links: tuple[Link, ...] = ()
    keys: tuple[str, ...] = ()
    for start, end in filter(None, said.values if claim.values else ()):
        if not (value := said.text[start:end]).isdigit():
            found = subjects_in(speaker.directory, speaker.knows, value, start, claim.key)
            links, keys = links + found[0], keys + found[1]
    line = Line(said.text, links, (speaker.cite(claim),))
    mentioned = tuple(dict.fromkeys(keys))[:MOST_MENTIONED] if keys else ()
    return Offer(speaker.npc.key, Rank.FACT, line, query, _gist(query, claim.values), mentioned)


def _framed(speaker: Speaker, template: str, claim: Claim, values: Sequence[str]) -> Sentence:
    """An author's `answer`, or the generic frame, in which every name stands as it was written."""
    value, name = speaker.series(values), speaker.directory.predicate_name(claim.predicate)
    parts = {"subject": spoken(claim.subject), "predicate": spoken(name), "value": value}
    text = fill(template, parts)
    if value.endswith((".", "!", "?")):
        text = text.replace(f"{value}.", value)
    start = text.rfind(value)
    return Sentence(text, ((start, start + len(value)),) if start >= 0 else ())


def _in_reverse(speaker: Speaker, query: Query, words: str) -> Offer | None:
    """`what is at the sty` gives the value, and asks for the subjects."""
    answer = speaker.knows.holders(query, words, partial(is_at, speaker))
    if answer is None:
        return None
    predicate, claims, own = query.predicate, answer.claims, speaker.is_called(query.subject)
    voice, value = speaker.npc.voice, claims[0].values[0]
    wanted = (f"own_{predicate}" if own else "", f"reverse_{predicate}", "reverse")
    saying = next(saying for saying in wanted if saying in voice.sayings)
    said = speaker.sentence(claims, [value], reverse=True, more=answer.more)
    name = spoken(speaker.directory.predicate_name(predicate))
    line = speaker.listing(
        saying, answer, said, value=spoken(value).removesuffix("."), predicate=name
    )
    line = credited(speaker, line, claims)
    line.text, line.facts = capitalised(line.text), tuple(map(speaker.cite, claims))
    keys = tuple(claim.key for claim in claims)
    topic = Query(keys[0], predicate) if own and len(keys) == 1 else query
    gist = _gist(query, ["", *sorted(keys)])
    return Offer(speaker.npc.key, Rank.FACT, line, topic, gist, keys[:MOST_MENTIONED])


def _gist(query: Query, values: Sequence[str]) -> str:
    return "\n".join((query.subject, query.predicate, *values))
