"""Reads a clause whose subject is none of the game's names: `it`, `you`, or something unknown."""

from itertools import pairwise

from townsfolk.knowledge import ABOUT
from townsfolk.language.clauses import Clause, Mood
from townsfolk.language.frames import judge
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.question import Naming, Pronoun, Question, Sense
from townsfolk.language.roles import DETERMINERS, IDLE, NOUNS, Role, Tag
from townsfolk.language.words import Word, named

MOST_TRIES = 2
BARE = IDLE | {Role.ARTICLE, Role.POINTER}
"""Roles that may go with a name that is said on its own."""
NOUNS_TOO = frozenset({Role.LIGHT, Role.FILLER, Role.AUXILIARY, Role.ADDRESS})
BEFORE_THINGS = DETERMINERS | {Role.PREPOSITION}
TOPIC = [Role.ASKING, Role.PREPOSITION, Role.CONTENT]
ABOUT_IT = (Sense(ABOUT),)
LEFT_OUT = Word("", "", "", "", Role.PRONOUN)
"""Stands at the end of a clause for the subject that it leaves out."""


def left_out(book: Phrasebook, clause: Clause) -> Question | None:
    """Read `where is it`, `what do you sell`, `list prices` or `and the price?`."""
    words = clause.words
    if any(Tag.LISTING in word.tags for word in words[:3]) and (listing := _listing(book, words)):
        return listing
    for at, word in enumerate(words):
        is_new = word.role in NOUNS and word.lemma not in book.cues
        competes = word.role == Role.NAME or Role.PRONOUN not in clause.roles
        if competes and (is_new or _is_a_noun(book, words, at)):
            return None
    earlier = [at for at in range(len(words)) if _stands_in(words, at)][::-1]
    if any(word.role == Role.POSSESSIVE and Tag.LISTENER in word.tags for word in words):
        # `your best friend in the village` is yours, and not the village's.
        earlier = [at for at in earlier if Tag.HERE not in words[at].tags]
    slots = earlier or _listeners(book, clause)
    for slot in slots[:MOST_TRIES]:
        if (verdict := judge(book, words, slot, clause.mood)).senses:
            tags = words[slot].tags
            question = Question((), verdict.senses, "", Naming.EARLIER, verdict.phrasing)
            question.pronoun = _pronoun_at(words, slot)
            if Tag.HERE in tags or not earlier:
                question.naming = Naming.HERE if Tag.HERE in tags else Naming.LISTENER
                question.is_plain = False
            return question
    return None if slots else _elliptic(book, clause)


def _is_a_noun(book: Phrasebook, words: list[Word], at: int) -> bool:
    """Whether a word of grammar stands for a thing, as in `the well` and `a saw`."""
    if not at or words[at - 1].role != Role.ARTICLE or words[at].role not in NOUNS_TOO:
        return False
    describes = at + 1 < len(words) and words[at + 1].role in NOUNS
    return not describes and words[at].text not in book.attributes


def _listeners(book: Phrasebook, clause: Clause) -> list[int]:
    """Where `you` is asked about. In `do you have the price`, it is only asked."""
    words = clause.words
    wanted = (
        article.role == Role.ARTICLE and noun.lemma in book.attributes
        for verb, article, noun in zip(words, words[1:], words[2:], strict=False)
        if verb.role not in (Role.AUXILIARY, Role.LIGHT) or Tag.INDEFINITE not in article.tags
    )
    requests = Role.QUESTION not in clause.roles and any(wanted)
    return [] if requests else [at for at, word in enumerate(words) if Tag.LISTENER in word.tags]


def _pronoun_at(words: list[Word], slot: int) -> Pronoun:
    word, before = words[slot], words[slot - 1]
    if word.tags & {Tag.MASCULINE, Tag.FEMININE}:
        return Pronoun.HE if Tag.MASCULINE in word.tags else Pronoun.SHE
    if word.role == Role.POINTER or (slot and before.form and before.role != Role.AUXILIARY):
        return Pronoun.THAT
    return Pronoun.THEY if Tag.PLURAL in word.tags else Pronoun.IT


def _listing(book: Phrasebook, words: list[Word]) -> Question | None:
    rest = [word for word in words if Tag.LISTING not in word.tags and word.role != Role.OBJECT]
    verdict = judge(book, [*rest, LEFT_OUT], len(rest), Mood.ASKED)
    nouns = [word for word in rest if word.role in NOUNS]
    if verdict.senses and all(word.role != Role.NAME and word.lemma in book.cues for word in nouns):
        return Question((), verdict.senses, "", Naming.LIST, verdict.phrasing)
    is_set_form = Tag.LISTING in words[0].tags and nouns and words[1].role == Role.OBJECT
    return Question((), (), "", Naming.LIST) if is_set_form else None


def _stands_in(words: list[Word], at: int) -> bool:
    if words[at].role == Role.POINTER:
        return at + 1 == len(words) or words[at + 1].role not in (*NOUNS, Role.PRAISE, Role.LIGHT)
    return words[at].role == Role.PRONOUN


def _elliptic(book: Phrasebook, clause: Clause) -> Question | None:
    """`and the price?` leaves its subject out; `where can I sleep` has none."""
    words = clause.words
    if any(Tag.COPULA in be.tags and who.role == Role.SPEAKER for be, who in pairwise(words[:3])):
        return None  # `Am I a citizen?` has its subject.
    verdict = judge(book, [*words, LEFT_OUT], len(words), clause.mood)
    unused = any(word.role in NOUNS and word.lemma not in verdict.lemmas for word in words)
    if unused or not verdict.senses or verdict.senses[0].predicate == ABOUT:
        return None
    # The last word of `tell me about train` is a thing, unless it is the game's word for a fact.
    is_fact = verdict.senses[0].predicate in book.predicates and (
        words[-1].form != "plain" or words[-1].text in verdict.phrasing.split()
    )
    if not is_fact and [word.role for word in words[-3:]] == TOPIC:
        return None
    return Question((), verdict.senses, "", Naming.EARLIER, verdict.phrasing)


def unheard_of(book: Phrasebook, clause: Clause) -> Question | None:
    """Read a sound question about something that the game has no name for."""
    words = clause.words
    for start, end in _things(book, words)[::-1][:MOST_TRIES]:
        first = words[start]
        is_verb = first.form == "past" and first.role in NOUNS
        if end == start + 1 and (is_verb or first.role == Role.NAME):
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
            asks = word.lemma in book.attributes or (bool(word.form) and word.lemma in book.cues)
            if runs and runs[-1][1] == at and not asks:
                runs[-1] = runs[-1][0], at + 1
            elif not asks or (at and words[at - 1].role in BEFORE_THINGS):
                runs.append((at, at + 1))
        elif _is_a_noun(book, words, at):
            runs.append((at, at + 1))
    return runs
