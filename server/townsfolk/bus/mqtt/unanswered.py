"""The utterances that workers have yet to answer, so that each hearer answers exactly once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from townsfolk.bus.mqtt.drops import Unfit
from townsfolk.bus.mqtt.roster import Roster
from townsfolk.messages import Heard, Offers

DEADLINE = 10
"""Beats until hearers count as absent, which is a little before the world would stop waiting."""


@dataclass(slots=True)
class Utterance:
    heard: Heard
    owed: dict[str, str | None]
    """For each hearer that has yet to answer, the worker that was asked."""
    age: int = 0


class Unanswered:
    def __init__(self) -> None:
        self._open: dict[int, Utterance] = {}
        self._debts: Counter[str | None] = Counter()
        """How many answers each worker owes."""

    def __len__(self) -> int:
        return len(self._open)

    def put(self, heard: Heard, roster: Roster) -> set[str]:
        """Note an utterance, and name the workers that must be sent it."""
        utterance = self._open[heard.id] = Utterance(heard, dict.fromkeys(heard.hearers))
        return self._assign(utterance, roster)

    def put_again(self, roster: Roster) -> Iterator[tuple[Heard, set[str]]]:
        """Pass on whatever is owed by a worker that is not on the roster."""
        self._debts = Counter({worker: self._debts[worker] for worker in roster.workers})
        for utterance in self._open.values():
            yield utterance.heard, self._assign(utterance, roster)

    def settle(self, offers: Offers) -> Offers:
        """The part of an answer that is still owed."""
        utterance = self._open.get(offers.heard)
        owed = utterance.owed if utterance else {}
        npcs = tuple([npc for npc in dict.fromkeys(offers.npcs) if owed.get(npc)])
        if not npcs:
            raise Unfit("repeated", f"nothing is owed for utterance {offers.heard}")
        for npc in npcs:
            self._debts[owed.pop(npc)] -= 1
        if not owed:
            del self._open[offers.heard]
        made = tuple([offer for offer in offers.offers if offer.npc in npcs])
        return Offers(offers.heard, npcs, made, busy=offers.busy)

    def beat(self) -> list[Offers]:
        """Give up on the utterances that have waited too long."""
        for utterance in self._open.values():
            utterance.age += 1
        return self.give_up(DEADLINE)

    def give_up(self, age: int = 0) -> list[Offers]:
        late = [utterance for utterance in self._open.values() if utterance.age >= age]
        for utterance in late:
            del self._open[utterance.heard.id]
            self._debts.subtract(filter(None, utterance.owed.values()))
        return [
            Offers(utterance.heard.id, tuple(utterance.owed), absent=True) for utterance in late
        ]

    def _assign(self, utterance: Utterance, roster: Roster) -> set[str]:
        asked, heard = set(), utterance.heard
        reader = self._least_busy(roster, heard.hearers[0]) if heard.for_all else None
        for npc, worker in utterance.owed.items():
            if worker not in roster.workers:
                utterance.owed[npc] = successor = reader or roster.host(npc)
                if successor is not None:
                    asked.add(successor)
                    self._debts[successor] += 1
        return asked

    def _least_busy(self, roster: Roster, nearest: str) -> str | None:
        """Of equals, the nearest hearer's host, which is likeliest to have its facts encoded."""
        host, debts = roster.host(nearest), self._debts
        if host is None or not debts[host]:
            return host
        return min((host, *roster.workers), key=debts.__getitem__)
