"""Moraf's cards, tables set by hand, and the positions at which a greedy player goes wrong."""

from pathlib import Path
from random import Random

import yaml

from townsfolk.content.voice import Voice, built_in
from townsfolk.duel.cards import Deck
from townsfolk.duel.match import Match
from townsfolk.duel.pieces import (
    ATTACK,
    BLOCK,
    FIGHT,
    NOTHING,
    PLAY,
    Creature,
    Side,
)
from townsfolk.duel.players import new_player
from townsfolk.duel.rules import Duel
from townsfolk.duel.spec import CardSpec, DeckSpec, build_decks
from townsfolk.duel.wording import Wording


def read_decks(text):
    written = yaml.load(text, yaml.CBaseLoader)
    return build_decks(
        {key: CardSpec(**card) for key, card in written["cards"].items()},
        {key: DeckSpec(**deck) for key, deck in written.get("decks", {}).items()},
    )


DECKS, _ = read_decks((Path(__file__).parents[2] / "world" / "cards.yaml").read_bytes())
CARDS = {card.name: card for deck in DECKS.values() for card in deck.cards}
EVERY_CARD = Deck("every card", tuple(CARDS.values()))
WORDS = Wording(Voice(built_in()).say, 0, "Gorun")


def table(*, hand=(), mine=(), theirs=(), their_hand=(), life=(12, 12), mana=(6, 0), active=0):
    """The start of a turn late in a duel. Creatures' ids count from 1, `mine` first."""
    sides, next_id = [], 1
    for seat, (held, fielded) in enumerate([(hand, mine), (their_hand, theirs)]):
        side = Side(list(DECKS["tavern"].cards), life=life[seat], mana=mana[seat])
        side.hand = [CARDS[name] for name in held]
        for card in map(CARDS.get, fielded):
            side.creatures.append(Creature(next_id, card, card.power, card.toughness, new=False))
            next_id += 1
        for card in map(CARDS.get, [*held, *fielded]):
            if card in side.library:
                side.library.remove(card)
        sides.append(side)
    duel = Duel(
        tuple(sides), Random(0).random, 11 + active, active, active, next_id=next_id, log=[]
    )
    duel.settle()
    return duel


def cast(name, target=NOTHING):
    return PLAY, CARDS[name].number, target


def played(duel, *moves):
    match = Match(duel)
    for move in moves:
        match.play(move)
    return duel


def names(duel, seat):
    return [creature.card.name for creature in duel.sides[seat].creatures]


def finish_turn(duel, skill, seed):
    """Seat 0 plays out this turn, against someone who always takes the last, idle, choice."""
    match, player, turn = Match(duel), new_player(skill, Random(seed)), duel.turn
    while duel.moves and duel.turn == turn:
        match.play(duel.moves[-1] if duel.player else player.choose(match.view(0)))
    return [(event.kind, event.seat, event.card and event.card.name) for event in duel.log]


def two_burns_on_a_big_creature(skill, seed):
    duel = table(hand=["Spark", "Spark"], theirs=["Wild Boar"], life=(7, 12), mana=(2, 0))
    # Holding both for the boar's attack is as good, so that turn is played out too.
    finish_turn(duel, skill, seed)
    if names(duel, 1) and FIGHT in duel.moves:
        duel.play(FIGHT)
        finish_turn(duel, skill, seed)
    return "Wild Boar" not in names(duel, 1) and duel.sides[0].life == 7


def no_suicide_when_losing(skill, seed):
    duel = table(hand=["Backdraught"], theirs=["Wild Boar", "Wild Boar", "Barn Owl"], life=(2, 12))
    finish_turn(duel, skill, seed)
    return duel.sides[0].life > 0


def trick_after_blocks(skill, seed):
    duel = table(hand=["Strong Ale"], mine=["Night Watchman"], theirs=["Wild Boar"])
    played(duel, FIGHT, (BLOCK, 2, 1))
    finish_turn(duel, skill, seed)
    return (names(duel, 0), names(duel, 1)) == (["Night Watchman"], [])


def no_attack_into_an_assassin(skill, seed):
    duel = table(mine=["Wild Boar"], theirs=["Poacher"], their_hand=["Grey Wolf"])
    return (ATTACK, 0, "Wild Boar") not in finish_turn(duel, skill, seed)


def two_burns_for_the_win(skill, seed):
    duel = table(hand=["Spark", "Backdraught"], theirs=["Wild Boar"], life=(5, 6))
    finish_turn(duel, skill, seed)
    return duel.score == 1


FAILURES = [
    two_burns_on_a_big_creature,
    two_burns_for_the_win,
    no_suicide_when_losing,
    trick_after_blocks,
    no_attack_into_an_assassin,
]
