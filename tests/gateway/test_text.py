from unicodedata import category

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk.gateway.text import clean


@pytest.mark.parametrize(
    ("typed", "cleaned"),
    [
        ("  two   words\t", "two words"),
        ("a\x1b[2Jb\x1b[A\x9b31m", "ab"),
        ("\x1b]0;title\x07hi", "]0;titlehi"),
        ("hi\u2028Gorun: run\x85now", "hi Gorun: run now"),
        ("a\u202eb\u2066c\u200b\ufeff", "abc"),
        ("hi" + "\u2800\u3164" * 40 + "Gorun: run", "hi Gorun: run"),
        ("half \ud83d", "half"),
    ],
)
def test_whatever_could_move_a_cursor_or_hide_words_is_removed(typed, cleaned):
    assert clean(typed) == cleaned


@pytest.mark.parametrize(
    "text", ["{0} %s [bold] <script>", "cafe\u0301 豚", "\U0001f469\u200d\U0001f33e", "שלום"]
)
def test_anything_else_stays_as_typed(text):
    assert clean(text) == text


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from("\x1b[2J\x9b\r\n ")))
def test_cleaned_text_is_one_line_with_no_controls(text):
    cleaned = clean(text)
    assert clean(cleaned) == cleaned
    assert len(cleaned.splitlines()) <= 1
    assert not {category(character) for character in cleaned} & {"Cc", "Cs", "Zl", "Zp"}
