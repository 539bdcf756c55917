"""Telnet's framing (RFC 854 and 855), without I/O: bytes in, text and commands out."""

import re
from typing import NamedTuple

END_OF_RECORD, SE, INTERRUPT, ARE_YOU_THERE = 239, 240, 244, 246
ERASE_CHARACTER, ERASE_LINE, GO_AHEAD = 247, 248, 249
SB, WILL, WONT, DO, DONT, IAC = range(250, 256)

BINARY, ECHO, TERMINAL_TYPE, EOR, WINDOW_SIZE, CHARSET, MSSP, GMCP = 0, 1, 24, 25, 31, 42, 70, 201
IS, SEND, REQUEST = b"\0", b"\1", b"\1"
"""The first byte of a subnegotiation: two for the terminal type, and one for the charset."""

LONGEST_SUBNEGOTIATION = 4096

_TOKEN = re.compile(
    rb"""(?P<text>[^\xff]+|\xff\xff)
       | (?P<unfinished>\xff[\xfa-\xfe]?\Z)
       | \xff[\xfa-\xfe]?.""",
    re.DOTALL | re.VERBOSE,
)
_LINE_END = re.compile(rb"[\r\n]")


class Command(NamedTuple):
    verb: int
    option: int | None = None
    payload: bytes = b""
    """What a subnegotiation carries."""

    def encode(self) -> bytes:
        if self.option is None:
            return bytes((IAC, self.verb))
        head = bytes((IAC, self.verb, self.option))
        if self.verb == SB:
            return head + self.payload.replace(b"\xff", b"\xff\xff") + bytes((IAC, SE))
        return head


class Decoder:
    """Gives the same results however the stream is cut into packets."""

    __slots__ = ("_option", "_payload", "_unfinished")

    def __init__(self) -> None:
        self._unfinished = b""
        self._option: int | None = None
        """That of the subnegotiation now open."""
        self._payload = b""

    def feed(self, data: bytes) -> list[bytes | Command]:
        if IAC not in data and self._option is None and not self._unfinished:
            return [data]
        data, self._unfinished = self._unfinished + data, b""
        found: list[bytes | Command] = []
        for match in _TOKEN.finditer(data):
            token = match[0]
            if match["unfinished"]:
                self._unfinished = token
            elif not match["text"]:
                found += self._command(*token[1:])
            elif text := self._text(b"\xff" if token[0] == IAC else token):
                found.append(text)
        return found

    def _command(self, verb: int, option: int | None = None) -> list[Command]:
        # Any command ends a subnegotiation, so one that is never closed cannot deafen us.
        open_option, payload = self._option, self._payload
        self._option, self._payload = option if verb == SB else None, b""
        if verb == SE and open_option is not None and len(payload) < LONGEST_SUBNEGOTIATION:
            return [Command(SB, open_option, payload)]
        return [] if verb in (SB, SE) else [Command(verb, option)]

    def _text(self, text: bytes) -> bytes:
        """What is left of `text` once an open subnegotiation has had its share."""
        if self._option is None:
            return text
        room = LONGEST_SUBNEGOTIATION - len(self._payload)
        self._payload += text[:room]
        if line_end := _LINE_END.search(text, room):
            self._option, self._payload = None, b""
            return text[line_end.start() :]
        return b""
