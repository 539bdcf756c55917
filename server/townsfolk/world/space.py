"""Who is where, and so who hears what. The minds are told of every body that comes or goes."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from math import dist
from typing import Literal

from townsfolk.content.game import Game, Npc, Thing
from townsfolk.content.goods import goods_by_word
from townsfolk.geometry import Grid, Point
from townsfolk.messages import Gone, News, Role
from townsfolk.names import place_id
from townsfolk.world.bodies import Body, Player
from townsfolk.world.events import Event, Notice

CROWD = 50
"""Among more players than this, nobody's coming or going is announced."""
PASSING = frozenset(
    ("set_off", "set_off_to", "step", "arrived", "arrived_at", "already_there", "stopped")
)
"""The sayings that tell a player of their own walk."""


class Space:
    def __init__(self, game: Game, publish: Callable[[News], None]) -> None:
        self.game = game
        self.publish = publish
        self.now = 0.0
        self.bodies: dict[str, Body] = {}
        self.landmarks: dict[str, list[Body]] = {}
        """Places and NPCs, by name."""
        self.goods: dict[str, str] = {}
        """The key of each good, by every word for it."""
        self.flags: dict[str, str] = {}
        """Those that all players share. Only the ledger changes them."""
        self.stirred: set[tuple[int, int]] = set()
        """Squares, as wide as a player sees, in which something has changed of late."""
        self.regrid()

    def regrid(self) -> None:
        settings = self.game.settings
        reach = max(settings.earshot, settings.sight / 4)
        self.players: Grid[Player] = Grid(reach)
        self.npcs: Grid[Body] = Grid(reach)
        self.places: Grid[Body] = Grid(settings.sight)
        self.things: Grid[Body] = Grid(settings.sight)
        """Creatures and piles."""
        for body in self.bodies.values():
            self.move(body, body.at)

    def adopt(self, game: Game) -> None:
        """Make the places and NPCs match a game. An NPC stays put unless its `position` changed."""
        old, self.game = self.game, game
        self.goods = goods_by_word(game)
        if game.settings != old.settings:
            self.regrid()
        wanted = {place_id(key): place for key, place in game.places.items()} | dict(game.npcs)
        standing = [body for body in self.bodies.values() if body.role in ("place", "npc")]
        for body in standing:
            if body.id not in wanted:
                self.remove(body)
        for id, entry in wanted.items():
            role: Role = "npc" if id in game.npcs else "place"
            home = game.home(entry) if isinstance(entry, Npc) else entry.position
            if id not in self.bodies:
                self.add(Body(id, role, entry.key, entry.name, home))
                continue
            body = self.bodies[id]
            moved = (
                entry.position != (old.npcs if role == "npc" else old.places)[entry.key].position
            )
            if moved or entry.name != body.name:
                body.name, body.at = entry.name, home if moved else body.at
                self.add(body)
        self.fixtures: Grid[Thing] = Grid(game.settings.sight)
        """What can be examined and never moves. No mind needs to see it, so it has no body."""
        for fixture in game.things.values():
            self.fixtures.put(fixture, fixture.position)
        self.landmarks = {}
        for id, entry in wanted.items():
            self.landmarks.setdefault(entry.name, []).append(self.bodies[id])

    @property
    def hour(self) -> float:
        settings = self.game.settings
        return (settings.dawn + 24 * self.now / settings.day) % 24

    def add(self, body: Body) -> None:
        """Add a body, or tell the minds that it has changed."""
        self.bodies[body.id] = body
        self.move(body, body.at)
        self.publish(body.sight())

    def remove(self, body: Body) -> None:
        del self.bodies[body.id]
        if isinstance(body, Player):
            self.players.discard(body)
        else:
            self._grid(body).discard(body)
        self._stir(body.at)
        self.publish(Gone(body.id))

    def has(self, body: Body) -> bool:
        return self.bodies.get(body.id) is body

    def move(self, body: Body, at: Point) -> None:
        body.at = at
        if isinstance(body, Player):
            self.players.put(body, at)
        else:
            self._grid(body).put(body, at)
        self._stir(at)

    def _grid(self, body: Body) -> Grid[Body]:
        if body.role == "npc":
            return self.npcs
        return self.places if body.role == "place" else self.things

    def _stir(self, at: Point) -> None:
        sight = self.game.settings.sight
        self.stirred.add((int(at[0] // sight), int(at[1] // sight)))

    def audience(self, at: Point) -> list[Player]:
        return list(self.players.near(at, self.game.settings.earshot))

    def hearers(self, at: Point) -> list[Body]:
        """The NPCs in earshot, nearest first."""
        return nearest_first(self.npcs.near(at, self.game.settings.earshot), at)

    def company(self, player: Player) -> Iterator[Body]:
        """Everyone in earshot of a player."""
        earshot = self.game.settings.earshot
        near = chain(self.npcs.near(player.at, earshot), self.players.near(player.at, earshot))
        return (body for body in near if body is not player)

    def bystanders(self, at: Point, radius: float) -> list[Player]:
        """The players who would notice someone come or go: none of a crowd."""
        players = list(islice(self.players.near(at, radius), CROWD + 1))
        return players if len(players) <= CROWD else []

    def crowd_at(self, at: Point) -> tuple[tuple[float, float], int] | None:
        """The square that a crowd is in and roughly its size, if there is one in earshot."""
        settings, players = self.game.settings, self.players
        if len(players) <= CROWD or (size := players.about(at, settings.earshot)) <= CROWD:
            return None
        return (at[0] // settings.sight, at[1] // settings.sight), size

    def notice(
        self, key: str, tone: Literal["info", "refusal", "reward"] = "info", /, **values: object
    ) -> Notice:
        return Notice(self.game.voice.say(key, **values), tone, key in PASSING)

    def tell(self, player: Player, key: str, /, **values: object) -> None:
        player.client.show(self.notice(key, **values))

    def refuse(self, player: Player, key: str, /, **values: object) -> None:
        player.client.show(self.notice(key, "refusal", **values))


def nearest_first(bodies: Iterable[Body], at: Point) -> list[Body]:
    found = list(bodies)
    if len(found) > 1:
        found.sort(key=lambda body: (dist(at, body.at), body.id))
    return found


def show(event: Event, players: Iterable[Player]) -> None:
    for player in players:
        player.client.show(event)
