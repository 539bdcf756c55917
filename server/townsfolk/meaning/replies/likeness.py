"""Measures of how like a line is to a reply, for the judge to weigh."""

from collections.abc import Container, Sequence
from math import log1p

import numpy as np
from numpy.typing import NDArray

from townsfolk.meaning.replies.encoded import Encoded, Sentence
from townsfolk.meaning.replies.gist import Gist
from townsfolk.meaning.replies.manner import Form
from townsfolk.meaning.replies.objections import Pairing

VERY_NEAR = 0.8
UNRELATED = 0.25
"""The cosine of a rival that is no rival at all."""
RIDGE = 0.3
MOST_EXAMPLES = 6
"""Of each reply, the nearest that a line is built up from."""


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
    is_named = pair.is_named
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
        bool(examples.constant_names) and not is_named,
        any(name.is_known for name in pair.strangers),
        line.persons[0] not in {gist.persons[0] for gist in examples.gists},
        line.persons[1] not in {gist.persons[1] for gist in examples.gists},
        any(gist.asks == line.asks for gist in examples.gists) if line.asks else 0,
        all(gist.asks != line.asks for gist in examples.gists),
        all(bool(gist.denied) != bool(line.denied) for gist in examples.gists),
        line.form is Form.CLAIM,
        log1p(line.weight),
        log1p(sum(gist.weight for gist in examples.gists) / len(examples.gists)),
        1 / len(examples.gists),
    ]


def has_words_to_go_by(pair: Pairing) -> bool:
    """Grammar and a name are too little, unless they are nearly all that there is."""
    line = pair.line
    return any(map(line.plain.get, pair.shared)) or overlap(line, pair.nearest) >= VERY_NEAR


def of_meaning(
    line: Sentence, pairs: Sequence[Pairing], encoded: Sequence[Encoded]
) -> NDArray[np.float64]:
    """A row for each of the replies that are nearest to a line."""
    alike = [each.alike(line) for each in encoded]
    found = np.array([each.max(axis=1) for each in alike])
    means = np.array([each.mean @ line.whole for each in encoded])
    cosines = [each.wholes @ line.whole for each in encoded]
    nearest, parts = np.array([each.max() for each in cosines]), _parts(line, encoded, cosines)
    shares, rows = line.weights / line.weights.sum(), []
    for at, (pair, each) in enumerate(zip(pairs, encoded, strict=True)):
        rivals = np.array([not pair.examples.is_twin_of(other.examples) for other in pairs])
        lead = found[at] - found[rivals].max(axis=0, initial=UNRELATED)
        # The same name makes any two lines alike, so they are also compared without it.
        apart = (each.masked @ line.masked).max() if pair.is_named else nearest[at]
        of_wholes = means[at], nearest[at], cosines[at].min(), apart, each.closeness
        of_rivals = (
            means[at] - means[rivals].max(initial=UNRELATED),
            nearest[at] - nearest[rivals].max(initial=UNRELATED),
            parts[~rivals].sum(),
            parts[rivals].max(initial=0),
            lead @ shares,
            (lead * line.weights).max(),
            (lead * line.weights).min(),
        )
        of_line = found[at] @ shares, found[at].min(), ((1 - found[at]) * line.weights).max()
        of_examples = _covered(each, alike[at].max(axis=0))
        rows.append([*of_words(pair), *of_wholes, *of_rivals, *of_line, *of_examples])
    return np.array(rows, float)


def _covered(encoded: Encoded, found: NDArray[np.float32]) -> tuple[float, ...]:
    """How well the line has the examples' words: one example's, and those common to them."""
    weights, starts = encoded.weights, encoded.starts
    each = np.add.reduceat(found * weights, starts) / np.add.reduceat(weights, starts)
    constant = weights * encoded.constancy**2
    return (
        each.max(),
        each.mean(),
        np.maximum.reduceat((1 - found) * weights, starts).min(),
        found @ constant / constant.sum(),
        ((1 - found) * constant).max(),
        (found * constant).max(),
    )


def _parts(
    line: Sentence, encoded: Sequence[Encoded], cosines: Sequence[NDArray[np.float32]]
) -> NDArray[np.float64]:
    """Each reply's part in the line, were that made up of all their examples.

    What the replies have in common counts for none of them, so this tells close ones apart.
    """
    kept = [
        each.wholes[np.argsort(-near)[:MOST_EXAMPLES]]
        for each, near in zip(encoded, cosines, strict=True)
    ]
    rows = np.concatenate(kept)
    parts = np.linalg.solve(rows @ rows.T + RIDGE * np.eye(len(rows)), rows @ line.whole)
    return np.add.reduceat(parts, np.cumsum([0, *map(len, kept[:-1])]))
