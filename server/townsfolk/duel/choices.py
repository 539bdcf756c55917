"""Which moves are legal."""

from townsfolk.duel.cards import Card, Effect
from townsfolk.duel.pieces import (
    ATTACK,
    ATTACKERS,
    BLOCK,
    BLOCKERS,
    FIGHT,
    MAIN,
    MAX_CREATURES,
    NOTHING,
    OPPONENT,
    PASS,
    PLAY,
    STAY,
    USE,
    Move,
)
from townsfolk.duel.position import Position


def legal_moves(duel: Position) -> list[Move]:
    """The moves open to the seat whose go it is."""
    if duel.score is not None:
        return []
    if duel.phase == ATTACKERS:
        return _attacks(duel)
    if duel.phase == BLOCKERS:
        return _blocks(duel)
    side = duel.sides[duel.player]
    at_leisure = duel.phase == MAIN and not duel.stack
    moves: list[Move] = []
    for card in dict.fromkeys(side.hand) if side.mana else ():
        if card.cost > side.mana:
            continue
        if card.kind == "creature":
            if at_leisure and len(side.creatures) < MAX_CREATURES:
                moves.append((PLAY, card.number, NOTHING))
        elif card.effect and (at_leisure or card.kind == "instant"):
            for target in targets(duel, card.effect):
                moves.append((PLAY, card.number, target))
    can_fight = False
    for creature in side.creatures:
        if not (creature.tapped or creature.new):
            can_fight = True
            if creature.card.effect:
                for target in targets(duel, creature.card.effect):
                    moves.append((USE, creature.id, target))
    if can_fight and at_leisure and not duel.fought:
        moves.append(FIGHT)
    moves.append(PASS)
    return moves


def targets(duel: Position, effect: Effect) -> list[int]:
    """What the seat to move may aim an effect at. Harm goes only across the table."""
    theirs = duel.sides[1 - duel.player].creatures
    match effect.target:
        case "anything":
            return [*[creature.id for creature in theirs], OPPONENT]
        case "own creature":
            return [creature.id for creature in duel.sides[duel.player].creatures]
        case "spell":
            return [NOTHING] if duel.stack and not duel.stack[-1].ability else []
        case "tapped creature":
            return [creature.id for creature in theirs if creature.tapped]
        case "creature":
            return [creature.id for creature in theirs]
        case "opponent":
            return [OPPONENT]
        case None:
            return [NOTHING]


def source_card(duel: Position, move: Move) -> Card:
    """The card that a move plays, or that of the creature it concerns."""
    verb, source, _ = move
    return duel.sides[duel.player].held(source) if verb == PLAY else duel.creature(source).card


# Creatures are asked one at a time: n of them make n small choices, not one among 2**n.
def _attacks(duel: Position) -> list[Move]:
    asked = duel.undecided[0]
    if len(duel.undecided) == 1 and not duel.attackers():
        return [(ATTACK, asked, NOTHING)]
    return [(ATTACK, asked, NOTHING), (STAY, asked, NOTHING)]


def _blocks(duel: Position) -> list[Move]:
    asked = duel.creature(duel.undecided[0])
    blocks = [(BLOCK, asked.id, each.id) for each in duel.attackers() if asked.can_block(each)]
    return [*blocks, (STAY, asked.id, NOTHING)]
