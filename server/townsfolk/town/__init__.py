"""The conversation core for a program that has a world of its own. See docs/python.md."""

from townsfolk.content import GameError, Problem
from townsfolk.meaning import ModelError
from townsfolk.messages import Choice, Link
from townsfolk.town.reply import (
    CounterEffect,
    Direction,
    Effect,
    EndEffect,
    Fact,
    FlagEffect,
    Reply,
    RumourEffect,
    Told,
)
from townsfolk.town.town import Town, load

__all__ = [
    "Choice",
    "CounterEffect",
    "Direction",
    "Effect",
    "EndEffect",
    "Fact",
    "FlagEffect",
    "GameError",
    "Link",
    "ModelError",
    "Problem",
    "Reply",
    "RumourEffect",
    "Told",
    "Town",
    "load",
]
