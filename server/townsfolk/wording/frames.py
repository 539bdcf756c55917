"""A predicate's name cut into the parts that templates use, once its shape is known."""

from typing import NamedTuple

from townsfolk import inflection
from townsfolk.wording.lexicon import (
    ACTIVE_PASTS,
    ASKED_BY,
    HOW_JOINTS,
    NOUN_PREPOSITIONS,
    PRESENTS,
    WORDS,
    is_participle,
)

JOINTS = WORDS["prepositions"] | WORDS["conjunctions"]
"""Words that join a name to its value."""
_BEFORE_VALUES = WORDS["naming"] | WORDS["progressives"] | WORDS["before_values"]


class Frame(NamedTuple):
    """A predicate's name in the parts that templates use. The examples are of `grows up in`."""

    shape: str
    """Which `shape_…` templates of `sentences.yaml` say it."""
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


def in_tense(frame: Frame, of_kind: bool) -> Frame:
    """One sword `was forged from` steel, and `was made by` Ann; but swords `are`."""
    word = frame.rest.partition(" ")[0]
    if frame.shape != "verb" or frame.predicate.startswith(("is ", "was ")):
        return frame
    recurs = of_kind or frame.preposition in WORDS["recurring"]
    if recurs and frame.verb == "was" and word in WORDS["events"] - WORDS["firsts"]:
        return frame._replace(verb="is", helper="is")
    once = frame.preposition == "by" and word in WORDS["events_by"] and not of_kind
    return frame._replace(verb="was", helper="was") if once and frame.verb == "is" else frame


def is_handling(frame: Frame) -> bool:
    """`naming` and `keeping away` take the subject as their object; `selling price` does not."""
    first, _, rest = frame.predicate.partition(" ")
    return first in WORDS["handlings"] and (not rest or rest in WORDS["after_handlings"])


def active_frame(name: str, words: list[str]) -> Frame:
    """For a name that starts with its own verb: `teaches`, `can swim`, `grew up in`."""
    first, *rest = words
    if first in WORDS["modals"]:
        return clause_frame(name, first, first, "", rest)
    if first in ACTIVE_PASTS or first.endswith("ed"):
        return clause_frame(name, first, "did", ACTIVE_PASTS.get(first, first[:-2]), rest)
    stem = PRESENTS.get(first) or inflection.agree(first)
    return clause_frame(name, inflection.third_person(stem), "does", stem, rest)


def clause_frame(name: str, verb: str, helper: str, stem: str, words: list[str]) -> Frame:
    """`words` follow the verb. The value comes straight after them only if they leave room."""
    joint = words[-1] if words and words[-1] in JOINTS else ""
    rest = words[:-1] if joint else words
    if verb == "is" and joint == "since":
        verb, helper, rest = "has", "has", ["been", *rest]
    keys = {verb, *rest}
    shape, wh = "verb", _wh(keys, joint)
    copula = helper in ("is", "was")
    takes_value = bool(joint) or not keys.isdisjoint(_BEFORE_VALUES)
    takes_value = takes_value or (len(rest) > 1 and rest[-2] in WORDS["before_verbs"])
    if not takes_value and (copula or (rest and verb == "has")):
        happened = copula and (verb == "was" or (wh != "what" and is_participle(rest[-1])))
        shape = "event" if happened else "state"
        wh = "when" if wh == "what" else wh
    elif helper == "did" and not joint and wh == "when":
        shape = "event"
    stranded = joint if wh in ("what", "who") else ""
    return Frame(shape, name, verb, helper, stem, " ".join(rest), joint, wh, stranded)


def _wh(words: set[str], joint: str) -> str:
    """The question word that the name alone suggests. `enquiry` may correct it by the value."""
    if joint in WORDS["conjunctions"]:
        return ASKED_BY.get(joint, "when")
    if words & WORDS["lasting"] and joint in ("", "for"):
        return "how long"
    if not joint or joint in WORDS["loose_prepositions"]:
        if words & WORDS["placed"]:
            return "where"
        if words & WORDS["timed"]:
            return "when"
    people = WORDS["done_by_people" if joint == "by" else "toward_people"]
    return "who" if joint and words & people else "what"


def how_frame(name: str, words: list[str]) -> Frame:
    """The subject ends `how to get` and `how to deal with`, and follows any other with `for`."""
    wants_object = words[1:2] == ["to"] and (len(words) == 3 or words[-1] in JOINTS)
    wants_object = wants_object and (words[-1] != "do" or words[0] == "how")
    if words[1:2] != ["to"]:
        return Frame("how", name, preposition="for")
    doing, joint = " ".join(words[2:]), HOW_JOINTS.get(words[-1], "") if wants_object else "for"
    return Frame(
        "how", name, stem=doing, rest=f"to {doing}".strip(), preposition=joint, wh=words[0]
    )


def noun_frame(name: str, words: list[str]) -> Frame:
    head = inflection.head(name)
    return Frame(
        "plural" if inflection.is_plural(name) else "noun",
        name,
        preposition=NOUN_PREPOSITIONS.get(head, "of"),
        wh="who" if inflection.singular(head) in WORDS["people"] else "what",
        quoted=head in WORDS["quoted"],
        possessed=not JOINTS.isdisjoint(words),
    )
