"""Spots the neighbour that makes a `samurai sword` or a `sword belt` of a known sword."""

from townsfolk.language.phrasings import Claim, Meaning, Origin, Phrasing
from townsfolk.language.roles import DETERMINERS, IDLE, NOUNS, Role, Tag
from townsfolk.language.words import Word

STAND_INS = frozenset({Role.PRONOUN, Role.POINTER, Role.LISTENER, Role.POSSESSIVE})
BEFORE_VERBS = frozenset({Role.SPEAKER, Role.OBJECT, Role.LISTENER, Role.PRONOUN, Role.WANTING})
ADJECTIVAL = NOUNS | IDLE | {Role.QUALIFIER, Role.LIGHT}
NO_PHRASING = Phrasing("", Meaning((), frozenset()), frozenset(), Origin.NAMED, Claim.OWN)


def modifier(
    words: list[Word], slot: int, phrasing: Phrasing = NO_PHRASING, lenient: bool = False
) -> Word | None:
    """A word beside the subject that the phrasing does not account for."""
    if words[slot].role in STAND_INS:
        return None
    if slot and (word := words[slot - 1]).role in ADJECTIVAL and not word.pause:
        plain = lenient and word.role == Role.KIND
        if not plain and _narrows(words, slot, phrasing):
            return word
    if slot + 1 < len(words) and not words[slot].pause:
        word = words[slot + 1]
        # `bunker seven`, `iron man`
        named = Tag.SURNAME in word.tags and not (slot and words[slot - 1].role in DETERMINERS)
        if named or (word.role == Role.NUMBER and words[slot].partial):
            return word
        plain = word.lemma in phrasing.lemmas or (lenient and word.role == Role.KIND)
        if word.role in NOUNS and not plain and _extends(words, slot, phrasing, lenient):
            return word
    return None


def _narrows(words: list[Word], slot: int, phrasing: Phrasing) -> bool:
    """Whether the word before the subject describes it, and is not the verb that acts on it."""
    word = words[slot - 1]
    earlier = words[slot - 2] if slot > 1 else None
    if word.role == Role.QUALIFIER:
        return word.lemma not in phrasing.lemmas | phrasing.meaning.also
    if earlier is not None and earlier.role in DETERMINERS:
        # `a shop that sells swords`
        relative = earlier.role == Role.POINTER and word.form in ("s", "past")
        return not relative and not (
            word.role == Role.LIGHT and word.lemma in phrasing.meaning.also
        )
    if word.lemma in phrasing.lemmas or word.role not in NOUNS:
        return False
    if not word.form or earlier is None:
        return True
    if word.form == "ing":
        return word.lemma not in phrasing.meaning.also
    # `which smith forged swords`
    did = word.form != "plain" and slot <= 3 and words[0].role == Role.QUESTION
    return not did and earlier.role not in BEFORE_VERBS


def _extends(words: list[Word], slot: int, phrasing: Phrasing, lenient: bool) -> bool:
    """Whether the word after the subject makes a compound with it, and is not its verb."""
    word, meaning = words[slot + 1], phrasing.meaning
    if word.lemma in meaning.compounds or (lenient and word.lemma in meaning.after):
        return False
    if words[slot].owns:
        # `the troll's hidden weakness` is the troll's; `the troll's cub's weakness` is not.
        cued = any(later.lemma in phrasing.lemmas for later in words[slot + 2 : slot + 3])
        return word.owns or not (cued and (lenient or word.lemma in meaning.after))
    # `where do wolves hide`, but not `where is wolf hide`
    helped = any(Tag.HELPER in earlier.tags for earlier in words[:slot])
    acts = word.form in ("past", "ing") or (word.form == "plain" and helped)
    return not (acts or (word.form == "s" and word.lemma in meaning.after))
