"""A yes or a no that has a fact's subject and its value in it, and no word for its predicate."""

import pytest

import townsfolk
from tests.kit import write_game

FACTS = """
facts:
  ferry: {destination: Tarn}
  Ann: {enemy: Bob, colour: green}
  Bob: {banned from: Swan, fears: water}
  Nia: {cabin: Heron, allergy: nuts}
  Cal: {avoids: Tarn, wants to be: rich}
  Dee: {next stop: Sull, father: Cal}
  sword: {weakness: fire}
"""


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    files = {"world/w.yaml": "npcs: {osk: {knows: [lore]}}", "knowledge/lore.yaml": FACTS}
    town = townsfolk.load(write_game(tmp_path_factory.mktemp("echoes"), files))
    return lambda line: town.ask("osk", line).text


@pytest.mark.parametrize(
    "line",
    [
        "is the ferry in Tarn",
        "is the ferry at Tarn?",
        "is Ann Bob",
        "is Bob in the Swan",
        "is Bob on the water",
        "does Nia have nuts",
        "is Cal in Tarn",
        "is Cal rich",
        "is Dee in Sull",
        "is Dee Cal",
        "is the sword on fire",
        "is there fire in the sword",
    ],
)
def test_a_predicate_that_neither_places_nor_describes_settles_nothing(said, line):
    assert not said(line).startswith(("Yes", "No."))


@pytest.mark.parametrize(
    "line",
    ["is Nia in Heron", "is Ann green", "is Bob banned from the Swan", "is Cal Dee's father"],
)
def test_one_that_does_or_that_is_named_gets_a_yes(said, line):
    assert said(line).startswith("Yes.")
