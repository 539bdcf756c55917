"""Decides what the words around a subject ask of it: the best phrasing that is not in doubt."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from townsfolk.language.clauses import Mood
from townsfolk.language.doubts import Doubt, Trial, doubt
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.phrasings import Claim, Origin, Phrasing, Strictness, marks
from townsfolk.language.question import Sense
from townsfolk.language.roles import Role, Tag
from townsfolk.language.words import Word

WEIGHTS = {Role.CONTENT: 2, Role.NAME: 2, Role.KIND: 2, Role.LIGHT: 1}
"""How much it matters to ignore a word of each role, when another phrasing uses it."""


class Fit(NamedTuple):
    """How well a phrasing suits a clause. Lower is better, field by field."""

    ignored: int
    """The weight of the words that it leaves to other phrasings."""
    brevity: int
    """Minus the number of words that it explains."""
    claim: Claim
    lateness: int
    """Its origin. This and `order` only break a tie."""
    order: int
    phrasing: Phrasing

    def ties(self, other: "Fit") -> bool:
        return self[:3] == other[:3]


@dataclass(slots=True)
class Verdict:
    senses: tuple[Sense, ...] = ()
    phrasing: str = ""
    lemmas: frozenset[str] = frozenset()
    doubt: Doubt | None = None
    """Against the best phrasing, if none stands."""


def judge(book: Phrasebook, words: list[Word], slot: int, mood: Mood) -> Verdict:
    """Read the words as a question about the one at `slot`."""
    fits, first_doubt = iter(_fits(book, words, slot)), None
    for fit in fits:
        trial = Trial(words, slot, fit.phrasing, mood)
        if (against := doubt(trial)) is None:
            break
        first_doubt = first_doubt or against
    else:
        return Verdict(doubt=first_doubt)
    best = fit.phrasing
    senses = best.meaning.senses
    for lesser in fits:
        other = lesser.phrasing
        if other.meaning.senses[0] in senses or _turns_round(other, best):
            continue
        rivals = min(fit.ignored, lesser.ignored) > 1 and _contends(other, best)
        if not (rivals or _seconds(other, best, lesser.ties(fit))):
            continue
        if doubt(Trial(words, slot, other, mood)) is None:
            if rivals and (against := doubt(replace(trial, rival=other))):
                return Verdict(doubt=against)
            senses += other.meaning.senses
    if len(senses) > 1:
        senses = tuple([sense for sense in senses if sense.predicate in book.predicates]) or senses
    return Verdict(senses, best.text, best.lemmas)


def _fits(book: Phrasebook, words: list[Word], slot: int) -> list[Fit]:
    """The phrasings whose words are all there, and that suit the question word, best first."""
    others = words[:slot] + words[slot + 1 :]
    present = marks(words, slot) | {word.lemma for word in others}
    asks = {word.lemma for word in others if word.role == Role.QUESTION}
    inverted = any(a.role == Role.AUXILIARY and b.role == Role.SPEAKER for a, b in pairwise(words))
    fitting = [
        phrasing
        for need in present
        for phrasing in book.index.get(need, ())
        if phrasing.needs <= present and asks <= phrasing.fits and not (inverted and phrasing.tells)
    ]
    return _ranked(fitting, asks, words, slot)


def _ranked(fitting: list[Phrasing], asks: set[str], words: list[Word], slot: int) -> list[Fit]:
    used = frozenset().union(*[phrasing.lemmas for phrasing in fitting])
    cues = {
        # The verb of `what architect made X` only says what architects do.
        word.lemma: 1 if Tag.MAKES in word.tags else WEIGHTS[word.role]
        for at, word in enumerate(words)
        if word.lemma in used and word.role in WEIGHTS and at != slot
        # The `artist` of `the artist Vell` asks for nothing.
        if not (word.role == Role.KIND and at + 1 == slot)
    }
    fits: list[Fit] = []
    for phrasing in fitting:
        lemmas, meaning = phrasing.lemmas, phrasing.meaning
        ignored = sum([cues[cue] for cue in cues if cue not in lemmas and cue not in meaning.after])
        size, late = len(lemmas | asks), phrasing.origin + meaning.absent
        late += meaning.strictness == Strictness.EXACT and not phrasing.bare
        fits.append(Fit(ignored, -size, phrasing.claim, late, phrasing.order, phrasing))
    fits.sort()
    return fits


def _turns_round(other: Phrasing, best: Phrasing) -> bool:
    """Whether a phrasing that is blind to word order asks the reverse of one that is not."""
    predicate, reverse = other.meaning.senses[0]
    is_opposed = Sense(predicate, not reverse) in best.meaning.senses
    return is_opposed and best.claim == Claim.ORDERED and other.claim == Claim.ANY_ORDER


def _contends(other: Phrasing, best: Phrasing) -> bool:
    """Whether two phrasings, which each ignore a word, go by different ones."""
    outranked = best.origin == Origin.NAMED and other.origin == Origin.BUILT_IN
    differ = (other.lemmas - other.fits).isdisjoint(best.lemmas)
    return differ and not (outranked or other.meaning.absent)


def _seconds(other: Phrasing, best: Phrasing, tied: bool) -> bool:
    """Whether a phrasing may answer when the subject has no fact for the best one."""
    if tied or (best.origin == Origin.NAMED and not best.loose):
        return tied
    if best.claim == Claim.OWN and other.meaning.strictness == Strictness.LENIENT:
        return best.meaning.senses[0] in other.meaning.senses
    # `where` asks the same as `where can I get X`, since `get` is at home with it.
    # But `way to` is only a piece of `way to get X`.
    extra = best.lemmas - best.fits - other.lemmas
    if other.meaning.strictness == Strictness.EXACT:
        return not extra and not other.bare
    is_piece = extra and not other.asks and other.lemmas < best.lemmas
    return extra <= other.meaning.after and not is_piece
