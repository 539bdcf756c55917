"""Goods that lie on the ground. They are saved with the trades that put them there or take them."""

from itertools import count

from townsfolk.content.goods import amount
from townsfolk.geometry import HERE, Point
from townsfolk.names import pile_id
from townsfolk.world.bodies import Pile
from townsfolk.world.character import Heap, Vault
from townsfolk.world.space import Space

ROT = 300.0
"""Seconds that a pile lies on the ground."""
MOST_PILES = 5000


class Ground:
    def __init__(self, space: Space, vault: Vault | None) -> None:
        self._space = space
        self._vault = vault
        self._numbers = count(1)
        self._piles: dict[tuple[str, Point], Pile] = {}
        for heap in vault.ground() if vault else ():
            self.lay(heap)

    @property
    def littered(self) -> bool:
        return len(self._piles) >= MOST_PILES

    def piles(self, good: str, at: Point, radius: float) -> list[Pile]:
        near = self._space.things.near(at, radius)
        kinds = good, *self._space.game.goods[good].was
        return [body for body in near if isinstance(body, Pile) and body.kind in kinds]

    def goods_near(self, at: Point, radius: float) -> dict[str, int]:
        found: dict[str, int] = {}
        for body in self._space.things.near(at, radius):
            if isinstance(body, Pile) and (key := self._key(body)) in self._space.game.goods:
                found[key] = found.get(key, 0) + body.count
        return found

    def heap(self, good: str, number: int, at: Point) -> Heap:
        """Where goods that are dropped here would land: on a pile beside them, if there is one."""
        beside = self.piles(good, at, HERE)
        return Heap(beside[0].kind, beside[0].at, number) if beside else Heap(good, at, number)

    def lay(self, heap: Heap) -> None:
        """Show goods that the save already has on the ground."""
        spot = heap.good, heap.at
        if spot not in self._piles:
            id = pile_id(next(self._numbers))
            self._piles[spot] = Pile(id, "pile", heap.good, "", heap.at, 0, 0)
        self._piles[spot].rots_at = self._space.now + ROT
        self.lift(self._piles[spot], -heap.number)

    def lift(self, pile: Pile, number: int) -> Heap:
        """Take goods out of sight, and return the change that the save has yet to be given."""
        pile.count -= number
        if pile.count:
            pile.name = self._name(pile)
            self._space.add(pile)
        else:
            self._space.remove(self._piles.pop((pile.kind, pile.at)))
        return Heap(pile.kind, pile.at, -number)

    def destroy(self, pile: Pile, number: int) -> None:
        """Goods are eaten, or rot. If that cannot be saved, a restart brings them back."""
        gone = self.lift(pile, number)
        if self._vault:
            self._vault.commit(None, (), lambda fault: None, [gone])

    def rename(self) -> None:
        """Call each pile what the game now calls its goods."""
        for pile in self._piles.values():
            if pile.name != self._name(pile):
                self.lift(pile, 0)

    def _name(self, pile: Pile) -> str:
        return amount(self._space.game, self._key(pile), pile.count)

    def _key(self, pile: Pile) -> str:
        """A pile keeps the key that it was saved under, which may be a good's former one."""
        game, key = self._space.game, pile.kind
        if key not in game.goods:
            key = next((good.key for good in game.goods.values() if key in good.was), key)
        return key

    def tick(self) -> None:
        now = self._space.now
        for pile in [pile for pile in self._piles.values() if pile.rots_at <= now]:
            self.destroy(pile, pile.count)
