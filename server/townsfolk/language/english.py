"""The word lists in `data/`, and what a game adds to them in its `english:` section."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

import yaml

from townsfolk.faults import Fault, suggest
from townsfolk.language.tokens import WORD
from townsfolk.names import fold

English = Mapping[str, Any]

MOST_WORDINGS = 2000
"""How many wordings one template may stand for."""
CHOICE = re.compile(r"\(([^()]*)\)|([^\s()]+)")
OPEN_SECTIONS = ("same", "predicates", "synonyms", "numbers", "endings", "in_names")
"""Sections to which a game may add keys of its own."""


@cache
def built_in() -> English:
    sections: English = {}
    for file in sorted(Path(__file__).with_name("data").glob("[a-z]*.yaml")):
        sections = extended(sections, yaml.load(file.read_bytes(), yaml.CBaseLoader))
    return sections


def extended(base: English, additions: English) -> English:
    """`base` with each list lengthened by the list at the same place in `additions`."""
    merged = dict(base)
    for key, more in additions.items():
        if isinstance(more, Mapping):
            merged[key] = extended(base.get(key, {}), more)
        else:
            merged[key] = [*base.get(key, ()), *([more] if isinstance(more, str) else more)]
    return merged


def wordings(*templates: str) -> Iterator[str]:
    """Spell out `who|what sells` and `(do you|) know`; an empty choice leaves the words out."""
    for template in templates:
        yield from (" ".join(filter(None, picked)) for picked in product(*_choices(template)))


def _choices(template: str) -> list[list[str]]:
    return [(group or word).split("|") for group, word in CHOICE.findall(template)]


def check_english(additions: object) -> list[Fault]:
    """Every fault in an `english:` section, each with the keys that lead to it."""
    return list(_check_mapping(additions, (), tuple(built_in())))


def _check_mapping(
    value: object, path: tuple[str, ...], known: tuple[str, ...] | None
) -> Iterator[Fault]:
    if not isinstance(value, Mapping):
        yield Fault(path, "expected a mapping", "Write `key: value` lines here.")
        return
    for key, inner in value.items():
        here = (*path, key)
        if known is not None and key not in known:
            yield Fault(here, f"unknown key `{key}`", suggest(key, known, most=len(known)))
        elif not path:
            keys = None if key in OPEN_SECTIONS else tuple(built_in()[key])
            yield from _check_mapping(inner, here, keys)
        elif path == ("same",) and not _has_word(key):
            yield Fault(here, f"`{key}` has no word in it", "Write the standard words here.")
        elif path == ("numbers",) and not (key.isdecimal() and len(key) < 10):
            yield Fault(
                here, f"`{key}` is not a whole number", "Write one in digits, as in `144: [gross]`."
            )
        elif path in (("predicates",), ("in_kind",)):
            lists = {name: None for entry in built_in()[path[0]].values() for name in entry}
            yield from _check_mapping(inner, here, tuple(lists))
        else:
            yield from _check_list(inner, here)


def _check_list(value: object, path: tuple[str, ...]) -> Iterator[Fault]:
    fault = partial(Fault, path)
    for text in value if isinstance(value, list | tuple) else [value]:
        if not isinstance(text, str):
            yield fault("expected words", "Write a list of words and phrases.")
        elif CHOICE.sub("", text).strip():
            yield fault(f"the brackets in `{text}` do not pair up", "Close them, and nest none.")
        elif prod(map(len, _choices(text))) > MOST_WORDINGS:
            yield fault(f"`{text}` stands for over {MOST_WORDINGS} wordings", "Split it up.")
        elif path[0] != "endings" and not all(map(_has_word, filter(None, wordings(text)))):
            yield fault(f"expected words in each choice of `{text}`", "Punctuation is not read.")


def _has_word(text: str) -> bool:
    return WORD.search(fold(text)) is not None
