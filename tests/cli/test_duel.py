import json

import pytest

from tests.kit import ROOT, townsfolk, write_game

QUICK = ["duel", "--game", ROOT, "--games", 10, "--simulations", 10]


def test_json_is_the_three_counts_and_a_seed_repeats_them():
    first, second = (townsfolk(*QUICK, "--seed", 3, "--json", fresh=True) for _ in range(2))
    counts = json.loads(first.stdout)
    assert (list(counts), sum(counts.values())) == (["wins", "losses", "draws"], 10)
    assert second.stdout == first.stdout
    assert "10 of 10 played" in first.stderr


def test_the_report_names_the_players_and_gives_an_interval():
    report = townsfolk(*QUICK, "--ai", "alphabeta 1", "--against", "uct", "--deck", "Marsh").stdout
    assert report.startswith("alphabeta 1 against uct 10, with the marsh deck")
    assert "95% confidence" in report


@pytest.mark.parametrize(
    ("wrong", "advice"), [("--ai", "greedy, alphabeta, uct"), ("--deck", "tavern, marsh")]
)
def test_a_wrong_name_lists_the_right_ones(wrong, advice):
    done = townsfolk(*QUICK, wrong, "clever")
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr


def test_a_game_without_decks_is_told_so(tmp_path):
    write_game(tmp_path, {"world/a.yaml": "places: {sty: {position: [0, 0]}}"})
    done = townsfolk("duel", "--game", tmp_path)
    assert done.returncode == 1
    assert "This game has no decks." in done.stderr
