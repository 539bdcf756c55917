"""Typed bytes to lines, with the editing that a character-at-a-time client leaves to us."""

import re
from codecs import getincrementaldecoder

from townsfolk.messages import LONGEST_LINE

BACKSPACE, DELETE, KILL_LINE, KILL_WORD = "\b", "\x7f", "\x15", "\x17"

_Utf8 = getincrementaldecoder("utf-8")
_KEYS = f"\r\n{BACKSPACE}{DELETE}{KILL_LINE}{KILL_WORD}"
_PIECE = re.compile(f"[^{_KEYS}]+|\r\n|[{_KEYS}]")


class Editor:
    """A line ends at CR LF, LF, CR NUL or CR. One that is too long is cut just past the limit."""

    __slots__ = ("_after_return", "_utf8", "line")

    def __init__(self) -> None:
        self.line = ""
        """What has been typed of the next line."""
        self._utf8 = _Utf8("replace")
        self._after_return = False

    def feed(self, data: bytes) -> list[str]:
        text = self._utf8.decode(data).replace("\0", "")
        if not text:
            return []
        # A CR ends its line at once, so the LF that belongs to it may come in the next packet.
        start = self._after_return and text[0] == "\n"
        self._after_return = text[-1] == "\r"
        lines = []
        line = self.line
        for piece in _PIECE.findall(text, start):
            if piece in ("\r\n", "\n", "\r"):
                lines.append(line)
                line = ""
            elif piece == KILL_LINE:
                line = ""
            elif len(line) > LONGEST_LINE:
                continue
            elif piece in (BACKSPACE, DELETE):
                line = line[:-1]
            elif piece == KILL_WORD:
                line = line[: line.rstrip().rfind(" ") + 1]
            else:
                line = (line + piece)[: LONGEST_LINE + 1]
        self.line = line
        return lines
