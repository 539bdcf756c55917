"""Reads the clauses of a line together: which of them ask, and what a lone name is doing."""

from dataclasses import replace

from townsfolk.knowledge import ABOUT
from townsfolk.language.antecedents import with_antecedent
from townsfolk.language.clauses import Clause, Mood
from townsfolk.language.partial import PartialNames
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.question import Naming, Question, Sense
from townsfolk.language.roles import IDLE, NOUNS, Role, Tag
from townsfolk.language.subjects import read_clause

MOST_QUESTIONS = 3
MOST_CLAUSES = 5
"""Of a line with more, the last ones are read."""
IN_A_NAME = NOUNS | {Role.ARTICLE, Role.PREPOSITION}


def questions(book: Phrasebook, partial: PartialNames, clauses: list[Clause]) -> list[Question]:
    if len(clauses) > 1:
        clauses = [clause for clause in clauses if not clause.roles <= IDLE][-MOST_CLAUSES:]
    if len(clauses) == 1:
        only = clauses[0].mood != Mood.TOLD and read_clause(book, partial, clauses[0])
        return [only] if only else []
    read = [None if c.mood == Mood.TOLD else read_clause(book, partial, c) for c in clauses]
    if any(_compares(clause, question) for clause, question in zip(clauses, read, strict=True)):
        return []
    for at, question in enumerate(read):
        if question and question.bare:
            read[at] = _in_series(clauses, read, at, question)
        elif question and question.naming == Naming.EARLIER:
            read[at] = with_antecedent(partial, clauses, read, at)
        elif question and at + 1 < len(read) and not ((then := read[at + 1]) and then.is_whole):
            read[at] = _with_rest_of_name(question, clauses[at], clauses[at + 1])
    if not any(q and q.is_whole for q in read) and (joined := _conditional(clauses)):
        question = read_clause(book, partial, joined)
        if question and question.is_whole:
            return [question]
    return _foremost([(c, question) for c, question in zip(clauses, read, strict=True) if question])


def _compares(clause: Clause, question: Question | None) -> bool:
    """`which is closer` and `or the forge` put every other clause in doubt."""
    if Role.COMPARISON in clause.roles and clause.mood == Mood.ASKED:
        return True
    return (
        Tag.CHOICE in clause.link and question is not None and question.bare and question.is_whole
    )


def _with_rest_of_name(question: Question, clause: Clause, following: Clause) -> Question:
    """`who owns the fox and hounds` is not about the fox."""
    last = clause.words[-1]
    runs_on = Tag.SERIES in following.link and following.roles <= IN_A_NAME
    if runs_on and last.text == question.words and not last.pause:
        words = f"{last.text} & {' '.join(word.text for word in following.words)}"
        return replace(question, subjects=(), words=words)
    return question


def _conditional(clauses: list[Clause]) -> Clause | None:
    """`if I kill the wolf, what do I get` as the one clause that it is."""
    given = next((c for c in clauses if Tag.CONDITION in c.link and Role.NAME in c.roles), None)
    asked = next(
        (c for c in clauses if Role.QUESTION in c.roles and Role.NAME not in c.roles), None
    )
    if given and asked:
        return Clause(asked.words + given.words, asked.roles | given.roles, asked.link, Mood.ASKED)
    return None


def _foremost(found: list[tuple[Clause, Question]]) -> list[Question]:
    """Beside a real question, `I need a rope` only sets the scene."""
    found = [(clause, question) for clause, question in found if question.senses] or found
    for test in (_asks_outright, _asks):
        if any(test(clause, question) for clause, question in found):
            found = [(c, q) for c, q in found if test(c, q) or _is_added(c, q)]
            break
    kept: dict[object, Question] = {}
    for _, question in found:
        kept.setdefault((question.subjects or question.words, question.senses[:1]), question)
    return list(kept.values())[:MOST_QUESTIONS]


def _asks_outright(clause: Clause, question: Question) -> bool:
    return Role.QUESTION in clause.roles or (
        _asks(clause, question) and clause.words[0].role in (Role.AUXILIARY, Role.ASKING, *IDLE)
    )


def _asks(clause: Clause, question: Question) -> bool:
    return clause.mood == Mood.ASKED and bool(question.subjects)


def _is_added(clause: Clause, question: Question) -> bool:
    """`and the price?` is a second question; `about the inn` only leads up to one."""
    second = Tag.SERIES in clause.link or Sense(ABOUT) not in question.senses
    return clause.mood == Mood.TERSE and bool(question.subjects) and second


def _in_series(
    clauses: list[Clause], read: list[Question | None], at: int, question: Question
) -> Question | None:
    """A lone name shares the question of `the price of rope and nets`, or asks nothing."""
    earlier = read[at - 1] if at else None
    later = read[at + 1] if at + 1 < len(read) else None
    leads_on = later is not None and Tag.SERIES in clauses[at + 1].link
    if earlier and earlier.words and (Tag.SERIES in clauses[at].link or leads_on):
        return replace(question, senses=earlier.senses, bare=False, follows=False)
    if later and later.subjects and leads_on and clauses[at + 1].mood == Mood.TERSE:
        return replace(question, senses=later.senses, bare=False)
    alone = not any(other and other is not question for other in read)
    asked = clauses[at].words[-1].pause == "?" or any(Role.ASKING in c.roles for c in clauses)
    return question if alone and asked and question.subjects else None
