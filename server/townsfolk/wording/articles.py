"""Whether a name with capitals takes `the`: as its author writes it, or else by its words."""

import re
from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import NamedTuple

from townsfolk import inflection
from townsfolk.wording.dictionary import Dictionary, is_noun
from townsfolk.wording.lexicon import PLACES, SMALL, WORDS, is_participle, is_present

LONGEST_NAME = 40

_NAME = r"[A-Z][\w-]*(?: (?:of (?:the )?)?[A-Z][\w-]*){0,5}"
_AFTER_THE = re.compile(rf"he (?<=\b[Tt]he )({_NAME})(?= ([a-z]+)|)")
_ENDS_A_NAME = SMALL | WORDS["auxiliaries"] | WORDS["joining_words"] | WORDS["pronouns"]
_OPENING = re.compile(r"(?:It is a|It's a|An?|The|Our|My)n? ([a-z -]+)")
_FEATURES = PLACES | WORDS["named_with_the"] | WORDS["features"]
_PERSONAL = WORDS["given_names"] | WORDS["he"] | WORDS["she"] | WORDS["ranks"]


class Usage(NamedTuple):
    """The names in some of an author's text."""

    with_the: Collection[str] = ()
    bare: Collection[str] = ()
    """Those that are a whole value."""


def usage_in(texts: Iterable[str]) -> Usage:
    """`aboard the Kestrel` shows how its name is written, and `the Kestrel crew` does not."""
    capitalised = [text for text in texts if not text.islower()]
    found = set(_AFTER_THE.findall("\n".join(capitalised)))
    return Usage(
        {name for name, after in found if _ends_a_name(after)},
        {text for text in capitalised if len(text) <= LONGEST_NAME and text[:1].isupper()},
    )


def _ends_a_name(word: str) -> bool:
    is_verb = is_participle(word) or (is_present(word) and word not in WORDS["plural_nouns"])
    return not word or word in _ENDS_A_NAME or is_verb


def sort_in(about: str) -> str:
    """What an `about` opens by calling its subject: `tavern`, of `A smoky tavern by the quay`."""
    found = _OPENING.match(about)
    words = takewhile(lambda word: word not in _ENDS_A_NAME, found[1].split()) if found else ()
    return ("", *words)[-1]


def by_its_sort(name: str, sort: str, dictionary: Dictionary) -> bool | None:
    """Ships and rivers take `the`, inns do if named in common words, and horses do not."""
    words = name.lower().split()
    if sort in WORDS["sorts_named_bare"]:
        return False
    is_marked = "'" in name or inflection.is_numbered(name) or name.split()[0].isupper()
    if is_marked or not name[0].isupper() or words[0] in WORDS["before_bare_names"] | SMALL:
        return None
    if sort in WORDS["vessels"] or (
        sort in WORDS["sorts_with_the"] and words[-1] not in WORDS["named_bare"]
    ):
        return True
    is_common = all(map(dictionary.is_real, words)) and is_noun(words[-1], dictionary)
    is_common = is_common and words[-1] not in WORDS["named_bare"] and words[0] not in _PERSONAL
    return True if is_common and sort in WORDS["sorts_with_signs"] else None


def is_a_feature(name: str, dictionary: Dictionary) -> bool:
    """`Spring of Cleansing` and `South Wall` say what they are, as `South Korva` does not."""
    first, *rest = name.lower().split()
    if rest[:1] == ["of"]:
        return first in _FEATURES
    is_placed = first in WORDS["sides"] and len(rest) == 1
    return is_placed and rest[0] in _FEATURES - WORDS["named_bare"] and is_noun(rest[0], dictionary)


def is_a_landmark(value: str) -> bool:
    """Of a value that is no subject: `Grey Sea` and `North Wing`, but not `Tom Hall`."""
    first, _, head = value.lower().partition(" ")
    is_described = first in WORDS["common"] | WORDS["sides"] and value.istitle()
    return (
        is_described and head in PLACES - WORDS["named_bare"] - WORDS["surnames"] - WORDS["points"]
    )


def is_description(name: str, is_thing: bool, dictionary: Dictionary) -> bool:
    """Whether a name is made of common words, as `Leaky Bucket` is and `Salt Sally` is not."""
    words = name.lower().split()
    first, head = words[0], inflection.head(name)
    if not (all(map(str.isalpha, words)) and is_noun(head, dictionary)) or name.isupper():
        return False
    if first in SMALL | _PERSONAL | WORDS["before_bare_names"] or inflection.is_numbered(name):
        return False
    if head in WORDS["given_names"] | WORDS["named_bare"] or inflection.read_number([head]):
        return False
    if len(words) == 1:
        return inflection.is_plural(name) and dictionary.singular(head) != head
    if not all(map(dictionary.is_real, words)) or inflection.is_mass(name):
        return False
    if head in WORDS["common"] | WORDS["points"]:
        return False
    # The dictionary has some surnames, but only as nouns.
    is_common = head in PLACES | WORDS["people"] or head.endswith(tuple(WORDS["noun_endings"]))
    return is_thing or is_common or inflection.is_plural(name) or bool(dictionary.verb(head))
