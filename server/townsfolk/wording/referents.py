"""The people and things that a sentence speaks of, as noun phrases."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from townsfolk import inflection
from townsfolk.names import spoken
from townsfolk.wording.lexicon import PEOPLE_ENDINGS, PLACES, WORDS, is_gerund, is_participle

_GENDERED = WORDS["he"] | WORDS["she"]
_LETTERS = re.compile("[a-z]+")


class Role(StrEnum):
    SPEAKER = "speaker"
    PLAYER = "player"
    PERSON = "person"
    THING = "thing"
    """One particular thing or place: `the sty`."""
    KIND = "kind"
    """Any of many alike, as goods and creatures are: `pigs`, `a pig`."""
    UNKNOWN = "unknown"
    """Spoken of as a thing is, but never as `it`, for it may be somebody."""


class Referent(NamedTuple):
    name: str
    """As its author wrote it."""
    role: Role = Role.UNKNOWN
    pronoun: str | None = None
    """`he`, `she`, `it` or `they`."""
    established: bool = False
    """The conversation is already about it, so a pronoun will do."""
    article: str | None = None
    """What its author puts before it, which may be nothing. None leaves it to be guessed."""


Span = tuple[int, int]
"""A start and an end, in code points."""

Number = Literal["one", "many"]
"""Whether a kind is spoken of as `a pig` or as `pigs`."""


class Phrase(NamedTuple):
    """A noun phrase in each of its cases, and what a verb needs to agree with it."""

    subject: str
    object: str
    whose: str
    many: bool = False
    first_person: bool = False
    name: Span | None = None
    """Where the name stands among any words put around it. None for a pronoun."""
    subjects: tuple[Span | None, ...] = ()
    """Where the subjects stand in a phrase that is made of them, as `the price of ham` is."""


_PRONOUNS = {
    "I": Phrase("I", "me", "my", first_person=True),
    "you": Phrase("you", "you", "your", many=True),
    "he": Phrase("he", "him", "his"),
    "she": Phrase("she", "her", "her"),
    "it": Phrase("it", "it", "its"),
    "they": Phrase("they", "them", "their", many=True),
}


def shifted(span: Span | None, by: int) -> Span | None:
    return span and (span[0] + by, span[1] + by)


def named(name: str, before: str = "", many: bool = False) -> Phrase:
    text = f"{before} {name}" if before else name
    return Phrase(
        text, text, inflection.possessive(text), many, name=(len(text) - len(name), len(text))
    )


@lru_cache(maxsize=16_384)
def phrase(referent: Referent, number: Number = "many") -> Phrase:
    if referent.role in (Role.SPEAKER, Role.PLAYER):
        return _PRONOUNS["I" if referent.role is Role.SPEAKER else "you"]
    full = _in_full(referent, number)
    return _PRONOUNS.get(_pronoun(referent, full) or "", full) if referent.established else full


def by_pronoun(referent: Referent) -> Referent:
    """For several phrases in a row, in which a kind must not be now `it` and now `they`."""
    pronoun = _pronoun(referent, _in_full(referent, "many"))
    return referent._replace(established=True, pronoun=pronoun)


def _in_full(referent: Referent, number: Number) -> Phrase:
    """By name, with the article that its author gave it or that it seems to need."""
    name = spoken(referent.name)
    proper = inflection.is_proper(name) or (name[:1].isupper() and " the " in name)
    many = inflection.is_plural(name) and (not proper or _is_named_group(referent))
    if referent.article is not None:
        if referent.role is Role.KIND and number == "many":
            return named(inflection.plural(name), many=True)
        return named(name, referent.article, many and referent.role is not Role.KIND)
    first = name.partition(" ")[0]
    if first.lower() in WORDS["determiners"] or inflection.is_numbered(name):
        return named(name, many=many)
    if not any(map(str.isalpha, name)):
        return named(name)
    if proper:
        return named(name, "the" if _is_named_with_the(referent) else "", many)
    if name[:1].isupper() and first.endswith("'s") and first[:-2].lower() not in WORDS["titles"]:
        return named(name, many=many)
    if inflection.is_mass(name) and referent.role is not Role.PERSON:
        return named(name)
    if referent.role is not Role.KIND:
        return named(name, "the", many)
    if many or number == "many":
        return named(inflection.plural(name), many=True)
    return named(name, inflection.article(name))


def _is_named_group(referent: Referent) -> bool:
    """`the Misty Mountains` and `Iron Boots` are many; `Silas` and `The Three Tuns` are not."""
    is_a_sign = inflection.head(referent.name) in WORDS["signs"] or referent.pronoun == "it"
    by_the = referent.article == "the" or (
        referent.article is None and _is_named_with_the(referent)
    )
    return referent.role is Role.KIND or (by_the and not is_a_sign)


def _is_named_with_the(referent: Referent) -> bool:
    name = referent.name
    if name.lower() in WORDS["titles"]:
        return True
    if "'s " in name or "\u2019s " in name or is_person(referent) or has_rank(name):
        return False
    head = inflection.head(name)
    first, *rest = name.lower().split(" ")
    if head in WORDS["surnames"] and len(rest) == 1:
        return first in WORDS["common"] or is_gerund(first)
    if len(rest) == 1 and is_place(referent) and (is_gerund(first) or is_participle(first)):
        return True
    return head in WORDS["named_with_the"] and f"-{head}" not in name.lower()


def has_rank(name: str) -> bool:
    """`Captain Marsh` is somebody, whatever a marsh is, and `St Mary's Church` is not."""
    first, _, rest = name.partition(" ")
    return rest[:1].isupper() and "'s" not in rest and first.lower().rstrip(".") in WORDS["ranks"]


def pronoun_by_name(name: str) -> str | None:
    """`she` for `Lady Vane` and `the old widow`, but nothing for `king crab` or `King's Road`."""
    if _GENDERED.isdisjoint(_LETTERS.findall(name.lower())):
        return None
    name = inflection.without_article(name)
    word = (
        name.partition(" ")[0].rstrip(".") if inflection.is_proper(name) else inflection.head(name)
    )
    if inflection.head(name) in WORDS["places_at"]:
        return None
    return "he" if word.lower() in WORDS["he"] else "she" if word.lower() in WORDS["she"] else None


def _pronoun(referent: Referent, full: Phrase) -> str | None:
    """None where one could be wrong."""
    if referent.pronoun:
        return referent.pronoun
    if is_person(referent):
        return pronoun_by_name(referent.name)
    if full.many:
        return "they"
    return "it" if referent.role is not Role.UNKNOWN or is_place(referent) else None


def is_person(referent: Referent) -> bool:
    if referent.role is Role.UNKNOWN:
        return referent.pronoun in ("he", "she") or pronoun_by_name(referent.name) is not None
    return referent.role in (Role.SPEAKER, Role.PLAYER, Role.PERSON)


def is_place(referent: Referent) -> bool:
    known = inflection.head(referent.name) in PLACES
    return known and not (is_person(referent) or has_rank(referent.name))


@lru_cache(maxsize=8192)
def possesses(referent: Referent, preposition: str) -> bool:
    """Whether `Ann's age` and `the inn's age` read better than `the age of the inn`."""
    said = phrase(referent, "one")
    somebody = inflection.head(referent.name).endswith(PEOPLE_ENDINGS)
    if said.name is None or somebody or is_person(referent):
        return True
    name = inflection.without_article(referent.name)
    ends_in_head = name.lower().endswith(inflection.head(name) or "\n") and name.count(" ") < 3
    if preposition != "of" or "'" in name or (referent.pronoun == "it" and " " in name):
        return False
    if inflection.is_numbered(name) or (ends_in_head and name.istitle() and " " in name):
        return True
    is_group = said.many and referent.role is not Role.KIND
    return ends_in_head and (
        is_group or not (name.endswith("s") or (name.islower() and inflection.is_mass(name)))
    )


def preposition_of(place: Referent) -> str:
    """`at` the sty, `in` the forest, `on` deck two, `with` Ann."""
    if is_person(place):
        return "with"
    name = place.name
    head = inflection.head(name.rpartition(" ")[0] if inflection.is_numbered(name) else name)
    if head in WORDS["places_on"]:
        return "on"
    settlement = " " not in name and inflection.is_proper(name) and not is_place(place)
    return "in" if settlement or head in WORDS["places_in"] else "at"
