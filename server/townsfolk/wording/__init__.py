"""One fact as English: a sentence that states it, a phrase that names it, a question that asks it.

Start at `sentences`. A predicate's name has a shape (`shapes`), a value has a form (`values`), and
a subject has a role (`casting`). By these `choosing` picks a template from `data/sentences.yaml`,
and `templates` fills it. Where nothing fits, the fact is named and the value follows.
"""

from townsfolk.wording.articles import Usage, usage_in
from townsfolk.wording.capitals import capitalised, inline
from townsfolk.wording.casting import as_said, cast
from townsfolk.wording.echoes import echo
from townsfolk.wording.referents import Referent, Role, Span, by_pronoun
from townsfolk.wording.reported import (
    as_clause,
    as_sentence,
    in_quotes,
    is_first_person,
    is_one_statement,
    points_back,
    to_their_face,
)
from townsfolk.wording.sentences import (
    describes,
    everyday,
    listed,
    mention,
    question,
    sentence,
    topic,
)
from townsfolk.wording.shapes import SHAPES
from townsfolk.wording.templates import Sentence
from townsfolk.wording.values import Spot, Value, truth_of

__all__ = [
    "SHAPES",
    "Referent",
    "Role",
    "Sentence",
    "Span",
    "Spot",
    "Usage",
    "Value",
    "as_clause",
    "as_said",
    "as_sentence",
    "by_pronoun",
    "capitalised",
    "cast",
    "describes",
    "echo",
    "everyday",
    "in_quotes",
    "inline",
    "is_first_person",
    "is_one_statement",
    "listed",
    "mention",
    "points_back",
    "question",
    "sentence",
    "to_their_face",
    "topic",
    "truth_of",
    "usage_in",
]
