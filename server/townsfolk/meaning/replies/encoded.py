"""A line, and a reply's examples, as vectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakValueDictionary

import numpy as np

from townsfolk.meaning.encoder import Encoder, Vectors
from townsfolk.meaning.line import STAND_INS
from townsfolk.meaning.passages import as_text
from townsfolk.meaning.replies import judge
from townsfolk.meaning.replies.gist import WEIGHTS, Gist

SLIGHT = 0.1
"""The least weight of a telling word."""
TOPIC, POINT = range(2)
"""A sentence's two views: the encoder's own, which rare words rule, and its words by stress."""


@dataclass(frozen=True, slots=True)
class Wording:
    """All of a line or an example that its vectors depend on."""

    words: tuple[str, ...]
    terms: tuple[str, ...]
    """For each word. A name's is its subject's key, and one that is not telling has none."""
    weights: tuple[float, ...]
    masked: tuple[str, ...]
    """Its words with `it` for a name, if it has one."""

    @classmethod
    def of(cls, gist: Gist) -> "Wording":
        words = gist.line.words
        if not words:
            return cls((".",), ("",), (SLIGHT,), ())
        texts, terms, weights = as_text(words), [""] * len(words), [0.0] * len(words)
        named = {at: min(name.keys) for name in gist.names for at in range(name.start, name.end)}
        for at in gist.telling or range(len(words)):
            terms[at] = named.get(at, words[at].lemma)
            weights[at] = WEIGHTS.get(words[at].role, 0) + SLIGHT
        masked: tuple[str, ...] = ()
        if name := max(gist.names, key=lambda name: name.is_person, default=None):
            last = words[name.end - 1]
            masked = *texts[: name.start], STAND_INS[last.owns] + last.pause, *texts[name.end :]
        return cls(tuple(texts), tuple(terms), tuple(weights), masked)


class Sentence:
    def __init__(self, encoder: Encoder, wording: Wording, rows: Vectors, masked: Vectors) -> None:
        """`rows` are the encoder's for its words, and `masked` is the whole without its name."""
        self.words, self.masked = rows[1:], masked
        self.terms = np.array([hash(term) for term in wording.terms])
        rarities = [encoder.rarity(word.rstrip(".,!?")) for word in wording.words]
        self.weights: Vectors = np.multiply(wording.weights, rarities, dtype=np.float32)
        self.stresses = judge.stresses(self.words)
        self.views = _unit(np.array([rows[0], self.stresses @ self.words]))

    @classmethod
    def of_example(cls, encoder: Encoder, wording: Wording) -> "Sentence":
        rows = encoder.written(wording.words)
        masked = encoder.written(wording.masked) if wording.masked else rows
        return cls(encoder, wording, rows, masked[0])

    @classmethod
    def of_line(cls, encoder: Encoder, gist: Gist, shared: Vectors) -> "Sentence":
        """`shared` is what `Line.encoded` gives, which will do unless it hides a name."""
        wording = Wording.of(gist)
        rows = encoder.encode(wording.words) if gist.line.whole else shared
        return cls(encoder, wording, rows, shared[0])


class Encoded:
    """One reply's examples."""

    def __init__(self, examples: Sequence[Sentence]) -> None:
        count = len(examples)
        self.views: Vectors = np.stack([each.views for each in examples], axis=1)
        """By view, and then by example."""
        self.masked: Vectors = np.array([each.masked for each in examples])
        totals = self.views.sum(axis=1)
        self.means = _unit(totals)
        pairs = ((totals * totals).sum(axis=1) - count) / max(count * (count - 1), 1)
        self.closeness: Vectors = pairs if count > 1 else pairs + 0.5
        """The mean cosine of two of them. The less alike they are, the more the reply takes in."""
        self.words: Vectors = np.concatenate([each.words for each in examples])
        self.terms = np.concatenate([each.terms for each in examples])
        self.weights: Vectors = np.concatenate([each.weights for each in examples])
        self.stresses: Vectors = np.concatenate([each.stresses for each in examples])
        self.starts = np.cumsum([0, *(len(each.words) for each in examples[:-1])])
        """Where each example's words start."""
        echoes = np.maximum.reduceat(self.alike(self), self.starts, axis=1)
        constancy = (echoes.sum(axis=1) - 1) / (count - 1) if count > 1 else echoes[:, 0] / 2
        self.constant = self.weights * constancy**2
        """Each word's weight, as far as the other examples have it too."""

    def alike(self, other: "Sentence | Encoded") -> Vectors:
        """A row for each of the other's words, and a column for each of these."""
        is_same = (other.terms[:, None] == self.terms) & (self.weights > 0)
        return np.where(is_same, 1, other.words @ self.words.T)


def _unit(rows: Vectors) -> Vectors:
    units: Vectors = rows / np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None]
    return units


class Encodings:
    """Remembers by text for as long as some game uses it, so an edit costs only what it changed."""

    def __init__(self) -> None:
        self._kept: WeakValueDictionary[tuple[Wording, ...], Encoded] = WeakValueDictionary()

    def of(self, encoder: Encoder, examples: Sequence[Gist]) -> Encoded:
        wordings = tuple(map(Wording.of, examples))
        if (encoded := self._kept.get(wordings)) is None:
            encoded = Encoded([Sentence.of_example(encoder, each) for each in wordings])
            self._kept[wordings] = encoded
        return encoded
