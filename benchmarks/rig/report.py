"""Figures beside their goals, as the rows of a Markdown table."""

import os
import platform
import re
from dataclasses import dataclass
from pathlib import Path

import psutil

HEADING = f"| {'Figure':62} | {'Measured':>12} | Goal |\n|{'-' * 64}|{'-' * 13}:|---|"


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    most: float | None = None
    least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.most is not None and self.value > self.most
        return too_high or (self.least is not None and self.value < self.least)

    def __str__(self) -> str:
        return f"| {self.name:62} | {self._quantity(self.value):>12} | {self._verdict()} |"

    def _verdict(self) -> str:
        bound, goal = ("at least", self.least) if self.most is None else ("at most", self.most)
        if goal is None:
            return ""
        margin = f" by {abs(self.value / goal - 1):.0%}" if goal else ""
        outcome = f"**missed{margin}**" if self.missed else "met"
        return f"{bound} {self._quantity(goal)}: {outcome}"

    def _quantity(self, value: float) -> str:
        digits = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
        return f"{digits} {self.unit}".strip()


def hardware() -> str:
    details = Path("/proc/cpuinfo")
    model = details.exists() and re.search(r"model name\s*: (.*)", details.read_text())
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores,"
        f" {psutil.virtual_memory().total / 1e9:.0f} GB; {platform.system()};"
        f" Python {platform.python_version()}; load average {psutil.getloadavg()[0]:.1f}."
        " The players run on the same machine."
    )
