"""A wish to trade gets the terms, and only a plain yes moves goods."""

import pytest

from tests.talk.town import Town, town_game

WISHES = ["can I buy a rope?", "I'd like a rope", "rope please", "I want to buy a rope?"]


@pytest.mark.parametrize("wish", WISHES)
def test_yes_accepts_an_offer(ann, wish):
    offer = ann.line(wish)
    assert offer.text == "That would be 2 coins for 1 rope. Is it a deal?"
    assert ann.has("coin") == 30
    ann.replies(offer.choices[0].text)
    assert (ann.has("coin"), ann.has("rope")) == (28, 1)


@pytest.mark.parametrize("line", ["no", "no thanks", "thanks", "yes but where is the sty", "rope"])
def test_any_other_line_lets_it_drop(ann, line):
    assert "4 coins" in ann.told("can I have two ropes?")
    ann.replies(line)
    ann.replies("yes")
    assert (ann.has("coin"), ann.has("rope")) == (30, 0)


def test_a_buyer_names_what_they_pay(town):
    ann = town.join()
    ann.replies("I want to buy a rope")
    town.simulation.world.space.move(ann.visitor.player, (0, 50))
    assert ann.told("will you buy my rope?").startswith("I pay 1 coin for 1 ")
    ann.replies("ok")
    assert (ann.has("coin"), ann.has("rope")) == (29, 0)


def test_an_authors_predicate_does_not_break_an_order(tmp_path):
    lore = "facts: {trade: {how to buy: Ask a trader.}}"
    ann = Town(town_game(tmp_path, **{"knowledge/edda.yaml": lore})).join()
    ann.replies("I want to buy a rope")
    assert ann.has("rope") == 1


def test_a_wish_that_nobody_here_can_meet_asks_who_can(ann):
    assert "Hild Cleaver" in ann.told("can I buy a ham?")
