"""What both ports ask of the kernel for their connections."""

import asyncio
import socket

BACKLOG = 4096
"""Past this, a client in a crowd waits a second for its SYN to be sent again."""

_TCP_OPTIONS = {
    # Keeps routers from forgetting a quiet player, and frees a vanished one's name in two minutes.
    "TCP_KEEPIDLE": 60,
    "TCP_KEEPINTVL": 15,
    "TCP_KEEPCNT": 4,
    # The kernel would take megabytes for a client that has stopped reading, unseen by our limit.
    "TCP_NOTSENT_LOWAT": 32 * 1024,
}


def tune(server: asyncio.Server) -> None:
    """Set the options that this system has. Accepted sockets inherit them."""
    for listener in server.sockets:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in _TCP_OPTIONS.items():
            if hasattr(socket, name):
                listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
