"""Finds the written replies that a line is like: by its words, and then by what it means."""

from townsfolk.meaning.replies.contest import Contest
from townsfolk.meaning.replies.encoded import Encodings, Sentence
from townsfolk.meaning.replies.gist import Gist, Gists
from townsfolk.meaning.replies.repertoire import Match, Repertoire

__all__ = ["Contest", "Encodings", "Gist", "Gists", "Match", "Repertoire", "Sentence"]
