"""Reads one clause: tries each thing in it that could be its subject."""

from townsfolk.language.clauses import ASKED, Clause
from townsfolk.language.frames import Verdict, judge
from townsfolk.language.modifiers import modifier
from townsfolk.language.partial import PartialNames
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.question import ABOUT, Question, Sense
from townsfolk.language.words import CONTENT, DETERMINERS, IDLE, NAME, NOUNS, Word, named

MOST_TRIES = 3
"""Things of each kind that are tried as a clause's subject."""
BARE = IDLE | {"article", "pointer"}
ABOUT_IT = (Sense(ABOUT),)


def read_clause(book: Phrasebook, partial: PartialNames, clause: Clause) -> Question | None:
    whole = _named(book, clause, clause.words)
    if whole and whole.senses:
        return whole
    words = partial.find(clause.words)
    part = _named(book, clause, words, partial=True) if words else None
    if part and part.senses:
        return part
    unclear = whole or part
    other = _unnamed(book, clause) or _unknown(book, clause)
    if other and unclear:
        other.doubt = unclear.doubt
    return other or (unclear if unclear and unclear.subjects and clause.mood == ASKED else None)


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
        question = Question(word.subjects, (), word.text, "partial" if partial else "full")
        if clause.mood != ASKED and _is_alone(words, slot):
            question.senses, question.bare = ABOUT_IT, True
            question.follows = "series" in clause.link
            return question
        verdict = judge(book, words, slot, clause.mood)
        if not verdict.senses and len(slots) > 1:
            verdict = _as_if_to_them(book, words, slot) or verdict
        if verdict.senses and not (partial and _is_cut_off(words, slot)):
            question.senses, question.phrasing = verdict.senses, verdict.phrasing
            question.follows = "follows" in words[0].tags or _follows(words, slot)
            return question
        if unclear is None and word.role in NOUNS:
            unclear = _unclear(question, verdict, changed=modifier(words, slot) is not None)
    return unclear


def _follows(words: list[Word], slot: int) -> bool:
    return slot > 1 and ("follows" in words[slot - 1].tags or "follows" in words[slot - 2].tags)


def _as_if_to_them(book: Phrasebook, words: list[Word], slot: int) -> Verdict | None:
    """Read `does the butcher buy pigs` as `do you buy pigs`."""
    agent = next((at for at in range(slot - 1) if words[at].subjects), None)
    if agent is None or not any("helper" in word.tags for word in words[:agent]):
        return None
    verdict = judge(book, [*words[:agent], book.listener, *words[agent + 1 :]], slot, ASKED)
    asks = {word.lemma for word in words if word.role == "question"}
    return verdict if asks | {book.listener.lemma} <= verdict.lemmas else None


def _unclear(question: Question, verdict: Verdict, changed: bool) -> Question:
    question.doubt = str(verdict.doubt or "no phrasing fits these words")
    question.unknown = verdict.doubt.word if verdict.doubt else ""
    question.is_plain = False
    if changed:
        question.subjects = ()
    return question


def _is_everyday(book: Phrasebook, word: Word) -> bool:
    return word.role != NAME or word.lemma in book.cues


def _is_noun(book: Phrasebook, words: list[Word], slot: int) -> bool:
    """Whether an everyday word is the `well` of `the well`, not that of `well, where is it`."""
    word, before = words[slot], words[slot - 1].role if slot else ""
    others = words[:slot] + words[slot + 1 :]
    roles = {other.role for other in others}
    if word.partial and not all(_is_everyday(book, other) for other in others):
        return False
    if before in DETERMINERS or before == "praise" or not others:
        return True
    if before in ("speaker", "listener", "pronoun") or (word.role == "question" and not slot):
        return False
    if word.role in (NAME, CONTENT):
        return before == "preposition" or "pronoun" not in roles
    if not roles.isdisjoint((NAME, "pronoun", "listener")):
        return False
    # `keep where` and `well location` are questions about them, and `well where` is not.
    terse = roles <= ({CONTENT} if word.role == "filler" else {CONTENT, "question"})
    return terse or before in ("preposition", "auxiliary", CONTENT)


def _is_alone(words: list[Word], slot: int) -> bool:
    """Whether a name is asked about just by being said, unlike that of `omg a dragon`."""
    others = words[:slot] + words[slot + 1 :]
    if not all(word.role in BARE for word in others) or modifier(words, slot):
        return False
    asked = words[-1].pause == "?"
    return not any(
        (not asked and ("indefinite" in word.tags or word.role == "pointer"))
        or (word.role in ("filler", "thanks") and "polite" not in word.tags)
        for word in others
    )


def _is_cut_off(words: list[Word], slot: int) -> bool:
    """Whether part of a known name is as likely to be part of an unknown one: `city of water`."""
    for link, other in ((slot - 1, slot - 2), (slot + 1, slot + 2)):
        if 0 <= other < len(words) and "belonging" in words[link].tags:
            return words[other].role == "kind" or (other > slot and words[other].role in NOUNS)
    return False


def _unnamed(book: Phrasebook, clause: Clause) -> Question | None:
    """Read `where is it`, `what do you sell`, `list prices` or `and the price?`."""
    words = clause.words
    strangers = [word for word in words if word.role in NOUNS and word.lemma not in book.cues]
    if any(word.role == NAME or "pronoun" not in clause.roles for word in strangers):
        return None
    if any("listing" in word.tags for word in words[:3]):
        rest = [word for word in words if "listing" not in word.tags and word.role != "object"]
        verdict = judge(book, rest, len(rest), ASKED)
        return (
            Question((), verdict.senses, "", "list", verdict.phrasing) if verdict.senses else None
        )
    earlier = [at for at in range(len(words)) if _stands_in(words, at)][::-1]
    slots = earlier or [at for at, word in enumerate(words) if "listener" in word.tags]
    for slot in slots[:MOST_TRIES] or [len(words)]:
        verdict = judge(book, words, slot, clause.mood)
        if verdict.senses and (slots or _is_elliptic(words, verdict)):
            question = Question((), verdict.senses, "", "earlier", verdict.phrasing)
            question.personal = bool(slots) and "personal" in words[slot].tags
            if slots and not earlier:
                question.naming, question.is_plain = "listener", False
            return question
    return None


def _stands_in(words: list[Word], at: int) -> bool:
    if words[at].role == "pointer":
        return at + 1 == len(words) or words[at + 1].role not in (*NOUNS, "praise", "light")
    return words[at].role == "pronoun"


def _is_elliptic(words: list[Word], verdict: Verdict) -> bool:
    """`and the price?` leaves its subject out; `where can I sleep` has none."""
    unused = any(word.role in NOUNS and word.lemma not in verdict.lemmas for word in words)
    return not unused and verdict.senses[0].predicate != ABOUT


def _unknown(book: Phrasebook, clause: Clause) -> Question | None:
    """Read a sound question about something that the game has no name for."""
    words = clause.words
    for start, end in _things(book, words)[::-1][:MOST_TRIES]:
        first = words[start]
        if end == start + 1 and (first.role == NAME or first.form in ("past", "ing")):
            continue
        thing = named(words[start:end], (), NAME, partial=False)
        rest = [*words[:start], thing, *words[end:]]
        if all(word.role in BARE or word is thing for word in rest):
            return (
                Question((), ABOUT_IT, thing.text, bare=True, is_plain=False)
                if thing.pause == "?"
                else None
            )
        verdict = judge(book, rest, start, clause.mood)
        if verdict.senses:
            personal = not clause.roles.isdisjoint(("possessive", "pointer"))
            plain = clause.mood == ASKED and not personal
            return Question(
                (), verdict.senses, thing.text, "full", verdict.phrasing, is_plain=plain
            )
    return None


def _things(book: Phrasebook, words: list[Word]) -> list[tuple[int, int]]:
    """Each run of nouns, less the words that ask for a predicate."""
    runs: list[tuple[int, int]] = []
    for at, word in enumerate(words):
        if word.role in NOUNS or word.role == "qualifier":
            follows = bool(runs) and runs[-1][1] == at
            asks = word.lemma in book.attributes or (bool(word.form) and word.lemma in book.cues)
            if follows and not asks:
                runs[-1] = runs[-1][0], at + 1
            elif not asks or (at and words[at - 1].role in DETERMINERS) or _is_object(words, at):
                runs.append((at, at + 1))
    return runs


def _is_object(words: list[Word], at: int) -> bool:
    """`food` asks for a predicate, but not in `where can I buy food`."""
    return at > 1 and words[at - 1].form == "plain" and words[at - 2].role == "speaker"
