"""What the minds say that they are doing. A mind that does not say is reported as silent."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from townsfolk.messages import Doing
from townsfolk.world.world import World

PATIENCE = 1.0
"""Seconds that the hosts have to answer."""

State = Literal["crashed", "silent", "running", "idle"]


@dataclass(slots=True)
class Findings:
    traces: dict[str, str] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)
    """Of any body, whether or not it was asked about."""

    def of(self, body: str) -> tuple[State, str | None]:
        if fault := self.faults.get(body):
            return "crashed", f"stopped by {fault}"
        if body not in self.traces:
            return "silent", None
        return ("running", self.traces[body]) if self.traces[body] else ("idle", None)


async def inspect(world: World, bodies: Collection[str]) -> Findings:
    """Nothing is kept from one inspection to the next, so no answer can outlive its tree."""
    findings, awaited, complete = Findings(), set(bodies), asyncio.Event()

    def hear(doing: Doing) -> None:
        findings.traces.update(doing.traces)
        findings.faults.update(doing.faults)
        awaited.difference_update(doing.traces)
        if not any(body in world.bodies for body in awaited):
            complete.set()

    world.inspectors.append(hear)
    try:
        world.inspect(bodies)
        with suppress(TimeoutError):
            await asyncio.wait_for(complete.wait(), PATIENCE)
    finally:
        world.inspectors.remove(hear)
    return findings
