"""What a player knows the way to, as the game now stands.

A player keeps names, and the spots where they were. These are held against the game whenever they
are used, so an edit reaches those who were away for it, and undoing the edit costs nobody anything.
"""

from collections.abc import Iterator, Sequence
from math import dist

from townsfolk.geometry import Point, way
from townsfolk.messages import Direction
from townsfolk.names import key_of
from townsfolk.world.bodies import Body, Player
from townsfolk.world.space import Space

MOST_NICKNAMES = 50

Goal = Body | Point
"""A body is followed wherever it goes."""


def give_directions(
    space: Space, directions: tuple[Direction, ...], asker: Player, audience: Sequence[Player]
) -> None:
    """Only places, NPCs and the fixed spots of facts are remembered, each under its own name."""
    asker.directions = directions
    for direction in directions:
        if direction.body is None:
            for player in audience:
                player.learn(direction.name, direction.at)
        elif (body := space.bodies.get(direction.body)) and body.role in ("place", "npc"):
            _point_out(space, body, direction.name, audience)


def _point_out(space: Space, body: Body, name: str, audience: Sequence[Player]) -> None:
    # The way to `the hut` must not tell which hidden place, or which character, is there.
    is_open = body.role == "place" and not space.game.places[body.kind].hidden
    is_named = is_open or f" {key_of(name)}".endswith((f" {body.kind}", f" {key_of(body.name)}"))
    for player in audience:
        if is_named:
            player.learn(body.name, body.at)
        if name != body.name:
            player.nicknames[name] = body.id
            if len(player.nicknames) > MOST_NICKNAMES:
                del player.nicknames[next(iter(player.nicknames))]


def remembered(space: Space, player: Player, name: str) -> Goal | None:
    """What a name that the player has learnt stands for, unless the game has lost it."""
    spot = player.known.get(name)
    if spot is None:
        return None
    bearers = space.landmarks.get(name, ())
    if len(bearers) == 1:
        return bearers[0]
    if namesakes := [body for body in bearers if body.at == spot or body.role == "npc"]:
        return min(namesakes, key=lambda body: dist(body.at, spot))
    place = space.game.places.get(key_of(name))
    return spot if spot in space.game.spots or (place and place.position == spot) else None


def goals(space: Space, player: Player) -> dict[str, Goal]:
    """All that a player can set off for without seeing it, by name."""
    nicknamed = {name: space.bodies.get(id) for name, id in player.nicknames.items()}
    learnt = {name: remembered(space, player, name) for name in player.known}
    return {name: goal for each in (nicknamed, learnt) for name, goal in each.items() if goal}


def last_directions(space: Space, player: Player) -> Iterator[tuple[Direction, Goal]]:
    """The directions that a player was last given, measured afresh.

    One to something that is gone is left out, as is one to a player who is out of sight.
    """
    reach = max(space.game.settings.sight, space.game.settings.earshot)
    for told in player.directions:
        body = space.bodies.get(told.body) if told.body else None
        if body is None and (told.body or told.at not in space.game.spots):
            continue
        if isinstance(body, Player) and dist(player.at, body.at) > reach:
            continue
        at = body.at if body else told.at
        yield Direction(told.name, at, *way(player.at, at), told.body), body or at
