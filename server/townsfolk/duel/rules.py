"""The rules of the tavern game: what each move does. docs/cards.md tells them in words."""

from collections.abc import Callable
from dataclasses import dataclass, field

from townsfolk.duel.cards import Card, Deck, Effect
from townsfolk.duel.choices import legal_moves
from townsfolk.duel.pieces import (
    ATTACK,
    ATTACKERS,
    BLOCK,
    BLOCKERS,
    FIGHT,
    HAND_SIZES,
    MAIN,
    MAX_MANA,
    NOTHING,
    OPPONENT,
    PASS,
    PLAY,
    TRICKS,
    USE,
    Creature,
    Event,
    Move,
    Side,
    Spell,
)
from townsfolk.duel.position import Position


@dataclass(slots=True, eq=False)
class Duel(Position):
    """A position that can be played on. Seat 0 goes first, and a forced move is made unasked."""

    moves: list[Move] = field(default_factory=list)
    log: list[Event] | None = None

    @classmethod
    def deal(cls, deck: Deck, chance: Callable[[], float]) -> "Duel":
        """Start a duel in which each seat has a copy of the deck, and keep a log of it."""
        duel = cls((Side(list(deck.cards)), Side(list(deck.cards))), chance)
        for seat, size in enumerate(HAND_SIZES):
            duel._draw(seat, size)
        duel.log = []
        duel._next_turn()
        duel.settle()
        return duel

    def copy(self) -> "Duel":
        """The same position, without the log."""
        return Duel(
            (self.sides[0].copy(), self.sides[1].copy()),
            self.chance,
            self.turn,
            self.active,
            self.player,
            self.phase,
            self.fought,
            self.next_id,
            self.score,
            self.stack[:],
            self.undecided[:],
            self.blocked,
            self.moves,
        )

    def play(self, move: Move) -> None:
        self._make(move)
        self.settle()

    def settle(self) -> None:
        """Go on until someone has a choice or the duel is over."""
        while len(moves := legal_moves(self)) == 1:
            if self.log is not None and self.phase == MAIN and not self.stack:
                self._note("stuck", self.player)
            self._make(moves[0])
        self.moves = moves

    def _make(self, move: Move) -> None:
        if move == PASS:
            self._pass()
        elif move == FIGHT:
            mine = self.sides[self.active].creatures
            self.undecided = [each.id for each in mine if not (each.tapped or each.new)]
            self.phase, self.fought = ATTACKERS, True
        elif move[0] in (PLAY, USE):
            self._cast(*move)
        else:
            self._declare(*move)

    def _pass(self) -> None:
        if self.stack:
            while self.stack and self.score is None:
                self._resolve(self.stack.pop())
            self.player = self.active
        elif self.phase == MAIN:
            self._next_turn()
        elif self.player == self.active:
            self.player = 1 - self.active
        else:
            self._fight()

    def _next_turn(self) -> None:
        for side in self.sides:
            for creature in side.creatures:
                creature.power, creature.health = creature.card.power, creature.card.toughness
        self.turn += 1
        self.player = self.active = 1 - self.active
        self.fought = False
        side = self.sides[self.active]
        if not side.library:
            self._note("deck_out", self.active)
            lead = self.sides[0].life - self.sides[1].life
            self.score = float(lead > 0) if lead else 0.5
            return
        side.mana = min(MAX_MANA, (self.turn + 1) // 2)
        for creature in side.creatures:
            creature.tapped = creature.new = False
        self._note("turn", self.active, amount=side.mana)
        self._draw(self.active, 1)

    def _draw(self, seat: int, count: int) -> None:
        side = self.sides[seat]
        for _ in range(min(count, len(side.library))):
            card = side.library.pop(int(self.chance() * len(side.library)))
            side.hand.append(card)
            side.drawn += (card.number,)
            self._note("draw", seat, card)

    def _cast(self, verb: str, source: int, target: int) -> None:
        side = self.sides[self.player]
        if verb == PLAY:
            card = side.held(source)
            side.hand.remove(card)
            side.mana -= card.cost
        else:
            user = self.creature(source)
            user.tapped, card = True, user.card
        if target == NOTHING:
            self._note(verb, self.player, card)
        elif target == OPPONENT:
            self._note(verb + "_at_opponent", self.player, card)
        else:
            self._note(verb + "_at_creature", self.player, card, self.creature(target).card)
        self.stack.append(Spell(self.player, card, target, verb == USE))
        self.player = 1 - self.player

    def _resolve(self, spell: Spell) -> None:
        seat, card, target, ability = spell
        if card.kind == "creature" and not ability:
            creature = Creature(self.next_id, card, card.power, card.toughness)
            self.sides[seat].creatures.append(creature)
            self.next_id += 1
        elif card.effect and self._hit(seat, card, card.effect, target):
            self._spread(seat, card, card.effect)
            self._clear_the_dead()

    def _hit(self, seat: int, card: Card, effect: Effect, target: int) -> bool:
        """Do the aimed part of an effect. If its target is gone, the whole effect is lost."""
        if target == OPPONENT:
            self._hurt(1 - seat, effect.damage)
        elif effect.counter:
            self._note("countered", 1 - seat, self.stack.pop().card)
        elif target != NOTHING:
            owner = seat if effect.boost else 1 - seat
            creature = self.sides[owner].creature(target)
            if creature is None:
                self._note("missed", seat, card)
                return False
            if effect.boost:
                creature.power += effect.boost
                creature.health += effect.boost
                self._note("boosted", owner, creature.card, amount=effect.boost)
            self._wound(owner, creature, creature.health if effect.destroy else effect.damage)
        return True

    def _spread(self, seat: int, card: Card, effect: Effect) -> None:
        if effect.destroy_all:
            for creature in self.sides[0].creatures + self.sides[1].creatures:
                creature.health = 0
        if effect.heal:
            self.sides[seat].life += effect.heal
            self._note("healed", seat, card, amount=effect.heal)
        self._hurt(seat, effect.self_damage)
        if effect.draw:
            self._draw(seat, effect.draw)

    def _declare(self, verb: str, source: int, target: int) -> None:
        creature = self.creature(self.undecided.pop(0))
        if verb == ATTACK:
            creature.attacking = creature.tapped = True
            self._note(verb, self.player, creature.card)
        elif verb == BLOCK:
            creature.blocking = target
            self.blocked += (target,)
            self._note(verb, self.player, creature.card, self.creature(target).card)
        if not self.undecided and self.phase == ATTACKERS:
            self.phase, self.player = BLOCKERS, 1 - self.active
            self.undecided = [each.id for each in self.sides[self.player].creatures]
        if not self.undecided:
            self.phase, self.player = TRICKS, self.active

    def _fight(self) -> None:
        defenders = self.sides[1 - self.active].creatures
        through = 0
        for attacker in self.attackers():
            attacker.attacking = False
            left = attacker.power
            if attacker.id not in self.blocked:
                through += left
                continue
            for blocker in defenders:
                if blocker.blocking == attacker.id:
                    dealt = min(left, blocker.health)
                    left -= dealt
                    self._wound(1 - self.active, blocker, dealt)
                    self._wound(self.active, attacker, blocker.power)
        for blocker in defenders:
            blocker.blocking = NOTHING
        self._hurt(1 - self.active, through)
        self._clear_the_dead()
        self.phase, self.player, self.blocked = MAIN, self.active, ()

    def _wound(self, seat: int, creature: Creature, amount: int) -> None:
        creature.health -= amount
        if amount and creature.health > 0:
            self._note("wounded", seat, creature.card, amount=amount)

    def _hurt(self, seat: int, amount: int) -> None:
        if amount:
            self.sides[seat].life -= amount
            self._note("hurt", seat, amount=amount)

    def _clear_the_dead(self) -> None:
        for seat, side in enumerate(self.sides):
            for creature in side.creatures[:]:
                if creature.health <= 0:
                    side.creatures.remove(creature)
                    self._note("died", seat, creature.card)
        first, second = self.sides[0].life > 0, self.sides[1].life > 0
        if not (first and second):
            self.score = float(first) if first or second else 0.5

    def _note(
        self,
        kind: str,
        seat: int,
        card: Card | None = None,
        other: Card | None = None,
        amount: int = 0,
    ) -> None:
        if self.log is not None:
            self.log.append(Event(kind, seat, card, other, amount))
