"""The soak's story: a clue, a rumour, an accusation and an ending, east of every spawn."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from benchmarks.rig.games import Probe, position

EAST = 40
LORE = """\
facts:
  quarrel:
    about: {value: I heard them shouting at ten., do: [{add: {counter: clues}}]}
    cause: {value: money, spreads: true}
  butler:
    alibi:
      - when: {told: {subject: quarrel, predicate: about}}
        value: Very well. He was not in the pantry.
      - He was in the pantry all night.
  mill:
    about: It grinds. A ghost haunts the loft.
replies:
  accuse the butler:
    hears: [I accuse the butler, the butler did it]
    when: {counter: clues}
    say: Would you say that to a judge?
    answers:
      yes:
        say: Then take this key.
        do: [{give: key}, {rumour: "{name} accused the butler."}, {end: solved}]
      no: Then do not say it to me.
"""
PLOT = [
    Probe("widow tell me the alibi of butler", "all night"),
    Probe("widow which ghost haunts the loft of the mill?", "A ghost haunts the loft."),
    Probe("widow tell me about the quarrel", "shouting at ten"),
    Probe("widow tell me the alibi of butler", "not in the pantry"),
    Probe("lodger tell me the cause of quarrel", "money"),
    Probe("widow I accuse the butler", "to a judge?"),
    Probe("widow yes", "The butler is led away."),
]
"""What a new player whispers, in order, and must hear."""


def build_story(game: Path, spawns: Iterable[int]) -> None:
    npcs: dict[str, Any] = {}
    for spawn in spawns:
        x, y = position(spawn)
        home = {"position": [x + EAST, y]}
        npcs[f"widow{spawn}"] = {**home, "aliases": ["widow"], "knows": "story"}
        lodger = {"aliases": ["lodger"], "knows": "lore0", "behaviour": {"wander": 3}}
        npcs[f"lodger{spawn}"] = home | lodger
    endings = {"solved": {"title": "Solved", "text": "The butler is led away."}}
    sections = {"items": {"key": {}}, "npcs": npcs, "endings": endings}
    (game / "world/story.yaml").write_text(json.dumps(sections))
    (game / "knowledge/story.yaml").write_text(LORE)
