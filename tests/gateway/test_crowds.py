import asyncio
from functools import partial
from types import SimpleNamespace

from townsfolk.gateway.crowds import HEARERS, Crowds
from townsfolk.gateway.flushing import MOST_UNASKED, Flushing
from townsfolk.geometry import Grid


async def test_a_calm_crowd_is_not_kept_behind_a_loud_one():
    crowds, said, done = Crowds(), [], asyncio.Event()
    for number in range(10):
        crowds.take_turn("square", HEARERS // 2, partial(said.append, number))
    crowds.take_turn("square", 1, done.set)
    crowds.take_turn("inn", HEARERS // 2, partial(said.append, "inn"))
    assert said == [0]
    await done.wait()
    assert said == [0, 1, "inn", *range(2, 10)]


async def test_whoever_has_typed_is_written_to_ahead_of_a_crowd_that_overhears():
    flushing, written, size = Flushing(), [], 3 * MOST_UNASKED + 1
    for number in range(size + 1):
        flush = partial(written.append, number)
        flushing.soon(SimpleNamespace(has_typed=number == size, flush=flush))
    for _ in range(10):
        await asyncio.sleep(0)
    assert written == [size, *range(size)]


def test_a_crowd_across_the_grids_lines_is_counted_whole():
    grid = Grid(15)
    for number, at in enumerate([(-1, -1), (-1, 1), (1, -1), (1, 1), (500, 0)]):
        grid.put(number, at)
    assert grid.about((1, 1), 15) == 4
