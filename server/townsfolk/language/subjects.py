"""Reads one clause: tries each thing in it that could be its subject."""

from townsfolk.language.clauses import PERSONAL, PERSONS, Clause, Mood
from townsfolk.language.frames import Verdict, judge
from townsfolk.language.modifiers import modifier
from townsfolk.language.partial import PartialNames
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.question import Naming, Question
from townsfolk.language.roles import DETERMINERS, IDLE, NOUNS, Role, Tag
from townsfolk.language.unnamed import ABOUT_IT, BARE, left_out, unheard_of
from townsfolk.language.words import Word

MOST_TRIES = 3
"""Names that are tried as a clause's subject."""


def read_clause(book: Phrasebook, partial: PartialNames, clause: Clause) -> Question | None:
    whole = _named(book, clause, clause.words)
    if whole and whole.senses:
        return whole
    words = partial.find(clause.words)
    part = _named(book, clause, words, partial=True) if words else None
    if part and part.senses:
        return part
    unclear = whole or part
    other = left_out(book, clause) or unheard_of(book, clause)
    if other and unclear:
        other.doubt, other.veto = unclear.doubt, unclear.veto
    is_asked = unclear and unclear.subjects and clause.mood == Mood.ASKED
    return other or (unclear if is_asked else None)


def _named(
    book: Phrasebook, clause: Clause, words: list[Word], partial: bool = False
) -> Question | None:
    """A question about a name in the clause; failing that, one that only says what went wrong."""
    slots = [at for at, word in enumerate(words) if word.subjects and word.partial == partial]
    if len(slots) > 1:
        slots.sort(key=lambda at: (_is_everyday(book, words[at]), -len(words[at].text)))
    unclear = None
    for slot in slots[:MOST_TRIES]:
        word = words[slot]
        if _is_everyday(book, word) and not _is_noun(book, words, slot):
            continue
        question = Question(word.subjects, (), word.text, naming_of(word))
        if clause.mood != Mood.ASKED and _is_alone(words, slot):
            question.senses, question.bare = ABOUT_IT, True
            question.follows = Tag.SERIES in clause.link
            return question
        verdict = judge(book, words, slot, clause.mood)
        if verdict.senses:
            question.senses, question.phrasing = verdict.senses, verdict.phrasing
            question.follows = any(Tag.FOLLOWS in before.tags for before in words[:slot])
            return question
        if unclear is None and word.role in NOUNS:
            unclear = _unclear(question, verdict, words, slot)
    return unclear


def naming_of(word: Word) -> Naming:
    return Naming.MENDED if word.mended else Naming.PARTIAL if word.partial else Naming.FULL


def _unclear(question: Question, verdict: Verdict, words: list[Word], slot: int) -> Question:
    question.doubt = str(verdict.doubt or "no phrasing fits these words")
    if verdict.doubt:
        question.unknown, question.veto = verdict.doubt.word, verdict.doubt.veto.name
    # `tell me the colour of the pig` is a question for an NPC, though no NPC knows of colours.
    question.is_plain = (
        words[0].role in (Role.ASKING, Role.QUESTION, *IDLE)
        and any(Tag.BELONGING in word.tags for word in words[max(slot - 2, 0) : slot])
        and not any(word.role in PERSONAL for word in words)
    )
    if modifier(words, slot):
        question.subjects = ()
    return question


def _is_everyday(book: Phrasebook, word: Word) -> bool:
    return word.role != Role.NAME or word.lemma in book.cues


def _is_noun(book: Phrasebook, words: list[Word], slot: int) -> bool:
    """Whether an everyday word is the `well` of `the well`, not that of `well, where is it`."""
    word, before = words[slot], words[slot - 1].role if slot else ""
    others = words[:slot] + words[slot + 1 :]
    roles = {other.role for other in others}
    if before in DETERMINERS or before == Role.PRAISE or not others:
        return True
    if word.role in (Role.NAME, Role.CONTENT):
        return before == Role.PREPOSITION or (Role.PRONOUN not in roles and before not in PERSONS)
    # `well location` is a question about it, and `well where` is not.
    return roles <= {Role.CONTENT} or (before == Role.PREPOSITION and slot == len(others))


def _is_alone(words: list[Word], slot: int) -> bool:
    """Whether a name is asked about just by being said, unlike that of `omg a dragon`."""
    others = words[:slot] + words[slot + 1 :]
    if not all(word.role in BARE for word in others):
        return False
    asked = words[-1].pause == "?"
    return not any(
        (not asked and (Tag.INDEFINITE in word.tags or word.role == Role.POINTER))
        or (word.role in (Role.FILLER, Role.THANKS) and Tag.POLITE not in word.tags)
        for word in others
    )
