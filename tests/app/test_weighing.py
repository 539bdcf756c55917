"""Free lines in a real server, whose scorer can be held up or made to fail."""

import asyncio
import threading
from contextlib import closing
from functools import partial

import pytest

from tests.gateway.web.kit import serving, until
from tests.kit import PATIENCE, Client, eventually, serve, write_game
from townsfolk.app.weighing import Weigher
from townsfolk.talk import Dialogue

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


async def test_a_line_whose_turn_does_not_come_is_turned_away_openly(
    tmp_path, model, gate, monkeypatch, caplog
):
    async with serving(tmp_path, files(), model=model) as site:
        ann, bob = await site.join("Ann"), await site.join("Bob")
        asking = asyncio.create_task(ann.ask(f"Ida, {FREE_LINE}"))
        await until(lambda: gate.waiting)
        assert not (await site.state())["overloaded"]
        monkeypatch.setattr("townsfolk.app.weighing.LONGEST_WAIT", 0.05)
        monkeypatch.setattr("townsfolk.app.weighing.AHEAD", 1)
        await bob.send(f"Ida, {FREE_LINE}")
        await bob.until("notice", "Ida is being asked too much at once")
        assert (await site.state())["overloaded"]
        assert "told to ask again" in caplog.text
        assert "is 5." in (await bob.ask("tell me the price of fish"))["text"]
        gate.set()
        await asking
        await bob.until("reply", GHOST)
        assert GHOST in (await bob.ask(f"Ida, {FREE_LINE}"))["text"]
        assert not any("not know" in message["text"] for message in bob.seen)


async def test_whoever_has_gone_longest_without_a_turn_is_read_next(monkeypatch):
    monkeypatch.setattr("townsfolk.app.weighing.LONGEST_WAIT", PATIENCE)
    monkeypatch.setattr("townsfolk.app.weighing.AHEAD", 1)
    order = []
    with closing(Weigher(None)) as weigher:
        for speakers in ["keen", "keener"], ["keener", "keen", "new"]:
            weigher.weigh(lambda: None, lambda _: None)
            assert weigher.is_behind()
            for speaker in speakers:
                weigher.defer(speaker, partial(order.append, speaker), pytest.fail)
            await until(lambda: not weigher.waiting)
    assert order == ["keen", "keener", "new", "keen", "keener"]


async def test_a_line_waits_for_the_facts_to_be_encoded(tmp_path, model, monkeypatch):
    encoded, prepare = threading.Event(), Dialogue.prepare
    monkeypatch.setattr(Dialogue, "prepare", lambda self: encoded.wait(PATIENCE) and prepare(self))
    monkeypatch.setattr("townsfolk.app.weighing.LONGEST_WAIT", 0)
    monkeypatch.setattr("townsfolk.world.exchanges.PATIENCE", 0)
    async with serving(tmp_path, files(), model=model) as site:
        ann = await site.join("Ann")
        asyncio.get_running_loop().call_later(0.5, encoded.set)
        assert GHOST in (await ann.ask(FREE_LINE))["text"]


async def test_a_line_whose_weighing_raises_is_read_by_rules(tmp_path, model, monkeypatch, caplog):
    monkeypatch.setattr(model, "odds", lambda _: 1 / 0)
    async with serving(tmp_path, files(), model=model) as site:
        ann = await site.join("Ann")
        assert "not know" in (await ann.ask(FREE_LINE))["text"]
        assert "could not be weighed" in caplog.text
        monkeypatch.undo()
        assert GHOST in (await ann.ask(FREE_LINE))["text"]


async def test_a_caller_who_is_no_player_learns_that_weighing_failed():
    with closing(Weigher(None)) as weigher:
        with pytest.raises(RuntimeError, match="could not be weighed"):
            await weigher.weighed(lambda: 1 / 0)
        assert not weigher.waiting
