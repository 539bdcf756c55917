"""A small game for the world's tests, and a save that the test decides when to finish."""

from collections import deque

from tests.kit import dialogue_of, load, write_game
from townsfolk.app.simulation import Simulation
from townsfolk.messages import Rumoured

FILES = {
    "world/hamlet.yaml": """
        world: {name: Hamlet, spawns: [[0, 0]], earshot: 15, purse: {coin: 10}}
        places:
          north gate: {position: [0, 40]}
          south gate: {position: [0, -40]}
          tower: {position: [300, 0]}
          cave: {position: [20, 20], hidden: true}
        npcs:
          ada:
            name: Ada Thorn
            aliases: [grocer]
            position: [2, 0]
            knows: lore
            greeting: [One., Two., Three., Four.]
            sells: {apple: 2, goat: 3}
            buys: {apple: 1, old boot: 2}
          ben: {name: Ben Marsh, position: [8, 0], knows: [lore, ben]}
          cyd: {name: Cyd, position: [0, 100], knows: lore, greeting: Well met.}
        items:
          apple: {}
          boot: {}
          old boot: {}
          medal: {bound: true}
        creatures:
          goat: {limit: 3}
    """,
    "knowledge/lore.yaml": """
        facts:
          tower: {about: It leans., aliases: [keep]}
          riddle: {about: "Tell me about riddle?"}
          weather: {about: It is fine.}
    """,
    "knowledge/ben.yaml": """
        facts:
          weather: {about: It will rain.}
    """,
}


def simulate(folder, files=(), **options):
    game = load(write_game(folder, FILES | dict(files)))
    return Simulation(game, dialogue=dialogue_of(game), **options)


def arrive(simulation, *names, **options):
    visitors = [simulation.join(name, **options) for name in names]
    for visitor in visitors:
        visitor.events()
    return visitors


class SlowVault:
    def __init__(self):
        self.waiting = deque()
        self.saved = {}

    def rumours(self):
        return Rumoured()

    def ground(self):
        return []

    def world_flags(self):
        return {}

    def commit(self, act, characters, done, ground=(), world_flags=None):
        self.waiting.append((characters, done))

    def enrol(self, character, password_hash, done):
        self.saved[character.name] = character
        done(None)

    def finish(self, failure=None):
        characters, done = self.waiting.popleft()
        if not failure:
            self.saved |= {character.name: character for character in characters}
        done(failure)


def edit(simulation, folder, *swaps):
    """Reload the hamlet with each `(old, new)` piece of its world file swapped."""
    text = FILES["world/hamlet.yaml"]
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    simulation.reload(load(write_game(folder, {"world/hamlet.yaml": text})))
