"""Fits the weights of `meaning/replies/likeness.py`, and prints them.

python -m benchmarks.fit.replies [FOLDER ...]

The folders are sets with written replies, to fit on besides those in `questions/replies`.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks.understanding import SETS, rows_of
from townsfolk.app.loading import open_game
from townsfolk.meaning import Model, open_model
from townsfolk.meaning.replies import Repertoire, likeness
from townsfolk.meaning.replies.objections import objection
from townsfolk.talk import Dialogue

UNWRITTEN = 0.15
"""The weight of a line again, with the reply that it means taken away: a near miss."""
FEWER = 0.3
"""The weight of a line again, against only the first example of each reply."""
RIDGE = 0.03


@dataclass
class Lesson:
    measures: np.ndarray
    """A row for each reply that is considered."""
    meant: int
    """Which row is right; or -1 for none."""
    weight: float


def lessons(folder: Path, model: Model, by_meaning: bool) -> Iterator[Lesson]:
    script = Dialogue(open_game(folder, ()).load()).script
    ((book, whole),) = script.repertoires.items()
    firsts = (replace(reply, hears=reply.hears[:1]) for reply in book.replies.values())
    for repertoire, weight in (whole, 1.0), (Repertoire(script.gists, firsts), FEWER):
        for row in rows_of(folder):
            line = script.gists.of(row["utterance"])
            vectors = line.line.encoded(model.encoder) if by_meaning else None
            measures, meant = [], []
            for pair, encoded in repertoire.pairs(line, {"npc"}, model.encoder, vectors):
                if not objection(pair):
                    if row["must"] and re.search(row["must"], pair.examples.reply.cases[0].says[0]):
                        meant.append(len(measures))
                    measures.append(
                        likeness.of_meaning(pair, encoded, vectors)
                        if by_meaning
                        else likeness.of_words(pair)
                    )
            if not measures:
                continue
            rows = np.array(measures, float)
            others = np.delete(rows, meant, 0)
            for at in meant:  # A reply's implied examples are a row of their own.
                yield Lesson(np.vstack([rows[at], others]), 0, weight / len(meant))
            if len(others):
                yield Lesson(others, -1, weight * (UNWRITTEN if meant else 1))


def fitted(taught: list[Lesson]) -> np.ndarray:
    """Newton's method, for a softmax over the rows and one of zeros that stands for no reply."""
    size = taught[0].measures.shape[1]
    weights = np.zeros(size)
    for _ in range(12):
        slope, curve = RIDGE * weights, RIDGE * np.eye(size)
        for lesson in taught:
            rows = np.vstack([lesson.measures, np.zeros(size)])
            odds = np.exp(rows @ weights)
            chances = odds / odds.sum()
            mean = chances @ rows
            slope += lesson.weight * (mean - rows[lesson.meant])
            curve += lesson.weight * ((rows.T * chances) @ rows - np.outer(mean, mean))
        weights -= np.linalg.solve(curve, slope)
    return weights


def main() -> None:
    model, folders = open_model(), [*sorted(SETS.glob("replies/*")), *map(Path, sys.argv[1:])]
    for name, by_meaning in ("BY_WORDS", False), ("BY_MEANING", True):
        taught = [lesson for folder in folders for lesson in lessons(folder, model, by_meaning)]
        print(f"{name} = {tuple(fitted(taught).round(1).tolist())}")


if __name__ == "__main__":
    main()
