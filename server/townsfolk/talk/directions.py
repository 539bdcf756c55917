"""Where things are: following a location to a position, and measuring the way there."""

from math import dist

from townsfolk.geometry import Point
from townsfolk.knowledge import Fact, entries, value_key
from townsfolk.language import LOCATION, as_values
from townsfolk.messages import Direction
from townsfolk.names import key_of, spoken
from townsfolk.talk.directory import Landmark
from townsfolk.talk.speaker import Speaker

MOST_STEPS = 32
"""A chain of locations that is longer than this is taken for a loop."""

Spot = tuple[Point, str | None]
"""A position, and the body that stands there."""


def whereabouts(
    speaker: Speaker, key: str, name: str, fact: Fact | None
) -> tuple[list[str], tuple[Direction, ...]]:
    """The words for each place where a subject is, and the way to those that have a position."""
    own = _live(speaker, key)
    walks = own is not None and own[1] in speaker.directory.game.npcs
    if fact is None or fact.position is not None:
        spot = (fact.position, None) if fact and fact.position and not walks else own
        if spot is None:
            return [], ()
        words, direction = speaker.direction(name, *spot)
        return [words], (direction,)
    places = [(value, _follow(speaker, value)) for value in fact.values]
    if own and walks and any(spot for _, spot in places):
        # Where the files put a character is only where it usually is.
        reach = speaker.directory.game.settings.earshot
        at = [value for value, spot in places if spot and dist(spot[0], own[0]) <= reach]
        words, direction = speaker.direction(name, *own)
        return [speaker.say("way_to", place=spoken(at[0]), way=words) if at else words], (
            direction,
        )
    said, directions = [], []
    for value, spot in places:
        if spot := spot or (own if len(places) == 1 else None):
            words, direction = speaker.direction(name if spot is own else value, *spot)
            said.append(speaker.say("way_to", place=spoken(value).removesuffix("."), way=words))
            directions.append(direction)
        else:
            said.append(value)
    return said, tuple(directions)


def can_place(speaker: Speaker, mark: Landmark) -> bool:
    """Whether its knowledge names the place or character, or it stands within earshot."""
    known = [subject for key in mark.keys for subject in entries(speaker.books, key)]
    if known and not any(subject.when is None or speaker.holds(subject.when) for subject in known):
        return False
    if any(LOCATION in subject.facts for subject in known):
        # The author has said when it tells of this location.
        return speaker.find(mark.keys[0], LOCATION) is not None
    if any(not subject.facts for subject in known) or speaker.would_tell(mark.keys[0]):
        return True
    values = as_values(speaker.directory.reader.lexicon, mark.keys)
    for book in speaker.books:
        located = speaker.directory.catalogues[book].by_value.get(LOCATION, {})
        for key in (key for value in values for key in located.get(value, ())):
            found = speaker.find(key, LOCATION)
            if found and any(value_key(value) in values for value in found[1].values):
                return True
    at = speaker.view.position(mark.body)
    return at is not None and speaker.hears(at)


def _live(speaker: Speaker, key: str) -> Spot | None:
    mark = speaker.directory.landmark(key)
    at = mark and speaker.view.position(mark.body)
    return (at, mark.body) if mark and at else None


def _follow(speaker: Speaker, value: str) -> Spot | None:
    for _ in range(MOST_STEPS):
        key = key_of(value)
        if not (speaker.directory.landmark(key) or speaker.name_of(key)):
            bearers = speaker.directory.reader.names.bearers(value)
            key = bearers[0] if len(bearers) == 1 else key
        if spot := _live(speaker, key):
            return spot
        found = speaker.find(key, LOCATION)
        if found is None or found[1].hidden or len(found[1].values) > 1:
            return None
        if found[1].position is not None:
            return found[1].position, None
        value = found[1].values[0]
    return None
