"""Whether a subject is a he, a she or an it, as far as its name and its open facts tell."""

from townsfolk.knowledge import ABOUT
from townsfolk.language import Pronoun
from townsfolk.talk.speaker import Speaker

STATED = ("pronoun", "pronouns", "gender", "sex")
"""Predicates by which an author says it outright."""


def pronoun_for(speaker: Speaker, key: str) -> Pronoun:
    """`THEY` is for a person of whom no more is known, and `NONE` for what may be anything."""
    directory, knows = speaker.directory, speaker.knows
    gender, mark = directory.reader.gender, directory.index.landmarks.get(key)
    for predicate in STATED:
        if claim := knows.open_fact(key, predicate):
            return gender(claim.values[0]) or Pronoun.THEY
    if (mark and not mark.walks) or (key in directory.goods and not mark):
        return Pronoun.IT
    name = knows.open_name(key) or key
    if found := gender(name):
        return found
    if not mark and name.islower():
        return Pronoun.NONE
    about = knows.open_fact(key, ABOUT)
    found = gender(" ".join(about.values), pronouns_only=True) if about else Pronoun.NONE
    return found or (Pronoun.THEY if mark or directory.reader.is_titled(name) else Pronoun.NONE)
