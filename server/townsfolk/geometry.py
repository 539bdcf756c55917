"""Distance, bearing and a spatial index. Metres; x runs east and y north."""

from collections.abc import Hashable, Iterator
from itertools import product
from math import atan2, cos, dist, floor, pi, sin
from typing import Generic, TypeVar

Point = tuple[float, float]

COMPASS = ("north", "north east", "east", "south east", "south", "south west", "west", "north west")
HERE = 3.0
"""Anything nearer than this is "right here" and has no bearing."""
EDGE = 1_000_000.0
"""No coordinate lies further than this from the origin."""

K = TypeVar("K", bound=Hashable)


def bearing(origin: Point, target: Point) -> str:
    """The compass point nearest to the line from `origin` to `target`."""
    return COMPASS[round(atan2(target[0] - origin[0], target[1] - origin[1]) / (pi / 4)) % 8]


def degrees(point: str | None) -> int | None:
    """A compass point, clockwise from north."""
    return None if point is None else COMPASS.index(point) * 45


def way(origin: Point, target: Point) -> tuple[int, str | None]:
    """Whole metres and a bearing; the bearing is None for a target that is right here."""
    metres = dist(origin, target)
    return int(metres + 0.5), bearing(origin, target) if metres >= HERE else None


def along(origin: Point, point: str, metres: float) -> Point:
    """Where a walk from `origin` towards a compass point ends."""
    angle = COMPASS.index(point) * pi / 4
    return round(origin[0] + metres * sin(angle), 6), round(origin[1] + metres * cos(angle), 6)


def towards(origin: Point, target: Point, metres: float) -> Point:
    """A step of at most `metres` from `origin` to `target`; a negative one leads away."""
    gap = dist(origin, target)
    if gap <= metres or gap == 0:
        return target
    share = metres / gap
    return origin[0] + (target[0] - origin[0]) * share, origin[1] + (target[1] - origin[1]) * share


class Grid(Generic[K]):
    """Finds what is near a point without looking at what is far from it."""

    __slots__ = ("_cells", "_homes", "_size")

    def __init__(self, reach: float) -> None:
        """`reach` is the usual radius of a search, which then touches at most four cells."""
        self._size = 2 * max(reach, 1.0)
        self._cells: dict[tuple[int, int], dict[K, Point]] = {}
        self._homes: dict[K, tuple[int, int]] = {}

    def __len__(self) -> int:
        return len(self._homes)

    def __contains__(self, key: object) -> bool:
        return key in self._homes

    def put(self, key: K, at: Point) -> None:
        """Add `key`, or move it."""
        home = floor(at[0] / self._size), floor(at[1] / self._size)
        if self._homes.get(key) != home:
            self.discard(key)
            self._homes[key] = home
            self._cells.setdefault(home, {})
        self._cells[home][key] = at

    def discard(self, key: K) -> None:
        home = self._homes.pop(key, None)
        if home is not None:
            cell = self._cells[home]
            del cell[key]
            if not cell:
                del self._cells[home]

    def about(self, at: Point, radius: float) -> int:
        """At least as many as `near` would give, without looking at any of them."""
        return sum(map(len, self._cells_around(at, radius)))

    def near(self, at: Point, radius: float) -> Iterator[K]:
        """Every key within `radius`, in no set order. Leave the grid alone while iterating."""
        for cell in self._cells_around(at, radius):
            for key, position in cell.items():
                if dist(at, position) <= radius:
                    yield key

    def _cells_around(self, at: Point, radius: float) -> Iterator[dict[K, Point]]:
        size, (x, y) = self._size, at
        columns = range(floor((x - radius) / size), floor((x + radius) / size) + 1)
        rows = range(floor((y - radius) / size), floor((y + radius) / size) + 1)
        return filter(None, map(self._cells.get, product(columns, rows)))
