"""Reads where a sentence says that one thing is from another. In doubt, it reads nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from townsfolk.geometry import COMPASS
from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language.roles import Role
from townsfolk.language.words import Word
from townsfolk.workbench.lint.gazetteer import POINTS
from townsfolk.workbench.lint.study import ENGLISH, Prose

# Each word becomes a letter, so that the shapes of sentences can be regular expressions. Besides
# those in english.yaml: N is a name, P a compass point, # a number, C describes, x is any other.
_LETTERS = {word: letter for letter, words in ENGLISH["bearings"].items() for word in words}
_WAY = r"(?P<way>[WDAM#,]{0,10}?)(?P<point>PP?)S?OD?C?(?P<landmark>[NH])"
_THING = r"(?:^|[.,&F])(?:DC?)?(?P<thing>[NI])"
_SHAPES = [
    # The mill (is a stone tower that) lies north of the pump.
    re.compile(rf"{_THING}(?:LA[CN]{{1,4}})?,?T?L{{0,3}}{_WAY}"),
    # The mill is old and lies north of the pump.
    re.compile(rf"{_THING}[^.NIT&P]{{1,12}}&L{{1,3}}{_WAY}"),
    # North of the pump lies the mill.
    re.compile(rf"(?:^|\.){_WAY},?L{{1,3}}(?:DC?)?(?P<thing>N)"),
    # (A stone tower that) lies north of the pump.
    re.compile(rf"^(?:A[CN]{{1,4}}[,T]{{1,2}}L{{0,3}}|L{{1,3}}){_WAY}"),
    # North of the pump.
    re.compile(rf"^{_WAY}(?:\.|$)"),
]
_KEEPS_TOPIC = re.compile(r"(?:DC?)?[NI]|A[CN]{1,4}(?:[.,]|$)")
_MOST_DIGITS = 7


@dataclass(frozen=True, slots=True)
class Claim:
    thing: str
    point: str
    landmark: str | None
    """None is where the speaker stands."""
    metres: int | None


def claims(words: list[Word], prose: Prose) -> Iterator[Claim]:
    spelt = [(letter, word) for word in words for letter in _letters(word)]
    shape, words = "".join(letter for letter, _ in spelt), [word for _, word in spelt]
    for pattern in _SHAPES:
        for found in pattern.finditer(shape):
            thing = _thing(found, words, prose)
            point = " ".join(POINTS[word.text] for word in words[slice(*found.span("point"))])
            if thing and point in COMPASS:
                landmark = next(iter(words[found.start("landmark")].subjects), None)
                yield Claim(thing, point, landmark, _metres(found, words))


def _letters(word: Word) -> str:
    if word.subjects:
        letter = "N"
    elif word.text in POINTS:
        letter = "P"
    elif word.role == Role.NUMBER or word.text.isdecimal():
        letter = "#"
    else:
        describes = word.role in (Role.CONTENT, Role.KIND, Role.PRAISE) and word.form != "s"
        letter = _LETTERS.get(word.text, "C" if describes else "x")
    return letter + word.pause.replace("?", ".")


def _thing(found: re.Match[str], words: list[Word], prose: Prose) -> str | None:
    if "thing" not in found.groupdict():
        return prose.subject if prose.predicate in (ABOUT, LOCATION) else None
    at = found.start("thing")
    if words[at].subjects:
        return words[at].subjects[0]
    # `It` is the fact's own subject only while nothing else has been brought up.
    others = any(word.subjects not in ((), (prose.subject,)) for word in words[:at])
    earlier = found.string[:at].split(".")[:-1]
    return None if others or not all(map(_KEEPS_TOPIC.match, earlier)) else prose.subject


def _metres(found: re.Match[str], words: list[Word]) -> int | None:
    way = found["way"]
    if way.count("#") != 1 or "#M" not in way:
        return None
    number = words[found.start("way") + way.index("#")].text
    return int(number) if number.isdecimal() and len(number) <= _MOST_DIGITS else None
