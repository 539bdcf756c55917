"""The telnet port."""

import asyncio
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ssl import SSLContext

from townsfolk.gateway.gate import Gate
from townsfolk.gateway.telnet.connection import Switchboard, Telnet

BACKLOG = 4096
"""Past this, a client in a crowd waits a second for its SYN to be sent again."""
HANDSHAKE_SECONDS = 10
KEEPALIVE = {"TCP_KEEPIDLE": 60, "TCP_KEEPINTVL": 15, "TCP_KEEPCNT": 4}
"""Keeps routers from forgetting a quiet player, and frees a vanished one's name in two minutes."""


@asynccontextmanager
async def listening(
    gate: Gate, host: str, port: int, tls: SSLContext | None = None
) -> AsyncIterator[int]:
    """Serve telnet, and yield the port. Close the gate first, so that players get a farewell."""
    board = Switchboard(gate, started=int(time.time()))
    server = await board.loop.create_server(
        lambda: Telnet(board),
        host,
        port,
        backlog=BACKLOG,
        ssl=tls,
        ssl_handshake_timeout=HANDSHAKE_SECONDS if tls else None,
    )
    # Accepted sockets inherit these.
    for listener in server.sockets:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in KEEPALIVE.items():
            if hasattr(socket, name):
                listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for connection in list(board.connections):
            connection.flush()
            connection.transport.close()
        # Transports send and close in the loop's next turn.
        await asyncio.sleep(0)
