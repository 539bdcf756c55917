"""Free lines in a real server, whose scorer can be held up or made to fail."""

import asyncio
import threading

import pytest

from tests.gateway.web.kit import serving, until
from tests.kit import PATIENCE, Client, eventually, serve, write_game

GHOST = "A ghost haunts the loft."
FREE_LINE = "which ghost haunts the loft of the mill?"


def files(about=GHOST):
    return {
        "world/w.yaml": "npcs: {ida: {position: [0, 1], knows: lore}}",
        "knowledge/lore.yaml": f"facts:\n fish: {{price: 5}}\n mill: {{about: It grinds. {about}}}",
    }


@pytest.fixture
def gate(model, monkeypatch):
    """Each weighing notes its thread in `gate.waiting`, and goes on once the gate is set."""
    gate, odds = threading.Event(), model.odds
    gate.waiting = []

    def held_up(inputs):
        gate.waiting.append(threading.current_thread())
        gate.wait(PATIENCE)
        return odds(inputs)

    monkeypatch.setattr(model, "odds", held_up)
    monkeypatch.setattr("townsfolk.world.exchanges.PATIENCE", PATIENCE)
    yield gate
    gate.set()


def test_a_free_line_is_answered_over_telnet_and_follows_edits(tmp_path):
    game = write_game(tmp_path, files("It is quiet."))
    with serve(game) as server, Client(server.port, "Rillan") as player:
        assert GHOST not in player.ask(FREE_LINE, "Ida:")
        write_game(game, files())
        eventually(lambda: "Reloaded" in server.output)
        assert GHOST in player.ask(FREE_LINE, "Ida:")


async def test_a_set_form_is_answered_while_another_players_line_is_weighed(
    tmp_path, model, gate, monkeypatch
):
    monkeypatch.setattr("townsfolk.app.weighing.LONGEST_WAIT", PATIENCE)
    async with serving(tmp_path, files(), model=model) as site:
        ann, bob = await site.join("Ann"), await site.join("Bob")
        asking = asyncio.create_task(ann.ask(f"Ida, {FREE_LINE}"))
        await until(lambda: gate.waiting)
        assert "is 5." in (await bob.ask("tell me the price of fish"))["text"]
        assert [thread.name for thread in gate.waiting] == ["meaning_0"]
        gate.set()
        await asking
        await ann.until("reply", GHOST)


async def test_a_line_that_waits_too_long_is_read_by_rules_once(tmp_path, model, gate, monkeypatch):
    monkeypatch.setattr("townsfolk.app.weighing.LONGEST_WAIT", 0.05)
    async with serving(tmp_path, files(), model=model) as site:
        ann = await site.join("Ann")
        assert "not know" in (await ann.ask(FREE_LINE))["text"]
        gate.set()
        assert "is 5." in (await ann.ask("tell me the price of fish"))["text"]
        assert sum(message["type"] == "reply" for message in ann.seen) == 2


async def test_a_line_whose_weighing_raises_is_read_by_rules(tmp_path, model, monkeypatch, caplog):
    monkeypatch.setattr(model, "odds", lambda _: 1 / 0)
    async with serving(tmp_path, files(), model=model) as site:
        ann = await site.join("Ann")
        assert "not know" in (await ann.ask(FREE_LINE))["text"]
        assert "could not be weighed" in caplog.text
        monkeypatch.undo()
        assert GHOST in (await ann.ask(FREE_LINE))["text"]
