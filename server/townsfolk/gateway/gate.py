"""Who is let in and who is put out, for every transport."""

import logging
from collections import Counter
from collections.abc import Collection

from townsfolk.gateway.accounts import Accounts, Guesses
from townsfolk.gateway.bans import Bans
from townsfolk.gateway.events import Connection, Farewell
from townsfolk.gateway.limits import Limits, household, room_for
from townsfolk.gateway.session import Session
from townsfolk.gateway.text import clean
from townsfolk.names import likeness
from townsfolk.world.bodies import Player
from townsfolk.world.character import Character
from townsfolk.world.world import World

log = logging.getLogger(__name__)


class Gate:
    def __init__(self, world: World, accounts: Accounts, limits: Limits) -> None:
        self.world = world
        self.accounts = accounts
        self.limits = limits
        self.bans = Bans(accounts)
        self.guesses = Guesses()
        self.tally: Counter[str] = Counter()
        """Counts of lines, refused, floods, stalled and wrong_passwords."""
        self._sessions: dict[str, Session] = {}
        self._households: Counter[str] = Counter()
        self._muted: set[str] = set()
        self._closed = ""
        self._room = room_for(limits.connections)
        self._been_full = False

    @property
    def sessions(self) -> Collection[Session]:
        return self._sessions.values()

    def connect(
        self, connection: Connection, address: str, via: str, ticket: str | None = None
    ) -> Session | None:
        """Start a session, resume the one with this ticket, or say why not and hang up."""
        session = self._sessions.get(ticket) if ticket else None
        if ban := self.bans.on(address):
            refusal = ban.farewell
        elif session:
            session.resume(connection)
            return session
        elif not (refusal := self._closed or self._crowding(address)):
            session = Session(self, connection, address, via)
            self._sessions[session.ticket] = session
            self._households[session.household] += 1
            return session
        self.tally["refused"] += 1
        connection.show(Farewell(refusal))
        connection.hang_up()
        return None

    def enter(self, name: str, session: Session, saved: Character | None) -> Player:
        player = self.world.enter(name, session, saved)
        player.muted = likeness(name) in self._muted
        return player

    def forget(self, session: Session) -> None:
        del self._sessions[session.ticket]
        self._households[session.household] -= 1
        if not self._households[session.household]:
            del self._households[session.household]

    def close(self, farewell: str) -> None:
        self._closed = farewell
        for session in list(self.sessions):
            session.end(farewell)

    def kick(self, name: str, reason: str = "") -> bool:
        """Put a player out. False if nobody is playing by that name."""
        player = self.world.find(name)
        if player:
            self.world.kick(player, clean(f"An operator has disconnected you. {reason}"))
        return player is not None

    def mute(self, name: str, muted: bool = True) -> bool:
        """Silence a player, across reconnections, until the server restarts."""
        player = self.world.find(name)
        if not muted:
            self._muted.discard(likeness(name))
        elif player:
            self._muted.add(likeness(name))
        if player:
            player.muted = muted
        return player is not None

    async def ban(self, target: str, reason: str = "") -> None:
        """Save a ban on a name or an IP address, and put out whoever it covers."""
        await self.bans.add(clean(target), clean(reason))
        for session in list(self.sessions):
            player = session.player
            if ban := self.bans.on(session.address) or (player and self.bans.on(player.name)):
                session.end(ban.farewell)

    async def unban(self, target: str) -> bool:
        return await self.bans.lift(clean(target))

    def _crowding(self, address: str) -> str:
        most = self.limits.connections_per_address
        if most and self._households[household(address)] >= most:
            return f"Too many connections from your address: the limit is {most}."
        if len(self._sessions) >= self._room:
            if not self._been_full:
                self._been_full = True
                bound = (
                    "--max-connections" if self._room == self.limits.connections else "ulimit -n"
                )
                log.warning("The world is full at %d connections. Raise %s.", self._room, bound)
            return f"The world is full: the limit is {self._room} connections. Try again later."
        return ""
