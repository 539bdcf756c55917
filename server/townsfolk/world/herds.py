"""Creatures, which are goods on their feet, and the deeds that befall them."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count
from math import cos, dist, sin

from townsfolk.content.goods import most_held, noun
from townsfolk.geometry import Point
from townsfolk.inflection import article
from townsfolk.messages import Deed, Happened
from townsfolk.names import creature_id
from townsfolk.world.bodies import Beast, Body, Pile, Player
from townsfolk.world.ground import Ground
from townsfolk.world.ledger import Change, Ledger
from townsfolk.world.space import Space, show

REACH = 5.0
"""Metres within which a body can strike or eat."""
MOST_BODIES = 100
"""Of one kind behind one player, whatever the game's `limit`."""


@dataclass(frozen=True, slots=True)
class Fate:
    """What is to befall a creature. It is saved on its owner's sheet before it is seen."""

    beast: Beast
    goods: Mapping[str, int]
    show: Callable[[], None]


class Herds:
    def __init__(self, space: Space, ledger: Ledger, ground: Ground) -> None:
        self._space = space
        self._ledger = ledger
        self._ground = ground
        self._ids = count(1)
        self._wild: dict[tuple[str, int, Point], Beast] = {}
        self._fallen: dict[tuple[str, int, Point], float] = {}

    def stock(self) -> None:
        """Make the wild creatures, and the names of all creatures, match the game."""
        dens = [
            (creature.key, number, den)
            for creature in self._space.game.creatures.values()
            for number, den in enumerate(creature.positions)
        ]
        for stale in self._wild.keys() - set(dens):
            self._fallen.pop(stale, None)
            self._remove(self._wild.pop(stale))
        for den in dens:
            if den not in self._wild:
                self._hatch_wild(den)
        for body in self._space.bodies.values():
            if isinstance(body, Beast) and body.name != noun(self._space.game, body.kind, 1):
                body.name = noun(self._space.game, body.kind, 1)
                self._space.add(body)

    def muster(self, player: Player) -> None:
        """Give a player one body for each creature on their sheet, or none if they have left.

        An edit can leave somebody with more than the limit. The rest step in as others go.
        """
        game, goods = self._space.game, player.sheet.goods if self._space.has(player) else {}
        owed = Counter(
            {
                kind: min(number, most_held(game, kind), MOST_BODIES)
                for kind, number in goods.items()
                if kind in game.creatures
            }
        )
        for beast in sorted(player.herd, key=lambda beast: not beast.claimed):
            owed[beast.kind] -= 1
            if owed[beast.kind] < 0:
                self._remove(beast)
        for kind in owed.elements():
            angle = 2.4 * len(player.herd)
            at = player.at[0] + 2 * sin(angle), player.at[1] + 2 * cos(angle)
            player.herd.append(self._hatch(kind, at, owner=player))

    def tick(self) -> None:
        now = self._space.now
        for den in [den for den, back in self._fallen.items() if back <= now]:
            del self._fallen[den]
            self._hatch_wild(den)

    def _hatch_wild(self, den: tuple[str, int, Point]) -> None:
        self._wild[den] = self._hatch(den[0], den[2], owner=None)

    def _hatch(self, kind: str, at: Point, owner: Player | None) -> Beast:
        game = self._space.game
        name, health = noun(game, kind, 1), game.creatures[kind].health
        beast = Beast(creature_id(next(self._ids)), "creature", kind, name, at, health, owner)
        self._space.add(beast)
        return beast

    def _remove(self, beast: Beast) -> None:
        if self._space.has(beast):
            self._space.remove(beast)
            if beast.owner:
                beast.owner.herd.remove(beast)

    def enact(self, deed: Deed) -> None:
        """Carry out a mind's deed if it can still be done."""
        body = self._space.bodies.get(deed.body)
        if body is None or not self._ledger.is_new(deed.id):
            return
        target = self._space.bodies.get(deed.target)
        in_reach = target is not None and dist(body.at, target.at) <= REACH
        if deed.verb == "attack" and isinstance(target, Beast) and in_reach:
            self._strike(body, target)
        elif deed.verb == "eat" and isinstance(target, Pile) and in_reach:
            self._ground.destroy(target, 1)
        elif fate := self.fate(deed):
            self.follow(fate)

    def fate(self, deed: Deed) -> Fate | None:
        """What a creature's `become` or `vanish` comes to, if it can be done now."""
        beast = self._space.bodies.get(deed.body)
        if not isinstance(beast, Beast) or beast.claimed:
            return None
        if deed.verb == "become":
            return self._become(beast, deed.target)
        return self._lose(beast, "creature_leaves", beast) if deed.verb == "vanish" else None

    def follow(self, fate: Fate, saved_for: Player | None = None) -> None:
        """Save a fate, unless a deal with the creature's owner has done so, and then show it."""
        beast = fate.beast

        def done(failure: str | None) -> None:
            beast.claimed = False
            if not failure:
                fate.show()

        if beast.owner is None or beast.owner is saved_for:
            fate.show()
        elif not beast.claimed:
            beast.claimed = True
            self._ledger.transact([Change(beast.owner, fate.goods)], done)

    def _strike(self, attacker: Body, victim: Beast) -> None:
        victim.health -= 1
        if victim.health <= 0:
            saying = "creature_taken" if victim.owner else "creature_beaten"
            self.follow(self._lose(victim, saying, attacker))
            return
        self._space.publish(Happened(victim.id, "attack", attacker.id))
        if victim.owner:
            by = self._culprit(attacker)
            self._space.refuse(victim.owner, "creature_hurt", kind=victim.name, by=by)

    def _culprit(self, body: Body) -> str:
        """How a sentence about its deed starts: `Ada`, or `The wolf`."""
        say = self._space.game.voice.say
        return say("the_creature", kind=body.name) if isinstance(body, Beast) else body.name

    def _lose(self, beast: Beast, saying: str, cause: Body) -> Fate:
        space = self._space

        def lost() -> None:
            for den, wild in self._wild.items():
                if wild is beast:
                    self._fallen[den] = space.now + space.game.creatures[den[0]].respawn
            self._remove(beast)
            witnesses = [beast.owner] if beast.owner else space.audience(beast.at)
            show(space.notice(saying, kind=beast.name, by=self._culprit(cause)), witnesses)

        return Fate(beast, {beast.kind: -1}, lost)

    def _become(self, beast: Beast, kind: str) -> Fate | None:
        space = self._space
        if kind not in space.game.creatures or kind == beast.kind:
            return None
        name, health = noun(space.game, kind, 1), space.game.creatures[kind].health

        def become() -> None:
            if beast.owner:
                notice = space.notice(
                    "creature_becomes", "reward", kind=beast.name, new=name, a=article(name)
                )
                beast.owner.client.show(notice)
            if space.has(beast):
                beast.kind, beast.name, beast.health = kind, name, health
                space.add(beast)

        return Fate(beast, {beast.kind: -1, kind: 1}, become)
