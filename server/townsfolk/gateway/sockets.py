"""What both ports ask of the kernel for their connections, and what it says when it refuses."""

import asyncio
import os
import socket
import ssl
from contextlib import suppress

BACKLOG = 4096
"""Past this, a client in a crowd waits a second for its SYN to be sent again."""

_TCP_OPTIONS = {
    # Keeps routers from forgetting a quiet player, and frees a vanished one's name in two minutes.
    "TCP_KEEPIDLE": 60,
    "TCP_KEEPALIVE": 60,  # The same, on macOS.
    "TCP_KEEPINTVL": 15,
    "TCP_KEEPCNT": 4,
    # The kernel would take megabytes for a client that has stopped reading, unseen by our limit.
    "TCP_NOTSENT_LOWAT": 32 * 1024,
}
_FIRST_WINSOCK_ERROR = 10_000


def tune(transport: asyncio.BaseTransport) -> None:
    """Set the options that this system has on an accepted connection.

    Never on the listener: macOS does not pass them on, and its keepalive closes an idle listener.
    """
    accepted = transport.get_extra_info("socket")
    # The peer may have gone already, and an older system may refuse an option that it names.
    with suppress(OSError):
        accepted.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in _TCP_OPTIONS.items():
            if hasattr(socket, name):
                accepted.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def cause_of(error: OSError) -> str:
    """Why listening or connecting failed, without the address that asyncio repeats in its text."""
    number = error.errno or 0
    # A failed look-up, TLS and Windows each have numbers of their own, which C cannot put in words.
    foreign = isinstance(error, socket.gaierror | ssl.SSLError) or getattr(error, "winerror", None)
    if 0 < number < _FIRST_WINSOCK_ERROR and not foreign:
        return os.strerror(number)
    return (error.strerror or str(error)).rpartition("): ")[2].rstrip(".")
