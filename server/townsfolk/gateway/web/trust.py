"""Which pages may reach this server through a visitor's browser, and who that visitor is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Self

from yarl import URL


@dataclass(frozen=True, slots=True)
class Trust:
    origins: tuple[str, ...] = ()
    """Sites other than this server's own whose pages may connect."""
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    """Peers that are believed about whom they speak for."""
    published_on: IPv4Address | IPv6Address | None = None
    """Where a container's port is reached from outside, whatever the server listens on within."""

    @classmethod
    def of(
        cls, origins: Iterable[str], proxies: Iterable[str], published_on: str | None = None
    ) -> Self:
        """From what an operator typed. Raises ValueError, naming what is wrong."""
        published = ip_address(published_on.strip("[]")) if published_on else None
        return cls(tuple(map(_origin, origins)), tuple(map(ip_network, proxies)), published)

    def is_local(self, listening_on: Iterable[str]) -> bool:
        """Whether only this machine can reach the server."""
        published = self.published_on is not None and self.published_on.is_loopback
        return published or all(ip_address(address).is_loopback for address in listening_on)

    def admits_page(self, origin: str | None, host: str) -> bool:
        """Only a browser sends an origin, and only a browser can be turned against its user."""
        if origin is None or origin in self.origins:
            return True
        return origin.lower().partition("://")[2] == host.lower()

    def admits_name(self, host: str) -> bool:
        """Whether a server for this machine alone may answer to this `Host`.

        Any site can point its own name at 127.0.0.1, and its pages then pass for this server's.
        """
        try:
            name = URL.build(authority=host).host or ""
        except ValueError:
            return False
        named = (URL(origin).host for origin in self.origins)
        return name.rpartition(".")[2] == "localhost" or _is_address(name) or name in named

    def is_proxy(self, address: str) -> bool:
        return any(ip_address(address) in network for network in self.proxies)

    def visitor(self, peer: str, forwarded_for: Sequence[str]) -> str:
        """The nearest address that is not a proxy's. Any before it may have been made up."""
        hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
        while hops and self.is_proxy(peer) and _is_address(hops[-1]):
            peer = hops.pop()
        return peer


def _origin(address: str) -> str:
    """A site as a browser names it in `Origin`."""
    url = URL(address)
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError(f"{address!r} is not a web address such as https://play.example.org")
    return str(url.origin().with_port(None if url.is_default_port() else url.port))


def _is_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True
