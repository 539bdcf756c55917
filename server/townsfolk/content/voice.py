"""The built-in sentences, as a game and each of its NPCs reword them."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import yaml

from townsfolk.faults import quote, suggest

PLACEHOLDER = re.compile(r"\{(\w+)\}")

Sayings = Mapping[str, tuple[str, ...]]


@cache
def built_in() -> Sayings:
    """Every sentence in `sayings/`, each with its variants."""
    found: dict[str, tuple[str, ...]] = {}
    for file in (files("townsfolk.content") / "sayings").iterdir():
        for key, said in yaml.load(file.read_bytes(), yaml.CBaseLoader).items():
            found[key] = (said,) if isinstance(said, str) else tuple(said)
    return found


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
