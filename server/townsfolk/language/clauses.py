"""Cuts a line into clauses, with or without punctuation, and tells asking from telling."""

from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from townsfolk.language.roles import IDLE, Role, Tag
from townsfolk.language.words import NO_TAGS, Word

LONGEST_CLAUSE = 24

PERSONS = frozenset({Role.SPEAKER, Role.LISTENER})
PERSONAL = PERSONS | {Role.POSSESSIVE, Role.POINTER}
SENTENCE = PERSONS | {Role.AUXILIARY, Role.NEGATION, Role.DISMISSAL}
"""Roles that a terse question does without."""
OPENERS = frozenset({Role.QUESTION, Role.ASKING, Role.SPEAKER, Role.CONJUNCTION, Role.PRONOUN})
BINDS = frozenset({Role.AUXILIARY, Role.QUESTION, Role.ASKING, Role.DISMISSAL, Role.NEGATION})
"""Roles after which `I` carries on the same clause."""
PRELUDE = IDLE | {Role.ASKING, Role.PREPOSITION}
ASKS_FOR_A_KIND = frozenset({Role.QUESTION, Role.PREPOSITION, Role.CONTENT})
STANDS_FOR_A_THING = (Role.NAME, Role.PRONOUN, Role.LISTENER)


class Mood(Enum):
    """As in `where is it`, `I need a rope`, `rope price` and `I sold the rope`."""

    ASKED, WANTED, TERSE, TOLD = range(4)


@dataclass(slots=True)
class Clause:
    words: list[Word]
    roles: set[Role]
    link: frozenset[Tag]
    """The tags of the conjunction that it follows."""
    mood: Mood = Mood.TOLD


def clauses(words: list[Word]) -> list[Clause]:
    found: list[Clause] = []
    clause, last = Clause([], set(), NO_TAGS), ""
    for at, word in enumerate(words):
        role = word.role
        if role in OPENERS and _opens(clause, last, words, at):
            found.append(clause)
            clause, last = Clause([], set(), word.tags), ""
            if role == Role.CONJUNCTION:
                continue
        clause.words.append(word)
        clause.roles.add(role)
        if role not in IDLE:
            last = role
        if word.pause:
            found.append(clause)
            clause, last = Clause([], set(), NO_TAGS), ""
    found = [clause for clause in (*found, clause) if clause.words]
    for clause in found:
        clause.mood = _mood(clause)
    for before, clause in pairwise(found):
        if _says_when(before, clause):
            clause.mood = Mood.TOLD
    return found


def _says_when(before: Clause, clause: Clause) -> bool:
    """The `when` of `what did they look like when you saw them` asks nothing."""
    first, *rest = clause.words
    if not (Tag.TIMING in first.tags and rest and rest[0].role in (*PERSONS, Role.PRONOUN)):
        return False
    is_a_sentence = before.mood is not Mood.TERSE and not before.roles <= IDLE
    return is_a_sentence and not (before.words[-1].pause or Role.ASKING in before.roles)


def _opens(clause: Clause, last: str, words: list[Word], at: int) -> bool:
    """Whether a new clause starts at `at`, though no punctuation says so."""
    role, roles = words[at].role, clause.roles
    if role == Role.CONJUNCTION:
        # As in `do you know if`, `what if` and `what city and country`.
        pairs = last == Role.CONTENT and Role.QUESTION in roles and roles <= ASKS_FOR_A_KIND
        supposes = last == Role.QUESTION and not words[at].tags and roles <= PRELUDE | {last}
        return not (pairs or supposes or last == Role.ASKING)
    if not last:
        # The `here` of `listen here what is it` is no part of the question.
        return role == Role.QUESTION and bool(clause.words)
    if role == Role.PRONOUN:
        return last == Role.NAME and Role.QUESTION in roles
    if Role.DISMISSAL in roles or roles <= PRELUDE or last == Role.NEGATION:
        return False
    if role == Role.SPEAKER:
        return last not in BINDS and Role.NAME in roles
    # `what is the tongue in which it is written`
    if role == Role.ASKING or (last == Role.PREPOSITION and Role.NAME not in roles):
        return Role.QUESTION not in roles
    if roles & {Role.QUESTION, Role.SPEAKER} or not (Role.NAME in roles or at + 1 == len(words)):
        return True
    # In `the forge belongs to who`, the question word ends the clause that holds its subject.
    return any(later.role in STANDS_FOR_A_THING for later in words[at + 1 : at + 7])


def _mood(clause: Clause) -> Mood:
    roles, words = clause.roles, clause.words
    if len(words) > LONGEST_CLAUSE:
        return Mood.TOLD
    first, *rest = [word for word in words if word.role not in IDLE] or words
    # As in `that is all I want to know` and `I have the rope that I need`.
    if rest and Role.QUESTION not in roles and words[-1].pause != "?":
        sums_up = first.role == Role.POINTER and Tag.COPULA in rest[0].tags
        if sums_up or (rest[-1].role == Role.WANTING and first.role == Role.SPEAKER):
            return Mood.TOLD
    if Role.QUESTION in roles or Role.ASKING in roles:
        return Mood.ASKED
    if roles.isdisjoint(SENTENCE):
        if Tag.ENQUIRES in first.tags:
            return Mood.ASKED
        if Role.WANTING not in roles:
            # `found the key` and `wolves bit me` are short, but they tell.
            reports = first.role == Role.LIGHT and first.form in ("past", "ing")
            reports |= any(a.form == "past" and b.role == Role.OBJECT for a, b in pairwise(words))
            return Mood.TOLD if reports and words[-1].pause != "?" else Mood.TERSE
    elif first.role == Role.AUXILIARY or words[-1].pause == "?":
        return Mood.ASKED
    return Mood.WANTED if Role.WANTING in roles else Mood.TOLD
