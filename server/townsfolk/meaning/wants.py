"""What sort of answer a line wants, and whether a fact has one. See wants.yaml."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise, takewhile
from pathlib import Path

import yaml

from townsfolk.knowledge.survey.values import UNITS
from townsfolk.language import Role, Word
from townsfolk.language.words import Lexicon

_DATA = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)
_SIGNS = {sort: frozenset(words) for sort, words in _DATA["signs"].items()}
_SIGNS["span"] = _SIGNS["amount"] | _SIGNS["time"]
_KIN = {word: sort for sort, words in _DATA["kin"].items() for word in words}
_HOW_MANY = tuple(_DATA["counting"])
_INNER_NAME = re.compile(r"(?<![.!?] )(?<!^)(?<![\w'])[^\W\d_][\w'-]+")


@cache
def _asks() -> re.Pattern[str]:
    def pattern(template: str) -> str:
        return template.replace("(", "(?:").replace("^", "(?:^|[,.?] )").replace("*", "[^,.?]+")

    sorts = (f"(?P<{sort}>{'|'.join(map(pattern, each))})" for sort, each in _DATA["asks"].items())
    return re.compile(rf"(?:{'|'.join(sorts)})\b")


def wanted(words: list[Word]) -> str:
    """One of the sorts under `asks`, if a line has one question and it is for such an answer."""
    if sum(word.role == Role.QUESTION for word in words) != 1:
        return ""
    text = " ".join([word.text + " 's" * word.owns + word.pause for word in words])
    found = _asks().search(text)
    return found.lastgroup or "" if found else ""


def counted(words: list[Word]) -> list[Word]:
    """The things that a line's `how many` asks the number of. A unit is none."""
    start = next(
        (at + 2 for at, (a, b) in enumerate(pairwise(words)) if (a.text, b.text) == _HOW_MANY),
        len(words),
    )
    nouns = list(takewhile(lambda word: word.role == Role.CONTENT, words[start:]))
    return [] if any(w.stem in UNITS or w.stem in _DATA["units"] for w in nouns) else nouns


def kin(words: Iterable[Word]) -> set[str]:
    """The sorts of relative that some words speak of."""
    return {_KIN[form] for word in words for form in (word.text, word.stem) if form in _KIN}


def names_in(text: str) -> set[str]:
    """The words with a capital that they do not owe to starting a sentence."""
    words = (word.removesuffix("'s") for word in _INNER_NAME.findall(text) if word[0].isupper())
    return {word.lower() for word in words if not word.startswith("I'")}


@lru_cache(4096)
def has_sign(lexicon: Lexicon, sort: str, text: str) -> bool:
    signs = _SIGNS[sort]
    return any(map(str.isdigit, text)) or any(
        word.role == Role.NUMBER or word.stem[0].isdigit() or {word.text, word.lemma} & signs
        for word in lexicon.written(text.replace("-", " "))
    )


@cache
def _contrasts() -> dict[str, tuple[frozenset[str], frozenset[str]]]:
    return {
        word: (frozenset(group), frozenset(w for other in row if other != group for w in other))
        for row in _DATA["contrasts"]
        for group in row
        for word in group
    }


def contrasted(words: Iterable[Word]) -> tuple[set[str], set[str]]:
    """The groups that some words are in, and the groups that those contrast with."""
    own, others, contrasts = set[str](), set[str](), _contrasts()
    for word in words:
        if found := contrasts.get(word.text) or contrasts.get(word.lemma):
            own |= found[0]
            others |= found[1]
    return own, others - own
