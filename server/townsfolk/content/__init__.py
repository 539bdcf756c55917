"""YAML to one validated, immutable game. See docs/authoring.md."""

from townsfolk.content.game import Creature, Game, Good, Npc, Place, Plan, Quest, Settings
from townsfolk.content.loader import Loader, Progress
from townsfolk.content.problems import GameError, Problem
from townsfolk.content.voice import Voice

__all__ = [
    "Creature",
    "Game",
    "GameError",
    "Good",
    "Loader",
    "Npc",
    "Place",
    "Plan",
    "Problem",
    "Progress",
    "Quest",
    "Settings",
    "Voice",
]
