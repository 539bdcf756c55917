"""Puts a query to an NPC's knowledge, and says the answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from townsfolk.content.voice import fill
from townsfolk.knowledge import ABOUT, LOCATION, Claim
from townsfolk.messages import Line, Offer, Query, Rank
from townsfolk.messages.talk import MOST_MENTIONED
from townsfolk.names import key_of, spoken
from townsfolk.talk.directions import is_at, whereabouts
from townsfolk.talk.links import subjects_in
from townsfolk.talk.speaker import Speaker, capitalised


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
    if answer is None:
        return None
    claim = answer.claims[0]
    if query.predicate == ABOUT:
        return _as_written(speaker, query, claim)
    if query.predicate != LOCATION:
        return _sentence(speaker, query, claim, claim.values)
    places, directions = whereabouts(speaker, claim)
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
    text = variants[turn % len(variants)]
    links, keys = subjects_in(speaker.directory, speaker.knows, text, 0, claim.key)
    line = Line(text, links, (speaker.cite(claim),))
    gist = _gist(query, variants)
    return Offer(speaker.npc.key, Rank.FACT, line, query, gist, keys, variants=checksum)


def _sentence(speaker: Speaker, query: Query, claim: Claim, values: Sequence[str]) -> Offer:
    citation, value = speaker.cite(claim), speaker.series(values)
    subject, name = spoken(citation.subject), spoken(citation.predicate)
    parts = {"subject": subject, "predicate": name, "value": value}
    template = _own_wording(speaker, claim.predicate)
    text = fill(template, parts) if template else speaker.say("fact", **parts)
    if value.endswith((".", "!", "?")):
        text = text.replace(f"{value}.", value)
    line = Line(text, (), (citation,))
    offer = Offer(speaker.npc.key, Rank.FACT, line, query, _gist(query, values))
    if claim.values and not value.isdigit() and (start := text.rfind(value)) >= 0:
        line.links, offer.mentioned = subjects_in(
            speaker.directory, speaker.knows, value, start, claim.key
        )
    return offer


def _own_wording(speaker: Speaker, predicate: str) -> str | None:
    """A predicate's `answer`, from the NPC's own files before any other."""
    shared = speaker.directory.game.predicates.get(predicate)
    if shared is None or shared.answer is None:
        return None
    described = (book.predicates.get(predicate) for book in reversed(speaker.npc.books))
    return next((each.answer for each in described if each and each.answer), shared.answer)


def _in_reverse(speaker: Speaker, query: Query, words: str) -> Offer | None:
    """`what is at the sty` gives the value, and asks for the subjects."""
    answer = speaker.knows.holders(query, words, partial(is_at, speaker))
    if answer is None:
        return None
    predicate, claims, own = query.predicate, answer.claims, speaker.is_called(query.subject)
    wanted = (f"own_{predicate}" if own else "", f"reverse_{predicate}", "reverse")
    line = speaker.listing(
        next(saying for saying in wanted if saying in speaker.npc.voice.sayings),
        answer,
        value=spoken(claims[0].values[0]).removesuffix("."),
        predicate=spoken(speaker.directory.predicate_name(predicate)),
    )
    line.text, line.facts = capitalised(line.text), tuple(map(speaker.cite, claims))
    keys = tuple(claim.key for claim in claims)
    topic = Query(keys[0], predicate) if own and len(keys) == 1 else query
    gist = _gist(query, ["", *sorted(keys)])
    return Offer(speaker.npc.key, Rank.FACT, line, topic, gist, keys[:MOST_MENTIONED])


def _gist(query: Query, values: Sequence[str]) -> str:
    return "\n".join((query.subject, query.predicate, *values))
