"""Reasons not to trust a phrasing that fits. A wrong fact is far worse than none."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from townsfolk.language.clauses import OPENERS, PERSONAL, PERSONS, Mood
from townsfolk.language.modifiers import modifier
from townsfolk.language.phrasings import ANY_VERB, Phrasing, Strictness
from townsfolk.language.roles import DETERMINERS, IDLE, Role, Tag
from townsfolk.language.words import Word

LINKING = frozenset({Tag.COPULA, Tag.MODAL})
GENDERS = frozenset({Tag.MASCULINE, Tag.FEMININE})
REVERSING = frozenset({Role.NEGATION, Role.COMPARISON, Role.DISMISSAL, Role.QUALIFIER})
UNSEEN = IDLE | {Role.ARTICLE, Role.POINTER, Role.PRONOUN, Role.PRAISE} | (OPENERS - PERSONS)
"""Roles that even `what is X` allows. Each kind of phrasing below allows more."""
SILENT = UNSEEN | PERSONAL | {Role.AUXILIARY, Role.OBJECT, Role.WANTING, Role.NUMBER}
HARMLESS = SILENT | {Role.LIGHT, Role.PREPOSITION}


@dataclass(slots=True)
class Trial:
    """A phrasing, tried on the words around the subject at `slot`."""

    words: list[Word]
    slot: int
    phrasing: Phrasing
    mood: Mood
    rival: Phrasing | None = None
    """One that stands as well, by other words."""
    strictness: Strictness = field(init=False)
    strays: list[int] = field(init=False)
    """Where the words are that the phrasing does not account for."""

    def __post_init__(self) -> None:
        # The less a phrasing or a name says for itself, the less else may be in the clause.
        self.strictness = self.phrasing.meaning.strictness
        if self.strictness == Strictness.LENIENT and self.phrasing.bare:
            self.strictness = Strictness.EXACT
        elif self.strictness == Strictness.LENIENT and self.words[self.slot].partial:
            self.strictness = Strictness.STRICT
        self.strays = _strays(self.words, self.slot, self.phrasing, self.strictness)


class Veto(NamedTuple):
    name: str
    culprit: Callable[[Trial], Word | None]
    reason: str
    example: str
    """A line that gets a wrong fact without this row."""


class Doubt(NamedTuple):
    word: str
    veto: Veto

    def __str__(self) -> str:
        return f"`{self.word}` {self.veto.reason}"


def doubt(trial: Trial) -> Doubt | None:
    for veto in VETOES:
        if word := veto.culprit(trial):
            return Doubt(word.text, veto)
    return None


def _modifier(trial: Trial) -> Word | None:
    return modifier(trial.words, trial.slot, trial.phrasing, trial.strictness == Strictness.LENIENT)


def _amount(trial: Trial) -> Word | None:
    """`how much milk should I drink`, unlike `do you know how much milk is`."""
    if not trial.slot or Tag.MEASURES not in (before := trial.words[trial.slot - 1]).tags:
        return None
    rest = [word for word in trial.words[trial.slot + 1 :] if word.role not in IDLE]
    helped = len(rest) > 1 and rest[0].role == Role.AUXILIARY
    return before if helped and rest[1].lemma not in trial.phrasing.lemmas else None


def _advice(trial: Trial) -> Word | None:
    words, slot, phrasing = trial.words, trial.slot, trial.phrasing
    if slot < 2 or Tag.COMMENDS not in (before := words[slot - 1]).tags:
        return None
    defines = phrasing.meaning.strictness == Strictness.EXACT or before.lemma in phrasing.lemmas
    return before if defines and Tag.INDEFINITE in words[slot - 2].tags else None


def _reversal(trial: Trial) -> Word | None:
    return next((trial.words[at] for at in trial.strays if trial.words[at].role in REVERSING), None)


def _stray(trial: Trial) -> Word | None:
    return next((trial.words[at] for at in trial.strays if not _is_spare(trial, at)), None)


def _tie(trial: Trial) -> Word | None:
    own = trial.rival and trial.rival.lemmas - trial.rival.fits
    return next((word for word in trial.words if word.lemma in own), None) if own else None


def _likeness(trial: Trial) -> Word | None:
    """After `what is X`, a `like` is no verb."""
    words, slot, phrasing = trial.words, trial.slot, trial.phrasing
    verbs = [word for word in words[:slot] if word.role == Role.AUXILIARY][-1:]
    if phrasing.glue or not any(Tag.COPULA in verb.tags for verb in verbs):
        return None
    after = words[slot + 1 : slot + 2]
    is_its_cue = len(phrasing.lemmas - phrasing.asks) == 1
    found = (w for w in after if Tag.RESEMBLES in w.tags and w.lemma in phrasing.lemmas)
    return next(found, None) if is_its_cue else None


def _done_to_somebody(trial: Trial) -> Word | None:
    """A yes or a no about two people is not settled by a fact of one."""
    if any(word.role == Role.QUESTION for word in trial.words):
        return None
    for verb, whom in pairwise(trial.words[trial.slot + 1 :]):
        is_somebody = whom.role == Role.LISTENER or (
            whom.role == Role.PRONOUN and whom.tags & GENDERS
        )
        is_its_verb = verb.form and verb.lemma in trial.phrasing.lemmas
        if is_its_verb and is_somebody and whom is trial.words[-1]:
            return whom
    return None


def _another_doer(trial: Trial) -> Word | None:
    """What is asked is done by a `he` or a `you`, and not by the subject."""
    words, slot, used = trial.words, trial.slot, trial.phrasing.lemmas
    if not words[slot].subjects:
        return None
    for doer, verb in pairwise(words[slot + 1 :]):
        if doer.role == Role.PRONOUN and verb.form == "s" and verb.role != Role.AUXILIARY:
            return doer if verb.lemma in used and doer.tags & GENDERS else None
    said = [word for word in words[:slot] if word.role not in IDLE]
    for doer, be, verb in zip(said, said[1:], said[2:], strict=False):
        is_doing = doer.role == Role.LISTENER and Tag.COPULA in be.tags and verb.form == "ing"
        if is_doing and verb.lemma not in used:
            return verb
    return None


VETOES = (
    Veto("modifier", _modifier, "may make it another thing", "what do baby wolves eat"),
    Veto("amount", _amount, "asks for an amount of it", "how much oil do i take"),
    Veto("advice", _advice, "asks which to choose", "what is a good sword"),
    Veto("reversal", _reversal, "turns the question round", "what do wolves never eat"),
    Veto("likeness", _likeness, "is no verb here", "who is the thief like"),
    Veto("doer", _another_doer, "makes it another's doing", "does the thief know he likes it"),
    Veto("object", _done_to_somebody, "is whom it is done to", "does the thief like you"),
    Veto("stray", _stray, "is not understood", "where is the key to the lighthouse"),
    Veto("tie", _tie, "may as well ask for another fact", "what weight can the bear eat"),
)


def _strays(words: list[Word], slot: int, phrasing: Phrasing, strictness: Strictness) -> list[int]:
    used, meaning, allowed = phrasing.lemmas, phrasing.meaning, HARMLESS
    if strictness == Strictness.EXACT:
        allowed = UNSEEN if phrasing.bare else SILENT
    return [
        at
        for at, word in enumerate(words)
        if word.role not in allowed and at != slot and word.lemma not in used
        if word.tags.isdisjoint(LINKING)
        if word.lemma not in (meaning.also if at < slot else meaning.after)
    ]


def _is_spare(trial: Trial, at: int) -> bool:
    """Whether a word that is not understood can be left out without changing the question."""
    words, slot, phrasing = trial.words, trial.slot, trial.phrasing
    word, lenient = words[at], trial.strictness == Strictness.LENIENT
    if lenient and word.role == Role.KIND:
        return True
    # With one word to spare, `the wolf lives in the hills` would be a question.
    unasked = phrasing.loose and not any(other.role == Role.QUESTION for other in words)
    if unasked or trial.strictness == Strictness.EXACT or trial.mood == Mood.TERSE:
        return False
    if at < slot:
        governs = _governs(words, at, slot) and word.form not in ("past", "ing")
        return lenient and word.role != Role.NAME and not governs
    if _is_aside(words, at, slot, phrasing):
        return True
    if lenient:
        return words[slot + 1].role != Role.PREPOSITION
    # `where do crows perch`
    helped = any(Tag.HELPER in other.tags and other.form != "past" for other in words[:slot])
    habit = helped and word.form == "plain" and trial.strays == [at]
    return habit and phrasing.bare and ANY_VERB in phrasing.meaning.after


def _governs(words: list[Word], at: int, slot: int) -> bool:
    """Whether the subject only says which one is meant, as in `the key to the tower`."""
    between = [word.role for word in words[at + 1 : slot]]
    return between[:1] == [Role.PREPOSITION] and set(between[1:]) <= DETERMINERS | {Role.PRAISE}


def _is_aside(words: list[Word], at: int, slot: int, phrasing: Phrasing) -> bool:
    """Whether the word is in a phrase that trails a question which is whole without it."""
    used, attached = phrasing.lemmas, True
    for start in range(slot + 1, at):
        opener = words[start]
        if opener.role == Role.PREPOSITION and opener.lemma not in used:
            return not attached or words[start + 1].role in (Role.POINTER, Role.POSSESSIVE)
        if Tag.INDEFINITE in opener.tags and words[start - 1].lemma in used:
            return True
        attached = attached and opener.role in IDLE
    return False
