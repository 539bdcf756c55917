"""Real saves of format 1 become format 2, whole or not at all. Never write to the originals.

Commit 3702a9c wrote `format1_late/` while serving Moraf. It has the tables `ground` and `mutes`,
which the save of commit 08ddb0c in `format1/` lacks.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.kit import PASSWORD
from townsfolk.store import SaveError, formats
from townsfolk.store.database import FILE, back_up, connect
from townsfolk.store.saves import open_saves, registered_name


@pytest.fixture(params=["format1", "format1_late"])
def data(request, tmp_path):
    return shutil.copytree(Path(__file__).with_name(request.param), tmp_path / "data")


def contents(folder):
    with closing(sqlite3.connect(folder / FILE)) as db:
        tables = [name for (name,) in db.execute("SELECT tbl_name FROM sqlite_schema")]
        columns = {name: db.execute(f"PRAGMA table_info({name})").fetchall() for name in tables}
        rows = {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in tables}
        return formats.format_of(db), columns, rows


def test_every_row_is_kept_and_the_tables_are_those_of_a_new_save(data, tmp_path):
    was, _, before = contents(data)
    for folder in data, data, tmp_path:
        connect(folder, create=True).close()
    now, columns, after = contents(data)
    assert (was, now) == (1, 2)
    assert columns == contents(tmp_path)[1]
    assert before["characters"]
    assert {name: after[name] for name in before} == before


@pytest.mark.parametrize("data", ["format1_late"], indirect=True)
async def test_piles_mutes_and_characters_are_read(data):
    async with open_saves(data) as saves:
        rillan = await saves.unlock("Rillan", PASSWORD)
        assert saves.ground() == [("coin", (12, 10), 3)]
        assert (saves.mutes(), saves.bans()) == (["Mallory"], {"Eve": "spam"})
        assert saves.world_flags() == {}
    assert (rillan.sheet.goods, rillan.sheet.counters, rillan.journal) == ({"coin": 7}, {}, {})


def test_a_migration_that_fails_part_way_leaves_format_1(data, monkeypatch):
    before = contents(data)
    monkeypatch.setattr(formats, "STEPS", (*formats.STEPS, "DROP TABLE nothing_of_the_kind;"))
    with pytest.raises(SaveError, match="Cannot upgrade the save"):
        connect(data, create=True)
    assert contents(data) == before


def test_an_operators_commands_leave_the_format_to_the_server(data, tmp_path):
    assert back_up(data, tmp_path / FILE) > 0
    assert registered_name(data, "rillan") == "Rillan"
    assert (contents(data)[0], contents(tmp_path)[0]) == (1, 1)
