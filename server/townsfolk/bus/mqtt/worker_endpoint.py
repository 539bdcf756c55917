"""A worker's end of the MQTT bus."""

import logging
import re
import socket
from collections import deque
from secrets import token_hex
from typing import Any, Literal

from townsfolk.bus.ends import Minds, MindsEnd, Soon
from townsfolk.bus.mqtt.drops import Unfit
from townsfolk.bus.mqtt.endpoint import FROM_WORKER, TO_WORKER, Endpoint, Post
from townsfolk.bus.mqtt.link import Link
from townsfolk.bus.mqtt.pace import Pace
from townsfolk.bus.mqtt.roster import Roster
from townsfolk.bus.mqtt.wire import NEWS, PROPOSALS, Batch, pack
from townsfolk.messages import News, Proposal, Snapshot

PATIENCE = 8
"""Beats without news that it can act on until a worker asks to join afresh."""
BEHIND = 2
"""News is old if the world sent it before it had seen this many of our heartbeats."""

State = Literal["no broker", "no world", "different game", "different model", "joining", "hosting"]

log = logging.getLogger(__name__)


class WorkerEndpoint(Endpoint, MindsEnd):
    def __init__(self, soon: Soon, name: str | None = None, model: str = "") -> None:
        super().__init__(soon, NEWS, PROPOSALS)
        self._model = self._worlds_model = model
        # Every broker must take a client identifier of 23 characters, and need take no more.
        host = re.sub(r"[^\w-]", "-", socket.gethostname(), flags=re.ASCII)[:16]
        self.name = name or f"{host}-{token_hex(3)}"
        self.inbox = TO_WORKER + self.name
        self._topic = FROM_WORKER + self.name
        self.will = self._topic, pack(bye=True)
        self._link: Link | None = None
        self._roster = Roster()
        self._pace = Pace()
        self._idle = 0
        self._worlds_game: str | None = None
        self._backlog: deque[tuple[int, list[News | Roster]]] = deque()

    @property
    def state(self) -> State:
        if self.broker is None:
            return "no broker"
        if self._worlds_game is None:
            return "no world"
        if self._worlds_game != self._minds.game.fingerprint:
            return "different game"
        if self._worlds_model != self._model:
            return "different model"
        return "hosting" if self._roster.workers else "joining"

    def host(self, minds: Minds) -> None:
        self._minds = minds
        self._follow(Roster())

    def propose(self, proposal: Proposal) -> None:
        if self._link:
            self._link.outbox += self._encode(proposal)

    def catch_up(self) -> None:
        """Act on the news so far, if the minds run the same game as the world.

        After an edit, the two reload at slightly different times. The news waits for whichever
        is later, so no answer comes from the wrong game and no question is lost.
        """
        while self._link and self._backlog and self._worlds_game == self._minds.game.fingerprint:
            self._link.handled, messages = self._backlog.popleft()
            self._idle = 0
            for message in messages:
                if isinstance(message, Roster):
                    self._hand(self._follow, message)
                elif news := self._pace.keep(message, behind=self._link.lag >= BEHIND):
                    self._hand(self._minds.receive, news)
                if isinstance(message, Snapshot):
                    self._flush_soon()  # The world hands out no bodies until this is acknowledged.

    def attach(self, broker: str, post: Post) -> None:
        super().attach(broker, post)
        self.beat()

    def beat(self) -> None:
        self._idle += 1
        if self._idle > PATIENCE:
            self._hang_up()
        if self._link:
            self._flush()
            self._link.beat()
        else:
            self._post(self._topic, pack(game=self._minds.game.fingerprint, model=self._model))

    def _flush(self) -> None:
        if self._link:
            for payload in self._link.flush(self._minds.game.fingerprint):
                self._post(self._topic, payload)

    def _take(self, name: str, batch: Batch[dict[str, Any]]) -> None:
        if not self._link and not batch.bye:
            self._consider(batch)
        elif not self._link or batch.link != self._link.name:
            raise Unfit("stale", "its link is over")
        elif batch.bye:
            self._unlink()
        else:
            self._listen(self._link, batch)

    def _consider(self, batch: Batch[dict[str, Any]]) -> None:
        """Take the world's answer to a request to join."""
        if batch.link and batch.seq != 1:
            raise Unfit("stale", "its link is over")
        self._idle = 0
        if batch.link:
            self._link, self._worlds_model = Link(batch.link, NEWS), self._model
            self._listen(self._link, batch)
        elif (self._worlds_game, self._worlds_model) != (batch.game, batch.model):
            self._worlds_game, self._worlds_model = batch.game, batch.model
            differs = "game files here are" if batch.model == self._model else "--model here is"
            log.warning("Hosting nobody until the %s the same as the world's.", differs)

    def _listen(self, link: Link, batch: Batch[dict[str, Any]]) -> None:
        try:
            self._backlog.append((batch.seq, link.accept(batch)))
        except Unfit as unfit:
            if unfit.reason != "repeated":
                self._hang_up()
            raise
        self._worlds_game = batch.game
        self.catch_up()

    def _follow(self, roster: Roster) -> None:
        if roster.workers:
            log.info("Hosting minds, as one of %d worker(s).", len(roster.workers))
        self._roster = roster
        self._minds.rehost(lambda body: roster.host(body) == self.name)

    def _hang_up(self) -> None:
        if self._link:
            self._flush()
            self._post(self._topic, pack(link=self._link.name, bye=True))
        self._unlink()

    def _unlink(self) -> None:
        self._link = self._worlds_game = None
        self._idle = 0
        self._backlog.clear()
        if self._roster.workers:
            log.info("No longer hosting minds.")
            self._follow(Roster())
