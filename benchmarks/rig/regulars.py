"""Registered players who come back again and again, and check what they own each time."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from benchmarks.rig.players import Player
from benchmarks.rig.servers import Server


@dataclass
class Regular(ABC):
    name: str
    registered: bool = False

    @asynccontextmanager
    async def present(self, server: Server) -> AsyncIterator[Player]:
        """Log in, and check that the world agrees."""
        player = await Player.connect(server, self.name)
        try:
            if self.registered:
                await player.log_in()
            else:
                await player.enter()
                await self.settle_in(player)
                await player.register()
                self.registered = True
            await self.audit(player)
            yield player
        finally:
            player.close()

    async def settle_in(self, player: Player) -> None:
        """On the first visit, before registering."""
        return

    @abstractmethod
    async def audit(self, player: Player) -> None:
        """Raises `Fault`."""
