"""Prose such as `the mill lies south east of the pump` that the coordinates contradict."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import atan2, degrees

from townsfolk.content import Game, Problem
from townsfolk.content.game import Npc, Place
from townsfolk.geometry import COMPASS, Point, way
from townsfolk.knowledge import key_of
from townsfolk.language import LOCATION
from townsfolk.language.words import CONTENT, Word
from townsfolk.workbench.lint.gazetteer import POINTS, Gazetteer
from townsfolk.workbench.lint.study import ENGLISH, Prose, Study, warning

SLACK = {1: 67.5, 2: 45.0}
"""Degrees that a bearing of one word, or of two, may be out: north east passes for north."""
STRETCH = 1.5
"""How many times too long or too short a distance may be."""
LONGEST_DESCRIPTION = 4
"""Words in `a tall stone tower`, which may stand between `is` and the bearing."""
LONGEST_APPROACH = 12

_ANY_POINT = re.compile("|".join(COMPASS[::2]), re.IGNORECASE)
_LIES = frozenset(ENGLISH["lies"])
_BETWEEN = _LIES.union(ENGLISH["on the way"], ENGLISH["metres"])
_HERE = ""


@dataclass(frozen=True, slots=True)
class _Claim:
    thing: str
    point: str
    landmark: str
    metres: int | None = None


def wrong_bearings(study: Study) -> Iterator[Problem]:
    names, positions = _whereabouts(study.game)
    gazetteer = Gazetteer(study.reader.lexicon, names)
    for prose in study.prose():
        if not _ANY_POINT.search(prose.text):
            continue
        speaker = prose.speakers[0].key if len(prose.speakers) == 1 else None
        for claim in _claims(gazetteer.read(prose.text), prose):
            landmark = claim.landmark or speaker or ""
            if claim.thing in positions and landmark in positions:
                yield from _judge(prose, claim, landmark, positions)


def _whereabouts(game: Game) -> tuple[list[tuple[str, str]], dict[str, Point]]:
    """The names and positions of all that stays in one place, whoever is asked."""
    still: list[Place | Npc] = [*game.places.values()]
    still += [npc for npc in game.npcs.values() if not npc.behaviour]
    positions = {each.key: each.position for each in still}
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


def _claims(words: list[Word], prose: Prose) -> Iterator[_Claim]:
    at = 0
    while at < len(words):
        start, at = at, at + 1
        if (point := POINTS.get(words[start].text)) is None:
            continue
        if at < len(words) and f"{point} {words[at].text}" in COMPASS:
            point, at = f"{point} {words[at].text}", at + 1
        end = _skip(words, at, ENGLISH["sides"])
        if end + 1 >= len(words) or words[end].text != "of" or words[end - 1].pause:
            continue
        end = _skip(words, end + 1, ENGLISH["definite"])
        if end == len(words) or not (words[end].subjects or words[end].text in ENGLISH["here"]):
            continue
        opening, metres = _approach(words, start)
        thing = _thing_after(words, end) if _opens(words, opening) else None
        if thing := thing or _thing_before(words, opening, start, prose):
            yield _Claim(thing, point, (*words[end].subjects, _HERE)[0], metres)


def _skip(words: list[Word], at: int, skipped: list[str]) -> int:
    return at + (at < len(words) and words[at].text in skipped)


def _opens(words: list[Word], at: int) -> bool:
    return at == 0 or words[at - 1].pause in (".", "?")


def _approach(words: list[Word], point: int) -> tuple[int, int | None]:
    """Where `lies some 40 metres due` starts, and the distance that it gives."""
    at, metres = point, None
    while not _opens(words, at) and point - at < LONGEST_APPROACH:
        word = words[at - 1]
        if word.text.isdecimal() and len(word.text) < 9 and words[at].text in ENGLISH["metres"]:
            if at > 1 and words[at - 2].text.isdecimal():
                return at - 2, None  # The tail of `1,200`.
            metres = int(word.text)
        elif word.subjects or (word.text not in _BETWEEN and word.role != "number"):
            break
        at -= 1
    return at, metres


def _thing_after(words: list[Word], landmark: int) -> str | None:
    """The mill, in `North of the pump lies the mill`."""
    if words[landmark].pause == "." or (at := _skip(words, landmark + 1, [*_LIES])) == landmark + 1:
        return None
    at = _skip(words, at, ENGLISH["definite"])
    return words[at].subjects[0] if at < len(words) and words[at].subjects else None


def _thing_before(words: list[Word], opening: int, point: int, prose: Prose) -> str | None:
    """The mill, in `The mill is a tower north of`, `It lies north of` and `North of`."""
    if opening == 0:
        return prose.subject if prose.predicate == LOCATION else None
    if not any(word.text in _LIES for word in words[opening:point]):
        opening = _described_from(words, opening)
    if _opens(words, opening):
        return None
    word = words[opening - 1]
    if word.text in ENGLISH["itself"]:
        named = {key for each in words[:opening] for key in each.subjects}
        return prose.subject if named <= {prose.subject} else None
    first = opening - 1 - (opening > 1 and words[opening - 2].text in ENGLISH["definite"])
    leads = _opens(words, first) or words[first - 1].pause or words[first - 1].role == "conjunction"
    return word.subjects[0] if word.subjects and leads else None


def _described_from(words: list[Word], end: int) -> int:
    """Where `is a stone tower` starts, if that is what comes before `end`."""
    for at in range(end - 1, max(end - 1 - LONGEST_DESCRIPTION, 1), -1):
        if words[at].role == "article" and words[at - 1].text in _LIES:
            return at - 1
        if words[at].role not in (CONTENT, "kind", "praise") or words[at].pause == ".":
            break
    return end


def _judge(
    prose: Prose, claim: _Claim, landmark: str, positions: Mapping[str, Point]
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
