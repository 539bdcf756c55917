"""What the bus refuses, and its count of that."""

import logging
from typing import Literal, get_args

Reason = Literal["malformed", "oversized", "version", "stale", "repeated", "missed", "failed"]
ROUTINE = ("stale", "repeated")
"""Any change of workers leaves a few of these behind."""

log = logging.getLogger(__name__)


class Unfit(Exception):
    """Something that cannot be sent or accepted."""

    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class Drops:
    def __init__(self) -> None:
        self.counts: dict[Reason, int] = dict.fromkeys(get_args(Reason), 0)

    def note(self, reason: Reason, detail: object, error: Exception | None = None) -> None:
        self.counts[reason] += 1
        count = self.counts[reason]
        # Only the 1st, 2nd, 4th, 8th and so on are logged, so that a flood cannot fill the log.
        if count.bit_count() == 1:
            level = logging.DEBUG if reason in ROUTINE else logging.WARNING
            text = "Dropped a bus message (%s, %d so far): %s"
            log.log(level, text, reason, count, detail, exc_info=error)
