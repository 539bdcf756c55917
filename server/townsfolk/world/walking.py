"""Walking takes time, and is noticed by those who come into earshot or drop out of it."""

from dataclasses import dataclass
from math import dist

from townsfolk.geometry import EDGE, Point, bearing, towards
from townsfolk.messages import Happened
from townsfolk.world.attention import Attention
from townsfolk.world.bodies import Body, Player
from townsfolk.world.space import Space


@dataclass(slots=True)
class Course:
    to: Point | Body
    speed: float
    within: float = 0.0
    name: str | None = None

    @property
    def goal(self) -> Point:
        return self.to.at if isinstance(self.to, Body) else self.to


class Walking:
    def __init__(self, space: Space, attention: Attention) -> None:
        self._space = space
        self._attention = attention
        self.courses: dict[Body, Course] = {}

    def start(self, body: Body, course: Course) -> None:
        if not isinstance(course.to, Body):
            x, y = (max(-EDGE, min(EDGE, metres)) for metres in course.to)
            course.to = x, y
        self.courses[body] = course

    def stop(self, body: Body) -> bool:
        return self.courses.pop(body, None) is not None

    def step(self, dt: float) -> list[Body]:
        """Move everyone who is on their way, and return those who moved."""
        space, moved = self._space, []
        for body, course in list(self.courses.items()):
            if not space.has(body):
                del self.courses[body]
                continue
            if isinstance(course.to, Body) and not space.has(course.to):
                del self.courses[body]
                if isinstance(body, Player):
                    space.tell(body, "goal_gone", name=course.name)
                continue
            if self._attention.is_held(body.id):
                continue
            before, goal, stride = body.at, course.goal, course.speed * dt
            left = dist(before, goal) - course.within
            if left > 0:
                space.move(body, towards(before, goal, stride if left > stride else left))
                moved.append(body)
                self._pass_by(body, before)
            if left <= stride:
                del self.courses[body]
                if isinstance(body, Player):
                    self.reach(body, course)
                    space.tell(body, "arrived_at" if course.name else "arrived", place=course.name)
        return moved

    def reach(self, player: Player, course: Course) -> None:
        """An NPC whom a player has come to see waits to hear why."""
        if isinstance(course.to, Body) and course.to.role == "npc":
            self._attention.hold(course.to.id)
            player.facing = course.to.id, player.at

    def _pass_by(self, body: Body, before: Point) -> None:
        if body.role not in ("player", "npc"):
            return
        space, after = self._space, body.at
        earshot = space.game.settings.earshot
        radius = earshot + dist(before, after)

        def crossed(other: Body) -> bool:
            return (dist(before, other.at) <= earshot) != (dist(after, other.at) <= earshot)

        if isinstance(body, Player):
            for npc in filter(crossed, space.npcs.near(after, radius)):
                self.encounter(npc, body)
        else:
            for player in filter(crossed, space.players.near(after, radius)):
                self.encounter(body, player)
        for player in filter(crossed, space.bystanders(after, radius)):
            if player is not body:
                key = "comes" if dist(after, player.at) <= earshot else "goes"
                point = space.game.voice.points(bearing(player.at, after))[0]
                space.tell(player, key, name=body.label, bearing=point)

    def encounter(self, npc: Body, player: Player) -> None:
        """Tell an NPC's mind that a player has just come into earshot, or left it."""
        space = self._space
        if space.has(player) and dist(npc.at, player.at) <= space.game.settings.earshot:
            space.publish(Happened(npc.id, "arrive", player.id, stranger=npc.id not in player.met))
        else:
            space.publish(Happened(npc.id, "leave", player.id))
