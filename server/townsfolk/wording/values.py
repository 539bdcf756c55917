"""The form of a value, which decides the sentences that can hold it.

The head of `data/sentences.yaml` lists the forms that have templates. Besides those, a `sentence`
is said as it stands, and a `fragment` (with a capital and a stop) or a `clause` follows its topic.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from townsfolk import inflection
from townsfolk.wording.clauses import has_agreement, is_command, is_statement, may_be_clause
from townsfolk.wording.lexicon import (
    OBJECT_STARTS,
    OPENERS,
    PLACES,
    PRESENTS,
    SMALL,
    WORDS,
    is_gerund,
    is_participle,
)
from townsfolk.wording.referents import Referent


class Spot(NamedTuple):
    """A location with the way there, such as `30 metres south west`."""

    place: Referent | str | None
    way: str
    joined: str = "{place}, {way}"

    def around(self, place: str) -> tuple[str, int]:
        """The whole of it, given the words for the place, and where those words start."""
        before, _, after = (
            part.replace("{way}", self.way) for part in self.joined.partition("{place}")
        )
        return (before + place + after, len(before)) if "{place}" in self.joined else (before, -1)


Value = Referent | Spot | str

FALLBACKS = {
    "year": ("year", "number", "amount", "thing"),
    "number": ("number", "amount", "thing"),
    "month": ("month", "thing"),
    "day": ("day", "thing"),
    "span": ("span", "amount", "thing"),
    "hours": ("hours", "thing"),
    "days": ("days", "phrase"),
    "site": ("site", "thing"),
    "part": ("part", "thing"),
    "way": ("way", "phrase"),
    "measure": ("amount", "measure", "thing"),
    "state": ("state", "thing"),
    "none": ("none", "thing"),
    "statement": ("statement", "clause"),
    "command": ("command", "clause"),
    **{form: (form, "thing") for form in ("amount", "doing", "name", "bare", "described")},
}
"""The forms whose sentences suit a value, best first, where there are more than its own."""

TOKEN = re.compile(r"[^\W_]+(?:['\u2019.,:][^\W_]+)*|[,;:]")
_STOPPED = re.compile(r"[.!?…][\"'\u2019\u201d)]?$")
_IT = re.compile(r"\bit(?:s|self)?\b")
_HOURS = re.compile(r"^(?:\S+ ){1,4}(?:to|until|till) \S|^[\d:.apm ]+[-\u2013][\d:.apm ]+$")
INNER_STOP = re.compile(r"[a-z]{4}[.!?] [A-Z]")
_TRUTH_VALUES = WORDS["truths"] | WORDS["falsehoods"]
_SENTENCE_STARTS = SMALL | WORDS["pronouns"]


def refers_back(values: Sequence[Value]) -> bool:
    """Whether a value speaks of its subject as `it`, so that the subject must stay singular."""
    return any(isinstance(value, str) and " it" in value and _IT.search(value) for value in values)


def may_be_deed(values: Sequence[Value], is_expected: bool) -> bool:
    """`stops bleeding` might be a noun phrase, but not as an `effect`, where a deed is expected."""
    first, _, rest = str(values[0]).partition(" ")
    if is_expected and first.endswith("s") and rest.startswith(("the ", "you", "a ")):
        return True
    is_verb = first in PRESENTS and (is_expected or first not in WORDS["plural_nouns"])
    return is_verb and rest.partition(" ")[0] not in ("", *WORDS["after_nouns"])


def truth_of(value: str) -> bool | None:
    """What `yes`, `no`, `true` or `false` says. None for any other value."""
    word = value.lower().removesuffix(".")
    return word in WORDS["truths"] if word in _TRUTH_VALUES else None


def is_stopped(text: str) -> bool:
    return _STOPPED.search(text[-2:]) is not None


def form_of(values: Sequence[Value]) -> str:
    """The form of a list is the one that all its values can be said in."""
    if len(values) == 1:
        return _form(values[0])
    forms = [_form(value) for value in values]
    if set(forms) & {"sentence", "fragment"}:
        return "sentence" if set(forms) == {"sentence"} else "fragment"
    if set(forms) & {"yes", "no", "statement", "command"}:
        return "clause"
    forms = ["thing" if form in ("none", "state") else form for form in forms]
    first, *others = (FALLBACKS.get(form, (form,)) for form in forms)
    shared = next((form for form in first if all(form in each for each in others)), None)
    return shared or ("thing" if any(isinstance(v, Spot) for v in values) else "clause")


def _form(value: Value) -> str:
    if isinstance(value, Spot):
        if value.place is None:
            return "way"
        return "sentence" if _form(value.place) == "sentence" else "thing"
    return "name" if isinstance(value, Referent) else form_of_text(value)


@lru_cache(maxsize=8192)
def form_of_text(text: str) -> str:
    if (truth := truth_of(text)) is not None:
        return "yes" if truth else "no"
    words = TOKEN.findall(text.lower())
    if not words:
        return "thing"
    if text in WORDS["nothings"]:
        return "none"
    whole = is_statement(words) or is_command(words)
    if is_stopped(text):
        prose = INNER_STOP.search(text) or (len(words) > 5 and "you" in words)
        if text[0].islower():
            return "clause"
        return "sentence" if whole or prose or has_agreement(words) else "fragment"
    if whole and not text.istitle():
        if words[0] == "i" or (text[0].isupper() and words[0] in _SENTENCE_STARTS):
            return "sentence"
        return "command" if is_command(words) else "statement"
    if text[0].isupper() and words[0] in WORDS["verbs"] and words[3:] and text[1:].islower():
        return "clause"
    if text[0].islower() and is_participle(words[0]) and OPENERS.intersection(words[1:2]):
        return "done"
    form = _amount(words) or _noun_phrase(text, words)
    doubtful = form in ("described", "thing", "bare", "hours")
    return "clause" if doubtful and may_be_clause(words) else form


def _amount(words: list[str]) -> str | None:
    """The form of a value that starts with a number: `321`, `two days`, `3 May`, `9 to 5`."""
    exact = words[next((n for n, w in enumerate(words) if w not in WORDS["approximators"]), 0) :]
    if words[-1] == "ago" or (words[0] in ("at", "to") and len(words) - len(exact) == 1):
        return "phrase"
    if inflection.read_number(exact) is not None or (len(exact) == 1 and exact[0][0].isdigit()):
        return "year" if len(words) == 1 and words[0].isdigit() and len(words[0]) < 5 else "number"
    counts = exact[0][0].isdigit() or inflection.read_number(exact[:1]) is not None
    counts = counts or inflection.read_number(exact[:2]) is not None
    if inflection.singular(exact[-1]) in WORDS["time_units"] and len(exact) > 1:
        length = exact[:-1]
        if " ".join(length) in WORDS["indefinite"] or inflection.read_number(length) is not None:
            return "span"
    if len(words) == 2 and counts and words[1] in WORDS["months"]:
        return "day"
    if counts and _HOURS.search(" ".join(words)):
        return "hours"
    return "amount" if counts else None


def _noun_phrase(text: str, words: list[str]) -> str:
    """The form of a value that is neither a clause nor an amount, mostly by its first word."""
    first = words[0]
    if first.endswith("days") and first[:-1] in WORDS["days"]:
        return "days"
    if len(words) == 1 and first in WORDS["days"]:
        return "day"
    if text[0].isupper():
        return "month" if len(words) <= 2 and first in WORDS["months"] else "name"
    if words[first in WORDS["adverbs"] and len(words) > 1] in WORDS["states"]:
        return "state"
    if first.endswith("ly") and len(first) > 5 and OPENERS.issuperset(set(words[1:2]) - {","}):
        return "phrase"
    if first in WORDS["degrees"] and OPENERS.intersection(words[1:2]):
        return "phrase"
    if first in WORDS["points"] and len(words) == 2 and words[1] in PLACES - WORDS["points"]:
        return "bare"
    opening = "_".join(words[:2])
    if (first in OPENERS and opening not in WORDS["not_phrases"]) or opening in WORDS["phrases"]:
        return "phrase"
    if first in PRESENTS and len(words) > 1 and words[1] in OBJECT_STARTS:
        return "deed"
    if first in WORDS["articles"]:
        return "described"
    if is_gerund(first):
        return "doing"
    if _HOURS.search(text):
        return "hours"
    plain = not any(
        word in OBJECT_STARTS or word in WORDS["series"] or word == "," for word in words
    )
    return "bare" if plain and len(words) <= 3 and not is_participle(words[-1]) else "thing"
