"""How much any one player, or address, may ask of the server."""

import sys
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from time import monotonic

Network = IPv4Network | IPv6Network

SPARE_DESCRIPTORS = 128
"""For saves, game files, listeners and connections that are being refused."""


@dataclass(frozen=True, slots=True)
class Limits:
    """0 lifts any of these."""

    lines_per_second: float = 20
    connections_per_address: int = 256
    connections: int = 20_000
    login_seconds: float = 300
    unread_bytes: int = 256 * 1024
    shared: tuple[Network, ...] = ()
    """Relays that hide who is behind them. Such an address has no limit and cannot be banned."""

    def is_shared(self, address: str) -> bool:
        return any(ip_address(address) in network for network in self.shared)


class Allowance:
    """A token bucket: `burst` turns at once, and `rate` more with every second."""

    __slots__ = ("_burst", "_full_at", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._full_at = 0.0

    @property
    def full(self) -> bool:
        return self._full_at <= monotonic()

    def wait(self) -> float:
        """Seconds until the next turn."""
        return max(0.0, self._full_at - monotonic() - (self._burst - 1) / self._rate)

    def spend(self) -> None:
        self._full_at = max(self._full_at, monotonic()) + 1 / self._rate


def household(address: str) -> str:
    """What limits and bans take as one address: an IPv6 subscriber holds a whole /64.

    Raises ValueError for anything but an IP address.
    """
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or IPv6Address(int(ip) >> 64 << 64))
    return str(ip)


def room_for(connections: int) -> int:
    """Raise the descriptor limit towards what `connections` need, and return how many fit."""
    wanted = connections or 1_000_000
    if sys.platform == "win32":
        return wanted
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    asking = wanted + SPARE_DESCRIPTORS
    if ceiling != resource.RLIM_INFINITY:
        asking = min(asking, ceiling)
    while allowed != resource.RLIM_INFINITY and asking > allowed:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (asking, ceiling))
            allowed = asking
        except (ValueError, OSError):
            # macOS has a lower ceiling than the one it reports.
            asking //= 2
    return max(1, min(wanted, max(asking, allowed) - SPARE_DESCRIPTORS))
