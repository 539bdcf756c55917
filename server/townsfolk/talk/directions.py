"""Where things are: following a location to a position, and measuring the way there."""

from math import dist

from townsfolk.geometry import Point
from townsfolk.knowledge import LOCATION, Claim
from townsfolk.messages import Direction, Query
from townsfolk.names import key_of, spoken
from townsfolk.talk.speaker import Speaker
from townsfolk.wording import Spot, Value

MOST_STEPS = 32
"""A chain of locations that is longer than this is taken for a loop."""

Fix = tuple[Point, str | None]
"""A position, and the body that stands there."""


def spots(speaker: Speaker, claim: Claim) -> tuple[list[Value], tuple[Direction, ...]]:
    """Each place where a subject is, and the way to those that have a position."""
    own, joined = _live(speaker, claim.key), speaker.npc.voice.sayings["way_to"][0]
    moves = own is not None and _moves(speaker, claim.key)
    places = [(value, _follow(speaker, value)) for value in claim.values]
    if not places or (moves and any(spot for _, spot in places)):
        spot = (claim.position, None) if claim.position and not moves else own
        if spot is None or (way := speaker.direction(claim.subject, *spot)) is None:
            return list(claim.values), ()
        # Where the files put a character is only where it usually is.
        reach = speaker.directory.game.settings.earshot
        at = [value for value, usual in places if usual and dist(usual[0], spot[0]) <= reach]
        return [Spot(spoken(at[0]) if at else None, way[0], joined)], (way[1],)
    said, directions = list[Value](), []
    for value, spot in places:
        spot = spot or (own if len(places) == 1 else None)
        if spot and (way := speaker.direction(claim.subject if spot is own else value, *spot)):
            said.append(Spot(spoken(value), way[0], joined))
            directions.append(way[1])
        else:
            said.append(value)
    return said, tuple(directions)


def plainly(value: Value) -> str:
    """A value with no word put around it: `sty, 42 metres south west`."""
    if isinstance(value, Spot):
        return value.around(plainly(value.place).removesuffix("."))[0] if value.place else value.way
    return value if isinstance(value, str) else value.name


def is_at(speaker: Speaker, claim: Claim) -> bool:
    """False for the location of a character who has walked away from where the files put it."""
    if claim.predicate != LOCATION:
        return True
    place = spoken(claim.values[0]).removesuffix(".")
    return any(place in spoken(plainly(each)) for each in spots(speaker, claim)[0])


def _moves(speaker: Speaker, key: str) -> bool:
    mark = speaker.directory.index.landmarks.get(key)
    return mark is None or mark.walks


def _live(speaker: Speaker, key: str) -> Fix | None:
    mark = speaker.directory.index.landmarks.get(key)
    at = speaker.situation.scene.position(mark.body if mark else key)
    return (at, mark.body if mark else None) if at else None


def _follow(speaker: Speaker, value: str) -> Fix | None:
    """The way to a place that a fact names, through any open locations that lead on from it."""
    index, knows = speaker.directory.index, speaker.knows
    for _ in range(MOST_STEPS):
        key = key_of(value)
        bearers = speaker.directory.bearers(value)
        if bearers and key not in index.landmarks and not knows.has_entry(key):
            bearers = knows.earned(bearers, named=True)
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
