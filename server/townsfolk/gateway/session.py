"""One player's visit, from the name prompt to the farewell, whatever carries it."""

from __future__ import annotations

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from townsfolk.gateway import login
from townsfolk.gateway.events import Connection, Entered, Farewell, Prompt
from townsfolk.gateway.inbox import DEPTH, Inbox
from townsfolk.gateway.limits import household
from townsfolk.gateway.text import clean
from townsfolk.messages import LONGEST_LINE
from townsfolk.world.bodies import Player
from townsfolk.world.events import Event, Notice

if TYPE_CHECKING:
    from townsfolk.gateway.gate import Gate

log = logging.getLogger(__name__)

FAULT = "Something went wrong on the server, and has been logged."


class Absence:
    """Stands in for a lost connection, and keeps what its player misses."""

    def __init__(self, expiry: asyncio.TimerHandle) -> None:
        self.missed: deque[Event] = deque(maxlen=50)
        self._expiry = expiry

    def show(self, event: Event) -> None:
        if event.text and not isinstance(event, Prompt):
            self.missed.append(event)

    def listen(self, on: bool) -> None:
        pass

    def hang_up(self) -> None:
        self._expiry.cancel()


class Session:
    """The world's `Client` on one side, and a transport's place to put lines on the other."""

    def __init__(self, gate: Gate, connection: Connection, address: str, via: str) -> None:
        self.gate = gate
        self.address = address
        self.household = household(address)
        self.via = via
        self.since = time.time()
        self.ticket = secrets.token_urlsafe(16)
        self.player: Player | None = None
        self.plain = False
        """The player wants neither colour nor wrapping."""
        self._open = True
        self._watching = False
        self._asking: tuple[Prompt, asyncio.Future[str]] | None = None
        self._dialogue: asyncio.Task[None] | None = None
        self._inbox = Inbox(self, gate.limits.lines_per_second)
        self._attach(connection)
        self._converse(lambda: login.log_in(self))

    # For transports.

    def receive(self, *lines: str) -> None:
        """Lines as typed. One that is too long may be cut just past the limit."""
        self._inbox.put(lines)

    def finish(self) -> None:
        """The peer will send no more: answer what it has sent, then hang up."""
        self._inbox.end()

    def watch(self) -> None:
        """The client draws a map."""
        self._watching = True
        if self.player and self._open:
            self.gate.world.watch(self.player)

    def drop(self, linger: float = 0.0, connection: Connection | None = None) -> None:
        """The connection is gone. The player stays for `linger` seconds, in case it returns."""
        if connection not in (None, self._connection):
            return
        if linger and self.player and self._open:
            self._attach(Absence(asyncio.get_running_loop().call_later(linger, self.end)))
        else:
            self.end()

    def stalled(self) -> None:
        self.gate.tally["stalled"] += 1
        self.end("Too much text is waiting for your client to read it. Goodbye.")

    # For the world. `show` is the connection's own, to spare a call for every hearer.

    def ready(self) -> None:
        self._inbox.ready()

    def dismiss(self, farewell: str) -> None:
        self.player = None
        self.end(farewell)

    # For the gate.

    def resume(self, connection: Connection) -> None:
        """Carry on over a new connection."""
        old = self._connection
        self._attach(connection)
        self._announce()
        if isinstance(old, Absence):
            for event in old.missed:
                self.show(event)
        else:
            old.show(Farewell("You have connected from somewhere else."))
        old.hang_up()
        if self._asking:
            self.show(self._asking[0])

    def end(self, farewell: str = "") -> None:
        if not self._open:
            return
        self._open = False
        self._inbox.close()
        self.gate.forget(self)
        if self._dialogue:
            self._dialogue.cancel()
        if farewell:
            self.show(Farewell(farewell))
        self._connection.hang_up()
        if player := self.player:
            self.player = None
            self.gate.world.leave(player)

    # For the inbox.

    def read(self, line: str) -> None:
        self.gate.tally["lines"] += 1
        if len(line) > LONGEST_LINE:
            self.refuse(f"That line is too long: the limit is {LONGEST_LINE} characters.")
            self.ready()
        elif self._asking:
            (_, answer), self._asking = self._asking, None
            if not answer.cancelled():
                answer.set_result(line)
        elif self.player and (line := clean(line)):
            self._command(self.player, line)
        else:
            self.ready()

    def listen(self, on: bool) -> None:
        self._connection.listen(on)

    def flooding(self) -> None:
        self.gate.tally["floods"] += 1
        self.refuse(
            f"Slow down: you are sending lines too fast. The limit is"
            f" {self.gate.limits.lines_per_second:g} a second;"
            f" {DEPTH} can wait their turn, and any more are dropped."
        )

    def swamped(self) -> None:
        self.end("You have sent far too many lines. Goodbye.")

    def drained(self) -> None:
        self.end()

    # For the dialogues of `login`.

    async def ask(self, prompt: Prompt) -> str:
        answer: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._asking = prompt, answer
        self.show(prompt)
        self.ready()
        return await answer

    def refuse(self, why: str) -> None:
        self.show(Notice(why, "refusal"))

    def switch_plain(self) -> None:
        self.plain = not self.plain
        state = "on: no colour and no wrapping" if self.plain else "off"
        self.show(Notice(f"Plain mode is {state}."))

    def _attach(self, connection: Connection) -> None:
        self._connection = connection
        self.show: Callable[[Event], None] = connection.show

    def _command(self, player: Player, line: str) -> None:
        lowered = line.lower()
        # Whatever follows /register is surely a password, and must not reach the world.
        if lowered == "register" or lowered.partition(" ")[0] == "/register":
            self._converse(lambda: login.register(self, player))
        elif lowered == "/plain":
            self.switch_plain()
            self.ready()
        else:
            try:
                self.gate.world.command(player, line)
            except Exception:
                # Otherwise `ready` never comes, and one fault silences the player for good.
                log.exception("A command from %s failed", player.name)
                self.refuse(FAULT)
                self.ready()

    def _converse(self, dialogue: Callable[[], Awaitable[None]]) -> None:
        self._dialogue = asyncio.create_task(self._hold(dialogue))

    async def _hold(self, dialogue: Callable[[], Awaitable[None]]) -> None:
        try:
            await dialogue()
        except login.TurnedAway as farewell:
            self.end(str(farewell))
        except Exception:
            log.exception("A login or registration from %s failed", self.address)
            self.end(FAULT)
        else:
            self._announce()
            self.ready()
        finally:
            self._dialogue = None

    def _announce(self) -> None:
        if player := self.player:
            self.show(Entered("", player.name, player.registered, self.ticket))
            if self._watching:
                self.gate.world.watch(player)
