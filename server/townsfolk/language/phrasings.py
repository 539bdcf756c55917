"""A phrasing is a set of words that asks for a predicate when they stand around a subject."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count

from townsfolk.language.question import Sense
from townsfolk.language.roles import Role, Tag
from townsfolk.language.words import Word

SLOT = "x"
"""Stands for the subject in a phrasing."""
ANY_VERB = "verb"
"""Among the words that are at home in a question, stands for any that follows its subject."""
DOERS = frozenset({Role.SPEAKER, Role.LISTENER, Role.WANTING, Role.PREPOSITION})
"""After these, `do` or `have` is the main verb."""
STATEMENTS = {(Role.SPEAKER, verb) for verb in (Role.WANTING, Role.AUXILIARY, Role.LIGHT)}
STATEMENTS.add((Role.WANTING, Role.ARTICLE))

_made = count()


class Origin(IntEnum):
    """Where a phrasing comes from. Of two that fit as well, the earlier kind is tried first."""

    NAMED = 0
    GIVEN = 1
    BUILT_IN = 2


class Claim(IntEnum):
    OWN = 0
    """It is the author's own word."""
    ORDERED = 1
    """It minds which side of the subject its words are on."""
    ANY_ORDER = 2


class Strictness(IntEnum):
    """How little a phrasing allows in the clause besides its own words."""

    EXACT = 0
    STRICT = 1
    LENIENT = 2


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a group of phrasings asks for."""

    senses: tuple[Sense, ...]
    fits: frozenset[str]
    """The question words that it can answer."""
    also: frozenset[str] = frozenset()
    """Words that are at home in such a question, without making one."""
    after: frozenset[str] = frozenset()
    """Those, and the words that are at home only after the subject."""
    compounds: frozenset[str] = frozenset()
    """Nouns that may follow the subject directly: `ferry ticket`."""
    strictness: Strictness = Strictness.LENIENT
    absent: bool = False
    """The game has no such predicate."""


@dataclass(slots=True, eq=False)
class Phrasing:
    text: str
    meaning: Meaning
    needs: frozenset[str]
    """Lemmas; one marked `<` must act on the subject, and one marked `>` must follow it."""
    origin: Origin
    claim: Claim
    """Of phrasings with as many words, the one with the lowest claim is the best."""
    bare: bool = False
    """It is a question word and nothing more."""
    loose: bool = False
    """It is a lone verb, which says too little unless the line is plainly a question."""
    asks: frozenset[str] = frozenset()
    """Its own question words."""
    glue: frozenset[str] = frozenset()
    """What it needs without gaining by it."""
    tells: bool = False
    """It is a statement, as `I need a X` is, so `do I need a X` is not it."""
    lemmas: frozenset[str] = field(init=False)
    fits: frozenset[str] = field(init=False)
    order: int = field(init=False)

    def __post_init__(self) -> None:
        self.lemmas = frozenset(need.lstrip("<>") for need in self.needs) - self.glue
        self.fits = self.meaning.fits | self.asks if self.asks else self.meaning.fits
        self.order = next(_made)


def phrasing_of(words: Sequence[Word], meaning: Meaning, origin: Origin) -> Phrasing:
    slots = [at for at, word in enumerate(words) if word.text == SLOT]
    slot = slots[0] if slots and origin != Origin.NAMED and len(words) > 1 else None
    marked = set() if slot is None else marks(words, slot)
    needs = marked | {word.lemma for at, word in enumerate(words) if at != slot}
    needs -= {mark[1:] for mark in marked}
    text = " ".join("X" if word.text == SLOT else word.text for word in words)
    asks = frozenset(word.lemma for word in words if word.role == Role.QUESTION)
    glue = frozenset(word.lemma for word in words if Tag.COPULA in word.tags)
    claim = Claim.ORDERED if marked else Claim.ANY_ORDER
    bare = needs <= asks | glue
    tells = tuple(word.role for word in words[:2]) in STATEMENTS
    return Phrasing(text, meaning, frozenset(needs), origin, claim, bare, False, asks, glue, tells)


def marks(words: Sequence[Word], slot: int) -> set[str]:
    """Each verb and preposition, marked with its side of the subject as in the active voice."""
    marked = set()
    perfect = False
    for at, word in enumerate(words):
        if word.role == Role.AUXILIARY and at < slot and not (at and words[at - 1].role in DOERS):
            perfect = Tag.PERFECT in word.tags
        elif (word.form or word.role == Role.PREPOSITION) and at != slot:
            if Tag.COPULA in word.tags:
                perfect = False
                continue
            before = at < slot
            if word.form == "past" and word.role != Role.AUXILIARY:
                agent = at + 1 < len(words) and Tag.AGENT in words[at + 1].tags
                before = not agent if before else not perfect
            marked.add(("<" if before else ">") + word.lemma)
    return marked
