"""The telnet port."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ssl import SSLContext

from townsfolk.gateway.gate import Gate
from townsfolk.gateway.sockets import BACKLOG
from townsfolk.gateway.telnet.connection import Port, Telnet

HANDSHAKE_SECONDS = 10


@asynccontextmanager
async def listening(
    gate: Gate, host: str, port: int, tls: SSLContext | None = None
) -> AsyncIterator[int]:
    """Serve telnet, and yield the port. Close the gate first, so that players get a farewell."""
    shared = Port(gate, started=int(time.time()))
    server = await shared.loop.create_server(
        lambda: Telnet(shared),
        host,
        port,
        backlog=BACKLOG,
        ssl=tls,
        ssl_handshake_timeout=HANDSHAKE_SECONDS if tls else None,
    )
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for connection in list(shared.connections):
            connection.flush()
            connection.transport.close()
        # Transports send and close in the loop's next turn.
        await asyncio.sleep(0)
