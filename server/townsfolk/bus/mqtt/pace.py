"""Lets a worker that has fallen behind catch up, by running its trees less often."""

from townsfolk.geometry import Point
from townsfolk.messages import News, Sight, Snapshot, Tick

MOST_SKIPPED = 4
"""Ticks in a row. However late the news is, trees still run once a second."""


class Pace:
    def __init__(self) -> None:
        self._skipped = 0
        self._moves: dict[str, Point] = {}

    def keep(self, news: News, behind: bool) -> News | None:
        """The news to act on. A tick may be held back, and is then folded into a later one."""
        if isinstance(news, Sight):
            self._moves.pop(news.id, None)
        elif isinstance(news, Snapshot):
            self._moves.clear()
        elif isinstance(news, Tick) and (behind or self._skipped):
            self._moves.update(news.moves)
            if behind and self._skipped < MOST_SKIPPED:
                self._skipped += 1
                return None
            moves, self._moves, self._skipped = self._moves, {}, 0
            return Tick(news.now, news.hour, tuple(moves.items()))
        return news
