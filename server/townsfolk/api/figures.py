"""Figures for Prometheus. Each worker adds to a row of shared memory, and any can sum them all."""

import asyncio
from bisect import bisect_left
from collections.abc import Callable, Iterator, MutableSequence
from itertools import accumulate
from time import monotonic, process_time

from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from townsfolk.api.refusals import STATUSES, Code
from townsfolk.app.metrics import LAG_BUCKETS, PULSE, gauge, split
from townsfolk.messages import Rank

BUCKETS = (0.0005, 0.001, *LAG_BUCKETS)
HISTOGRAMS = {
    "rules": "Time to answer a line that the rules are sure of.",
    "meaning": "Time to answer a free line, with its wait for the model.",
    "loop_lag": "How long work waits for the event loop, which every answer also does.",
}
LEVELS = ("npcs", "reload_errors", "lines_waiting", "cpu")

_COLUMNS = [
    *(rank.name for rank in Rank),
    *STATUSES,
    *LEVELS,
    *(f"{name} {part}" for name in HISTOGRAMS for part in ("sum", *BUCKETS, "more")),
]
_AT = {name: place for place, name in enumerate(_COLUMNS)}
_SUM_AT = {name: _AT[f"{name} sum"] for name in HISTOGRAMS}
WIDTH = len(_COLUMNS)


class Figures(Collector):
    def __init__(self, table: MutableSequence[float] | None = None, row: int = 0) -> None:
        """A worker that replaces another takes over its row, so no counter falls."""
        self._table = [0.0] * WIDTH if table is None else table
        self._start = row * WIDTH

    def replied(self, rank: Rank) -> None:
        self._table[self._start + rank] += 1

    def refused(self, code: Code) -> None:
        self._table[self._start + _AT[code]] += 1

    def took(self, histogram: str, seconds: float) -> None:
        start = self._start + _SUM_AT[histogram]
        self._table[start] += seconds
        self._table[start + 1 + bisect_left(BUCKETS, seconds)] += 1

    async def take_pulse(self, levels: Callable[[], dict[str, int]]) -> None:
        earlier = self._table[self._start + _AT["cpu"]]
        while True:
            for name, level in {**levels(), "cpu": earlier + process_time()}.items():
                self._table[self._start + _AT[name]] = level
            due = monotonic() + PULSE
            await asyncio.sleep(PULSE)
            self.took("loop_lag", max(0.0, monotonic() - due))

    def collect(self) -> Iterator[Metric]:
        table = list(self._table)
        columns = {name: table[place::WIDTH] for name, place in _AT.items()}
        total = {name: sum(column) for name, column in columns.items()}
        replies = {rank.name.lower(): int(total[rank.name]) for rank in Rank}
        refusals: dict[str, int] = {code: int(total[code]) for code in STATUSES}
        yield split(CounterMetricFamily, "replies", "Replies by NPCs.", "outcome", replies)
        yield split(CounterMetricFamily, "refusals", "Requests refused.", "code", refusals)
        yield gauge("npcs", "NPCs in the game.", max(columns["npcs"]))
        yield gauge("reload_errors", "Errors that hold up a reload.", max(columns["reload_errors"]))
        yield gauge("lines_waiting", "Free lines that wait for the model.", total["lines_waiting"])
        yield CounterMetricFamily("townsfolk_cpu_seconds", "Used by all workers.", total["cpu"])
        for name, meaning in HISTOGRAMS.items():
            counts = accumulate(total[f"{name} {part}"] for part in (*BUCKETS, "more"))
            buckets = list(zip((*map(str, BUCKETS), "+Inf"), counts, strict=True))
            seconds = total[f"{name} sum"]
            yield HistogramMetricFamily(f"townsfolk_{name}_seconds", meaning, buckets, seconds)
