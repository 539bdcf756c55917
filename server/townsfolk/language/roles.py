"""The classes of words that the rules know. The files in `data/` fill and describe them."""

from enum import StrEnum, auto


class Role(StrEnum):
    """The part that a word plays in a question: its list in `words.yaml`."""

    CONTENT = auto()
    """It is in no list."""
    NAME = auto()
    QUESTION = auto()
    ASKING = auto()
    WANTING = auto()
    ARTICLE = auto()
    POINTER = auto()
    POSSESSIVE = auto()
    SPEAKER = auto()
    OBJECT = auto()
    LISTENER = auto()
    PRONOUN = auto()
    AUXILIARY = auto()
    PREPOSITION = auto()
    CONJUNCTION = auto()
    LIGHT = auto()
    FILLER = auto()
    ADDRESS = auto()
    GREETING = auto()
    THANKS = auto()
    FAREWELL = auto()
    PRAISE = auto()
    KIND = auto()
    NEGATION = auto()
    COMPARISON = auto()
    QUALIFIER = auto()
    DISMISSAL = auto()
    NUMBER = auto()


class Tag(StrEnum):
    """A list in `grammar.yaml`. A word may be in several."""

    INDEFINITE = auto()
    BELONGING = auto()
    AGENT = auto()
    COPULA = auto()
    PAST = auto()
    SOONER = auto()
    AGO = auto()
    TIMING = auto()
    PERSONAL = auto()
    GENERAL = auto()
    QUANTIFIES = auto()
    PERFECT = auto()
    HELPER = auto()
    MODAL = auto()
    PERMITS = auto()
    RESEMBLES = auto()
    MAKES = auto()
    ENQUIRES = auto()
    MEASURES = auto()
    COMMENDS = auto()
    SHORTENED = auto()
    SERIES = auto()
    CHOICE = auto()
    LISTENER = auto()
    PLURAL = auto()
    MASCULINE = auto()
    FEMININE = auto()
    HERE = auto()
    HAILS = auto()
    LISTING = auto()
    FOLLOWS = auto()
    EVERY = auto()
    OURS = auto()
    POLITE = auto()
    FINAL = auto()
    PICKS = auto()
    SURNAME = auto()
    VAGUE = auto()
    TITLE = auto()


COURTESIES = (Role.FAREWELL, Role.THANKS, Role.GREETING)
IDLE = frozenset({Role.FILLER, Role.ADDRESS, *COURTESIES})
"""Roles of words that can be left out of any sentence."""
DETERMINERS = frozenset({Role.ARTICLE, Role.POINTER, Role.POSSESSIVE})
NOUNS = frozenset({Role.CONTENT, Role.NAME, Role.KIND})
