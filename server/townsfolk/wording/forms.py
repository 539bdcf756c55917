"""The form that a value takes after its predicate. In doubt, it is a note after the topic."""

from collections.abc import Sequence
from itertools import pairwise

from townsfolk import inflection
from townsfolk.wording.dictionary import Dictionary, is_noun
from townsfolk.wording.frames import Frame
from townsfolk.wording.jottings import has_clause, has_verb, is_keystroke, lacks_article
from townsfolk.wording.lexicon import PLACES, PRESENTS, SENTENCES, WORDS, is_gerund, is_participle
from townsfolk.wording.referents import Referent, phrase
from townsfolk.wording.values import Value, form_of, may_be_deed

NOTE = "clause"
"""The form of a value that no sentence holds, which is said after its topic."""

NOUNS = ("noun", "plural")
_NOUN_PHRASES = ("thing", "bare", "described", "amount", "hours", "doing", "name")
_SOMEWHERE = PLACES | WORDS["somewhere"]
_WORDED = {key.split("_")[1] for key in SENTENCES if key.startswith("fact_")}


def fitted(
    frame: Frame, subjects: list[Referent], values: Sequence[Value], dictionary: Dictionary
) -> str:
    """What the form of some values comes to, with this predicate and these subjects."""
    form, first = form_of(values), str(values[0])
    if form == "name" and frame.shape == "plural" and frame.predicate in WORDS["verbs_of_names"]:
        return form
    if frame.quoted and len(values) == 1 and form not in ("none", "no", "yes"):
        return "quoted"
    if frame.shape == "note" and form != "sentence":
        runs_on = form == "phrase" or frame.predicate.rpartition(" ")[2] in WORDS["prepositions"]
        acts = frame.predicate.split()[0] in PRESENTS and form in ("amount", "hours")
        is_whole = runs_on or acts or (form in ("amount", "described", "span") and frame.stem)
        return ("part" if frame.stem else "thing") if is_whole else NOTE
    if frame.stranded == "to" and _is_infinitive(frame, first, dictionary):
        return "thing"
    if form in ("bare", "thing", NOTE) and frame.shape == "noun":
        form = "deed" if may_be_deed(values, f"fact_{frame.built_in}_deed" in SENTENCES) else form
    if form == "deed":
        is_place = frame.built_in == "location"
        return form if _is_third_singular(subjects) and not is_place else NOTE
    if form == "phrase" and frame.built_in == "location" and first.split()[1:2] == ["end"]:
        return NOTE
    if form in _NOUN_PHRASES and any(_is_note(frame, value, dictionary) for value in values):
        return NOTE
    if form == "bare" and len(values) == 1 and _is_a_site(frame, first):
        return "site"
    if form in ("bare", "thing") and len(values) == 1 and _wants_article(frame, first, dictionary):
        return NOTE
    if form == "amount" and frame.built_in in WORDS["sized"] and _says_more(first):
        return NOTE
    if frame.preposition in WORDS["loose_prepositions"] and _is_relative_time(form, first):
        return "phrase"
    if form == "amount" and frame.shape == "state":
        unit = inflection.singular(first.split()[:2][-1])
        return "phrase" if unit in WORDS["time_units"] else form
    if form == "command" and frame.shape == "how" and not frame.rest:
        return NOTE
    if form == "days" and frame.preposition == "on" and frame.shape == "verb":
        return "thing"
    if form in ("phrase", "days") and not _makes_way(frame, first):
        has_own = first.partition(" ")[0] in WORDS["prepositions"]
        return NOTE if has_own and frame.preposition not in WORDS["particles"] else "thing"
    return _after_a_noun(form, frame, values) if frame.shape in NOUNS else form


def _is_a_site(frame: Frame, value: str) -> bool:
    """`sleeps in: attic` lacks only a `the`."""
    is_placing = frame.shape == "verb" and frame.preposition not in ("", *WORDS["with_bare_values"])
    return is_placing and frame.built_in != "location" and inflection.head(value) in PLACES


def _says_more(amount: str) -> bool:
    """`deep` can follow `four feet`, but not `four feet of water at the end`."""
    return ", " in amount or not (WORDS["prepositions"] - {"to"}).isdisjoint(amount.split()[1:])


def _is_relative_time(form: str, value: str) -> bool:
    """`an hour before dawn` needs no `at`."""
    words = [inflection.singular(word) for word in value.split()[:4]]
    pairs = pairwise(words) if form in ("described", "amount", "thing") else ()
    return any(a in WORDS["time_units"] and b in WORDS["relative_times"] for a, b in pairs)


def _after_a_noun(form: str, frame: Frame, values: Sequence[Value]) -> str:
    """The form again, or `NOTE` where `its PREDICATE is VALUE` would be bad English."""
    noun, first = inflection.head(frame.predicate), str(values[0])
    if form in ("number", "year") and frame.shape == "plural":
        has_unit = first[0].isdigit() and first[-1].isalpha() and " " not in first
        is_count = len(values) == 1 and frame.preposition != "by" and not has_unit
        return form if is_count and noun not in WORDS["uncounted_plurals"] else NOTE
    is_one = list(values) == [first] and form in ("name", "day") and " and " not in first
    disagrees = frame.shape == "plural" and is_one and not inflection.is_plural(first)
    if disagrees or " this " in frame.predicate:
        return form if frame.built_in in _WORDED else NOTE
    if frame.built_in not in _WORDED and _is_awkward(frame.predicate, first):
        return form if form in ("yes", "no", "none", "sentence") else NOTE
    if form == "statement" and noun not in WORDS["that_nouns"]:
        return NOTE
    if form in ("phrase", "days") and not (first.startswith("to ") or noun in _SOMEWHERE):
        return form if f"fact_{frame.built_in}_phrase" in SENTENCES else NOTE
    if (form == "doing" and noun in WORDS["never_doings"]) or noun in WORDS["remaining"]:
        return NOTE
    if form in ("amount", "span") and noun in WORDS["measures"] and not frame.possessed:
        return "measure" if frame.shape == "noun" else form
    return form


def _is_awkward(predicate: str, value: str) -> bool:
    """`its feeding is bran`, `my years here are ten years` and `my opinion of Ann is tall`."""
    first, _, rest = predicate.partition(" ")
    repeats = bool(rest) and first in WORDS["time_plurals"] and first in value.split()
    is_doing = not rest and is_gerund(first) and first not in WORDS["nouns_in_ing"]
    return repeats or is_doing or (bool(rest) and first in WORDS["opinions"])


def _is_infinitive(frame: Frame, value: str, dictionary: Dictionary) -> bool:
    first = value.partition(" ")[0]
    return frame.shape == "verb" and dictionary.verb(first) == first


def _is_note(frame: Frame, value: Value, dictionary: Dictionary) -> bool:
    """Whether what looks like a noun phrase is a jotting: `repair: swap the seal`."""
    if not isinstance(value, str) or frame.preposition in WORDS["conjunctions"]:
        return False
    first, _, rest = value.partition(" ")
    if first.isdigit() and " " not in rest:
        return False
    if frame.built_in == "location":
        return _is_no_place(value)
    if first[:1].isupper() and rest[:1].isupper() and is_keystroke(value):
        return True
    if is_gerund(first) or (first[:1].isupper() and rest[:1].isupper()):
        return has_clause(value, dictionary)
    if has_verb(value, dictionary):
        return True
    if frame.shape not in NOUNS or not rest:
        return False
    # `born downriver` is no thing, though `baked apples` are.
    after = rest.partition(" ")[0].rstrip(",")
    is_done = is_participle(first.lower()) and after.islower()
    is_done = is_done and not (is_noun(after, dictionary) or after in dictionary.adjectives)
    return is_done or first in WORDS["note_starts"]


def _wants_article(frame: Frame, value: str, dictionary: Dictionary) -> bool:
    if frame.built_in == "location" or frame.preposition in WORDS["conjunctions"]:
        return False
    stands_bare = {frame.built_in, inflection.head(frame.predicate), frame.rest, frame.preposition}
    if not stands_bare.isdisjoint(WORDS["with_bare_values"]):
        return False
    return lacks_article(value, dictionary, 1 if frame.shape == "noun" else 2)


def _is_no_place(value: str) -> bool:
    """`at` suits `deck two`, but not `old cinema, upstairs` or `half a day east`."""
    first, *rest = value.split(" ")
    if not first.islower() or first in WORDS["before_places"] or not rest:
        return False
    if first in WORDS["ordinals"] and rest[0].rstrip(",") in WORDS["after_ordinals"]:
        return value.count(",") > (rest[0] != "of")
    return "," in value or len(rest) > 2


def _is_third_singular(subjects: list[Referent]) -> bool:
    """A value that starts with a verb cannot be made to agree with any other subject."""
    said = phrase(subjects[0], "one")
    return len(subjects) == 1 and not (said.many or said.first_person)


def _makes_way(frame: Frame, value: str) -> bool:
    """Whether a value's own preposition can stand in for the predicate's."""
    own = frame.preposition
    if frame.shape != "verb" or not own or frame.built_in == "location":
        return True
    return own in WORDS["loose_prepositions"] or value.startswith(f"{own} ")
