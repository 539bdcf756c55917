"""The player's end of a telnet connection, for `townsfolk play`."""

import asyncio
import re
import struct
from codecs import getincrementaldecoder
from collections.abc import AsyncIterator

from townsfolk.gateway.telnet import codec
from townsfolk.gateway.telnet.codec import DO, DONT, SB, WILL, WONT, Command, Decoder
from townsfolk.gateway.telnet.options import Options

# Escape is left for colours, which the console reads for itself.
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1a\x1c-\x1f\x7f-\x9f]")


class TelnetClient:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.greeted = False
        self._reader = reader
        self._writer = writer
        self._ours = Options(WILL, WONT, (codec.TERMINAL_TYPE, codec.WINDOW_SIZE), self._send)
        self._theirs = Options(DO, DONT, (codec.ECHO,), self._send)
        self._terminal: str | None = None
        self._size = (0, 0)

    @property
    def hidden(self) -> bool:
        """The server is asking for a password."""
        return codec.ECHO in self._theirs.on

    def report(self, terminal: str, columns: int, rows: int) -> None:
        """Describe the screen. Until then the client negotiates nothing, and gets plain lines."""
        self._terminal = terminal
        if self._size != (columns, rows):
            self._size = columns, rows
            self._send_size()

    async def texts(self) -> AsyncIterator[str]:
        """What the server says, until it hangs up. Lines end with LF alone."""
        decoder, utf8 = Decoder(), getincrementaldecoder("utf-8")("replace")
        while data := await self._read():
            self.greeted = True
            text = ""
            for item in decoder.feed(data):
                if isinstance(item, bytes):
                    text += utf8.decode(item)
                elif self._terminal is not None:
                    self._hear(item)
            yield _CONTROLS.sub("", text)

    def type(self, line: str) -> None:
        self._writer.write(line.encode(errors="replace") + b"\r\n")

    async def pass_on(self, data: bytes) -> None:
        """Send bytes as they are, no faster than the server takes them."""
        self._writer.write(data.replace(b"\xff", b"\xff\xff"))
        await self._writer.drain()

    def finish(self) -> None:
        """Nothing more will be typed. The server answers what has been, and then hangs up."""
        if self._writer.is_closing():
            return
        if self._writer.can_write_eof():
            self._writer.write_eof()
        else:
            self.type("\r\n/quit")

    def close(self) -> None:
        self._writer.close()

    async def _read(self) -> bytes:
        try:
            return await self._reader.read(65536)
        except OSError:
            return b""

    def _hear(self, command: Command) -> None:
        verb, option, _ = command
        if option is None:
            return
        if verb in (WILL, WONT):
            self._theirs.hear(option, verb == WILL)
        elif verb in (DO, DONT):
            if self._ours.hear(option, verb == DO) and option == codec.WINDOW_SIZE:
                self._send_size()
        elif option == codec.TERMINAL_TYPE:
            self._send(Command(SB, option, codec.IS + f"{self._terminal}".encode()))

    def _send_size(self) -> None:
        if codec.WINDOW_SIZE in self._ours.on:
            self._send(Command(SB, codec.WINDOW_SIZE, struct.pack("!HH", *self._size)))

    def _send(self, command: Command) -> None:
        self._writer.write(command.encode())
