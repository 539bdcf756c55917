"""Who has heard which rumour from whom. The world keeps one, and each host of minds a copy."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from townsfolk.messages import Hearing, Rumour, Rumoured
from townsfolk.names import likeness


class Source(NamedTuple):
    """How an NPC came by a rumour, by the keys of NPCs."""

    teller: str
    origin: str
    """Whoever it began with. Empty if an edit has broken the chain, and several might be."""


class Grapevine:
    def __init__(self, news: Rumoured | None = None) -> None:
        self.rumours: dict[int, Rumour] = {}
        self.heard: dict[str, dict[int, str]] = {}
        """By NPC, the teller of each rumour that it has, the oldest first."""
        self._about: dict[str, set[int]] = {}
        self._deeds: dict[str, set[int]] = {}
        self._editions: dict[str, object] = {}
        if news:
            self.apply(news)

    def apply(self, news: Rumoured) -> None:
        for id in news.forgotten:
            self._remove(id)
            for npc in [npc for npc, heard in self.heard.items() if id in heard]:
                self._hear(Hearing(npc, (("", (id,)),)))
        for rumour in news.rumours:
            if rumour.id in self.rumours:
                self._editions.clear()
            self._remove(rumour.id)
            self.rumours[rumour.id] = rumour
            index, keys = self._filing(rumour)
            for key in keys:
                index.setdefault(key, set()).add(rumour.id)
        for hearing in news.hearings:
            self._hear(hearing)

    def _remove(self, id: int) -> None:
        if rumour := self.rumours.pop(id, None):
            index, keys = self._filing(rumour)
            for key in keys:
                index[key].remove(id)
                if not index[key]:
                    del index[key]

    def _filing(self, rumour: Rumour) -> tuple[dict[str, set[int]], set[str]]:
        if rumour.tale:
            return self._deeds, {likeness(rumour.player)}
        return self._about, {subject for subject, _ in rumour.facts}

    def _hear(self, hearing: Hearing) -> None:
        self._editions.pop(hearing.npc, None)
        heard = self.heard.setdefault(hearing.npc, {})
        for teller, ids in hearing.tellings:
            for id in ids:
                if teller and id in self.rumours:
                    heard[id] = teller
                else:
                    heard.pop(id, None)
        if not heard:
            del self.heard[hearing.npc]

    def edition(self, npc: str) -> object:
        """The same object for as long as what an NPC has heard stays the same."""
        return self._editions.setdefault(npc, object())

    def whole(self) -> Rumoured:
        """The news that makes a copy of this."""
        return Rumoured(tuple(self.rumours.values()), (), tuple(map(self.hearing, self.heard)))

    def hearing(self, npc: str) -> Hearing:
        """All that an NPC has heard."""
        heard = self.heard.get(npc, {})
        return Hearing(
            npc, tuple((who, tuple(ids)) for who, ids in groupby(heard, heard.get) if who)
        )

    def freshest(self, npc: str, subjects: Iterable[str] | None = None) -> Iterator[Rumour]:
        """What an NPC has, or only what has a fact of some subjects, the last heard first."""
        heard = self.heard.get(npc, {})
        if subjects is None:
            return map(self.rumours.__getitem__, reversed(heard))
        ids = {id for subject in subjects for id in self._about.get(subject, ()) if id in heard}
        in_order = filter(ids.__contains__, reversed(heard)) if len(ids) > 1 else ids
        return map(self.rumours.__getitem__, in_order)

    @property
    def has_deeds(self) -> bool:
        return bool(self._deeds)

    def deeds_of(self, player: str) -> list[Rumour]:
        """The rumours about the player of this name, whoever has them, the oldest first."""
        return [self.rumours[id] for id in sorted(self._deeds.get(likeness(player), ()))]

    def subjects_among(self, keys: Iterable[str]) -> list[str]:
        """Those that any rumour has a fact of."""
        return [key for key in keys if key in self._about]

    def source(self, npc: str, id: int) -> Source | None:
        """None for what began with this NPC."""
        if (teller := self.heard[npc][id]) == npc:
            return None
        passed, at = {npc}, teller
        while at and at not in passed:
            passed.add(at)
            if (before := self.heard.get(at, {}).get(id, "")) == at:
                return Source(teller, at)
            at = before
        origins = [each for each, heard in self.heard.items() if heard.get(id) == each]
        return Source(teller, origins[0] if len(origins) == 1 else "")
