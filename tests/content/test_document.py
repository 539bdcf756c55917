import random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk.content.document import DEEPEST, LONGEST_TEXT, read_document
from townsfolk.content.nodes import line_of
from townsfolk.content.problems import MOST_ERRORS, Report, Unreadable


def read(text):
    """The document, or None, and its problems."""
    report = Report("f")
    try:
        node = read_document(text if isinstance(text, bytes) else text.encode(), report)
    except Unreadable:
        node = None
    return node, [str(problem) for problem in report.problems]


@pytest.mark.parametrize("text", ["no", "yes", "12:30", "010", "1.10", "null", "~", "2020-01-01"])
def test_keys_and_values_stay_as_typed(text):
    assert read(f"{text}: {text}") == ({text: text}, [])


def test_every_key_and_item_knows_its_line():
    node, _ = read("# note\na:\n  b:\n    - x\n\n    - y\n")
    assert [line_of(node, ["a", "b", 1][:n], 1) for n in range(4)] == [1, 2, 3, 6]
    assert line_of(node, ["a", "missing"], 1) == 2


def test_a_repeated_key_is_an_error_with_both_lines():
    [problem] = read("pig: a\ncow: b\npig: c\n")[1]
    assert problem.startswith("f:3: 'pig' is written twice, here and on line 1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_saved_on_windows_are_read(encoding):
    assert read("a: café\r\nb: |\r\n  x\r\n".encode(encoding)) == ({"a": "café", "b": "x"}, [])


def test_another_encoding_is_refused_at_its_line():
    [problem] = read("a: b\nc: café au lait\n".encode("cp1252"))[1]
    assert problem.startswith("f:2: ") and "UTF-8" in problem


@pytest.mark.parametrize(
    "written", ["|\n  one\n\n  two\n", ">\n  one\n  two\n", r'"one\r\ntwo"', r'"one\Ltwo\N"']
)
def test_line_breaks_fold_to_spaces(written):
    assert read(f"a: {written}") == ({"a": "one two"}, [])


def test_controls_are_left_out_with_a_warning():
    node, [problem] = read(r'a: "x\e[2J\u202ey\0"')
    assert node == {"a": "x[2Jy"}
    assert problem.startswith(r"f:1: warning: the control character '\x1b'")


def test_text_from_a_web_page_loses_its_invisible_parts_but_not_its_emoji():
    farmer = "\U0001f469\u200d\U0001f33e"
    assert read(f"a\u200b: 10\u00a0m {farmer}") == ({"a": f"10 m {farmer}"}, [])


def test_anchors_and_merges_keep_the_lines_where_they_were_written():
    node, problems = read("a: &base\n  x: 1\n  y: 2\nb:\n  y: 3\n  <<: [*base]\n")
    assert (node["b"], node["b"].lines, problems) == ({"x": "1", "y": "3"}, {"x": 2, "y": 5}, [])


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("a: Room #3", 1, "warning: '#3' is read as a comment"),
        ("a: &c and so on", 1, "warning: '&c' is read as an anchor"),
        ("a: !Stop now", 1, "YAML tag"),
        ("a: !!python/object/apply:print [x]", 1, "YAML tag"),
        ("a: *sigh", 1, "names no anchor"),
        ("a: &x [*x]", 1, "names no anchor"),
        ("a: b\nc: Note: this", 2, "quotes"),
        ("a:\n\tb: c", 2, "not tabs"),
        ('a: "open\nb: c\nd: e', 1, "Close the quote"),
        ("a: [x, y\nb: c\nd: e", 1, "Close the bracket"),
        ("a: {subject} eats", 1, "quotes"),
        ("a: b\nc\nd: e", 2, "space after the colon"),
        ("a:\n  b:\u00a0c\n  d: e", 3, "no-break space"),
        ("[a]: b", 1, "a key must be text"),
        ("a: b\n---\nc: d", 2, "second document"),
        ("<<: text", 1, "only mappings"),
        (f"a: {'x' * (LONGEST_TEXT + 1)}", 1, "limit is 20,000"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_each_trap_is_named_at_its_line(text, line, advice):
    [problem] = read(text)[1]
    assert problem.startswith(f"f:{line}: ") and advice in problem


@pytest.mark.parametrize(
    "text", ["a: b # note", "a: 'Room #3'", "a: |\n  Room #3", " #note\na: b", "---\na: b\n---\n"]
)
def test_ordinary_yaml_draws_no_warning(text):
    assert read(text)[1] == []


def test_nesting_is_limited():
    assert read("[" * DEEPEST + "]" * DEEPEST)[1] == []
    assert "nested more than" in read("- " * (DEEPEST + 1))[1][0]
    assert "Flatten it" in read("[" * 1_000_000)[1][0]


def test_aliases_cannot_nest_past_the_limit():
    chain = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(DEEPEST + 1))
    assert "nested more than" in read(f"a0: &a0 x\n{chain}")[1][0]


def test_a_billion_laughs_are_refused():
    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    node, [problem] = read(f"a0: &a0 ha\n{levels}")
    assert node is None and "aliases in this file repeat" in problem


def test_a_file_of_nothing_but_errors_is_given_up():
    problems = read("a: b\n" * 5 * MOST_ERRORS)[1]
    assert len(problems) == MOST_ERRORS + 1 and "reading stopped" in problems[-1]


WORDS = st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=8)
DATA = st.recursive(
    WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS.filter("<<".__ne__), inner)
)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(DATA, st.booleans())
def test_whatever_pyyaml_writes_is_read_back(data, flow):
    assert read(yaml.safe_dump(data, default_flow_style=flow, allow_unicode=True))[0] == data


def test_noise_is_read_or_refused():
    rng = random.Random(1)
    pieces = [*"[]{}:,-?#&*!|>'\"%@\\ \t\n", ": ", "\n  ", "<<", "a", "&a ", "*a", "---", "\xff"]
    for _ in range(3000):
        node, problems = read("".join(rng.choices(pieces, k=rng.randint(1, 25))).encode("latin-1"))
        assert node is not None or problems
