from typer.testing import CliRunner

from tests.kit import write_game
from townsfolk.cli import app

WORLD = """
world: {spawns: [[0, 0]], purse: {coin: 5}, day: 240}
places:
  mill: {position: [60, 0]}
items:
  rope: {}
npcs:
  ida:
    position: [0, 1]
    knows: [lore]
    greeting: Hello there.
    sells: {rope: 3}
"""
LORE = """\
facts:
  fish: {price: 5}
  mill: {about: It grinds.}
  luck: {about: [Heads., Tails.]}
"""


def small_game(folder, world=WORLD, lore=LORE, **transcripts):
    files = {f"transcripts/{name}.txt": text for name, text in transcripts.items()}
    return write_game(folder, {"world/w.yaml": world, "knowledge/lore.yaml": lore, **files})


def run(*arguments):
    """A command in this process, which spares each call the loading of spaCy."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
