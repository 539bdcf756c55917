"""Gathers what the operator's pages show from the parts that the gateway cannot see."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from time import monotonic
from typing import Any

from townsfolk.app.clock import beside
from townsfolk.app.metrics import BusStatus, Metrics
from townsfolk.app.reload import Reloader
from townsfolk.app.settings import Settings
from townsfolk.gateway.gate import Gate
from townsfolk.gateway.web import AdminSources
from townsfolk.gateway.web.admin_token import admin_token

log = logging.getLogger(__name__)

MOST_PROBLEMS = 50
GAPS_SECONDS = 5.0
"""Gaps are read from disk and grouped, which is too much work for every refresh of a page."""


@asynccontextmanager
async def admin_sources(
    gate: Gate, reloader: Reloader[Any], bus: Callable[[], BusStatus | None], settings: Settings
) -> AsyncIterator[AdminSources]:
    metrics = Metrics(gate, lambda: reloader.errors, bus)
    gaps: Sequence[object] = ()
    gaps_due = 0.0

    async def reports() -> dict[str, object]:
        nonlocal gaps, gaps_due
        if settings.gaps and monotonic() >= gaps_due:
            gaps_due = monotonic() + GAPS_SECONDS
            try:
                gaps = await asyncio.to_thread(settings.gaps, gate.world.game, settings.data)
            except OSError as error:
                log.warning("%s", error)
        problems = reloader.problems[:MOST_PROBLEMS]
        return {
            "problems": [{"severity": one.severity, "text": str(one)} for one in problems],
            "workers": bus(),
            "gaps": gaps,
        }

    async with beside(metrics.take_pulse()):
        yield AdminSources(admin_token(settings.data), metrics.registry, reports)
