"""Which template suits a predicate and its values. In doubt, it is the one that suits any."""

from functools import lru_cache

from townsfolk import inflection
from townsfolk.wording.dictionary import Dictionary
from townsfolk.wording.enquiry import is_a_moment
from townsfolk.wording.forms import NOTE, NOUNS
from townsfolk.wording.frames import Frame, in_tense
from townsfolk.wording.lexicon import PRESENTS, SENTENCES, WORDS, is_gerund, is_participle
from townsfolk.wording.referents import Referent, Role, is_person, is_place, phrase
from townsfolk.wording.shapes import as_adjective, frame_of
from townsfolk.wording.values import FALLBACKS

_BY_SUBJECT = WORDS["of_creatures"] | WORDS["only_of_people"] | WORDS["never_of_people"]


def frame_for(
    subject: Referent, predicate: str, shape: str | None, dictionary: Dictionary
) -> Frame:
    """A predicate may mean something else of a place than of a person."""
    frame = frame_of(predicate, shape, dictionary)
    if frame.built_in in _BY_SUBJECT or frame.predicate in _BY_SUBJECT:
        somebody, thing = is_person(subject), subject.role is Role.THING or is_place(subject)
        if (
            (thing and frame.built_in in WORDS["of_creatures"])
            or (not somebody and frame.built_in in WORDS["only_of_people"])
            or (somebody and frame.predicate in WORDS["never_of_people"])
        ):
            return frame._replace(built_in="")
    are_several = frame.built_in == "hours" and phrase(subject).many and not is_place(subject)
    if frame.built_in in WORDS["of_somebody"] and (is_person(subject) or are_several):
        return frame._replace(built_in=f"{frame.built_in}_person")
    is_one = frame.built_in == "number" and not phrase(subject).many
    if is_one or (frame.built_in == "region" and subject.name.islower()):
        return frame._replace(built_in="")
    if frame.shape in NOUNS and frame.preposition == "of" and _is_an_activity(subject):
        return frame._replace(preposition="for")
    if frame.predicate == "distance" and not is_place(subject):
        return frame._replace(preposition="of")
    is_passive = frame.preposition == "to" and frame.verb in WORDS["participles"]
    if is_passive and not (shape or is_person(subject)):
        return frame_of(predicate, "is")
    is_bare = frame.helper == "does" and not frame.preposition
    if is_bare and frame.stem == "open" and inflection.head(subject.name) in WORDS["openers"]:
        return frame._replace(wh="what")
    if frame.wh == "where" and is_bare and is_place(subject):
        return frame._replace(wh="what")
    return frame if shape else in_tense(frame, subject.role is Role.KIND)


def _is_an_activity(subject: Referent) -> bool:
    return subject.article == "" and subject.name.islower() and is_gerund(subject.name.split()[0])


def suited(frame: Frame, form: str, value: str) -> Frame:
    """A value may show that the guess from a predicate's name was not quite right."""
    if form in ("yes", "no"):
        return as_adjective(frame)
    if frame.shape == "note" and form == "thing" and frame.predicate.split()[0] in PRESENTS:
        return frame_of(frame.predicate, "verb")
    if frame.shape == "plural" and form in ("number", "year") and value in WORDS["ones"]:
        return frame._replace(predicate=inflection.singular(frame.predicate))
    is_timed = frame.verb in WORDS["timed"] and not (frame.rest or frame.preposition)
    if is_timed and frame.shape == "verb" and is_a_moment(value):
        return frame._replace(preposition="at")
    is_plain = frame.helper == "does" and not (frame.rest or frame.preposition)
    if is_plain and form in ("number", "year") and frame.predicate in WORDS["tallies"]:
        return frame_of(frame.predicate, "plural")
    if frame.shape == "plural" and form == "name" and frame.predicate in WORDS["verbs_of_names"]:
        return frame_of(frame.predicate, "verb")
    if not frame.verb:
        return frame
    if form == "year" and frame.verb == "is" and is_participle(frame.rest):
        if frame.shape == "state":
            return frame_of(frame.predicate, "was")
        if frame.preposition == "in" and len(value) == 4:
            return frame._replace(verb="was", helper="was")
    if form == "hours" and frame.shape == "verb" and frame.preposition in ("at", "during"):
        return frame._replace(preposition="from")
    if form == "doing" and frame.preposition == "by" and frame.rest in WORDS["events_by"]:
        return frame._replace(verb="is", helper="is")
    return frame


@lru_cache(maxsize=4096)
def key_for(frame: Frame, form: str, turned: bool, own: bool) -> str:
    """A predicate's own sentences come before those of its shape."""
    is_clause = form in (NOTE, "statement", "deed", "done")
    if frame.preposition in WORDS["conjunctions"] and is_clause:
        form = "thing"
    elif frame.shape == "verb" and frame.preposition and form in ("yes", "no"):
        form = NOTE
    forms = (*FALLBACKS.get(form, (form,)), "any")
    if own and not {"thing", "phrase"}.isdisjoint(forms):
        forms = ("own", *forms)
    forms = ("reverse",) * turned + forms
    keys = [
        f"{kind}_{each}"
        for kind in (f"fact_{frame.built_in}", f"shape_{frame.shape}")
        for each in forms
    ]
    if frame.shape == "how" and frame.stem:
        keys.append("shape_how_asked")
    if f"fact_{frame.built_in}_question" in SENTENCES:
        keys.append("shape_any_asked")
    keys += [f"shape_{frame.shape}_label", "shape_any_asked"]
    return next(key for key in keys if key in SENTENCES)
