"""The actions that trees and quests share. Each only proposes; the world decides."""

from functools import partial
from math import cos, dist, sin, sqrt, tau
from typing import Annotated, Literal

from pydantic import Field

from townsfolk.behaviour import Context, Steps
from townsfolk.geometry import Point, towards
from townsfolk.messages import Walk
from townsfolk.minds.arguments import (
    Count,
    CreatureKey,
    GoodKey,
    Label,
    Metres,
    Position,
    Seconds,
    Speed,
    Thing,
)
from townsfolk.minds.mind import Mind

Words = str | Annotated[tuple[str, ...], Field(min_length=1)]
Listeners = Literal["everyone", "them"]

ARMS_LENGTH = 2.0
SLACK = 0.5
"""Metres by which a walk may fall short, since a target can move after the walker has."""
STALLED = 0.5
"""Seconds without progress after which a walk is proposed again, in case it was lost."""


def say(mind: Mind, dt: float, context: Context, text: Words, to: Listeners = "everyone") -> None:
    """Say the text, or one of several. `{name}` is the player's name."""
    mind.speak(_one(text, context), "say", aside=to == "them")


def emote(mind: Mind, dt: float, context: Context, text: Words, to: Listeners = "everyone") -> None:
    """Be seen to do something."""
    mind.speak(_one(text, context), "emote", aside=to == "them")


def _one(text: Words, context: Context) -> str:
    return text if isinstance(text, str) else context.random.choice(text)


def wait(mind: Mind, dt: float, seconds: Seconds) -> Steps:
    """Do nothing for this long."""
    while seconds > 0:
        seconds -= yield
    return True


def walk(
    mind: Mind, dt: float, to: Position | Literal["home"] | Thing, speed: Speed | None = None
) -> Steps:
    """Go to a thing, to `[x, y]` or `home`."""
    if isinstance(to, tuple) or to == "home":
        return (yield from _approach(mind, to if isinstance(to, tuple) else mind.home, 0, speed))
    return (yield from follow(mind, dt, to, ARMS_LENGTH, speed))


def follow(
    mind: Mind, dt: float, thing: Thing, within: Metres = 3, speed: Speed | None = None
) -> Steps:
    """Go after a thing until it is this close. Fails if there is none in sight."""
    found = mind.find(thing, mind.setting.game.settings.sight)
    return found is not None and (yield from _approach(mind, found.id, within, speed))


def wander(
    mind: Mind,
    dt: float,
    context: Context,
    radius: Metres,
    around: Thing | None = None,
    speed: Speed | None = None,
) -> Steps:
    """Go to a random point near home, or near the thing."""
    centre = mind.home
    if around is not None:
        if (found := mind.find(around, mind.setting.game.settings.sight)) is None:
            return False
        centre = found.at
    angle, metres = context.random.random() * tau, radius * sqrt(context.random.random())
    spot = centre[0] + metres * sin(angle), centre[1] + metres * cos(angle)
    return (yield from _approach(mind, spot, 0, speed))


def flee(
    mind: Mind, dt: float, from_: Thing, metres: Metres = 20, speed: Speed | None = None
) -> Steps:
    """Run this far directly away from a thing."""
    threat, at = mind.find(from_, mind.setting.game.settings.sight), mind.me.at
    if threat is None:
        return False
    spot = towards(at, threat.at if threat.at != at else (at[0], at[1] + 1), -metres)
    return (yield from _approach(mind, spot, 0, speed))


def eat(mind: Mind, dt: float, thing: Thing, seconds: Seconds = 3) -> Steps:
    """Go to the nearest pile of a good and eat one; or graze at a place, which never runs out."""
    food = mind.find(thing, mind.setting.game.settings.sight)
    if food is None or food.role not in ("pile", "place"):
        return False
    within = ARMS_LENGTH if food.role == "pile" else mind.setting.game.settings.earshot
    if not (yield from _approach(mind, food.id, within, None)):
        return False
    if food.role == "pile":
        mind.do("eat", food.id)
    return (yield from wait(mind, dt, seconds))


def attack(mind: Mind, dt: float, thing: Thing, seconds: Seconds = 2) -> Steps:
    """Catch the nearest such creature, take one of its health, and pause."""
    prey = mind.find(thing, mind.setting.game.settings.sight)
    if prey is None or prey.role != "creature":
        return False
    if not (yield from _approach(mind, prey.id, ARMS_LENGTH, None)):
        return False
    mind.do("attack", prey.id)
    return (yield from wait(mind, dt, seconds))


def _approach(mind: Mind, to: Point | str, within: float, speed: float | None) -> Steps:
    course = Walk(mind.id, to, speed or mind.speed, within)
    last, stalled = None, 0.0
    try:
        while (goal := mind.view.position(to) if isinstance(to, str) else to) is not None:
            at = mind.me.at
            if dist(at, goal) <= within + SLACK:
                return True
            if last is None or stalled > STALLED:
                mind.walk(course)
                stalled = 0.0
            dt = yield
            stalled, last = stalled + dt if at == last else 0.0, at
        return False
    finally:
        if mind.course is course:
            mind.walk(None)


def give(mind: Mind, dt: float, good: GoodKey, count: Count = 1) -> bool:
    """Give the player this many."""
    if draft := mind.draft():
        draft.goods[good] += count
    return draft is not None


def take(mind: Mind, dt: float, good: GoodKey, count: Count = 1) -> bool:
    """Take this many from the player. Fails if they have too few, and undoes its branch's deal."""
    if mind.has(good, count):
        return give(mind, dt, good, -count)
    mind.call_off()
    return False


def set_(mind: Mind, dt: float, flag: Label, to: str = "yes") -> bool:
    """Set a flag on the player, which is saved with them. An empty value clears it."""
    seen = mind.sheet.flags.get(flag, "")
    if seen != to and (draft := mind.draft()):
        draft.flags[flag] = seen, to
    return mind.player is not None


def note(mind: Mind, dt: float, name: Label) -> None:
    """Add one to a count on its own blackboard."""
    _tally(mind, name, 1)
    _unless_refused(mind, name, 1)


def forget(mind: Mind, dt: float, name: Label) -> None:
    """Wipe a note."""
    if isinstance(count := mind.notes.pop(name, None), int):
        _unless_refused(mind, name, -count)


def _tally(mind: Mind, name: str, change: int) -> None:
    if (count := mind.notes.pop(name, 0) + change) > 0:
        mind.notes[name] = count


def _unless_refused(mind: Mind, name: str, change: int) -> None:
    """A note stands or falls with the deal of its tick."""
    if draft := mind.draft():
        draft.undo = partial(_tally, mind, name, -change)


def become(mind: Mind, dt: float, creature: CreatureKey) -> Steps:
    """A creature turns into another kind, for the same owner."""
    mind.do("become", creature)
    # If the world agrees, another tree takes over before this wait is up.
    yield from wait(mind, dt, 2)
    return False


def vanish(mind: Mind, dt: float) -> Steps:
    """A creature leaves the world, and its owner."""
    mind.do("vanish")
    yield from wait(mind, dt, 2)
    return False


ACTIONS = (
    *(say, emote, wait, walk, follow, wander, flee, eat, attack),
    *(give, take, set_, note, forget, become, vanish),
)
