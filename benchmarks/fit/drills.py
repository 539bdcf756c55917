"""What the encoder is tuned on: lines beside their world's facts, and lines that mean the same."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.fit.lessons import Fact, World
from benchmarks.fit.minilm import ROW, Pieces
from benchmarks.fit.sets import paraphrases
from townsfolk.language.words import Lexicon
from townsfolk.meaning.encoder import Encoder
from townsfolk.meaning.evidence import Setting
from townsfolk.meaning.line import Line
from townsfolk.meaning.passages import as_text, headed, heading_of, sentences_of
from townsfolk.names import spoken

LINES, MEANINGS = 64, 24
"""In one drill."""
STRAY = 0.08
"""The share of a world's other passages that join those of a drill's own subjects."""


@dataclass
class Asked:
    pieces: Pieces
    subject: str
    wanted: list[Fact]
    line: Line
    setting: Setting

    def cues(self, key: str, predicate: str) -> tuple[bool, ...]:
        """What the scorer will know without the encoder, which therefore need not learn it."""
        line, setting = self.line, self.setting
        is_earlier, names = key in setting.earlier, bool(line.whole)
        views = line.whole, line.part, setting.listeners, setting.mentioned, setting.older
        was_told = is_earlier and predicate == setting.asked
        return *(key in each for each in views), is_earlier, was_told, is_earlier and names, names


@dataclass
class Asking:
    lines: list[Pieces]
    passages: list[tuple[Pieces, ...]]
    """Each has a name, a predicate and a value."""
    cues: np.ndarray
    right: np.ndarray


Rewording = list[list[Pieces]]
"""Each list means one thing, and no other does."""


class Drills:
    def __init__(self, encoder: Encoder, worlds: Sequence[Path], reworded: Sequence[Path]) -> None:
        self._encoder, self._luck = encoder, Random(0)
        loaded = [World(folder, encoder) for folder in worlds]
        self._worlds = [(list(self._asked(w)), list(self._passages(w))) for w in loaded]
        self._meanings = [self._reworded(path, loaded[0].reader.lexicon) for path in reworded]

    def round(self) -> list[Asking | Rewording]:
        """Every line once, in new company."""
        drills = [each for world in self._worlds for each in self._askings(*world)]
        for meanings in self._meanings:
            start = self._luck.randrange(len(meanings))
            drills += _shared_out(meanings[start:] + meanings[:start], MEANINGS)
        return self._luck.sample(drills, len(drills))

    def _pieces(self, words: Sequence[str]) -> Pieces:
        *pieces, end = self._encoder.pieces(words)
        return *pieces[: ROW - 1], end

    def _asked(self, world: World) -> Iterator[Asked]:
        for row, wanted, memory in world.conversation():
            line, setting = world.heard(row["utterance"], memory)
            subjects = (*(key for key, _ in wanted), *line.whole, *line.part, *setting.earlier, "")
            if line.words and set(wanted) <= world.facts.keys():
                yield Asked(self._pieces(line.masked()[0]), subjects[0], wanted, line, setting)

    def _passages(self, world: World) -> Iterator[tuple[Fact, tuple[Pieces, ...]]]:
        lexicon = world.reader.lexicon
        for (key, predicate), values in world.facts.items():
            labels = [as_text(lexicon.words(spoken(each))) for each in (key, predicate)]
            for _, said in sentences_of(values):
                value = headed(lexicon, heading_of(predicate), lexicon.words(said))
                yield (key, predicate), tuple(map(self._pieces, (*labels, value)))

    def _askings(
        self, asked: list[Asked], passages: list[tuple[Fact, tuple[Pieces, ...]]]
    ) -> Iterator[Asking]:
        """Lines of one subject go together, so that few passages need be encoded for them."""
        luck = self._luck
        places = {each.subject: luck.random() for each in asked if each.subject}
        ordered = sorted(asked, key=lambda each: places.get(each.subject) or luck.random())
        for lines in _shared_out(ordered, LINES):
            subjects = {each.subject for each in lines}
            if kept := [p for p in passages if p[0][0] in subjects or luck.random() < STRAY]:
                yield Asking(
                    [each.pieces for each in lines],
                    [texts for _, texts in kept],
                    np.array([[each.cues(*fact) for fact, _ in kept] for each in lines]),
                    np.array([[fact in each.wanted for fact, _ in kept] for each in lines]),
                )

    def _reworded(self, path: Path, lexicon: Lexicon) -> Rewording:
        texts = ([answer, *lines] if answer else lines for answer, lines in paraphrases(path))
        return [[self._pieces(as_text(lexicon.words(t))) for t in each] for each in texts]


def _shared_out(items: list, about: int) -> list[list]:
    size = -(-len(items) // max(1, round(len(items) / about)))
    return [items[at : at + size] for at in range(0, len(items), size)]
