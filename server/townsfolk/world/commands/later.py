"""What a player types on a walk, and means for its end: a look, or a word to whoever is there."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import dist

from townsfolk.geometry import Point
from townsfolk.world.bodies import Player
from townsfolk.world.space import Space
from townsfolk.world.walking import Course, Walking

MOST_LOOKS = 4
MOST_SPOKEN = 400
"""Characters. A line that would make more takes the place of those before it."""


@dataclass(slots=True)
class _Waiting:
    course: Course
    looks: list[Callable[[], object]] = field(default_factory=list)
    words: str = ""
    """They are said as one line, since a player has only one line under way at a time."""


class Later:
    def __init__(self, space: Space, walking: Walking) -> None:
        self._space = space
        self._walking = walking
        self._waiting: dict[Player, _Waiting] = {}

    def goal(self, player: Player) -> Point | None:
        course = self._walking.courses.get(player)
        return course.goal if course else None

    def look(self, player: Player, look: Callable[[], object]) -> None:
        waiting = self._for(player)
        waiting.looks = [*waiting.looks, look][-MOST_LOOKS:]
        self._space.tell(player, "examine_soon")

    def say(self, player: Player, words: str) -> None:
        waiting = self._for(player)
        stop = "." * waiting.words[-1:].isalnum()
        joined = f"{waiting.words}{stop} {words}".lstrip()
        waiting.words = joined if len(joined) <= MOST_SPOKEN else words
        self._space.tell(player, "say_soon")

    def arrive(self, player: Player, say: Callable[[Player, str], object]) -> None:
        waiting = self._waiting.pop(player, None)
        # A walk that was given up for another ends somewhere else.
        if waiting and dist(player.at, waiting.course.goal) <= self._space.game.settings.earshot:
            for look in waiting.looks:
                look()
            if waiting.words:
                say(player, waiting.words)

    def _for(self, player: Player) -> _Waiting:
        courses = self._walking.courses
        self._waiting = {p: w for p, w in self._waiting.items() if courses.get(p) is w.course}
        return self._waiting.setdefault(player, _Waiting(courses[player]))
