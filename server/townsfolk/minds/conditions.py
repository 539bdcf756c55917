"""The tests that trees, quests and `when:` share."""

import re
from math import dist
from typing import Annotated, Literal

from pydantic import Field

from townsfolk.behaviour import Context
from townsfolk.messages import Happened, Happening
from townsfolk.minds.arguments import Count, GoodKey, Hour, Label, Metres, QuestKey, Thing
from townsfolk.minds.mind import Mind
from townsfolk.names import key_of


def has(mind: Mind, good: GoodKey, count: Count = 1) -> bool:
    """The player owns at least this many."""
    return mind.has(good, count)


def flag(mind: Mind, name: Label, is_: str | None = None) -> bool:
    """The player's flag is set, or is set to this value."""
    value = mind.sheet.flags.get(name, "")
    return bool(value) if is_ is None else value == is_


def started(mind: Mind, quest: QuestKey) -> bool:
    """The player has been given the quest and has not finished it."""
    return mind.sheet.quests.get(quest) == "started"


def done(mind: Mind, quest: QuestKey) -> bool:
    """The player has finished the quest."""
    return mind.sheet.quests.get(quest) == "done"


def hour(mind: Mind, between: tuple[Hour, Hour]) -> bool:
    """The time of day is from the first hour up to the second, which may be past midnight."""
    start, end = between
    now = mind.view.hour
    return start <= now < end if start <= end else now >= start or now < end


def near(mind: Mind, thing: Thing, within: Metres = 10) -> bool:
    """Such a thing is within this many metres."""
    found = mind.find(thing, within)
    return found is not None and dist(mind.me.at, found.at) <= within


def away(mind: Mind, metres: Metres) -> bool:
    """It is further than this from where it started."""
    return dist(mind.me.at, mind.home) > metres


def noted(mind: Mind, name: Label, times: Count = 1) -> bool:
    """It has made this note at least this often."""
    return bool(mind.notes.get(name, 0) >= times)


def chance(mind: Mind, context: Context, of: Annotated[float, Field(ge=0, le=1)]) -> bool:
    """True this share of the times that it is tested."""
    return context.random.random() < of


def on(
    mind: Mind,
    context: Context,  # Asking for it keeps this test, which uses an event up, out of `when:`.
    event: Literal[Happening, "meet"],
    good: GoodKey | None = None,
    words: tuple[Label, ...] | Label = (),
) -> bool:
    """This has just happened to it. Whoever did it is now `them`."""
    if not (mind.events or mind.noticed):
        return False

    def fits(happened: Happened) -> bool:
        if happened.what != event and not (event == "meet" and happened.stranger):
            return False
        if words:
            said = _spaced(happened.detail)
            return any(_spaced(w) in said for w in ((words,) if isinstance(words, str) else words))
        return good in (None, happened.detail)

    return mind.notice(fits)


def _spaced(text: str) -> str:
    return " " + " ".join(re.findall(r"\w+", key_of(text))) + " "


CONDITIONS = (has, flag, started, done, hour, near, away, noted, chance, on)
