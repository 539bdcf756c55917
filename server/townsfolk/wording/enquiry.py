"""The word that asks for a value: `when` for a time, `where` for a place, `who` for somebody."""

import re

from townsfolk import inflection
from townsfolk.wording.frames import Frame
from townsfolk.wording.lexicon import PLACES, WORDS, is_participle
from townsfolk.wording.referents import Referent, has_rank, is_person
from townsfolk.wording.values import TOKEN, Spot, Value, form_of

_TIMES = WORDS["time_units"] | WORDS["times_of_day"] | WORDS["days"] | WORDS["months"]
_CLOCK = re.compile(r"\d[:.]\d\d\b|\d ?[ap]\.?m\b|\b(?:half|quarter) (?:past|to) |o'clock")
_MOMENT = re.compile(r"\d\d?(?:[:.]\d\d)? ?[ap]m|\d\d?:\d\d")


def asking_for(frame: Frame, value: Value) -> Frame:
    """`when she goes home`, and not `what she goes home at`. Only the sort of value shows."""
    if frame.shape not in ("verb", "state", "event"):
        return frame
    form, joint = form_of([value]), frame.preposition
    is_loose = joint in WORDS["loose_prepositions"] or (not joint and form in ("phrase", "days"))
    if joint == "since" or (joint == "for" and form == "span"):
        return _asking(frame, "how long")
    if joint == "by" and form == "doing":
        return _asking(frame, "how")
    if (is_loose or frame.wh == "where") and _is_a_time(value, form):
        return _asking(frame, "when")
    is_a_way = joint in ("to", "from") and frame.wh == "what"
    if (is_a_way or (is_loose and (frame.wh != "when" or joint == "in"))) and _is_a_place(value):
        return _asking(frame, "where", "" if is_loose else joint)
    if is_loose and form == "name" and frame.rest in WORDS["events"]:
        return _asking(frame, "where")
    if frame.shape == "state" and form == "phrase" and is_participle(frame.rest):
        return _asking(frame, "how")
    somebody = Referent(value) if isinstance(value, str) else value
    if isinstance(somebody, Referent) and (is_person(somebody) or has_rank(somebody.name)):
        return frame._replace(wh="who") if frame.wh == "what" else frame
    return frame


def _asking(frame: Frame, wh: str, stranded: str = "") -> Frame:
    shape = "event" if frame.shape == "state" else frame.shape
    return frame._replace(shape=shape, wh=wh, stranded=stranded)


def is_a_moment(value: str) -> bool:
    """`dawn` and `8 pm` take `at`."""
    return value in WORDS["moments"] or _MOMENT.fullmatch(value) is not None


def _is_a_time(value: Value, form: str) -> bool:
    if not isinstance(value, str):
        return False
    words = TOKEN.findall(value.lower().partition(",")[0])
    # A `dark bottle` and a `second floor` are no times.
    is_named = not _TIMES.isdisjoint(map(inflection.singular, words)) and not _is_a_place(value)
    is_named = is_named and WORDS["times_only_last"].isdisjoint(words[:-1])
    return form in ("year", "days") or is_named or _CLOCK.search(value) is not None


def _is_a_place(value: Value) -> bool:
    if isinstance(value, Spot):
        return True
    name = value if isinstance(value, str) else value.name
    return inflection.head(name) in PLACES and not has_rank(name)
