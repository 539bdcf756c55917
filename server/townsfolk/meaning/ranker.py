"""Scores the facts that a line might ask for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from townsfolk.knowledge import Index
from townsfolk.language import Reader, Reading, Word
from townsfolk.language.roles import Role
from townsfolk.meaning import evidence
from townsfolk.meaning.encoder import Encoder, Vectors
from townsfolk.meaning.evidence import Mentions, Setting
from townsfolk.meaning.library import Library
from townsfolk.meaning.model import Model
from townsfolk.meaning.passages import TELLING, Passage, Passages, as_text, spelling
from townsfolk.meaning.vetoes import Line, Veto, veto

NAMED, HINTED, EARLIER = 0.35, 0.15, 0.2
"""What it adds to a passage's likeness that its subject is named, in part, or was just now."""

PARTICULAR = (Role.CONTENT, Role.NUMBER, Role.QUALIFIER, Role.COMPARISON, Role.NEGATION, Role.KIND)
ASKS = ("where", "when", "why", "who", "whose", "much", "many")
STAND_INS = ("it", "its")
SLIGHT = 0.01
"""Lower odds are not worth a thought."""
MOST_LOG_ODDS = 40

Inputs = Mapping[str, NDArray[Any]]


@dataclass(slots=True)
class Case:
    """A line and the passages nearest to it, as the scorer takes them."""

    passages: list[Passage]
    line: Line
    favoured: Mapping[str, float]
    inputs: Inputs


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
    veto: Veto | None = None


@dataclass(slots=True)
class Ranking:
    """It is the same for every NPC and player, so it holds secrets, and is never shown to one."""

    guesses: list[Guess]
    """The likeliest first."""
    words: list[Word]
    named: set[str]
    """The subjects whose whole names the line has, with no slip."""
    scored: set[tuple[str, str]]
    """The subject and predicate of each passage that was scored, however low."""
    alone: str = ""
    """The subject whose name is all that the line has besides grammar, if there is one."""
    is_own_state: bool = False
    """That name is what the speaker is, has or would do: `I am hungry`, `how do I save`."""


class Ranker:
    def __init__(
        self, encoder: Encoder, reader: Reader, index: Index, previous: "Ranker | None" = None
    ) -> None:
        self._encoder, self._reader = encoder, reader
        kept = previous if previous and previous._reader.lexicon is reader.lexicon else None
        self._passages: Passages = kept._passages if kept else Passages(encoder, reader.lexicon)
        self.library = Library(index, self._passages)

    def ranking(self, model: Model, reading: Reading, setting: Setting) -> Ranking:
        if (case := self.case(reading, setting)) is None:
            return Ranking([], [], set(), set())
        line, heard = case.line, {*setting.books, self.library.map}
        shelved = self.library.shelved((*setting.books, self.library.map))
        scored = zip(
            case.passages,
            np.exp(model.odds(case.inputs).clip(max=MOST_LOG_ODDS)).tolist(),
            strict=True,
        )
        guesses = [
            Guess(p, odds, p.book in heard, p.book in shelved, p.key in case.favoured)
            for p, odds in scored
            if odds > SLIGHT
        ]
        guesses.sort(key=lambda guess: -guess.odds)
        for guess in guesses:
            guess.veto = veto(line, guess.passage)
        spans = line.mentions.whole.items()
        named = {key for key, span in spans if not any(line.words[at].mended for at in span)}
        return Ranking(
            guesses,
            line.words,
            named,
            {(p.key, p.predicate) for p in case.passages},
            _alone(line),
            _is_own_state(line.words, line.mentions),
        )

    def _encoded(self, words: list[Word], mentions: Mentions) -> Vectors:
        """A line that names one subject is encoded with `it` there, so that the rest stands out."""
        texts, spans = as_text(words), set(mentions.whole.values())
        if len(spans) != 1 or _is_own_state(words, mentions):
            return self._encoder.encode(texts)
        (span,) = spans
        last = words[span.stop - 1]
        start = span.start - (span.start > 0 and words[span.start - 1].role == Role.ARTICLE)
        texts[start : span.stop] = [STAND_INS[last.owns] + last.pause]
        repeats = np.ones(len(texts) + 1, np.intp)
        repeats[start + 1] = span.stop - start
        return self._encoder.encode(texts).repeat(repeats, axis=0)

    def case(self, reading: Reading, setting: Setting) -> Case | None:
        words = self._reader.words(reading.text)
        if not any(word.text[0].isalpha() for word in words):
            return None
        mentions = evidence.mentions_in(self._reader, words, reading.text)
        line = self._encoded(words, mentions)
        favoured = dict.fromkeys((*mentions.part, *setting.mentioned), HINTED)
        if any(word.role in (Role.LISTENER, Role.POSSESSIVE) for word in words):
            favoured |= dict.fromkeys(setting.listeners, HINTED)
        favoured |= dict.fromkeys(setting.earlier, HINTED if mentions.whole else EARLIER)
        favoured |= dict.fromkeys(
            (*mentions.whole, *evidence.read_subjects(reading, setting)), NAMED
        )
        stems = [spelling(word.lemma) for word in words if word.role in TELLING]
        passages = self.library.nearest(setting.books, line[0], stems, favoured)
        if not passages:
            return None
        texts = [text for passage in passages for text in passage.texts]
        keys = [passage.key for passage in passages]
        asked = next((q.senses[0].predicate for q in reading.questions if q.senses), "")
        shape = len(passages), -1
        inputs = {
            "line": line,
            "line_spellings": np.array([spelling(word.lemma) for word in words], np.int32),
            "texts": np.concatenate([t.vectors for t in texts]).reshape(*shape, line.shape[1]),
            "spellings": np.concatenate([t.spellings for t in texts]).reshape(shape),
            "asked": self._passages.predicate(asked).vectors[0] * bool(asked),
            "predicates": self.library.predicates,
            "fellows": np.array([[a == b for b in keys] for a in keys], np.float32),
            "open": np.array([passage.is_open for passage in passages], np.float32),
            "of_line": evidence.line_evidence(self._reader, reading, mentions),
            "of_words": evidence.word_evidence(self._reader, words, mentions),
            "of_pairs": evidence.pair_evidence(words, mentions, passages, self._reader.cued),
            "of_passages": evidence.passage_evidence(reading, mentions, setting, passages),
        }
        return Case(passages, Line(self._reader, reading, words, mentions), favoured, inputs)


def _alone(line: Line) -> str:
    if len(line.mentions.whole) != 1:
        return ""
    ((key, span),) = line.mentions.whole.items()
    others = line.words[: span.start] + line.words[span.stop :]
    if any(word.mended for word in line.words) or line.words[span.stop - 1].role != Role.CONTENT:
        return ""
    return "" if any(word.role in PARTICULAR or word.text in ASKS for word in others) else key


def _is_own_state(words: list[Word], mentions: Mentions) -> bool:
    start = min((span.start for span in mentions.whole.values()), default=0)
    before = [word.role for word in words[:start] if word.role not in (Role.AUXILIARY, Role.FILLER)]
    return before[-1:] == [Role.SPEAKER]
