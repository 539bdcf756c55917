"""Reads the clauses of a line together: which of them ask, and what a lone name is doing."""

from dataclasses import replace

from townsfolk.language.antecedents import with_antecedent
from townsfolk.language.clauses import Clause, Mood
from townsfolk.language.partial import PartialNames
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.question import Naming, Question
from townsfolk.language.roles import IDLE, Tag
from townsfolk.language.subjects import read_clause

MOST_QUESTIONS = 3
MOST_CLAUSES = 5
"""Of a line with more, the last ones are read."""


def questions(book: Phrasebook, partial: PartialNames, clauses: list[Clause]) -> list[Question]:
    if len(clauses) > 1:
        clauses = [clause for clause in clauses if not clause.roles <= IDLE][-MOST_CLAUSES:]
    if len(clauses) == 1:
        only = clauses[0].mood != Mood.TOLD and read_clause(book, partial, clauses[0])
        return [only] if only else []
    read = [None if c.mood == Mood.TOLD else read_clause(book, partial, c) for c in clauses]
    # `or the forge` puts every other clause in doubt.
    if any(Tag.CHOICE in c.link and q and q.bare for c, q in zip(clauses, read, strict=True)):
        return []
    for at, question in enumerate(read):
        if question and question.bare:
            # A lone name shares the question of `the price of rope and nets`, or asks nothing.
            earlier, read[at] = read[at - 1] if at else None, None
            if earlier and earlier.words and any(Tag.SERIES in c.link for c in clauses[at:][:2]):
                read[at] = replace(question, senses=earlier.senses, bare=False, follows=False)
        elif question and question.naming == Naming.EARLIER:
            read[at] = with_antecedent(partial, clauses, read, at)
    return _foremost([(c, question) for c, question in zip(clauses, read, strict=True) if question])


def _foremost(found: list[tuple[Clause, Question]]) -> list[Question]:
    """Beside a real question, `I need a rope` only sets the scene."""
    found = [(clause, question) for clause, question in found if question.senses] or found
    if any(clause.mood == Mood.ASKED and question.subjects for clause, question in found):
        terse = [c for c, q in found if c.mood == Mood.TERSE and q.subjects]
        added = [clause for clause in terse if Tag.SERIES in clause.link]
        found = [(c, q) for c, q in found if c.mood == Mood.ASKED or c in added]
    kept: dict[object, Question] = {}
    for _, question in found:
        kept.setdefault((question.subjects or question.words, question.senses[:1]), question)
    return list(kept.values())[:MOST_QUESTIONS]
