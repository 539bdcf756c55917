"""What the name of a predicate is in a sentence: a noun, a verb, a participle or an adjective."""

import re
from functools import lru_cache
from typing import NamedTuple

from townsfolk import inflection
from townsfolk.names import key_of, spoken
from townsfolk.wording.dictionary import BLANK, Dictionary, is_noun, is_only_a_verb
from townsfolk.wording.lexicon import (
    ABBREVIATIONS,
    ACTIVE_PASTS,
    NOUN_PREPOSITIONS,
    OTHER_NAMES,
    PRESENTS,
    WORDS,
    is_adjective,
    is_gerund,
    is_participle,
    is_present,
)

SHAPES = ("noun", "plural", "verb", "is", "was", "label")
"""What an author may say that a name is, where the guess is wrong."""

_HUMP = re.compile(r"(?<=[a-z]{2})[A-Z](?=[a-z])")
_HYPHEN = re.compile(r"(?<=[^\W\d]{3})-(?!in-law|law)(?=[^\W\d]{2})")
_ADVERBS = WORDS["leading_adverbs"] | WORDS["habitual"]
_JOINTS = WORDS["prepositions"] | WORDS["conjunctions"]


class Frame(NamedTuple):
    """A predicate's name in the parts that templates use. The examples are of `grows up in`."""

    shape: str
    predicate: str
    verb: str = ""
    """`grows`"""
    helper: str = ""
    """`does`"""
    stem: str = ""
    """`grow`"""
    rest: str = ""
    """`up`"""
    preposition: str = ""
    """`in`"""
    wh: str = "what"
    stranded: str = ""
    """The preposition, unless `wh` takes its place, as `where` does."""
    possessed: bool = False
    """A noun that `of` cannot follow, such as `cause of death`."""
    quoted: bool = False
    """A noun whose value is words, such as `motto`."""
    built_in: str = ""
    """The name under which it may have sentences of its own."""


@lru_cache(maxsize=4096)
def frame_of(predicate: str, shape: str | None = None, dictionary: Dictionary = BLANK) -> Frame:
    name = _as_said(predicate)
    words = name.lower().split() or [""]
    match shape:
        case None:
            key = key_of(name)
            frame = _looked_up(_guess(name, words), name, words, dictionary)
            return frame._replace(built_in=OTHER_NAMES.get(key, key))
        case "noun" | "plural":
            return _noun(name, words)._replace(shape=shape)
        case "verb":
            return _active(name, words)
        case "is" | "was":
            return _clause(name, shape, shape, "", words)
        case "label":
            return Frame("label", name)
    raise ValueError(
        f"the shape of {predicate!r} must be one of {', '.join(SHAPES)}, not {shape!r}"
    )


def in_tense(frame: Frame, of_kind: bool) -> Frame:
    """One sword `was forged from` steel, and `was made by` Ann; but swords `are`."""
    word = frame.rest.partition(" ")[0]
    if frame.shape != "verb" or frame.predicate.startswith(("is ", "was ")):
        return frame
    recurs = of_kind or frame.preposition in ("when", "whenever", "if", "unless", "while")
    if recurs and frame.verb == "was" and word in WORDS["events"] - WORDS["firsts"]:
        return frame._replace(verb="is", helper="is")
    once = frame.preposition == "by" and word in WORDS["events_by"] and not of_kind
    return frame._replace(verb="was", helper="was") if once and frame.verb == "is" else frame


def as_adjective(frame: Frame) -> Frame:
    """With `yes` or `no` for its value, a word such as `aggressive` is no noun."""
    endings = tuple(WORDS["adjective_endings_before_prepositions"] | {"y", "ing"})
    is_so = frame.predicate.endswith(endings) or frame.predicate in WORDS["nouns_alone"]
    return frame_of(frame.predicate, "is") if is_so and frame.shape == "noun" else frame


def is_handling(frame: Frame) -> bool:
    """`naming` and `keeping away` take the subject as their object; `selling price` does not."""
    first, _, rest = frame.predicate.partition(" ")
    return first in WORDS["handlings"] and rest in ("", "away", "off", "out", "up")


def _as_said(predicate: str) -> str:
    """`Spd Limit` and `spdLimit` are `speed limit`. An initialism keeps its capitals."""
    name = _HUMP.sub(lambda hump: f" {hump[0].lower()}", spoken(predicate)).removesuffix("?")
    is_phrasal = name.lower().replace("-", "_") in WORDS["phrasal_nouns"]
    words = (name if is_phrasal else _HYPHEN.sub(" ", name)).split()
    if not any(word.islower() for word in words):
        words = [word.lower() if word.istitle() else word for word in words]
    return " ".join(ABBREVIATIONS.get(word, word) for word in words)


def _guess(name: str, words: list[str]) -> Frame:
    first, last = words[0], words[-1]
    if first in WORDS["conjunctions"] - WORDS["question_words"] or (
        first == "how" and len(words) == 2
    ):
        return Frame("aside", name)
    if "_".join(words).replace("-", "_") in WORDS["phrasal_nouns"]:
        return Frame("noun", name, preposition="of", possessed=True)
    if words == [first] and first in WORDS["question_words"]:
        return Frame("label", name)
    if first in WORDS["question_words"]:
        return _how(name, words)
    if words == [first] and first in WORDS["tasks"]:
        return _how(f"how to {name}", ["how", "to", first])
    if last in WORDS["nouns_alone"] and words[:-1] in ([], ["next"], ["last"], ["best"]):
        return _noun(name, words)
    if words == [first] and first in WORDS["verbs_alone"]:
        return _active(name, words)
    if first in WORDS["habitual"] and words[1:] and is_present(words[1]):
        frame = _active(name, words[1:])
        return frame._replace(verb=f"{first} {frame.verb}", stem=f"{first} {frame.stem}")
    if counted := _counted(words):
        return _noun(counted, counted.split())._replace(shape="plural")
    if first in ("is", "are", "was", "were", "got") and words[1:]:
        be = "is" if first in ("is", "are") else "was"
        return _clause(name, be, be, "", words[1:])
    if words[:2] == ["used", "to"] and words[2:]:
        return _clause(name, "used", "did", "use", words[1:])._replace(shape="verb")
    is_elliptic = first in WORDS["never_first"] and words[1:] and words[1] not in _JOINTS
    if is_elliptic or words[:2] == ["takes", "to"]:
        return Frame("note", name, rest=name)
    if _is_active(words):
        return _active(name, words)
    if copula := _copula(words):
        return _clause(name, copula, copula, "", words)
    if len(words) > 1 and last in WORDS["prepositions"]:
        noun = " ".join(words[:-1])
        if last == "by" and not any(is_participle(word) for word in words):
            return Frame("credit", noun)
        if last == "by" and not (is_participle(first) or first in _ADVERBS or first.endswith("ly")):
            return Frame("note", name, rest=name)
        if last == "by" or noun.endswith(tuple(WORDS["adjective_endings_before_prepositions"])):
            return _clause(name, "is", "is", "", words)
        if inflection.is_plural(noun) or not (last == "of" or words[-2] in WORDS["roles"]):
            return Frame("note", name, rest=noun)
        return _clause(name, "is", "is", "", [*inflection.indefinite(noun).split(), last])
    if len(words) > 1 and last in PRESENTS and last in WORDS["timed"]:
        return Frame("note", name, rest=words[0])
    if len(words) > 1 and is_participle(last):
        # `the turf held by the gang`; but a photograph's `date taken` was not taken by it.
        frame = _noun(" ".join(words[:-1]), words[:-1])._replace(predicate=name)
        if words[-2] in WORDS["circumstances"] or last == "left":
            return frame._replace(preposition="of", possessed=True)
        return frame._replace(preposition="for" if last in WORDS["needed"] else "by")
    return _noun(name, words)


def _looked_up(frame: Frame, name: str, words: list[str], dictionary: Dictionary) -> Frame:
    """The dictionary may show that a supposed noun is none, or a supposed verb."""
    first, last, note = words[0], words[-1], Frame("note", name, rest=name)
    if frame.helper == "does" and first.endswith("s") and not is_present(first):
        return note if dictionary.is_real(first) and not dictionary.verb(first) else frame
    if frame.shape not in ("noun", "plural", "note"):
        return frame
    if is_only_a_verb(first, dictionary):
        if first.endswith("s") and dictionary.verb(first) != first:
            return _active(name, words)
        return note if _JOINTS.issuperset(words[1:2]) else frame
    ends_in_verb = last in PRESENTS and last not in WORDS["plural_nouns"] and len(words) == 2
    if ends_in_verb and is_noun(first, dictionary) and first not in dictionary.adjectives:
        return note
    is_no_noun = last in dictionary.adjectives and not is_noun(last, dictionary)
    return note if is_no_noun and words == [last] and not is_gerund(last) else frame


def _counted(words: list[str]) -> str:
    """`beds`, for `bed count`, `num beds` and `number of beds`."""
    if words[0] in WORDS["counts"] and inflection.is_plural(words[-1]):
        return " ".join(words[2 if words[1:2] == ["of"] else 1 :])
    return inflection.plural(words[0]) if words[1:] == ["count"] and words[0] != "head" else ""


def _is_active(words: list[str]) -> bool:
    first, *rest = words
    if first in WORDS["modals"] or first == "has":
        return bool(rest) or first == "has"
    joined = any(word in _JOINTS for word in rest[:1] + rest[-1:]) or is_gerund(words[-1])
    if first in ACTIVE_PASTS:
        return not rest or (joined and "by" not in rest)
    if not rest:
        return is_present(first) and first not in WORDS["plural_nouns"]
    if first.endswith("s") and inflection.is_plural(first) and rest[0] in ("a", "an", "the", "you"):
        return True
    unlisted = first.endswith("s") and inflection.is_plural(first) and rest[0] in _JOINTS - {"of"}
    if is_present(first) or (unlisted and first not in WORDS["nouns_before_prepositions"]):
        is_open = is_present(first) or rest[-1] in _JOINTS
        return joined and is_open and (rest[0] != "of" or len(rest) == 1)
    bare = first in WORDS["verbs"] and not (is_participle(first) or is_adjective(first))
    return (
        bare
        and first not in WORDS["roles"]
        and len(rest) == 1
        and rest[0] in WORDS["after_bare_verbs"]
    )


def _copula(words: list[str]) -> str | None:
    """`is` or `was`, for a name that can follow one."""
    adverb = len(words) > 1 and (words[0] in WORDS["leading_adverbs"] or words[0].endswith("ly"))
    first, *rest = words[1:] if adverb and words[1] not in _JOINTS else words
    if first in WORDS["prepositions"] and first != "past" and first != "about":
        return "is"
    if rest and rest[0] not in _JOINTS and rest[-1] not in _JOINTS:
        return None
    if is_participle(first):
        if words[0] in WORDS["habitual"]:
            return "is"
        return "was" if first in WORDS["events"] or words[0] in ("last", "first", "once") else "is"
    if "of" in rest[:-1]:
        return None
    going_on = first in WORDS["progressives"] or (
        is_gerund(first) and rest[-1:] and rest[-1] in _JOINTS and "of" not in rest
    )
    compared = rest[-1:] == ["than"]
    return "is" if going_on or compared or is_adjective(first) else None


def _active(name: str, words: list[str]) -> Frame:
    first, *rest = words
    if first in WORDS["modals"]:
        return _clause(name, first, first, "", rest)
    if first in ACTIVE_PASTS or first.endswith("ed"):
        return _clause(name, first, "did", ACTIVE_PASTS.get(first, first[:-2]), rest)
    stem = PRESENTS.get(first) or inflection.agree(first)
    return _clause(name, inflection.third_person(stem), "does", stem, rest)


def _clause(name: str, verb: str, helper: str, stem: str, words: list[str]) -> Frame:
    """`words` follow the verb. The value comes straight after them only if they leave room."""
    joint = words[-1] if words and words[-1] in _JOINTS else ""
    rest = words[:-1] if joint else words
    if verb == "is" and joint == "since":
        verb, helper, rest = "has", "has", ["been", *rest]
    keys = {verb, *rest}
    shape, wh = "verb", _wh(keys, joint)
    copula = helper in ("is", "was")
    takes_value = bool(joint) or keys & (WORDS["naming"] | WORDS["progressives"]) or "worth" in keys
    takes_value = takes_value or (len(rest) > 1 and rest[-2] in ("to", "by")) or "than" in keys
    if not takes_value and (copula or (rest and verb == "has")):
        happened = copula and (verb == "was" or (wh != "what" and is_participle(rest[-1])))
        shape = "event" if happened else "state"
        wh = "when" if wh == "what" else wh
    elif helper == "did" and not joint and wh == "when":
        shape = "event"
    stranded = joint if wh in ("what", "who") else ""
    return Frame(shape, name, verb, helper, stem, " ".join(rest), joint, wh, stranded)


def _wh(words: set[str], joint: str) -> str:
    if joint in WORDS["conjunctions"]:
        return {"because": "why", "that": "what"}.get(joint, "when")
    if "lasts" in words and joint in ("", "for"):
        return "how long"
    if not joint or joint in WORDS["loose_prepositions"]:
        if words & WORDS["placed"]:
            return "where"
        if words & WORDS["timed"]:
            return "when"
    people = WORDS["done_by_people" if joint == "by" else "toward_people"]
    return "who" if joint and words & people else "what"


def _how(name: str, words: list[str]) -> Frame:
    """The subject ends `how to get` and `how to deal with`, and follows any other with `for`."""
    wants_object = words[1:2] == ["to"] and (len(words) == 3 or words[-1] in _JOINTS)
    wants_object = wants_object and words[-1] != "do"
    if words[1:2] != ["to"]:
        return Frame("how", name, preposition="for")
    return Frame("how", name, rest=" ".join(words[1:]), preposition="" if wants_object else "for")


def _noun(name: str, words: list[str]) -> Frame:
    head = inflection.head(name)
    return Frame(
        "plural" if inflection.is_plural(name) else "noun",
        name,
        preposition=NOUN_PREPOSITIONS.get(head, "of"),
        wh="who" if inflection.singular(head) in WORDS["people"] else "what",
        quoted=head in WORDS["quoted"],
        possessed=not _JOINTS.isdisjoint(words),
    )
