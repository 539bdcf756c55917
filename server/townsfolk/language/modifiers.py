"""Spots the neighbour that makes a `samurai sword` or a `sword belt` of a known sword."""

from collections.abc import Collection

from townsfolk.language.words import CONTENT, DETERMINERS, NAME, NOUNS, Word

STAND_INS = frozenset({"pronoun", "pointer", "listener", "possessive"})
BEFORE_VERBS = frozenset({"speaker", "object", "listener", "pronoun", "wanting"})
ADJECTIVAL = NOUNS | {"qualifier", "filler", "light"}


def modifier(
    words: list[Word],
    slot: int,
    used: Collection[str] = (),
    also: Collection[str] = (),
    lenient: bool = False,
) -> Word | None:
    """`used` are the words of a phrasing, and `also` those that are at home in it."""
    if slot >= len(words) or words[slot].role in STAND_INS:
        return None
    if slot and (word := words[slot - 1]).role in ADJECTIVAL and not word.pause:
        plain = "title" in word.tags and words[slot].partial
        if not (plain or (lenient and word.role == "kind")) and _narrows(words, slot, used, also):
            return word
    if slot + 1 < len(words) and not words[slot].pause:
        word = words[slot + 1]
        if word.role == "address" and words[slot].owns:
            return word
        plain = word.role not in NOUNS or word.lemma in used or (lenient and word.role == "kind")
        if not plain and _extends(words, slot, used, also, lenient):
            return word
    return None


def _narrows(words: list[Word], slot: int, used: Collection[str], also: Collection[str]) -> bool:
    word = words[slot - 1]
    earlier = words[slot - 2] if slot > 1 else None
    if word.role == "qualifier":
        return word.lemma not in also
    if earlier is not None and earlier.role in DETERMINERS:
        # Only a verb can stand there, as in `a shop that sells swords`.
        return not (word.form == "s" and earlier.role == "pointer")
    if word.lemma in used or word.role not in NOUNS:
        return False
    if not word.form or earlier is None:
        return True
    if word.form == "ing":
        return word.lemma not in also
    if earlier.role == "question":
        return word.form == "plain"
    return not (earlier.role in BEFORE_VERBS or "infinitive" in earlier.tags)


def _extends(
    words: list[Word], slot: int, used: Collection[str], also: Collection[str], lenient: bool
) -> bool:
    word = words[slot + 1]
    later = words[slot + 2] if slot + 2 < len(words) else None
    before_cue = later is not None and later.lemma in used and later.role == CONTENT
    helped = any("helper" in earlier.tags for earlier in words[:slot])
    if words[slot].owns:
        # `the troll's main weakness` is the troll's; `the troll's cub's weakness` is not.
        describes = lenient and before_cue and not helped and not word.owns and not word.form
        return word.role == NAME or not (word.lemma in also or (describes and word.real))
    if word.lemma in also and word.role != NAME:
        return (
            word.form == "plain"
            and not (helped or lenient or before_cue)
            and not _is_last(words, slot)
        )
    acts = word.form in ("past", "ing") or (word.form == "plain" and helped)
    return before_cue or not acts


def _is_last(words: list[Word], slot: int) -> bool:
    """Whether the clause has no other verb, as `where is wolf hide` has."""
    return not any(word.role == "auxiliary" for word in words[:slot]) and slot > 0
