import asyncio
from functools import partial

from tests.gateway.web.kit import serving, until
from tests.kit import PATIENCE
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


class Hearer:
    def __init__(self, written):
        self.flush = partial(written.append, self)


async def test_whoever_is_answered_is_written_to_ahead_of_a_crowd_that_overhears():
    flushing, written = Flushing(), []
    *crowd, asker = (Hearer(written) for _ in range(3 * MOST_UNASKED + 2))
    for hearer in crowd:
        flushing.soon(hearer)
    flushing.at_once(asker)
    await until(lambda: len(written) > len(crowd))
    assert written == [asker, *crowd]


async def test_an_answer_does_not_wait_out_the_lull_as_what_is_overheard_does(
    tmp_path, monkeypatch
):
    async with serving(tmp_path) as site:
        ann, bob = await site.join("Ann"), await site.join("Bob")
        monkeypatch.setattr("townsfolk.gateway.flushing.LULL", 10 * PATIENCE)
        await ann.send("say good morning")
        await ann.until("said", "good morning")
        await bob.send("say good day")
        await bob.until("said", "good day")
        assert any("good morning" in message.get("text", "") for message in bob.seen)


def test_a_crowd_across_the_grids_lines_is_counted_whole():
    grid = Grid(15)
    for number, at in enumerate([(-1, -1), (-1, 1), (1, -1), (1, 1), (500, 0)]):
        grid.put(number, at)
    assert grid.about((1, 1), 15) == 4
