"""Saying a player's own words back, where they are surely the name of something."""

import re

from townsfolk import inflection
from townsfolk.wording.lexicon import WORDS

MOST_WORDS = 3
_NOT_IN_NAMES = WORDS["pronouns"] | WORDS["auxiliaries"] | WORDS["question_words"]
_FOUND = re.compile(r"([^\n]+)\n.*?(?:\b(\w{1,8}) )?\b(\1)(?!\w)", re.IGNORECASE | re.DOTALL)
"""The words, a line break, and the text that has them. A pattern for each would be slow to make."""


def echo(words: str, typed: str, is_noun: bool | None) -> str | None:
    """`the well`, `any saw`, `Zed`; but nothing for `alive`.

    `is_noun` tells of the head of `words`, and is None if the dictionary does not have it.
    """
    parts = words.lower().split()
    if len(parts) > MOST_WORDS or not _NOT_IN_NAMES.isdisjoint(parts):
        return None
    if not (found := _FOUND.match(f"{words}\n{typed}")):
        return None
    before, name = (found[2] or "").lower(), found[3]
    if before and name.istitle():
        return f"the {name}" if before == "the" else name
    name = name.lower()
    if is_noun is False or not (before in WORDS["before_names"] or inflection.is_plural(name)):
        return None
    if before == "the":
        return f"the {name}"
    is_counted = is_noun or before in WORDS["indefinite"]
    return f"any {name}" if is_counted and inflection.takes_article(name) else name
