"""Facts, queries over them, and secrecy.

A file of facts is a `Book`. Start at `informant`, through which every answer is drawn from them.
"""

from townsfolk.knowledge.answer import Answer, Claim
from townsfolk.knowledge.facts import (
    ABOUT,
    KIND,
    LOCATION,
    Book,
    Condition,
    Fact,
    Predicate,
    Subject,
)
from townsfolk.knowledge.grapevine import Grapevine, Source
from townsfolk.knowledge.hearsay import Hearsay, Overheard
from townsfolk.knowledge.index import Index, Landmark, value_key
from townsfolk.knowledge.informant import Holds, Informant

__all__ = [
    "ABOUT",
    "KIND",
    "LOCATION",
    "Answer",
    "Book",
    "Claim",
    "Condition",
    "Fact",
    "Grapevine",
    "Hearsay",
    "Holds",
    "Index",
    "Informant",
    "Landmark",
    "Overheard",
    "Predicate",
    "Source",
    "Subject",
    "value_key",
]
