"""What the minds know of the world: a copy, kept up by news, that is safe to lose."""

from collections.abc import Container, Iterable, Iterator, MutableMapping
from dataclasses import replace

from townsfolk.geometry import Grid, Point
from townsfolk.knowledge import Grapevine
from townsfolk.messages import Clue, Learnt, Sight, Snapshot, Tick
from townsfolk.names import fold, good_group

REACH = 20.0


class View:
    def __init__(self) -> None:
        self.now = 0.0
        self.hour = 0.0
        self.sights: MutableMapping[str, Sight] = {}
        self.flags: dict[str, str] = {}
        """Those that all players share."""
        self.clues: dict[str, Container[Clue]] = {}
        """What each player has learnt, of the things that conditions test."""
        self.grapevine = Grapevine()
        self._players: dict[str, dict[str, Sight]] = {}
        """By name as speech is read, and then by id."""
        self._grids: dict[str, Grid[str]] = {}

    def reset(self, snapshot: Snapshot) -> None:
        self.sights.clear()
        self._grids.clear()
        self._players.clear()
        self.grapevine = Grapevine(snapshot.rumoured)
        for sight in snapshot.sights:
            self.see(sight)
        self.flags = dict(snapshot.flags)
        self.clues = {learnt.player: set(learnt.clues) for learnt in snapshot.learnt}
        self.advance(snapshot.tick)

    def learn(self, learnt: Learnt) -> None:
        if isinstance(known := self.clues.get(learnt.player), set) and not learnt.is_all:
            known.update(learnt.clues)
        else:
            self.clues[learnt.player] = set(learnt.clues)

    def see(self, sight: Sight) -> None:
        self.forget(sight.id)
        sight = self.sights[sight.id] = replace(sight)
        if sight.role == "player":
            self._players.setdefault(fold(sight.name), {})[sight.id] = sight
        group = _group(sight)
        if group not in self._grids:
            self._grids[group] = Grid(REACH)
        self._grids[group].put(sight.id, sight.at)

    def forget(self, body: str) -> None:
        if sight := self.sights.pop(body, None):
            self._grids[_group(sight)].discard(body)
            if namesakes := self._players.get(name := fold(sight.name)):
                namesakes.pop(body, None)
                if not namesakes:
                    del self._players[name]

    def advance(self, tick: Tick) -> None:
        self.now, self.hour = tick.now, tick.hour
        for body, at in tick.moves:
            if sight := self.sights.get(body):
                sight.at = at
                self._grids[_group(sight)].put(body, at)

    def position(self, body: str) -> Point | None:
        sight = self.sights.get(body)
        return sight.at if sight else None

    def places_near(self, at: Point, radius: float) -> Iterator[str]:
        return (sight.id for sight in self.near("place", at, radius))

    def players_called(self, word: str) -> Iterable[Sight]:
        return self._players[word].values() if word in self._players else ()

    def near(self, group: str, at: Point, radius: float) -> Iterator[Sight]:
        """Bodies within `radius`: every "player", "npc" or "place", or a good by its `good:key`."""
        if grid := self._grids.get(group):
            for body in grid.near(at, radius):
                yield self.sights[body]


def _group(sight: Sight) -> str:
    """A wolf that looks for pigs should not have to look through a crowd of players."""
    return good_group(sight.kind) if sight.role in ("creature", "pile") else sight.role
