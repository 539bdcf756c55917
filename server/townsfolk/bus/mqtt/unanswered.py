"""The utterances that workers have yet to answer, so that each hearer answers exactly once."""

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

    def __len__(self) -> int:
        return len(self._open)

    def put(self, heard: Heard, roster: Roster) -> set[str]:
        """Note an utterance, and name the workers that must be sent it."""
        utterance = self._open[heard.id] = Utterance(heard, dict.fromkeys(heard.hearers))
        return _assign(utterance, roster)

    def put_again(self, roster: Roster) -> Iterator[tuple[Heard, set[str]]]:
        """Pass on whatever is owed by a worker that is not on the roster."""
        for utterance in self._open.values():
            yield utterance.heard, _assign(utterance, roster)

    def settle(self, offers: Offers) -> Offers:
        """The part of an answer that is still owed."""
        utterance = self._open.get(offers.heard)
        owed = utterance.owed if utterance else {}
        npcs = tuple([npc for npc in offers.npcs if owed.pop(npc, None)])
        if not npcs:
            raise Unfit("repeated", f"nothing is owed for utterance {offers.heard}")
        if not owed:
            del self._open[offers.heard]
        return Offers(offers.heard, npcs, tuple([o for o in offers.offers if o.npc in npcs]))

    def beat(self) -> list[Offers]:
        """Give up on the utterances that have waited too long."""
        for utterance in self._open.values():
            utterance.age += 1
        return self.give_up(DEADLINE)

    def give_up(self, age: int = 0) -> list[Offers]:
        late = [utterance for utterance in self._open.values() if utterance.age >= age]
        for utterance in late:
            del self._open[utterance.heard.id]
        return [
            Offers(utterance.heard.id, tuple(utterance.owed), absent=True) for utterance in late
        ]


def _assign(utterance: Utterance, roster: Roster) -> set[str]:
    asked = set()
    for npc, worker in utterance.owed.items():
        if worker not in roster.workers:
            utterance.owed[npc] = successor = roster.host(npc)
            if successor is not None:
                asked.add(successor)
    return asked
