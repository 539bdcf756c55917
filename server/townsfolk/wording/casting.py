"""What a subject is in a sentence (somebody, one thing, or a kind), guessed from its entry."""

import re
import string
from collections.abc import Collection, Sequence
from functools import lru_cache

from townsfolk import inflection
from townsfolk.names import spoken
from townsfolk.wording.articles import (
    Usage,
    by_its_sort,
    is_a_feature,
    is_description,
    sort_in,
    usage_in,
)
from townsfolk.wording.dictionary import BLANK, Dictionary
from townsfolk.wording.lexicon import PEOPLE_ENDINGS, SMALL, WORDS, is_gerund, is_participle
from townsfolk.wording.referents import Referent, Role, has_rank, is_place, pronoun_by_name
from townsfolk.wording.shapes import frame_of

_OPENING_PRONOUN = re.compile(r"(?:^|[.!?] )(He|She|It)\b")
_PERSONAL = re.compile(r"\b(?:[Hh](?:e|is|im)|([Ss]he|[Hh]er))\b")
_INNER_WORD = re.compile(r"(?<=[a-z,] )\w+")
_CALLINGS = WORDS["he"] | WORDS["she"] | WORDS["people"] - WORDS["given_names"]
_OF_OBJECTS = WORDS["of_things"] | WORDS["everyday"]
_OF_LAND = WORDS["of_people"] | WORDS["of_named_places"] | WORDS["of_groups"] | WORDS["of_teams"]
_TITLED = WORDS["he"] | WORDS["she"] | WORDS["ranks"] | WORDS["titles"]
_DOINGS = WORDS["handlings"] | WORDS["doings"]
_TRADES = (*WORDS["trade_endings"], *PEOPLE_ENDINGS)


def cast(
    name: str,
    role: Role = Role.UNKNOWN,
    predicates: Collection[str] = (),
    about: str = "",
    usages: Sequence[Usage] = (),
    dictionary: Dictionary = BLANK,
    kind: str = "",
) -> Referent:
    """`role` is what the world makes of the subject, if the world has it. `kind` is its fact."""
    name, asked = spoken(name), _asked(tuple(predicates))
    opens = set(map(str.lower, _OPENING_PRONOUN.findall(about)))
    if role is Role.UNKNOWN:
        if name[:1].isupper() and asked & WORDS["of_works"] and not asked & WORDS["of_people"]:
            return Referent(name, Role.THING, "it", article="")
        role = _by_name(name) or _by_prose(name, about) or _by_facts(name, asked, opens)
        if name.islower() and _is_a_name(name, role, asked):
            name = string.capwords(name)
    guess = Referent(name, role)
    if role in (Role.PERSON, Role.UNKNOWN):
        told = _pronoun_in(about, opens) if role is Role.PERSON else None
        guess = Referent(name, role, pronoun_by_name(name) or told)
    if name.islower():
        is_activity = _is_an_activity(name, asked) and not is_place(guess)
        return guess._replace(article="") if is_activity else guess
    if role is Role.KIND or inflection.without_article(name) != name:
        return guess
    if asked & WORDS["of_groups"] and role is Role.UNKNOWN and _is_a_band(name):
        return Referent(name, Role.THING, article="the")
    usages = (*usages, usage_in([about]))
    is_written_so = any(name in usage.with_the for usage in usages)
    sort = inflection.head(kind or sort_in(about))
    by_sort = by_its_sort(name, sort, dictionary)
    if by_sort is not None and not (is_written_so or role is Role.PERSON):
        is_one = by_sort and inflection.is_plural(name) and sort not in WORDS["bands"]
        return guess._replace(article="the" * by_sort, pronoun="it" if is_one else guess.pronoun)
    if is_written_so or _takes_the(guess, asked, usages, dictionary):
        return guess._replace(article="the")
    return guess


@lru_cache(maxsize=1024)
def _asked(predicates: tuple[str, ...]) -> frozenset[str]:
    """Under the names that `words.yaml` has for them."""
    names = (frame_of(each).built_in for each in predicates)
    return frozenset(name.replace(" ", "_").replace("-", "_") for name in (*names, *predicates))


def _pronoun_in(about: str, opens: set[str]) -> str | None:
    """That which opens a sentence of somebody's `about`, or else the only one in it."""
    found = opens - {"it"} or {"she" if she else "he" for she in _PERSONAL.findall(about)}
    names_another = not opens and any(word.istitle() for word in _INNER_WORD.findall(about))
    return found.pop() if len(found) == 1 and not names_another else None


def _takes_the(
    guess: Referent, predicates: frozenset[str], usages: Sequence[Usage], dictionary: Dictionary
) -> bool:
    """Whether a name with capitals does, though its author has never written it so."""
    name = guess.name
    if not name[:1].isupper() or "'" in name or has_rank(name):
        return False
    first, _, rest = name.lower().partition(" ")
    if rest in WORDS["titles"] and first not in WORDS["before_bare_names"]:
        return True
    if is_a_feature(name, dictionary) and guess.role is not Role.PERSON:
        return True
    # A band is linked to by its bare name, and is `the Wire Rats` all the same.
    if any(name in usage.bare for usage in usages) and not (rest and inflection.is_plural(name)):
        return False
    if (
        predicates & WORDS["of_individuals"]
        and not is_place(guess)
        and not _is_a_vessel(predicates)
    ):
        return False
    if rest in _CALLINGS and (first in WORDS["common"] or is_participle(first)):
        return True
    if guess.role is Role.PERSON:
        return False
    if _is_a_vessel(predicates):
        return not (name.partition(" ")[0].isupper() or inflection.is_numbered(name))
    return is_description(name, guess.role is Role.THING, dictionary)


def _is_an_activity(name: str, predicates: frozenset[str]) -> bool:
    """`smoking` and `losing your sword`, but not `watering can`."""
    first, *rest = name.split(" ")
    is_done = not predicates.isdisjoint(WORDS["of_activities"])
    if not is_gerund(first):
        return is_done and name.endswith(tuple(WORDS["activity_endings"]))
    if not rest:
        return is_done or predicates.isdisjoint(_OF_OBJECTS)
    if first in WORDS["nouns_in_ing"] | WORDS["times_of_day"] and rest[0] not in SMALL:
        return False
    is_doing = first in _DOINGS and rest[-1] not in WORDS["done_with"] and len(rest) == 1
    return is_done or is_doing or rest[0] in SMALL | WORDS["series"]


def _is_a_vessel(predicates: frozenset[str]) -> bool:
    return not predicates.isdisjoint(WORDS["of_vessels"]) and predicates.isdisjoint(_OF_LAND)


def as_said(said_as: str, guess: Referent) -> Referent:
    """By its author's word: `a pig` is a kind, `the inn` is one thing, and `flour` stands bare."""
    article, _, name = said_as.partition(" ")
    if name and article in WORDS["indefinite"]:
        return Referent(name, Role.KIND, guess.pronoun, article=article)
    role = Role.THING if guess.role is Role.KIND else guess.role
    if name and article == "the":
        return Referent(name, role, guess.pronoun, article=article)
    return Referent(said_as, role, guess.pronoun, article="")


def _is_a_band(name: str) -> bool:
    return name.istitle() and inflection.is_plural(name) and not inflection.is_unique(name)


def _is_a_name(name: str, role: Role, predicates: frozenset[str]) -> bool:
    """Whether a name in lower case is somebody's own or a town's, like `bob` and unlike `cook`."""
    if predicates.isdisjoint(
        WORDS["of_named_people" if role is Role.PERSON else "of_named_places"]
    ):
        return False
    head = inflection.head(name)
    if name.partition(" ")[0] in SMALL or inflection.is_plural(name):
        return False
    if role is Role.PERSON:
        trade = head in WORDS["people"] or head.endswith(_TRADES)
        return not (trade or head in _TITLED)
    is_common = is_place(Referent(name)) or head in WORDS["named_with_the"]
    return " " not in name and not is_common


def _by_name(name: str) -> Role | None:
    if pronoun_by_name(name) or has_rank(name):
        return Role.PERSON
    return Role.THING if inflection.is_unique(name) and name.islower() else None


def _by_prose(name: str, about: str) -> Role | None:
    """`A wolf hunts…` and `Wolves hunt…` are said of a kind."""
    prose, one = about[:200].lower(), name.lower()
    if not prose.startswith((f"a {one}", f"an {one}", one[:1])) or inflection.is_proper(name):
        return None
    many = inflection.plural(one)
    starts = (f"{inflection.article(one)} {one} ", f"{many} " if many != one else "\n")
    return Role.KIND if prose.startswith(starts) else None


def _by_facts(name: str, predicates: frozenset[str], opens: set[str]) -> Role:
    """What has an `alibi` is somebody. `opens` are the pronouns that begin its sentences."""
    proper, somebody = inflection.is_proper(name), inflection.head(name) in WORDS["people"]
    if proper and _is_a_vessel(predicates) and "he" not in opens:
        return Role.THING
    if predicates & WORDS["of_people"] or (opens and "it" not in opens and (proper or somebody)):
        return Role.PERSON
    if is_place(Referent(name)) or (predicates & WORDS["of_places"] and not somebody):
        return Role.THING
    if proper:
        return Role.THING if "it" in opens or predicates & WORDS["of_things"] else Role.UNKNOWN
    if predicates & WORDS["of_kinds"] and not predicates & WORDS["of_one_thing"]:
        return Role.KIND
    if somebody:
        return Role.PERSON
    could_be_somebody = inflection.head(name).endswith(_TRADES)
    return Role.UNKNOWN if could_be_somebody and "it" not in opens else Role.THING
