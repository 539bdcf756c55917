"""The world's record of rumours. Every change to it is news for the minds."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count

from townsfolk.knowledge import Grapevine
from townsfolk.messages import Hearing, Rumoured


class Mill:
    """Beside the grapevine it keeps a bit for each rumour, so a meeting costs one subtraction."""

    def __init__(self, saved: Rumoured, announce: Callable[[Rumoured], None]) -> None:
        self.grapevine = Grapevine()
        self.knows: dict[str, int] = {}
        """By NPC, the bits of all that it has."""
        self.own: dict[str, int] = {}
        """The same, of what began with it."""
        self._announce = announce
        self._bits: dict[int, int] = {}
        self._ids: dict[int, int] = {}
        """By the length of its bit."""
        self._taken = 0
        # A saved hearing may outlast its rumour, whose id must then never stand for another.
        heard = (max(ids) for each in saved.hearings for _, ids in each.tellings if ids)
        self.fresh_ids = count(1 + max([0, *heard, *(rumour.id for rumour in saved.rumours)]))
        self._apply(saved)

    def change(self, news: Rumoured) -> None:
        if news.rumours or news.forgotten or news.hearings:
            self._apply(news)
            self._announce(news)

    def pass_on(self, npc: str, told: Iterable[tuple[str, int]]) -> int:
        """Have an NPC hear some tellers, each for the bits given. Returns how many rumours."""
        tellings = []
        for teller, bits in told:
            self.knows[npc] = self.knows.get(npc, 0) | bits
            tellings.append((teller, self.ids(bits)))
        tellings.sort(key=lambda telling: telling[1][-1])
        self.grapevine.apply(news := Rumoured(hearings=(Hearing(npc, tuple(tellings)),)))
        self._announce(news)
        return sum(len(ids) for _, ids in tellings)

    def ids(self, bits: int) -> tuple[int, ...]:
        """The oldest first."""
        found = []
        while length := bits.bit_length():
            found.append(id := self._ids[length])
            bits ^= self._bits[id]
        return tuple(sorted(found))

    def _apply(self, news: Rumoured) -> None:
        self.grapevine.apply(news)
        if gone := self._bits_of(news.forgotten):
            self._taken &= ~gone
            for masks in (self.knows, self.own):
                masks |= {npc: bits & ~gone for npc, bits in masks.items() if bits & gone}
            for id in news.forgotten:
                self._bits.pop(id, None)
        for rumour in news.rumours:
            if rumour.id not in self._bits:
                bit = self._bits[rumour.id] = ~self._taken & (self._taken + 1)
                self._ids[bit.bit_length()] = rumour.id
                self._taken |= bit
        for hearing in news.hearings:
            npc = hearing.npc
            for teller, ids in hearing.tellings:
                bits = self._bits_of(ids)
                for masks, has in ((self.knows, bool(teller)), (self.own, teller == npc)):
                    masks[npc] = masks.get(npc, 0) | bits if has else masks.get(npc, 0) & ~bits

    def _bits_of(self, ids: Sequence[int]) -> int:
        return sum([self._bits.get(id, 0) for id in set(ids)])
