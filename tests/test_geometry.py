from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from townsfolk.geometry import COMPASS, Grid, along, towards, way

points = st.tuples(st.floats(-200, 200), st.floats(-200, 200))


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ((-30, -30), (42, "south west")),
        ((0, 30), (30, "north")),
        ((-1, 100), (100, "north")),
        ((0, 0), (0, None)),
        ((2.9, 0), (3, None)),
        ((3, 0), (3, "east")),
    ],
)
def test_a_way_is_whole_metres_and_one_of_eight_points(target, expected):
    assert way((0, 0), target) == expected


@given(points, st.sampled_from(COMPASS), st.integers(4, 5000))
def test_walking_a_bearing_ends_on_that_bearing(origin, point, metres):
    assert way(origin, along(origin, point, metres)) == (metres, point)


@given(points, points, st.floats(0, 100))
def test_a_step_never_overshoots(origin, target, metres):
    left = dist(towards(origin, target, metres), target)
    assert left == pytest.approx(max(0, dist(origin, target) - metres), abs=1e-6)


@given(st.lists(st.tuples(st.integers(0, 9), st.none() | points)), points, st.floats(0, 150))
def test_the_grid_finds_what_a_full_search_would(moves, at, radius):
    grid, truth = Grid(15), {}
    for key, position in moves:
        if position is None:
            grid.discard(key)
            truth.pop(key, None)
        else:
            grid.put(key, position)
            truth[key] = position
    assert sorted(grid.near(at, radius)) == sorted(k for k in truth if dist(at, truth[k]) <= radius)
