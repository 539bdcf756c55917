"""What a player is shown. Every client gets the same events, and each renders them its own way."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from townsfolk.geometry import Point
from townsfolk.messages import Choice, Direction, Line, Role


@dataclass(slots=True)
class Event:
    text: str
    """The event in plain words, one or more lines. Empty for one that only updates a display."""
    rendered: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False)
    """For gateways: an event is rendered once for each style of client, however many hear it."""


@dataclass(slots=True)
class Notice(Event):
    tone: Literal["info", "refusal", "reward"] = "info"
    passing: bool = False
    """It tells of the player's walk, and the next such notice outdates it."""
    choices: tuple[Choice, ...] = ()
    """Lines that would answer it, if it is a question."""


@dataclass(slots=True)
class Said(Event):
    """A player speaks, or anyone emotes. `text` names the speaker and ends with `words`."""

    speaker: str
    words: str
    manner: Literal["say", "whisper", "emote"] = "say"


@dataclass(slots=True)
class Reply(Event):
    """An NPC speaks. `text` starts with the speaker and ends with `line.text`."""

    speaker: str
    line: Line
    asker: str | None = None
    """The name of the player from whose position the line's directions are measured."""


@dataclass(slots=True)
class Thing:
    id: str
    role: Role
    name: str
    at: Point
    metres: int
    bearing: str | None
    in_sight: bool = True
    """False for what is only remembered, or was told of."""
    mine: bool = False


@dataclass(slots=True)
class Surroundings(Event):
    """The answer to `look`, and without text a watching client's live map."""

    at: Point
    hour: float
    earshot: float
    things: tuple[Thing, ...]
    heading: Point | None = None
    directions: tuple[Direction, ...] = ()
    """The last that the player was given, to where those things are now."""


@dataclass(slots=True)
class Holding:
    good: str
    name: str
    count: int


@dataclass(slots=True)
class Need(Holding):
    """Goods that a quest asks for, and how many the player has. A counter has no `good`."""

    held: int


@dataclass(slots=True)
class Task:
    title: str
    summary: str
    done: bool
    needs: tuple[Need, ...] = ()


@dataclass(slots=True)
class Belongings(Event):
    """The answer to `inventory` or `quests`, and without text an update for a watching client."""

    goods: tuple[Holding, ...]
    quests: tuple[Task, ...]


@dataclass(slots=True)
class Ware:
    good: str
    name: str
    price: int


@dataclass(slots=True)
class Trader:
    id: str
    name: str
    sells: tuple[Ware, ...]
    buys: tuple[Ware, ...]
    max_stake: int | None
    """None for one who does not play cards."""


@dataclass(slots=True)
class Market(Event):
    """For a watching client: who in earshot trades or plays cards, and what lies there."""

    traders: tuple[Trader, ...]
    piles: tuple[Holding, ...]


@dataclass(slots=True)
class Table(Event):
    """A card duel as the player's seat sees it."""

    table: dict[str, Any]


@dataclass(slots=True)
class Entry:
    """One note of a journal."""

    number: int
    subject: str
    predicate: str
    by: str | None
    """The name of the NPC who said it; None for what the player saw."""
    words: str
    version: int | None
    """Two entries on one subject and predicate disagree if they have different ones."""


@dataclass(slots=True)
class Journal(Event):
    """The answer to `journal`, and without text an update for a watching client."""

    entries: tuple[Entry, ...]
    total: int
    part: Literal["page", "latest", "added"]
    page: int = 1
    pages: int = 1


@dataclass(slots=True)
class Ending(Event):
    """The player's story has ended."""

    key: str
    title: str
    words: str
    final: bool
    found: int
    """How many of the game's `total` endings the player has ever reached."""
    total: int


class Client(Protocol):
    """The world's end of one player's connection. No method calls back into the world."""

    def show(self, event: Event) -> None: ...

    def ready(self) -> None:
        """The last line is dealt with, perhaps before `World.command` has returned."""

    def dismiss(self, farewell: str) -> None:
        """The world has let the player go: show this and hang up."""
