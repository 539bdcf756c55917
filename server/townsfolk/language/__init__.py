"""Text to a `Question`. Importing this package does not load spaCy; making a `Reader` does."""

from townsfolk.language.address import Callings, callings_of
from townsfolk.language.english import check_english
from townsfolk.language.mentions import as_values, mentions
from townsfolk.language.question import Lot, Naming, Pronoun, Question, Reading, Request, Sense
from townsfolk.language.reader import Reader
from townsfolk.language.requests import Market, RequestReader
from townsfolk.language.roles import Role, Tag
from townsfolk.language.stances import Stance, stance
from townsfolk.language.words import Word

__all__ = [
    "Callings",
    "Lot",
    "Market",
    "Naming",
    "Pronoun",
    "Question",
    "Reader",
    "Reading",
    "Request",
    "RequestReader",
    "Role",
    "Sense",
    "Stance",
    "Tag",
    "Word",
    "as_values",
    "callings_of",
    "check_english",
    "mentions",
    "stance",
]
