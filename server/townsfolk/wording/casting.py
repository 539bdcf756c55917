"""What a subject is in a sentence (somebody, one thing, or a kind), guessed from its entry."""

import re
import string
from collections.abc import Collection

from townsfolk import inflection
from townsfolk.names import spoken
from townsfolk.wording.lexicon import OTHER_NAMES, PEOPLE_ENDINGS, WORDS
from townsfolk.wording.referents import Referent, Role, has_rank, is_place, pronoun_by_name
from townsfolk.wording.values import SMALL

_OPENING_PRONOUN = re.compile(r"(?:^|[.!?] )(He|She|It)\b")
_TRADES = ("er", "or", *PEOPLE_ENDINGS)


def cast(
    name: str, role: Role = Role.UNKNOWN, predicates: Collection[str] = (), about: str = ""
) -> Referent:
    """`role` is what the world makes of the subject, if the world has it."""
    name = spoken(name)
    opens = {word.lower() for word in _OPENING_PRONOUN.findall(about)}
    personal = opens - {"it"}
    if role is Role.UNKNOWN:
        asked = {OTHER_NAMES.get(each, each).replace(" ", "_") for each in predicates}
        role = _by_name(name) or _by_prose(name, about) or _by_facts(name, asked, opens)
        if role is Role.UNKNOWN and asked & WORDS["of_groups"] and _is_a_band(name):
            return Referent(name, Role.THING, article="the")
        if name.islower() and _is_a_name(name, role, asked):
            name = string.capwords(name)
    prose = f"{about[:1].lower()}{about[1:]} "
    if inflection.is_proper(name) and "'" not in name and f"the {name} " in prose:
        return Referent(name, role, pronoun_by_name(name), article="the")
    if role in (Role.THING, Role.KIND):
        return Referent(name, role)
    told = personal.pop() if len(personal) == 1 and role is not Role.UNKNOWN else None
    return Referent(name, role, pronoun_by_name(name) or told)


def as_said(said_as: str, guess: Referent) -> Referent:
    """By its author's word: `a pig` is a kind, `the inn` is one thing, and `flour` stands bare."""
    article, _, name = said_as.partition(" ")
    if name and article in ("a", "an"):
        return Referent(name, Role.KIND, guess.pronoun, article=article)
    role = Role.THING if guess.role is Role.KIND else guess.role
    if name and article == "the":
        return Referent(name, role, guess.pronoun, article=article)
    return Referent(said_as, role, guess.pronoun, article="")


def _is_a_band(name: str) -> bool:
    return name.istitle() and inflection.is_plural(name) and not inflection.is_unique(name)


def _is_a_name(name: str, role: Role, predicates: set[str]) -> bool:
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
        is_titled = head in WORDS["he"] | WORDS["she"] | WORDS["ranks"] | WORDS["titles"]
        return not (trade or is_titled)
    is_common = is_place(Referent(name)) or head in WORDS["named_with_the"]
    return " " not in name and not is_common


def _by_name(name: str) -> Role | None:
    if pronoun_by_name(name) or has_rank(name):
        return Role.PERSON
    return Role.THING if inflection.is_unique(name) and name.islower() else None


def _by_prose(name: str, about: str) -> Role | None:
    """`A wolf hunts…` and `Wolves hunt…` are said of a kind."""
    prose, one = about[:200].lower(), name.lower()
    if not prose.startswith(("a ", "an ", one[:1])) or inflection.is_proper(name):
        return None
    many = inflection.plural(one)
    starts = (f"{inflection.article(one)} {one} ", f"{many} " if many != one else "\n")
    return Role.KIND if prose.startswith(starts) else None


def _by_facts(name: str, predicates: set[str], opens: set[str]) -> Role:
    proper, somebody = inflection.is_proper(name), inflection.head(name) in WORDS["people"]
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
