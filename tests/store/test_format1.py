"""Every version must open the files in `format1/` whole. Never write to them.

Commit 08ddb0c wrote them while serving Moraf with one more quest, `thirst`. The server was killed
with Rillan at Maud's card table, and 2 coins staked.
"""

import shutil
from pathlib import Path

import pytest

from tests.kit import Client, serve, write_game
from townsfolk.store.questions import Asked, record, recorded
from townsfolk.store.saves import open_saves

GAME = {
    "world/moraf.yaml": """
        places: {mausoleum: {position: [-127, 149]}}
        items: {ale: {}, bread: {name: loaf}}
        creatures: {pig: {}}
        npcs:
          maud: {position: [25, 55], knows: lore, greeting: We have not met.}
        quests:
          land: {giver: maud, goal: {has: {good: coin, count: 50}}, summary: Make 50 coins.}
          thirst: {giver: maud, goal: {has: ale}, reward: {give: bread}}
    """,
    "knowledge/lore.yaml": """
        facts:
          secret:
            about: [{when: {flag: stood elric a drink}, value: Try the stump.}, I am too dry.]
    """,
}


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(Path(__file__).with_name("format1"), tmp_path / "data")


async def test_characters_passwords_and_bans_are_read(data):
    async with open_saves(data) as saves:
        rillan = await saves.unlock("rillan", "acorns and ham")
        zoe = await saves.unlock("ZOË", "quiet as a fish")
        assert await saves.unlock("Rillan", "quiet as a fish") is None
        assert saves.bans() == {"mallory": "spam"}
    assert (rillan.name, rillan.at) == ("Rillan", (25, 52))
    assert rillan.sheet.goods == {"coin": 1, "pig": 1, "ale": 1, "bread": 1}
    assert rillan.sheet.flags["stood elric a drink"] == "yes"
    assert rillan.sheet.quests == {"land": "started", "thirst": "done"}
    assert (len(rillan.known), rillan.known["mausoleum"]) == (14, (-127, 149))
    assert rillan.met == {"gorun", "odo", "maud", "elric"}
    assert (zoe.name, zoe.sheet.goods) == ("Zoë", {"coin": 10})


def test_a_player_carries_on_and_gets_the_held_stake_back_once(data, tmp_path):
    game = write_game(tmp_path / "game", GAME)
    for refunds in 1, 0:
        with serve(game, data=data) as server:
            with Client(server.port, "Rillan\nacorns and ham") as rillan:
                if refunds:
                    rillan.until("2 coins")
                assert "Try the stump." in rillan.ask("tell me about the secret", "Maud:")
                held = rillan.ask("inventory", "You have")
                assert all(good in held for good in ("3 coins", "pig", "ale", "loaf"))
                rillan.ask("quests", "thirst: done.")
                rillan.ask("go to mausoleum", "You set off for")
                rillan.ask("go 25,52", "You ")
            assert rillan.seen.count("2 coins") == refunds
            assert "land: Make 50 coins." in rillan.seen
            assert "We have not met" not in rillan.seen


def test_questions_are_read_and_added_to(data):
    known = Asked(False, "where is the mausoleum?", ("gorun",), "mausoleum", "location")
    missed = Asked(True, "where is the dragon?", ("gorun",), "dragon", "location")
    assert recorded(data) == {known: 1, missed: 1}
    record(data, {missed: 2})
    assert recorded(data) == {missed: 3, known: 1}
