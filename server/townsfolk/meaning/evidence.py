"""What the scorer is told of a line and of each passage, besides their vectors.

The scorer was fitted to exactly these columns. After any change, run `python -m benchmarks.fit`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from townsfolk.knowledge import Book
from townsfolk.language import Naming, Reading, Role
from townsfolk.meaning.encoder import Vectors
from townsfolk.meaning.line import Line
from townsfolk.meaning.passages import PREDICATE, TELLING, VALUE, Passage, spelling

ASKS = ("what", "who", "where", "when", "why", "how")
WANTS = ("name", "amount", "span", "time")
FORMS = ("plain", "s", "ing", "past")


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
    older: Sequence[str] = ()
    """What was asked about before that."""
    hearsay: Sequence[Book] = ()
    """The rumours that those NPCs have heard, the freshest first."""

    def subjects_of(self, reading: Reading) -> list[str]:
        """Whatever the rules took a line to be about."""
        left_out = {Naming.EARLIER: self.earlier, Naming.LISTENER: self.listeners}
        return [key for q in reading.questions for key in left_out.get(q.naming, q.subjects)]


def of_line(line: Line) -> Vectors:
    """What the rules made of it as a whole."""
    reading, questions = line.reading, line.reading.questions
    roles = {word.role for word in line.words}
    namings = {question.naming for question in questions}
    senses = [sense for question in questions for sense in question.senses]
    row = (
        *(bool(questions), len(questions) > 1, reading.statement, bool(reading.remark)),
        *(bool(line.whole), len(line.whole) > 1, bool(line.part)),
        *(Naming.EARLIER in namings, Naming.LISTENER in namings, Naming.PARTIAL in namings),
        bool(senses),
        any(sense.predicate in line.reader.predicates for sense in senses),
        any(question.is_whole for question in questions),
        any(question.words and not question.subjects for question in questions),
        any(question.doubt for question in questions),
        any(question.bare for question in questions),
        any(question.follows for question in questions),
        any(sense.reverse for sense in senses),
        *(bool(line.earlier), bool(line.gender), bool(line.phrases), bool(line.unheard_of)),
        *(role in roles for role in (Role.LISTENER, Role.SPEAKER, Role.PRONOUN, Role.POINTER)),
        *(line.wants == sort for sort in WANTS),
        *(line.is_question, reading.is_sure, min(len(line.words), 12) / 6),
    )
    return np.array(row, np.float32)


def of_words(line: Line) -> Vectors:
    """For each word, what kind it is, what the game makes of it, and where it stands."""
    reader, words = line.reader, line.words
    named = {at for span in line.whole.values() for at in span}
    predicates, rows, asking = reader.predicates.keys(), [], False
    for at, word in enumerate(words):
        opens = not at or bool(words[at - 1].pause)
        asking = word.role in (Role.QUESTION, Role.ASKING) or (
            word.role == Role.AUXILIARY if opens else asking
        )
        kind = _kind(word.role, word.text if word.role == Role.QUESTION else "", word.form)
        cues = not predicates.isdisjoint(reader.cued.get(word.lemma, ()))
        known = word.real, word.mended, word.owns, at in named, reader.names.has(word.stem), cues
        rows.append(kind + bytes((*known, opens, bool(word.pause), asking)))
    ending, last = "", True
    for at in reversed(range(len(words))):
        if words[at].pause in (".", "?"):
            ending, last = words[at].pause, at + 1 == len(words)
        rows[at] += bytes((ending == "?", last))
    return np.frombuffer(b"".join(rows), np.bool_).reshape(len(rows), -1).astype(np.float32)


@lru_cache(1024)
def _kind(role: Role, asks: str, form: str) -> bytes:
    columns = (role, Role), (asks, ASKS), (form, FORMS)
    return bytes(value == each for value, every in columns for each in every)


def of_pairs(line: Line, passages: list[Passage]) -> Vectors:
    """For each passage and word: the word names its subject, stands before or after that name,
    or is in a phrasing of its predicate."""
    pairs, cues = np.zeros((len(passages), len(line.words) + 2, 4), np.float32), line.reader.cued
    cued = [(at, cues[word.lemma]) for at, word in enumerate(line.words, 1) if word.lemma in cues]
    for row, passage in enumerate(passages):
        if span := line.whole.get(passage.key) or line.part.get(passage.key):
            pairs[row, span.start + 1 : span.stop + 1, 0] = 1
            pairs[row, span.start, 1] = pairs[row, span.stop + 1, 2] = 1
        for at, predicates in cued:
            if passage.predicate in predicates:
                pairs[row, at, 3] = 1
    return pairs[:, 1:-1]


def of_passages(line: Line, setting: Setting, passages: list[Passage]) -> Vectors:
    """For each passage, how its subject came up, and whether the rules read the line as its."""
    questions, subjects = line.reading.questions, setting.subjects_of(line.reading)
    asked = {p for question in questions for p, reverse in question.senses if not reverse}
    first = {question.senses[0].predicate for question in questions if question.senses}
    # A fact of another subject may speak of the last one.
    words, gender = line.reader.lexicon.words(" ".join(setting.earlier[:1])), line.gender
    last = {spelling(word.lemma) for word in words if word.role in TELLING}
    cells: list[float] = []
    for p in passages:
        key, predicate, value = p.key, p.predicate, p.texts[VALUE]
        is_earlier, was_asked = key in setting.earlier, predicate == setting.asked
        is_subject, is_asked = key in subjects, predicate in asked
        cells += key in line.whole, key in line.part, key in setting.listeners
        cells += is_earlier, key in setting.mentioned, was_asked
        cells += is_subject, is_asked, predicate in first, is_subject and is_asked
        cells += p.traits
        cells += key in setting.older, key in line.phrases, is_earlier and was_asked
        cells.append(bool(last) and not last.isdisjoint(value.spellings.tolist()))
        agrees = not gender.isdisjoint(p.gender)
        cells += agrees, bool(gender and p.gender) and not agrees
        cells.append(bool(gender and gender & (value.gender | p.texts[PREDICATE].gender)))
    return np.fromiter(cells, np.float32, len(cells)).reshape(len(passages), -1)
