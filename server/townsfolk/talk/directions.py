"""Where things are: following a location to a position, and measuring the way there."""

from math import dist

from townsfolk.geometry import Point
from townsfolk.knowledge import LOCATION, Claim
from townsfolk.messages import Direction, Query
from townsfolk.names import key_of, spoken
from townsfolk.talk.speaker import Speaker

MOST_STEPS = 32
"""A chain of locations that is longer than this is taken for a loop."""

Spot = tuple[Point, str | None]
"""A position, and the body that stands there."""


def whereabouts(speaker: Speaker, claim: Claim) -> tuple[list[str], tuple[Direction, ...]]:
    """The words for each place where a subject is, and the way to those that have a position."""
    own = _live(speaker, claim.key)
    moves = own is not None and _moves(speaker, claim.key)
    places = [(value, _follow(speaker, value)) for value in claim.values]
    if not places or (moves and any(spot for _, spot in places)):
        spot = (claim.position, None) if claim.position and not moves else own
        if spot is None or (way := speaker.direction(claim.subject, *spot)) is None:
            return list(claim.values), ()
        # Where the files put a character is only where it usually is.
        reach = speaker.directory.game.settings.earshot
        at = [value for value, usual in places if usual and dist(usual[0], spot[0]) <= reach]
        words = speaker.say("way_to", place=spoken(at[0]), way=way[0]) if at else way[0]
        return [words], (way[1],)
    said, directions = [], []
    for value, spot in places:
        spot = spot or (own if len(places) == 1 else None)
        if spot and (way := speaker.direction(claim.subject if spot is own else value, *spot)):
            said.append(speaker.say("way_to", place=spoken(value).removesuffix("."), way=way[0]))
            directions.append(way[1])
        else:
            said.append(value)
    return said, tuple(directions)


def is_at(speaker: Speaker, claim: Claim) -> bool:
    """False for the location of a character who has walked away from where the files put it."""
    if claim.predicate != LOCATION:
        return True
    place = spoken(claim.values[0]).removesuffix(".")
    return any(place in spoken(words) for words in whereabouts(speaker, claim)[0])


def _moves(speaker: Speaker, key: str) -> bool:
    mark = speaker.directory.index.landmarks.get(key)
    return mark is None or mark.walks


def _live(speaker: Speaker, key: str) -> Spot | None:
    mark = speaker.directory.index.landmarks.get(key)
    at = speaker.situation.scene.position(mark.body if mark else key)
    return (at, mark.body if mark else None) if at else None


def _follow(speaker: Speaker, value: str) -> Spot | None:
    """The way to a place that a fact names, through any open locations that lead on from it."""
    index, knows = speaker.directory.index, speaker.knows
    for _ in range(MOST_STEPS):
        key = key_of(value)
        if key not in index.landmarks and not knows.has_entry(key):
            bearers = knows.earned(speaker.directory.reader.names.bearers(value), named=True)
            key = bearers[0] if len(bearers) == 1 else key
        if spot := _live(speaker, key):
            return spot if knows.earned((key,), named=True) else None
        claim = knows.unconcealed(Query(key, LOCATION, named=True))
        if claim is None or len(claim.values) > 1:
            return None
        if claim.position is not None:
            return claim.position, None
        value = claim.values[0]
    return None
