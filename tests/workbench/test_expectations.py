import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk.workbench.expectations import all_fit, diff, fits, mended

LINE = st.text("ab", min_size=1, max_size=4)
PATTERN = st.lists(st.sampled_from(["a", "b", "..."]), min_size=1, max_size=5).map("".join)
seeded = settings(derandomize=True, deadline=None, max_examples=300)


@seeded
@given(PATTERN, LINE)
def test_dots_stand_for_any_text(pattern, line):
    assert fits(pattern, line) == bool(re.fullmatch(pattern.replace("...", ".*"), line))


def test_other_characters_stand_for_themselves():
    assert fits("[a] (b)? *...", "[a] (b)? * c")
    assert not fits("a.c...", "abc")


@pytest.mark.parametrize(
    ("patterns", "lines", "fit"),
    [
        (["a"], ["a", "b"], False),
        (["b", "a"], ["a", "b"], False),
        (["...", "b", "..."], ["b"], True),
        (["...", "b", "c"], ["b", "a", "b", "c"], True),
        (["a", "...", "a"], ["a"], False),
        (["x", "..."], ["a"], False),
        (["(nothing)"], [], True),
        (["(nothing)"], ["a"], False),
    ],
)
def test_every_line_must_be_accounted_for(patterns, lines, fit):
    assert all_fit(patterns, lines) == fit


@seeded
@given(st.lists(PATTERN, max_size=4), st.lists(LINE, max_size=5))
def test_mended_patterns_always_fit(patterns, lines):
    assert all_fit(mended(patterns, lines), lines)


def test_mending_keeps_the_wildcards_that_still_fit():
    patterns = ["...", "Ida: ... metres.", "Ida: 5"]
    right = mended(patterns, ["A wolf howls.", "Ida: 9 metres.", "Ida: 6"])
    assert diff(patterns, right) == [
        (" ", "..."),
        (" ", "Ida: ... metres."),
        ("-", "Ida: 5"),
        ("+", "Ida: 6"),
    ]
