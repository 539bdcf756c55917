"""Moraf's land goes to herders, and its free pig is worth no more than a bought one."""

from dataclasses import replace
from math import dist

import pytest

from tests.kit import ROOT, load, simulate, texts
from townsfolk.messages import Sheet
from townsfolk.world.ledger import Change

STEWARD, STY, OAKS, BUTCHER = (12, 10), (-7, -9), (-82, 2), (44, -12)


@pytest.fixture(scope="module")
def moraf():
    return load(ROOT)


def gain(simulation, visitor, goods, **more):
    simulation.world.ledger.transact([Change(visitor.player, goods, **more)], lambda failure: None)
    simulation.settle()


def visit(simulation, visitor, spot, seconds=1):
    visitor.type(f"go {spot[0]},{spot[1]}")
    simulation.wait(dist(visitor.player.at, spot) / 12 + seconds)
    return texts(visitor.events())


def newcomer(moraf):
    simulation = simulate(moraf)
    ann = simulation.join("Ann", STEWARD)
    simulation.wait(1)
    assert ann.player.sheet.quests == {"land": "started"}
    return simulation, ann


def test_neither_coins_nor_fat_pigs_from_others_win_land(moraf):
    simulation, ann = newcomer(moraf)
    gain(simulation, ann, {"coin": 100, "fat pig": 6})
    visit(simulation, ann, BUTCHER)
    ann.type("sell pigs")
    assert any("does not smell of pig" in text for text in visit(simulation, ann, STEWARD))
    assert "deed" not in ann.player.sheet.goods


def test_a_character_from_before_the_count_needs_only_the_coins(moraf):
    simulation, ann = newcomer(moraf)
    saved = ann.player.character(Sheet({"coin": 50}, {}, {"land": "started"}))
    old = simulation.join("Olga", STEWARD, replace(saved, name="Olga"))
    simulation.wait(1)
    assert old.player.sheet.goods["deed"] == 1


def test_a_runt_brings_one_pigs_profit_and_only_once_it_is_fat(moraf):
    simulation, ann = newcomer(moraf)
    ann.type("drop 10 coins")
    visit(simulation, ann, STY)
    for line in ("drop runt pig", "give runt pig to odo", "hello", "hello"):
        ann.type(line)
        simulation.wait(1)
    visit(simulation, ann, BUTCHER)
    ann.type("sell my pig")
    assert ann.player.sheet.goods == {"runt pig": 1}
    visit(simulation, ann, OAKS, 75)
    visit(simulation, ann, STY)
    visit(simulation, ann, BUTCHER)
    ann.type("sell my pig")
    odo, brisa = moraf.npcs["odo"], moraf.npcs["brisa"]
    assert ann.player.sheet.goods == {"coin": brisa.buys["fat pig"] - odo.sells["pig"]}


def test_a_dropped_pig_waits_and_draws_no_wolf(moraf):
    simulation, ann = newcomer(moraf)
    gain(simulation, ann, {"pig": 1})
    visit(simulation, ann, OAKS, 0)
    ann.type("drop pig")
    simulation.wait(60)
    assert texts(ann.type("take pig"))[-1] == "You pick up 1 pig."
    assert [beast.kind for beast in ann.player.herd] == ["pig"]
