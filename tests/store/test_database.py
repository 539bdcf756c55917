import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from townsfolk.store import SaveError
from townsfolk.store.database import FILE, back_up, connect
from townsfolk.store.saves import open_saves


def foreign(folder):
    with closing(sqlite3.connect(folder / FILE)) as db:
        db.execute("CREATE TABLE recipes (name)")


def newer(folder):
    with closing(connect(folder, create=True)) as db:
        db.execute("PRAGMA user_version = 3")


def text(folder):
    (folder / FILE).write_text("Not a database at all. " * 50)


def damaged(folder):
    connect(folder, create=True).close()
    data = (folder / FILE).read_bytes()
    (folder / FILE).write_bytes(data[:4096] + b"\x55" * (len(data) - 4096))


def cut_to(size):
    def cut(folder):
        connect(folder, create=True).close()
        os.truncate(folder / FILE, size)

    return cut


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (foreign, "not a Townsfolk save"),
        (newer, "format 3"),
        (text, "not a database"),
        (damaged, "damaged"),
        *((cut_to(size), "damaged|malformed") for size in (0, 1, 99, 512, 4096, 8192, 20_000)),
    ],
)
async def test_a_file_that_cannot_be_used_is_refused_and_left_as_it_was(tmp_path, make, cause):
    make(tmp_path)
    before = (tmp_path / FILE).read_bytes()
    with pytest.raises(SaveError, match=cause) as refusal:
        async with open_saves(tmp_path):
            pass
    assert FILE in str(refusal.value)
    assert (tmp_path / FILE).read_bytes() == before


@pytest.mark.parametrize("harm", [lambda save: os.truncate(save, 0), os.remove])
async def test_the_journal_of_a_lost_save_is_kept(tmp_path, harm):
    async with open_saves(tmp_path / "live") as saves:
        await saves.ban("Mallory", "")
        killed = shutil.copytree(tmp_path / "live", tmp_path / "killed")
    harm(killed / FILE)
    with pytest.raises(SaveError, match=r"cut to 0 B|is missing"):
        async with open_saves(killed):
            pass
    assert (killed / f"{FILE}-wal").stat().st_size


async def test_an_operator_may_compact_a_live_save(tmp_path):
    async with open_saves(tmp_path) as saves:
        with closing(sqlite3.connect(tmp_path / FILE)) as other:
            for upkeep in "", "VACUUM;", "":
                await saves.ban("Mallory", "" if upkeep else "x" * 50_000)
                other.executescript(f"{upkeep} PRAGMA wal_checkpoint(TRUNCATE)")
        await saves.ban("Eve", "")
        assert saves.bans().keys() == {"Mallory", "Eve"}


async def test_a_second_server_is_refused_until_the_first_has_stopped(tmp_path):
    async with open_saves(tmp_path):
        with pytest.raises(SaveError, match="Another server"):
            async with open_saves(tmp_path):
                pass
    async with open_saves(tmp_path) as saves:
        assert saves.bans() == {}


async def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SaveError, match=r"Cannot keep saves in .*file/data: Not a directory"):
        async with open_saves(tmp_path / "file" / "data"):
            pass


async def test_only_the_owner_can_read_saves_and_backups(tmp_path):
    folder = tmp_path / "data"
    async with open_saves(folder) as saves:
        await saves.ban("Mallory", "")
        back_up(folder, folder / "copy")
        assert {path.stat().st_mode & 0o077 for path in [folder, *folder.iterdir()]} == {0}


async def test_a_backup_of_a_live_save_restores_it(tmp_path):
    (tmp_path / "restored").mkdir()
    async with open_saves(tmp_path / "live") as saves:
        await saves.ban("Mallory", "spam")
        back_up(tmp_path / "live", tmp_path / "restored" / FILE)
    async with open_saves(tmp_path / "restored") as saves:
        assert saves.bans() == {"Mallory": "spam"}


def test_a_backup_never_overwrites_a_file(tmp_path):
    connect(tmp_path, create=True).close()
    (tmp_path / "notes").write_text("precious")
    with pytest.raises(SaveError, match="exists"):
        back_up(tmp_path, tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "precious"
