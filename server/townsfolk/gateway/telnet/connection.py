"""One telnet socket."""

import asyncio
from typing import cast

from townsfolk.gateway.events import Prompt
from townsfolk.gateway.gate import Gate
from townsfolk.gateway.session import Session
from townsfolk.gateway.sockets import tune
from townsfolk.gateway.telnet import codec
from townsfolk.gateway.telnet.codec import Command, Decoder
from townsfolk.gateway.telnet.editor import BACKSPACE, KILL_LINE, Editor
from townsfolk.gateway.telnet.render import PLAIN, render
from townsfolk.gateway.telnet.terminal import PROBE, Terminal
from townsfolk.world.events import Event, Notice, Reply

BYTES_PER_TURN = 4096
"""Bytes read from one client in one turn of the loop."""
CLOSING_SECONDS = 3
"""How long a client has to read its farewell."""

_KEYS = {
    codec.ERASE_CHARACTER: BACKSPACE.encode(),
    codec.ERASE_LINE: KILL_LINE.encode(),
    codec.INTERRUPT: KILL_LINE.encode(),
}


class Port:
    """What the connections of one listener share."""

    def __init__(self, gate: Gate, started: int) -> None:
        self.gate = gate
        self.started = started
        self.loop = asyncio.get_running_loop()
        self.connections: set[Telnet] = set()


class Telnet(asyncio.Protocol):
    def __init__(self, port: Port) -> None:
        self._port = port
        self._decoder = Decoder()
        self._editor = Editor()
        self._session: Session | None = None
        self._terminal: Terminal | None = None
        self._last: Event | None = None
        """What was last shown before the client had negotiated."""
        self._unsent: list[bytes] = []
        self._unread = b""
        self._listening = True
        self._peer_finished = False
        self._closing: asyncio.TimerHandle | None = None

    # For the loop.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")
        if peer is None:
            self.transport.abort()
            return
        tune(transport)
        gate = self._port.gate
        self._port.connections.add(self)
        self.transport.set_write_buffer_limits(gate.limits.unread_bytes or 2**31 - 1)
        self._session = gate.connect(self, peer[0], "telnet")
        if self._session:
            self._write(PROBE)

    def data_received(self, data: bytes) -> None:
        if self._unread or len(data) > BYTES_PER_TURN:
            if not self._unread:
                self._port.loop.call_soon(self._catch_up)
            self._unread += data
            self.transport.pause_reading()
        else:
            self._decode(data)

    def eof_received(self) -> bool:
        self._peer_finished = True
        if not self._unread:
            self._finish()
        # Staying half open lets `printf ... | nc` have its answers. TLS has no such state.
        return self._closing is None and self.transport.can_write_eof()

    def pause_writing(self) -> None:
        if self._session:
            self._session.stalled()

    def connection_lost(self, exc: Exception | None) -> None:
        self._port.connections.discard(self)
        if self._session:
            self._session.drop(connection=self)
        if self._closing:
            self._closing.cancel()

    # For the session.

    def show(self, event: Event) -> None:
        if self._terminal:
            self._terminal.show(event)
        else:
            self._last = event
            self._write(event.rendered.get(PLAIN) or render(event, PLAIN))
        if type(event) is Reply and event.line.choices:
            self._number_choices(event)

    def hurry(self) -> None:
        self._port.gate.flushing.at_once(self)

    def listen(self, on: bool) -> None:
        was_on, self._listening = self._listening, on
        if not on:
            self.transport.pause_reading()
        elif not was_on:
            self._port.loop.call_soon(self._catch_up)

    def hang_up(self) -> None:
        self._session = self._terminal = None
        self._closing = self._port.loop.call_later(CLOSING_SECONDS, self.transport.abort)
        self._port.loop.call_soon(self._close)

    def flush(self) -> None:
        if self._unsent and not self.transport.is_closing():
            data = b"".join(self._unsent)
            self._unsent.clear()
            self.transport.write(data)

    def _number_choices(self, reply: Reply) -> None:
        """Only for whoever was asked: a bystander's number would pick nothing."""
        player = self._session.player if self._session else None
        if player and reply.asker in (player.name, None):
            rows = (
                "  " + self._port.gate.say("choice_row", number=number, choice=choice.text)
                for number, choice in enumerate(reply.line.choices, 1)
            )
            style = self._terminal.style if self._terminal else PLAIN
            self._write(render(Notice("\n".join(rows)), style))

    def _write(self, data: bytes) -> None:
        if self._closing is None:
            if not self._unsent:
                self._port.gate.flushing.soon(self)
            self._unsent.append(data)

    def _close(self) -> None:
        self.flush()
        if self._peer_finished or self.transport.is_closing() or not self.transport.can_write_eof():
            self.transport.close()
        else:
            # Closing with input unread would reset the connection, and could lose the farewell.
            self.transport.write_eof()
            self.transport.resume_reading()

    def _decode(self, data: bytes) -> None:
        if not (session := self._session):
            return
        lines: list[str] = []
        for item in self._decoder.feed(data):
            if isinstance(item, bytes):
                lines += self._editor.feed(item)
            else:
                self._handle_command(item, session)
        if self._terminal:
            self._terminal.typed(lines, self._editor.line)
        if lines:
            session.receive(*lines)

    def _catch_up(self) -> None:
        if self.transport.is_closing() or not self._listening:
            return
        data, self._unread = self._unread[:BYTES_PER_TURN], self._unread[BYTES_PER_TURN:]
        self._decode(data)
        if self._unread:
            self._port.loop.call_soon(self._catch_up)
        elif self._peer_finished:
            self._finish()
        elif self._listening:
            self.transport.resume_reading()

    def _finish(self) -> None:
        if self._editor.line:
            self._decode(b"\n")
        if self._session:
            self._session.finish()

    def _handle_command(self, command: Command, session: Session) -> None:
        if command.verb in _KEYS:
            self._editor.feed(_KEYS[command.verb])
        elif command.verb == codec.ARE_YOU_THERE:
            self._write(render(Notice(self._port.gate.say("still_here")), PLAIN))
        elif command.option is not None:
            if self._terminal is None:
                self._terminal = Terminal(session, self._write, self._port.started)
                if isinstance(self._last, Prompt):
                    self._terminal.mark(self._last)
            self._terminal.hear(command)
