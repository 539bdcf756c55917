"""What the name of a predicate is in a sentence: a noun, a verb, a participle or an adjective."""

import re
from functools import lru_cache

from townsfolk.names import key_of, spoken
from townsfolk.wording.dictionary import BLANK, Dictionary, is_noun, is_only_a_verb
from townsfolk.wording.frames import (
    JOINTS,
    Frame,
    active_frame,
    clause_frame,
    noun_frame,
)
from townsfolk.wording.guesses import ADVERBS, guess
from townsfolk.wording.lexicon import (
    ABBREVIATIONS,
    OTHER_NAMES,
    PRESENTS,
    WORDS,
    is_gerund,
    is_present,
)

SHAPES = ("noun", "plural", "verb", "is", "was", "label")
"""What an author may say that a name is, where the guess is wrong."""

_HUMP = re.compile(r"(?<=[a-z]{2})[A-Z](?=[a-z])")
_HYPHEN = re.compile(r"(?<=[^\W\d]{3})-(?!in-law|law)(?=[^\W\d]{2})")


@lru_cache(maxsize=4096)
def frame_of(predicate: str, shape: str | None = None, dictionary: Dictionary = BLANK) -> Frame:
    """`shape` is the author's word for it. Only a guessed frame has built-in sentences."""
    name = _as_said(predicate)
    words = name.lower().split() or [""]
    match shape:
        case None:
            key = key_of(name)
            frame = _looked_up(guess(name, words), name, words, dictionary)
            return frame._replace(built_in=OTHER_NAMES.get(key, key))
        case "noun" | "plural":
            return noun_frame(name, words)._replace(shape=shape)
        case "verb":
            return active_frame(name, words)
        case "is" | "was":
            return clause_frame(name, shape, shape, "", words)
        case "label":
            return Frame("label", name)
    raise ValueError(
        f"the shape of {predicate!r} must be one of {', '.join(SHAPES)}, not {shape!r}"
    )


def as_adjective(frame: Frame) -> Frame:
    """With `yes` or `no` for its value, a word such as `aggressive` is no noun."""
    endings = tuple(WORDS["adjective_endings_before_prepositions"] | {"y", "ing"})
    is_so = frame.predicate.endswith(endings) or frame.predicate in WORDS["nouns_alone"]
    return frame_of(frame.predicate, "is") if is_so and frame.shape == "noun" else frame


def _as_said(predicate: str) -> str:
    """`Spd Limit` and `spdLimit` are `speed limit`. An initialism keeps its capitals."""
    name = _HUMP.sub(lambda hump: f" {hump[0].lower()}", spoken(predicate)).removesuffix("?")
    is_phrasal = name.lower().replace("-", "_") in WORDS["phrasal_nouns"]
    words = (name if is_phrasal else _HYPHEN.sub(" ", name)).split()
    words = words[1:] if words[1:] and words[0].lower() == "the" else words
    if not any(word.islower() for word in words):
        words = [word.lower() if word.istitle() else word for word in words]
    return " ".join(ABBREVIATIONS.get(word, word) for word in words)


def _looked_up(frame: Frame, name: str, words: list[str], dictionary: Dictionary) -> Frame:
    """The dictionary may show that a supposed noun is none, or a supposed verb."""
    first, last, note = words[0], words[-1], Frame("note", name, rest=name)
    if frame.helper == "does" and first.endswith("s") and not is_present(first):
        return note if dictionary.is_real(first) and not dictionary.verb(first) else frame
    if frame.shape not in ("noun", "plural", "note"):
        return frame
    if len(words) == 2 and last in WORDS["prepositions"] and _is_only_said_of(first, dictionary):
        return clause_frame(name, "is", "is", "", words)
    if _is_a_part(words, dictionary):
        return note._replace(stem=name, rest=first)
    if (
        frame.shape != "note"
        and "_".join(words) not in WORDS["phrasal_nouns"]
        and _is_no_noun_phrase(words)
    ):
        return note
    if is_only_a_verb(first, dictionary):
        if first.endswith("s") and dictionary.verb(first) != first:
            return active_frame(name, words)
        return note if JOINTS.issuperset(words[1:2]) else frame
    is_no_noun = last in dictionary.adjectives and not is_noun(last, dictionary)
    return note if is_no_noun and words == [last] and not is_gerund(last) else frame


def _is_only_said_of(word: str, dictionary: Dictionary) -> bool:
    """`sober before` and `snowbound from` follow `is`, though `light from` may not."""
    is_adjective = word in dictionary.adjectives and not is_noun(word, dictionary)
    return is_adjective or word in WORDS["predicatives"]


def _is_a_part(words: list[str], dictionary: Dictionary) -> bool:
    """Whether a name tells what some part of its subject does: `contract ends in`."""
    noun, verb, *rest = (*words, "")
    is_verb = verb in PRESENTS and verb not in WORDS["plural_nouns"]
    is_thing = is_noun(noun, dictionary) and noun not in dictionary.adjectives
    is_thing = is_thing and noun not in ADVERBS
    return is_verb and is_thing and len(words) < 4 and JOINTS.issuperset(filter(None, rest))


def _is_no_noun_phrase(words: list[str]) -> bool:
    """`did they bark`, `hands out free`, `ripen every`, `easy to lift` and `pays hands`."""
    first, *rest = words
    if first in WORDS["auxiliaries"] - WORDS["auxiliary_nouns"] or words[-1] in WORDS["dangling"]:
        return bool(rest)
    if rest and first in WORDS["first_person"]:
        return True
    if rest[:1] == ["to"] and first in WORDS["before_infinitives"]:
        return True
    return (
        bool(rest) and first in PRESENTS and first not in WORDS["plural_nouns"] and "of" not in rest
    )
