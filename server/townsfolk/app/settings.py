"""How an operator runs a world, as against what an author wrote in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from townsfolk.bus.mqtt.broker import Broker
from townsfolk.content import Game, Loader, Problem
from townsfolk.gateway.limits import Limits
from townsfolk.gateway.web import Trust
from townsfolk.meaning import Model
from townsfolk.store.questions import Asked


class RankedGap(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def questions(self) -> Sequence[str]: ...

    @property
    def asks(self) -> Sequence[Asked]: ...

    def as_json(self) -> object: ...


@dataclass(frozen=True, slots=True)
class Settings:
    data: Path
    host: str = "127.0.0.1"
    port: int = 4000
    """0 picks a free one."""
    web_port: int | None = 4001
    """None serves no web pages."""
    limits: Limits = field(default_factory=Limits)
    certificate: Path | None = None
    key: Path | None = None
    broker: Broker | None = None
    workers: int = 0
    """To start, with `worker_command`. With none and no broker, the minds run in this process."""
    worker_command: Sequence[str] = ()
    model: Model | None = None
    """None reads by rules alone."""
    trust: Trust = field(default_factory=Trust)
    gaps: Callable[[Game, Path], Sequence[RankedGap]] = lambda game, data: ()
    """Ranks the unanswered questions in a data folder, for the operator's page."""
    lint: Callable[[Loader, Game], Sequence[Problem]] = lambda loader, game: ()
    """Finds what `townsfolk check` warns of, for the same page."""
