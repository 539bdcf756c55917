"""Finds the subject of each clause, in it or in its neighbours, and what is asked of it."""

from dataclasses import replace

from townsfolk.language.clauses import ASKED, TERSE, TOLD, Clause
from townsfolk.language.frames import NOUNS, judge, modifier
from townsfolk.language.names import Names
from townsfolk.language.phrasings import Phrasebook
from townsfolk.language.question import ABOUT, Question, Sense
from townsfolk.language.words import CONTENT, DETERMINERS, IDLE, NAME, Word

MOST_QUESTIONS = 3
MOST_CLAUSES = 8
MOST_TRIES = 3
"""Names in one clause that are tried as its subject."""
LONGEST_CLAUSE = 24
BARE = IDLE | {"article", "pointer"}
STAND_INS = ("pronoun", "pointer")
ABOUT_IT = (Sense(ABOUT),)


def questions(book: Phrasebook, names: Names, clauses: list[Clause]) -> list[Question]:
    clauses = [c for c in clauses if not _is_idle(c)][-MOST_CLAUSES:]
    if len(clauses) > 1 and any(
        w.role == "comparison" for c in clauses if c.mood == ASKED for w in c.words
    ):
        return []
    found: list[tuple[Clause, Question]] = []
    for at, clause in enumerate(clauses):
        if clause.mood == TOLD or len(clause.words) > LONGEST_CLAUSE:
            continue
        question = _read(book, names, clause)
        if question is None:
            continue
        if question.bare and len(clauses) > 1:
            if clause.link == "or" and found and found[-1][1].subjects:
                return []
            question = _in_series(book, names, clauses, at, question, found)
        elif question.naming == "earlier" and len(clauses) > 1:
            question = _with_antecedent(names, clauses, at, question, found)
        if question:
            found.append((clause, question))
    return [found[0][1]] if len(found) == 1 else _foremost(found)


def _is_idle(clause: Clause) -> bool:
    return all([w.role in IDLE for w in clause.words]) and not (
        len(clause.words) == 1 and clause.words[0].subjects and clause.words[0].pause in ("", "?")
    )


def _foremost(found: list[tuple[Clause, Question]]) -> list[Question]:
    """Beside a real question, `I need a rope` only sets the scene, and so does muttering."""
    clear = [(c, q) for c, q in found if q.senses] or found
    asked = any(c.mood == ASKED and (q.subjects or _has(c, "question")) for c, q in clear)
    kept: list[Question] = []
    for clause, question in clear:
        scenery = asked and clause.mood != ASKED and not (clause.mood == TERSE and clause.link)
        repeat = any(
            k.subjects == question.subjects and k.senses[:1] == question.senses[:1] for k in kept
        )
        if not (scenery or repeat):
            kept.append(question)
    return kept[:MOST_QUESTIONS]


def _has(clause: Clause, role: str) -> bool:
    return any(word.role == role for word in clause.words)


def _read(book: Phrasebook, names: Names, clause: Clause) -> Question | None:
    question = _named(book, clause, clause.words)
    if question and question.senses:
        return question
    words = names.in_part(clause.words)
    if any(word.partial for word in words):
        partly = _named(book, clause, words, partial=True)
        if partly and (partly.senses or not question):
            question = partly
        if question and question.senses:
            return question
    other = _unnamed(book, clause) or _unknown(book, clause)
    if other and question and other.naming == "full":
        other.doubt = question.doubt
    return other or (question if clause.mood == ASKED else None)


def _named(
    book: Phrasebook, clause: Clause, words: list[Word], partial: bool = False
) -> Question | None:
    slots = [at for at, w in enumerate(words) if w.subjects and w.partial == partial]
    if len(slots) > 1:
        slots.sort(key=lambda at: (words[at].role != NAME, -len(words[at].text)))
    unclear = None
    for slot in slots[:MOST_TRIES]:
        word = words[slot]
        everyday = word.role != NAME or word.lemma in book.cues
        if everyday and not _is_noun(words, slot):
            continue
        question = Question(word.subjects, (), word.text, "partial" if partial else "full")
        if all([w.role in BARE or w is word for w in words]) and not modifier(words, slot):
            question.senses, question.bare = ABOUT_IT, True
            question.follows = clause.link == "and"
            return question
        verdict = judge(book, clause, words, slot)
        if verdict.senses:
            question.senses, question.phrasing = verdict.senses, verdict.reason
            question.follows = any([w.lemma == "what about" for w in words])
            return question
        question.doubt = verdict.reason
        if not everyday and not modifier(words, slot):
            unclear = unclear or question
    return unclear


def _is_noun(words: list[Word], slot: int) -> bool:
    """Whether an everyday word is the `well` of `the well`, not that of `well, where is it`."""
    before = words[slot - 1].role if slot else ""
    if before in DETERMINERS:
        return True
    if words[slot].role == "question" and slot == 0 and len(words) > 1:
        return False
    if before in ("speaker", "listener", "pronoun") and words[slot - 1].text != "me":
        return False
    if words[slot].role in (NAME, CONTENT):
        return before == "preposition" or not any(w.role == "pronoun" for w in words)
    others = [w for w in words if w is not words[slot]]
    if any(w.role in (NAME, "pronoun", "listener") for w in others):
        return False
    return before in ("preposition", "auxiliary", CONTENT) or all(w.role == CONTENT for w in others)


def _unnamed(book: Phrasebook, clause: Clause) -> Question | None:
    """Read `where is it`, `what do you sell`, `list prices` or `and the price?`."""
    words = clause.words
    if any(w.role in NOUNS and w.lemma not in book.cues for w in words) and not _has(
        clause, "pronoun"
    ):
        return None
    if any(w.role == NAME and w.lemma not in book.cues for w in words):
        return None
    slots = [
        at
        for at, word in enumerate(words)
        if word.role == "pronoun"
        or (word.role == "pointer" and (at + 1 == len(words) or words[at + 1].role not in NOUNS))
    ][::-1] or [at for at, w in enumerate(words) if w.role == "listener" or w.text == "your"]
    for slot in slots[:MOST_TRIES]:
        verdict = judge(book, clause, words, slot)
        if verdict.senses:
            earlier = words[slot].role in STAND_INS
            return Question(
                (), verdict.senses, "", "earlier" if earlier else "listener", verdict.reason
            )
    if slots:
        return None
    listing = any(w.lemma == "list" for w in words)
    words = [w for w in words if w.lemma != "list"]
    verdict = judge(book, clause, words, len(words))
    if listing and (verdict.senses or len(words) < len(clause.words)):
        return Question((), verdict.senses or ABOUT_IT, "", "list", verdict.reason)
    if verdict.senses and verdict.senses[0].predicate != ABOUT and not _names_a_thing(words, book):
        return Question((), verdict.senses, "", "earlier", verdict.reason)
    return None


def _names_a_thing(words: list[Word], book: Phrasebook) -> bool:
    """In `where is the shop`, the shop is the subject, though the word is at home in questions."""
    return any(w.role in NOUNS and w.lemma not in book.attributes for w in words) and any(
        w.role in DETERMINERS for w in words
    )


def _unknown(book: Phrasebook, clause: Clause) -> Question | None:
    """Read a sound question about something that the game has no name for."""
    words = clause.words
    runs: list[tuple[int, int]] = []
    for at, word in enumerate(words):
        if word.role in NOUNS or word.role == "qualifier":
            cue = word.lemma in book.cues and word.role != NAME
            opens = at > 0 and words[at - 1].role in DETERMINERS
            if runs and runs[-1][1] == at and not (cue and word.lemma in book.attributes):
                runs[-1] = runs[-1][0], at + 1
            elif not cue or opens or word.lemma not in book.attributes:
                runs.append((at, at + 1))
    for start, end in runs[::-1][:2]:
        if end == start + 1 and words[start].role == NAME:
            continue
        thing = words[end - 1].naming(words[start:end], (), NAME)
        rest = [*words[:start], thing, *words[end:]]
        if all(w.role in BARE or w is thing for w in rest):
            return Question((), ABOUT_IT, thing.text, bare=True) if thing.pause == "?" else None
        verdict = judge(book, clause, rest, start)
        if verdict.senses:
            return Question((), verdict.senses, thing.text, phrasing=verdict.reason)
    return None


def _in_series(
    book: Phrasebook,
    names: Names,
    clauses: list[Clause],
    at: int,
    question: Question,
    found: list[tuple[Clause, Question]],
) -> Question | None:
    """A name on its own shares the question of `the price of rope and nets`, or is no question."""
    clause = clauses[at]
    if found and found[-1][0] is clauses[at - 1] and found[-1][1].words:
        if clause.link == "and" or any(later.link == "and" for later in clauses[at + 1 : at + 2]):
            clause.mood = found[-1][0].mood
            return replace(question, senses=found[-1][1].senses, follows=False, bare=False)
        return None
    if at + 1 < len(clauses) and clauses[at + 1].link == "and" and clauses[at + 1].mood == TERSE:
        following = _read(book, names, clauses[at + 1])
        if following and following.subjects:
            return replace(question, senses=following.senses, bare=False)
    asks = clause.words[-1].pause == "?" or all(
        c.mood == ASKED and not _has(c, "question") for c in clauses if c is not clause
    )
    return question if asks and question.subjects else None


def _with_antecedent(
    names: Names,
    clauses: list[Clause],
    at: int,
    question: Question,
    found: list[tuple[Clause, Question]],
) -> Question | None:
    """Find what `it` is in the rest of the line, before turning to the conversation so far."""
    if found and found[-1][0] is clauses[at - 1] and found[-1][1].words:
        last = found[-1][1]
        return replace(question, subjects=last.subjects, words=last.words, naming=last.naming)
    stranger = ""
    for clause in (*clauses[:at][::-1], *clauses[at + 1 :]):
        words = names.in_part(clause.words)
        named = [
            word for slot, word in enumerate(words) if word.subjects and _is_mentioned(words, slot)
        ]
        named = [word for word in named if not word.partial] or named
        if named and not _has(clause, "dismissal"):
            subjects = tuple({key: None for word in named for key in word.subjects})
            naming = "partial" if named[0].partial or len(named) > 1 else "full"
            return replace(question, subjects=subjects, words=named[0].text, naming=naming)
        stranger = stranger or next(
            (
                word.text
                for slot, word in enumerate(words)
                if word.role in NOUNS
                and (slot == 0 or words[slot - 1].role in DETERMINERS or not word.real)
            ),
            "",
        )
    return replace(question, words=stranger, naming="full") if stranger else question


def _is_mentioned(words: list[Word], slot: int) -> bool:
    """Whether a name in a statement stands for the thing itself."""
    word = words[slot]
    before = words[slot - 1] if slot else None
    after = words[slot + 1] if slot + 1 < len(words) else None
    if before and before.role in ("speaker", "listener") and word.form:
        return False
    if word.role not in NOUNS and not (before and before.role in DETERMINERS):
        return False
    if before and (before.role in NOUNS or before.role == "qualifier"):
        enclosed = slot > 1 and words[slot - 2].role in DETERMINERS
        if enclosed or not before.form:
            return False
    return not (after and after.role in NOUNS and (word.owns or after.form in ("", "plain")))
