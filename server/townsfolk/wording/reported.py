"""Somebody else's words, made fit to follow `Maud tells me that`."""

import re
from collections.abc import Callable, Iterable

from townsfolk.wording.capitals import NEVER_NAMES
from townsfolk.wording.lexicon import PRESENTS, WORDS
from townsfolk.wording.values import INNER_STOP

_WORD = re.compile(r"[^\W\d_]+")
_NO_STATEMENT = re.compile(r"[?!:;\"\u201c]|^\W|[^.]$")
_TOKEN = re.compile(r"[\w']+")
_AFTER_YOU: dict[str, str] = PRESENTS | dict(pair.split(":") for pair in WORDS["after_you"])


def is_first_person(texts: Iterable[str]) -> bool:
    """Whether another speaker would be taken to mean themselves by these words."""
    return any(not WORDS["first_person"].isdisjoint(_WORD.findall(t.lower())) for t in texts)


def points_back(text: str) -> bool:
    """Whether it starts with a word for somebody who was spoken of before."""
    first = _WORD.match(text)
    return first is not None and first[0].istitle() and first[0].lower() in WORDS["third_person"]


def is_one_statement(text: str) -> bool:
    """False for several sentences, an exclamation, an order, and `The rope? Five coins.`"""
    first = _WORD.search(text.lower())
    is_order = first is not None and first[0] in WORDS["unreportable"]
    return not (is_order or _NO_STATEMENT.search(text) or INNER_STOP.search(text))


def as_clause(sentence: str, names: Iterable[str], is_word: Callable[[str], bool]) -> str:
    """Without its capital, unless it starts with what is, or may well be, a name."""
    found = _WORD.match(sentence)
    if found is None or not found[0].istitle() or found[0] == "I":
        return sentence
    first, word = found[0], found[0].lower()
    starts = {each[0] for name in names if not name.endswith(".") and (each := _WORD.match(name))}
    is_name = first in starts or not (word in starts or is_word(word))
    is_name |= word in WORDS["months"] | WORDS["days"]
    is_name |= sentence[found.end() :][:2].istitle() and word not in starts
    return sentence if is_name and word not in NEVER_NAMES else word + sentence[len(first) :]


def in_quotes(text: str, value: str, template: str) -> str:
    """The text with a value put in the template's `{words}`, whatever case the text gave it."""
    words = rf"(?<!\w){re.escape(value.removesuffix('.'))}(?!\w)"
    return re.sub(words, lambda found: template.replace("{words}", found[0]), text, flags=re.I)


def as_sentence(text: str, names: Iterable[str]) -> str:
    """With a full stop, and a capital unless it starts with a name that has none."""
    text = text if text.startswith(tuple(names)) else text[:1].upper() + text[1:]
    return f"{text}." if text[-1:].isalnum() else text


def to_their_face(text: str, slot: str, you: str, your: str) -> str | None:
    """`{name} has won` as `you have won`. None if more than that one verb would change."""
    before, _, after = text.partition(slot)
    words = _TOKEN.findall(f"{before} {after}".lower())
    if slot in after or not WORDS["their_own"].isdisjoint(words):
        return None
    if after.startswith("'s "):
        return before + your + after[2:]
    rest = _TOKEN.findall(after)
    if not rest:
        return before + you + after
    verb, *later = rest
    goes_on = not WORDS["joining"].isdisjoint(later) and not _AFTER_YOU.keys().isdisjoint(later)
    is_unknown = verb.endswith("ly") or (verb.endswith("s") and verb not in _AFTER_YOU)
    is_subject = not before and after.startswith(" ") and verb not in WORDS["adverbs"]
    if goes_on or is_unknown or not is_subject or _AFTER_YOU.keys() & later[:1]:
        return None
    return you + after.replace(verb, _AFTER_YOU.get(verb, verb), 1)
