"""Tells the operator when players' lines are turned away."""

import logging
from time import monotonic

from townsfolk.world.exchanges import Exchange

QUIET = 60.0
"""Seconds from one warning to the next."""

log = logging.getLogger(__name__)


class Overload:
    def __init__(self) -> None:
        self._turned_away = 0
        self._quiet_until = 0.0

    def note(self, exchange: Exchange) -> None:
        if exchange.excuse != "busy":
            return
        self._turned_away += 1
        if monotonic() >= self._quiet_until:
            self._quiet_until = monotonic() + QUIET
            log.warning(
                "Free lines come faster than they can be read, and players are told to ask again"
                " (%d so far). Add workers, with --workers or `townsfolk minds`.",
                self._turned_away,
            )
