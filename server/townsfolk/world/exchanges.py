"""Lines that wait for the minds' offers, and the replies that come of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from secrets import randbits
from typing import Literal

from townsfolk.messages import Deal, Heard, Line, Memory, Offer, Offers, Order, Rank
from townsfolk.talk.floor import choose, is_aside, remember, without_offers
from townsfolk.talk.noting import notes_on
from townsfolk.world.bodies import Body, Player, Turn
from townsfolk.world.character import Outcome
from townsfolk.world.events import Notice
from townsfolk.world.space import Space

PATIENCE = 3.0
"""Seconds that the world waits for a mind."""
GRACE = 0.1
"""Seconds that a known fact waits for a nearer NPC, whose mind is elsewhere, to offer it too."""

Make = Callable[[Deal, Outcome, Turn | None], None]
"""Makes a deal, and gives its outcome before anything else is said of it. Then frees the turn."""
Excuse = Literal["absent", "busy"]


@dataclass(slots=True)
class Exchange:
    """A line that NPCs heard, and what came of it. It does not say who spoke."""

    text: str
    hearers: tuple[str, ...]
    spoken: list[Offer]
    whispered: bool = False
    excuse: Excuse | None = None
    """Why the asker was told to try again, if they were."""


@dataclass(slots=True)
class _OpenLine:
    asker: Player
    memory: Memory
    """The asker's, as it was before the line."""
    turn: Turn | None
    audience: Sequence[Player]
    exchange: Exchange
    awaited: set[str]
    deadline: float
    offers: list[Offer] = field(default_factory=list)
    unanswered_by: str | None = None
    excuse: Excuse = "absent"


class Exchanges:
    def __init__(
        self,
        space: Space,
        reply: Callable[[Body, Line, Player, Sequence[Player]], None],
        carry_out: Callable[[Player, str, Order], None],
        make: Make,
    ) -> None:
        self._space = space
        self._reply = reply
        self._carry_out = carry_out
        self._make = make
        self.patience = PATIENCE
        self._open: dict[int, _OpenLine] = {}
        # A worker may outlive a world, and its late reply must fit no question of the next one.
        self._ids = count(randbits(48))
        self.listeners: list[Callable[[Exchange], None]] = []

    def ask(
        self, asker: Player, text: str, npcs: list[Body], audience: list[Player], direct: bool
    ) -> None:
        space, heard = self._space, next(self._ids)
        hearers = tuple([npc.id for npc in npcs])
        if len(hearers) > 1 and asker.facing and asker.facing[1] == asker.at:
            hearers = tuple(sorted(hearers, key=asker.facing[0].__ne__))
        exchange, memory = Exchange(text, hearers, [], direct), asker.memory
        deadline = space.now + self.patience
        self._open[heard] = _OpenLine(
            asker, memory, asker.turn.hold(), audience, exchange, set(hearers), deadline
        )
        private, suggest = direct or len(audience) == 1, asker.watching
        asker.memory = without_offers(memory)
        space.publish(Heard(heard, asker.id, text, asker.at, hearers, memory, private, suggest))

    def consider(self, offers: Offers) -> None:
        question = self._open.get(offers.heard)
        if question is None:
            return
        awaited = question.awaited
        question.offers += [offer for offer in offers.offers if offer.npc in awaited]
        if (offers.absent or offers.busy) and offers.npcs:
            question.unanswered_by = offers.npcs[0]
            question.excuse = "busy" if offers.busy else "absent"
        awaited.difference_update(offers.npcs)
        if not awaited:
            self._close(offers.heard)
        elif knowing := {offer.npc for offer in question.offers if offer.rank <= Rank.FACT}:
            first = next(n for n in question.exchange.hearers if n in knowing or n in awaited)
            if first in knowing:
                self._speak(question, Rank.FACT)
            else:
                question.deadline = min(question.deadline, self._space.now + GRACE)

    def tick(self) -> None:
        now = self._space.now
        for heard in [heard for heard, asked in self._open.items() if asked.deadline < now]:
            question = self._open[heard]
            question.unanswered_by = min(question.awaited, key=question.exchange.hearers.index)
            self._close(heard)

    def _close(self, heard: int) -> None:
        question = self._open.pop(heard)
        silent = self._space.bodies.get(question.unanswered_by or "")
        if silent and not any(offer.rank < Rank.MISS for offer in question.offers):
            # The missing mind may know, so nobody claims that nobody does.
            question.offers.clear()
            question.asker.memory = replace(question.asker.memory, asked=question.memory.asked)
            question.exchange.excuse = question.excuse
            saying = "mind_busy" if question.excuse == "busy" else "mind_absent"
            self._space.refuse(question.asker, saying, npc=silent.name)
        self._speak(question, Rank.MISS)
        for listener in self.listeners:
            listener(question.exchange)

    def _speak(self, question: _OpenLine, down_to: Rank) -> None:
        asker, spoken = question.asker, question.exchange.spoken
        try:
            for offer in choose(question.offers, question.exchange.hearers, spoken, down_to):
                npc = self._space.bodies.get(offer.npc)
                if npc is None:
                    continue
                if offer.deal:
                    spoken.append(offer)
                    self._deal(question, npc, offer, offer.deal)
                    continue
                if question.turn:
                    aside = bool(spoken) and is_aside(offer, spoken, question.memory.npc)
                    _remember(asker, offer, aside)
                spoken.append(offer)
                if offer.order is None:
                    self._reply(npc, offer.line, asker, question.audience)
                elif self._space.has(asker):
                    self._carry_out(asker, npc.id, offer.order)
        finally:
            if turn := question.turn:
                question.turn = None
                turn.release()

    def _deal(self, question: _OpenLine, npc: Body, offer: Offer, deal: Deal) -> None:
        """The words wait until their deal is saved, and so does the player's next line."""
        asker, turn = question.asker, question.turn and question.turn.hold()

        def heard(failure: str | None) -> None:
            if failure:
                asker.client.show(Notice(failure, "refusal"))
                asker.memory = replace(asker.memory, asked=question.memory.asked)
                return
            if turn:
                _remember(asker, offer)
            self._reply(npc, offer.line, asker, question.audience)

        # It may be told only this once, so its notes are saved with what it does.
        self._make(replace(deal, notes=(*notes_on(npc.id, offer.line), *deal.notes)), heard, turn)


def _remember(asker: Player, offer: Offer, aside: bool = False) -> None:
    asker.memory = remember(asker.memory, offer, aside)
    if not aside:
        asker.facing = offer.npc, asker.at
