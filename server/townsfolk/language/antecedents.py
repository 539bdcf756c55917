"""Finds what `it` is in the rest of a line, before the conversation so far is turned to."""

from dataclasses import replace

from townsfolk.language.clauses import Clause, Mood
from townsfolk.language.morphology import morphology
from townsfolk.language.partial import PartialNames
from townsfolk.language.question import Naming, Pronoun, Question
from townsfolk.language.roles import DETERMINERS, NOUNS, Tag
from townsfolk.language.subjects import naming_of
from townsfolk.language.words import Word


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
        return replace(question, subjects=last.subjects, words=last.words, naming=last.naming)
    stranger = ""
    for place in (*range(at - 1, -1, -1), *range(at + 1, len(clauses))):
        words = partial.find(clauses[place].words) or clauses[place].words
        names = [word for slot, word in enumerate(words) if _is_mentioned(words, slot)]
        if names := [word for word in names if not word.partial] or names:
            subjects = tuple({key: None for word in names for key in word.subjects})
            naming = naming_of(names[0]) if len(names) == 1 else Naming.PARTIAL
            return replace(question, subjects=subjects, words=names[0].text, naming=naming)
        if not ((other := read[place]) and other.naming == Naming.EARLIER):
            stranger = stranger or _stranger(words)
    return replace(question, words=stranger, naming=Naming.FULL) if stranger else question


def _is_question_of_its_own(clauses: list[Clause], read: list[Question | None], at: int) -> bool:
    """Whether a clause with no subject asks something, unlike `what a day, where is the inn`."""
    leads_in = not any(read[:at]) and any(q and q.is_whole and not q.bare for q in read[at + 1 :])
    if leads_in and Tag.SERIES not in clauses[at + 1].link:
        return False
    if clauses[at].mood == Mood.ASKED or Tag.SERIES in clauses[at].link:
        return True
    # `price: rope`, or the second of `what is the price, owner and age`
    return bool(at and read[at - 1]) or any(q and q.words for q in read[at + 1 : at + 2])


def _is_mentioned(words: list[Word], slot: int) -> bool:
    """Whether a word is a name that stands for the thing itself, unlike that of `my pig feed`."""
    word, before = words[slot], words[slot - 1].role if slot else None
    if not word.subjects or not (word.role in NOUNS or before in DETERMINERS):
        return False
    narrowed = before in NOUNS and not words[slot - 1].form
    after = [later for later in words[slot + 1 : slot + 2] if later.role in NOUNS]
    return not narrowed and not (after and (word.owns or after[0].form in ("", "plain")))


def _stranger(words: list[Word]) -> str:
    """A thing that the game has no name for, which `it` may well be. `Great` is no thing."""
    for at, word in enumerate(words):
        opens = not at and word.text not in morphology().adjectives
        if word.role in NOUNS and (opens or (at and words[at - 1].role in DETERMINERS)):
            return word.text
    return ""
