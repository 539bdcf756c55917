"""Finds what `it` is in the rest of a line, before the conversation so far is turned to."""

from dataclasses import replace

from townsfolk.knowledge import LOCATION
from townsfolk.language.clauses import Clause, Mood
from townsfolk.language.partial import PartialNames
from townsfolk.language.question import Naming, Pronoun, Question
from townsfolk.language.roles import DETERMINERS, NOUNS, Role, Tag
from townsfolk.language.words import Word

POINTED = frozenset({Role.QUESTION, Role.PRONOUN, Role.POINTER, Role.CONTENT})
"""A clause with none of these is too slight to be a question about something else in the line."""


def with_antecedent(
    partial: PartialNames, clauses: list[Clause], read: list[Question | None], at: int
) -> Question | None:
    """The question of the clause at `at`, which names no subject, with one from its neighbours."""
    question, last = read[at], read[at - 1] if at else None
    if question is None or not _is_question_of_its_own(clauses, read, at):
        return None
    if last and last.words and last.senses:
        if question.pronoun in (Pronoun.HE, Pronoun.SHE) and clauses[at - 1].mood == Mood.ASKED:
            return question  # The answer to the clause before may say who that is.
        # In `I want to buy a rope, where do I go`, the second clause adds nothing to the first.
        vague = clauses[at].roles.isdisjoint((Role.PRONOUN, Role.POINTER, Role.CONTENT))
        if (
            vague
            and clauses[at - 1].mood == Mood.WANTED
            and question.senses[0].predicate == LOCATION
        ):
            return last
        return replace(question, subjects=last.subjects, words=last.words, naming=last.naming)
    stranger = ""
    for other in (*clauses[:at][::-1], *clauses[at + 1 :]):
        words = partial.find(other.words) or other.words
        names = [word for slot, word in enumerate(words) if _is_mentioned(words, slot)]
        names = [word for word in names if not word.partial] or names
        if names and Role.DISMISSAL not in other.roles:
            subjects = tuple({key: None for word in names for key in word.subjects})
            first = names[0]
            question = replace(question, subjects=subjects, words=first.text, naming=Naming.PARTIAL)
            if first.mended:
                return replace(question, naming=Naming.MENDED)
            sure = len(names) == 1 and not first.partial
            return replace(question, naming=Naming.FULL) if sure else question
        stranger = stranger or _stranger(words)
    return replace(question, words=stranger, naming=Naming.FULL) if stranger else question


def _is_question_of_its_own(clauses: list[Clause], read: list[Question | None], at: int) -> bool:
    """Whether a clause with no subject asks something, unlike `what a day, where is the inn`."""
    clause, following = clauses[at], clauses[at + 1 : at + 2]
    if clause.mood == Mood.ASKED and not clause.roles & POINTED:
        return False
    leads_in = not any(read[:at]) and any(q and q.is_whole and not q.bare for q in read[at + 1 :])
    if leads_in and Tag.SERIES not in following[0].link:
        return False
    if clause.mood == Mood.ASKED or Tag.SERIES in clause.link or clause.words[-1].pause == "?":
        return True
    # `price: rope`
    beside = read[max(at - 1, 0) : at + 2]
    return Role.PRONOUN not in clause.roles and any(q and q.words for q in beside)


def _is_mentioned(words: list[Word], slot: int) -> bool:
    """Whether a word in a statement is a name that stands for the thing itself."""
    word = words[slot]
    before = words[slot - 1] if slot else None
    after = words[slot + 1] if slot + 1 < len(words) else None
    if not word.subjects or (before and before.role in (Role.SPEAKER, Role.LISTENER) and word.form):
        return False
    if word.role not in NOUNS and not (before and before.role in DETERMINERS):
        return False
    if before and before.role in (*NOUNS, Role.QUALIFIER):
        enclosed = slot > 1 and words[slot - 2].role in DETERMINERS
        if enclosed or not before.form:
            return False
    return not (after and after.role in NOUNS and (word.owns or after.form in ("", "plain")))


def _stranger(words: list[Word]) -> str:
    """A thing that the game has no name for, which `it` may well be."""
    for at, word in enumerate(words):
        if word.role in NOUNS and (not at or not word.real or words[at - 1].role in DETERMINERS):
            return word.text
    return ""
