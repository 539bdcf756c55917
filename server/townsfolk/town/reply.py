"""What `Town.ask` returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from townsfolk.geometry import Point, degrees
from townsfolk.messages import Choice, Line, Link


@dataclass(slots=True)
class Fact:
    subject: str
    predicate: str


@dataclass(slots=True)
class Told:
    """An entry for the player's journal."""

    subject: str
    predicate: str
    by: str
    """The key of the NPC."""
    words: str
    version: int | None
    """Two entries on one subject and predicate disagree if they have different ones."""


@dataclass(slots=True)
class Direction:
    """The way to something from where the player stands."""

    name: str
    at: Point
    metres: int
    bearing: str | None
    """A compass point in English, or None for what is right here."""
    degrees: int | None
    """The same, clockwise from north."""


@dataclass(slots=True)
class Effect:
    """Something for the caller to do. Those of one reply go together, or not at all."""

    type: Literal["give", "take", "duel"]
    """Give the player goods, take goods from them, or start a duel with goods at stake."""
    good: str
    count: int


@dataclass(slots=True)
class FlagEffect:
    """Give a flag a value, and pass it from now on in `flags`, or else in `world_flags`."""

    type: Literal["set", "set_world_flag"]
    flag: str
    value: str
    """Empty to clear it."""


@dataclass(slots=True)
class CounterEffect:
    """Add to one of the player's counters, and pass it in `counters` from now on."""

    type: Literal["add"]
    counter: str
    amount: int


@dataclass(slots=True)
class EndEffect:
    """The player's story has ended. Show them the text, and pass the key as `ending`."""

    type: Literal["end"]
    ending: str
    title: str
    text: str
    final: bool
    """The author means play to stop here."""


@dataclass(slots=True)
class RumourEffect:
    """A rumour about the player has started. Pass it in `heard` for each NPC who comes to hear."""

    type: Literal["rumour"]
    source: str
    """The key of the NPC with whom it began."""
    rumour: str
    text: str


AnyEffect = Effect | FlagEffect | CounterEffect | EndEffect | RumourEffect


@dataclass(slots=True)
class Reply:
    text: str
    facts: list[Fact]
    """Every fact that the text states or rests on, the asked-for one first."""
    directions: list[Direction]
    choices: list[Choice]
    """If the NPC has asked back, what the player may say to pick."""
    effects: list[AnyEffect]
    links: list[Link]
    """The stretches of `text` that name something else to ask about."""
    memory: dict[str, Any]
    """Plain JSON data, for this player's next `ask`."""
    told: list[Told] = field(default_factory=list)
    """What the player has learnt from it."""

    @classmethod
    def of(cls, lines: Sequence[Line], effects: list[AnyEffect], memory: dict[str, Any]) -> "Reply":
        reply = cls("", [], [], [], effects, [], memory)
        for line in lines:
            reply.text += " " if reply.text else ""
            start = len(reply.text)
            reply.text += line.text
            for fact in line.facts:
                reply.facts.append(Fact(fact.subject, fact.predicate))
            for way in line.directions:
                heading = degrees(way.bearing)
                reply.directions.append(
                    Direction(way.name, way.at, way.metres, way.bearing, heading)
                )
            for link in line.links:
                reply.links.append(Link(start + link.start, start + link.end, link.subject))
            reply.choices = list(line.choices) or reply.choices
        return reply
