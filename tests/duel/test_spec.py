import re
from pathlib import Path

import pytest
from pydantic import ValidationError

from tests.duel.positions import read_decks
from townsfolk.duel.skill import Skill, parse_skill

DOG = "dog: {cost: 1, power: 2, toughness: 1}"


def test_a_deck_has_one_entry_for_each_copy():
    decks, problems = read_decks(
        f"cards: {{{DOG}, hot_coal: {{kind: instant, cost: 1, does: {{damage: 1}}}}}}\n"
        "decks: {mine: {cards: {dog: 8, hot_coal: 2}}}"
    )
    assert problems == []
    assert [card.name for card in decks["mine"].cards] == ["Dog"] * 8 + ["Hot Coal"] * 2
    assert decks["mine"].cards[-1].effect.target == "anything"


@pytest.mark.parametrize(
    ("card", "path", "words"),
    [
        ("{cost: 1}", (), "needs power and toughness"),
        ("{cost: 1, kind: instant}", (), "needs an effect"),
        ("{cost: 1, kind: instant, flying: yes, does: {heal: 1}}", ("flying",), "only a creature"),
        ("{cost: 1, kind: instant, does: {damage: 0}}", ("does",), "does nothing"),
        ("{cost: 1, kind: instant, does: {damage: 1, boost: 1}}", ("does",), "one target"),
        ("{cost: 1, kind: instant, does: {heal: 1, target: spell}}", ("does", "target"), "Remove"),
        ("{cost: 1, kind: instant, does: {boost: 1, target: spell}}", ("does", "target"), "own"),
        ("{cost: 1, kind: sorcery, does: {counter: yes}}", ("kind",), "instant"),
        ("{cost: 1, power: 1, toughness: 1, play_when: []}", ("play_when",), "for spells"),
    ],
)
def test_a_card_that_makes_no_sense_is_reported_where_it_is_wrong(card, path, words):
    _, [(where, message, fix)] = read_decks(f"cards: {{odd: {card}}}")
    assert where == ("cards", "odd", *path)
    assert words in f"{message} {fix}"


@pytest.mark.parametrize(
    "card", ["{cost: 0}", "{cost: 7}", "{cost: 1, power: 21}", "{cost: 1, does: {draw: 4}}"]
)
def test_numbers_have_limits(card):
    with pytest.raises(ValidationError):
        read_decks(f"cards: {{odd: {card}}}")


def test_a_faulty_deck_is_left_out_with_every_reason():
    decks, problems = read_decks(f"cards: {{{DOG}}}\ndecks: {{mine: {{cards: {{dgo: 3}}}}}}")
    assert decks == {}
    assert problems == [
        (("decks", "mine", "cards", "dgo"), "there is no card 'dgo'", "Did you mean 'dog'?"),
        (
            ("decks", "mine", "cards"),
            "a deck holds 10 to 60 cards, and this one has 3",
            "Add some.",
        ),
    ]


@pytest.mark.parametrize(
    ("written", "skill"),
    [
        ("uct", Skill("uct", 500)),
        ("alphabeta  2", Skill("alphabeta", 2)),
        ("greedy", Skill("greedy", 0)),
    ],
)
def test_a_skill_is_one_line(written, skill):
    assert parse_skill(written) == skill == parse_skill(str(skill))


@pytest.mark.parametrize("written", ["", "clever", "greedy 3", "uct 0", "uct -1", "uct 5001", []])
def test_other_skills_are_refused(written):
    with pytest.raises(ValueError, match=r"skill is|number"):
        parse_skill(written)


def test_the_manuals_example_is_a_sound_deck():
    manual = (Path(__file__).parents[2] / "docs" / "cards.md").read_text(encoding="utf-8")
    decks, problems = read_decks(re.findall(r"```yaml\n(cards:.*?)```", manual, re.DOTALL)[0])
    assert (len(decks["ratcatcher"].cards), problems) == (24, [])
