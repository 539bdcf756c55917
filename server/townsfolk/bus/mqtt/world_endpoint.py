"""The world's end of the MQTT bus: it spreads the bodies over the workers that keep up."""

import logging
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from secrets import token_hex
from typing import Any

from townsfolk.bus.ends import Soon, World, WorldEnd
from townsfolk.bus.mqtt.bystanders import Bystanders
from townsfolk.bus.mqtt.drops import Unfit
from townsfolk.bus.mqtt.endpoint import FROM_WORKER, TO_WORKER, Endpoint, Post
from townsfolk.bus.mqtt.instalments import instalments
from townsfolk.bus.mqtt.link import BEAT, Link
from townsfolk.bus.mqtt.roster import MOST_WORKERS, Roster
from townsfolk.bus.mqtt.unanswered import DEADLINE, Unanswered
from townsfolk.bus.mqtt.wire import NEWS, PROPOSALS, Batch, pack
from townsfolk.messages import Doing, Happened, Heard, News, Offers, Proposal, Rumoured, Snapshot

PATIENCE = 6
"""Beats that a worker may lag. That leaves its successor time to answer what it left open."""
JOINING_PATIENCE = 40
"""The same, for a worker that is taking in its snapshot and so holds nobody up."""
CAUGHT_UP = 2
WORKER_NAME = re.compile(r"[\w-]{1,64}", re.ASCII)

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Worker:
    link: Link
    briefing: int = 0
    """The batch that ends its snapshot."""


def _briefing(snapshot: Snapshot) -> Iterator[News]:
    yield replace(snapshot, rumoured=None)
    yield from instalments(snapshot.rumoured or Rumoured())


class WorldEndpoint(Endpoint, WorldEnd):
    inbox = FROM_WORKER + "+"

    def __init__(self, soon: Soon, model: str = "") -> None:
        super().__init__(soon, PROPOSALS, NEWS)
        self._model = model
        self.name = f"world-{token_hex(3)}"
        self._workers: dict[str, Worker] = {}
        self._links = 0
        self._roster = Roster()
        self._vacant = 0
        """Beats since the last worker left, or since the broker came, if that was later."""
        self._unanswered = Unanswered()
        self._untold: deque[Happened] = deque(maxlen=10_000)
        self._bystanders = Bystanders()

    def serve(self, world: World) -> None:
        self._world = world

    def publish(self, news: News) -> None:
        if isinstance(news, Heard):
            self._ask(news)
        elif isinstance(news, Rumoured):
            for instalment in instalments(news):
                self._send(instalment, self._workers)
        elif not isinstance(news, Happened):
            self._send(news, self._workers)
        elif host := self._roster.host(news.to):
            self._send(news, [host])
        elif self._expecting():
            self._untold.append(news)

    def status(self) -> dict[str, Any]:
        npcs = Counter(map(self._roster.host, self._world.game.npcs))
        states = [
            (name, "hosting" if name in self._roster.workers else "joining", worker.link.lag)
            for name, worker in self._workers.items()
        ]
        states += [(name, why, 0) for name, why in self._bystanders.reasons()]
        return {
            "broker": self.broker,
            "workers": [
                {"name": name, "state": state, "npcs": npcs[name], "lag": max(lag - 1, 0) * BEAT}
                for name, state, lag in sorted(states)
            ],
            "waiting": len(self._unanswered),
            "dropped": dict(self.drops.counts),
        }

    def attach(self, broker: str, post: Post) -> None:
        super().attach(broker, post)
        self._vacant = 0

    def beat(self) -> None:
        self._bystanders.beat()
        for name, worker in list(self._workers.items()):
            self._post_batches(name)
            worker.link.beat()
            joining = worker.link.received and name not in self._roster.workers
            if worker.link.lag > (JOINING_PATIENCE if joining else PATIENCE):
                self._dismiss(name, "has stopped keeping up")
        self._vacant = 0 if self._roster.workers else self._vacant + 1
        if self._vacant == DEADLINE and self.broker:
            log.warning("No worker is hosting the NPCs. Start one with `townsfolk minds`.")
        self._excuse(self._unanswered.beat())
        self._flush()

    def _ask(self, heard: Heard) -> None:
        """Any worker may answer, so that the work spreads even if all talk to the same NPC."""
        game = self._world.game
        if game.note_keepers.isdisjoint(heard.hearers):
            heard = replace(heard, for_all=True)
        self._flush_soon()
        self._send(heard, self._unanswered.put(heard, self._roster))
        for npc in heard.hearers if heard.for_all else ():
            if npc in game.attentive:
                self.publish(Happened(npc, "speak", heard.speaker, heard.text))

    def _expecting(self) -> bool:
        """A worker that is reloading or reconnecting is soon back, and worth a short wait."""
        return self._vacant < DEADLINE or bool(self._workers)

    def _send(self, message: News | Roster, names: Iterable[str]) -> None:
        if workers := [self._workers[name] for name in names]:
            pieces = self._encode(message)
            for worker in workers:
                worker.link.outbox += pieces

    def _flush(self) -> None:
        for name, worker in self._workers.items():
            if worker.link.outbox:
                self._post_batches(name)
        if not self._expecting():
            self._untold.clear()
            self._excuse(self._unanswered.give_up())

    def _post_batches(self, name: str) -> None:
        for payload in self._workers[name].link.flush(self._world.game.fingerprint):
            self._post(TO_WORKER + name, payload)

    def _excuse(self, absences: list[Offers]) -> None:
        for absence in absences:
            self._hand(self._world.receive, absence)

    def _take(self, name: str, batch: Batch[dict[str, Any]]) -> None:
        if not WORKER_NAME.fullmatch(name):
            raise Unfit("malformed", "that is no worker's name")
        worker = self._workers.get(name)
        if batch.bye:
            if worker and batch.link in ("", worker.link.name):
                self._dismiss(name, "has left")
        elif not batch.link:
            self._greet(name, batch.game, batch.model)
        elif worker and batch.link == worker.link.name:
            self._listen(name, worker, batch)
        elif batch.link.startswith(self.name):
            self._post(TO_WORKER + name, pack(link=batch.link, bye=True))
            raise Unfit("stale", "the worker has been replaced")
        else:
            self._bystanders.see(name, "another world")
            raise Unfit("stale", "the worker serves another world")

    def _greet(self, name: str, game: str, model: str) -> None:
        if worker := self._workers.get(name):
            if not worker.link.received:
                return  # Its snapshot is still on the way.
            self._dismiss(name, "has started again")
        ours = self._world.game.fingerprint
        if (game, model) != (ours, self._model):
            self._bystanders.see(name, "different game" if game != ours else "different model")
            self._post(TO_WORKER + name, pack(game=ours, model=self._model))
            return
        if len(self._workers) >= MOST_WORKERS:
            raise Unfit("oversized", f"a world takes {MOST_WORKERS} workers at most")
        briefing = list(map(NEWS.encode, _briefing(self._world.snapshot())))
        self._bystanders.forget(name)
        self._links += 1
        worker = self._workers[name] = Worker(Link(f"{self.name}-{self._links}", PROPOSALS))
        worker.link.outbox += chain.from_iterable(briefing)
        self._post_batches(name)
        worker.briefing = worker.link.sent

    def _listen(self, name: str, worker: Worker, batch: Batch[dict[str, Any]]) -> None:
        link = worker.link
        try:
            proposals = link.accept(batch)
        except Unfit as unfit:
            if unfit.reason != "repeated":
                self._dismiss(name, "has lost its place")
            raise
        link.handled = batch.seq
        for proposal in proposals:
            try:
                self._hand(self._world.receive, self._vet(name, proposal))
            except Unfit as unfit:
                self.drops.note(unfit.reason, unfit)
        briefed = link.acknowledged >= worker.briefing and link.lag <= CAUGHT_UP
        if briefed and name not in self._roster.workers:
            log.info("Worker %s has joined.", name)
            self._deal([*self._roster.workers, name])

    def _vet(self, name: str, proposal: Proposal) -> Proposal:
        if isinstance(proposal, Offers):
            return self._unanswered.settle(proposal)
        if isinstance(proposal, Doing) or self._roster.host(proposal.body) == name:
            return proposal
        raise Unfit("stale", f"{name} does not host {proposal.body!r:.80}")

    def _dismiss(self, name: str, why: str) -> None:
        self._post(TO_WORKER + name, pack(link=self._workers.pop(name).link.name, bye=True))
        if name in self._roster.workers:
            log.warning("Worker %s %s.", name, why)
            self._deal([other for other in self._roster.workers if other != name])

    def _deal(self, names: list[str]) -> None:
        """All workers meet the new roster at one point in the news, so no body has two hosts."""
        self._roster = Roster(tuple(sorted(names)))
        self._send(self._roster, names)
        while names and self._untold:
            self.publish(self._untold.popleft())
        for heard, successors in self._unanswered.put_again(self._roster):
            self._send(heard, successors)

    def _hang_up(self) -> None:
        self._deal([])
        for name in list(self._workers):
            self._dismiss(name, "is out of reach")
