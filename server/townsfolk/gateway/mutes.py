"""Names that may play, but not be heard."""

from collections.abc import Iterator

from townsfolk.gateway.accounts import Accounts
from townsfolk.gateway.bans import name_key


class Mutes:
    """A mute covers a name's look-alikes, and is saved."""

    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._names = {name_key(name): name for name in accounts.mutes()}

    def __iter__(self) -> Iterator[str]:
        return iter(self._names.values())

    def __contains__(self, name: str) -> bool:
        return bool(self._names) and name_key(name) in self._names

    async def add(self, name: str) -> None:
        name = self._names.get(name_key(name), name)
        await self._accounts.mute(name)
        self._names[name_key(name)] = name

    async def lift(self, name: str) -> None:
        key = name_key(name)
        for saved in [each for each in self._accounts.mutes() if name_key(each) == key]:
            await self._accounts.unmute(saved)
        self._names.pop(key, None)
