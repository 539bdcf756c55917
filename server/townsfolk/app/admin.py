"""Gathers what the operator's pages show from the parts that the gateway cannot see."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from functools import partial
from time import monotonic
from typing import Any

from townsfolk.app.clock import beside
from townsfolk.app.latest import Latest
from townsfolk.app.metrics import BusStatus, Metrics
from townsfolk.app.reload import Reloader
from townsfolk.app.settings import RankedGap, Settings
from townsfolk.content import Game, Problem
from townsfolk.gateway.gate import Gate
from townsfolk.gateway.web import AdminSources
from townsfolk.gateway.web.admin_token import admin_token
from townsfolk.store import questions

MOST_PROBLEMS = 50
MOST_GAPS = 30
GAPS_SECONDS = 5.0
"""Gaps are read from disk and grouped, which is too much work for every refresh of a page."""
HURRY = 0.3
"""Seconds that a request in a hurry waits for gaps and warnings."""

Bus = Callable[[], BusStatus | None]
Gaps = tuple[Sequence[RankedGap], Sequence[tuple[str, str]]]
"""The open ones, and the id and the question of those that are dismissed."""


class Desk:
    """Gaps and `check`'s warnings are worked out only while somebody asks for them."""

    def __init__(self, reloader: Reloader[Any], bus: Bus, settings: Settings) -> None:
        self._reloader, self._bus, self._settings = reloader, bus, settings
        self._warnings: Latest[Sequence[Problem]] = Latest("Checking the game", ())
        self._gaps: Latest[Gaps] = Latest("Ranking the gaps", ((), ()))
        self._dismissals = 0

    async def report(self, hurry: bool) -> dict[str, object]:
        await self._update(HURRY if hurry else None)
        reloader, (gaps, dismissed) = self._reloader, self._gaps.value
        problems = [*reloader.errors, *sorted({*reloader.warnings, *self._warnings.value})]
        doubts = {"problems": self._warnings.doubt, "gaps": self._gaps.doubt}
        return {
            "problems": [
                {"severity": one.severity, "text": str(one)} for one in problems[:MOST_PROBLEMS]
            ],
            "workers": self._bus(),
            "gaps": [gap.as_json() for gap in gaps[:MOST_GAPS]],
            "dismissed": [{"id": gap, "question": question} for gap, question in dismissed],
            "behind": {section: doubt for section, doubt in doubts.items() if doubt},
            "totals": {"problems": len(problems), "gaps": len(gaps)},
        }

    async def dismiss(self, gap_id: str) -> bool:
        gap = next((gap for gap in self._gaps.value[0] if gap.id == gap_id), None)
        if gap:
            await asyncio.to_thread(
                questions.dismiss, self._settings.data, gap.id, gap.questions[0], gap.asks
            )
            self._dismissals += 1
        return gap is not None

    async def restore(self, gap_id: str) -> bool:
        found = await asyncio.to_thread(questions.restore, self._settings.data, gap_id)
        self._dismissals += 1
        return found

    def close(self) -> None:
        self._warnings.close()
        self._gaps.close()

    async def _update(self, patience: float | None) -> None:
        game, lint = self._reloader.game, self._settings.lint
        version = game.fingerprint, self._dismissals, monotonic() // GAPS_SECONDS
        await asyncio.gather(
            self._warnings.update(
                game.fingerprint, partial(lint, self._reloader.source, game), patience
            ),
            self._gaps.update(version, partial(self._read_gaps, game), patience),
        )

    def _read_gaps(self, game: Game) -> Gaps:
        data = self._settings.data
        return self._settings.gaps(game, data), questions.dismissals(data)[:MOST_GAPS]


@asynccontextmanager
async def admin_sources(
    gate: Gate, reloader: Reloader[Any], bus: Bus, settings: Settings
) -> AsyncIterator[AdminSources]:
    metrics = Metrics(gate, lambda: reloader.errors, bus)
    async with beside(metrics.take_pulse()):
        with closing(Desk(reloader, bus, settings)) as desk:
            yield AdminSources(admin_token(settings.data), metrics.registry, desk)
