"""NPCs within earshot of each other tell each other every rumour that they have."""

from collections.abc import Container, Iterable
from math import dist

from townsfolk.geometry import Point
from townsfolk.world.bodies import Body
from townsfolk.world.gossip.mill import Mill
from townsfolk.world.space import Space

STRIDE = 0.25
"""The share of earshot that a walker covers between two looks at its company."""
MOST_WORK = 20_000
"""Neighbours looked at and rumours heard in one tick. A larger crowd takes several."""


class Meetings:
    """Only an NPC who has moved, or whose neighbour has news, is ever looked at."""

    def __init__(self, space: Space, mill: Mill) -> None:
        self._space, self._mill = space, mill
        self._due: dict[Body, None] = {}
        self._walkers: dict[Body, Point] = {}
        """Those who moved in the last tick, and where each last looked round."""

    @property
    def is_busy(self) -> bool:
        return bool(self._due)

    def stir(self, npcs: Iterable[Body]) -> None:
        self._due |= dict.fromkeys(npcs)

    def follow(self, moved: Iterable[Body], walking: Container[Body]) -> None:
        """A walker looks round as it sets out, after each stride, and wherever it stops."""
        stride, due = self._space.game.settings.earshot * STRIDE, self._due
        halted, self._walkers = self._walkers, {}
        for body in moved:
            if body.role == "npc":
                last = halted.pop(body, None)
                if last is None or body not in walking or dist(last, body.at) >= stride:
                    last, due[body] = body.at, None
                if body in walking:
                    self._walkers[body] = last
        self.stir(halted)

    def hold(self) -> None:
        work, due = 0, self._due
        while due and work < MOST_WORK:
            npc = next(iter(due))
            del due[npc]
            if npc in self._space.npcs:
                work += self._listen(npc)

    def _listen(self, npc: Body) -> int:
        """It hears a rumour at first hand if it can. Those who lack one of its own listen next."""
        space, mill = self._space, self._mill
        company = list(space.npcs.near(npc.at, space.game.settings.earshot))
        knows, work = mill.knows, len(company)
        has = knows.get(npc.id, 0)
        if others := [other for other in company if knows.get(other.id, 0) != has]:
            told = []
            others.sort(key=lambda other: other.id)
            for masks in (mill.own, knows):
                for other in others:
                    if (together := has | masks.get(other.id, 0)) != has:
                        told.append((other.id, together ^ has))
                        has = together
            if told:
                work += mill.pass_on(npc.id, told)
            self.stir(other for other in company if knows.get(other.id, 0) != has)
        return work
