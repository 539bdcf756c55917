"""What a player types on a walk, and means for its end: a look, or a word to whoever is there."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import dist

from townsfolk.geometry import Point
from townsfolk.world.bodies import Nobody, Player, Turn
from townsfolk.world.space import Space
from townsfolk.world.walking import Course, Walking

MOST_KEPT = 4
"""Looks, and lines. One more takes the place of the oldest."""

Say = Callable[[Player, str], object]


@dataclass(slots=True)
class _Waiting:
    course: Course
    looks: list[Callable[[], object]] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)


class _Recital(Nobody):
    """Says kept lines as a client would, each once the last has been dealt with."""

    def __init__(self, player: Player, lines: list[str], say: Say) -> None:
        self._player, self._lines, self._say = player, lines, say

    def ready(self) -> None:
        player = self._player
        if self._lines and not isinstance(player.client, Nobody):
            turn = player.turn = Turn(self)
            try:
                self._say(player, self._lines.pop(0))
            finally:
                turn.release()


class Later:
    def __init__(self, space: Space, walking: Walking) -> None:
        self._space = space
        self._walking = walking
        self._waiting: dict[Player, _Waiting] = {}

    def goal(self, player: Player) -> Point | None:
        course = self._walking.courses.get(player)
        return course.goal if course else None

    def has_lines(self, player: Player) -> bool:
        waiting, course = self._waiting.get(player), self._walking.courses.get(player)
        return bool(waiting and waiting.lines and waiting.course is course)

    def look(self, player: Player, look: Callable[[], object]) -> None:
        waiting = self._for(player)
        waiting.looks = [*waiting.looks, look][-MOST_KEPT:]
        self._space.tell(player, "examine_soon")

    def say(self, player: Player, words: str) -> None:
        waiting = self._for(player)
        waiting.lines = [*waiting.lines, words][-MOST_KEPT:]
        self._space.tell(player, "say_soon")

    def arrive(self, player: Player, say: Say) -> None:
        waiting = self._waiting.pop(player, None)
        # A walk that was given up for another ends somewhere else.
        if waiting and dist(player.at, waiting.course.goal) <= self._space.game.settings.earshot:
            for look in waiting.looks:
                look()
            _Recital(player, waiting.lines, say).ready()

    def _for(self, player: Player) -> _Waiting:
        courses = self._walking.courses
        self._waiting = {p: w for p, w in self._waiting.items() if courses.get(p) is w.course}
        return self._waiting.setdefault(player, _Waiting(courses[player]))
