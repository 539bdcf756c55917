"""Figures for Prometheus. An answer costs one addition; the rest is read when it is scraped."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sized
from time import monotonic
from typing import Any

from prometheus_client import CollectorRegistry, Histogram, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from townsfolk.gateway.gate import Gate
from townsfolk.messages import Rank
from townsfolk.world.exchanges import Exchange

PULSE = 0.25
LAG_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
TALLIES = {
    "lines": "Lines that players typed.",
    "refused": "Connections refused for a limit or a ban.",
    "floods": "Times that a player was told to slow down.",
    "stalled": "Players dropped for not reading.",
    "wrong_passwords": "Wrong passwords.",
}

BusStatus = Mapping[str, Any]


class Metrics(Collector):
    def __init__(
        self, gate: Gate, problems: Callable[[], Sized], bus: Callable[[], BusStatus | None]
    ) -> None:
        self._gate = gate
        self._problems = problems
        self._bus = bus
        self._replies = [0] * len(Rank)
        self._excuses = Counter(absent=0, busy=0)
        self.registry = CollectorRegistry()
        self.registry.register(self)
        ProcessCollector(registry=self.registry)
        self._lag = Histogram(
            "townsfolk_loop_lag_seconds",
            "How long work waits for the event loop, which every answer also does.",
            buckets=LAG_BUCKETS,
            registry=self.registry,
        )
        gate.world.listeners.append(self._count)

    async def take_pulse(self) -> None:
        while True:
            due = monotonic() + PULSE
            await asyncio.sleep(PULSE)
            self._lag.observe(max(0.0, monotonic() - due))

    def collect(self) -> Iterator[Metric]:
        gate, world = self._gate, self._gate.world
        replies = {rank.name.lower(): self._replies[rank] for rank in Rank}
        connections = Counter(telnet=0, web=0)
        connections.update(session.via for session in gate.sessions)
        yield gauge("players", "Players in the world.", len(world.players))
        yield gauge("npcs", "NPCs in the game.", len(world.game.npcs))
        yield gauge("duels", "Card duels in progress.", len(world.tables.by_player))
        yield gauge("reload_errors", "Errors that hold up a reload.", len(self._problems()))
        yield split(GaugeMetricFamily, "connections", "Open sessions.", "via", connections)
        yield split(CounterMetricFamily, "replies", "Replies by NPCs.", "outcome", replies)
        excused = "Lines whose speaker was told to try again."
        yield split(CounterMetricFamily, "unanswered", excused, "reason", self._excuses)
        for name, meaning in TALLIES.items():
            yield CounterMetricFamily(f"townsfolk_{name}", meaning, gate.tally[name])
        if bus := self._bus():
            yield from _bus_figures(bus)

    def _count(self, exchange: Exchange) -> None:
        if exchange.excuse:
            self._excuses[exchange.excuse] += 1
        for offer in exchange.spoken:
            self._replies[offer.rank] += 1


def _bus_figures(bus: BusStatus) -> Iterator[Metric]:
    states = Counter(hosting=0)
    states.update(worker["state"] for worker in bus["workers"])
    lag = max((worker["lag"] for worker in bus["workers"]), default=0)
    yield gauge("broker_connected", "1 while the broker is connected.", bool(bus["broker"]))
    yield gauge("questions_waiting", "Questions that workers have yet to answer.", bus["waiting"])
    yield gauge("worker_lag_seconds", "How far the slowest worker is behind.", lag)
    yield split(GaugeMetricFamily, "workers", "Workers on the bus.", "state", states)
    yield split(CounterMetricFamily, "bus_dropped", "Dropped messages.", "reason", bus["dropped"])


def gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"townsfolk_{name}", meaning, value)


def split(
    kind: type[GaugeMetricFamily | CounterMetricFamily],
    name: str,
    meaning: str,
    label: str,
    values: Mapping[str, int],
) -> Metric:
    family = kind(f"townsfolk_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
