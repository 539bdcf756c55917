"""Prose such as `the mill lies south east of the pump` that the coordinates contradict."""

import re
from collections.abc import Iterator, Mapping
from math import atan2, degrees

from townsfolk.content import Game, Problem
from townsfolk.content.game import Npc, Place
from townsfolk.geometry import COMPASS, Point, way
from townsfolk.knowledge import LOCATION
from townsfolk.names import key_of
from townsfolk.workbench.lint.claims import Claim, claims
from townsfolk.workbench.lint.gazetteer import Gazetteer
from townsfolk.workbench.lint.study import Prose, Study, warning

SLACK = {1: 67.5, 2: 45.0}
"""Degrees that a bearing of one word, or of two, may be out: north east passes for north."""
STRETCH = 1.5
"""How many times too long or too short a distance may be."""

_ANY_POINT = re.compile("|".join(COMPASS[::2]), re.IGNORECASE)


def wrong_bearings(study: Study) -> Iterator[Problem]:
    names, positions = _whereabouts(study.game)
    gazetteer = Gazetteer(study.reader.lexicon, names)
    for prose in study.prose():
        if not _ANY_POINT.search(prose.text):
            continue
        speaker = prose.speakers[0].key if len(prose.speakers) == 1 else None
        for claim in claims(gazetteer.read(prose.text), prose):
            landmark = claim.landmark or speaker or ""
            if claim.thing in positions and landmark in positions:
                yield from _judge(prose, claim, landmark, positions)


def _whereabouts(game: Game) -> tuple[list[tuple[str, str]], dict[str, Point]]:
    """The names and positions of all that stays in one place, whoever is asked."""
    still: list[Place | Npc] = [*game.places.values()]
    still += [npc for npc in game.npcs.values() if not npc.behaviour]
    positions = {each.key: each.position for each in still if each.position}
    keys = {key_of(each.name): each.key for each in still}
    names = [(name, each.key) for each in still for name in (each.key, each.name)]
    given: dict[str, set[Point | None]] = {}
    for book in game.books.values():
        for key, subject in book.subjects.items():
            for fact in subject.facts.get(LOCATION, ()):
                given.setdefault(key, set()).add(fact.position)
    for key, (position, *others) in given.items():
        if position and not others and key not in keys:
            positions.setdefault(key, position)
    for book in game.books.values():
        for key, subject in book.subjects.items():
            if (spot := keys.get(key, key)) in positions:
                positions.setdefault(key, positions[spot])
                names += [(name, spot) for name in (subject.name, *subject.aliases)]
    return names, positions


def _judge(
    prose: Prose, claim: Claim, landmark: str, positions: Mapping[str, Point]
) -> Iterator[Problem]:
    origin, target = positions[landmark], positions[claim.thing]
    metres, bearing = way(origin, target)
    if bearing is None:
        return
    angle = degrees(atan2(target[0] - origin[0], target[1] - origin[1]))
    error = abs((angle - COMPASS.index(claim.point) * 45 + 180) % 360 - 180)
    astray = round(error, 6) >= SLACK[len(claim.point.split())]
    if astray or (claim.metres and not 1 / STRETCH <= claim.metres / metres <= STRETCH):
        said = f"{claim.metres} metres {claim.point}" if claim.metres else claim.point
        message = (
            f"this puts {claim.thing!r} {said} of {landmark!r},"
            f" but by the coordinates it is {metres} metres {bearing}"
        )
        yield warning(prose.file, prose.line, message, "Change the words, or a position.")
