from collections import Counter
from random import Random

import pytest

from tests.duel.positions import CARDS, DECKS, EVERY_CARD, cast, names, played, table
from townsfolk.duel.cards import Deck
from townsfolk.duel.match import Match
from townsfolk.duel.pieces import (
    ATTACK,
    BLOCK,
    FIGHT,
    MAX_CREATURES,
    OPPONENT,
    PASS,
    STAY,
    USE,
)
from townsfolk.duel.rules import Duel


def lives(duel):
    return tuple(side.life for side in duel.sides)


def test_the_second_player_holds_an_extra_card():
    duel = Duel.deal(Deck("dogs", (CARDS["Farm Dog"],) * 24), Random(0).random)
    assert (duel.player, lives(duel)) == (0, (12, 12))
    played(duel, PASS)
    assert [len(side.hand) for side in duel.sides] == [5, 6]


def test_mana_rises_by_itself_to_six():
    duel = Duel.deal(Deck("dogs", (CARDS["Farm Dog"],) * 24), Random(0).random)
    seen = []
    for _ in range(8):
        seen.append(duel.sides[0].mana)
        played(duel, PASS, PASS)
    assert seen == [1, 2, 3, 4, 5, 6, 6, 6]


def test_a_card_costs_mana_and_a_new_creature_cannot_attack():
    duel = played(table(hand=["Wild Boar", "Grey Wolf", "Farm Dog"]), cast("Wild Boar"))
    assert duel.moves == [cast("Farm Dog"), PASS]


def test_an_illegal_move_changes_nothing():
    duel = table(hand=["Wild Boar", "Farm Dog"], mana=(1, 0))
    with pytest.raises(ValueError, match="not legal"):
        played(duel, cast("Wild Boar"))
    assert len(duel.sides[0].hand) == 2


def test_only_a_flyer_blocks_a_flyer():
    duel = played(table(mine=["Barn Owl"], theirs=["Wild Boar", "Yard Goose"]), FIGHT)
    assert duel.moves == [(BLOCK, 3, 1), (STAY, 3, 0)]
    assert lives(played(duel, (STAY, 3, 0))) == (12, 10)


def test_two_blockers_share_the_blow_and_both_strike_back():
    duel = table(mine=["Wild Boar"], theirs=["Grey Wolf", "Prize Sow"])
    played(duel, FIGHT, (BLOCK, 2, 1), (BLOCK, 3, 1))
    assert (names(duel, 0), names(duel, 1), lives(duel)) == ([], ["Prize Sow"], (12, 12))


def test_an_attacker_stays_blocked_when_its_blocker_dies():
    duel = table(hand=["Spark"], mine=["Wild Boar"], theirs=["Farm Dog"])
    played(duel, FIGHT, (BLOCK, 2, 1), cast("Spark", 2))
    assert (names(duel, 1), lives(duel)) == ([], (12, 12))


def test_an_attacker_cannot_block_in_the_next_turn():
    duel = table(mine=["Wild Boar", "Prize Sow"], theirs=["Grey Wolf"])
    played(duel, FIGHT, (ATTACK, 1, 0), (STAY, 2, 0), (STAY, 3, 0), FIGHT)
    assert duel.moves == [(BLOCK, 2, 3), (STAY, 2, 0)]


def test_wounds_add_up_within_a_turn_and_then_heal():
    duel = played(table(hand=["Spark", "Spark"], theirs=["Wild Boar"]), cast("Spark", 1))
    assert played(duel.copy(), PASS).creature(1).health == 4
    assert names(played(duel, cast("Spark", 1)), 1) == []


def test_the_last_card_played_takes_effect_first():
    duel = table(hand=["Spark"], theirs=["Farm Dog"], their_hand=["Strong Ale"], mana=(1, 1))
    played(duel, cast("Spark", 1), cast("Strong Ale", 1))
    assert names(duel, 1) == ["Farm Dog"]


def test_a_card_whose_target_is_gone_does_nothing():
    duel = table(hand=["Strong Ale"], mine=["Farm Dog"], their_hand=["Spark"], mana=(1, 1))
    played(duel, cast("Strong Ale", 1), cast("Spark", 1))
    assert names(duel, 0) == []
    assert "missed" in [event.kind for event in duel.log]


@pytest.mark.parametrize(("answer", "left"), [(PASS, []), (cast("Hush"), ["Wild Boar"])])
def test_a_counter_can_be_countered(answer, left):
    duel = table(hand=["Wild Boar", "Hush"], their_hand=["Hush"], mana=(6, 2))
    assert names(played(duel, cast("Wild Boar"), cast("Hush"), answer), 0) == left


def test_the_flood_takes_both_sides():
    duel = table(hand=["Spring Flood"], mine=["Farm Dog"], theirs=["Bridge Troll", "Barn Owl"])
    played(duel, cast("Spring Flood"))
    assert names(duel, 0) + names(duel, 1) == []


def test_the_poacher_kills_an_attacker_and_cannot_be_countered():
    duel = table(hand=["Hush"], mine=["Wild Boar"], theirs=["Poacher"])
    played(duel, FIGHT, (STAY, 2, 0), (USE, 2, 1))
    assert (names(duel, 0), lives(duel)) == ([], (12, 12))


@pytest.mark.parametrize(("life", "score"), [((3, 4), 1), ((2, 5), 0), ((2, 4), 0.5)])
def test_a_spell_can_end_the_duel_either_way(life, score):
    duel = played(table(hand=["Backdraught"], life=life), cast("Backdraught", OPPONENT))
    assert (duel.score, duel.moves) == (score, [])


@pytest.mark.parametrize(("life", "score"), [((5, 4), 1), ((4, 5), 0), ((4, 4), 0.5)])
def test_when_the_cards_run_out_more_life_wins(life, score):
    duel = table(hand=["Spark"], life=life)
    duel.sides[1].library.clear()
    assert played(duel, PASS).score == score


def test_a_full_side_takes_no_more_creatures():
    assert table(hand=["Farm Dog"], mine=["Prize Sow"] * MAX_CREATURES).moves == [FIGHT, PASS]


def test_a_deck_that_offers_no_choice_ends_at_the_deal():
    assert Duel.deal(Deck("hush", (CARDS["Hush"],) * 60), Random(0).random).score == 0.5


@pytest.mark.parametrize("deck", [*DECKS.values(), EVERY_CARD], ids=lambda deck: deck.name)
def test_random_play_always_has_a_choice_and_ends(deck):
    for seed in range(60):
        rng = Random(seed)
        match = Match(Duel.deal(deck, rng.random))
        duel = match.duel
        while duel.score is None:
            assert len(set(duel.moves)) == len(duel.moves) > 1
            assert duel.turn <= 2 * len(deck.cards)
            for side in duel.sides:
                fielded = [creature.card for creature in side.creatures]
                assert Counter(side.hand + side.library + fielded) <= Counter(deck.cards)
                assert side.mana >= 0 and side.life > 0
                assert all(creature.health > 0 for creature in side.creatures)
            match.play(rng.choice(duel.moves))
