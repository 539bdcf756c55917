"""Stating facts, forwards and in reverse."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from townsfolk.content.voice import fill
from townsfolk.knowledge import Fact, Subject, find_open, value_key
from townsfolk.language import ABOUT, LOCATION
from townsfolk.messages import Citation, Context, Direction, Line, Offer, Rank
from townsfolk.minds.talk.directions import can_place, whereabouts
from townsfolk.minds.talk.links import links_in
from townsfolk.minds.talk.speaker import MOST_NAMED, Speaker, capitalised

REVERSE = "~"
"""Marks a predicate in a `Context` as asked in reverse."""

Turns = Callable[[Speaker, str], int]


def answer(speaker: Speaker, key: str, predicate: str, turns: Turns) -> Offer | None:
    """The offer of a fact, if the NPC has it."""
    found = speaker.find(key, predicate)
    if found is None:
        mark = speaker.directory.landmark(key)
        if mark is None:
            return None
        found = next(filter(None, (speaker.find(other, predicate) for other in mark.keys)), None)
        if found is None:
            if predicate != LOCATION or not can_place(speaker, mark):
                return None
            name = speaker.name_of(key) or mark.name
            return _location(speaker, key, Citation(name, LOCATION, mark.source), None)
    subject, fact = found
    if predicate == ABOUT:
        variants = fact.values
        text = variants[turns(speaker, key) % len(variants) if len(variants) > 1 else 0]
        line = Line(text, links_in(speaker, text, 0, key), (_cite(speaker, subject, ABOUT, fact),))
        return _stating(speaker, line, key, ABOUT, variants)
    citation = _cite(speaker, subject, predicate, fact)
    if predicate == LOCATION:
        return _location(speaker, key, citation, fact)
    line = _sentence(speaker, key, predicate, citation, fact.values)
    return _stating(speaker, line, key, predicate, fact.values)


def _location(speaker: Speaker, key: str, citation: Citation, fact: Fact | None) -> Offer | None:
    places, directions = whereabouts(speaker, key, citation.subject, fact)
    if not places:
        return None
    line = _sentence(speaker, key, LOCATION, citation, places, linked=bool(fact and fact.values))
    line.directions = directions
    return _stating(speaker, line, key, LOCATION, [str(way.at) for way in directions] or places)


def _sentence(
    speaker: Speaker,
    key: str,
    predicate: str,
    citation: Citation,
    values: Sequence[str],
    linked: bool = True,
) -> Line:
    value = speaker.series(values)
    parts = {"subject": citation.subject, "predicate": citation.predicate, "value": value}
    described = speaker.directory.game.predicates.get(predicate)
    if described and described.answer:
        text = fill(described.answer, parts)
    else:
        text = speaker.say("fact", **parts)
    if value.endswith((".", "!", "?")):
        text = text.replace(f"{value}.", value)
    if linked and not value.isdigit() and (start := text.rfind(value)) >= 0:
        return Line(text, links_in(speaker, value, start, key), (citation,))
    return Line(text, (), (citation,))


def _cite(speaker: Speaker, subject: Subject, predicate: str, fact: Fact) -> Citation:
    name = speaker.directory.predicate_name(predicate)
    return Citation(subject.name, name, f"{fact.file}:{fact.line}")


def _stating(speaker: Speaker, line: Line, key: str, predicate: str, gist: Sequence[str]) -> Offer:
    npc = speaker.npc.key
    context = Context(npc, key, predicate)
    return Offer(npc, Rank.FACT, line, "\n".join((key, predicate, *gist)), 0, context)


def answer_in_reverse(speaker: Speaker, key: str, predicate: str, words: str) -> Offer | None:
    """Name the subjects whose `predicate` is the thing asked about, which need be no subject."""
    held = list(islice(_holders(speaker, key, predicate, words), MOST_NAMED + 1))
    if not held:
        return None
    own = key in speaker.directory.synonyms(speaker.npc.key)
    sayings = speaker.npc.voice.sayings
    wanted = (f"own_{predicate}" if own else "", f"reverse_{predicate}", "reverse")
    line = speaker.listing(
        next(saying for saying in wanted if saying in sayings),
        [subject.name for _, subject, _, _ in held],
        value=held[0][3].removesuffix("."),
        predicate=speaker.directory.predicate_name(predicate),
    )
    assert line is not None
    line.text = capitalised(line.text)
    line.facts = tuple(_cite(speaker, s, predicate, fact) for _, s, fact, _ in held[:MOST_NAMED])
    offer = _stating(speaker, line, key, REVERSE + predicate, sorted(k for k, *_ in held))
    if own and len(held) == 1:
        offer.context = Context(speaker.npc.key, held[0][0], predicate)
    return offer


def _holders(
    speaker: Speaker, key: str, predicate: str, words: str
) -> Iterator[tuple[str, Subject, Fact, str]]:
    directory = speaker.directory
    values = directory.reader.mentions((*directory.synonyms(key), words) if key else (words,))
    seen = set()
    for book in reversed(speaker.books):
        by_value = directory.catalogues[book].by_value.get(predicate, {})
        for holder in (holder for value in values for holder in by_value.get(value, ())):
            if holder in seen or speaker.is_secret(holder):
                continue
            seen.add(holder)
            # A later book may have overridden the fact, or another of its cases may hold.
            if found := find_open(speaker.books, holder, predicate, speaker.holds):
                said = next((v for v in found[1].values if value_key(v) in values), None)
                if said and not (
                    predicate == LOCATION and _is_out(speaker, holder, found[1], said)
                ):
                    yield holder, *found, said


def _is_out(speaker: Speaker, key: str, fact: Fact, place: str) -> bool:
    """Whether a character has walked away from where the files put it."""
    places, _ = whereabouts(speaker, key, key, fact)
    return not any(place.removesuffix(".") in words for words in places)


def sighting(speaker: Speaker, words: str) -> Offer | None:
    """Point out a player who is within earshot."""
    sight = speaker.view.sights.get(f"player:{words}")
    earshot = speaker.directory.game.settings.earshot
    if sight is None or sight not in speaker.view.near("player", speaker.at, earshot):
        return None
    way, direction = speaker.direction(sight.name, sight.at, sight.id)
    text = speaker.say("fact", subject=sight.name, predicate=LOCATION, value=way)
    directions: tuple[Direction, ...] = (direction,)
    return speaker.offer(Rank.FACT, Line(text, directions=directions))
