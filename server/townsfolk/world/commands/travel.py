"""`go` and `stop`."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from math import dist

from townsfolk.geometry import HERE, along, way
from townsfolk.names import key_of
from townsfolk.world.bodies import Body, Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.grammar import WORDS, names
from townsfolk.world.commands.headings import Headings
from townsfolk.world.space import Space
from townsfolk.world.views import Views
from townsfolk.world.walking import Course, Walking
from townsfolk.world.whereabouts import Goal, goals, last_directions


class Travel:
    def __init__(self, space: Space, walking: Walking, views: Views) -> None:
        self._space = space
        self._walking = walking
        self._views = views
        self._headings = Headings(space.game)

    def go(self, player: Player, rest: str) -> bool:
        words = grammar.words(rest)
        where = grammar.after(words, "to")
        if walk := self.way(player, words):
            walk()
        elif where != words and len(where) <= 4 and "?" not in rest:
            self._space.refuse(player, "unknown_place", name=" ".join(where))
        else:
            return False
        return True

    def way(self, player: Player, words: list[str]) -> Callable[[], object] | None:
        """How to set off for what some words name, if the player knows the way there."""
        space, where = self._space, grammar.after(words, "to")
        pace = space.game.settings.pace
        if heading := self._heading(" ".join(words)):
            return partial(self._set_off, player, Course(along(player.at, *heading), pace))
        if position := grammar.position(where):
            return partial(self._set_off, player, Course(position, pace))
        if " ".join(words) in WORDS["there"] and player.directions:
            return partial(self._go_there, player)
        known, visible = goals(space, player), self._views.visible(player)
        found = self._destinations(player, where, known, visible)
        if len(found) == 1:
            course = self._course(found[0], _goal(found[0], known, visible))
            return partial(self._set_off, player, course)
        if not found and (nearby := self._to_a_fixture(player, where)):
            return partial(self._set_off, player, nearby)
        choices = space.game.voice.series(found[:5])
        return partial(space.refuse, player, "which_place", choices=choices) if found else None

    def _to_a_fixture(self, player: Player, words: list[str]) -> Course | None:
        game = self._space.game
        near = self._space.fixtures.near(player.at, game.settings.sight)
        seen = filter(game.is_in_plain_view, near)
        found = grammar.named(words, ((n, t) for t in seen for n in (t.key, t.name, *t.aliases)))
        nearest = min(found, key=lambda thing: dist(player.at, thing.position), default=None)
        return self._course(nearest.name, nearest.position) if nearest else None

    def _heading(self, text: str) -> tuple[str, float] | None:
        if self._headings.fingerprint != self._space.game.fingerprint:
            self._headings = Headings(self._space.game)
        return self._headings.read(text)

    def _go_there(self, player: Player) -> bool:
        if still_there := list(last_directions(self._space, player)):
            direction, goal = still_there[-1]
            return self._set_off(player, self._course(direction.name, goal))
        self._space.refuse(player, "unknown_place", name=player.directions[-1].name)
        return True

    def _destinations(
        self, player: Player, words: list[str], known: dict[str, Goal], visible: list[Body]
    ) -> list[str]:
        """Names of things that the player can see or knows the way to, one for each thing."""
        game = self._space.game
        own = [goal for name, goal in known.items() if isinstance(goal, Body) and goal.name == name]
        spelt = [(word, body.label) for word, body in names(game, visible + own)]
        for name, goal in known.items():
            own_name = isinstance(goal, Body) and known.get(goal.name) is goal and goal.name
            spelt.append((name, own_name or name))
        if found := grammar.named(words, spelt):
            return found
        # What the NPCs whom the player has met call these things: `inn` for the inn's own name.
        npcs = (game.npcs[key] for key in player.met if key in game.npcs)
        books = list(islice(dict.fromkeys(book for npc in npcs for book in npc.books), 20))
        subjects = (
            (book.subjects.get(key), name)
            for key, name in dict.fromkeys((key_of(word), name) for word, name in spelt)
            for book in books
        )
        return grammar.named(words, ((a, name) for s, name in subjects if s for a in s.aliases))

    def _course(self, name: str, goal: Goal) -> Course:
        within = HERE - 1 if isinstance(goal, Body) and goal.role != "place" else 0.0
        return Course(goal, self._space.game.settings.pace, within, name)

    def _set_off(self, player: Player, course: Course) -> bool:
        metres, bearing = way(player.at, course.goal)
        if course.name and dist(player.at, course.goal) < HERE:
            self._walking.stop(player)
            self._walking.reach(player, course)
            self._space.tell(player, "already_there", place=course.name)
            return True
        self._walking.start(player, course)
        key = "set_off_to" if course.name else "set_off" if bearing else "step"
        measures = self._space.game.voice.measures(metres, bearing)
        self._space.tell(player, key, place=course.name, **measures)
        return True

    def stop(self, player: Player) -> None:
        self._space.tell(player, "stopped" if self._walking.stop(player) else "standing")
        self._views.redraw(player)


def _goal(name: str, known: dict[str, Goal], visible: list[Body]) -> Goal:
    body = next((body for body in visible if body.label == name), None)
    # Anybody may call themselves `inn`, and must not draw those who are bound for it.
    return known[name] if body is None or (body.role == "player" and name in known) else body
