"""A small game with card players in it."""

from tests.kit import ROOT, write_game

PEOPLE = """
world: {spawns: [[0, 0]], purse: {coin: 10}}
npcs:
  odo: {position: [1, 0], knows: [inn]}
  maud: {position: [2, 0], knows: [inn], deck: tavern, skill: greedy, max_stake: 20}
  brisa: {position: [3, 0], knows: [inn], deck: marsh, skill: uct 20, max_stake: 0}
"""


def write_tavern(folder, people=PEOPLE):
    files = {
        "world/cards.yaml": (ROOT / "world" / "cards.yaml").read_text(),
        "world/people.yaml": people,
        "knowledge/inn.yaml": "facts: {ale: {price: 2}}",
    }
    return write_game(folder, files)
