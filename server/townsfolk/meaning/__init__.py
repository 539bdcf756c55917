"""Ranks an author's facts by what a line means. It picks among them, and never writes a word."""

from townsfolk.meaning.evidence import Setting
from townsfolk.meaning.labels import listed
from townsfolk.meaning.model import Model, fingerprint, open_model
from townsfolk.meaning.ranker import Guess, Ranker, Ranking
from townsfolk.meaning.source import NO_MODEL, ModelError

__all__ = [
    "NO_MODEL",
    "Guess",
    "Model",
    "ModelError",
    "Ranker",
    "Ranking",
    "Setting",
    "fingerprint",
    "listed",
    "open_model",
]
