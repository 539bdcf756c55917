"""A process that hosts minds for a world elsewhere."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing

from aiohttp import web

from townsfolk.app.clock import beside
from townsfolk.app.reload import Reloader
from townsfolk.app.weighing import Weigher
from townsfolk.bus.mqtt.worker_endpoint import WorkerEndpoint
from townsfolk.content import Game, Loader
from townsfolk.meaning import Model, fingerprint
from townsfolk.minds.host import Minds
from townsfolk.talk import Dialogue

UNHEALTHY = ("no broker", "different game", "different model")
"""A worker that waits for a world has nothing wrong with it."""


@asynccontextmanager
async def hosting(
    loader: Loader,
    game: Game,
    carrier: Callable[[WorkerEndpoint], AbstractAsyncContextManager[None]],
    model: Model | None = None,
    name: str | None = None,
) -> AsyncIterator[WorkerEndpoint]:
    """Host whichever minds the world hands over, until the block ends."""
    endpoint = WorkerEndpoint(asyncio.get_running_loop().call_soon, name, fingerprint(model))
    weigher = Weigher(model)
    minds = Minds(game, weigher.dialogue(game), endpoint.propose)
    minds.ears.aside = weigher
    endpoint.host(minds)

    def apply(edited: Game, dialogue: Dialogue) -> None:
        minds.reload(edited, dialogue)
        endpoint.catch_up()

    reloader = Reloader(
        loader, game, lambda edited: weigher.dialogue(edited, minds.dialogue), apply
    )
    del game
    with closing(weigher):
        async with beside(reloader.run()):
            # Joining any sooner would take lines from workers that can answer them.
            await weigher.ready()
            async with carrier(endpoint):
                yield endpoint


@asynccontextmanager
async def reporting_health(endpoint: WorkerEndpoint, host: str, port: int) -> AsyncIterator[int]:
    """Answer `GET /healthz` until the block ends. Gives the port, which 0 leaves to the system."""

    async def healthz(request: web.Request) -> web.Response:
        report = {
            "worker": endpoint.name,
            "state": endpoint.state,
            "dropped": endpoint.drops.counts,
        }
        return web.json_response(report, status=503 if endpoint.state in UNHEALTHY else 200)

    app = web.Application()
    app.router.add_get("/healthz", healthz)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
