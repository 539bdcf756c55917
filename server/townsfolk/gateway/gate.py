"""Who is let in and who is put out, for every transport."""

import logging
from collections import Counter
from collections.abc import Collection

from townsfolk.gateway.accounts import Accounts
from townsfolk.gateway.admission import Admission
from townsfolk.gateway.events import Connection, Farewell
from townsfolk.gateway.flushing import Flushing
from townsfolk.gateway.limits import Limits, household, room_for
from townsfolk.gateway.recent import Recent
from townsfolk.gateway.session import Session
from townsfolk.gateway.text import clean
from townsfolk.names import likeness
from townsfolk.world.world import World

log = logging.getLogger(__name__)


class Gate:
    def __init__(self, world: World, accounts: Accounts, limits: Limits) -> None:
        self._admission = admission = Admission(world, accounts, limits)
        self.world = world
        self.accounts = accounts
        self.limits = limits
        self.flushing = Flushing()
        self.bans = admission.bans
        self.mutes = admission.mutes
        self.tally = admission.tally
        self.say = admission.say
        self._sessions: dict[str, Session] = {}
        self._kicked: Recent[str, str] = Recent()
        """The name of each player who was kicked, by the ticket that they may come back with."""
        self._households: Counter[str] = Counter()
        self._closed = False
        self._room = room_for(limits.connections)
        self._been_full = False

    @property
    def sessions(self) -> Collection[Session]:
        return self._sessions.values()

    def connect(
        self,
        connection: Connection,
        address: str,
        via: str,
        ticket: str = "",
        seen: int | None = None,
    ) -> Session | None:
        """Start a session, resume the one with this ticket, or say why not and hang up."""
        if ban := self.bans.on_address(address):
            refusal = self.say("banned", reason=ban.reason)
        elif session := self._sessions.get(ticket):
            session.resume(connection, seen)
            return session
        elif (reason := self._admission.kicks.pop(self._kicked.pop(ticket, ""), None)) is not None:
            refusal = self.say("kicked", reason=reason)
        elif self._closed:
            refusal = self.say("closing")
        elif (crowding := self._crowding(address)) is not None:
            refusal = crowding
        else:
            session = Session(self._admission, connection, address, via, self._forget)
            self._sessions[session.ticket] = session
            self._households[session.household] += 1
            return session
        self.tally["refused"] += 1
        connection.show(Farewell(refusal))
        connection.hang_up()
        return None

    def close(self) -> None:
        """Save every player, and let nobody stay or come."""
        self._closed = True
        self.world.close(self.say("closing"))
        for session in list(self.sessions):
            session.turn_away("closing")

    def kick(self, name: str, reason: str = "") -> bool:
        """Put a player out. False if nobody is playing by that name."""
        name = self._unmarked(name)
        player, reason = self.world.find(name), clean(reason)
        if player is None:
            return False
        self._admission.kicks[likeness(name)] = reason
        if isinstance(player.client, Session):
            self._kicked[player.client.ticket] = likeness(name)
        self.world.kick(player, self.say("kicked", reason=reason))
        return True

    async def mute(self, name: str) -> bool:
        """Silence a name and its look-alikes. False if nobody is playing by that name."""
        player = self.world.find(self._unmarked(name))
        if player:
            await self.mutes.add(player.name)
            self._apply_mutes()
        return player is not None

    async def unmute(self, name: str) -> None:
        await self.mutes.lift(self._unmarked(name))
        self._apply_mutes()

    async def ban(self, target: str, reason: str = "") -> None:
        """Save a ban and put out whoever it covers. Raises BadTarget if it could cover nobody."""
        target = self._unmarked(clean(target))
        is_player = self.world.find(target) is not None or self.accounts.is_registered(target)
        await self.bans.add(target, clean(reason), is_player)
        for session in list(self.sessions):
            player = session.player
            on_name = player and self.bans.on_name(player.name)
            if ban := on_name or self.bans.on_address(session.address):
                session.turn_away("banned", reason=ban.reason)

    async def unban(self, target: str) -> bool:
        return await self.bans.lift(clean(target))

    def _apply_mutes(self) -> None:
        for player in self.world.players.values():
            player.muted = player.name in self.mutes

    def _unmarked(self, name: str) -> str:
        """The name of a player whom others know by a marked one."""
        players, typed = self.world.players.values(), likeness(name)
        return next((each.name for each in players if likeness(each.label) == typed), name)

    def _forget(self, session: Session) -> None:
        del self._sessions[session.ticket]
        self._households[session.household] -= 1
        if not self._households[session.household]:
            del self._households[session.household]

    def _crowding(self, address: str) -> str | None:
        most = self.limits.connections_per_address
        crowded = 0 < most <= self._households[household(address)]
        if crowded and not self.limits.is_shared(address):
            return self.say("address_full", most=most)
        if len(self._sessions) >= self._room:
            if not self._been_full:
                self._been_full = True
                bound = (
                    "--max-connections" if self._room == self.limits.connections else "ulimit -n"
                )
                log.warning("The world is full at %d connections. Raise %s.", self._room, bound)
            return self.say("world_full", most=self._room)
        return None
