"""Reasons not to trust a phrasing that fits. A wrong fact is far worse than none."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from townsfolk.language.clauses import Mood
from townsfolk.language.modifiers import modifier
from townsfolk.language.phrasings import ANY_VERB, Phrasing, Strictness
from townsfolk.language.roles import DETERMINERS, IDLE, Role, Tag
from townsfolk.language.words import Word

MOST_STRAYS = 4
"""Words that a phrasing may leave unexplained, however harmless each looks."""
LINKING = frozenset({Tag.COPULA, Tag.MODAL})
REVERSING = frozenset({Role.NEGATION, Role.COMPARISON, Role.DISMISSAL, Role.QUALIFIER})
UNSEEN = IDLE | {
    Role.ARTICLE,
    Role.POINTER,
    Role.PRONOUN,
    Role.QUESTION,
    Role.ASKING,
    Role.PRAISE,
    Role.CONJUNCTION,
}
"""Roles that even `what is X` allows. Each kind of phrasing below allows more."""
SILENT = UNSEEN | {
    Role.AUXILIARY,
    Role.SPEAKER,
    Role.OBJECT,
    Role.LISTENER,
    Role.POSSESSIVE,
    Role.WANTING,
    Role.NUMBER,
}
CLIPPED = UNSEEN | {Role.LIGHT, Role.PREPOSITION, Role.OBJECT, Role.POSSESSIVE}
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

    def __post_init__(self) -> None:
        self.strictness = _strictness(self.words[self.slot], self.phrasing)
        self.strays = _strays(self.words, self.slot, self.mood, self.phrasing, self.strictness)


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


def _order(trial: Trial) -> Word | None:
    """The verb of `kill the wolf` or `can you kill it`, where no question word goes with it."""
    if not trial.phrasing.loose:
        return None
    words, roles = trial.words, [word.role for word in trial.words]
    at = next((at for at in range(trial.slot) if words[at].lemma in trial.phrasing.lemmas), None)
    if at is None or Role.QUESTION in roles:
        return None
    if trial.mood == Mood.ASKED:
        return words[at] if Role.LISTENER in roles[:at] else None
    # `loot of the wolf` and `loot wolf` are terse questions.
    labels = trial.mood == Mood.TERSE and at + 1 == trial.slot
    return None if labels or roles[at + 1] == Role.PREPOSITION else words[at]


def _amount(trial: Trial) -> Word | None:
    """`how much milk should I drink`, unlike `do you know how much milk is`."""
    if not trial.slot or Tag.MEASURES not in (before := trial.words[trial.slot - 1]).tags:
        return None
    rest = [word for word in trial.words[trial.slot + 1 :] if word.role not in IDLE]
    helped = len(rest) > 1 and rest[0].role == Role.AUXILIARY
    return before if helped and rest[1].lemma not in trial.phrasing.lemmas else None


def _reversal(trial: Trial) -> Word | None:
    for at in trial.strays:
        if trial.words[at].role in REVERSING:
            return trial.words[at]
    return None


def _stray(trial: Trial) -> Word | None:
    words, phrasing, strays = trial.words, trial.phrasing, trial.strays
    if not strays:
        return None
    # With one word to spare, `the wolf lives in the hills` would be a question.
    unasked = phrasing.loose and not any(word.role == Role.QUESTION for word in words)
    tight = (
        trial.strictness == Strictness.EXACT
        or trial.mood == Mood.TERSE
        or unasked
        or len(strays) > MOST_STRAYS
    )
    for at in strays:
        if tight or not _is_spare(
            words, at, trial.slot, phrasing, trial.strictness == Strictness.LENIENT
        ):
            return words[at]
    return None


def _tie(trial: Trial) -> Word | None:
    own = trial.rival and trial.rival.lemmas - trial.rival.fits
    return next((word for word in trial.words if word.lemma in own), None) if own else None


VETOES = (
    Veto("modifier", _modifier, "may make it another thing", "what do baby wolves eat"),
    Veto("order", _order, "tells rather than asks", "could you ride the bear"),
    Veto("amount", _amount, "asks for an amount of it", "how much oil do i take"),
    Veto("reversal", _reversal, "turns the question round", "what do wolves never eat"),
    Veto("stray", _stray, "is not understood", "where is the key to the lighthouse"),
    Veto("tie", _tie, "may as well ask for another fact", "what weight can the bear eat"),
)


def _strictness(subject: Word, phrasing: Phrasing) -> Strictness:
    """The less a phrasing or a name says for itself, the less else may be in the clause."""
    if phrasing.meaning.strictness != Strictness.LENIENT:
        return phrasing.meaning.strictness
    if phrasing.bare:
        return Strictness.EXACT
    return Strictness.STRICT if subject.partial else Strictness.LENIENT


def _strays(
    words: list[Word], slot: int, mood: Mood, phrasing: Phrasing, strictness: Strictness
) -> list[int]:
    """Where the words are that the phrasing does not account for."""
    used, meaning = phrasing.lemmas, phrasing.meaning
    if strictness == Strictness.EXACT:
        allowed = UNSEEN if phrasing.bare else SILENT
    else:
        allowed = CLIPPED if mood == Mood.TERSE else HARMLESS
    strays = []
    for at, word in enumerate(words):
        role = word.role
        if role in allowed:
            # `what sword do I use` is not `what does a sword do`.
            if role == Role.SPEAKER and at > slot and strictness == Strictness.EXACT:
                strays.append(at)
        elif at != slot and word.lemma not in used and word.tags.isdisjoint(LINKING):
            at_home = word.lemma in (meaning.also if at < slot else meaning.after)
            if role == Role.NAME:
                at_home = at_home and not _governs(words, at, slot)
            elif role == Role.PREPOSITION:
                at_home = at_home and not phrasing.bare
            if not (at_home or (role == Role.KIND and strictness == Strictness.LENIENT)):
                strays.append(at)
    return strays


def _is_spare(words: list[Word], at: int, slot: int, phrasing: Phrasing, lenient: bool) -> bool:
    """Whether a word that is not understood can be left out without changing the question."""
    word, used, meaning = words[at], phrasing.lemmas, phrasing.meaning
    if at < slot:
        if at and Tag.COUNTS in words[at - 1].tags and not word.form and not phrasing.bare:
            return word.role != Role.NAME
        if word.form == "plain" and not phrasing.bare and _is_own_doing(words, at, slot):
            return True
        governs = _governs(words, at, slot) and word.form not in ("past", "ing")
        return lenient and word.role != Role.NAME and not governs
    if _is_aside(words, at, slot, phrasing):
        return True
    if lenient:
        return words[slot + 1].role != Role.PREPOSITION or words[slot + 1].lemma in used
    return phrasing.bare and ANY_VERB in meaning.after and _is_habit(words, at, slot)


def _is_own_doing(words: list[Word], at: int, slot: int) -> bool:
    """Whether the word is the `save` of `how much must I save for a pig`, which has no object."""
    rest = {word.role for word in words[at + 2 : slot]}
    acts = at > 0 and words[at - 1].role in (Role.SPEAKER, Role.WANTING)
    return acts and words[at + 1].role == Role.PREPOSITION and rest <= HARMLESS


def _governs(words: list[Word], at: int, slot: int) -> bool:
    """Whether the subject only says which one is meant, as in `the key to the tower`."""
    between = [word.role for word in words[at + 1 : slot]]
    return between[:1] == [Role.PREPOSITION] and set(between[1:]) <= DETERMINERS | {Role.PRAISE}


def _is_aside(words: list[Word], at: int, slot: int, phrasing: Phrasing) -> bool:
    """Whether the word is in a phrase that trails a question which is whole without it."""
    used = phrasing.lemmas
    if any(word.lemma in used and word.role == Role.CONTENT for word in words[at:]):
        return False
    attached = True
    for start in range(slot + 1, at):
        opener = words[start]
        if opener.role == Role.PREPOSITION and opener.lemma not in used:
            known = Tag.LOCATIVE in opener.tags and words[at].role == Role.NAME
            here = known or words[start + 1].role in (Role.POINTER, Role.POSSESSIVE)
            return here or not attached or opener.lemma in phrasing.meaning.also
        if (Tag.INDEFINITE in opener.tags or opener.role == Role.PRONOUN) and words[
            start - 1
        ].lemma in used:
            return True
        attached = attached and opener.role in IDLE
    return False


def _is_habit(words: list[Word], at: int, slot: int) -> bool:
    """Whether the word is the last of `where do crows nest` or `where is the watch billeted`."""
    if any(word.role not in HARMLESS for word in (*words[slot + 1 : at], *words[at + 1 :])):
        return False
    helpers = [word for word in words[:slot] if word.role == Role.AUXILIARY]
    if not helpers or helpers[-1].form == "past":
        return False
    return words[at].form in (("plain",) if Tag.HELPER in helpers[-1].tags else ("past", "ing"))
