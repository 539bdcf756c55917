import asyncio
import gc
import os
import shutil
import threading
import time
from contextlib import nullcontext

import pytest

from tests.content.games import LORE, WORLD, Draft, known
from tests.kit import ROOT, Client, eventually, serve
from townsfolk.app import edits, reload
from townsfolk.app.clock import beside
from townsfolk.app.loading import open_game
from townsfolk.app.reload import Reloader
from townsfolk.talk import Dialogue


def about(text):
    return f"facts:\n  pig:\n    about: {text}\n"


def save_by_rename(path, text):
    (spare := path.with_suffix(".tmp")).write_text(text)
    spare.replace(path)


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.01)


class Running(Draft):
    """A game being played. `told` has what Gorun knew of pigs in each version that went live."""

    def __init__(self, folder):
        super().__init__(folder)
        self.lore = folder / "knowledge/lore.yaml"
        self.told = []
        self.prepare = lambda game: None
        self.reloader = Reloader(
            self.loader, self.load(), lambda game: self.prepare(game), self.apply
        )

    def apply(self, game, prepared):
        self.prepared = prepared, threading.current_thread()
        facts = known(game.npcs["gorun"], "pig", "about")
        self.told.append(facts[0].values[0] if facts else None)

    async def tells(self, text):
        await until(lambda: self.told[-1:] == [text])

    def watched(self):
        return beside(self.reloader.run())


@pytest.fixture
async def game(tmp_path):
    running = Running(tmp_path)
    async with running.watched():
        running.write(lore=about("It is being watched."))
        await running.tells("It is being watched.")
        running.told.clear()
        yield running


async def test_an_edit_made_before_the_watch_began_goes_live(tmp_path):
    game = Running(tmp_path)
    game.prepare = lambda _: threading.current_thread()
    game.write(lore=about("It was edited early."))
    async with game.watched():
        await game.tells("It was edited early.")
    prepared_on, applied_on = game.prepared
    assert prepared_on is not applied_on is threading.current_thread()


async def test_a_busy_log_in_the_games_folder_hides_no_edit(tmp_path):
    game = Running(tmp_path)
    game.write(lore=about("It was edited early."))
    async with game.watched():
        await until(lambda: (tmp_path / "server.log").write_text("busy") and game.told)
    assert game.told == ["It was edited early."]


async def test_a_change_and_a_deletion_saved_by_rename_twice_over(game):
    for text in "One.", "Two.":
        save_by_rename(game.lore, about(f"Not yet {text}") + "    price: 5\n")
        await game.tells(f"Not yet {text}")
        save_by_rename(game.lore, about(text))
        await game.tells(text)
        assert not known(game.reloader.game.npcs["gorun"], "pig", "price")


async def test_a_bad_edit_is_logged_and_leaves_the_old_game_running(game, caplog):
    before = game.reloader.game
    save_by_rename(game.lore, LORE + "  pig:\n    about: Again.\n")
    await until(lambda: game.reloader.errors)
    assert "lore.yaml:4: 'pig' is written twice, here and on line 2" in caplog.text
    assert (game.reloader.game, game.reloader.failures) == (before, 1)
    save_by_rename(game.lore, about("It is being watched."))
    await until(lambda: not (game.reloader.errors or game.reloader.warnings))
    assert game.told == []


@pytest.mark.parametrize("interim", ["facts:\n  pig:\n    about: 'It is", None])
async def test_a_broken_or_missing_file_blanks_nobody(game, interim):
    game.lore.unlink() if interim is None else game.lore.write_text(interim)
    await until(lambda: game.reloader.errors)
    save_by_rename(game.lore, about("Finished."))
    await game.tells("Finished.")
    assert game.told == ["Finished."]


@pytest.mark.parametrize(
    ("file", "interim"),
    [
        ("knowledge/lore.yaml", ""),
        ("knowledge/lore.yaml", "facts:\n"),
        ("knowledge/lore.yaml", LORE[:-9]),
        ("world/town.yaml", None),
    ],
)
async def test_a_half_done_save_that_is_valid_is_waited_out(game, monkeypatch, file, interim):
    game.write({"world/other.yaml": "places:"})
    await until(lambda: game.told)
    monkeypatch.setattr(reload, "SHRUNK_SECONDS", 600)
    game.prepare = (loaded := []).append
    path = game.folder / file
    path.unlink() if interim is None else save_by_rename(path, interim)
    await until(lambda: loaded)
    game.write(lore=about("The save is now finished."), town=WORLD)
    await game.tells("The save is now finished.")
    assert set(game.told) == {"It is being watched.", "The save is now finished."}
    assert not game.reloader.errors


async def test_an_edit_made_during_a_reload_is_not_missed(game):
    def edit_again(_):
        game.prepare = lambda _: None
        save_by_rename(game.lore, about("It is the second of two edits."))

    game.prepare = edit_again
    save_by_rename(game.lore, about("It is the first of two edits."))
    await game.tells("It is the second of two edits.")


async def test_new_and_replaced_folders_are_watched(game):
    game.write({"knowledge/a/b.yaml": about("Deep.")}, town=WORLD.replace("lore", "a/b"))
    await game.tells("Deep.")
    for text in "Deeper.", "Deeper yet.":
        shutil.rmtree(game.folder / "knowledge")
        game.write({"knowledge/a/b.yaml": about(text)})
        await game.tells(text)
        game.write({"knowledge/a/b.yaml": about(f"{text}!")})
        await game.tells(f"{text}!")


async def test_the_games_own_folder_may_go_and_come_back(game):
    shutil.rmtree(game.folder)
    await until(lambda: game.reloader.errors)
    await asyncio.sleep(1)  # Long enough for a watch to be set on nothing.
    game.write(lore=about("It is back from a fresh checkout."), town=WORLD)
    await game.tells("It is back from a fresh checkout.")


async def test_the_target_of_a_link_is_watched(game, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere") / "knowledge"
    (game.folder / "knowledge").rename(elsewhere)
    (game.folder / "knowledge").symlink_to(elsewhere)
    for text in "It has moved house.", "It has moved house again.":
        save_by_rename(elsewhere / "lore.yaml", about(text))
        await game.tells(text)


async def test_a_reload_that_crashes_does_not_end_the_watch(game):
    game.prepare = lambda _: 1 / 0
    save_by_rename(game.lore, about("It is never told to anyone."))
    await until(lambda: game.reloader.errors)
    assert "ZeroDivisionError" in game.reloader.errors[0].message
    game.prepare = lambda _: None
    save_by_rename(game.lore, about("It is told after all."))
    await game.tells("It is told after all.")


async def test_a_warning_is_logged_once_though_its_line_moves(game, caplog):
    for lines in 1, 2:
        save_by_rename(game.lore, "\n" * lines + about(f"It sleeps in room {lines} #3"))
        await game.tells(f"It sleeps in room {lines}")
    assert caplog.text.count("'#3' is read as a comment") == 1
    assert game.reloader.warnings[0].line == 5


def test_a_replaced_game_leaves_nothing_for_the_collector():
    """Large reloads freeze the collector's objects, so a cycle would never be freed."""
    dialogue = Dialogue(open_game(ROOT).load())
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        Dialogue(open_game(ROOT).load(), dialogue)
        del dialogue
        gc.collect()
        kinds = {type(thing) for thing in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not {kind for kind in kinds if kind.__module__.startswith("townsfolk")}


def test_a_conversation_goes_on_through_a_bad_edit_and_a_good_one(tmp_path):
    sty = "facts:\n  sty:\n    about: It is muddy.\n    location: [14, 52]\n"
    draft = Draft(tmp_path)
    draft.write(lore=sty)
    with serve(tmp_path) as server, Client(server.port, "Rillan") as player:
        draft.write(lore=sty + "  sty: {about: Again.}\n")
        eventually(lambda: "lore.yaml:5: 'sty' is written twice" in server.output)
        assert player.ask("tell me about the sty", "Gorun: ").endswith("It is muddy.")
        draft.write(lore=sty.replace("52", "92"))
        eventually(lambda: "Reloaded" in server.output)
        assert player.ask("where is it?", "Gorun: ").endswith(" 80 metres north.")


async def test_a_shorter_file_waits_once_and_for_under_a_second(game, monkeypatch):
    deadlines = []

    async def woken_for_nothing(deadline):
        deadlines.append(deadline)
        game.lore.touch()
        return len(deadlines) == 1

    monkeypatch.setattr(game.reloader, "_edited_before", woken_for_nothing)
    save_by_rename(game.lore, about("No line break.").rstrip())
    await game.tells("No line break.")
    assert deadlines[0] == deadlines[1] < time.monotonic() + 1


async def test_an_edit_that_takes_away_a_position_is_refused(game):
    game.write({"world/more.yaml": "npcs:\n  zed: {knows: lore}"})
    await until(lambda: game.reloader.errors)
    assert str(game.reloader.errors[0]).startswith("world/more.yaml:2: 'zed' needs 'position'")
    assert game.told == []


async def test_edits_are_found_where_the_system_sends_no_notice(tmp_path, monkeypatch):
    monkeypatch.setattr(edits, "_taking_notices", lambda *_: nullcontext())
    game = Running(tmp_path)
    async with game.watched():
        for text in "The first long edit.", "The other long edit.":
            game.write(lore=about(text))
            os.utime(game.lore, (1, 1))
            await game.tells(text)


def test_with_polling_a_fix_saved_in_the_same_second_as_a_bad_save_loads(tmp_path):
    draft, second = Draft(tmp_path), int(time.time())

    def save(lore):
        draft.write(lore=lore)
        os.utime(tmp_path / "knowledge/lore.yaml", (second + 1, second + 1))

    draft.write()
    polling = os.environ | {"WATCHFILES_FORCE_POLLING": "true"}
    with serve(tmp_path, env=polling) as server, Client(server.port, "Rillan") as player:
        save(about("[It is mended."))
        eventually(lambda: "goes on as it was" in server.output)
        save(about("It is mended!!"))
        eventually(lambda: "Reloaded" in server.output)
        assert player.ask("tell me about the pig", "Gorun: ").endswith("It is mended!!")
