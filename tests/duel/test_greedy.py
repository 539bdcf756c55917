from random import Random

import pytest

from tests.duel.positions import DECKS, FAILURES, cast, played, table
from townsfolk.duel.contest import play_game
from townsfolk.duel.greedy import greedy_move
from townsfolk.duel.match import Match
from townsfolk.duel.pieces import BLOCK, FIGHT, OPPONENT, PASS
from townsfolk.duel.skill import parse_skill

GREEDY = parse_skill("greedy")


def move(duel, seed=0):
    return greedy_move(Match(duel).view(duel.player), Random(seed))


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ({"hand": ["Farm Dog", "Wild Boar", "Grey Wolf"]}, cast("Wild Boar")),
        ({"hand": ["Spark"], "theirs": ["Night Watchman"]}, PASS),
        ({"hand": ["Spark"], "theirs": ["Barn Owl"]}, cast("Spark", 1)),
        ({"hand": ["Spark"], "theirs": ["Grey Wolf"]}, cast("Spark", 1)),
        ({"hand": ["Spark"], "theirs": ["Grey Wolf"], "life": (9, 2)}, cast("Spark", OPPONENT)),
        ({"hand": ["Spring Flood"]}, PASS),
        ({"hand": ["Spring Flood"], "life": (6, 12)}, cast("Spring Flood")),
        ({"hand": ["Spring Flood"], "theirs": ["Farm Dog"]}, cast("Spring Flood")),
        ({"mine": ["Wild Boar"], "theirs": ["Grey Wolf"]}, FIGHT),
        ({"mine": ["Grey Wolf"], "theirs": ["Wild Boar"]}, PASS),
        ({"mine": ["Yard Goose"], "theirs": ["Wild Boar"]}, FIGHT),
    ],
)
def test_it_plays_the_dearest_card_that_says_yes_and_attacks_with_the_biggest(position, expected):
    assert move(table(**position)) == expected


def test_it_uses_a_counterspell():
    duel = table(hand=["Farm Dog"], their_hand=["Hush", "Spark"], mana=(1, 3))
    assert move(played(duel, cast("Farm Dog"))) == cast("Hush")


@pytest.mark.parametrize(("life", "fewest", "most"), [(12, 80, 120), (4, 200, 200)])
def test_it_blocks_half_the_time_unless_it_would_die(life, fewest, most):
    duel = played(table(mine=["Wild Boar"], theirs=["Farm Dog"], life=(12, life)), FIGHT)
    assert fewest <= sum(move(duel, seed)[0] == BLOCK for seed in range(200)) <= most


@pytest.mark.parametrize("position", FAILURES)
def test_it_has_the_known_failings(position):
    assert not position(GREEDY, 0)


def test_it_and_the_tavern_deck_are_frozen():
    """Every figure for the other players is measured against these two."""
    games = [play_game(DECKS["tavern"], GREEDY, GREEDY, 0, number) for number in range(100)]
    assert (sum(game.wins for game in games), sum(len(game.seconds) for game in games)) == (
        48,
        2236,
    )
