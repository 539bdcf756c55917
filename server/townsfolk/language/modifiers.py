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
        named = Tag.SURNAME in word.tags and not (slot and words[slot - 1].role in DETERMINERS)
        if word.role == Role.ADDRESS and (named or words[slot].owns):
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
        if word.role == Role.LIGHT:
            return word.lemma not in phrasing.meaning.also
        # `a shop that sells swords`, `the smith that forged swords`
        follows_noun = slot > 2 and words[slot - 3].role in NOUNS
        relative = word.form == "s" or (word.form == "past" and follows_noun)
        return not (relative and earlier.role == Role.POINTER)
    if word.lemma in phrasing.lemmas or word.role not in NOUNS:
        return False
    if not word.form or earlier is None:
        return True
    if word.form == "ing":
        return word.lemma not in phrasing.meaning.also
    if earlier.role in BEFORE_VERBS or Tag.INFINITIVE in earlier.tags:
        return False
    # `which smith forged swords`
    roles = {each.role for each in words[: slot - 1]}
    return word.form == "plain" or not (Role.QUESTION in roles and roles <= NOUNS | {Role.QUESTION})


def _extends(words: list[Word], slot: int, phrasing: Phrasing, lenient: bool) -> bool:
    """Whether the word after the subject makes a compound with it, and is not its verb."""
    word, meaning = words[slot + 1], phrasing.meaning
    later = words[slot + 2] if slot + 2 < len(words) else None
    before_cue = later is not None and later.lemma in phrasing.lemmas and later.role == Role.CONTENT
    helpers = [earlier for earlier in words[:slot] if earlier.role == Role.AUXILIARY]
    helped = any(Tag.HELPER in helper.tags for helper in helpers)
    if word.role == Role.NAME and not word.form:
        return True
    if word.lemma in meaning.compounds or (lenient and word.lemma in meaning.after):
        return False
    if words[slot].owns and not (before_cue and word.lemma in meaning.after):
        # `the troll's hidden weakness` is the troll's; `the troll's cub's weakness` is not.
        return not (lenient and before_cue and not helped and not word.owns and word.real)
    acts = word.form in ("past", "ing") or (word.form == "plain" and helped)
    if word.lemma in meaning.after:
        # `where wolves hide`, but not `where is wolf hide`
        return not (acts or (word.form and slot and (not helpers or word.form == "s")))
    return before_cue or not acts
