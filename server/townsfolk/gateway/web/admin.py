"""The routes behind the operator's token.

The token travels in a header and never in a cookie, so no other site can make a browser send it.
"""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Protocol

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CollectorRegistry
from prometheus_client.aiohttp import make_aiohttp_handler
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError
from pydantic_core import to_json

from townsfolk.gateway.bans import BadTarget
from townsfolk.gateway.gate import Gate
from townsfolk.gateway.web.overview import Overview
from townsfolk.gateway.web.rumours import who_heard_what
from townsfolk.gateway.web.tokens import CHALLENGE, bears
from townsfolk.names import key_of
from townsfolk.world.ledger import WorldChange

log = logging.getLogger(__name__)

DEEDS = ("kick", "mute", "unmute", "ban", "unban", "dismiss", "restore", "clear")


class Desk(Protocol):
    async def report(self, hurry: bool) -> Mapping[str, object]:
        """More sections for /admin/state. In a `hurry`, slow ones may be marked as behind."""

    async def dismiss(self, gap_id: str) -> bool:
        """False if there is no such gap."""

    async def restore(self, gap_id: str) -> bool: ...


@dataclass(frozen=True, slots=True)
class AdminSources:
    """What the operator's routes need from the layers above the gateway."""

    token: bytes
    metrics: CollectorRegistry
    desk: Desk


class Sanction(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    target: Annotated[str, StringConstraints(min_length=1, max_length=100)]
    reason: Annotated[str, StringConstraints(max_length=300)] = ""


class Admin:
    def __init__(self, gate: Gate, sources: AdminSources, page: Path) -> None:
        self._gate = gate
        self._sources = sources
        self._overview = Overview(gate)
        self._page = page.read_bytes()

    def routes(self) -> list[web.RouteDef]:
        guard = self._guard
        return [
            web.get("/admin", self._show_page),
            web.get("/admin/state", guard(self._state)),
            web.get("/admin/rumours", guard(self._rumours)),
            web.post("/admin/{deed:" + "|".join(DEEDS) + "}", guard(self._sanction)),
            web.get("/metrics", guard(make_aiohttp_handler(self._sources.metrics))),
        ]

    def _is_operator(self, request: web.Request) -> bool:
        return bears(request, self._sources.token)

    def _guard(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            if not self._is_operator(request):
                advice = "Send the operator's token as `Authorization: Bearer TOKEN`.\n"
                raise web.HTTPUnauthorized(headers=CHALLENGE, text=advice)
            response = await handler(request)
            response.headers["Cache-Control"] = "no-store"
            return response

        return guarded

    async def _show_page(self, request: web.Request) -> web.Response:
        """The page holds no data and asks for the token itself, so it is the refusal too."""
        status = 200 if self._is_operator(request) else 401
        return web.Response(
            body=self._page, status=status, headers=CHALLENGE, content_type="text/html"
        )

    async def _state(self, request: web.Request) -> web.Response:
        sections = await self._sources.desk.report(hurry="hurry" in request.query)
        state = await self._overview.report(request.query.get("find", ""))
        state = {**state, **sections, "world_flags": self._gate.world.space.flags}
        return web.Response(body=to_json(state), content_type="application/json")

    async def _rumours(self, request: web.Request) -> web.Response:
        world, find = self._gate.world, request.query.get("find", "")
        return web.json_response(who_heard_what(world.game, world.gossip.grapevine, find))

    async def _sanction(self, request: web.Request) -> web.Response:
        deed = request.match_info["deed"]
        try:
            sanction = Sanction.model_validate_json(await request.read())
        except ValidationError as error:
            cause = error.errors()[0]["msg"]
            expected = '{"target": "NAME", "reason": "optional"}'
            raise web.HTTPBadRequest(text=f"{cause}. Send {expected}.\n") from None
        try:
            missing = await self._carry_out(deed, sanction.target, sanction.reason)
        except BadTarget as error:
            raise web.HTTPBadRequest(text=f"{error}\n") from None
        except OSError as error:
            raise web.HTTPServiceUnavailable(text=f"That could not be saved: {error}\n") from None
        if missing:
            raise web.HTTPNotFound(text=f"{missing}\n")
        log.info("Operator: %s %s", deed, sanction.target, extra={"reason": sanction.reason})
        return web.Response(status=204)

    async def _carry_out(self, deed: str, target: str, reason: str) -> str | None:
        """Returns what was not found, if anything."""
        gate, desk = self._gate, self._sources.desk
        match deed:
            case "dismiss":
                return None if await desk.dismiss(target) else "That gap is no longer listed."
            case "restore":
                return None if await desk.restore(target) else "That gap is not dismissed."
            case "clear":
                return None if await self._clear(key_of(target)) else f"{target} is not set."
            case "ban":
                await gate.ban(target, reason)
                return None
            case "unban":
                return None if await gate.unban(target) else f"{target} is not banned."
            case "unmute":
                await gate.unmute(target)
                return None
            case "mute":
                found = await gate.mute(target)
            case _:
                found = gate.kick(target, reason)
        return None if found else f"Nobody called {target} is playing."

    async def _clear(self, flag: str) -> bool:
        """False if that flag of the world's is not set."""
        world = self._gate.world
        if flag not in world.space.flags:
            return False
        saved = asyncio.Queue[str | None]()
        world.ledger.transact([], saved.put_nowait, world=WorldChange({flag: ""}))
        if failure := await saved.get():
            raise OSError(failure)
        return True
