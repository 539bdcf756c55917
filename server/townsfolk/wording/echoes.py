"""Saying a player's own words back, where they are surely the name of something."""

import re

from townsfolk import inflection
from townsfolk.wording.lexicon import WORDS

MOST_WORDS = 3
_NOT_IN_NAMES = WORDS["pronouns"] | WORDS["auxiliaries"] | WORDS["question_words"]


def echo(words: str, typed: str, is_noun: bool | None) -> str | None:
    """`the well`, `any saw`, `Zed`; but nothing for `alive`.

    `is_noun` tells of the head of `words`, and is None if the dictionary does not have it.
    """
    found = re.search(rf"(?:\b(\w{{1,8}}) )?\b({re.escape(words)})(?!\w)", typed, re.IGNORECASE)
    parts = words.lower().split()
    if not found or len(parts) > MOST_WORDS or not _NOT_IN_NAMES.isdisjoint(parts):
        return None
    before, name = (found[1] or "").lower(), found[2]
    if before and name.istitle():
        return f"the {name}" if before == "the" else name
    name = name.lower()
    if is_noun is False or not (before in WORDS["before_names"] or inflection.is_plural(name)):
        return None
    if before == "the":
        return f"the {name}"
    is_counted = is_noun or before in ("a", "an")
    return f"any {name}" if is_counted and inflection.takes_article(name) else name
