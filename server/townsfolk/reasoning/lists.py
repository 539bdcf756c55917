"""The package's data files, and the lists of words in them."""

from collections.abc import Container
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from townsfolk.knowledge.survey.values import WORDS, is_bygone


@cache
def data(name: str) -> dict[str, Any]:
    file = files("townsfolk.reasoning") / "data" / f"{name}.yaml"
    return dict(yaml.load(file.read_bytes(), yaml.CBaseLoader))


@cache
def general() -> frozenset[str]:
    return frozenset(data("words")["general"])


def is_averse(text: str) -> bool:
    """Whether a verb or a predicate is about what someone keeps away from."""
    return any(word.startswith(tuple(data("words")["averse"])) for word in text.split())


def is_aloof(predicate: str) -> bool:
    """Who `avoids` Tarn is not in Tarn, and who `wants to be` rich is not rich."""
    return any(word in data("words")["aloof"] for word in predicate.split())


def says_where(predicate: str) -> bool:
    """Its subject is in its value, as one is in a `cabin` and not in a `destination`."""
    places = (*data("relations")["within"], *data("words")["quarters"])
    return predicate in places or _ends_in(predicate, {*places}.difference(WORDS["placing"]))


def says_what(predicate: str) -> bool:
    """Its subject is its value, as one is a `colour` and not an `enemy`."""
    return _ends_in(predicate, (*data("words")["traits"], *WORDS["grouping"]))


def _ends_in(predicate: str, nouns: Container[str]) -> bool:
    is_so_now = not (is_aloof(predicate) or is_bygone(predicate))
    return is_so_now and predicate.rpartition(" ")[2] in nouns


def is_superlative(predicate: str) -> bool:
    return predicate.startswith(tuple(data("words")["superlatives"]))


@cache
def alternatives() -> dict[str, list[str]]:
    """For each value of which a thing has only one, the predicates that may have it."""
    found: dict[str, list[str]] = {}
    for predicates, values in data("words")["alternatives"].items():
        for value in values:
            found.setdefault(value, []).extend(predicates.split("|"))
    return found
