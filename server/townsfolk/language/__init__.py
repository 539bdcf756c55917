"""Text to a `Question`. Importing this package does not load spaCy; making a `Reader` does."""

from townsfolk.language.address import Callings, callings_of
from townsfolk.language.english import check_english
from townsfolk.language.mentions import as_values, mentions, takes_article
from townsfolk.language.question import Naming, Pronoun, Question, Reading, Request, Sense
from townsfolk.language.reader import Reader

__all__ = [
    "Callings",
    "Naming",
    "Pronoun",
    "Question",
    "Reader",
    "Reading",
    "Request",
    "Sense",
    "as_values",
    "callings_of",
    "check_english",
    "mentions",
    "takes_article",
]
