"""The built-in sentences, as a game and each of its NPCs reword them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

import yaml

from townsfolk.content.files import is_game_file
from townsfolk.faults import quote, suggest
from townsfolk.geometry import COMPASS

PLACEHOLDER = re.compile(r"\{(\w+)\}")

Sayings = Mapping[str, tuple[str, ...]]

_UNUSED = {
    key: names.split()
    for names, keys in {
        "hour12": "clock",
        "player": "dont_know",
        "value predicate subjects": "reverse",
        "value subjects": "reverse_location reverse_seller reverse_buyer reverse_owner",
        "subjects": "own_seller own_buyer topics",
        "subjects predicate": "listing",
        "subject predicate": "suggest",
        "subject predicates": "other_facts other_both more_facts more_both",
        "subject": "other_about more_about no_more unknown_fact unknown_subject",
        "predicate": "no_listing",
        "place": "you_are_at you_are_near",
    }.items()
    for key in keys.split()
}
"""Placeholders that are filled, though the built-in wording has no use for them."""
_POINT_KEYS = {point: "compass_" + point.replace(" ", "_") for point in COMPASS}


@cache
def built_in() -> Sayings:
    """Every sentence in `sayings/`, and those in which facts are said, each with its variants."""
    found: dict[str, tuple[str, ...]] = {}
    of_facts = files("townsfolk") / "wording" / "data" / "sentences.yaml"
    folder = files("townsfolk.content") / "sayings"
    for file in (*(file for file in folder.iterdir() if is_game_file(file.name)), of_facts):
        for key, said in yaml.load(file.read_bytes(), yaml.CBaseLoader).items():
            found[key] = (said,) if isinstance(said, str) else tuple(said)
    return found


def placeholders(key: str) -> set[str]:
    """Those that a rewording of a built-in sentence may use."""
    return {*PLACEHOLDER.findall(" ".join(built_in()[key])), *_UNUSED.get(key, ())}


@lru_cache(maxsize=4096)
def _pieces(template: str) -> list[str]:
    return PLACEHOLDER.split(template)


def fill(template: str, values: Mapping[str, object]) -> str:
    """Put values in their `{places}`. Any other brace, and any inside a value, stays as it is."""
    pieces = _pieces(template).copy()
    for at in range(1, len(pieces), 2):
        name = pieces[at]
        pieces[at] = str(values[name]) if name in values else f"{{{name}}}"
    return "".join(pieces)


def stray_placeholders(template: str, allowed: Collection[str]) -> Iterator[tuple[str, str]]:
    """A message and a fix for each `{place}` that nothing will fill."""
    for name in PLACEHOLDER.findall(template):
        if name not in allowed:
            fix = suggest(f"{{{name}}}", [f"{{{each}}}" for each in allowed]) or "Remove it."
            yield f"nothing fills {quote(f'{{{name}}}')} in this sentence", fix


@dataclass(frozen=True, slots=True)
class Voice:
    sayings: Sayings
    """Complete: the built-in sentences under the game's `says:`, under the NPC's."""

    def say(self, key: str, turn: int = 0, /, **values: object) -> str:
        variants = self.sayings[key]
        return fill(variants[turn % len(variants)], values)

    def rewords(self, key: str) -> bool:
        """Whether the game or the NPC has its own wording of a sentence."""
        return self.sayings[key] is not built_in()[key]

    def way(self, metres: int, bearing: str | None) -> str:
        """What `geometry.way` gives, in words: `27 metres south west`, or `right here`."""
        return self.say("way" if bearing else "way_here", **self.measures(metres, bearing))

    def measures(self, metres: int, bearing: str | None) -> dict[str, object]:
        """The values for any sentence that gives a distance and a bearing."""
        point = self.points(bearing)[0] if bearing else ""
        return {"metres": metres, "unit": self.sayings["unit"][0], "bearing": point}

    def points(self, bearing: str) -> tuple[str, ...]:
        """The words for a point of `COMPASS`, of which the first is said."""
        return self.sayings[_POINT_KEYS[bearing]]

    def clock(self, hours: float) -> str:
        """The time of day, given in hours since midnight."""
        hour, minute = divmod(int(hours * 60), 60)
        part = int(hours * len(self.sayings["clock"]) / 24)
        values = {"hour": f"{hour:02}", "minute": f"{minute:02}", "hour12": hour % 12 or 12}
        return self.say("clock", part, **values)

    def series(self, items: Iterable[str]) -> str:
        """`a, b, c`"""
        rest = iter(items)
        said = next(rest, "")
        for item in rest:
            said = self.say("list_next", others=said, next=item)
        return said

    def listed(self, items: Sequence[str], joiner: Literal["and", "or"] = "and") -> str:
        """`a, b and c`"""
        if len(items) < 2:
            return self.series(items)
        return self.say(f"list_{joiner}", others=self.series(items[:-1]), last=items[-1])
