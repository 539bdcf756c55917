"""One process of the service, with everything that it is wired to."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from ssl import SSLContext
from typing import Any

from aiohttp import web

from townsfolk.api.desk import Desk, Office
from townsfolk.api.figures import Figures
from townsfolk.api.routes import Routes
from townsfolk.api.settings import Settings
from townsfolk.app.clock import beside
from townsfolk.app.loading import load_quickly
from townsfolk.app.recorder import Record, writing
from townsfolk.app.reload import Reloader
from townsfolk.app.weighing import Weigher
from townsfolk.content import Game, Loader
from townsfolk.gateway.limits import Limits, room_for
from townsfolk.gateway.sockets import BACKLOG
from townsfolk.gateway.tls import keep_renewed, tls_context
from townsfolk.gateway.web.listener import (
    IDLE_SECONDS,
    SHUTDOWN_SECONDS,
    CountedHandler,
    OpenConnections,
)
from townsfolk.meaning import Model
from townsfolk.talk import Dialogue

KEPT_SECONDS = 120.0
"""Longer than clients' pools keep an idle connection, for few of them send a POST again."""

log = logging.getLogger(__name__)


class Service:
    def __init__(self, routes: Routes, settings: Settings, tls: SSLContext | None) -> None:
        limits = Limits(connections_per_address=settings.connections_per_address)
        room_for(limits.connections)
        self.routes = routes
        self._loop = asyncio.get_running_loop()
        # A caller that hangs up gives up its line's place in the queue for the model.
        self._server = web.Server(routes, handler_cancellation=True)
        self._connections = OpenConnections(limits, settings.trust)
        self._tls: dict[str, Any] = {"ssl": tls, "ssl_handshake_timeout": tls and IDLE_SECONDS}
        self._listeners: list[asyncio.Server] = []
        self._adopting: set[asyncio.Task[None]] = set()

    async def listen(self, sockets: Sequence[socket.socket]) -> None:
        for each in sockets:
            self._listeners.append(
                await self._loop.create_server(
                    self._handler, sock=each, backlog=BACKLOG, **self._tls
                )
            )

    def adopt(self, connection: socket.socket) -> None:
        """Serve a connection that another process has accepted."""

        async def connect() -> None:
            with suppress(OSError):
                await self._loop.connect_accepted_socket(self._handler, connection, **self._tls)

        task = self._loop.create_task(connect())
        self._adopting.add(task)
        task.add_done_callback(self._adopting.discard)

    async def close(self) -> None:
        """Requests under way are answered first."""
        for listener in self._listeners:
            listener.close()
        self._server.pre_shutdown()
        await self._server.shutdown(SHUTDOWN_SECONDS)

    def _handler(self) -> CountedHandler:
        return CountedHandler(self._server, self._connections, KEPT_SECONDS)


@asynccontextmanager
async def running(
    loader: Loader, game: Game, model: Model | None, settings: Settings, figures: Figures
) -> AsyncIterator[Service]:
    """Be ready for connections until the block ends."""
    certificate, key = settings.certificate, settings.certificate_key
    tls = tls_context(certificate, key) if certificate else None
    async with AsyncExitStack() as stack:
        weigher = stack.enter_context(closing(Weigher(model)))
        record = await stack.enter_async_context(writing(Record(settings.data)))
        office = Office(weigher, record, figures)
        routes = Routes(Desk(Dialogue(game, model=model), office), settings)
        reloader = Reloader(
            loader,
            game,
            lambda edited: Desk(Dialogue(edited, routes.desk.dialogue), office),
            lambda _, desk: routes.move_to(desk),
            load_quickly,
        )
        del game
        for warning in reloader.warnings:
            log.warning("%s", warning)

        def levels() -> dict[str, int]:
            npcs, errors = len(reloader.game.npcs), len(reloader.errors)
            return {"npcs": npcs, "reload_errors": errors, "lines_waiting": weigher.waiting}

        await stack.enter_async_context(beside(reloader.run()))
        await stack.enter_async_context(beside(figures.take_pulse(levels)))
        if tls and certificate:
            await stack.enter_async_context(beside(keep_renewed(tls, certificate, key)))
        service = Service(routes, settings, tls)
        stack.push_async_callback(service.close)
        yield service
