"""Tells by its shape that a line may hold a password, an address or the like."""

import re
from importlib.resources import files

import yaml

from townsfolk.gateway.accounts import SHORTEST_PASSWORD
from townsfolk.names import likeness

_LISTS: dict[str, list[str]] = yaml.load(
    (files("townsfolk.gateway") / "privacy.yaml").read_bytes(), yaml.CBaseLoader
)
_ANY = {name: f"(?:{'|'.join(map(re.escape, words))})" for name, words in _LISTS.items()}

_CREDENTIALS = re.compile(
    rf"\W{{0,3}}(?:{_ANY['logging_in']}\b[\s:=,]*|{_ANY['before_a_name']} (?P<name>\S+) )"
    r"(?P<password>.*)",
    re.I,
)
_SECRET = re.compile(rf"\b{_ANY['secrets']}\b|\b(?:my|our) (?:\w+ )?{_ANY['personal']}\b|\w@\w")
_PERSONAL = re.compile(
    rf"""
    @ | ://                                          # mail, a handle or a link
    | \w\.[a-z]{{2}} | \b(?:dot|at)[])]?\ (?:com|org|net)\b
    | \d(?:[-.\ ()/]{{0,2}}\d){{5}}                  # six digits: a telephone, a card, a date
    | \d\.\d+\.\d | [\da-f]:[\da-f]*:[\da-f]         # an IP address
    | \d[a-z]?,?\ (?:[\w.']+\ ){{1,3}}{_ANY["streets"]}\b
    """,
    re.X,
)
_ASKS_FOR_SECRET = re.compile(rf"{_ANY['asking_for']} {_ANY['secrets']}\W*")
_SCRAMBLED = re.compile(r"[^\W\d_]\d|\d[^\W\d_]{3}|\w[!#$%&*+=@^~]+\w")


def credentials(line: str) -> tuple[str | None, str] | None:
    """The name, if any, and the password in `register PASSWORD` or `connect NAME PASSWORD`.

    A question, such as `register of births, where is it?`, has neither.
    """
    found = _CREDENTIALS.match(line)
    if found is None or (line[0] != "/" and line.endswith("?") and line.count(" ") > 2):
        return None
    return found["name"], found["password"]


def looks_like_password(word: str) -> bool:
    """One long word in which letters run into digits or signs, as in `hunter2`."""
    return len(word) >= SHORTEST_PASSWORD and " " not in word and bool(_SCRAMBLED.search(word))


def tells_secret(line: str) -> bool:
    """Whether a line says in so many words that it holds a password or the like."""
    line = likeness(line)
    return bool(_SECRET.search(line)) and not _ASKS_FOR_SECRET.fullmatch(line)


def is_private(line: str) -> bool:
    """Whether a spoken line should be kept off the disk. It errs towards yes."""
    line = likeness(line)
    personal = _PERSONAL.search(line) or any(map(looks_like_password, line.split()))
    return bool(personal) or tells_secret(line)
