"""Facts that are unknown, negative, in prose or in several places."""

import pytest

import townsfolk
from tests.kit import write_game

WORLD = """
places: {market: {position: [1, 1]}, mill: {position: [0, 50]}, forge: {position: [-80, 0]}}
npcs:
  osk: {position: [0, 0], knows: [lore]}
  mara: {name: Mara, position: [5, 30], knows: [lore]}
"""
FACTS = """
facts:
  Swan: {kind: inn, haunted: unknown, cellar: unknown}
  Boar: {kind: inn}
  Tarn: {kind: town, temperature: -10 degrees}
  Sull: {kind: town, temperature: -20 degrees}
  Mara: {kind: a retired soldier from the far north, age: 41}
  Bob: {occupation: smith, age: 50}
  oak: {kind: a tree of the old forest, age: 300}
  market: {location: [mill, forge]}
  mill: {about: A mill.}
  forge: {about: A forge.}
"""


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    files = {"world/w.yaml": WORLD, "knowledge/lore.yaml": FACTS}
    return townsfolk.load(write_game(tmp_path_factory.mktemp("odd"), files), model="none")


def test_a_figure_below_zero_keeps_its_sign(town):
    assert "-15 degrees" in town.ask("osk", "what is the average temperature of the towns").text


@pytest.mark.parametrize("line", ["does the Swan have a cellar", "which inn has a cellar"])
def test_a_predicate_whose_every_value_is_unknown_settles_nothing(town, line):
    assert not town.ask("osk", line).text.startswith(("Yes", "No."))


def test_kinds_in_prose_do_not_make_a_person_of_a_tree(town):
    assert town.ask("osk", "who is the oldest").text.startswith("Bob")


def test_each_place_nearby_has_its_own_way_though_one_is_in_two(town):
    reply = town.ask("osk", "what's nearby", at=(0, 0))
    assert "mill (50 metres north)" in reply.text
    assert "forge (80 metres west)" in reply.text
