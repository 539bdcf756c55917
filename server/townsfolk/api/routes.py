"""What each route does, and the checks and headers that they share."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache, partial

from aiohttp import HttpVersion11, web
from aiohttp.http import HttpProcessingError
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from pydantic_core import to_json

from townsfolk.api.chat import CHAT, Completion, Model, Models, events
from townsfolk.api.desk import Desk
from townsfolk.api.door import Door
from townsfolk.api.openapi import document
from townsfolk.api.refusals import LONGEST_ECHO, Refusal, parsed
from townsfolk.api.replay import Replay, lines_of
from townsfolk.api.seal import Seal
from townsfolk.api.settings import Settings
from townsfolk.api.shapes import ASK, REPLY, SealedMemory
from townsfolk.gateway.web.listener import IDLE_SECONDS

LARGEST_ASK = 256 * 1024
LARGEST_CHAT = 1024 * 1024
ONE_MODEL = "/v1/models/"
HEADERS = {"Server": "townsfolk", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
JSON = {**HEADERS, "Content-Type": "application/json; charset=utf-8"}
TEXT = {**HEADERS, "Content-Type": "text/plain; charset=utf-8"}
EVENTS = {**HEADERS, "Content-Type": "text/event-stream; charset=utf-8"}
METRICS = {**HEADERS, "Content-Type": CONTENT_TYPE_PLAIN_0_0_4}

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    handle: Callable[[web.BaseRequest], Awaitable[web.Response]]
    is_open: bool = False
    """It needs no token."""


class Routes:
    def __init__(self, desk: Desk, settings: Settings) -> None:
        self.move_to(desk)
        self._figures, self._needs_token = desk.office.figures, bool(settings.token)
        self._door, self._seal = Door(settings), Seal(settings.key)
        self._routes = {
            "/v1/ask": Route("POST", self._ask),
            "/v1/chat/completions": Route("POST", self._chat),
            "/v1/models": Route("GET", self._models),
            "/healthz": Route("GET", self._health, is_open=True),
            "/metrics": Route("GET", self._metrics),
            "/openapi.json": Route("GET", self._openapi, is_open=True),
        }

    def move_to(self, desk: Desk) -> None:
        self.desk, self._replay = desk, Replay(desk)

    async def __call__(self, request: web.BaseRequest) -> web.Response:
        origin = None
        try:
            origin = self._door.check_site(request)
            response = await self._route(request).handle(request)
        except Refusal as refusal:
            response = self._refused(refusal)
        except Exception:
            log.exception("A request to %s failed", request.path)
            response = self._refused(Refusal("internal_error", "See the service's log."))
        if origin:
            response.headers["Access-Control-Allow-Origin"] = origin
            response.headers["Access-Control-Expose-Headers"] = "Retry-After"
            response.headers["Vary"] = "Origin"
        return response

    def _route(self, request: web.BaseRequest) -> Route:
        if (route := self._routes.get(request.path)) is None:
            if not request.path.startswith(ONE_MODEL):
                asked = request.path[:LONGEST_ECHO]
                raise Refusal("not_found", f"There is no {asked}. Try {', '.join(self._routes)}.")
            route = Route("GET", self._model)
        if request.method != route.method:
            if request.method == "OPTIONS":
                return Route("OPTIONS", _preflight)
            if (request.method, route.method) != ("HEAD", "GET"):
                allowed = {"Allow": route.method}
                raise Refusal("method_not_allowed", f"Use {route.method}.", headers=allowed)
        if not route.is_open:
            self._door.check_token(request)
        return route

    def _refused(self, refusal: Refusal) -> web.Response:
        self._figures.refused(refusal.code)
        headers = {**JSON, **refusal.headers}
        return web.Response(body=to_json(refusal.body), status=refusal.status, headers=headers)

    async def _ask(self, request: web.BaseRequest) -> web.Response:
        self._door.spend(request)
        given, desk = parsed(ASK, await _body(request, LARGEST_ASK)), self.desk
        given["npc"] = desk.npc(given["npc"], "npc")
        if isinstance(memory := given["memory"], SealedMemory):
            given["memory"] = self._seal.opened(memory, desk.dialogue.directory, given["npc"])
        reply = await desk.answer(given)
        reply.memory = self._seal.on(reply.memory)
        return web.Response(body=REPLY.serializer.to_json(reply), headers=JSON)

    async def _chat(self, request: web.BaseRequest) -> web.Response:
        spend = partial(self._door.spend, request)
        spend()
        chat, replay = parsed(CHAT, await _body(request, LARGEST_CHAT)), self._replay
        npc = replay.desk.npc(chat["model"], "model")
        lines = lines_of(chat["messages"], npc, replay.desk.game.npcs)
        reply = await replay.answer(lines, chat.get("townsfolk") or {}, spend)
        reply.memory = self._seal.on(reply.memory)
        words = sum(len(line.text.split()) for line in lines)
        completion = Completion.of(npc, words, reply, replay.desk.game.voice)
        if not chat.get("stream"):
            return web.Response(body=to_json(completion), headers=JSON)
        with_usage = bool((chat.get("stream_options") or {}).get("include_usage"))
        return web.Response(body=events(completion, with_usage), headers=EVENTS)

    async def _models(self, request: web.BaseRequest) -> web.Response:
        models = Models([self._as_model(key) for key in self.desk.game.npcs])
        return web.Response(body=to_json(models), headers=JSON)

    async def _model(self, request: web.BaseRequest) -> web.Response:
        key = self.desk.npc(request.path.removeprefix(ONE_MODEL), "model")
        return web.Response(body=to_json(self._as_model(key)), headers=JSON)

    def _as_model(self, key: str) -> Model:
        game = self.desk.game
        return Model(key, game.npcs[key].name, self.desk.opened, game.settings.name)

    async def _health(self, request: web.BaseRequest) -> web.Response:
        return web.Response(body=b"ok\n", headers=TEXT)

    async def _metrics(self, request: web.BaseRequest) -> web.Response:
        return web.Response(body=generate_latest(self._figures), headers=METRICS)

    async def _openapi(self, request: web.BaseRequest) -> web.Response:
        body = await asyncio.to_thread(_described, self._needs_token)
        return web.Response(body=body, headers=JSON)


@cache
def _described(needs_token: bool) -> bytes:
    return to_json(document(needs_token), indent=2)


async def _preflight(request: web.BaseRequest) -> web.Response:
    """Only a page that is let in gets this far. OpenAI's clients send headers of their own."""
    asked = request.headers.get("Access-Control-Request-Headers", "")
    headers = {
        "Access-Control-Allow-Methods": "GET, POST",
        "Access-Control-Allow-Headers": asked if asked.isascii() and asked.isprintable() else "",
        "Access-Control-Allow-Private-Network": "true",
        "Access-Control-Max-Age": "7200",
    }
    return web.Response(status=204, headers=HEADERS | headers)


async def _body(request: web.BaseRequest, most: int) -> bytes:
    content, body = request.content, b""
    try:
        if content.is_eof():
            body = content.read_nowait()
        elif (request.content_length or 0) <= most:
            if request.headers.get("Expect") and request.version == HttpVersion11:
                await request.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
                request.writer.output_size = 0
            async with asyncio.timeout(IDLE_SECONDS):
                body = await content.readexactly(most + 1)
    except asyncio.IncompleteReadError as whole:
        body = whole.partial
    except TimeoutError:
        raise Refusal("request_timeout", f"The body took over {IDLE_SECONDS:g} s.") from None
    except (HttpProcessingError, web.RequestPayloadError, ConnectionError):
        raise Refusal("invalid_json", "The body is cut short or wrongly encoded.") from None
    if max(len(body), request.content_length or 0) > most:
        raise Refusal("request_too_large", f"The body may have at most {most:,} bytes.")
    return body
