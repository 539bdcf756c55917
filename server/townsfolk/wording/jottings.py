"""Values that were jotted down as notes, and would not read as the object of a sentence.

A false alarm costs little, since a note is still said in good English: after its topic.
"""

import re
from functools import lru_cache
from itertools import pairwise, takewhile

from townsfolk import inflection
from townsfolk.wording.dictionary import Dictionary, is_noun, is_only_a_verb
from townsfolk.wording.lexicon import (
    ACTIVE_PASTS,
    AFTER_NOUNS,
    CLAUSE_ENDS,
    OPENERS,
    PLACES,
    PRESENTS,
    SMALL,
    WORDS,
    is_gerund,
    is_participle,
)
from townsfolk.wording.values import TOKEN

_MARKS = re.compile(r"[a-z]{3}[.!?] \w| to be |; |: | [+=/-] ")
_ONLY_VERBS = PRESENTS.keys() - WORDS["plural_nouns"]
_TITLED = re.compile(r"\b(?:Mrs|Prof|Capt|Sgt)\. ")
_RELATIVES = WORDS["subordinators"] - {"to", "as", "than"} | WORDS["pronouns"]
_FINITE = WORDS["auxiliaries"] - WORDS["auxiliary_nouns"] | {"may"}
_AFTER_VERBS = SMALL - {"of"} | WORDS["pronouns"]
_NEVER_VERBS = SMALL | WORDS["joining_words"] | WORDS["time_units"] | WORDS["common"]
_OBJECTS = WORDS["object_starts"] | WORDS["pronouns"]
_ENDS_A_NAME = SMALL | CLAUSE_ENDS | WORDS["joining_words"]
_COUNTED = PLACES | WORDS["people"] | WORDS["counted"]


@lru_cache(maxsize=8192)
def has_verb(text: str, dictionary: Dictionary) -> bool:
    """`pour on vinegar`, `ghouls rise at night`, `can kill`, `loud. smells of fish`."""
    if has_clause(text, dictionary):
        return True
    tokens = TOKEN.findall(text)
    words = tokens[:1] + list(takewhile(lambda word: word not in CLAUSE_ENDS, tokens[1:]))
    if not words or words[0] in WORDS["subordinators"]:
        return False
    if words[0] in WORDS["determiners"] and not WORDS["pronouns"].isdisjoint(words[1:2]):
        return False  # `all it can reach`
    is_listed = tokens[1:2] == [","] and words[0] in _ONLY_VERBS
    if is_listed or _opens_with_verb(words[0].lower(), words[1:], dictionary):
        return True
    if len(words) > 2 and not WORDS["pronouns"].isdisjoint(words[:-1]):
        return True
    threes = zip(words, words[1:], (*tokens[2:], ""), strict=False)
    return any(_is_verb_of(*three, dictionary) for three in threes)


@lru_cache(maxsize=8192)
def has_clause(text: str, dictionary: Dictionary) -> bool:
    """Whether a verb has its own subject, even one that is a name: `Mr Garrow drowned at sea`."""
    words = list(takewhile(lambda word: word not in _RELATIVES, TOKEN.findall(text)))
    for at, (word, after) in enumerate(pairwise([*words, ""])):
        before = words[at - 1] if at else ","
        if word.endswith(("'s", "\u2019s")) and "," not in words[:at] and _follows_is(after):
            return True
        if before in WORDS["determiners"] or before == "," or not (word.islower() and after):
            continue
        if word in _FINITE and before not in WORDS["series"] and "," not in words[:at]:
            return True
        is_past = word in ACTIVE_PASTS or (is_participle(word) and before not in _ENDS_A_NAME)
        is_acted = after in _OBJECTS or (before.istitle() and after in OPENERS - {"by"})
        if is_past and is_acted and "," not in words[:at]:
            return True
    return _MARKS.search(text) is not None and not _TITLED.search(text)


def is_keystroke(text: str) -> bool:
    """`Press H` and `Type QUIET` are commands, though they look like names."""
    first, second, *_ = (*text.split(), "")
    return first.lower() in WORDS["keying"] and second.isupper()


def _follows_is(word: str) -> bool:
    """`the Army's on channel nine` and `the first one's free` own nothing."""
    return word in _AFTER_VERBS - WORDS["adverbs"] - {"most"} or word in WORDS["after_is"]


def _opens_with_verb(word: str, rest: list[str], dictionary: Dictionary) -> bool:
    if word in WORDS["auxiliaries"] or is_only_a_verb(word, dictionary):
        return True
    if not rest or word in _NEVER_VERBS or is_gerund(word) or not dictionary.verb(word):
        return False
    after = rest[0]
    if after in WORDS["after_nouns"] or after.istitle():
        return False
    if word.endswith("s") and dictionary.verb(word) != word:
        # A plural seldom stands before another noun, so in `stores bags` it is a verb.
        return after not in OPENERS or after in WORDS["particles"]
    if is_participle(word):
        return after in WORDS["determiners"] or after[0].isdigit()
    is_counted = inflection.read_number([after]) is not None and len(rest) > 1
    is_usual = word in WORDS["verbs"] and word not in dictionary.adjectives and len(rest) > 1
    takes_object = after in _AFTER_VERBS or after in WORDS["ordinals"] or is_counted or is_usual
    return takes_object and not (inflection.is_mass(word) and after in OPENERS)


def _is_verb_of(before: str, word: str, after: str, dictionary: Dictionary) -> bool:
    if not word.islower() or before in _ENDS_A_NAME or word in _NEVER_VERBS:
        return False
    if word in WORDS["auxiliaries"] - WORDS["auxiliary_nouns"] or is_only_a_verb(word, dictionary):
        return not before[0].isdigit()
    plain = dictionary.verb(word)
    if not plain or not after or after in AFTER_NOUNS or not before.isalpha():
        return False
    if inflection.is_plural(before):
        return plain == word and word not in dictionary.adjectives and not before.istitle()
    is_present = word.endswith("s") and plain != word and before not in dictionary.adjectives
    is_usual = word in PRESENTS and word not in WORDS["plural_nouns"]
    return is_present and (is_usual or after in _OBJECTS)


@lru_cache(maxsize=8192)
def lacks_article(text: str, dictionary: Dictionary, fewest: int) -> bool:
    """`left knee` and `manhole by the bank`, but not `old bread`, `level 3` or `blue`.

    A phrase of under `fewest` words has the benefit of the doubt.
    """
    words = TOKEN.findall(text)
    name = list(takewhile(lambda word: word not in _ENDS_A_NAME, words))
    if not name or not all(word.isalpha() and word.islower() for word in name):
        return False
    first, head = name[0], name[-1]
    if is_gerund(first) or is_gerund(head) or inflection.read_number([first]) is not None:
        return False
    if not (is_noun(head, dictionary) and inflection.takes_article(" ".join(name))):
        return False
    if head in _COUNTED:
        return True
    is_plain = head not in dictionary.adjectives and head not in _NEVER_VERBS
    return is_plain and len(name) >= fewest and not head.endswith(tuple(WORDS["mass_endings"]))
