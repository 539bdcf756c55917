"""The web port: accepts connections, and bounds those that never become players."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from ssl import SSLContext

from aiohttp import web
from aiohttp.http import HttpProcessingError

from townsfolk.gateway.gate import Gate
from townsfolk.gateway.limits import Limits, household
from townsfolk.gateway.sockets import BACKLOG, tune
from townsfolk.gateway.web.admin import AdminSources
from townsfolk.gateway.web.routes import site
from townsfolk.gateway.web.trust import Trust

log = logging.getLogger(__name__)
# Anyone can garble a request or hang up on one, which is not worth a traceback in the log.
_VISITORS_FAULTS = (HttpProcessingError, web.RequestPayloadError, ConnectionError)
log.addFilter(lambda r: not (r.exc_info and isinstance(r.exc_info[1], _VISITORS_FAULTS)))

IDLE_SECONDS = 20.0
"""To finish a TLS handshake, or to send a request."""
SPARE_CONNECTIONS = 32
"""Beyond an address's limit on players: for pages, and for being told of the limit."""
SHUTDOWN_SECONDS = 2.0


class OpenConnections:
    """Open connections by address. A proxy speaks for many, and is left to limit them itself."""

    def __init__(self, limits: Limits, trust: Trust) -> None:
        most_players = limits.connections_per_address
        self._limits = limits
        self._most = most_players and most_players + SPARE_CONNECTIONS
        self._trust = trust
        self._open: Counter[str] = Counter()

    def join(self, address: str) -> bool:
        """Count a connection, and return whether there is room for it."""
        home = household(address)
        self._open[home] += 1
        crowded = 0 < self._most < self._open[home]
        return not crowded or self._trust.is_proxy(address) or self._limits.is_shared(address)

    def leave(self, address: str) -> None:
        home = household(address)
        self._open[home] -= 1
        if not self._open[home]:
            del self._open[home]


class CountedHandler(web.RequestHandler):
    def __init__(
        self, server: web.Server, connections: OpenConnections, idle: float | None = None
    ) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(server, loop=loop, logger=log, keepalive_timeout=idle or IDLE_SECONDS)
        self._connections = connections
        self._address: str | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if peer := transport.get_extra_info("peername"):
            self._address = peer[0]
            tune(transport)
        if not (peer and self._connections.join(peer[0])):
            transport.close()

    def connection_lost(self, exc: BaseException | None) -> None:
        super().connection_lost(exc)
        if self._address:
            self._connections.leave(self._address)


@asynccontextmanager
async def listening(
    gate: Gate, host: str, port: int, tls: SSLContext | None, sources: AdminSources, trust: Trust
) -> AsyncIterator[int]:
    """Serve the web until the block ends, and give the port. Raises OSError if it is taken."""
    connections = OpenConnections(gate.limits, trust)

    def handler() -> CountedHandler:
        assert runner.server is not None
        return CountedHandler(runner.server, connections)

    listener = await asyncio.get_running_loop().create_server(
        handler,
        host,
        port,
        ssl=tls,
        ssl_handshake_timeout=IDLE_SECONDS if tls else None,
        backlog=BACKLOG,
        start_serving=False,
    )
    names = [socket.getsockname() for socket in listener.sockets]
    private = trust.is_local(name[0] for name in names)
    runner = web.AppRunner(site(gate, sources, trust, private), shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        with closing(listener):
            await listener.start_serving()
            yield names[0][1]
    finally:
        await runner.cleanup()
