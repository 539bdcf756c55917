"""One player's visit, from the name prompt to the farewell, whatever carries it."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from townsfolk.gateway.admission import Admission
from townsfolk.gateway.backlog import Backlog
from townsfolk.gateway.events import Connection, Entered, Farewell, Purpose, Typed
from townsfolk.gateway.inbox import DEPTH, Inbox
from townsfolk.gateway.limits import household
from townsfolk.gateway.login import Login, TurnedAway
from townsfolk.gateway.privacy import credentials, looks_like_password
from townsfolk.gateway.text import clean
from townsfolk.messages import LONGEST_LINE
from townsfolk.names import likeness
from townsfolk.world.bodies import Player
from townsfolk.world.commands.dispatch import is_command_word
from townsfolk.world.events import Event, Notice

log = logging.getLogger(__name__)


class Absence:
    """Stands in for a lost connection, which had been sent `sent` of the backlog's events."""

    def __init__(self, expiry: asyncio.TimerHandle, sent: int) -> None:
        self.sent = sent
        self._expiry = expiry

    def show(self, event: Event) -> None:
        pass

    def hurry(self) -> None:
        pass

    def listen(self, on: bool) -> None:
        pass

    def hang_up(self) -> None:
        self._expiry.cancel()


class Session:
    """The world's `Client` on one side, and a transport's place to put lines on the other."""

    def __init__(
        self,
        admission: Admission,
        connection: Connection,
        address: str,
        via: str,
        on_end: Callable[["Session"], None],
    ) -> None:
        self.world = admission.world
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
        self._backlog: Backlog | None = None
        self._lines = 0
        self._admission = admission
        self._on_end = on_end
        self._login = Login(admission, self, self.household, self._switch_plain)
        self._dialogue: asyncio.Task[None] | None = None
        self._inbox: Inbox[Typed] = Inbox(self, admission.limits.lines_per_second)
        self._attach(connection)
        self._converse(self._log_in)

    # For transports.

    def receive(self, *lines: str, purpose: Purpose | None = None) -> None:
        """Lines as typed. One that is too long may be cut just past the limit."""
        self._lines += len(lines)
        self._inbox.put([Typed(line, purpose) for line in lines])

    def finish(self) -> None:
        """The peer will send no more: answer what it has sent, then hang up."""
        self._inbox.end()

    def stay(self) -> None:
        """The client comes back after a break, and will want what it has missed."""
        self._backlog = self._backlog or Backlog()
        self._attach(self._connection)

    def watch(self) -> None:
        """The client draws a map."""
        self._watching = True
        if self.player and self._open:
            self.world.watch(self.player)

    def unwatch(self) -> None:
        self._watching = False
        if self.player:
            self.world.views.unwatch(self.player)

    def drop(self, linger: float = 0.0, connection: Connection | None = None) -> None:
        """The connection is gone. The player stays for `linger` seconds, in case it returns."""
        if connection not in (None, self._connection):
            return
        if linger and self._backlog and self.player and self._open:
            expiry = asyncio.get_running_loop().call_later(linger, self.end)
            self._attach(Absence(expiry, self._backlog.count))
        else:
            self.end()

    def stalled(self) -> None:
        self._admission.tally["stalled"] += 1
        self.turn_away("stalled")

    def turn_away(self, key: str, /, **values: object) -> None:
        """End with one of the game's sentences."""
        self.end(self._admission.say(key, **values))

    # For the world. `show` is the connection's own, to spare a call for every hearer.

    def ready(self) -> None:
        self._inbox.ready()
        self._connection.hurry()

    def dismiss(self, farewell: str) -> None:
        self.player = None
        self.end(farewell)

    # For the gate.

    def resume(self, connection: Connection, seen: int | None = None) -> None:
        """Carry on over a new connection, whose client has had `seen` of the backlog's events."""
        old = self._connection
        if seen is None and isinstance(old, Absence):
            seen = old.sent
        self._attach(connection)
        self._announce(self._backlog.since(seen) if self._backlog and seen is not None else ())
        if not isinstance(old, Absence):
            old.show(Farewell(self._admission.say("resumed_elsewhere")))
        old.hang_up()
        if self._login.prompt:
            self.show(self._login.prompt)

    def end(self, farewell: str | None = None) -> None:
        if not self._open:
            return
        self._open = False
        self._inbox.close()
        self._on_end(self)
        if self._dialogue:
            self._dialogue.cancel()
        if farewell is not None:
            self.show(Farewell(farewell))
        self._connection.hang_up()
        if player := self.player:
            self.player = None
            self.world.leave(player)

    # For the inbox.

    def read(self, line: Typed) -> None:
        self._admission.tally["lines"] += 1
        (text, purpose), prompt = line, self._login.prompt
        if len(text) > LONGEST_LINE:
            self._refuse("line_too_long", most=LONGEST_LINE)
            self.ready()
        elif purpose and purpose != (prompt.asks if prompt else "play"):
            if purpose == "password":
                self._login.passwords.add(text)
            self.ready()
        elif prompt:
            self._login.answer(text)
        elif self.player and (text := clean(text)):
            self._play(self.player, text, guided=purpose is not None)
        else:
            self.ready()

    def listen(self, on: bool) -> None:
        self._connection.listen(on)

    def flooding(self) -> None:
        self._admission.tally["floods"] += 1
        self._refuse("flooding", rate=f"{self._admission.limits.lines_per_second:g}", waiting=DEPTH)

    def swamped(self) -> None:
        self.turn_away("flooded")

    def drained(self) -> None:
        self.end()

    def _play(self, player: Player, line: str, guided: bool) -> None:
        lowered, passwords = line.lower(), self._login.passwords
        if (password := self._password_in(player, line)) is not None:
            passwords.add(password)
            passwords.add(password.rpartition(" ")[2])
            if lowered == "register" or lowered.startswith("/register"):
                register = self._login.register_stepwise if guided else self._login.register
                self._converse(partial(register, player))
                return
            self._refuse("register_alone")
        elif lowered == "/plain":
            self._switch_plain()
        elif passwords.are_in(line) and not is_command_word(line):
            self._refuse("password_unspoken")
        else:
            passwords.move_on()
            if crowd := self.world.space.crowd_at(player.at):
                self._admission.crowds.take_turn(*crowd, partial(self._command, line))
            else:
                self._command(line)
            return
        self.ready()

    def _command(self, line: str) -> None:
        if not (player := self.player):
            return
        try:
            self.world.command(player, line)
        except Exception:
            # Otherwise `ready` never comes, and one fault silences the player for good.
            log.exception("A command from %s failed", player.name)
            self._refuse("server_fault")
            self.ready()

    def _password_in(self, player: Player, line: str) -> str | None:
        """What follows `register`, or an attempt to log in as one would to another game."""
        if (found := credentials(line)) is None:
            return None
        name, password = found
        known = self._admission.accounts.is_registered
        if name is None or likeness(name) == likeness(player.name) or known(name):
            return password
        return None

    def _refuse(self, key: str, /, **values: object) -> None:
        self.show(Notice(self._admission.say(key, **values), "refusal"))

    def _switch_plain(self) -> None:
        self.plain = not self.plain
        self.show(Notice(self._admission.say("plain_on" if self.plain else "plain_off")))

    def _attach(self, connection: Connection) -> None:
        self._connection = connection
        self.show: Callable[[Event], None] = connection.show
        if backlog := self._backlog:

            def keep_and_show(event: Event) -> None:
                backlog.add(event)
                connection.show(event)

            self.show = keep_and_show

    async def _log_in(self) -> None:
        self.player = await self._login.log_in()
        # A script that mistypes a registered name sends its password to a guest's first turn.
        ahead = self._inbox.next_line
        if ahead and not self.player.registered and looks_like_password(ahead.text):
            self._login.passwords.add(ahead.text)

    def _converse(self, dialogue: Callable[[], Awaitable[None]]) -> None:
        self._dialogue = asyncio.create_task(self._run_dialogue(dialogue))

    async def _run_dialogue(self, dialogue: Callable[[], Awaitable[None]]) -> None:
        try:
            await dialogue()
        except TurnedAway as farewell:
            self.end(str(farewell))
        except Exception:
            log.exception("A login or registration from %s failed", self.address)
            self.turn_away("server_fault")
        else:
            self._announce()
            self.ready()
        finally:
            self._dialogue = None

    def _announce(self, missed: Sequence[Event] = ()) -> None:
        if player := self.player:
            seen = self._backlog.count - len(missed) if self._backlog else 0
            entered = Entered("", player.name, player.registered, self.ticket, seen, self._lines)
            for event in entered, *missed:
                self._connection.show(event)
            if self._watching:
                self.world.watch(player)
