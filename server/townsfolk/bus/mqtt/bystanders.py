"""Workers that the world can hear but cannot use, kept so that the operator can be told why."""

import logging
from dataclasses import dataclass
from typing import Literal

from townsfolk.bus.mqtt.roster import MOST_WORKERS

Why = Literal["different game", "different model", "another world"]

PASSING = 14
"""Beats for which this is normal: after an edit, or after the world has been restarted."""
SILENT = 4
"""Beats without a word until a bystander is taken to have left."""
WARNINGS: dict[Why, str] = {
    "different game": "Worker %s hosts nobody, because its game files differ from the world's.",
    "different model": "Worker %s hosts nobody, because its --model differs from the world's.",
    "another world": "Worker %s serves another world. Give each world its own --broker-topic.",
}

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Bystander:
    why: Why
    age: int = 0
    silence: int = 0


class Bystanders:
    def __init__(self) -> None:
        self._seen: dict[str, Bystander] = {}

    def reasons(self) -> list[tuple[str, Why]]:
        return [(name, bystander.why) for name, bystander in self._seen.items()]

    def see(self, name: str, why: Why) -> None:
        if (bystander := self._seen.get(name)) and bystander.why == why:
            bystander.silence = 0
        elif bystander or len(self._seen) < MOST_WORKERS:
            self._seen[name] = Bystander(why)

    def forget(self, name: str) -> None:
        self._seen.pop(name, None)

    def beat(self) -> None:
        for name, bystander in list(self._seen.items()):
            bystander.age += 1
            bystander.silence += 1
            if bystander.silence > SILENT:
                self.forget(name)
            elif bystander.age == PASSING:
                log.warning(WARNINGS[bystander.why], name)
