"""Where the broker is, and how to get in."""

import re
import ssl
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

TOPIC = "townsfolk"
PORTS = {"mqtt": 1883, "mqtts": 8883}
BASE_TOPIC = re.compile(r"[\w-]+(/[\w-]+)*", re.ASCII)
"""Narrower than MQTT asks, because NATS has no room for a dot or a space in a topic."""
FORM = "A broker's URL looks like mqtt://host or mqtts://user:password@host:8883."


class BrokerError(Exception):
    """The broker cannot be used as it was given. The message says why, and holds no password."""


@dataclass(frozen=True, slots=True)
class Node:
    """One address of the broker."""

    host: str
    port: int
    tls: ssl.SSLContext | None = None
    user: str | None = None
    password: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'mqtts' if self.tls else 'mqtt'}://{host}:{self.port}"


@dataclass(frozen=True, slots=True)
class Broker:
    nodes: tuple[Node, ...]
    """The members of one cluster, in the order in which they are tried."""
    topic: str


def parse_broker(
    urls: Sequence[str],
    topic: str = TOPIC,
    password: str | None = None,
    authority: Path | None = None,
) -> Broker:
    """Each of `urls` may be several, joined by commas. `authority` replaces the system's."""
    if not BASE_TOPIC.fullmatch(topic):
        raise BrokerError(
            f"The base topic {topic!r} may only have letters, digits, - and _, with / in between."
        )
    each = [url for joined in urls for url in re.split(r",\s*(?=\w+://|$)", joined) if url]
    if not each:
        raise BrokerError(f"The broker's URL is empty. {FORM}")
    return Broker(tuple(_node(url, password, authority) for url in each), topic)


def _node(url: str, password: str | None, authority: Path | None) -> Node:
    # No message quotes the URL: in a faulty one, there is no telling which part is the password.
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise BrokerError(f"The broker's host or port cannot be read. {FORM}") from None
    if parts.scheme not in PORTS or not host or port == 0:
        raise BrokerError(FORM)
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise BrokerError(
            "A broker's URL ends with its port. Give a base topic with --broker-topic, "
            "and percent-encode any / ? or # in a password."
        )
    password = unquote(parts.password) if parts.password else password
    if password and not parts.username:
        raise BrokerError("The broker's password needs a user, as in mqtt://user@host.")
    if authority and parts.scheme != "mqtts":
        raise BrokerError("--broker-ca has no effect without TLS. Start the URL with mqtts://.")
    tls = _trusting(authority) if parts.scheme == "mqtts" else None
    user = unquote(parts.username) if parts.username else None
    return Node(host, port or PORTS[parts.scheme], tls, user, password)


def _trusting(authority: Path | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=authority)
    except OSError as error:
        raise BrokerError(f"Cannot read certificates from {authority}: {error}") from None
