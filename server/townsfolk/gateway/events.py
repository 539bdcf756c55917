"""What the gateway itself shows a player, and what it asks of a transport."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from townsfolk.world.events import Event

Purpose = Literal["name", "password", "play"]


class Typed(NamedTuple):
    text: str
    purpose: Purpose | None = None
    """What the client had on show. The line is dropped if the server awaits something else."""


@dataclass(slots=True)
class Prompt(Event):
    """The next line answers this. A password stays hidden until another prompt or `Entered`."""

    asks: Literal["name", "password"]


@dataclass(slots=True)
class Entered(Event):
    """The prompts are over, and lines are commands and speech. It has no text."""

    name: str
    registered: bool
    ticket: str
    """A secret with which a new connection can carry on as this player."""
    seen: int = 0
    """The number, in the `Backlog`, of the next event with text."""
    lines: int = 0
    """How many lines have reached the server, over all of this ticket's connections."""


@dataclass(slots=True)
class Farewell(Event):
    """The last event on a connection that the server ends on purpose."""


class Connection(Protocol):
    """One telnet or WebSocket peer. No method calls back into the session."""

    def show(self, event: Event) -> None: ...

    def hurry(self) -> None:
        """A line has been dealt with, so the peer is waiting for what has been shown."""

    def listen(self, on: bool) -> None:
        """Resume or pause reading."""

    def hang_up(self) -> None:
        """Send what has been shown, and close."""
