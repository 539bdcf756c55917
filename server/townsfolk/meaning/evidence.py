"""What the scorer is told of a line and of each passage, besides their vectors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from townsfolk.knowledge import Book
from townsfolk.language import Naming, Reader, Reading
from townsfolk.language.roles import Role
from townsfolk.language.words import Word
from townsfolk.meaning.encoder import Vectors
from townsfolk.meaning.passages import TELLING, Passage

ROLES = (
    *(
        Role.CONTENT,
        Role.QUESTION,
        Role.AUXILIARY,
        Role.PREPOSITION,
        Role.ARTICLE,
        Role.PRONOUN,
        Role.SPEAKER,
    ),
    *(
        Role.LISTENER,
        Role.POSSESSIVE,
        Role.POINTER,
        Role.LIGHT,
        Role.FILLER,
        Role.KIND,
        Role.NEGATION,
        Role.NUMBER,
    ),
    *(
        Role.COMPARISON,
        Role.QUALIFIER,
        Role.WANTING,
        Role.CONJUNCTION,
        Role.PRAISE,
        Role.THANKS,
        Role.GREETING,
    ),
)
ASKS = ("what", "who", "where", "when", "why", "how")
FORMS = ("plain", "s", "ing", "past")
MOST_SHARERS = 8


@dataclass(slots=True)
class Setting:
    """What the conversation adds to a line."""

    books: Sequence[Book]
    """Those of the NPCs who hear it."""
    earlier: Sequence[str] = ()
    """What was last asked about, which an `it` may be."""
    mentioned: Sequence[str] = ()
    """What the last answer named, which it may be too."""
    asked: str = ""
    """The predicate that was last asked for."""
    listeners: Sequence[str] = ()
    """What a `you` would be."""


@dataclass(slots=True)
class Mentions:
    whole: dict[str, range] = field(default_factory=dict)
    """The subjects whose names are in the line, and where."""
    part: dict[str, range] = field(default_factory=dict)
    """Those with just a word of their name in it."""


def mentions_in(reader: Reader, words: list[Word], line: str) -> Mentions:
    found, names, free = Mentions(), reader.names, 0
    for at, word in enumerate(words):
        if at < free:
            continue
        end, keys = names.whole(words, at, line) if word.stem in names.longest else (at, ())
        if keys:
            found.whole |= dict.fromkeys(keys, range(at, free := end))
        elif word.role in TELLING and len(some := names.sharers.get(word.stem, ())) <= MOST_SHARERS:
            for name in some:
                found.part |= {key: range(at, at + 1) for _, key in names.entries[name]}
    return found


@lru_cache(4096)
def _kind(role: str, asks: str, form: str, real: bool, mended: bool, owns: bool) -> list[bool]:
    return [
        *(role == each for each in ROLES),
        *(asks == each for each in ASKS),
        *(form == each for each in FORMS),
        *(real, mended, owns),
    ]


def word_evidence(reader: Reader, words: list[Word], mentions: Mentions) -> Vectors:
    """For each word, what kind it is and where it stands."""
    named = {at for span in mentions.whole.values() for at in span}
    rows, asking = [], False
    for at, word in enumerate(words):
        opens = not at or bool(words[at - 1].pause)
        asking = word.role in (Role.QUESTION, Role.ASKING) or (
            word.role == Role.AUXILIARY if opens else asking
        )
        asks = word.text if word.role == Role.QUESTION else ""
        kind = _kind(word.role, asks, word.form, word.real, word.mended, word.owns)
        cues = not reader.predicates.keys().isdisjoint(reader.cued.get(word.lemma, ()))
        known = at in named, reader.names.has(word.stem), cues
        rows.append([*kind, *known, opens, bool(word.pause), asking])
    ending, last = "", True
    for at in reversed(range(len(words))):
        if words[at].pause in (".", "?"):
            ending, last = words[at].pause, at + 1 == len(words)
        rows[at] += (ending == "?", last)
    return np.array(rows, np.float32)


def pair_evidence(
    words: list[Word], mentions: Mentions, passages: list[Passage], cues: Mapping[str, set[str]]
) -> Vectors:
    """For each passage and word: the word names its subject, stands before or after that name,
    or is in a phrasing of its predicate."""
    pairs = np.zeros((len(passages), len(words) + 2, 4), np.float32)
    cued = [(at + 1, cues[word.lemma]) for at, word in enumerate(words) if word.lemma in cues]
    for row, passage in enumerate(passages):
        if span := mentions.whole.get(passage.key) or mentions.part.get(passage.key):
            pairs[row, span.start + 1 : span.stop + 1, 0] = 1
            pairs[row, span.start, 1] = pairs[row, span.stop + 1, 2] = 1
        for at, predicates in cued:
            if passage.predicate in predicates:
                pairs[row, at, 3] = 1
    return pairs[:, 1:-1]


def read_subjects(reading: Reading, setting: Setting) -> list[str]:
    """Whatever the rules took the line to be about."""
    left_out = {Naming.EARLIER: setting.earlier, Naming.LISTENER: setting.listeners}
    return [key for q in reading.questions for key in left_out.get(q.naming, q.subjects)]


def line_evidence(reader: Reader, reading: Reading, mentions: Mentions) -> Vectors:
    """What the rules made of the line as a whole."""
    questions = reading.questions
    namings = {question.naming for question in questions}
    row = (
        *(bool(questions), len(questions) > 1, reading.statement, bool(reading.remark)),
        *(bool(mentions.whole), len(mentions.whole) > 1, bool(mentions.part)),
        *(Naming.EARLIER in namings, Naming.LISTENER in namings, Naming.PARTIAL in namings),
        any(question.senses for question in questions),
        any(sense.predicate in reader.predicates for q in questions for sense in q.senses),
        any(question.is_whole for question in questions),
        any(question.words and not question.subjects for question in questions),
        any(question.doubt for question in questions),
        any(question.bare for question in questions),
        any(question.follows for question in questions),
        any(sense.reverse for question in questions for sense in question.senses),
    )
    return np.array(row, np.float32)


def passage_evidence(
    reading: Reading, mentions: Mentions, setting: Setting, passages: list[Passage]
) -> Vectors:
    """For each passage, how its subject came up, and whether the rules read the line as its."""
    questions, subjects = reading.questions, read_subjects(reading, setting)
    asked = {p for question in questions for p, reverse in question.senses if not reverse}
    first = {question.senses[0].predicate for question in questions if question.senses}
    rows = [
        (
            *(p.key in mentions.whole, p.key in mentions.part, p.key in setting.listeners),
            *(p.key in setting.earlier, p.key in setting.mentioned, p.predicate == setting.asked),
            *(p.key in subjects, p.predicate in asked, p.predicate in first),
            *(p.key in subjects and p.predicate in asked, *p.traits),
        )
        for p in passages
    ]
    return np.array(rows, np.float32)
