"""Clients that do as little as they can, since they share the machine with the server."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import Self, cast

from benchmarks.rig.servers import LOOPBACK, Fault, Server

PATIENCE = 30
PASSWORD = "long-enough-1"

_serials = count()


class Player(asyncio.Protocol):
    """A telnet client that negotiates nothing. It keeps text only while it waits for some."""

    LINE_MARK = b"\n"
    """Comes once with each line that the player is shown."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.lines = 0
        self.heard = b""
        self._wanted: list[bytes] = []
        self._waiting: asyncio.Future[bytes] | None = None

    @classmethod
    async def connect(cls, server: Server, name: str | None = None) -> Self:
        # A name as long as a password is hashed, in case it is that of a neighbour at the prompt.
        player = cls(name or f"p{next(_serials):03}")
        await player._open(server)
        return player

    async def _open(self, server: Server) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, LOOPBACK, server.port)

    async def enter(self) -> None:
        await self.ask(self.name, "Welcome")

    async def register(self) -> None:
        self.send("/register")
        self.send(PASSWORD)
        await self.ask(PASSWORD, "You are registered")

    async def log_in(self) -> None:
        self.send(self.name)
        await self.ask(PASSWORD, "Welcome back")

    def send(self, line: str) -> None:
        self.transport.write(line.encode() + b"\r\n")

    async def ask(self, line: str, *replies: str) -> bytes:
        """Send a line, and return what is heard until one of `replies` has come."""
        if self.gone:
            raise Fault(f"{self.name} was disconnected before saying {line!r}")
        self.send(line)
        return await self.hear(*replies)

    async def insist(self, line: str, reply: str, every: float) -> None:
        """Send a line again and again, until the reply comes."""
        heard = asyncio.create_task(self.hear(reply))
        try:
            while not heard.done():
                self.send(line)
                await asyncio.wait([heard], timeout=every)
            await heard
        finally:
            heard.cancel()

    async def hear(self, *texts: str, patience: float = PATIENCE) -> bytes:
        loop = asyncio.get_running_loop()
        self.heard, self._wanted = b"", [text.encode() for text in texts]
        self._waiting = loop.create_future()
        alarm = loop.call_later(patience, self._fail, f"waited {patience:g} s")
        try:
            return await self._waiting
        finally:
            alarm.cancel()

    @property
    def gone(self) -> bool:
        return self.transport.is_closing()

    def close(self) -> None:
        self.transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self.lines += data.count(self.LINE_MARK)
        if self._waiting and not self._waiting.done():
            searched = len(self.heard)
            self.heard += data
            for text in self._wanted:
                if self.heard.find(text, max(0, searched - len(text))) >= 0:
                    self._waiting.set_result(self.heard)
                    return

    def connection_lost(self, exc: Exception | None) -> None:
        self._fail("was disconnected waiting")

    def _fail(self, how: str) -> None:
        if self._waiting and not self._waiting.done():
            story = f"{self.name} {how} for {self._wanted}, and last heard {self.heard[-400:]!r}"
            self._waiting.set_exception(Fault(story))


class WebPlayer(Player):
    """Searches the server's frames without parsing them, so it costs what a telnet player does."""

    LINE_MARK = b'"speaker":'
    _UPGRADE = (
        f"GET /ws HTTP/1.1\r\nHost: {LOOPBACK}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )

    async def _open(self, server: Server) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, LOOPBACK, server.web_port)
        self.transport.write(self._UPGRADE.encode())
        await self.hear('"prompt"')

    def send(self, line: str) -> None:
        message = json.dumps({"type": "line", "text": line}).encode()
        assert len(message) < 126, "a longer frame needs a longer header"
        # One whole text frame, with a mask of zeros.
        self.transport.write(bytes([0x81, 0x80 | len(message), 0, 0, 0, 0]) + message)


@asynccontextmanager
async def crowd(
    server: Server, size: int, kind: type[Player] = Player, at_once: int = 100
) -> AsyncIterator[list[Player]]:
    """Players who are in the world until the block ends."""
    players: list[Player] = []

    async def arrive() -> None:
        player = await kind.connect(server)
        players.append(player)
        await player.enter()

    try:
        while len(players) < size:
            await asyncio.gather(*(arrive() for _ in range(min(at_once, size - len(players)))))
        yield players
    finally:
        for player in players:
            player.close()
        # Transports close in the loop's next turn.
        await asyncio.sleep(0)
