"""Reads one clause: tries each thing in it that could be its subject."""

from townsfolk.language.clauses import PERSONS, Clause, Mood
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
PERSONAL = PERSONS | {Role.POSSESSIVE, Role.POINTER}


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
    return other or (
        unclear if unclear and unclear.subjects and clause.mood == Mood.ASKED else None
    )


def _named(
    book: Phrasebook, clause: Clause, words: list[Word], partial: bool = False
) -> Question | None:
    """A question about a name in the clause; failing that, one that only says what went wrong."""
    slots = [at for at, word in enumerate(words) if word.subjects and word.partial == partial]
    if len(slots) > 1:
        if question := _as_if_to_them(book, words, slots[0], slots[-1]):
            return question
        slots.sort(key=lambda at: (_is_everyday(book, words[at]), -len(words[at].text)))
    unclear = None
    for slot in slots[:MOST_TRIES]:
        word = words[slot]
        if _is_everyday(book, word) and not _is_noun(book, words, slot):
            continue
        question = Question(word.subjects, (), word.text, _naming(word))
        if clause.mood != Mood.ASKED and _is_alone(words, slot):
            question.senses, question.bare = ABOUT_IT, True
            question.follows = Tag.SERIES in clause.link
            return question
        verdict = judge(book, words, slot, clause.mood)
        if verdict.senses and not (partial and _is_cut_off(words, slot)):
            question.senses, question.phrasing = verdict.senses, verdict.phrasing
            question.follows = Tag.FOLLOWS in words[0].tags or _follows(words, slot)
            return question
        if unclear is None and word.role in NOUNS:
            unclear = _unclear(question, verdict, words, slot)
    return unclear


def _naming(word: Word) -> Naming:
    return Naming.MENDED if word.mended else Naming.PARTIAL if word.partial else Naming.FULL


def _follows(words: list[Word], slot: int) -> bool:
    return slot > 1 and (Tag.FOLLOWS in words[slot - 1].tags or Tag.FOLLOWS in words[slot - 2].tags)


def _as_if_to_them(book: Phrasebook, words: list[Word], agent: int, slot: int) -> Question | None:
    """Read `does the butcher buy pigs` as `do you buy pigs`."""
    if not any(Tag.HELPER in word.tags for word in words[:agent]):
        return None
    verdict = judge(book, [*words[:agent], book.listener, *words[agent + 1 :]], slot, Mood.ASKED)
    asks = {word.lemma for word in words if word.role == Role.QUESTION}
    if not asks | {book.listener.lemma} <= verdict.lemmas:
        return None
    return Question(
        words[slot].subjects,
        verdict.senses,
        words[slot].text,
        _naming(words[slot]),
        verdict.phrasing,
    )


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
    if word.partial and not all(_is_everyday(book, other) for other in others):
        return False
    if before in DETERMINERS or before == Role.PRAISE or not others:
        return True
    if before in (Role.SPEAKER, Role.LISTENER, Role.PRONOUN) or (
        word.role == Role.QUESTION and not slot
    ):
        return False
    if word.role in (Role.NAME, Role.CONTENT):
        return before == Role.PREPOSITION or Role.PRONOUN not in roles
    if not roles.isdisjoint((Role.NAME, Role.PRONOUN, Role.LISTENER)):
        return False
    # `keep where` and `well location` are questions about them, and `well where` is not.
    terse = roles <= ({Role.CONTENT} if word.role == Role.FILLER else {Role.CONTENT, Role.QUESTION})
    return terse or before in (Role.PREPOSITION, Role.AUXILIARY, Role.CONTENT)


def _is_alone(words: list[Word], slot: int) -> bool:
    """Whether a name is asked about just by being said, unlike that of `omg a dragon`."""
    others = words[:slot] + words[slot + 1 :]
    if not all(word.role in BARE for word in others) or modifier(words, slot):
        return False
    asked = words[-1].pause == "?"
    return not any(
        (not asked and (Tag.INDEFINITE in word.tags or word.role == Role.POINTER))
        or (word.role in (Role.FILLER, Role.THANKS) and Tag.POLITE not in word.tags)
        for word in others
    )


def _is_cut_off(words: list[Word], slot: int) -> bool:
    """Whether part of a known name is as likely to be part of an unknown one: `city of water`."""
    for link, other in ((slot - 1, slot - 2), (slot + 1, slot + 2)):
        if 0 <= other < len(words) and Tag.BELONGING in words[link].tags:
            return words[other].role == Role.KIND or (other > slot and words[other].role in NOUNS)
    return False
