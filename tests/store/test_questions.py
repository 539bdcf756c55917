import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from townsfolk.store import SaveError
from townsfolk.store.questions import (
    FILE,
    MOST_KEPT,
    Asked,
    dismiss,
    dismissals,
    record,
    recorded,
    restore,
    undismissed,
)


def asked(text, missed=True):
    return Asked(missed, text, ("ida", "una"), "dragon", "about")


def test_counts_add_up_and_the_most_asked_come_first(tmp_path):
    record(tmp_path, {asked("a"): 2, asked("'; DROP TABLE questions; --"): 1})
    record(tmp_path, {asked("'; DROP TABLE questions; --"): 2})
    assert [(q.text[0], times) for q, times in recorded(tmp_path).items()] == [("'", 3), ("a", 2)]
    assert (tmp_path / FILE).stat().st_mode & 0o077 == 0


def test_a_flood_leaves_the_most_asked_the_newest_and_the_other_kind(tmp_path):
    record(tmp_path, {asked("popular"): 9, asked("answered", missed=False): 1})
    for wave in range(12):
        record(tmp_path, {asked(f"{wave} {n}"): 2 for n in range(MOST_KEPT // 5)})
    record(tmp_path, {asked(f"new {n}"): 1 for n in range(MOST_KEPT // 4)})
    texts = {question.text for question in recorded(tmp_path)}
    assert len(texts) <= MOST_KEPT + 1
    assert {"popular", "answered", "new 0"} <= texts


def test_the_file_may_be_deleted_between_writes(tmp_path):
    record(tmp_path, {asked("a"): 1})
    (tmp_path / FILE).unlink()
    record(tmp_path, {asked("b"): 1})
    assert recorded(tmp_path) == {asked("b"): 1}


def test_a_newer_format_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(SaveError, match="format 99"):
        record(tmp_path, {asked("a"): 1})


def test_a_released_file_keeps_all_its_questions_through_a_dismissal(tmp_path):
    shutil.copy(Path(__file__).with_name("format1") / FILE, tmp_path)
    before = recorded(tmp_path)
    assert (dismissals(tmp_path), undismissed(tmp_path, before)) == ([], before)
    dismiss(tmp_path, "id", "where is the dragon?", [each for each in before if each.missed])
    assert recorded(tmp_path) == before
    assert dismissals(tmp_path) == [("id", "where is the dragon?")]
    assert [each.subject for each in undismissed(tmp_path, before)] == ["mausoleum"]
    assert restore(tmp_path, "id")
    assert undismissed(tmp_path, before) == before
