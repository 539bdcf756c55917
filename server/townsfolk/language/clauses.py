"""Cuts a line into clauses, with or without punctuation, and tells asking from telling."""

from dataclasses import dataclass
from enum import Enum

from townsfolk.language.roles import DETERMINERS, IDLE, Role, Tag
from townsfolk.language.words import NO_TAGS, Word

LONGEST_CLAUSE = 24

PERSONS = frozenset({Role.SPEAKER, Role.LISTENER})
SENTENCE = PERSONS | {Role.AUXILIARY, Role.NEGATION, Role.DISMISSAL}
"""Roles that a terse question does without."""
OPENERS = frozenset(
    {Role.QUESTION, Role.ASKING, Role.SPEAKER, Role.AUXILIARY, Role.CONJUNCTION, Role.PRONOUN}
)
BINDS = frozenset({Role.AUXILIARY, Role.QUESTION, Role.ASKING, Role.DISMISSAL, Role.NEGATION})
"""Roles after which `I` or `is` carries on the same clause."""
PRELUDE = IDLE | {Role.ASKING, Role.PREPOSITION}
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
        if (
            role in OPENERS
            and (clause.words or role == Role.CONJUNCTION)
            and _opens(clause, last, words, at)
        ):
            found.append(clause)
            clause, last = Clause([], set(), word.tags), ""
            if role == Role.CONJUNCTION:
                continue
        clause.words.append(word)
        clause.roles.add(role)
        if role not in IDLE:
            last = role
        if word.pause and not (word.pause == "," and last in (Role.QUESTION, Role.ARTICLE)):
            found.append(clause)
            clause, last = Clause([], set(), NO_TAGS), ""
    if clause.words:
        found.append(clause)
    found = [clause for clause in found if clause.words]
    for clause in found:
        clause.mood = _mood(clause)
    return found


def _opens(clause: Clause, last: str, words: list[Word], at: int) -> bool:
    """Whether a new clause starts at `at`, though no punctuation says so."""
    word, roles = words[at], clause.roles
    if word.role == Role.CONJUNCTION:
        return not _carries_on(clause, last, word)
    if not last:
        # The `here` of `listen here what is it` is no part of the question.
        return word.role == Role.QUESTION and not any(idle.subjects for idle in clause.words)
    if word.role == Role.PRONOUN:
        return last == Role.NAME and Role.QUESTION in roles and at + 1 < len(words)
    if word.role == Role.AUXILIARY:
        return last not in BINDS and Role.QUESTION not in roles and _inverts(clause, words, at)
    if Role.DISMISSAL in roles or roles <= PRELUDE:
        return False
    if word.role == Role.SPEAKER:
        return last not in BINDS and (
            Role.NAME in roles or not roles & {Role.QUESTION, Role.AUXILIARY}
        )
    # `what is the tongue in which it is written`
    relative = (
        word.role == Role.QUESTION
        and last == Role.PREPOSITION
        and words[at - 2].role == Role.CONTENT
    )
    if relative and Role.QUESTION in roles and Role.NAME not in roles:
        return False
    if last == Role.NEGATION or Tag.INDEFINITE in words[at - 1].tags:
        return False
    if word.role == Role.ASKING:
        return Role.QUESTION not in roles
    if roles & {Role.QUESTION, Role.SPEAKER} or not (Role.NAME in roles or at + 1 == len(words)):
        return True
    # In `the forge belongs to who`, the question word ends the clause that holds its subject.
    return any(later.role in STANDS_FOR_A_THING for later in words[at + 1 : at + 7])


def _carries_on(clause: Clause, last: str, conjunction: Word) -> bool:
    """As in `do you know if`, `anything but the inn` and `what city and country`."""
    if Tag.EXCEPTION in conjunction.tags:
        return last == Role.LIGHT and clause.roles <= PRELUDE | {Role.LIGHT}
    if last == Role.CONTENT and clause.words[-1].form in ("", "plain"):
        return Role.QUESTION in clause.roles and clause.roles <= {
            Role.QUESTION,
            Role.PREPOSITION,
            Role.CONTENT,
        }
    return last == Role.ASKING


def _inverts(clause: Clause, words: list[Word], at: int) -> bool:
    """Whether this is the `is` of `I am new here is the mine safe`."""
    word, before = words[at], words[at - 1]
    if at + 1 == len(words) or before.role in PERSONS or Role.DISMISSAL in clause.roles:
        return False
    after = words[at + 1].role
    if Tag.PRESENTS in word.tags:
        return Role.NAME not in clause.roles
    if after in PERSONS:
        return Tag.INVERTS in word.tags or Tag.HELPER in word.tags
    opens = Tag.INVERTS in word.tags and Role.SPEAKER in clause.roles and before.role != Role.NAME
    return opens and (after in DETERMINERS or after == Role.NAME)


def _mood(clause: Clause) -> Mood:
    roles, words = clause.roles, clause.words
    if len(words) > LONGEST_CLAUSE:
        return Mood.TOLD
    if Role.QUESTION in roles or Role.ASKING in roles:
        return Mood.ASKED
    first = next((word for word in words if word.role not in IDLE), words[0])
    if roles.isdisjoint(SENTENCE):
        if Tag.ENQUIRES in first.tags:
            return Mood.ASKED
        return (
            Mood.WANTED
            if Role.WANTING in roles
            else Mood.TOLD
            if _reports(first, clause)
            else Mood.TERSE
        )
    if first.role == Role.AUXILIARY or words[-1].pause == "?":
        return Mood.ASKED
    return Mood.WANTED if Role.WANTING in roles else Mood.TOLD


def _reports(first: Word, clause: Clause) -> bool:
    """`found the key`, `the inn opens soon` and `wolves bit me` are short, but they tell."""
    if clause.words[-1].pause == "?":
        return False
    if first.role == Role.LIGHT:
        return first.form in ("past", "ing")
    roles = [word.role for word in clause.words]
    if roles[:2] == [Role.ARTICLE, Role.NAME] and len(roles) > 3 and clause.words[2].form == "s":
        return True
    return Role.OBJECT in roles and Role.NAME in roles[: roles.index(Role.OBJECT)]
