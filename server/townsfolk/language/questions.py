"""Reads the clauses of a line together: which ask, and what `it` or a lone name refers to."""

from dataclasses import replace

from townsfolk.language.clauses import ASKED, TERSE, TOLD, WANTED, Clause
from townsfolk.language.partial import PartialNames
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.question import ABOUT, LOCATION, Question, Sense
from townsfolk.language.subjects import read_clause
from townsfolk.language.words import CONTENT, DETERMINERS, IDLE, NAME, NOUNS, Word

POINTED = frozenset({"question", "pronoun", "pointer", CONTENT})
"""A clause with none of these is too slight to be a question about something else in the line."""
MOST_QUESTIONS = 3
MOST_CLAUSES = 5
"""Of a line with more, the last ones are read."""


def questions(book: Phrasebook, partial: PartialNames, clauses: list[Clause]) -> list[Question]:
    if len(clauses) > 1:
        clauses = [clause for clause in clauses if not clause.roles <= IDLE][-MOST_CLAUSES:]
    if len(clauses) == 1:
        only = clauses[0].mood != TOLD and read_clause(book, partial, clauses[0])
        return [only] if only else []
    read = [None if c.mood == TOLD else read_clause(book, partial, c) for c in clauses]
    if any(_compares(clause, question) for clause, question in zip(clauses, read, strict=True)):
        return []
    for at, question in enumerate(read):
        if question and question.bare:
            read[at] = _in_series(clauses, read, at, question)
        elif question and question.naming == "earlier":
            read[at] = _with_antecedent(partial, clauses, read, at, question)
        elif question and at + 1 < len(read) and not ((then := read[at + 1]) and then.is_whole):
            read[at] = _with_rest_of_name(question, clauses[at], clauses[at + 1])
    if not any(q and q.is_whole for q in read) and (joined := _conditional(clauses)):
        question = read_clause(book, partial, joined)
        if question and question.is_whole:
            return [question]
    return _foremost([(c, question) for c, question in zip(clauses, read, strict=True) if question])


def _compares(clause: Clause, question: Question | None) -> bool:
    """`which is closer` and `or the forge` put every other clause in doubt."""
    if "comparison" in clause.roles and clause.mood == ASKED:
        return True
    return "choice" in clause.link and question is not None and question.bare and question.is_whole


def _with_rest_of_name(question: Question, clause: Clause, following: Clause) -> Question:
    """`who owns the fox and hounds` is not about the fox."""
    last = clause.words[-1]
    runs_on = "series" in following.link and following.roles <= NOUNS | {"article"}
    if runs_on and last.text == question.words and not last.pause:
        words = f"{last.text} & {' '.join(word.text for word in following.words)}"
        return replace(question, subjects=(), words=words)
    return question


def _conditional(clauses: list[Clause]) -> Clause | None:
    """`if I kill the wolf, what do I get` as the one clause that it is."""
    given = next((c for c in clauses if "condition" in c.link and NAME in c.roles), None)
    asked = next((c for c in clauses if "question" in c.roles and NAME not in c.roles), None)
    if given and asked:
        return Clause(asked.words + given.words, asked.roles | given.roles, asked.link, ASKED)
    return None


def _foremost(found: list[tuple[Clause, Question]]) -> list[Question]:
    """Beside a real question, `I need a rope` only sets the scene."""
    found = [(clause, question) for clause, question in found if question.senses] or found
    for test in (_asks_outright, _asks):
        if any(test(clause, question) for clause, question in found):
            found = [(c, q) for c, q in found if test(c, q) or (_is_added(c, q))]
            break
    kept: dict[object, Question] = {}
    for _, question in found:
        kept.setdefault((question.subjects or question.words, question.senses[:1]), question)
    return list(kept.values())[:MOST_QUESTIONS]


def _asks_outright(clause: Clause, question: Question) -> bool:
    return "question" in clause.roles or (
        _asks(clause, question) and clause.words[0].role in ("auxiliary", "asking", *IDLE)
    )


def _asks(clause: Clause, question: Question) -> bool:
    return clause.mood == ASKED and bool(question.subjects)


def _is_added(clause: Clause, question: Question) -> bool:
    """`and the price?` is a second question; `about the inn` only leads up to one."""
    second = "series" in clause.link or Sense(ABOUT) not in question.senses
    return clause.mood == TERSE and bool(question.subjects) and second


def _in_series(
    clauses: list[Clause], read: list[Question | None], at: int, question: Question
) -> Question | None:
    """A lone name shares the question of `the price of rope and nets`, or asks nothing."""
    earlier = read[at - 1] if at else None
    later = read[at + 1] if at + 1 < len(read) else None
    leads_on = later is not None and "series" in clauses[at + 1].link
    if earlier and earlier.words and ("series" in clauses[at].link or leads_on):
        return replace(question, senses=earlier.senses, bare=False, follows=False)
    if later and later.subjects and leads_on and clauses[at + 1].mood == TERSE:
        return replace(question, senses=later.senses, bare=False)
    alone = not any(other and other is not question for other in read)
    asked = clauses[at].words[-1].pause == "?" or any("asking" in c.roles for c in clauses)
    return question if alone and asked and question.subjects else None


def _with_antecedent(
    partial: PartialNames,
    clauses: list[Clause],
    read: list[Question | None],
    at: int,
    question: Question,
) -> Question | None:
    """Look for what `it` is in the rest of the line, before turning to the conversation so far."""
    clause = clauses[at]
    beside = [read[near] for near in (at - 1, at + 1) if 0 <= near < len(read)]
    asks = clause.mood == ASKED or "series" in clause.link or clause.words[-1].pause == "?"
    labels = "pronoun" not in clause.roles and any(q and q.words for q in beside)
    if not (asks or labels) or (clause.mood == ASKED and not clause.roles & POINTED):
        return None
    if at and (last := read[at - 1]) and last.words and last.senses:
        # In `I want to buy a rope, where do I go`, the second clause adds nothing to the first.
        if (
            clauses[at - 1].mood == WANTED
            and not clause.roles & {"pronoun", "pointer", CONTENT}
            and question.senses[0].predicate == LOCATION
        ):
            return last
        return replace(question, subjects=last.subjects, words=last.words, naming=last.naming)
    stranger = ""
    for other in (*clauses[:at][::-1], *clauses[at + 1 :]):
        words = partial.find(other.words) or other.words
        names = [word for slot, word in enumerate(words) if _is_mentioned(words, slot)]
        names = [word for word in names if not word.partial] or names
        if names and not other.roles & {"dismissal"}:
            subjects = tuple({key: None for word in names for key in word.subjects})
            sure = len(names) == 1 and not names[0].partial
            return replace(
                question,
                subjects=subjects,
                words=names[0].text,
                naming="full" if sure else "partial",
            )
        stranger = stranger or _stranger(words)
    return replace(question, words=stranger, naming="full") if stranger else question


def _is_mentioned(words: list[Word], slot: int) -> bool:
    """Whether a word in a statement is a name that stands for the thing itself."""
    word = words[slot]
    before = words[slot - 1] if slot else None
    after = words[slot + 1] if slot + 1 < len(words) else None
    if not word.subjects or (before and before.role in ("speaker", "listener") and word.form):
        return False
    if word.role not in NOUNS and not (before and before.role in DETERMINERS):
        return False
    if before and before.role in (*NOUNS, "qualifier"):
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
