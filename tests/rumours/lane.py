"""Three NPCs in a row, each in earshot of the next, and a fourth far off."""

import json

from tests.kit import load, simulate, texts, write_game

SHOUT = [{"on": {"event": "speak", "words": "boo"}}]
GEESE = {"rumour": {"text": "{name} frightened the geese.", "name": "geese"}}
NPCS = {
    "maud": {"position": [0, 0], "knows": "maud", "pronoun": "she", "behaviour": [*SHOUT, GEESE]},
    "odo": {"position": [12, 0], "knows": "odo"},
    "gorun": {"position": [24, 0], "knows": "odo"},
    "harl": {"position": [200, 0], "knows": "odo"},
}
FACTS = {
    "quarrel": {
        "about": "I heard them shouting at ten.",
        "cause": "money",
    },
    "Lady Vane": {"age": "54", "alibi": "She was in the garden.", "lover": "my brother"},
    "Finch": {"age": "31", "debt": "40 coins"},
    "mill": {"owner": "Finch"},
    "pig": {"about": "Pigs fatten on acorns.", "colour": "pink"},
}
OWN = {"pig": {"colour": "black"}, "Bram": {"age": "70"}}


def spreading(facts):
    return {
        subject: {p: {"value": value, "spreads": True} for p, value in known.items()}
        for subject, known in facts.items()
    }


def write(folder, facts=None, own=OWN, more=None, **npcs):
    """An NPC given as None is left out."""
    cast = {key: NPCS.get(key, {}) | npcs.get(key, {}) for key in NPCS if npcs.get(key, 1)}
    facts = spreading(FACTS) if facts is None else facts
    files = {
        "world/lane.yaml": {"world": {"spawns": [[0, 500]]}, "npcs": cast},
        "knowledge/maud.yaml": {"facts": facts},
        "knowledge/odo.yaml": {"facts": own},
    } | (more or {})
    return write_game(folder, {name: json.dumps(data, indent=1) for name, data in files.items()})


class Lane:
    def __init__(self, folder, *arguments, model=None, **details):
        self.folder = folder
        self.simulation = simulate(load(write(folder, *arguments, **details)), model=model)
        self.grapevine = self.simulation.world.gossip.grapevine
        self.wait = self.simulation.wait
        self.ann = self.simulation.join("Ann")

    def edit(self, *arguments, **details):
        self.simulation.reload(load(write(self.folder, *arguments, **details)))

    def line(self, npc, text, player=None):
        return (player or self.ann).ask(npc, text)[-1].line

    def ask(self, npc, text, player=None):
        return texts((player or self.ann).ask(npc, text))[-1].partition(": ")[2]

    def boo(self, player=None, npc="maud", words="boo"):
        (player or self.ann).ask(npc, words)
        self.wait(0.4)
