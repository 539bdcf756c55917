"""The log of the odds that a line means a reply, from a few measures of how alike they are.

`python -m benchmarks.fit.replies` fits the weights.
"""

from collections.abc import Container
from math import inf

import numpy as np

from townsfolk.meaning.encoder import Encoder, Vectors
from townsfolk.meaning.line import STAND_INS
from townsfolk.meaning.passages import as_text
from townsfolk.meaning.replies.examples import Examples
from townsfolk.meaning.replies.gist import WEIGHTS, Gist, Name
from townsfolk.meaning.replies.manner import Form
from townsfolk.meaning.replies.objections import Pairing

BY_WORDS = (-4.7, 5.1, 3.3, 1.0, 1.6, 0.4, -0.7, -1.0, -0.1, 0.5)
BY_MEANING = (
    *(-6.6, 0.7, 1.3, 0.2, -0.1, 0.2, -0.4, -1.1, 3.4, -0.9),
    *(-1.2, 11.3, 1.1, 0.5, 0.8, -4.7),
)
VERY_NEAR = 0.8
STRANGE = 0.3
"""How alike a name counts to examples that lack it."""


class Encoded:
    """One reply's examples as vectors."""

    def __init__(self, encoder: Encoder, examples: Examples) -> None:
        gists = examples.gists
        plain = [encoder.encode(as_text(gist.line.words) or ["."]) for gist in gists]
        # A line is encoded with `it` for the subject that it names, so each example is as well.
        masked = [
            encoder.encode(_masked(gist, name))[0] if (name := _subject(gist)) else rows[0]
            for gist, rows in zip(gists, plain, strict=True)
        ]
        wholes = [rows[0] for rows in plain]
        self.wholes: Vectors = np.unique(np.array(wholes + masked), axis=0)
        means = np.array([np.mean(wholes, axis=0), np.mean(masked, axis=0)])
        self.means: Vectors = means / np.linalg.norm(means, axis=1, keepdims=True)
        places = [_telling(gist) or [0] for gist in gists]
        self.words: Vectors = np.concatenate(
            [rows[np.add(at, 1)] for rows, at in zip(plain, places, strict=True)]
        )
        self.lemmas = [
            gist.line.words[at].lemma if gist.line.words else ""
            for gist, each in zip(gists, places, strict=True)
            for at in each
        ]
        self.shares: Vectors = np.zeros((len(gists), len(self.words)), np.float32)
        """For each example, how much of it each of the words is."""
        start = 0
        for row, at in enumerate(places):
            self.shares[row, start : start + len(at)] = 1 / len(at)
            start += len(at)


def _subject(gist: Gist) -> Name | None:
    return max(gist.names, key=lambda name: name.is_person, default=None)


def _masked(gist: Gist, name: Name) -> list[str]:
    texts, last = as_text(gist.line.words), gist.line.words[name.end - 1]
    return [*texts[: name.start], STAND_INS[last.owns] + last.pause, *texts[name.end :]]


def _telling(gist: Gist) -> list[int]:
    return gist.telling or list(range(len(gist.line.words)))


def overlap(line: Gist, example: Gist) -> float:
    """The share of the two's weight that is in words which both have."""
    both = sum(w + example.plain[t] for t, w in line.plain.items() if t in example.plain)
    return both / ((line.weight + example.weight) or 1)


def _share(gist: Gist, terms: Container[str]) -> float:
    return sum(w for term, w in gist.plain.items() if term in terms) / (gist.weight or 1)


def of_words(pair: Pairing) -> list[float]:
    line, examples, nearest = pair.line, pair.examples, pair.nearest
    asks = [gist.form in (Form.QUESTION, Form.REQUEST) for gist in (line, *examples.gists)]
    is_mismatched = (line.form is Form.CLAIM and all(asks[1:])) or (asks[0] and not any(asks[1:]))
    is_of_another = any(line.persons) and all(
        gist.persons == line.persons[::-1] != line.persons for gist in examples.gists
    )
    core = examples.core
    is_named = any(name.keys & examples.constant_names for name in line.names)
    return [
        1,
        overlap(line, nearest),
        _share(line, examples.terms),
        _share(nearest, line.terms),
        sum(term in line.terms for term in core) / len(core) if core else 0.5,
        any(line.plain.get(term) for term in pair.shared),
        is_mismatched,
        is_of_another,
        bool(pair.swap),
        examples.is_about_a_person and is_named,
    ]


def of_meaning(pair: Pairing, encoded: Encoded, vectors: Vectors) -> list[float]:
    line, places = pair.line, _telling(pair.line)
    alike = vectors[np.add(places, 1)] @ encoded.words.T
    words = [line.line.words[at] for at in places]
    named = {at for span in line.line.whole.values() for at in span}
    for row, (at, word) in enumerate(zip(places, words, strict=True)):
        if at in named:
            alike[row] = STRANGE
        alike[row, [word.lemma == lemma for lemma in encoded.lemmas]] = 1
    ours, theirs = alike.max(axis=1), alike.max(axis=0)
    weights = [WEIGHTS.get(word.role, 0) + 0.1 for word in words]
    return [
        *of_words(pair),
        # Examples may differ widely, and to be very near one is then enough.
        max(0, (encoded.wholes @ vectors[0]).max() - VERY_NEAR),
        (encoded.means @ vectors[0]).max(),
        ours @ weights / sum(weights),
        (encoded.shares @ theirs).max(),
        len(encoded.shares) == 1,
        1 - ours.min() if pair.swap else 0,
    ]


def by_words(pair: Pairing) -> float:
    """Grammar and a name are too little to go by, unless they are nearly all that there is."""
    line = pair.line
    if not any(map(line.plain.get, pair.shared)) and overlap(line, pair.nearest) < VERY_NEAR:
        return -inf
    return float(np.dot(BY_WORDS, of_words(pair)))


def by_meaning(pair: Pairing, encoded: Encoded, vectors: Vectors) -> float:
    return float(np.dot(BY_MEANING, of_meaning(pair, encoded, vectors)))
