"""Whether the words of a value make a whole clause, by the lists in `words.yaml` alone."""

import re
from itertools import pairwise, takewhile

from townsfolk import inflection
from townsfolk.wording.lexicon import (
    ACTIVE_PASTS,
    AFTER_NOUNS,
    CLAUSE_ENDS,
    OBJECT_STARTS,
    OPENERS,
    PRESENTS,
    WORDS,
    is_gerund,
    is_participle,
)

_CONTRACTED = re.compile(
    r"(?:n['\u2019]t|['\u2019](?:re|ve|ll|d|m))$|^(?:it|he|she|there|that)['\u2019]s$"
)
_NOT_VERBS = OPENERS | OBJECT_STARTS | WORDS["time_units"] | WORDS["joining_words"]
_CLAUSE_STARTS = WORDS["subordinators"] | WORDS["pronouns"]


def is_statement(words: list[str]) -> bool:
    """Whether a subject and its verb come before any comma or subordinate clause."""
    if words[0] in WORDS["pronouns"] and len(words) > 1 and words[1] != "alone":
        return True
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else "", words[at + 1 : at + 2]
        if _CONTRACTED.search(word):
            return True
        if word in ",;:" or (at and word in _CLAUSE_STARTS):
            return False
        if not (at and after) or before in WORDS["determiners"] or before in OPENERS:
            continue
        if word == "am" and before != "i":
            continue
        if word in WORDS["auxiliaries"] or _is_finite(word, before, after[0], words[0]):
            return True
    return False


def _is_finite(word: str, before: str, after: str, first: str) -> bool:
    """A noun may be spelt as a verb is, so the words around it must bear the verb out."""
    if after in AFTER_NOUNS or after == "by" or before in WORDS["series"] or is_gerund(first):
        return False
    if word.endswith("ed") and before == first and after in WORDS["object_starts"]:
        return is_participle(word)
    if word in ACTIVE_PASTS and after == "to":
        return first not in WORDS["indefinite"]
    if word in ACTIVE_PASTS or word in PRESENTS:
        led = first in WORDS["determiners"] and first not in WORDS["indefinite"]
        return after in OBJECT_STARTS or (led and after not in WORDS["prepositions"])
    return word in WORDS["verbs"] and inflection.is_plural(before) and after in OBJECT_STARTS


def is_command(words: list[str]) -> bool:
    """`ask the cook` and `never feed it`, but not `cook pot`."""
    first, *rest = words[1:] if words[0] in WORDS["before_commands"] and words[1:] else words
    if first not in WORDS["verbs"] or not rest:
        return False
    return rest[0] in OBJECT_STARTS or (rest[0] in WORDS["after_commands"] and len(rest) > 3)


def has_agreement(words: list[str]) -> bool:
    """Whether a word that can be a verb agrees with the one before: `flocks gather at dusk`."""
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if word in CLAUSE_ENDS:
            break
        if before in _NOT_VERBS or is_gerund(before) or after in AFTER_NOUNS:
            continue
        if word in (WORDS["verbs"] if inflection.is_plural(before) else PRESENTS):
            return True
    return False


def may_be_clause(words: list[str]) -> bool:
    """A word that takes an object is likely a verb, though unlisted: `slide the filter out`."""
    if words[0].endswith("ly") and words[1:] and words[1] in PRESENTS:
        return True
    if words[1:2] == ["it"] and words[0] not in _NOT_VERBS and not is_gerund(words[0]):
        return True
    for word, after in pairwise(takewhile(lambda word: word not in CLAUSE_ENDS, words)):
        takes_object = after in WORDS["object_starts"]
        if takes_object and word not in _NOT_VERBS and not is_gerund(word):
            return True
    return False
