"""Values that were written with a capital or a full stop, made fit to stand inside a sentence."""

import re
from collections.abc import Callable

from townsfolk import inflection
from townsfolk.wording.dictionary import Dictionary, is_noun
from townsfolk.wording.lexicon import ACTIVE_PASTS, SMALL, WORDS, is_gerund, is_participle
from townsfolk.wording.values import INNER_STOP, TOKEN, form_of_text, is_stopped

NEVER_NAMES = SMALL | WORDS["common"] | WORDS["joining_words"]
_OWNED = re.compile(r"(?:[A-Z]\w+ )*[A-Z]\w+['\u2019]s ")
_AFTER_A_STOP = re.compile(r"(?:(?<=\? )|(?<=[a-z]{3}[.!] ))[a-z](?=[a-z']*(?:[ ,;-]|[.:](?!\w)))")


def capitalised(text: str) -> str:
    first = text[:1].upper()
    return first + text[1:] if len(first) == 1 else text


def with_capitals(text: str) -> str:
    """A capital to start each sentence, though not for a word such as `pH` or `mk2`."""
    if "? " in text:
        text = _AFTER_A_STOP.sub(lambda letter: letter[0].upper(), text)
    return text[:1].title()[:1] + text[1:]


def inline(value: str, is_word: Callable[[str], bool] = lambda word: False) -> str:
    """`At the inn.` is `at the inn`. A sentence, and whatever may begin with a name, are left.

    `is_word` is a dictionary, which may hold some names too.
    """
    if not value[:1].isupper() and value.isascii() and not value.endswith("."):
        return value
    form, words = form_of_text(value), TOKEN.findall(value)
    text = value.removesuffix(".") if form == "fragment" else value
    if form == "sentence" or not value[:1].isalnum() or is_stopped(text) or INNER_STOP.search(text):
        return value
    if _loses_capital(text, words, text != value, is_word):
        return text[0].lower() + text[1:]
    is_name = all(word[0].isupper() for word in words[:2])
    return text if is_name or words[0][0].isdigit() or _OWNED.match(text) else value


def _loses_capital(
    text: str, words: list[str], had_stop: bool, is_word: Callable[[str], bool]
) -> bool:
    """Whether a text surely starts with no name."""
    first, word, rest = words[0], words[0].lower(), words[1:]
    if not first.istitle() or first == "I":
        return False
    if word in WORDS["articles"] or (had_stop and (word in SMALL or _counts(word, rest))):
        return True
    if word.endswith(tuple(WORDS["common_endings"])) and text[1:].islower():
        return True
    if rest and first[0].isupper() and rest[0][0].isupper():
        return False
    following = rest[0] if rest and text[len(first)] in " -" else ""
    # A lone word with no full stop, such as `Reading`, is too likely a name to look up.
    return _is_common(word, following, is_word if rest or had_stop else lambda word: False)


def _counts(word: str, rest: list[str]) -> bool:
    """`Two Alsatians, loose at night`, but not `Three Tuns`."""
    return inflection.read_number([word]) is not None and any(map(str.islower, rest))


def as_common(value: str, dictionary: Dictionary) -> str:
    """`Postman`, where a trade or a food is expected, owes its capital only to habit."""
    word = value.lower()
    is_national = word.endswith(tuple(WORDS["nationality_endings"])) and not word.endswith("man")
    is_name = is_national or word in WORDS["given_names"] or not is_noun(word, dictionary)
    return word if value.istitle() and not is_name else value


def _is_common(word: str, following: str, is_word: Callable[[str], bool]) -> bool:
    """Whether a word has its capital only because it comes first."""
    one = inflection.singular(word)
    if one in WORDS["months"] | WORDS["days"]:
        return False
    if word in NEVER_NAMES or inflection.read_number([word]) is not None:
        return True
    if not is_word(word):
        return False
    if word in WORDS["adjectives"] or inflection.is_mass(word) or (one != word and is_word(one)):
        return True
    if len(word) > 5 and (is_gerund(word) or is_participle(word) or word.endswith("ly")):
        return True
    describes = following.islower() and following not in SMALL | WORDS["joining_words"]
    describes = describes and following not in ACTIVE_PASTS
    return describes and not word.endswith(tuple(WORDS["nationality_endings"]))
