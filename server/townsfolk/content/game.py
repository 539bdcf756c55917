"""A game: everything that its YAML says, validated and immutable. Mappings go by `key_of`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from townsfolk.behaviour import Node
from townsfolk.content.voice import Voice, fill
from townsfolk.duel.cards import Deck
from townsfolk.duel.spec import Skill
from townsfolk.geometry import Point
from townsfolk.inflection import is_unique
from townsfolk.knowledge import Book, Condition, Predicate
from townsfolk.messages import Clue

Plan = Node
"""A compiled behaviour tree. It is the same object after a reload that left the tree alone."""


@dataclass(frozen=True, slots=True)
class Settings:
    name: str = "Townsfolk"
    spawns: tuple[Point, ...] = ((0.0, 0.0),)
    earshot: float = 15.0
    sight: float = 60.0
    pace: float = 12.0
    """Metres that a player walks in a second."""
    day: float = 1200.0
    """Seconds from one midnight to the next."""
    dawn: float = 8.0
    """The hour at which the world starts."""
    refers: bool = True
    purse: Mapping[str, int] = field(default_factory=dict)
    """The goods that a new character starts with."""


@dataclass(frozen=True, slots=True)
class Place:
    key: str
    name: str
    position: Point
    source: str
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Npc:
    key: str
    name: str
    position: Point | None
    """A game that is only asked, and never served, may leave it out."""
    source: str
    books: tuple[Book, ...]
    """What it knows; a later book overrides the same subject and predicate."""
    voice: Voice
    aliases: tuple[str, ...] = ()
    greeting: tuple[str, ...] = ()
    behaviour: Plan | None = None
    speed: float = 2.0
    sells: Mapping[str, int] = field(default_factory=dict)
    buys: Mapping[str, int] = field(default_factory=dict)
    deck: str | None = None
    skill: Skill = field(default_factory=Skill)
    max_stake: int = 10
    pronoun: str | None = None
    refers: bool | None = None
    """Whether it says whom to ask. None leaves that to the settings."""
    welcomes: frozenset[str] = frozenset()
    """The goods that its tree waits to be given."""


@dataclass(frozen=True, slots=True)
class Good:
    """Something that can be owned: the coin, an item, or a creature."""

    key: str
    name: str
    plural: str
    units: tuple[str, str]
    """What follows `1`, and any other number: `pair of boots`, `pairs of boots`."""
    aliases: tuple[str, ...] = ()
    bound: bool = False
    """Its owner cannot drop it or give it away."""
    limit: int | None = None
    """The most that one player may hold."""
    was: tuple[str, ...] = ()
    """Its former keys."""
    earnings: str = ""
    """The counter to which the coins from each sale of it are added."""

    def counted(self, count: int) -> str:
        """`2 pigs`, `1 pair of boots`; and `The Moon Blade`, which needs no number."""
        if count == 1 and is_unique(self.name):
            return self.name
        return f"{count} {self.units[count != 1]}"


@dataclass(frozen=True, slots=True)
class Creature:
    """A good that walks about: behind its owner, or wild from each of `positions`."""

    key: str
    behaviour: Plan | None = None
    speed: float = 2.0
    health: int = 3
    positions: tuple[Point, ...] = ()
    respawn: float = 30.0


@dataclass(frozen=True, slots=True)
class Tally:
    """A counter that a quest's goal tests, and that players are shown."""

    counter: str
    words: str
    """What it counts: `pigs fattened`."""
    count: int


@dataclass(frozen=True, slots=True)
class Quest:
    key: str
    title: str
    summary: str
    giver: str
    goal: Condition
    when: Condition | None = None
    """It starts once this holds for a player who is with the giver."""
    start: Plan | None = None
    reward: Plan | None = None
    was: tuple[str, ...] = ()
    """Its former keys."""
    needs: Mapping[str, int] = field(default_factory=dict)
    """The goods that its goal asks for, whatever else it does."""
    tallies: tuple[Tally, ...] = ()


@dataclass(frozen=True, slots=True)
class Look:
    """One case of a description."""

    text: str
    when: Condition | None = None
    do: Plan | None = None
    mark: str = ""
    """Stands for a `do` that happens once for each player."""


@dataclass(frozen=True, slots=True)
class Thing:
    """Something that stays where it is, and can be examined."""

    key: str
    name: str
    position: Point
    aliases: tuple[str, ...] = ()
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Ending:
    key: str
    title: str
    text: str
    final: bool = True
    """The player can do no more until they start again."""

    def told_to(self, player: str) -> str:
        return fill(self.text, {"name": player})


@dataclass(frozen=True, eq=False)
class Game:
    settings: Settings
    voice: Voice
    places: Mapping[str, Place]
    npcs: Mapping[str, Npc]
    goods: Mapping[str, Good]
    creatures: Mapping[str, Creature]
    quests: Mapping[str, Quest]
    decks: Mapping[str, Deck]
    books: Mapping[str, Book]
    """Every knowledge file, by the name that `knows` gives it."""
    predicates: Mapping[str, Predicate]
    """Those described in any file, with their phrasings merged."""
    english: Mapping[str, Any]
    """The game's additions to the word lists of `townsfolk.language`."""
    fingerprint: str
    """Equal for games read from the same text, whatever its line endings."""
    spots: frozenset[Point] = frozenset()
    """The positions that facts give as locations."""
    things: Mapping[str, Thing] = field(default_factory=dict)
    descriptions: Mapping[str, tuple[Look, ...]] = field(default_factory=dict)
    """Of things, goods, places and NPCs."""
    endings: Mapping[str, Ending] = field(default_factory=dict)
    clues: frozenset[Clue] = frozenset()
    """All that its conditions ask about what a player has learnt."""
    note_keepers: frozenset[str] = frozenset()
    """The NPCs whose answers only the worker that runs their tree can work out."""

    @cached_property
    def attentive(self) -> frozenset[str]:
        """The NPCs who may do more about what is said than reply: those with a tree or a quest."""
        givers = (quest.giver for quest in self.quests.values())
        return frozenset((*givers, *(key for key, npc in self.npcs.items() if npc.behaviour)))

    def is_in_plain_view(self, thing: Thing) -> bool:
        """A thing that is only there on some condition is a secret, as a hidden one is."""
        return not thing.hidden and any(not look.when for look in self.descriptions[thing.key])

    def is_over(self, ending: str) -> bool:
        """Whether play stops for somebody who has reached this ending."""
        return ending in self.endings and self.endings[ending].final

    def home(self, npc: Npc) -> Point:
        """Where an NPC starts. In a simulation, one with no position is by the first spawn."""
        return npc.position or self.settings.spawns[0]
