import asyncio
import sqlite3
import threading

import pytest

from townsfolk.messages import Sheet
from townsfolk.store import SaveError, passwords
from townsfolk.store import saves as saves_module
from townsfolk.store.database import FILE
from townsfolk.store.saves import open_saves, reset_password
from townsfolk.world.character import Character

PASSWORD = "acorns and ham"
HASH = passwords.hashed(PASSWORD)


def rillan(coins=0, name="Rillan"):
    return Character(name, (1.5, -2.0), Sheet({"coin": coins}))


def outcome(method, *arguments):
    future = asyncio.get_running_loop().create_future()
    method(*arguments, future.set_result)
    return future


@pytest.fixture
async def saves(tmp_path):
    async with open_saves(tmp_path) as saves:
        assert await outcome(saves.enrol, rillan(), HASH) is None
        yield saves


async def test_a_character_comes_back_whole_after_a_restart(tmp_path):
    sheet = Sheet({"coin": 10**12, "no longer in the game": 1}, {"a": "'; --"}, {"land": "done"})
    character = Character("Zoë", (0.1, -7.0), sheet, {"sty": (-7.0, -9.0)}, frozenset({"gorun"}))
    async with open_saves(tmp_path) as saves:
        saves.enrol(character, HASH, lambda fault: None)
    async with open_saves(tmp_path) as saves:
        assert await saves.unlock("ZOË", PASSWORD) == character


async def test_a_wrong_password_or_name_unlocks_nothing(saves):
    assert await saves.unlock("Rillan", "acorns") is None
    assert await saves.unlock("Nobody", PASSWORD) is None


def test_a_password_matches_however_its_accents_are_typed():
    assert passwords.matches(passwords.hashed("caf\u00e9 noir"), "cafe\u0301 noir")


async def test_an_act_is_committed_once(saves):
    first = outcome(saves.commit, "sale", [rillan(1)])
    again = outcome(saves.commit, "sale", [rillan(2)])
    other = outcome(saves.commit, "other", [])
    assert [await first, await again, await other] == [None, "save_repeated", None]
    assert await saves.unlock("Rillan", PASSWORD) == rillan(1)


async def test_outcomes_come_in_order_on_the_loop_once_others_can_read_them(saves, tmp_path):
    seen = []
    other = sqlite3.connect(tmp_path / FILE)

    def done(number):
        saved = other.execute("SELECT 1 FROM acts WHERE id = ?", (str(number),)).fetchall()
        seen.append((number, bool(saved), threading.current_thread()))

    for number in range(200):
        saves.commit(str(number), [rillan(number)], lambda fault, number=number: done(number))
        await asyncio.sleep(0)
    assert await saves.unlock("Rillan", PASSWORD) == rillan(199)
    assert seen == [(number, True, threading.current_thread()) for number in range(200)]
    other.close()


async def test_a_login_sees_a_trade_made_while_its_password_was_checked(saves):
    login = asyncio.create_task(saves.unlock("Rillan", PASSWORD))
    await asyncio.sleep(0)
    saves.commit("sale", [rillan(7)], lambda fault: None)
    assert await login == rillan(7)


async def test_a_name_is_taken_from_the_moment_it_is_enrolled(saves):
    enrolled = outcome(saves.enrol, rillan(name="Ann"), HASH)
    assert saves.is_registered("ann")
    await enrolled
    assert saves.is_registered("ANN")
    assert not saves.is_registered("Anna")


async def test_an_outcome_that_raises_does_not_strand_the_others(saves, caplog):
    saves.commit("a", [], lambda fault: 1 / 0)
    assert await outcome(saves.commit, "b", []) is None
    assert "ZeroDivisionError" in caplog.text


async def test_the_save_stops_growing(saves, monkeypatch):
    monkeypatch.setattr(saves_module, "REMEMBERED_ACTS", 100)
    pages = []
    for lap in range(8):
        acts = [outcome(saves.commit, f"{lap}-{n:030}", [rillan(n)]) for n in range(500)]
        await asyncio.gather(*acts)
        pages += saves._reader.execute("PRAGMA page_count").fetchone()
    assert pages[-1] <= pages[1] + 1


async def test_a_full_disk_changes_nothing_and_saving_resumes_with_space(saves, caplog):
    await saves._writer.outcome(lambda db: db.execute("PRAGMA max_page_count = 1").close())
    big = Character("Rillan", (0, 0), Sheet({"coin": 5}, {"notes": "x" * 50_000}))
    assert await outcome(saves.commit, "sale", [big]) == "save_disk_full"
    with pytest.raises(SaveError, match="disk is full"):
        await saves.ban("Mallory", "x" * 50_000)
    assert await saves.unlock("Rillan", PASSWORD) == rillan()
    assert caplog.text.count("Cannot save") == 1

    await saves._writer.outcome(lambda db: db.execute("PRAGMA max_page_count = 9999").close())
    assert await outcome(saves.commit, "sale", [big]) is None


async def test_a_password_reset_reaches_a_running_server_and_outlasts_its_saves(saves, tmp_path):
    reset_password(tmp_path, "rillan", "a new one")
    await outcome(saves.commit, None, [rillan(3)])
    assert await saves.unlock("Rillan", PASSWORD) is None
    assert await saves.unlock("Rillan", "a new one") == rillan(3)
