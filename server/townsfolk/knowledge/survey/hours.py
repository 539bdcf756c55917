"""Whether opening hours, as an author wrote them, take in a time of day."""

import re

from townsfolk.inflection import read_number
from townsfolk.knowledge.survey.values import WORDS
from townsfolk.names import key_of

Time = tuple[float, float]
"""The earliest and the latest hour that some words may mean."""


def _any_of(*lists: str) -> str:
    return "|".join(re.escape(word) for name in lists for word in WORDS[name])


_PARTS = ("morning", "afternoon", "night")
_DAILY = re.compile(rf"\b(?:{_any_of('daily')})\b")
_UNTIL = re.compile(rf"(?<![a-z])(?:{_any_of('until')})(?![a-z])|(?<=m)-")
_CLOCK = re.compile(rf"(\d\d?|[a-z]+)(?:[:.](\d\d))? ?({_any_of(*_PARTS)})?")


def is_open(hours: str, now: float) -> bool | None:
    """None if the words do not settle it: near dawn, or where they make an exception."""
    text = key_of(hours).rstrip(".")
    if text in WORDS["always"] or _DAILY.sub("", text).strip(" ,") in WORDS["always"]:
        return True
    span, _, exception = _DAILY.sub("", text).strip(" ,").partition(",")
    ends = [" ".join(end.split()) for end in _UNTIL.split(span)]
    if len(ends) != 2 or not (start := _time(ends[0])) or not (end := _time(ends[1], start[0])):
        return None
    verdicts = {(now - a) % 24 < ((b - a) % 24 or 24) for a in start for b in end}
    if len(verdicts) > 1 or (exception and (True in verdicts or _UNTIL.search(exception))):
        return None
    return verdicts.pop()


def _time(text: str, after: float | None = None) -> Time | None:
    """With no `am` or `pm`, a closing time is the first such hour after the opening time."""
    if text in WORDS["times"]:
        return float(WORDS["times"][text][0]), float(WORDS["times"][text][1])
    clock = _CLOCK.fullmatch(text)
    hour = read_number([clock[1].lstrip("0") or "0"]) if clock else None
    if clock is None or hour is None or hour > 24:
        return None
    time, part = hour + int(clock[2] or 0) / 60, clock[3]
    if part:
        late = part in WORDS["afternoon"] or (part in WORDS["night"] and 5 < hour < 12)
        time = time % 12 + 12 * late
    elif hour <= 12 and not clock[1].startswith("0"):
        if after is not None:
            time = after + ((time - after) % 12 or 12)
        elif hour < 5:
            return None
    return time % 24, time % 24
