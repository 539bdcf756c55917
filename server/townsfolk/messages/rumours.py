"""Rumours, and who has heard each from whom."""

from dataclasses import dataclass

FactKey = tuple[str, str]
"""A subject and a predicate."""


@dataclass(frozen=True, slots=True)
class Tale:
    """What an author's `rumour` action says of a player."""

    name: str
    text: str
    """With `{name}` still in it."""


@dataclass(slots=True)
class Rumour:
    """What passes from mouth to mouth as one: a player's deed, or some facts of one file.

    NPCs who meet tell each other everything, so facts that set out together never part. It only
    names them: their values are looked up as they are told, and so follow edits.
    """

    id: int
    """Later rumours have higher ones."""
    file: str = ""
    facts: tuple[FactKey, ...] = ()
    tale: Tale | None = None
    player: str = ""
    """The name of whoever the tale is about."""


@dataclass(slots=True)
class Hearing:
    """Some tellers, and the rumours that an NPC has from each, the oldest first.

    It is its own teller for what began with it, and an empty teller makes it forget.
    """

    npc: str
    tellings: tuple[tuple[str, tuple[int, ...]], ...]


@dataclass(slots=True)
class Rumoured:
    """Rumours have started or changed, been forgotten by all, or been heard."""

    rumours: tuple[Rumour, ...] = ()
    forgotten: tuple[int, ...] = ()
    hearings: tuple[Hearing, ...] = ()
