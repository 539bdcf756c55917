"""One WebSocket: typed lines in, and arrays of events out."""

import asyncio
import re
from contextlib import suppress
from typing import Literal

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import to_json

from townsfolk.content.goods import unit
from townsfolk.gateway import wire
from townsfolk.gateway.events import Purpose
from townsfolk.gateway.gate import Gate
from townsfolk.gateway.session import Session
from townsfolk.messages import COIN, LONGEST_LINE
from townsfolk.world.events import Event

VERSION = 1
SUBPROTOCOL = "townsfolk"
TICKET = "ticket."
"""A browser can set no header but its list of subprotocols, and a URL would end up in logs."""

LARGEST_MESSAGE = 16 * 1024
MOST_MISTAKES = 20
HEARTBEAT = 30.0
CLOSING_SECONDS = 5.0
LINGER: dict[int, float] = {WSCloseCode.OK: 0.0, WSCloseCode.GOING_AWAY: 10.0}
"""Seconds that a player stays after a close with this code. Going away may be a page's reload."""
LINGER_AFTER_DROP = 60.0

EXPECTED = 'Send {"type": "line", "text": "..."}.'


class TypedLine(BaseModel):
    model_config = ConfigDict(extra="forbid")

    type: Literal["line"]
    text: str
    purpose: Purpose | None = None


async def play(request: web.Request, gate: Gate, address: str) -> web.StreamResponse:
    """Serve one player until either side hangs up."""
    draws_map, stays = (request.query.get(flag) == "1" for flag in ("map", "stay"))
    ticket, seen = _ticket(request), _seen(request)
    transport = request.transport
    # A program may go for minutes without reading, and would then miss a ping.
    socket = await _handshake(request, heartbeat=HEARTBEAT if stays else None)
    assert transport is not None, "a handshake needs a transport"
    connection = WebConnection(socket, transport, gate)
    connection.post(_hello(gate))
    writing = asyncio.create_task(connection.write())
    linger = LINGER_AFTER_DROP
    session = gate.connect(connection, address, "web", ticket, seen)
    try:
        if session:
            if stays:
                session.stay()
            if draws_map:
                session.watch()
            linger = LINGER.get(await connection.read(session), linger)
    finally:
        if session:
            session.drop(linger if stays else 0.0, connection)
        connection.hang_up()
        await writing
    return socket


async def _handshake(request: web.Request, heartbeat: float | None) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        protocols=[SUBPROTOCOL],
        compress=False,
        max_msg_size=LARGEST_MESSAGE,
        writer_limit=LARGEST_MESSAGE,
        timeout=CLOSING_SECONDS,
        heartbeat=heartbeat,
    )
    try:
        await socket.prepare(request)
    except ValueError:
        raise web.HTTPBadRequest(text="The handshake's headers must be ASCII.\n") from None
    return socket


def _hello(gate: Gate) -> bytes:
    settings = gate.world.game.settings
    game = {"game": settings.name, "sight": settings.sight, "day": settings.day}
    game["coin"] = [unit(gate.world.game, COIN, count) for count in (1, 2)]
    server = {"protocol": VERSION, "longest_line": LONGEST_LINE}
    return to_json({"type": "hello", "text": "", **server, **game})


def _ticket(request: web.Request) -> str:
    header = request.headers.get("Sec-WebSocket-Protocol", SUBPROTOCOL)
    offered = [name.strip() for name in header.split(",")]
    if SUBPROTOCOL not in offered:
        raise web.HTTPBadRequest(text=f"Offer the subprotocol {SUBPROTOCOL}, or none.\n")
    return next((name.removeprefix(TICKET) for name in offered if name.startswith(TICKET)), "")


def _seen(request: web.Request) -> int | None:
    seen = request.query.get("seen")
    if seen is not None and not re.fullmatch("[0-9]{1,15}", seen):
        raise web.HTTPBadRequest(text="seen must be a whole number of messages.\n")
    return None if seen is None else int(seen)


class WebConnection:
    """Whatever is shown between two flushes goes out as one frame."""

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, gate: Gate
    ) -> None:
        self._socket = socket
        self._transport = transport
        self._most_unread = gate.limits.unread_bytes
        self._flushing = gate.flushing
        self._session: Session | None = None
        self._outbox: list[bytes] = []
        self._due = asyncio.Event()
        self._listening = asyncio.Event()
        self._listening.set()
        self._unread: int | None = None
        """Bytes that wait behind a frame which the peer has not taken; None if it keeps up."""
        self._cut_off: asyncio.TimerHandle | None = None

    def show(self, event: Event) -> None:
        self.post(wire.encode(event))

    def post(self, message: bytes) -> None:
        if self._cut_off:
            return
        if not self._outbox:
            self._flushing.soon(self)
        self._outbox.append(message)
        if self._unread is not None and self._session:
            self._unread += len(message)
            if 0 < self._most_unread < self._unread:
                self._unread = None
                asyncio.get_running_loop().call_soon(self._session.stalled)

    def flush(self) -> None:
        self._due.set()

    def hurry(self) -> None:
        self._flushing.at_once(self)

    def listen(self, on: bool) -> None:
        if on:
            self._listening.set()
        else:
            self._listening.clear()

    def hang_up(self) -> None:
        if not self._cut_off:
            # A peer that reads nothing would otherwise hold its socket for ever.
            loop = asyncio.get_running_loop()
            self._cut_off = loop.call_later(CLOSING_SECONDS, self._transport.abort)
            self._due.set()
            self._listening.set()

    async def read(self, session: Session) -> int:
        """Hand lines to the session. Returns the code with which the socket closed."""
        self._session = session
        mistakes = 0
        while not self._cut_off:
            message = await self._socket.receive()
            if message.type is WSMsgType.CLOSE:
                return int(message.data or WSCloseCode.OK)
            # Once another connection has taken over, its client sends again what has not arrived.
            if self._cut_off or message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                break
            try:
                line = TypedLine.model_validate_json(message.data)
            except ValidationError as error:
                self.post(_complaint(error))
                mistakes += 1
                if mistakes == MOST_MISTAKES:
                    session.turn_away("garbled", count=MOST_MISTAKES)
            else:
                session.receive(line.text, purpose=line.purpose)
                await self._listening.wait()
        return WSCloseCode.ABNORMAL_CLOSURE

    async def write(self) -> None:
        with suppress(ConnectionError):
            while self._outbox or not self._cut_off:
                await self._due.wait()
                self._due.clear()
                if self._outbox:
                    frame = b"[%b]" % b",".join(self._outbox)
                    self._outbox.clear()
                    # Nothing else runs until the frame has gone, unless the peer is behind.
                    self._unread = 0
                    await self._socket.send_frame(frame, WSMsgType.TEXT)
                    self._unread = None
        # The reader may be paused, and must learn of a lost peer too.
        self.hang_up()
        await self._socket.close()


def _complaint(error: ValidationError) -> bytes:
    first = error.errors(include_input=False)[0]
    cause = ": ".join([*(str(part)[:40] for part in first["loc"]), first["msg"]])
    return to_json({"type": "error", "text": f"{cause}. {EXPECTED}"})
