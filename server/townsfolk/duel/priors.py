"""How good each move looks at a glance. Priors order a search and steer its playouts.

They read effects, never names, so they serve any deck. None is 0: a search may overrule them all.
"""

from townsfolk.duel.cards import Card, Effect
from townsfolk.duel.pieces import (
    ATTACK,
    BLOCK,
    FIGHT,
    OPPONENT,
    PASS,
    PLAY,
    STAY,
    TRICKS,
    Creature,
    Move,
    Side,
)
from townsfolk.duel.rules import Duel

WINS = 1.0
STRONG = 0.8
GOOD = 0.6
IDLE = 0.3  # doing nothing: a playout seldom makes a move that ranks lower
DOUBTFUL = 0.15
WASTEFUL = 0.05
FATAL = 0.001


def prior(duel: Duel, move: Move) -> float:
    verb, source, target = move
    if verb == STAY or move == PASS:
        return IDLE
    mine, theirs = duel.sides[duel.player], duel.sides[1 - duel.player]
    if move == FIGHT:
        ready = [each for each in mine.creatures if not (each.tapped or each.new)]
        return 0.45 if max([_attack(each, mine, theirs) for each in ready]) > IDLE else DOUBTFUL
    if verb == ATTACK:
        return _attack(duel.creature(source), mine, theirs)
    if verb == BLOCK:
        return _block(duel, duel.creature(source), duel.creature(target))
    card = mine.held(source) if verb == PLAY else duel.creature(source).card
    if card.effect is None or (verb == PLAY and card.kind == "creature"):
        return 0.5 + 0.06 * card.cost
    return _effect(duel, card.effect, target, card if verb == PLAY else None)


def worth(card: Card) -> float:
    """A creature's value, roughly in mana."""
    flight = 0.4 * card.power if card.flying else 0
    return 0.6 * card.power + 0.4 * card.toughness + flight + (2.5 if card.effect else 0)


def _attack(attacker: Creature, mine: Side, theirs: Side) -> float:
    verdict = STRONG
    for other in theirs.creatures:
        if other.tapped:
            continue
        ability = other.card.effect
        if ability and not other.new and (ability.destroy or ability.damage >= attacker.health):
            verdict = WASTEFUL
        elif other.power >= attacker.health and other.can_block(attacker):
            trades = attacker.power >= other.health and other.card.cost >= attacker.card.cost
            verdict = min(verdict, IDLE + 0.05 if trades else DOUBTFUL)
    if attacker.card.effect:
        verdict = min(verdict, DOUBTFUL)
    force = sum([each.power for each in mine.creatures if not each.new])
    if force >= theirs.life + 2 * len(theirs.creatures):
        return STRONG
    return verdict


def _block(duel: Duel, blocker: Creature, attacker: Creature) -> float:
    survives, kills = blocker.health > attacker.power, blocker.power >= attacker.health
    if attacker.id in duel.blocked:
        return IDLE if survives else DOUBTFUL
    if survives:
        return WINS if kills else STRONG
    coming = sum([each.power for each in duel.attackers() if each.id not in duel.blocked])
    if coming >= duel.sides[duel.player].life:
        return STRONG
    return GOOD if kills and attacker.card.cost >= blocker.card.cost else DOUBTFUL


def _effect(duel: Duel, effect: Effect, target: int, spent: Card | None) -> float:
    """`spent` is the card that this would use up; an ability uses up none."""
    mine, theirs = duel.sides[duel.player], duel.sides[1 - duel.player]
    if effect.self_damage >= mine.life + effect.heal:
        return FATAL
    if effect.counter:
        return GOOD if duel.stack[-1].card.cost > 1 else IDLE
    if effect.boost:
        return _boost(duel, effect.boost, duel.creature(target))
    if target == OPPONENT:
        if effect.damage + _burn_left(mine, spent) >= theirs.life:
            return WINS
        return WASTEFUL if spent else IDLE
    if target:
        victim = duel.creature(target)
        if effect.destroy or effect.damage >= victim.health:
            gain = worth(victim.card) - (0.5 * spent.cost + 1 if spent else 0)
            return max(DOUBTFUL, min(WINS, IDLE + 0.25 * gain))
        # Too weak alone, but a second burn or a fight may finish the job.
        helped = effect.damage + _burn_left(mine, spent) >= victim.health
        return IDLE if helped or victim.blocking or victim.id in duel.blocked else WASTEFUL
    if effect.destroy_all:
        gain = _army(theirs) - _army(mine)
        return WINS if gain > 4 else IDLE if gain > 1 else WASTEFUL
    return 0.45


def _boost(duel: Duel, boost: int, creature: Creature) -> float:
    if duel.stack and duel.stack[-1].target == creature.id:
        threat = duel.stack[-1].card.effect
        saved = threat and creature.health <= threat.damage < creature.health + boost
        return STRONG if saved else WASTEFUL
    if duel.phase != TRICKS:
        return WASTEFUL
    theirs = duel.sides[1 - duel.player]
    if creature.attacking and creature.id not in duel.blocked:
        coming = sum([each.power for each in duel.attackers() if each.id not in duel.blocked])
        return WINS if coming + boost >= theirs.life else WASTEFUL
    for foe in theirs.creatures:
        if foe.blocking == creature.id or creature.blocking == foe.id:
            matters = foe.power >= creature.health or creature.power < foe.health
            return STRONG if matters else WASTEFUL
    return WASTEFUL


def _burn_left(side: Side, spent: Card | None) -> int:
    """Damage that the rest of the hand could add this turn."""
    rest, mana, damage = side.hand[:], side.mana, 0
    if spent:
        rest.remove(spent)
        mana -= spent.cost
    for card in rest:
        if card.cost <= mana and card.effect and card.effect.damage and card.kind != "creature":
            mana -= card.cost
            damage += card.effect.damage
    return damage


def _army(side: Side) -> float:
    return sum([worth(creature.card) for creature in side.creatures])
