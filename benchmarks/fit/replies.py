"""Fits the judge of written replies, `meaning/replies/judge.json`.

python -m benchmarks.fit.replies

It learns from the sets in `questions/replies`. Those in `questions/fitted` teach too: some of the
questions about a fact, or about a predicate, stand for a reply's examples, and the rest for lines.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.understanding import SETS, rows_of
from townsfolk.app.loading import open_game
from townsfolk.knowledge import ABOUT
from townsfolk.knowledge.replies import Written
from townsfolk.meaning import open_model
from townsfolk.meaning.encoder import Encoder
from townsfolk.meaning.replies import Repertoire, Sentence, judge
from townsfolk.meaning.replies.objections import objection
from townsfolk.talk import Dialogue

VARIANTS = ((0.5, 9, 0.3), (0.5, 9, 0.3), (0.12, 9, 0.2), (0.8, 1, 0.15), (0.8, 2, 0.15))
"""A game again with only some replies: their share, their most examples, and its weight."""
NARROW, BROAD = 0.1, 0.3
"""The weight of a line of a set of facts, taken as meaning a fact and as meaning a predicate."""
NETWORKS, UNITS, STEPS = 4, 6, 200
RIDGE, INNER_RIDGE = 0.5, 12.0

Lines = list[tuple[str, str]]
"""Each with the key of the reply that it means, if any."""


@dataclass
class Lesson:
    measures: np.ndarray
    """A row for each reply that is considered."""
    meant: list[bool]
    weight: float


def with_replies(folder: Path, encoder: Encoder) -> Iterator[tuple[str, Lesson]]:
    dialogue, luck = Dialogue(open_game(folder, ()).load()), Random(folder.name)
    (book,) = dialogue.script.repertoires
    replies = list(book.replies.values())

    def meant(must: str) -> str:
        return next((r.key for r in replies if must and re.search(must, r.cases[0].says[0])), "")

    games = [(replies, 1.0)]
    for share, most, weight in VARIANTS:
        some = luck.sample(replies, round(share * len(replies)))
        fewer = (tuple(luck.sample(each.hears, min(most, len(each.hears)))) for each in some)
        games.append(([replace(r, hears=h) for r, h in zip(some, fewer, strict=True)], weight))
    lines = [(row["utterance"], meant(row["must"])) for row in rows_of(folder)]
    return lessons(dialogue, encoder, games, lines)


def with_facts(folder: Path, encoder: Encoder) -> Iterator[tuple[str, Lesson]]:
    """Narrow replies: each is one fact, so that another subject is another reply."""
    lines = [(text, f"{subject} {asks}".strip()) for text, subject, asks in _asked(folder)]
    dialogue = Dialogue(open_game(folder, ()).load())
    return _borrowed(dialogue, encoder, lines, Random(folder.name), NARROW)


def with_predicates(
    folder: Path, encoder: Encoder, stranger: Dialogue
) -> Iterator[tuple[str, Lesson]]:
    """Broad replies: each is one predicate, of subjects that the `stranger` has never heard of."""
    lines = [(text, asks) for text, _, asks in _asked(folder) if asks not in ("", ABOUT)]
    return _borrowed(stranger, encoder, lines, Random(folder.name), BROAD)


def _asked(folder: Path) -> list[tuple[str, str, str]]:
    rows = (row for row in rows_of(folder) if not row.get("before"))
    return [(row["utterance"], row["subject"], row["predicate"]) for row in rows]


def _borrowed(
    dialogue: Dialogue, encoder: Encoder, labelled: Lines, luck: Random, weight: float
) -> Iterator[tuple[str, Lesson]]:
    asking = dict[str, list[str]]()
    for text, key in labelled:
        asking.setdefault(key, []).append(text)
    replies, lines = [], []
    for key, texts in asking.items():
        luck.shuffle(texts)
        count = min(len(texts) - 1, luck.randint(2, 4)) * bool(key) * (luck.random() < 0.85)
        if count:
            replies.append(Written(key, key, "", 0, hears=tuple(texts[:count])))
        lines += [(text, key) for text in texts[count:]]
    return lessons(dialogue, encoder, [(replies, weight)], lines)


def lessons(
    dialogue: Dialogue, encoder: Encoder, games: list[tuple[list[Written], float]], lines: Lines
) -> Iterator[tuple[str, Lesson]]:
    script = dialogue.script
    repertoires = [(Repertoire(script.gists, script.encodings, each), w) for each, w in games]
    for text, key in lines:
        if not (line := script.gists.of(text)).terms:
            continue
        sentence = Sentence.of_line(encoder, line, line.line.encoded(encoder))
        for repertoire, weight in repertoires:
            for way, (pairs, rows) in (
                (judge.BY_WORDS, repertoire.measured_in_words(line, {"npc"})),
                (judge.BY_MEANING, repertoire.measured(encoder, line, sentence, {"npc"})),
            ):
                if kept := [at for at, pair in enumerate(pairs) if not objection(pair)]:
                    meant = [pairs[at].examples.reply.key == key for at in kept]
                    yield way, Lesson(rows[kept], meant, weight)


def fitted(taught: Sequence[Lesson]) -> list[np.ndarray]:
    """Several small networks, averaged into one. The first measure is always 1."""
    rows = np.concatenate([lesson.measures for lesson in taught])
    scaling = np.diag(1 / np.r_[1, rows.std(axis=0)[1:]])
    scaling[0, 1:] = -rows.mean(axis=0)[1:] * scaling.diagonal()[1:]
    direct, inner, outer = zip(
        *(_network(taught, rows @ scaling, seed) for seed in range(NETWORKS)), strict=True
    )
    return [scaling @ np.mean(direct, 0), scaling @ np.hstack(inner), np.hstack(outer) / NETWORKS]


def _network(taught: Sequence[Lesson], measures: np.ndarray, seed: int) -> list[np.ndarray]:
    """Adam, for a softmax over each lesson's rows and a zero that stands for no reply."""
    rows, size, luck = measures.astype(np.float32), measures.shape[1], np.random.default_rng(seed)
    counts = [len(lesson.meant) for lesson in taught]
    starts, whose = np.cumsum([0, *counts[:-1]]), np.repeat(np.arange(len(taught)), counts)
    meant = np.concatenate([lesson.meant for lesson in taught])
    weights = np.array([lesson.weight for lesson in taught], np.float32)[whose]
    layers = [luck.normal(0, 0.1, s).astype(np.float32) for s in (size, (size, UNITS), UNITS)]
    speeds, squares = [0 * each for each in layers], [0 * each for each in layers]
    for step in range(STEPS):
        direct, inner, outer = layers
        units = np.tanh(rows @ inner)
        odds = np.exp((rows @ direct + units @ outer).clip(-30, 30))
        # A reply's implied examples are a row of their own, and either row will do.
        wanted = meant * odds / (np.add.reduceat(meant * odds, starts) + 1e-20)[whose]
        errors = weights * (odds / (1 + np.add.reduceat(odds, starts))[whose] - wanted)
        slopes = (
            errors @ rows + RIDGE * direct,
            rows.T @ (errors[:, None] * outer * (1 - units**2)) + INNER_RIDGE * inner,
            errors @ units + INNER_RIDGE * outer,
        )
        for layer, slope, speed, square in zip(layers, slopes, speeds, squares, strict=True):
            speed += 0.1 * (slope - speed)
            square += 0.05 * (slope**2 - square)
            layer -= 0.08 * (1 - step / STEPS) * speed / (np.sqrt(square) + 1e-8)
    return layers


def write(taught: Sequence[tuple[str, Lesson]]) -> None:
    layers = {
        way: [layer.round(4).tolist() for layer in fitted([e for w, e in taught if w == way])]
        for way in (judge.BY_WORDS, judge.BY_MEANING)
    }
    judge.WEIGHTS.write_text(json.dumps(layers, separators=(",", ":")) + "\n")


def main() -> None:
    encoder = open_model().encoder
    taught = [e for folder in sorted(SETS.glob("replies/*")) for e in with_replies(folder, encoder)]
    stranger = Dialogue(open_game(SETS / "replies/concierge", ()).load())
    for folder in sorted(SETS.glob("fitted/*"))[::2]:
        taught += [*with_facts(folder, encoder), *with_predicates(folder, encoder, stranger)]
    write(taught)


if __name__ == "__main__":
    main()
