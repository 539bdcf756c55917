"""What every bus offers at its two ends, and what it asks of the world and the minds there.

A bus delivers in order and later, so that no sender is called back while it is still sending.
Minds get a snapshot before any other news, and every hearer of an utterance is accounted for in
some `Offers`.
"""

from collections.abc import Callable
from typing import Protocol

from townsfolk.content.game import Game
from townsfolk.messages import News, Proposal, Snapshot

Soon = Callable[[Callable[[], None]], object]
"""Calls a function once the present work is done, as `loop.call_soon` does."""


class World(Protocol):
    @property
    def game(self) -> Game: ...

    def receive(self, proposal: Proposal) -> None: ...

    def snapshot(self) -> Snapshot: ...


class Minds(Protocol):
    @property
    def game(self) -> Game: ...

    def receive(self, news: News) -> None: ...

    def rehost(self, hosts: Callable[[str], bool]) -> None: ...


class WorldEnd(Protocol):
    def serve(self, world: World) -> None:
        """Start carrying this world's news. Its snapshot stands for all earlier news."""

    def publish(self, news: News) -> None: ...


class MindsEnd(Protocol):
    def host(self, minds: Minds) -> None:
        """Say which minds get the news. Call this before any can arrive."""

    def propose(self, proposal: Proposal) -> None: ...
