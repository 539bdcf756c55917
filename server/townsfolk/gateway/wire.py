"""Events as typed JSON, for WebSocket and GMCP clients. docs/protocol.md describes each field."""

from typing import Any

from pydantic_core import to_json

from townsfolk.gateway.events import Entered, Prompt
from townsfolk.geometry import Point, degrees
from townsfolk.messages import Direction
from townsfolk.world.events import (
    Belongings,
    Ending,
    Event,
    Journal,
    Market,
    Notice,
    Reply,
    Said,
    Surroundings,
    Table,
    Thing,
)

Message = dict[str, Any]


def encode(event: Event) -> bytes:
    """The event as one line of UTF-8 JSON, made once however many clients are shown it."""
    encoded: bytes | None = event.rendered.get("json")
    if encoded is None:
        encoded = event.rendered["json"] = to_json(describe(event))
    return encoded


def describe(event: Event) -> Message:
    """Its `type` is the name of the event's class in lower case."""
    return {"type": type(event).__name__.lower(), "text": event.text, **_details(event)}


def point(at: Point) -> Point:
    """To the centimetre: the other digits of a walker's position would be half of a map."""
    return round(at[0], 2), round(at[1], 2)


def _details(event: Event) -> Message:
    match event:
        case Reply():
            return _reply(event)
        case Said():
            return {"speaker": event.speaker, "words": event.words, "manner": event.manner}
        case Notice():
            return {"tone": event.tone, "passing": event.passing, "choices": event.choices}
        case Surroundings():
            return {
                "at": point(event.at),
                "heading": event.heading and point(event.heading),
                "hour": round(event.hour, 2),
                "earshot": event.earshot,
                "things": [_thing(thing) for thing in event.things],
                "directions": [_direction(direction) for direction in event.directions],
            }
        case Belongings():
            return {"goods": event.goods, "quests": event.quests}
        case Journal():
            pages = {"part": event.part, "page": event.page, "pages": event.pages}
            return {"entries": event.entries, "total": event.total, **pages}
        case Ending():
            ending = {"key": event.key, "title": event.title, "words": event.words}
            return {**ending, "final": event.final, "found": event.found, "total": event.total}
        case Market():
            return {"traders": event.traders, "piles": event.piles}
        case Table():
            return {"table": event.table}
        case Prompt():
            return {"asks": event.asks}
        case Entered():
            return {
                "name": event.name,
                "registered": event.registered,
                "ticket": event.ticket,
                "seen": event.seen,
                "lines": event.lines,
            }
    return {}


def _reply(event: Reply) -> Message:
    line = event.line
    return {
        "speaker": event.speaker,
        "words": line.text,
        "asker": event.asker,
        # A citation's source names one of the game's files, which only operators may see.
        "facts": [{"subject": fact.subject, "predicate": fact.predicate} for fact in line.facts],
        "directions": [_direction(direction) for direction in line.directions],
        "links": line.links,
        "suggestions": line.suggestions,
        "choices": line.choices,
    }


def _direction(direction: Direction) -> Message:
    return {
        "name": direction.name,
        "at": point(direction.at),
        "metres": direction.metres,
        "bearing": direction.bearing,
        "degrees": degrees(direction.bearing),
    }


def _thing(thing: Thing) -> Message:
    return {
        "id": thing.id,
        "role": thing.role,
        "name": thing.name,
        "at": point(thing.at),
        "metres": thing.metres,
        "bearing": thing.bearing,
        "in_sight": thing.in_sight,
        "mine": thing.mine,
    }
