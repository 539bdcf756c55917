"""The greedy player, after the one in the card game Forge. It is the yardstick: do not tune it.

It plays the dearest card whose own `play_when` says yes, weighs each card alone, attacks and
blocks by size, takes no notice of the other side's abilities, and plays nothing in a fight.
"""

from random import Random

from townsfolk.duel.cards import Cue, Effect
from townsfolk.duel.choices import source_card
from townsfolk.duel.match import SeatView
from townsfolk.duel.pieces import (
    ATTACKERS,
    BLOCKERS,
    FIGHT,
    MAIN,
    OPPONENT,
    PASS,
    PLAY,
    USE,
    Creature,
    Move,
)
from townsfolk.duel.rules import Duel


def greedy_move(view: SeatView, rng: Random) -> Move:
    """The greedy choice for the seat to move."""
    duel = view.known
    if duel.phase == ATTACKERS:
        return duel.moves[0 if _is_biggest(duel, duel.creature(duel.undecided[0])) else -1]
    if duel.phase == BLOCKERS:
        return _block(duel, rng)
    if duel.phase != MAIN:
        return PASS
    wanted = [move for move in duel.moves if move[0] in (PLAY, USE) and _says_yes(duel, move)]
    if wanted:
        return max(wanted, key=lambda move: (source_card(duel, move).cost, _appeal(duel, move[2])))
    mine = duel.sides[duel.player].creatures
    if FIGHT in duel.moves and any(_would_attack(duel, creature) for creature in mine):
        return FIGHT
    return PASS


def _says_yes(duel: Duel, move: Move) -> bool:
    verb, _, target = move
    card = source_card(duel, move)
    if card.effect is None or (verb == PLAY and card.kind == "creature"):
        return True
    if duel.stack and not card.effect.counter:
        return False
    if card.effect.boost and (duel.fought or not _would_attack(duel, duel.creature(target))):
        return False
    return any(_holds(cue, duel, card.effect, target) for cue in card.cues)


def _holds(cue: Cue, duel: Duel, effect: Effect, target: int) -> bool:
    mine, theirs = duel.sides[duel.player], duel.sides[1 - duel.player]
    creature = duel.creature(target) if target > 0 else None
    card = creature.card if creature else duel.stack[-1].card if effect.counter else None
    if creature:
        kills = effect.destroy or effect.damage >= creature.health
    else:
        kills = target == OPPONENT and effect.damage >= theirs.life
    return (
        (cue.life_below is None or mine.life < cue.life_below)
        and (cue.life_above is None or mine.life > cue.life_above)
        and cue.outnumbered in (None, len(theirs.creatures) > len(mine.creatures))
        and cue.kills in (None, kills)
        and cue.at_opponent in (None, target == OPPONENT)
        and cue.target_flies in (None, card is not None and card.flying)
        and (cue.target_power is None or (card is not None and card.power >= cue.target_power))
        and (cue.target_cost is None or (card is not None and card.cost >= cue.target_cost))
    )


def _appeal(duel: Duel, target: int) -> tuple[bool, int]:
    """Of the targets that a card says yes to: the opponent, or else the dearest creature."""
    return target == OPPONENT, duel.creature(target).card.cost if target > 0 else 0


def _size(creature: Creature) -> int:
    return creature.power + creature.health


def _is_biggest(duel: Duel, attacker: Creature) -> bool:
    theirs = duel.sides[1 - duel.player].creatures
    return all(_size(attacker) >= _size(each) for each in theirs if each.can_block(attacker))


def _would_attack(duel: Duel, creature: Creature) -> bool:
    return not (creature.tapped or creature.new) and _is_biggest(duel, creature)


def _block(duel: Duel, rng: Random) -> Move:
    """Block the strongest attacker still unblocked: half the time, or always when facing death."""
    *blocks, stay = duel.moves
    fresh = [move for move in blocks if move[2] not in duel.blocked]
    coming = sum(each.power for each in duel.attackers() if each.id not in duel.blocked)
    if fresh and (coming >= duel.sides[duel.player].life or rng.random() < 0.5):
        return max(fresh, key=lambda move: duel.creature(move[2]).power)
    return stay
