"""Decides what the words around a subject ask of it: the best phrasing that is not in doubt."""

from dataclasses import dataclass

from townsfolk.language.doubts import Doubt, doubt
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.phrasings import (
    EXACT,
    LENIENT,
    NAMED,
    ORDERED,
    OWN,
    Phrasing,
    marks,
)
from townsfolk.language.question import Sense
from townsfolk.language.words import CONTENT, NAME, Word

WEIGHTY = frozenset({CONTENT, NAME, "light"})

Standing = tuple[int, int, int, int]
"""Lower is better: other phrasings' cues that one ignores, then the words that it explains."""


@dataclass(slots=True)
class Verdict:
    senses: tuple[Sense, ...] = ()
    phrasing: str = ""
    lemmas: frozenset[str] = frozenset()
    doubt: Doubt | None = None
    """Against the best phrasing, if none stands."""


def judge(book: Phrasebook, words: list[Word], slot: int, mood: str) -> Verdict:
    """Read the words as a question about the one at `slot`, which may lie just past their end."""
    verdict, beaten = Verdict(), list[Phrasing]()
    ranked = iter(_ranked(book, words, slot))
    for top, _, _, best in ranked:  # noqa: B007
        against = doubt(words, slot, mood, best, beaten)
        if against is None:
            break
        verdict.doubt = verdict.doubt or against
        beaten.append(best)
    else:
        return verdict
    senses = best.meaning.senses
    for standing, _, _, other in ranked:
        tied = standing == top
        if other.meaning.senses[0] in senses or not _seconds(other, best, tied):
            continue
        if doubt(words, slot, mood, other, beaten) is None:
            if tied and top[0]:
                return Verdict(doubt=Doubt(other.text, f"fits as well as `{best.text}`"))
            senses += other.meaning.senses
    if len(senses) > 1:
        senses = tuple([sense for sense in senses if sense.predicate in book.predicates]) or senses
    return Verdict(senses, best.text, best.lemmas)


def _ranked(
    book: Phrasebook, words: list[Word], slot: int
) -> list[tuple[Standing, int, int, Phrasing]]:
    present, asks, weighty = marks(words, slot), set(), set()
    for at, word in enumerate(words):
        if at != slot:
            present.add(word.lemma)
            if word.role == "question":
                asks.add(word.lemma)
            elif word.role in WEIGHTY or (word.role == "kind" and at != slot - 1):
                weighty.add(word.lemma)
    index, fitting, cues = book.index, [], set[str]()
    for need in present:
        for phrasing in index.get(need, ()):
            if phrasing.needs <= present and asks <= phrasing.fits:
                fitting.append(phrasing)
                cues |= phrasing.lemmas
    cues &= weighty
    ranked: list[tuple[Standing, int, int, Phrasing]] = []
    for phrasing in fitting:
        lemmas, meaning = phrasing.lemmas, phrasing.meaning
        ignored = 0 if cues <= lemmas else len(cues - lemmas - meaning.after)
        claim = phrasing.claim if asks or phrasing.origin != NAMED else OWN
        standing = (ignored, ignored and meaning.absent, -len(lemmas | asks), claim)
        ranked.append((standing, phrasing.origin + meaning.absent, phrasing.order, phrasing))
    ranked.sort()
    return ranked


def _seconds(other: Phrasing, best: Phrasing, tied: bool) -> bool:
    """Whether a phrasing may answer when the subject has no fact for the best one."""
    if best.origin == NAMED and not best.loose:
        return tied and other.origin == NAMED
    if tied:
        return True
    if other.loose and best.claim == ORDERED:
        return False
    if best.claim == OWN and other.meaning.strictness == LENIENT:
        return best.meaning.senses[0] in other.meaning.senses
    # `where` asks the same as `where can I get X`, since `get` is at home with it.
    extra = best.lemmas - best.fits - other.lemmas
    if other.meaning.strictness == EXACT:
        return not extra and not other.bare
    return extra <= other.meaning.after
