import pickle
from itertools import count
from random import Random

import pytest

from tests.duel.positions import CARDS, DECKS, EVERY_CARD, FAILURES, played, table
from townsfolk.duel.contest import Tally, play_game
from townsfolk.duel.match import Match
from townsfolk.duel.pieces import BLOCK, FIGHT, MAX_CREATURES
from townsfolk.duel.players import new_player
from townsfolk.duel.rules import Duel
from townsfolk.duel.seats import ENOUGH_PONDERING, Seat, Seats
from townsfolk.duel.skill import parse_skill

QUICK = [parse_skill(skill) for skill in ("greedy", "alphabeta 2", "uct 30")]


@pytest.mark.parametrize("position", FAILURES)
def test_uct_gets_right_what_greedy_gets_wrong(position):
    assert sum(position(parse_skill("uct"), seed) for seed in range(50)) >= 48


@pytest.mark.parametrize("position", FAILURES)
def test_so_does_alphabeta(position):
    assert position(parse_skill("alphabeta"), 0)


@pytest.mark.parametrize("skill", QUICK[1:], ids=str)
def test_even_a_little_search_beats_greedy(skill):
    games = [play_game(DECKS["tavern"], skill, QUICK[0], 1, number) for number in range(20)]
    assert sum(game.wins for game in games) >= 14


def with_other_secrets(duel, seat, rng):
    """The same position to `seat`, with another hand opposite and other draws to come."""
    twin = duel.copy()
    twin.chance = rng.random
    other = twin.sides[1 - seat]
    unseen = other.hand + other.library
    rng.shuffle(unseen)
    rng.shuffle(twin.sides[seat].library)
    other.hand, other.library = unseen[: len(other.hand)], unseen[len(other.hand) :]
    other.drawn = tuple(card.number for card in other.hand)
    return twin


@pytest.mark.parametrize("skill", QUICK, ids=str)
def test_hidden_cards_do_not_change_the_choice(skill):
    for seed in range(3):
        rng = Random(seed)
        duel = Duel.deal(EVERY_CARD, rng.random)
        while duel.moves:
            twin = with_other_secrets(duel, duel.player, rng)
            views = [Match(each).view(duel.player) for each in (duel, twin)]
            assert pickle.dumps(views[0]) == pickle.dumps(views[1])
            first, second = (new_player(skill, Random(seed)).choose(view) for view in views)
            assert first == second
            duel.play(first)


def test_a_view_on_the_other_seats_go_does_not_list_its_moves():
    view = Match(table(hand=["Wild Boar", "Spark"])).view(1)
    assert (view.known.moves, view.known.sides[0].hand, view.hidden) == ([], [], 2)


def test_uct_keeps_what_it_pondered_in_the_other_seats_turn():
    match = Match(table(mine=["Wild Boar"], theirs=["Prize Sow", "Grey Wolf"]))
    uct = new_player(parse_skill("uct 300"), Random(0))
    uct.ponder(match.view(1))
    match.play(FIGHT)
    uct.follow(match.view(1))
    kept = uct.root.visits
    assert kept > 20
    assert uct.choose(match.view(1)) in match.duel.moves
    assert uct.root.visits == kept + 300


def test_a_kept_tree_gives_legal_moves_throughout():
    for seed in range(15):
        rng, seats, seat = Random(seed), Seats(), Seat(0, parse_skill("uct 20"), seed)
        match = Match(Duel.deal(EVERY_CARD, rng.random))
        while match.duel.moves:
            # As it would reach a search process: every card is a new object each time.
            view = pickle.loads(pickle.dumps(match.view(1)))
            if match.duel.player:
                match.play(seats.choose(seat, view))
            else:
                seats.ponder(seat, view)
                match.play(rng.choice(match.duel.moves))
        assert match.duel.score is not None


def test_pondering_comes_to_an_end():
    seats, view = Seats(), Match(table(hand=["Spark"], life=(12, 2))).view(1)
    seat = Seat(0, parse_skill("uct 1000"), 0)
    assert next(n for n in count(1) if not seats.ponder(seat, view)) * 1000 == ENOUGH_PONDERING
    assert not seats.ponder(Seat(1, parse_skill("alphabeta"), 0), view)


@pytest.mark.parametrize("skill", ["alphabeta 6", "uct 5000"])
def test_a_search_with_no_time_still_gives_a_sensible_move(skill):
    duel = played(table(mine=["Farm Dog"], theirs=["Wild Boar"]), FIGHT)
    player = new_player(parse_skill(skill), Random(0))
    assert player.choose(Match(duel).view(1), lambda: True) == (BLOCK, 2, 1)


def test_alphabeta_gives_up_depth_on_a_crowded_table(monkeypatch):
    monkeypatch.setattr("townsfolk.duel.alphabeta.MAX_POSITIONS", 300)
    crowd = ["Slinger"] * MAX_CREATURES
    duel = table(hand=list(CARDS), mine=crowd, theirs=crowd)
    asked = count()
    player = new_player(parse_skill("alphabeta 6"), Random(0))
    assert player.choose(Match(duel).view(0), lambda: next(asked) < 0) in duel.moves
    assert next(asked) <= 300


def test_the_interval_is_wilsons():
    assert Tally(900, 90, 10).interval() == pytest.approx((0.8798, 0.9171), abs=1e-4)
    assert Tally(0, 1, 0).interval()[0] == pytest.approx(0)
