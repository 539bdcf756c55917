"""What a player can see of the world and of their own affairs, asked for or kept up to date."""

from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import nsmallest
from itertools import chain, islice
from math import dist

from townsfolk.content.game import Quest
from townsfolk.content.goods import amount, unit
from townsfolk.geometry import Grid, Point, way
from townsfolk.messages import Direction
from townsfolk.world.bodies import Beast, Body, Player
from townsfolk.world.events import Belongings, Holding, Market, Need, Surroundings, Task, Thing
from townsfolk.world.market import Markets
from townsfolk.world.space import Space
from townsfolk.world.walking import Walking
from townsfolk.world.whereabouts import last_directions, remembered

MOST_SEEN = 40
"""Of players, of NPCs, of places and of other things, in one look; the nearest are kept."""
MOST_NOTED = 100
"""Of places and of NPCs, in one step."""
MOST_REMEMBERED = 60
MAPS_A_TICK = 40
"""With more watchers than this to update, maps slow down and talk does not."""


class Views:
    def __init__(self, space: Space, walking: Walking) -> None:
        self._space = space
        self._walking = walking
        self._watchers: Grid[Player] = Grid(space.game.settings.sight)
        self._outdated: dict[Player, None] = {}
        self._arrows: dict[Player, tuple[Direction, ...]] = {}
        """Each watcher, and the directions on their map."""
        self._markets = Markets(space)
        self._offered: dict[Player, Market] = {}

    def visible(self, player: Player) -> list[Body]:
        """What a player can see, nearest first."""
        space, at = self._space, player.at
        sight = max(space.game.settings.sight, space.game.settings.earshot)
        others = (other for other in space.players.near(at, sight) if other is not player)
        places = self._places(player, sight)

        def metres(body: Body) -> tuple[float, str]:
            return dist(at, body.at), body.name

        groups = (others, space.npcs.near(at, sight), places, space.things.near(at, sight))
        return sorted(chain(*(nsmallest(MOST_SEEN, g, metres) for g in groups)), key=metres)

    def _places(self, player: Player, sight: float) -> Iterator[Body]:
        """A hidden place shows only to those who were told of it, and not of a namesake."""
        space = self._space
        for place in space.places.near(player.at, sight):
            hidden = space.game.places[place.kind].hidden
            if not hidden or remembered(space, player, place.name) is place:
                yield place

    def survey(self, player: Player) -> None:
        """A player remembers the places and NPCs that they have had in sight."""
        space, at = self._space, player.at
        sight = space.game.settings.sight
        for bodies in self._places(player, sight), space.npcs.near(at, sight):
            for body in islice(bodies, MOST_NOTED):
                player.learn(body.name, body.at)
        if player.watching:
            self._watchers.put(player, at)

    def look(self, player: Player) -> None:
        voice = self._space.game.voice
        view = self._surroundings(player)
        lines = [f"  {line}" for line in self.describe(t for t in view.things if t.in_sight)]
        heading = voice.say("look" if lines else "look_nothing", time=voice.clock(view.hour))
        view.text = "\n".join([heading, *lines])
        player.client.show(view)

    def describe(self, things: Iterable[Thing]) -> Iterator[str]:
        """A line for each thing, or for several that would read alike."""
        say, measures = self._space.game.voice.say, self._space.game.voice.measures
        alike = Counter((t.name, t.mine, t.bearing, t.metres if t.bearing else 0) for t in things)
        for (name, mine, bearing, metres), count in alike.items():
            label = say("yours", name=name) if mine else name
            label = say("several", name=label, count=count) if count > 1 else label
            yield say(
                "seen_at" if bearing else "seen_here", name=label, **measures(metres, bearing)
            )

    def _surroundings(self, player: Player) -> Surroundings:
        space, at = self._space, player.at
        things = [thing(body, player) for body in self.visible(player)]
        directions = self._directions(player)
        seen = {thing.name for thing in things if thing.role in ("place", "npc")}
        unseen = self._unseen(player, seen, {direction.body for direction in directions})
        for name, spot, body in nsmallest(MOST_REMEMBERED, unseen, lambda one: dist(at, one[1])):
            id, role = (body.id, body.role) if body else (f"known:{name}", "place")
            things.append(Thing(id, role, name, spot, *way(at, spot), in_sight=False))
        course = self._walking.courses.get(player)
        earshot, heading = space.game.settings.earshot, course.goal if course else None
        return Surroundings("", at, space.hour, earshot, tuple(things), heading, directions)

    def _unseen(
        self, player: Player, seen: set[str], followed: set[str | None]
    ) -> Iterator[tuple[str, Point, Body | None]]:
        """An NPC is remembered where it was last seen, unless an arrow is following it."""
        for name, spot in player.known.items():
            goal = None if name in seen else remembered(self._space, player, name)
            if isinstance(goal, Body):
                yield name, goal.at if goal.role == "place" or goal.id in followed else spot, goal
            elif goal:
                yield name, spot, None

    def inventory(self, player: Player) -> None:
        held, game = self._belongings(player), self._space.game
        goods = game.voice.series(amount(game, each.good, each.count) for each in held.goods)
        held.text = game.voice.say("inventory" if goods else "inventory_empty", goods=goods)
        player.client.show(held)

    def quests(self, player: Player) -> None:
        held, say = self._belongings(player), self._space.game.voice.say
        held.text = "\n".join(map(self._task_line, held.quests)) or say("no_tasks")
        player.client.show(held)

    def _task_line(self, task: Task) -> str:
        voice = self._space.game.voice
        line = voice.say(
            "task_done" if task.done else "task", title=task.title, summary=task.summary
        )
        shares = [
            voice.say("task_share", held=n.held, count=n.count, goods=n.name) for n in task.needs
        ]
        return (
            voice.say("task_progress", task=line, shares=voice.series(shares)) if shares else line
        )

    def _belongings(self, player: Player) -> Belongings:
        game, sheet = self._space.game, player.sheet
        goods = (Holding(key, unit(game, key, n), n) for key, n in sheet.goods.items())

        def needs(quest: Quest) -> tuple[Need, ...]:
            held = (
                Need(key, unit(game, key, n), n, min(n, sheet.goods.get(key, 0)))
                for key, n in quest.needs.items()
            )
            counted = (
                Need("", t.words, t.count, max(0, min(t.count, sheet.counters.get(t.counter, 0))))
                for t in quest.tallies
            )
            return (*held, *counted)

        tasks = (
            Task(
                quest.title, quest.summary, stage == "done", () if stage == "done" else needs(quest)
            )
            for key, stage in sheet.quests.items()
            if (quest := game.quests.get(key))
        )
        return Belongings("", tuple(goods), tuple(tasks))

    def watch(self, player: Player) -> None:
        player.watching = True
        self._watchers.put(player, player.at)
        self._offered.pop(player, None)
        self._draw(player)
        self.recount(player)

    def unwatch(self, player: Player) -> None:
        player.watching = False
        self._watchers.discard(player)
        self._outdated.pop(player, None)
        self._arrows.pop(player, None)
        self._offered.pop(player, None)

    def recount(self, player: Player) -> None:
        if player.watching:
            player.client.show(self._belongings(player))

    def redraw(self, player: Player) -> None:
        if player.watching:
            self._outdated[player] = None

    def tick(self) -> None:
        sight = self._space.game.settings.sight
        if self._watchers:
            for column, row in self._space.stirred:
                middle = (column + 0.5) * sight, (row + 0.5) * sight
                self._outdated.update(dict.fromkeys(self._watchers.near(middle, 1.8 * sight)))
        self._space.stirred.clear()
        if self._markets.restock():
            self._outdated.update(dict.fromkeys(self._offered))
        for player, drawn in self._arrows.items():
            if player.directions and drawn != self._directions(player):
                self._outdated[player] = None
        for player in list(islice(self._outdated, MAPS_A_TICK)):
            del self._outdated[player]
            self._draw(player)

    def _draw(self, player: Player) -> None:
        view = self._surroundings(player)
        self._arrows[player] = view.directions
        player.client.show(view)
        if (market := self._markets.around(player)) != self._offered.get(player):
            self._offered[player] = market
            player.client.show(market)

    def _directions(self, player: Player) -> tuple[Direction, ...]:
        return tuple(direction for direction, _ in last_directions(self._space, player))


def thing(body: Body, player: Player) -> Thing:
    mine = isinstance(body, Beast) and body.owner is player
    return Thing(body.id, body.role, body.label, body.at, *way(player.at, body.at), mine=mine)
