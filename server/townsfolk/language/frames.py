"""Decides what the words around a subject ask of it, and whether any of them casts doubt."""

from dataclasses import dataclass

from townsfolk.language.clauses import ASKED, TERSE, Clause
from townsfolk.language.phrasings import GLUE, NAMED, Phrasebook, Phrasing, marks
from townsfolk.language.question import Sense
from townsfolk.language.words import CONTENT, DETERMINERS, IDLE, NAME, Word

MOST_STRAYS = 4
"""Words that a lenient phrasing may leave unexplained."""
SILENT = GLUE | {"asking", "wanting", "question", "praise", "number"}
HARMLESS = SILENT | {"light", "preposition"}
VETOES = frozenset({"negation", "comparison", "dismissal", "qualifier"})
NOUNS = frozenset({CONTENT, NAME, "kind"})
BEFORE_VERBS = frozenset({"speaker", "listener", "pronoun", "question", "wanting", "auxiliary"})


@dataclass(slots=True)
class Verdict:
    senses: tuple[Sense, ...]
    reason: str
    """The phrasing that fitted, or why none did."""


def judge(book: Phrasebook, clause: Clause, words: list[Word], slot: int) -> Verdict:
    """Read the clause as a question about the word at `slot`, which may lie just past its end."""
    present = set(marks(words, slot))
    asks = set()
    for at, word in enumerate(words):
        if at != slot:
            present.add(word.lemma)
            if word.role == "question":
                asks.add(word.lemma)
    index = book.index
    fitting = [
        (-len(phrasing.lemmas | asks), phrasing.origin, phrasing.order, phrasing)
        for need in present & index.keys()
        for phrasing in index[need]
        if phrasing.needs <= present and asks - phrasing.lemmas <= phrasing.meaning.fits
    ]
    if not fitting:
        return Verdict((), "no phrasing fits these words")
    fitting.sort()
    senses: tuple[Sense, ...] = ()
    reason, best, named = "", 0, False
    for score, origin, _, phrasing in fitting:
        if senses and (score > best or (named and origin != NAMED)):
            break
        if senses and phrasing.meaning.senses[0] in senses:
            continue
        rivals = [other for rank, _, _, other in fitting if rank <= score]
        doubt = _mismatch(clause, words, slot, phrasing, bool(asks)) or _doubt(
            words, slot, phrasing, rivals
        )
        if not doubt:
            if not senses:
                reason, best, named = phrasing.text, score, origin == NAMED
            senses += phrasing.meaning.senses
        elif not reason:
            reason = doubt
    return Verdict(senses, reason)


def _mismatch(clause: Clause, words: list[Word], slot: int, phrasing: Phrasing, asks: bool) -> str:
    """Without a question word, a verb is as likely to be a boast or an order as a question."""
    if asks:
        return ""
    for at, word in enumerate(words):
        if word.role == "listener" and at != slot and "you" not in phrasing.meaning.also:
            if word.lemma not in phrasing.lemmas and phrasing.loose:
                return "it asks about the listener"
        elif phrasing.loose and at < slot and word.lemma in phrasing.lemmas:
            after = words[at + 1].role if at + 1 < len(words) else ""
            acts = after in DETERMINERS or (at + 1 == slot and clause.mood != TERSE)
            if acts and clause.mood != ASKED:
                return f"`{word.text}` tells rather than asks"
    return ""


def _doubt(words: list[Word], slot: int, phrasing: Phrasing, rivals: list[Phrasing]) -> str:
    meaning, used = phrasing.meaning, phrasing.lemmas
    lenient = not meaning.strictness
    if changer := modifier(words, slot, used, meaning.also, lenient):
        return f"`{changer.text}` may make it another thing"
    harmless = SILENT if meaning.strictness == "exact" else HARMLESS
    strays = 0
    for at, word in enumerate(words):
        if word.role in harmless or word.lemma in used or at == slot:
            continue
        if word.lemma in meaning.also and not (word.role == NAME and _governs(words, at, slot)):
            continue
        if word.role in VETOES:
            return f"`{word.text}` is a {word.role}"
        if word.role == "kind" and lenient:
            continue
        if any(word.lemma in rival.lemmas for rival in rivals):
            return f"`{word.text}` asks for something else"
        strays += 1
        aside = meaning.strictness != "exact" and _is_aside(words, at, slot, used)
        if strays > MOST_STRAYS or not (aside or (lenient and _is_padding(words, at, slot, used))):
            return f"`{word.text}` is not understood"
    return ""


def modifier(
    words: list[Word],
    slot: int,
    used: frozenset[str] = frozenset(),
    also: frozenset[str] = frozenset(),
    lenient: bool = False,
) -> Word | None:
    """The neighbour that makes a `samurai sword` or a `sword belt` of the sword, if any does."""
    if slot >= len(words) or words[slot].role in ("pronoun", "pointer", "listener", "possessive"):
        return None
    if slot and not words[slot - 1].pause and _narrows(words, slot - 1, used, also, lenient):
        return words[slot - 1]
    if (
        slot + 1 < len(words)
        and not words[slot].pause
        and _extends(words, slot, used, also, lenient)
    ):
        return words[slot + 1]
    return None


def _narrows(
    words: list[Word], at: int, used: frozenset[str], also: frozenset[str], lenient: bool
) -> bool:
    word = words[at]
    earlier = words[at - 1] if at else None
    enclosed = earlier is not None and earlier.role in DETERMINERS
    if word.role not in NOUNS:
        return word.role == "qualifier" or (enclosed and word.role in ("filler", "light"))
    if word.role == "kind" and lenient:
        return False
    if word.lemma in used:
        return (enclosed and not lenient) or (enclosed and word.form != "past")
    acts = earlier is not None and (earlier.role in BEFORE_VERBS or earlier.text == "to")
    return not (word.form and acts and earlier is not None and earlier.lemma != "be")


def _extends(
    words: list[Word], slot: int, used: frozenset[str], also: frozenset[str], lenient: bool
) -> bool:
    word = words[slot + 1]
    if word.lemma in used:
        return False
    if words[slot].owns:
        return word.role in ("address", NAME) or (
            word.role in NOUNS
            and word.lemma not in also
            and not (lenient and _leads(words, slot, used))
        )
    if word.role not in NOUNS or (word.role == "kind" and lenient):
        return False
    later = words[slot + 2] if slot + 2 < len(words) else None
    helped = any(w.role == "auxiliary" and w.lemma != "be" for w in words[:slot])
    if word.lemma in also and (not word.form or word.form != "plain" or helped or lenient):
        return False
    if later is not None and later.lemma in used and later.role == CONTENT:
        return True
    return not (word.form in ("past", "ing") or (word.form == "plain" and helped))


def _leads(words: list[Word], slot: int, used: frozenset[str]) -> bool:
    """Whether one word stands between a possessive and the cue, as in `its main weakness`."""
    return (
        (slot + 2 < len(words) and words[slot + 2].lemma in used and not words[slot + 1].owns)
        and words[slot + 2].form in ("", "plain")
        and not any(w.lemma == "do" for w in words)
    )


def _governs(words: list[Word], at: int, slot: int) -> bool:
    """Whether the subject only says which one is meant, as in `the key to the tower`."""
    between = words[at + 1 : slot]
    return (
        at < slot
        and bool(between)
        and between[0].role == "preposition"
        and all(word.role in DETERMINERS or word.role == "praise" for word in between[1:])
    )


def _is_aside(words: list[Word], at: int, slot: int, used: frozenset[str]) -> bool:
    """Whether the word is in a phrase that trails a question which is whole without it."""
    if at < slot or any(word.lemma in used and word.role == CONTENT for word in words[at:]):
        return False
    for start in range(slot + 1, at):
        opener = words[start]
        if opener.role == "preposition" and opener.lemma not in used:
            attached = all(word.role in IDLE for word in words[slot + 1 : start])
            return (
                not attached or words[start + 1].role == "pointer" or opener.text in ("to", "for")
            )
        if opener.text == "a" and words[start - 1].lemma in used:
            return True
    return False


def _is_padding(words: list[Word], at: int, slot: int, used: frozenset[str]) -> bool:
    """Whether the word is clear of the subject, so that it cannot be what is really asked about."""
    if at > slot:
        return words[slot + 1].role != "preposition" or words[slot + 1].lemma in used
    verb = words[at].form in ("past", "ing")
    return words[at].role != NAME and (verb or not _governs(words, at, slot))
