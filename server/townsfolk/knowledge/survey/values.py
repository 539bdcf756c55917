"""What a value is: an amount, the names of some things, or prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Any

import yaml

from townsfolk.inflection import (
    is_mass,
    number_word,
    plural,
    read_number,
    singular,
    without_article,
)
from townsfolk.names import fold, key_of

WORDS: dict[str, Any] = yaml.load(
    (files(__package__) / "values.yaml").read_bytes(), yaml.CBaseLoader
)
UNITS = {
    word: (dimension, float(scale))
    for dimension, scales in WORDS["units"].items()
    for scale, words in scales.items()
    for word in words
}
CLOCK = "hour of the day"
LONGEST_UNIT = 3
LONGEST_NUMBER = 8
LONGEST_NAME = 4
"""In words. A longer value that is no subject's name is prose."""
_RANK = "rank of"
_RANKS = {
    word: (float(place), f"{_RANK} {scale}")
    for scale, steps in WORDS["ranks"].items()
    for place, step in enumerate(steps)
    for word in ([step] if step.startswith("very") else step.split())
}
STARTS_AMOUNTS = frozenset(
    [*map(number_word, range(100)), *WORDS["rates"], *WORDS["fractions"], *WORDS["multipliers"]]
)
_TOKEN = re.compile(r"(?<!\w)-?\d+(?:,\d{3})*(?:\.\d+)?|\d+|[^\W\d_]+[2²]?|[%$€£]")
_DIGITS = re.compile(r"-?[0-9]{1,18}(?:,[0-9]{3}){0,5}(?:\.[0-9]+)?")
_CLOCK = re.compile(
    rf"([0-9][0-9]?)(?=:| ?[ap]m)(?::([0-5][0-9]))? ?({'|'.join(WORDS['meridiem'])})?"
)
_LEADING = tuple(f"{word} " for word in WORDS["leading"])
_OPEN_ENDED = frozenset(WORDS["open_ended"])
_INNER_STOP = re.compile(r"\w{4}[.!?;] ")
_SERIES = re.compile(r",? and |, ")


@dataclass(frozen=True, slots=True)
class Quantity:
    amount: float
    """In the base unit of its dimension."""
    dimension: str = ""
    """Only amounts of one dimension can be compared. Empty for a bare number."""
    scale: float = 1.0
    """The unit that it was written in, in base units."""
    rate: str = ""
    """What it is charged by: `night`, of `3 coins a night`."""

    @property
    def is_measure(self) -> bool:
        """Whether it has a unit, which says what it is an amount of."""
        return bool(self.dimension) and not self.dimension.startswith((_RANK, "ago", "free"))


FREE = Quantity(0.0, "free")


def quantity(text: str) -> Quantity | None:
    """The one amount that a value gives: `fifty-four`, `2.5 km`, `5 feet 3 inches`, `rare`."""
    if text.isdecimal() and _DIGITS.fullmatch(text):
        return Quantity(float(text))
    text = key_of(text).rstrip(".")
    if text in _RANKS:
        return Quantity(*_RANKS[text])
    if text in WORDS["free"]:
        return FREE
    if clock := _CLOCK.fullmatch(text):
        return _time_of_day(int(clock[1]) + int(clock[2] or 0) / 60, clock[3])
    words = _TOKEN.findall(text)
    while words and words[0] in WORDS["before"]:
        del words[0]
    if len(words) > 1 and not words[0][-1].isalnum():
        words[:2] = words[1], words[0]
    found, rest = _leading_amount(words)
    if found is None:
        return None
    while rest and (part := _leading_amount(rest[rest[0] == "and" :]))[0]:
        more, after = part
        if more is None or more.dimension != found.dimension or more.scale >= found.scale:
            break
        found, rest = Quantity(found.amount + more.amount, found.dimension, found.scale), after
    return _qualified(found, rest)


def _time_of_day(hours: float, meridiem: str | None) -> Quantity:
    return Quantity(hours % 12 + int(WORDS["meridiem"][meridiem]) if meridiem else hours, CLOCK)


def leading_amounts(words: list[str]) -> Iterator[tuple[int, Quantity]]:
    """The amounts that an asker's words start with, bare and with a unit, and their lengths."""
    skipped = 0
    if len(words) > 2 and words[1] in WORDS["point"] and (words[0] + words[2]).isdecimal():
        words, skipped = [f"{words[0]}.{words[2]}", *words[3:]], 2
    number, used = _number(words)
    if used:
        yield used + skipped, Quantity(number)
    if used and words[used : used + 1] and words[used] in WORDS["meridiem"]:
        yield used + skipped + 1, _time_of_day(number, words[used])
        return
    found, rest = _leading_amount(words)
    if found and len(words) - len(rest) > used:
        yield len(words) - len(rest) + skipped, found
        if len(rest) > 1 and rest[0] in WORDS["rates"]:
            yield len(words) - len(rest) + skipped + 2, found


def _qualified(found: Quantity, rest: list[str]) -> Quantity | None:
    """The amount, in the light of the words that follow it."""
    if not rest:
        return found
    if found.dimension in WORDS["spoilers"] or any(_number([word])[1] for word in rest):
        return None
    if rest[0] in WORDS["ago"]:
        return Quantity(-found.amount, "ago", found.scale)
    rate = rest[1] if len(rest) > 1 and rest[0] in WORDS["rates"] else ""
    return None if rest[0] == "or" else Quantity(found.amount, found.dimension, found.scale, rate)


def _leading_amount(words: list[str]) -> tuple[Quantity | None, list[str]]:
    number, used = _number(words)
    if not used:
        # `a day` and `half an hour` are amounts, and `a sword` is not.
        fraction = float(WORDS["fractions"].get(words[0], 0)) if words else 0
        used = bool(fraction) + 1
        number, unit = fraction or 1.0, singular(" ".join(words[used : used + 1]))
        if unit not in UNITS or words[used - 1] not in WORDS["rates"]:
            return None, words
    rest = words[used:]
    if not rest or rest[0] in WORDS["epoch"] + WORDS["before_epoch"]:
        return Quantity(-number if rest and rest[0] in WORDS["before_epoch"] else number), rest[1:]
    nouns = [word if word in UNITS else singular(word) for word in rest[:LONGEST_UNIT]]
    for length in range(len(nouns), 0, -1):
        if known := UNITS.get(" ".join(nouns[:length])):
            return Quantity(number * known[1], *known), rest[length:]
    return Quantity(number, nouns[0]), rest[1:]


def _number(words: list[str]) -> tuple[float, int]:
    """The number that some words start with, and how many of them it takes."""
    if len(words) > 2 and words[0] in WORDS["fractions"] and words[2] in WORDS["multipliers"]:
        return float(WORDS["fractions"][words[0]]) * float(WORDS["multipliers"][words[2]]), 3
    if len(words) > 1 and words[0] in WORDS["rates"] and words[1] in WORDS["multipliers"]:
        return float(WORDS["multipliers"][words[1]]), 2
    if words and _DIGITS.fullmatch(words[0]):
        times = WORDS["multipliers"].get(words[1]) if len(words) > 1 else None
        return float(words[0].replace(",", "")) * float(times or 1), 2 if times else 1
    if words and (read_number(words[:1]) is not None or read_number(words[:2]) is not None):
        for length in range(min(len(words), LONGEST_NUMBER), 0, -1):
            if (number := read_number(words[:length])) is not None:
                return float(number), length
    return 0.0, 0


def in_words(amount: Quantity) -> str:
    """In the unit that it was first written in: `2.5 kilometres`, `17 coins`."""
    if amount.dimension == CLOCK:
        amount = Quantity(amount.amount * UNITS["hour"][1], *UNITS["hour"])
    size = abs(amount.amount) if amount.dimension == "ago" else amount.amount
    number = round(size / amount.scale, 2) or 0.0  # Never `-0`.
    names = [word for word, unit in UNITS.items() if unit == (amount.dimension, amount.scale)]
    unit = max(names[:2], key=len, default=amount.dimension) if amount.is_measure else ""
    is_counted = abs(number) != 1 and len(unit) > 2 and not is_mass(unit)
    return f"{number:,.15g} {plural(unit) if is_counted else unit}".strip()


@lru_cache(maxsize=4096)
def stem(name: str) -> str:
    """Equal for the ways of writing one thing: `the Acorns`, `acorn`."""
    text = without_article(fold(name).replace("_", " ").replace("-", " ").rstrip("."))
    return text if text[-1:].isdigit() else singular(text)


def is_hedged(value: str) -> bool:
    """Whether having this value may not mean having such a thing: `I have never married.`"""
    is_sentence = value.endswith((".", "!")) and names_in(value) is None
    return is_sentence or any(word in WORDS["negating"] for word in _TOKEN.findall(value.lower()))


@lru_cache(maxsize=1024)
def is_partial(predicate: str) -> bool:
    """Whether a predicate's values are only some of those that it holds of, as `likes` are."""
    return any(singular(word) in WORDS["partial"] for word in predicate.split())


def is_bygone(predicate: str) -> bool:
    return predicate.startswith(tuple(WORDS["bygone"]))


def names_in(value: str) -> list[str] | None:
    """The things that a value names, as in `wolves and bears`. None for prose or an amount."""
    words = value.lower().split()
    if not words or words[0][0].isdigit() or not _OPEN_ENDED.isdisjoint(words):
        return None
    if _INNER_STOP.search(value):
        return None
    if value.lower().startswith(_LEADING):
        value = value.partition(" ")[2]
    names = _SERIES.split(value)
    return names if all(len(name.split()) <= LONGEST_NAME for name in names) else None
