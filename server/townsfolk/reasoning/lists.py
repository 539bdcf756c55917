"""The package's data files, and the lists of words in them."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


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
