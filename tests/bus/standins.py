"""A world and minds that only take notes, so that a test sees exactly what a bus carried."""

import asyncio
from types import SimpleNamespace

from townsfolk.messages import Heard, Line, Memory, Offer, Offers, Rank, Sight, Snapshot, Tick

NPCS = tuple(f"npc{number}" for number in range(40))


def game(fingerprint="first"):
    """Only its host can answer for an NPC, unless a test says otherwise."""
    return SimpleNamespace(
        fingerprint=fingerprint, npcs=NPCS, note_keepers=frozenset(NPCS), attentive=NPCS[:1]
    )


class NotingWorld:
    def __init__(self, bus, bodies=NPCS):
        self.game = game()
        self.proposals = []
        self.sights = tuple(Sight(body, "npc", body, body, (1.0, 2.0)) for body in bodies)
        self.publish = bus.publish
        self._asked = 0
        bus.serve(self)

    def snapshot(self):
        return Snapshot(Tick(0.0, 8.0), self.sights)

    def receive(self, proposal):
        self.proposals.append(proposal)

    def ask(self, *hearers, text="where is the sty?"):
        self._asked += 1
        self.publish(Heard(self._asked, "player:rillan", text, (0.0, 0.0), hearers, Memory()))
        return self._asked

    def answers(self, question):
        """A hearer and its words, or None if it was absent, for each reply to a question."""
        found = []
        for offers in self.proposals:
            if isinstance(offers, Offers) and offers.heard == question:
                words = {offer.npc: offer.line.text for offer in offers.offers}
                found += [(npc, None if offers.absent else words[npc]) for npc in offers.npcs]
        return sorted(found, key=lambda answer: answer[0])


class NotingMinds:
    """Every NPC here answers with the name of its host and the fingerprint of its game."""

    def __init__(self, bus, name="here", fingerprint="first"):
        self.name, self.game = name, game(fingerprint)
        self.news = []
        self.hosts = lambda body: True
        self.propose = bus.propose
        bus.host(self)

    @property
    def npcs(self):
        return [npc for npc in NPCS if self.hosts(npc)]

    def rehost(self, hosts):
        self.hosts = hosts

    def receive(self, news):
        self.news.append(news)
        if isinstance(news, Heard):
            npcs = news.hearers if news.for_all else tuple(filter(self.hosts, news.hearers))
            line = Line(f"{self.name} {self.game.fingerprint}")
            self.propose(Offers(news.id, npcs, tuple(Offer(npc, Rank.FACT, line) for npc in npcs)))


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(0.01)
    return result
