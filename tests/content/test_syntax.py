"""A slip is reported where it was made, not where libyaml noticed."""

import re

import pytest

from tests.content.test_document import read
from tests.kit import ROOT

FILLER = "".join(f"  thing {n}:\n    price: {n}\n" for n in range(50))


@pytest.mark.parametrize(
    ("slip", "later"),
    [
        ('about: "Oink.', 'about: "Moo."'),
        ('about: "Oink.', 'about: "Moo: it says."'),
        ('about: "Oink.', 'about: ""'),
        ('about: "Oink.', 'height: 6"'),
        ('about: "Oink.', r"path: C:\cows"),
        ('about: "Oink.', "about: Moo."),
        ('about: "Oink.', '# The "best" cow'),
        ("about: 'Tis a pig.", "about: Odo's cow."),
        ("about: 'Tis a pig.", "about: It is the twins'"),
        ('aliases: [hog, "swine]', 'aliases: ["ox"]'),
        ('"about: Oink.', 'about: "Moo."'),
        ('- "Oink.', 'about: "Moo."'),
    ],
)
@pytest.mark.parametrize("between", ["", FILLER], ids=["near", "far"])
def test_an_unclosed_quote_is_reported_where_it_opens(slip, later, between):
    [problem] = read(f"facts:\n  pig:\n    {slip}\n{between}  cow:\n    {later}\n")[1]
    assert re.match(r"f:3: (warning: )?the quote that opens here is not closed", problem)


def test_so_is_any_of_morafs():
    tried = 0
    for path in (ROOT / "world").glob("*.yaml"):
        lines = path.read_text(encoding="utf-8").splitlines()
        for at, line in enumerate(lines):
            if re.search(r'[:\-,\[] ?"[^"]+"', line) and "#" not in line:
                broken = [*lines[:at], "".join(line.rsplit('"', 1)), *lines[at + 1 :]]
                assert read("\n".join(broken))[1][0].startswith(f"f:{at + 1}: ")
                tried += 1
    assert tried


def test_quoted_text_on_several_lines_is_not_blamed():
    sound = 'a:\n  b: "One,\n    and then: two."\n'
    assert read(sound) == ({"a": {"b": "One, and then: two."}}, [])
    [problem] = read(sound + "  c: d: e\n")[1]
    assert problem.startswith("f:4: ")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("```yaml\na: b\n```\n", "f:1: this is a Markdown fence"),
        ("\ufeff~~~\na: b\n~~~\n", "f:1: this is a Markdown fence"),
        ("Sure: here it is: a file.\n\n```yaml\na: b\n```\n", "f:3: this is a Markdown fence"),
        ("a: b\n```\n", "f:2: this is a Markdown fence"),
        ("a:\n  ```yaml\n  b: c\n", "f:2: this is a Markdown fence"),
        ("a: |\n  ```\nb: c: d\n", "f:3: this is not valid YAML"),
        ("a:\n<<<<<<< HEAD\n  b: c\n=======\n  b: d\n>>>>>>> x\n", "f:2: this marks a merge"),
    ],
)
def test_what_came_along_with_pasted_text_is_named(text, start):
    [problem] = read(text)[1]
    assert problem.startswith(start)


def test_curly_quotes_are_no_quotes():
    assert "straight quotes" in read("a: “Listen: no.”")[1][0]
