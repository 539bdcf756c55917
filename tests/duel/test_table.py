import json
from random import Random

import pytest

from tests.duel.positions import CARDS, EVERY_CARD, WORDS, cast, played, table
from townsfolk.duel.match import Match
from townsfolk.duel.options import Options
from townsfolk.duel.pieces import FIGHT, Event
from townsfolk.duel.rules import Duel
from townsfolk.duel.table import table_data, table_text


def labels(duel):
    return [option.label for option in Options(duel, WORDS).all]


def test_the_table_in_text():
    duel = table(
        hand=["Wild Boar", "Spark"],
        mine=["Barn Owl"],
        theirs=["Poacher"],
        their_hand=["Hush"],
        mana=(3, 2),
    )
    events = [Event("turn", 0, amount=3), Event("draw", 0, CARDS["Spark"])]
    text = table_text(table_data(Match(duel).view(0), WORDS, events), WORDS, events)
    assert text.splitlines() == [
        "-- Your turn, with 3 mana. --",
        "You draw Spark.",
        "",
        "Gorun: 12 life, 2 mana, 1 in hand, 22 to draw",
        "  Poacher 1/1 Tap it: Destroy a tapped creature.",
        "You: 12 life, 3 mana, 21 to draw",
        "  Barn Owl 2/2 Flying.",
        "Your hand:",
        "  Spark (1 mana) Instant. 2 damage to the opponent or a creature.",
        "  Wild Boar (4 mana) 4/4",
        "Your move. Type a number:",
        "  1. Play Spark on Poacher",
        "  2. Play Spark on Gorun",
        "  3. Attack with Barn Owl",
        "  4. End your turn",
    ]


def test_twins_are_told_apart():
    assert labels(table(mine=["Grey Wolf"] * 2)) == [
        "Attack with Grey Wolf A and Grey Wolf B",
        "Attack with Grey Wolf A",
        "Attack with Grey Wolf B",
        "End your turn",
    ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2", "Play Spark on Gorun"),
        ("play SPARK on sow", "Play Spark on Prize Sow"),
        ("attack with owl", "Attack with Barn Owl"),
        ("attack with wolf and owl", "Attack with Barn Owl and Grey Wolf"),
        ("pass", "End your turn"),
        ("end turn", "End your turn"),
    ],
)
def test_a_move_is_picked_by_number_or_by_words(typed, expected):
    duel = table(hand=["Spark"], mine=["Barn Owl", "Grey Wolf"], theirs=["Prize Sow"])
    assert Options(duel, WORDS).pick(typed).label == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("9", "Type a number from 1 to 3"),
        ("0", "Type a number from 1 to 3"),
        ("play spark", "Which one? 1. Play Spark on Prize Sow; 2. Play Spark on Gorun"),
        ("play troll", "Bridge Troll costs 6 mana, and you have 2."),
        ("play hush", "Hush has nothing to aim at."),
        ("play spark on dog", "Spark cannot be played that way."),
        ("attack with dog", "Farm Dog has just arrived"),
        ("attack", "You attack once in your own turn"),
    ],
)
def test_an_illegal_move_is_explained(typed, expected):
    hand = ["Farm Dog", "Spark", "Hush", "Bridge Troll"]
    duel = played(table(hand=hand, theirs=["Prize Sow"], mana=(3, 0)), cast("Farm Dog"))
    assert expected in Options(duel, WORDS).pick(typed)


@pytest.mark.parametrize(
    ("typed", "is_move"),
    [("3.", True), ("Spark", True), ("attack him", True), ("2 ales", False), ("sparks?", False)],
)
def test_moves_are_told_from_speech(typed, is_move):
    assert Options(table(hand=["Spark"]), WORDS).concerns(typed) == is_move


def test_an_illegal_block_is_explained():
    duel = table(hand=["Farm Dog"], mine=["Wild Boar", "Yard Goose"], theirs=["Barn Owl"], active=1)
    assert Options(duel, WORDS).pick("1") == "Wait for Gorun to move."
    options = Options(played(duel, FIGHT), WORDS)
    assert options.pick("block with boar") == "Wild Boar cannot block a flyer."
    assert "once attackers and blockers are chosen" in options.pick("play dog")


def test_the_other_hand_is_never_named():
    match = Match(table(hand=["Farm Dog"], their_hand=["Bridge Troll", "Spark"], mana=(1, 0)))
    match.duel.sides[1].library = [CARDS["Marsh Drake"]] * 5
    match.play(cast("Farm Dog"))
    data = table_data(match.view(0), WORDS, match.take_events(0))
    assert data["story"] == [
        "You play Farm Dog.",
        "There is nothing more that you can do this turn.",
        "Gorun's turn.",
        "Gorun draws a card.",
    ]
    shown = json.dumps(data)
    assert not any(name in shown for name in ("Troll", "Spark", "Drake"))


def test_every_option_is_legal_does_what_it_says_and_has_words():
    for seed in range(40):
        rng = Random(seed)
        match = Match(Duel.deal(EVERY_CARD, rng.random))
        while match.duel.moves:
            events = match.take_events(0)
            data = table_data(match.view(0), WORDS, events)
            assert "{" not in table_text(json.loads(json.dumps(data)), WORDS, events, whole=True)
            options = Options(match.duel, WORDS)
            if not options.all:
                match.play(rng.choice(match.duel.moves))
                continue
            assert all(options.pick(each.label) == each for each in options.all)
            option = rng.choice(options.all)
            for move in option.moves:
                match.play(move)
            if option.label.startswith("Attack"):
                sent = [e for e in match.duel.log if e.kind == "attack" and e.seat == 0]
                assert len(sent) == len(option.creatures)
