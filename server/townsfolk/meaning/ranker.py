"""Scores the facts that a line might ask for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from townsfolk.knowledge import Index
from townsfolk.language import Reader, Reading, Role
from townsfolk.meaning import evidence
from townsfolk.meaning.encoder import Encoder, Vectors
from townsfolk.meaning.evidence import Setting
from townsfolk.meaning.library import Library
from townsfolk.meaning.line import Line
from townsfolk.meaning.model import Model
from townsfolk.meaning.passages import TELLING, Passage, Passages, spelling
from townsfolk.meaning.vetoes import Veto, veto

NAMED, HINTED, EARLIER = 0.35, 0.15, 0.2
"""What it adds to a passage's likeness that its subject is named, in part, or was just now."""
FORMER = 0.07
SLIGHT = 0.01
"""Lower odds are not worth a thought."""
UNRIVALLED = 2.0
"""With such odds of a hearer's own fact, no other NPC's is scored."""
MOST_LOG_ODDS = 40


@dataclass(slots=True)
class Case:
    """The passages nearest to a line, and all that the scorer is told of them."""

    passages: list[Passage]
    inputs: Mapping[str, NDArray[Any]]


@dataclass(slots=True)
class Guess:
    passage: Passage
    odds: float
    """That it answers the line, against no passage doing so."""
    is_heard: bool
    """One of the hearers has it."""
    is_shelved: bool
    """It was held against its whole book, and not just against its subject's other facts."""
    is_in_view: bool
    """The line has some of its subject's name, or the conversation is about it."""
    veto: Veto | None


@dataclass(slots=True)
class Ranking:
    """It is the same for every NPC and player, so it holds secrets, and is never shown to one."""

    line: Line
    guesses: list[Guess]
    """The likeliest first."""
    scored: set[tuple[str, str]]
    """The subject and predicate of each passage that was scored, however low."""
    small_talk: str = ""
    """The kind of small talk that the line is like, if any."""


class Ranker:
    def __init__(
        self, encoder: Encoder, reader: Reader, index: Index, previous: "Ranker | None" = None
    ) -> None:
        self._encoder, self._reader = encoder, reader
        kept = previous if previous and previous._reader.lexicon is reader.lexicon else None
        self._passages: Passages = kept._passages if kept else Passages(encoder, reader.lexicon)
        self.library = Library(index, self._passages)

    def ranking(self, model: Model, reading: Reading, setting: Setting) -> Ranking:
        line = Line(self._reader, reading, setting.earlier, setting.asked, setting.listeners)
        if not any(word.text[0].isalpha() for word in line.words):
            return Ranking(line, [], set())
        favoured, vectors = _favoured(line, setting), line.encoded(self._encoder)
        in_view = {key for key, favour in favoured.items() if favour > FORMER}
        own, foreign = self._nearest(line, vectors, setting, favoured)
        library = self.library
        shelved = (*library.shelved((*setting.books, library.map)), *library.fresh(setting.hearsay))

        def guessed(wanted: list[Passage], rivals: list[Passage], is_heard: bool) -> list[Guess]:
            inputs = self._inputs(line, vectors, setting, wanted + rivals)
            odds = np.exp(model.odds(inputs).clip(max=MOST_LOG_ODDS)).tolist()
            return [
                Guess(p, each, is_heard, p.book in shelved, p.key in in_view, veto(line, p))
                for p, each in zip(wanted, odds, strict=False)
                if each > SLIGHT
            ]

        guesses = guessed(own, [], True) if own else []
        if foreign and all(guess.odds < UNRIVALLED or guess.veto for guess in guesses):
            guesses += guessed(foreign, own[: -len(foreign)], False)
        guesses.sort(key=lambda guess: -guess.odds)
        scored = {(passage.key, passage.predicate) for passage in own}
        return Ranking(line, guesses, scored, library.small_talk.kind_of(vectors[0]))

    def case(self, line: Line, setting: Setting) -> Case | None:
        """What the scorer would be asked of the hearers' passages. It is fitted to these."""
        if not any(word.text[0].isalpha() for word in line.words):
            return None
        vectors = line.encoded(self._encoder)
        own, _ = self._nearest(line, vectors, setting, _favoured(line, setting))
        return Case(own, self._inputs(line, vectors, setting, own)) if own else None

    def _nearest(
        self, line: Line, vectors: Vectors, setting: Setting, favoured: Mapping[str, float]
    ) -> tuple[list[Passage], list[Passage]]:
        stems = [spelling(word.lemma) for word in line.words if word.role in TELLING]
        return self.library.nearest(setting.books, vectors[0], stems, favoured, setting.hearsay)

    def _inputs(
        self, line: Line, vectors: Vectors, setting: Setting, passages: list[Passage]
    ) -> Mapping[str, NDArray[Any]]:
        words, questions = line.words, line.reading.questions
        texts = [text for passage in passages for text in passage.texts]
        keys, shape = [passage.key for passage in passages], (len(passages), -1)
        subjects = np.array([keys.index(key) for key in keys])
        asked = next((q.senses[0].predicate for q in questions if q.senses), "")
        return {
            "line": vectors,
            "line_spellings": np.array([spelling(word.lemma) for word in words], np.int32),
            "texts": np.concatenate([t.vectors for t in texts]).reshape(*shape, vectors.shape[1]),
            "spellings": np.concatenate([t.spellings for t in texts]).reshape(shape),
            "asked": self._passages.label(asked).vectors[0] * bool(asked),
            "predicates": self.library.predicates,
            "fellows": (subjects[:, None] == subjects).astype(np.float32),
            "open": np.array([passage.is_open for passage in passages], np.float32),
            "of_line": evidence.of_line(line),
            "of_words": evidence.of_words(line),
            "of_pairs": evidence.of_pairs(line, passages),
            "of_passages": evidence.of_passages(line, setting, passages),
        }


def _favoured(line: Line, setting: Setting) -> dict[str, float]:
    favoured = dict.fromkeys(setting.older, FORMER)
    favoured |= dict.fromkeys((*line.part, *setting.mentioned), HINTED)
    if any(word.role in (Role.LISTENER, Role.POSSESSIVE) for word in line.words):
        favoured |= dict.fromkeys(setting.listeners, HINTED)
    favoured |= dict.fromkeys(setting.earlier, HINTED if line.whole else EARLIER)
    return favoured | dict.fromkeys((*line.whole, *setting.subjects_of(line.reading)), NAMED)
