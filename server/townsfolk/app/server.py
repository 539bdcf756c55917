"""One running world, with everything that it is wired to."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from typing import Any

from townsfolk.app.admin import admin_sources
from townsfolk.app.clock import beside, keep_time
from townsfolk.app.overload import Overload
from townsfolk.app.recorder import recording
from townsfolk.app.reload import Reloader
from townsfolk.app.search_pool import search_pool
from townsfolk.app.settings import Settings
from townsfolk.app.weighing import LONGEST_ENCODING, Weigher
from townsfolk.bus.local import LocalBus
from townsfolk.bus.mqtt.connection import connected
from townsfolk.bus.mqtt.world_endpoint import WorldEndpoint
from townsfolk.bus.pipes import employing
from townsfolk.content import Game, Loader
from townsfolk.gateway import telnet, web
from townsfolk.gateway.gate import Gate
from townsfolk.gateway.sockets import cause_of
from townsfolk.gateway.tls import keep_renewed, tls_context
from townsfolk.meaning import fingerprint
from townsfolk.minds.host import Minds
from townsfolk.store.saves import Saves, open_saves
from townsfolk.talk import Dialogue
from townsfolk.world.character import Vault
from townsfolk.world.world import World


@dataclass(slots=True)
class Server:
    world: World
    gate: Gate
    saves: Saves
    reloader: Reloader[Any]
    endpoint: WorldEndpoint | None
    """The world's end of the MQTT bus, if its minds run in workers."""
    port: int = 0
    web_port: int | None = None


@asynccontextmanager
async def running(loader: Loader, game: Game, settings: Settings) -> AsyncIterator[Server]:
    """Serve until the block ends. An OSError on the way in says, in one line, what stopped it."""
    tls = tls_context(settings.certificate, settings.key) if settings.certificate else None
    async with AsyncExitStack() as stack:
        saves = await stack.enter_async_context(open_saves(settings.data))
        endpoint = None
        if settings.broker or settings.workers:
            endpoint = WorldEndpoint(
                asyncio.get_running_loop().call_soon, fingerprint(settings.model)
            )
            world, reloader = _with_workers(loader, game, saves, endpoint)
            await stack.enter_async_context(
                connected(endpoint, settings.broker)
                if settings.broker
                else employing(endpoint, settings.worker_command, settings.workers)
            )
        else:
            weigher = stack.enter_context(closing(Weigher(settings.model)))
            world, reloader = _with_minds(loader, game, saves, weigher)
        del game
        world.tables.search = await stack.enter_async_context(search_pool())
        gate = Gate(world, saves, settings.limits)
        world.listeners.append(Overload().note)
        server = Server(world, gate, saves, reloader, endpoint)
        await stack.enter_async_context(recording(world, settings.data))
        await stack.enter_async_context(beside(keep_time(world)))
        await stack.enter_async_context(beside(reloader.run()))
        if tls and settings.certificate:
            renewing = keep_renewed(tls, settings.certificate, settings.key)
            await stack.enter_async_context(beside(renewing))
        with binding(settings.host, settings.port, "--port"):
            listening = telnet.listening(gate, settings.host, settings.port, tls)
            server.port = await stack.enter_async_context(listening)
        if settings.web_port is not None:
            workers = endpoint.status if endpoint else lambda: None
            watching = admin_sources(gate, reloader, workers, settings)
            sources = await stack.enter_async_context(watching)
            with binding(settings.host, settings.web_port, "--web-port"):
                server.web_port = await stack.enter_async_context(
                    web.listening(
                        gate, settings.host, settings.web_port, tls, sources, settings.trust
                    )
                )
        stack.callback(gate.close)
        yield server


def _with_minds(
    loader: Loader, game: Game, vault: Vault, weigher: Weigher
) -> tuple[World, Reloader[Dialogue]]:
    """A world whose minds run in this process."""
    bus = LocalBus(asyncio.get_running_loop().call_soon)
    world = World(game, bus.publish, vault)
    minds = Minds(game, weigher.dialogue(game), bus.propose)
    minds.ears.aside = weigher
    # Minds in this process cannot go missing, and the weigher turns away what it cannot reach.
    world.speech.exchanges.patience += LONGEST_ENCODING
    bus.host(minds)
    bus.serve(world)

    def apply(edited: Game, dialogue: Dialogue) -> None:
        minds.reload(edited, dialogue)
        world.reload(edited)

    return world, Reloader(
        loader, game, lambda edited: weigher.dialogue(edited, minds.dialogue), apply
    )


def _with_workers(
    loader: Loader, game: Game, vault: Vault, endpoint: WorldEndpoint
) -> tuple[World, Reloader[Any]]:
    """A world whose minds run in workers, each of which reloads the game for itself."""
    world = World(game, endpoint.publish, vault)
    endpoint.serve(world)
    return world, Reloader(loader, game, lambda _: None, lambda edited, _: world.reload(edited))


@contextmanager
def binding(host: str, port: int, option: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.filename:
            raise OSError(f"Cannot read {error.filename}: {error.strerror}.") from error
        cause = cause_of(error)
        advice = f"Choose another with {option} or --host."
        raise OSError(f"Cannot listen on {host} port {port}: {cause}. {advice}") from error
