"""Reasons not to trust a phrasing that fits. A wrong fact is far worse than none."""

from collections.abc import Sequence
from typing import NamedTuple

from townsfolk.language.clauses import ASKED, TERSE
from townsfolk.language.modifiers import modifier
from townsfolk.language.phrasings import ANY_VERB, EXACT, LENIENT, NAMED, STRICT, Phrasing
from townsfolk.language.roles import DETERMINERS, IDLE, Role, Tag
from townsfolk.language.words import Word

MOST_STRAYS = 4
"""Words that a phrasing may leave unexplained, however harmless each looks."""
LINKING = frozenset({Tag.COPULA, Tag.MODAL})
VETOES = frozenset({Role.NEGATION, Role.COMPARISON, Role.DISMISSAL, Role.QUALIFIER})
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


class Doubt(NamedTuple):
    word: str
    reason: str

    def __str__(self) -> str:
        return f"`{self.word}` {self.reason}"


def doubt(
    words: list[Word], slot: int, mood: str, phrasing: Phrasing, beaten: Sequence[Phrasing]
) -> Doubt | None:
    """`beaten` are the better phrasings that were doubted; their words are not to be ignored."""
    strictness = _strictness(words, slot, phrasing)
    lenient = strictness == LENIENT
    if word := modifier(words, slot, phrasing, lenient):
        return Doubt(word.text, "may make it another thing")
    if phrasing.loose and (word := _order_or_boast(words, slot, mood, phrasing)):
        return Doubt(word.text, "tells rather than asks")
    if slot and words[slot - 1].tags and (reason := _turns_it(words, slot, phrasing)):
        return Doubt(words[slot - 1].text, reason)
    strays = _strays(words, slot, mood, phrasing, strictness)
    for at in strays:
        word = words[at]
        if word.role in VETOES:
            return Doubt(word.text, f"is a {word.role}")
        if phrasing.origin != NAMED and any(word.lemma in other.lemmas for other in beaten):
            return Doubt(word.text, "asks for something else")
        # With one word to spare, `the wolf lives in the hills` would be a question.
        unasked = phrasing.loose and not any(other.role == Role.QUESTION for other in words)
        tight = strictness == EXACT or mood == TERSE or unasked or len(strays) > MOST_STRAYS
        if tight or not _is_spare(words, at, slot, phrasing, lenient):
            return Doubt(word.text, "is not understood")
    return None


def _strictness(words: list[Word], slot: int, phrasing: Phrasing) -> str:
    """The less a phrasing or a name says for itself, the less else may be in the clause."""
    if phrasing.meaning.strictness != LENIENT:
        return phrasing.meaning.strictness
    if phrasing.bare:
        return EXACT
    return STRICT if words[slot].partial else LENIENT


def _strays(
    words: list[Word], slot: int, mood: str, phrasing: Phrasing, strictness: str
) -> list[int]:
    """Where the words are that the phrasing does not account for."""
    used, meaning = phrasing.lemmas, phrasing.meaning
    if strictness == EXACT:
        allowed = UNSEEN if phrasing.bare else SILENT
    else:
        allowed = CLIPPED if mood == TERSE else HARMLESS
    strays = []
    for at, word in enumerate(words):
        role = word.role
        if role in allowed:
            # `what sword do I use` is not `what does a sword do`.
            if role == Role.SPEAKER and at > slot and strictness == EXACT:
                strays.append(at)
        elif at != slot and word.lemma not in used and word.tags.isdisjoint(LINKING):
            at_home = word.lemma in (meaning.also if at < slot else meaning.after)
            if role == Role.NAME:
                at_home = at_home and not _governs(words, at, slot)
            elif role == Role.PREPOSITION:
                at_home = at_home and not phrasing.bare
            if not (at_home or (role == Role.KIND and strictness == LENIENT)):
                strays.append(at)
    return strays


def _turns_it(words: list[Word], slot: int, phrasing: Phrasing) -> str:
    """How the word before the subject makes it another question: `what is a good book`."""
    word = words[slot - 1]
    if Tag.MEASURES in word.tags and _is_measured(words, slot, phrasing):
        return "asks for an amount of it"
    picks = Tag.COMMENDS in word.tags and slot > 1 and Tag.INDEFINITE in words[slot - 2].tags
    defines = phrasing.bare and phrasing.meaning.strictness == EXACT
    return "asks which to choose" if picks and (defines or word.lemma in phrasing.lemmas) else ""


def _is_measured(words: list[Word], slot: int, phrasing: Phrasing) -> bool:
    """`how much milk should I drink`, unlike `do you know how much milk is`."""
    rest = [word for word in words[slot + 1 :] if word.role not in IDLE]
    return len(rest) > 1 and rest[0].role == Role.AUXILIARY and rest[1].lemma not in phrasing.lemmas


def _order_or_boast(words: list[Word], slot: int, mood: str, phrasing: Phrasing) -> Word | None:
    """The verb of `kill the wolf` or `can you kill it`, where no question word goes with it."""
    roles = [word.role for word in words]
    at = next((at for at in range(slot) if words[at].lemma in phrasing.lemmas), None)
    if at is None or Role.QUESTION in roles:
        return None
    if mood == ASKED:
        return words[at] if Role.LISTENER in roles[:at] else None
    # `loot of the wolf` and `loot wolf` are terse questions.
    labels = mood == TERSE and at + 1 == slot
    return None if labels or roles[at + 1] == Role.PREPOSITION else words[at]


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
