"""Stating a fact."""

from collections.abc import Sequence

from townsfolk.content.voice import fill
from townsfolk.knowledge import Fact, find
from townsfolk.language import ABOUT, LOCATION
from townsfolk.messages import Citation, Line, Offer, Rank
from townsfolk.names import spoken
from townsfolk.talk.directions import can_place, whereabouts
from townsfolk.talk.links import subjects_in
from townsfolk.talk.speaker import Speaker


def answer(speaker: Speaker, key: str, predicate: str) -> Offer | None:
    """The offer of a fact, if the NPC has it."""
    found = find(speaker.books, key, predicate, speaker.holds) or speaker.find(key, predicate)
    if found is None:
        mark = speaker.directory.landmark(key) if predicate == LOCATION else None
        if mark is None or not can_place(speaker, mark):
            return None
        citation = Citation(speaker.name_of(key) or mark.name, LOCATION, mark.source)
        return _location(speaker, key, citation, None)
    subject, fact = found
    citation = speaker.cite(subject, predicate, fact)
    if predicate == LOCATION:
        return _location(speaker, key, citation, fact)
    if predicate == ABOUT:
        variants = fact.values
        text = variants[speaker.turn(key) % len(variants) if len(variants) > 1 else 0]
        links = subjects_in(speaker.directory, speaker.books, speaker.holds, text, 0, key)
        return speaker.state(Line(text, links, (citation,)), key, ABOUT, variants)
    line = _sentence(speaker, key, predicate, citation, fact.values, linked=True)
    return speaker.state(line, key, predicate, fact.values)


def _location(speaker: Speaker, key: str, citation: Citation, fact: Fact | None) -> Offer | None:
    places, directions = whereabouts(speaker, key, citation.subject, fact)
    if not places:
        return None
    line = _sentence(speaker, key, LOCATION, citation, places, bool(fact and fact.values))
    line.directions = directions
    # NPCs who word the same way differently are still saying one thing.
    ways = [f"{way.metres} {way.bearing}" for way in directions]
    return speaker.state(line, key, LOCATION, ways or places)


def _sentence(
    speaker: Speaker,
    key: str,
    predicate: str,
    citation: Citation,
    values: Sequence[str],
    linked: bool,
) -> Line:
    value = speaker.series(values)
    subject, name = spoken(citation.subject), spoken(citation.predicate)
    parts = {"subject": subject, "predicate": name, "value": value}
    template = _own_wording(speaker, predicate)
    text = fill(template, parts) if template else speaker.say("fact", **parts)
    if value.endswith((".", "!", "?")):
        text = text.replace(f"{value}.", value)
    if linked and not value.isdigit() and (start := text.rfind(value)) >= 0:
        links = subjects_in(speaker.directory, speaker.books, speaker.holds, value, start, key)
        return Line(text, links, (citation,))
    return Line(text, (), (citation,))


def _own_wording(speaker: Speaker, predicate: str) -> str | None:
    """A predicate's `answer`, from the NPC's own files before any other."""
    shared = speaker.directory.game.predicates.get(predicate)
    if shared is None or shared.answer is None:
        return None
    described = (book.predicates.get(predicate) for book in reversed(speaker.books))
    return next((each.answer for each in described if each and each.answer), shared.answer)


def sighting(speaker: Speaker, name: str) -> Offer | None:
    """Point out a player who is within earshot."""
    sight = speaker.view.sights.get(f"player:{name}")
    if sight is None or not speaker.hears(sight.at):
        return None
    way, direction = speaker.direction(sight.name, sight.at, sight.id)
    text = speaker.say("fact", subject=sight.name, predicate=LOCATION, value=way)
    return speaker.offer(Rank.FACT, Line(text, directions=(direction,)))
