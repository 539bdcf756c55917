"""Things that players look at. The minds test the author's conditions, as they do for speech."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from secrets import randbits

from townsfolk.content.game import Thing
from townsfolk.messages import SEEN, Examine, Examined, Note
from townsfolk.world.bodies import Player, Turn
from townsfolk.world.deals import Deals
from townsfolk.world.events import Notice
from townsfolk.world.exchanges import PATIENCE
from townsfolk.world.journals import Journals
from townsfolk.world.space import Space


@dataclass(slots=True)
class _Looking:
    player: Player
    thing: str
    turn: Turn
    deadline: float
    otherwise: Callable[[], object]


class Examining:
    def __init__(self, space: Space, deals: Deals, journals: Journals) -> None:
        self._space = space
        self._deals = deals
        self._journals = journals
        self._open: dict[int, _Looking] = {}
        self._ids = count(randbits(48))
        self.on_arrival: Callable[[Player], None] = lambda player: None
        """Called as a player ends a walk."""

    def things_near(self, player: Player, radius: float) -> Iterator[Thing]:
        return self._space.fixtures.near(player.at, radius)

    def examine(self, player: Player, thing: str, otherwise: Callable[[], object]) -> None:
        """`otherwise` is called if none of its description's cases holds for this player."""
        id, deadline = next(self._ids), self._space.now + PATIENCE
        self._open[id] = _Looking(player, thing, player.turn.hold(), deadline, otherwise)
        self._space.publish(Examine(id, player.id, thing))

    def hear(self, found: Examined) -> None:
        looking = self._open.pop(found.id, None)
        if looking is None:
            return
        player = looking.player

        def saved(failure: str | None) -> None:
            player.client.show(Notice(failure, "refusal") if failure else Notice(found.text))

        try:
            if not self._space.has(player):
                return
            if found.deal:
                # Any rumour that it starts is for the nearest NPC to have seen.
                witness = next((npc.id for npc in self._space.hearers(player.at)), player.id)
                deal = replace(found.deal, body=witness)
                self._deals.make_for_a_line(deal, saved, looking.turn.hold())
            elif found.text:
                saved(None)
                self._journals.write(player, [Note(looking.thing, SEEN, found.text)])
            else:
                looking.otherwise()
        finally:
            looking.turn.release()

    def tick(self) -> None:
        for id in [id for id, each in self._open.items() if each.deadline < self._space.now]:
            looking = self._open.pop(id)
            self._space.refuse(looking.player, "examine_later")
            looking.turn.release()
