"""The one sanitiser for text that reaches other people's screens."""

import re
from unicodedata import category

# Arrow keys and colour codes go whole, or they would leave a stray "[2J" behind.
_ESCAPES = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]")
# These count as letters or symbols but draw nothing, so they could pad a forged line into place.
_BLANKS = re.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0]")
# Emoji and several scripts cannot be spelt without the joiners.
_JOINERS = "\u200c\u200d"
_UNSEEN = {"Cc", "Cf", "Cs"}


def clean(text: str) -> str:
    """One line with single spaces, free of controls, line separators and bidi overrides."""
    return " ".join(without_controls(text).split())


def without_controls(text: str) -> str:
    """`clean`, but with a space wherever there was any kind of one."""
    if text.isascii() and text.isprintable():
        return text
    return _BLANKS.sub(" ", "".join(filter(_is_harmless, _ESCAPES.sub("", text))))


def _is_harmless(character: str) -> bool:
    return category(character) not in _UNSEEN or character.isspace() or character in _JOINERS
