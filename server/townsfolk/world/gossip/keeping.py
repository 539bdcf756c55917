"""Saves rumours a few NPCs at a time, so that a busy town never holds up a player's trade."""

from itertools import islice

from townsfolk.knowledge import Grapevine
from townsfolk.messages import Rumoured
from townsfolk.world.character import SaveFault, Vault

PAUSE = 1.0
"""Seconds from one save to the next."""
MOST_HEARINGS = 50
"""NPCs in one save."""


class Keeping:
    def __init__(self, vault: Vault, grapevine: Grapevine) -> None:
        self._vault, self._grapevine = vault, grapevine
        self._rumours: set[int] = set()
        self._npcs: dict[str, None] = {}
        self._due = 0.0
        self._saving = False

    def note(self, news: Rumoured) -> None:
        self._rumours.update(news.forgotten, (rumour.id for rumour in news.rumours))
        for hearing in news.hearings:
            self._npcs[hearing.npc] = None

    def tick(self, now: float) -> None:
        if (self._npcs or self._rumours) and not self._saving and now >= self._due:
            self._due = now + PAUSE
            self.save(MOST_HEARINGS)

    def save(self, most: int | None = None, first: str = "") -> None:
        """`first` is an NPC who goes ahead of the queue."""
        rumours, ids, self._rumours = self._grapevine.rumours, self._rumours, set()
        npcs = {*islice(self._npcs, most), *self._npcs.keys() & {first}}
        for npc in npcs:
            del self._npcs[npc]
        news = Rumoured(
            tuple(rumours[id] for id in ids if id in rumours),
            tuple(id for id in ids if id not in rumours),
            tuple(map(self._grapevine.hearing, npcs)),
        )

        def done(fault: SaveFault | None) -> None:
            self._saving = False
            if fault:
                self.note(news)

        if ids or npcs:
            self._saving = True
            self._vault.keep_rumours(news, done)
