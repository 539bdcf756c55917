"""The few replies that are nearest to a line, from whichever files, judged against each other."""

from collections.abc import Collection, Mapping

import numpy as np
from numpy.typing import NDArray

from townsfolk.meaning.replies import judge, likeness
from townsfolk.meaning.replies.encoded import Sentence
from townsfolk.meaning.replies.gist import Gist
from townsfolk.meaning.replies.objections import Pairing
from townsfolk.meaning.replies.repertoire import CONSIDERED, Match, Repertoire

MOST_ENTRANTS = 3 * CONSIDERED
"""With twins, such as several characters' own versions of one reply."""
BOLDNESS = {judge.BY_MEANING: (1.25, 0.3), judge.BY_WORDS: (1.0, 1.0)}
"""What the log odds are multiplied by, and what is added. The judge is timid, as its lessons have
more near misses than players type. A shared name is no reason to add anything, though:
`I spoke to the maid` is not `I accuse the maid`."""


class Contest:
    def __init__(
        self, line: Gist, sentence: Sentence | None, meant: Mapping[Repertoire, Collection[str]]
    ) -> None:
        """By words alone if there is no `sentence`. `meant` is as for `Repertoire.pair`."""
        self._sentence = sentence
        self._entrants: list[tuple[Repertoire, int, Pairing]] = []
        near = [(score, each, at) for each in meant for score, at in each.nearest(line, sentence)]
        distinct = 0
        for _, repertoire, at in sorted(near, key=lambda each: -each[0])[:MOST_ENTRANTS]:
            examples = repertoire.examples[at]
            is_twin = any(examples.is_twin_of(pair.examples) for *_, pair in self._entrants)
            if is_twin or distinct < CONSIDERED:
                distinct += not is_twin
                pair = repertoire.pair(line, at, meant[repertoire])
                if sentence or likeness.has_words_to_go_by(pair) or repertoire.is_an_answer(pair):
                    self._entrants.append((repertoire, at, pair))

    def measured(self) -> tuple[list[Pairing], NDArray[np.float64]]:
        """The entrants, and a row of measures for each."""
        pairs = [pair for *_, pair in self._entrants]
        if not (self._sentence and pairs):
            return pairs, np.array([likeness.of_words(pair) for pair in pairs], float)
        encoded = [repertoire.encoded[at] for repertoire, at, _ in self._entrants]
        return pairs, likeness.of_meaning(self._sentence, pairs, encoded)

    def matches(self) -> dict[Repertoire, list[Match]]:
        found: dict[Repertoire, list[Match]] = {}
        way = judge.BY_MEANING if self._sentence else judge.BY_WORDS
        sharpness, favour = BOLDNESS[way]
        scores = judge.log_odds(way, self.measured()[1]) if self._entrants else []
        for (repertoire, _, pair), log_odds in zip(self._entrants, scores, strict=True):
            bolder = sharpness * log_odds + (0 if self._sentence and pair.is_named else favour)
            found.setdefault(repertoire, []).append(repertoire.match(pair, bolder))
        return found
