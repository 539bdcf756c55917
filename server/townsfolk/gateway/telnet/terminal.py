"""What a client that speaks telnet can do, and the extras that it is sent."""

import re
from collections.abc import Callable

from townsfolk.gateway import wire
from townsfolk.gateway.events import Entered, Farewell, Prompt
from townsfolk.gateway.session import Session
from townsfolk.gateway.telnet import codec
from townsfolk.gateway.telnet.codec import DO, DONT, SB, WILL, WONT, Command
from townsfolk.gateway.telnet.echo import Echo
from townsfolk.gateway.telnet.options import Options
from townsfolk.gateway.telnet.render import PLAIN, Style, render
from townsfolk.world.events import Event

PROBE = Command(DO, codec.TERMINAL_TYPE).encode() + b"\r\n"
"""The only telnet sent unasked. It has a line to itself, where nc shows it harmlessly."""

# SGA is never offered, because it puts telnet in character mode.
_OFFERS = (codec.EOR, codec.CHARSET, codec.GMCP, codec.MSSP)
_SETS_ECHO = (Prompt, Entered, Farewell)
_COLOURLESS = (b"", b"dumb", b"unknown", b"network-virtual-terminal")
_WINDOWS_TYPES = (b"ansi", b"vtnt")
_OUR_MODULE = re.compile(rb'"townsfolk[ ."]')


class Terminal:
    """Made once a client has negotiated anything, so a bare socket never pays for one."""

    def __init__(self, session: Session, write: Callable[[bytes], None], started: int) -> None:
        self._session = session
        self._write = write
        self._started = started
        self._style = PLAIN
        self._offered = self._hidden = self._like_windows = False
        self._echo: Echo | None = None
        self._ours = Options(WILL, WONT, _OFFERS, self._send)
        self._theirs = Options(DO, DONT, (codec.TERMINAL_TYPE, codec.WINDOW_SIZE), self._send)
        self._theirs.expect(codec.TERMINAL_TYPE)

    @property
    def style(self) -> Style:
        return PLAIN if self._session.plain else self._style

    def show(self, event: Event) -> None:
        if isinstance(event, _SETS_ECHO):
            self._hide(isinstance(event, Prompt) and event.asks == "password")
        if codec.GMCP in self._ours.on:
            self._write(_gmcp(event))
        self._write(render(event, self.style))
        if isinstance(event, Prompt):
            self.mark(event)

    def mark(self, prompt: Prompt) -> None:
        """Tell the client that the text it was last sent is this prompt."""
        self._hide(prompt.asks == "password")
        self._send(Command(codec.END_OF_RECORD if codec.EOR in self._ours.on else codec.GO_AHEAD))

    def hear(self, command: Command) -> None:
        verb, option, payload = command
        if option is None:
            return
        if verb == SB:
            self._learn(option, payload)
        elif verb in (DO, DONT):
            if self._ours.hear(option, verb == DO):
                self._begin(option)
        elif self._theirs.hear(option, verb == WILL) and option == codec.TERMINAL_TYPE:
            self._send(Command(SB, option, codec.SEND))
        if option == codec.TERMINAL_TYPE and not self._offered:
            self._offered = True
            self._theirs.request(codec.WINDOW_SIZE)
            # Otherwise telnet takes some bytes of UTF-8 for control keys with the top bit set.
            self._theirs.request(codec.BINARY)
            for offer in _OFFERS:
                self._ours.request(offer)

    def typed(self, finished: list[str], unfinished: str) -> None:
        """Windows' telnet.exe sends each key, and stops showing them once it has negotiated."""
        if self._like_windows and unfinished and not self._echo:
            self._echo = Echo()
            self._ours.request(codec.ECHO)
        if self._echo and codec.ECHO in self._ours.on:
            shown = self._echo.of(finished, unfinished)
            if shown and not self._hidden:
                self._write(shown)

    def _send(self, command: Command) -> None:
        self._write(command.encode())

    def _hide(self, hidden: bool) -> None:
        """A client stops echoing when we offer to. Left on, that masks all input in Mudlet."""
        if hidden != self._hidden:
            self._hidden = hidden
            self._ours.request(codec.ECHO, hidden or self._echo is not None)

    def _begin(self, option: int) -> None:
        if option == codec.CHARSET:
            self._send(Command(SB, option, codec.REQUEST + b";UTF-8"))
        elif option == codec.MSSP:
            self._send(Command(SB, option, self._status()))

    def _learn(self, option: int, payload: bytes) -> None:
        if option == codec.WINDOW_SIZE and len(payload) == 4:
            self._style = self._style._replace(width=int.from_bytes(payload[:2]))
        elif option == codec.TERMINAL_TYPE and payload.startswith(codec.IS):
            self._style = self._style._replace(colour=payload[1:].lower() not in _COLOURLESS)
            self._like_windows = payload[1:].lower() in _WINDOWS_TYPES
        elif option == codec.GMCP:
            package, _, body = payload.lower().partition(b" ")
            self._obey(package, named=_OUR_MODULE.search(body) is not None)

    def _obey(self, package: bytes, named: bool) -> None:
        match package, named:
            case b"core.ping", _:
                self._send(Command(SB, codec.GMCP, b"Core.Ping"))
            case b"core.supports.set" | b"core.supports.add", True:
                self._session.watch()
            case (b"core.supports.set", False) | (b"core.supports.remove", True):
                self._session.unwatch()

    def _status(self) -> bytes:
        world = self._session.world
        status = {
            "NAME": world.game.settings.name,
            "PLAYERS": len(world.players),
            "UPTIME": self._started,
            "CODEBASE": "Townsfolk",
            "MOBILES": len(world.game.npcs),
            "ANSI": 1,
            "GMCP": 1,
            "UTF-8": 1,
        }
        return "".join(f"\1{name}\2{value}" for name, value in status.items()).encode()


def _gmcp(event: Event) -> bytes:
    package = f"Townsfolk.{type(event).__name__} ".encode()
    return Command(SB, codec.GMCP, package + wire.encode(event)).encode()
