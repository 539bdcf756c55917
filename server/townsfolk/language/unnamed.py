"""Reads a clause whose subject is none of the game's names: `it`, `you`, or something unknown."""

from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language.clauses import Clause, Mood
from townsfolk.language.frames import judge
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.question import Naming, Pronoun, Question, Sense
from townsfolk.language.roles import DETERMINERS, IDLE, NOUNS, Role, Tag
from townsfolk.language.words import Word, named

MOST_TRIES = 2
BARE = IDLE | {Role.ARTICLE, Role.POINTER}
"""Roles that may go with a name that is said on its own."""
ABOUT_IT = (Sense(ABOUT),)
UNSAID = Word("", "", "", "", Role.PRONOUN)
"""Stands at the end of a clause for the subject that it leaves out."""


def left_out(book: Phrasebook, clause: Clause) -> Question | None:
    """Read `where is it`, `what do you sell`, `list prices` or `and the price?`."""
    words = clause.words
    if any(Tag.LISTING in word.tags for word in words[:3]) and (listing := _listing(book, words)):
        return listing
    strangers = [word for word in words if word.role in NOUNS and word.lemma not in book.cues]
    if any(word.role == Role.NAME or Role.PRONOUN not in clause.roles for word in strangers):
        return None
    earlier = [at for at in range(len(words)) if _stands_in(words, at)][::-1]
    slots = earlier or [at for at, word in enumerate(words) if Tag.LISTENER in word.tags]
    for slot in slots[:MOST_TRIES]:
        if (verdict := judge(book, words, slot, clause.mood)).senses:
            tags = words[slot].tags
            question = Question((), verdict.senses, "", Naming.EARLIER, verdict.phrasing)
            question.pronoun = pronoun_at(words, slot)
            if Tag.HERE in tags or not earlier:
                question.naming = Naming.HERE if Tag.HERE in tags else Naming.LISTENER
                question.is_plain = False
            return question
    return None if slots else _elliptic(book, clause)


def pronoun_at(words: list[Word], slot: int) -> Pronoun:
    word, before = words[slot], words[slot - 1]
    if word.tags & {Tag.MASCULINE, Tag.FEMININE}:
        return Pronoun.HE if Tag.MASCULINE in word.tags else Pronoun.SHE
    if word.role == Role.POINTER or (slot and before.form and before.role != Role.AUXILIARY):
        return Pronoun.THAT
    return Pronoun.THEY if Tag.PLURAL in word.tags else Pronoun.IT


def _listing(book: Phrasebook, words: list[Word]) -> Question | None:
    rest = [word for word in words if Tag.LISTING not in word.tags and word.role != Role.OBJECT]
    verdict = judge(book, [*rest, UNSAID], len(rest), Mood.ASKED)
    nouns = [word for word in rest if word.role in NOUNS]
    if verdict.senses and all(word.role != Role.NAME and word.lemma in book.cues for word in nouns):
        return Question((), verdict.senses, "", Naming.LIST, verdict.phrasing)
    if Tag.LISTING in words[0].tags and nouns and words[1].role == Role.OBJECT:
        return Question((), (), "", Naming.LIST)
    return None


def _stands_in(words: list[Word], at: int) -> bool:
    if words[at].role == Role.POINTER:
        return at + 1 == len(words) or words[at + 1].role not in (*NOUNS, Role.PRAISE, Role.LIGHT)
    return words[at].role == Role.PRONOUN


def _elliptic(book: Phrasebook, clause: Clause) -> Question | None:
    """`and the price?` leaves its subject out; `where can I sleep` has none."""
    words = clause.words
    verdict = judge(book, [*words, UNSAID], len(words), clause.mood)
    if not verdict.senses or verdict.senses[0].predicate == ABOUT:
        return None
    if verdict.senses[0].predicate != LOCATION and any(Tag.HERE in word.tags for word in words):
        return Question((), verdict.senses, "", Naming.HERE, verdict.phrasing, is_plain=False)
    if any(word.role in NOUNS and word.lemma not in verdict.lemmas for word in words):
        return None
    return Question((), verdict.senses, "", Naming.EARLIER, verdict.phrasing)


def unheard_of(book: Phrasebook, clause: Clause) -> Question | None:
    """Read a sound question about something that the game has no name for."""
    words = clause.words
    for start, end in _things(book, words)[::-1][:MOST_TRIES]:
        first = words[start]
        if end == start + 1 and (first.role == Role.NAME or first.form in ("past", "ing")):
            continue
        thing = named(words[start:end], (), Role.NAME, partial=False)
        rest = [*words[:start], thing, *words[end:]]
        question = Question((), ABOUT_IT, thing.text, is_plain=False)
        if all(word.role in BARE or word is thing for word in rest):
            question.bare = True
            return question if thing.pause == "?" else None
        verdict = judge(book, rest, start, clause.mood)
        if verdict.senses:
            question.senses, question.phrasing = verdict.senses, verdict.phrasing
            personal = not clause.roles.isdisjoint((Role.POSSESSIVE, Role.POINTER))
            question.is_plain = clause.mood == Mood.ASKED and not personal
            return question
    return None


def _things(book: Phrasebook, words: list[Word]) -> list[tuple[int, int]]:
    """Each run of nouns, less the words that ask for a predicate."""
    runs: list[tuple[int, int]] = []
    for at, word in enumerate(words):
        if word.role in NOUNS or word.role == Role.QUALIFIER:
            follows = bool(runs) and runs[-1][1] == at
            asks = word.lemma in book.attributes or (bool(word.form) and word.lemma in book.cues)
            if follows and not asks:
                runs[-1] = runs[-1][0], at + 1
            elif not asks or (at and words[at - 1].role in DETERMINERS) or _is_object(words, at):
                runs.append((at, at + 1))
    return runs


def _is_object(words: list[Word], at: int) -> bool:
    """`food` asks for a predicate, but not in `where can I buy food`."""
    return at > 1 and words[at - 1].form == "plain" and words[at - 2].role == Role.SPEAKER
