"""YAML's syntax errors and traps, in an author's terms."""

import re

import yaml

from townsfolk.content import quotes

QUOTE_IT = "Put the whole text in quotes."
_INDENT = "Indent with spaces, the same number for each entry of one level."
_CLOSE = "Close the bracket, or put quotes round text that starts with one."

# By a phrase of libyaml's message; the first that fits is used.
_FIXES = {
    "nesting depth": "Flatten it.",
    "mapping values are not allowed": "Put quotes round text that holds ': '. Or look above for a"
    " wrong indent, or a key that lacks its ': '.",
    "quoted scalar found unexpected": quotes.FIX,
    "quoted scalar": "Use single quotes round text with a backslash, or double the backslash.",
    "cannot start any token": "Put quotes round text that starts with @, % or `.",
    "expected ':'": "Write 'key: value', with a space after the colon.",
    "flow": _CLOSE,
    "alias": QUOTE_IT,
    "anchor": QUOTE_IT,
    "tag": QUOTE_IT,
    "block scalar": QUOTE_IT,
    "sequence entries": QUOTE_IT,
    "did not find expected": "Line this up with the entries beside it. If the text starts with a"
    " quote, brace or bracket, put quotes of the other kind round all of it.",
}
# Causes that cannot be seen, on the line of an error or the one above.
_UNSEEN = {
    rb"^ *\t": "Indent with spaces, not tabs.",
    rb"(^ *|:)\xc2\xa0": "Replace the no-break space, here or on the line above, with a plain one.",
    rb": +\xe2\x80[\x98\x9c].*: ": "Use straight quotes: to YAML, curly ones are mere text.",
}
# Lines that come along with pasted or merged text, and are the cause wherever the error is noticed.
_STRAYS = {
    rb"(\xef\xbb\xbf)?(```|~~~)": (
        "this is a Markdown fence, not YAML",
        "Delete it and its partner, and any prose outside them.",
    ),
    rb"<{7} ": (
        "this marks a merge conflict",
        "Keep one side, and delete the lines of <<<<<<<, ======= and >>>>>>>.",
    ),
}
# With these, the mistake is where something was opened, not where libyaml noticed.
_OPENINGS = ("quoted scalar", "flow sequence", "flow mapping", "simple key")

_TIGHT_COMMENT = re.compile(rb" #[^\s#][^\r\n]*")


def explain(error: yaml.YAMLError, data: bytes) -> tuple[int, str, str]:
    """The line, the message and a likely fix."""
    if isinstance(error, yaml.reader.ReaderError):
        line = data.count(b"\n", 0, error.position) + 1
        fix = "Save the file as UTF-8, without control characters."
        return line, f"the file is not readable text: {error.reason}", fix
    assert isinstance(error, yaml.MarkedYAMLError)
    lines = data.splitlines()
    if stray := _stray(lines, error.problem_mark.line if error.problem_mark else 0):
        return stray
    if span := quotes.runaway(data, error):
        return span[0] + 1, quotes.unclosed(span[1]), quotes.FIX
    context = error.context or ""
    mark = error.context_mark if context.endswith(_OPENINGS) else error.problem_mark
    said = f"{context} {error.problem}"
    fix = next((fix for phrase, fix in _FIXES.items() if phrase in said), _INDENT)
    message = f"this is not valid YAML: {error.problem} {context}".rstrip()
    # libyaml places the end of the file on a line of its own.
    line = min(mark.line + 1, len(lines)) if mark else 1
    for text in lines[max(line - 2, 0) : line]:
        fix = next((fix for sign, fix in _UNSEEN.items() if re.search(sign, text)), fix)
    return line, message, fix


def _stray(lines: list[bytes], noticed: int) -> tuple[int, str, str] | None:
    """Elsewhere than at the error, an indented one may be part of some text."""
    for number, text in enumerate(lines):
        for sign, (message, fix) in _STRAYS.items():
            if re.match(sign, text.lstrip() if number == noticed else text):
                return number + 1, message, fix
    return None


def tight_comments(data: bytes) -> dict[tuple[int, int], str]:
    """Each comment like the `#3` of `Room #3`, by the line and column of the space before it."""
    found = {}
    line = counted = 0
    for match in _TIGHT_COMMENT.finditer(data):
        passed, counted = data[counted : match.start()], match.start()
        line += passed.count(b"\n")
        before = passed.rpartition(b"\n")[2].decode("utf-8-sig", "replace")
        if before.strip():
            found[line, len(before)] = match[0][1:].decode(errors="replace")
    return found
