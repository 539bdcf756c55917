"""Names and addresses that may not play."""

from collections.abc import Iterator
from dataclasses import dataclass

from townsfolk.gateway.accounts import Accounts
from townsfolk.gateway.limits import household
from townsfolk.names import likeness


@dataclass(frozen=True, slots=True)
class Ban:
    target: str
    """A name or an IP address, as the operator gave it."""
    reason: str

    @property
    def farewell(self) -> str:
        return f"You are banned from this world. {self.reason}".rstrip()


class Bans:
    """A ban on a name holds whatever its case, and one on an address covers its household."""

    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._bans = {_key(target): Ban(target, why) for target, why in accounts.bans().items()}

    def __iter__(self) -> Iterator[Ban]:
        return iter(self._bans.values())

    def on(self, target: str) -> Ban | None:
        return self._bans.get(_key(target)) if self._bans else None

    async def add(self, target: str, reason: str) -> None:
        earlier = self.on(target)
        ban = Ban(earlier.target if earlier else target, reason)
        await self._accounts.ban(ban.target, reason)
        self._bans[_key(target)] = ban

    async def lift(self, target: str) -> bool:
        ban = self.on(target)
        if ban:
            await self._accounts.unban(ban.target)
            self._bans.pop(_key(target), None)
        return ban is not None


def _key(target: str) -> str:
    try:
        return household(target)
    except ValueError:
        return likeness(target)
