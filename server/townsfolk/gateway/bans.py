"""Names, addresses and networks that may not play."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

from townsfolk.gateway.accounts import Accounts
from townsfolk.gateway.limits import Network, household
from townsfolk.names import likeness
from townsfolk.world.names import LONGEST_NAME, outline

# What a list, a pattern, a host's name or a mistyped address has, and a name seldom does.
_UNLIKE_A_NAME = re.compile(r"[\s,;:*?/@|&+]|\w\.\w|^\d+\.")


class BadTarget(ValueError):
    """A ban that would keep nobody out, or everybody. The message is for the operator."""


@dataclass(frozen=True, slots=True)
class Ban:
    target: str
    """A name, an IP address or a network, as the operator gave it."""
    reason: str


class Bans:
    """A ban on a name covers its look-alikes, and one on an address covers its household."""

    def __init__(self, accounts: Accounts, shared: Sequence[Network] = ()) -> None:
        self._shared = shared
        self._accounts = accounts
        self._bans = {target: Ban(target, why) for target, why in accounts.bans().items()}
        self._index()

    def __iter__(self) -> Iterator[Ban]:
        return iter(self._bans.values())

    def on_name(self, name: str) -> Ban | None:
        return self._covering.get(name_key(name)) if self._bans else None

    def on_address(self, address: str) -> Ban | None:
        for version, length in self._sizes:
            home = ip_address(household(address))
            if home.version == version and (
                ban := self._covering.get(ip_network((home, length), strict=False))
            ):
                return ban
        return None

    async def add(self, target: str, reason: str, is_player: bool) -> None:
        """Raises BadTarget, unless `target` is a known player's name or could be anybody's."""
        key = _key(target)
        unlikely = not 0 < len(target) <= LONGEST_NAME or _UNLIKE_A_NAME.search(target)
        if isinstance(key, str) and unlikely and not is_player:
            raise BadTarget(
                f"'{target}' is not one name, one IP address or one network such as 192.0.2.0/24."
                " Nobody was banned."
            )
        if not isinstance(key, str) and any(map(key.overlaps, self._shared)):
            raise BadTarget(
                f"Players share '{target}', since a relay such as Docker Desktop hides their own"
                " addresses. Nobody was banned. Ban the name instead."
            )
        earlier = self._covering.get(key)
        ban = Ban(earlier.target if earlier else target, reason)
        await self._accounts.ban(ban.target, reason)
        self._bans[ban.target] = ban
        self._index()

    async def lift(self, target: str) -> bool:
        key = _key(target)
        lifted = [other for other in self._bans if _key(other) == key]
        for other in lifted:
            await self._accounts.unban(other)
            self._bans.pop(other, None)
            self._index()
        return bool(lifted)

    def _index(self) -> None:
        self._covering = {_key(ban.target): ban for ban in self}
        networks = (key for key in self._covering if not isinstance(key, str))
        self._sizes = {(network.version, network.prefixlen) for network in networks}


def name_key(name: str) -> str:
    """Equal for a name and its look-alikes."""
    return outline(name) or likeness(name)


def _key(target: str) -> str | Network:
    try:
        network = ip_network(target, strict=False)
    except ValueError:
        return name_key(target)
    if isinstance(network, IPv4Network):
        return network
    if mapped := network.network_address.ipv4_mapped:
        return IPv4Network((mapped, network.prefixlen - 96))
    return IPv6Network((int(network.network_address), min(network.prefixlen, 64)), strict=False)
