"""The log of the odds that a line means a reply, from a few measures of how alike they are."""

import numpy as np

from townsfolk.meaning.encoder import Encoder, Vectors
from townsfolk.meaning.passages import as_text
from townsfolk.meaning.replies.examples import Examples
from townsfolk.meaning.replies.gist import Gist
from townsfolk.meaning.replies.objections import Pairing

BY_WORDS = (-7.0, 6.0, 5.0)
BY_MEANING = (-10.0, 6.0, 10.0)


class Encoded:
    def __init__(self, encoder: Encoder, examples: Examples) -> None:
        plain = [encoder.encode(as_text(g.line.words) or ["."]) for g in examples.gists]
        masked = [
            g.line.encoded(encoder) if g.line.whole else v
            for g, v in zip(examples.gists, plain, strict=False)
        ]
        self.wholes = np.array(
            [v[0] for v in plain]
            + [m[0] for m, v in zip(masked, plain, strict=False) if m is not v]
        )
        means = np.array([np.mean([v[0] for v in each], axis=0) for each in (plain, masked)])
        self.means = means / np.linalg.norm(means, axis=1, keepdims=True)


def overlap(line: Gist, example: Gist) -> float:
    """The share of the two's weight that is in words which both have."""
    both = sum(weight + example.terms[t] for t, weight in line.terms.items() if t in example.terms)
    return both / ((sum(line.terms.values()) + sum(example.terms.values())) or 1)


def covered(pair: Pairing) -> float:
    """The share of the line's weight that is in words which some example has."""
    terms = pair.line.terms
    return sum(w for t, w in terms.items() if t in pair.examples.terms) / (sum(terms.values()) or 1)


def by_words(pair: Pairing) -> float:
    return float(np.dot(BY_WORDS, (1, overlap(pair.line, pair.nearest), covered(pair))))


def by_meaning(pair: Pairing, encoded: Encoded, vectors: Vectors) -> float:
    line = vectors[0]
    return float(
        np.dot(BY_MEANING, (1, (encoded.wholes @ line).max(), (encoded.means @ line).max()))
    )
