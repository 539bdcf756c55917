import asyncio
import sys
from types import SimpleNamespace

import psutil
import pytest

from tests.duel.positions import cast, table
from tests.duel.tavern import write_tavern
from tests.kit import Client, eventually, serve
from townsfolk.app.search_pool import DEADLINE, search_pool
from townsfolk.app.search_process import NICENESS
from townsfolk.duel.match import Match
from townsfolk.duel.pieces import OPPONENT, PASS
from townsfolk.duel.seats import Seat
from townsfolk.duel.skill import parse_skill

# Search sees that two sparks win. Greedy weighs each alone, and passes.
VIEW = Match(table(hand=["Spark", "Spark"], theirs=["Wild Boar"], life=(1, 4))).view(0)
SEARCHED, GREEDY = cast("Spark", OPPONENT), PASS
AGES = 200


def seat(number=0, skill="uct 50"):
    return Seat(number, parse_skill(skill), 0)


def ask(pool, seat):
    answer = asyncio.get_running_loop().create_future()
    pool.choose(seat, VIEW, answer.set_result)
    return answer


def searchers(parent=None):
    children = psutil.Process(parent).children()
    return [
        child for child in children if is_alive(child) and "search_process" in child.cmdline()[-1]
    ]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_processes_start_when_needed_are_few_and_end_with_the_pool():
    async with search_pool(2, AGES) as pool:
        assert await ask(pool, seat(skill="greedy")) == GREEDY
        assert searchers() == []
        assert await asyncio.gather(*(ask(pool, seat(n)) for n in range(10))) == [SEARCHED] * 10
        started = searchers()
        assert len(started) == 2
        assert sys.platform == "win32" or {each.nice() for each in started} == {NICENESS}
    assert not any(map(is_alive, started))


async def test_a_late_search_gives_way_to_the_greedy_move():
    async with search_pool(1, AGES) as pool:
        await ask(pool, seat())
        [searcher] = searchers()
        searcher.suspend()
        pool.deadline = 0.05
        assert await ask(pool, seat()) == GREEDY
        pool.deadline = AGES
        searcher.resume()
        assert await ask(pool, seat()) == SEARCHED
        assert (pool.searches, pool.fallbacks) == (3, 1)


async def test_the_moves_of_one_go_share_its_time(monkeypatch):
    """A busy machine starves the process, and the player's lines wait for the whole go."""
    clock, allowed = SimpleNamespace(monotonic=lambda: sum(allowed)), []
    monkeypatch.setattr("townsfolk.app.search_pool.time", clock)
    loop = asyncio.get_running_loop()

    def run_out(seconds, *call):
        allowed.append(seconds)
        return loop.call_soon(*call)

    async with search_pool(1) as pool:
        with monkeypatch.context() as patch:
            patch.setattr(loop, "call_later", run_out)
            assert [await ask(pool, seat()) for _ in range(12)] == [GREEDY] * 12
            assert allowed[0] == DEADLINE
            assert sum(allowed) < 2 * DEADLINE
            await ask(pool, seat(1))
            pool.ponder(seat(), VIEW)
            await ask(pool, seat())
            assert allowed[-2:] == pytest.approx([DEADLINE] * 2)


async def test_a_process_that_dies_is_replaced():
    async with search_pool(1, AGES) as pool:
        await ask(pool, seat())
        [searcher] = searchers()
        searcher.suspend()
        answer = ask(pool, seat())
        searcher.kill()
        assert await answer == GREEDY
        assert await ask(pool, seat()) == SEARCHED


async def test_npcs_play_on_if_no_process_can_start(monkeypatch, caplog, tmp_path):
    monkeypatch.setattr("townsfolk.app.search_pool._COMMAND", [tmp_path / "missing"])
    async with search_pool(1, AGES) as pool:
        assert await ask(pool, seat()) == GREEDY
    assert "play greedily" in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_killed_server_leaves_no_process_and_refunds_the_stake(tmp_path):
    people = """
        world: {spawns: [[0, 0]], purse: {coin: 10}}
        npcs: {maud: {position: [2, 0], knows: [inn], deck: tavern, skill: uct 20}}
    """
    folder, data = write_tavern(tmp_path / "game", people), tmp_path / "data"
    with serve(folder, data=data) as served, Client(served.port, "Ann") as ann:
        for line in "/register", "a long secret", "a long secret", "duel 4":
            ann.send(line)
        ann.until("1. ")
        assert "6 coins" in ann.ask("inventory", "You have")
        [searcher] = eventually(lambda: searchers(served.process.pid))
        served.process.kill()
        eventually(lambda: not is_alive(searcher))
    with serve(folder, data=data) as served, Client(served.port) as ann:
        ann.send("Ann")
        ann.ask("a long secret", "Your stake of 4 coins comes back")
        assert "10 coins" in ann.ask("inventory", "You have")
