"""A line that a player says, what NPCs say to it, and what is remembered of that."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from townsfolk.geometry import Point
from townsfolk.messages.story import Note

MOST_TOPICS = 3
MOST_MENTIONED = 6
MOST_PENDING = 5
MOST_TURNS = 16
MOST_NESTED = 16
MOST_ANSWERS = 20
MOST_SPENT = 64
MOST_LOTS = 6
MOST_CLUES = 1000
CLUE_MARK = 6
"""Characters."""

Key = Annotated[str, MaxLen(1000)]
Tally = Annotated[int, Interval(ge=0, lt=2**31)]


@dataclass(slots=True)
class Query:
    """One thing that is asked of an NPC's knowledge, by keys."""

    subject: Key = ""
    """Empty for none; with a predicate, that asks which subjects have it."""
    predicate: Key = ""
    reverse: bool = False
    """The subject is the value of the facts that are wanted: `what is at the sty`."""
    named: bool = False
    """The player typed a whole name of the subject, which alone opens a hidden one."""
    skip: Tally = 0
    """How much of a list has been told already."""
    variant: Tally = 0
    """Which of several `about`s is wanted, from 1; or 0 for the next in turn."""
    literal: bool = False
    """It was asked as `tell me the PREDICATE of X`, and is answered in that frame."""


@dataclass(slots=True)
class Order:
    """A request in plain speech that the world carries out as it would the typed command."""

    verb: Literal["buy", "sell", "duel"]
    good: Key = ""
    count: Tally = 1
    """How many goods, where 0 is all that the player has; or the coins staked on a duel."""
    more: Annotated[tuple[tuple[Key, Tally], ...], MaxLen(MOST_LOTS - 1)] = ()
    """Other goods and their counts, which change hands with the first or not at all."""

    @property
    def lots(self) -> dict[str, int]:
        return {self.good: self.count, **dict(self.more)}


@dataclass(slots=True)
class Option:
    """What one reply to a question back would ask, or would order."""

    text: Key
    query: Query
    order: Order | None = None
    price: Tally = 0
    """Of the whole order, when the question was put."""
    aside: Tally = 0
    """How many lines about something else have been said since it was put."""


@dataclass(slots=True)
class Asked:
    """A question that an NPC has put, by its place among the written replies."""

    npc: Key
    path: Annotated[tuple[tuple[Key, Tally], ...], MaxLen(MOST_NESTED)]
    """The key of the reply and then of each answer so far, each with the case that was said."""
    choices: Annotated[tuple[Key, ...], MaxLen(MOST_ANSWERS)] = ()
    """As they were offered."""
    confirms: bool = False
    """The last step is yet to be taken: the player was asked whether they meant it."""
    tries: Tally = 0
    """How often it has been put again."""
    aside: Tally = 0
    """How many lines about something else have been said since it was put."""


@dataclass(slots=True)
class Memory:
    """Where one player's conversation stands. It holds nothing that they have not earned.

    `talk` writes it and the caller only carries it, so it outlives a reload or a worker.
    """

    npc: Key = ""
    """Who spoke last."""
    topics: Annotated[tuple[Query, ...], MaxLen(MOST_TOPICS)] = ()
    """The last few things asked, the latest first."""
    mentioned: Annotated[tuple[Key, ...], MaxLen(MOST_MENTIONED)] = ()
    """The subjects that the last answer named."""
    pending: Annotated[tuple[Option, ...], MaxLen(MOST_PENDING)] = ()
    """The choices of a question back, which the next line may pick from."""
    turns: Annotated[tuple[tuple[Tally, Tally], ...], MaxLen(MOST_TURNS)] = ()
    """For the lists of variants last used, a checksum of each and how often it was."""
    asked: Asked | None = None
    spent: Annotated[tuple[Key, ...], MaxLen(MOST_SPENT)] = ()
    """Where the caller owns the flags, the last of those that mark what happens only once."""
    heard_from: Annotated[tuple[Key, ...], MaxLen(2)] | None = None
    """That of the fact that `npc` last told; None if the topic is none that it told."""
    clues: Annotated[str, MaxLen(MOST_CLUES * CLUE_MARK)] = ""
    """Where no world keeps a journal, a mark for each thing told that a condition tests."""

    @property
    def topic(self) -> Query:
        return self.topics[0] if self.topics else NO_TOPIC


NO_TOPIC = Query()


@dataclass(slots=True)
class Link:
    """A stretch of a line that names a subject which can be asked about."""

    start: int
    end: int
    subject: str


@dataclass(slots=True)
class Citation:
    """A fact that a line states. `source` is `file:line`, and is for operators only."""

    subject: str
    predicate: str
    source: str
    heard_from: tuple[str, ...] = ()
    """For hearsay, the name of whoever told the speaker, then of whoever it began with, if that
    is another. One who may not be named is there as the saying `rumour_somebody`."""
    version: int = 0
    """A checksum of the value, by which a journal tells accounts apart. 0 for an `about`."""
    is_stated: bool = True
    """False for one that the line only rests on, as a count does on what it counts."""
    words: str = ""
    """How it would be said alone, if the line is about other things too."""


@dataclass(slots=True)
class Direction:
    """The way to something from where the asker stands. The asker may now `go` there."""

    name: str
    at: Point
    metres: int
    bearing: str | None
    body: str | None = None


@dataclass(slots=True)
class Choice:
    """One reply to a question back. Sending `text` picks it; the rest is the fact, if it is one."""

    text: str
    subject: str = ""
    predicate: str = ""


@dataclass(slots=True)
class Line:
    """Something that an NPC says, and what is behind the words."""

    text: str
    links: tuple[Link, ...] = ()
    facts: tuple[Citation, ...] = ()
    directions: tuple[Direction, ...] = ()
    suggestions: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    notes: tuple[Note, ...] = ()
    """What the author would have written in the journal of it, besides its facts."""


@dataclass(slots=True)
class Heard:
    """A player has spoken within earshot of NPCs. Each host of a hearer owes one `Offers`."""

    id: int
    speaker: str
    text: str
    at: Point
    hearers: tuple[str, ...]
    """NPCs, nearest first."""
    memory: Memory
    private: bool = True
    """It was whispered, or no other player hears it, so it cannot be talk between players."""
    suggest: bool = False
    """The speaker's client shows suggested questions."""
    for_all: bool = False
    """Its one receiver answers for every hearer. Their trees and quests are told separately."""
