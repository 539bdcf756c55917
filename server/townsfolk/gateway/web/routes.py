"""The routes of the web port, and the headers and checks that they all share."""

from aiohttp import web
from aiohttp.typedefs import Handler

from townsfolk.gateway.gate import Gate
from townsfolk.gateway.web.admin import Admin, AdminSources
from townsfolk.gateway.web.connection import LARGEST_MESSAGE, play
from townsfolk.gateway.web.trust import Trust
from townsfolk.shipped import PAGES

HEADERS = {
    # `default-src` is not 'none' because Firefox fetches the pictures of an SVG <use> under it.
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; frame-src 'none'; base-uri 'none';"
        " form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "townsfolk",
}
PAGE_WORDS = ("page_", "compass_", "way_here")
"""How the keys begin of the sayings that the page uses. Others may give the game away."""
REMEDY = "If that is yours, start the server with --web-origin and the address of the page.\n"


def site(gate: Gate, sources: AdminSources, trust: Trust, private: bool) -> web.Application:
    """A `private` site listens to this machine alone."""

    @web.middleware
    async def check_name(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not trust.admits_name(request.host):
            raise web.HTTPForbidden(text=f"This server does not go by that name. {REMEDY}")
        return await handler(request)

    async def socket(request: web.Request) -> web.StreamResponse:
        if not trust.admits_page(request.headers.get("Origin"), request.host):
            raise web.HTTPForbidden(text=f"Pages from that origin may not connect. {REMEDY}")
        forwarded_for = request.headers.getall("X-Forwarded-For", [])
        return await play(request, gate, trust.visitor(request.remote or "", forwarded_for))

    async def sayings(request: web.Request) -> web.Response:
        said = gate.world.game.voice.sayings
        return web.json_response({key: said[key][0] for key in said if key.startswith(PAGE_WORDS)})

    middlewares = [check_name] if private else []
    app = web.Application(middlewares=middlewares, client_max_size=LARGEST_MESSAGE)
    app.on_response_prepare.append(_add_headers)
    app.add_routes(
        [
            web.get("/", _page),
            web.get("/ws", socket),
            web.get("/says", sayings),
            web.get("/healthz", _health),
            web.static("/static", PAGES),
            *Admin(gate, sources, PAGES / "admin" / "index.html").routes(),
        ]
    )
    return app


async def _page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(PAGES / "index.html")


async def _health(request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    # Modules cached from before an upgrade would not fit those fetched after it.
    response.headers.setdefault("Cache-Control", "no-cache")
