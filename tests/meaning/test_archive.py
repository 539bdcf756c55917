"""Authors' texts are encoded once for all starts, and nothing depends on that."""

import numpy as np
import pytest

from townsfolk.meaning import encoder
from townsfolk.meaning.archive import Archive
from townsfolk.meaning.source import DEFAULT_MODEL, folder_of

TEXT = ["the", "mill", "burned", "down."]


@pytest.fixture
def path(tmp_path, monkeypatch):
    path = tmp_path / "cache" / "vectors"
    monkeypatch.setattr(encoder, "usual_folder", lambda: path)
    return path


def test_a_second_start_has_the_very_same_vectors_without_encoding(path, monkeypatch):
    first, second = (encoder.Encoder(folder_of(DEFAULT_MODEL)) for _ in range(2))
    expected = first.encode(TEXT)
    assert np.array_equal(first.written(TEXT), expected)
    assert not np.array_equal(second.written(TEXT[::-1]), expected)
    monkeypatch.setattr(second, "encode", None)
    assert np.array_equal(second.written(TEXT), expected)


def test_an_encoder_that_rounds_otherwise_is_not_given_anothers_vectors(path, monkeypatch):
    first, second = (encoder.Encoder(folder_of(DEFAULT_MODEL)) for _ in range(2))
    monkeypatch.setattr(second, "encode", lambda words: np.nextafter(first.encode(words), 1))
    first.written(TEXT)
    assert np.array_equal(second.written(TEXT), second.encode(TEXT))


def test_a_full_archive_starts_afresh(path):
    archive = Archive(path, most_bytes=100_000)
    for number in range(100):
        archive.put(str(number), bytes(2_000))
    kept = [number for number in range(100) if archive.get(str(number))]
    assert 0 < len(kept) <= 50
    assert kept[-1] == 99


@pytest.mark.parametrize("damage", [lambda kept: kept[:-1], lambda kept: bytes(len(kept))])
def test_a_damaged_file_is_done_without_and_then_replaced(path, damage):
    archive = Archive(path)
    archive.put("key", b"value")
    (path / "key").write_bytes(damage((path / "key").read_bytes()))
    assert archive.get("key") is None
    archive.put("key", b"value")
    assert archive.get("key") == b"value"


def test_a_folder_that_cannot_be_made_is_done_without(path):
    path.parent.write_text("a file")
    archive = Archive(path)
    archive.put("key", b"value")
    assert archive.get("key") is None
