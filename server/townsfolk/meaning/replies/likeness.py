"""Measures of how like a line is to a reply, for the judge to weigh."""

from collections.abc import Container, Sequence
from math import log1p

import numpy as np
from numpy.typing import NDArray

from townsfolk.meaning.encoder import Vectors
from townsfolk.meaning.replies.encoded import POINT, TOPIC, Encoded, Sentence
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


def is_close(pair: Pairing) -> bool:
    """The line only adds words to an example, or leaves a few out. It changes none."""
    line, nearest = pair.line, pair.nearest
    ours, theirs = ({t for t, weight in g.terms.items() if weight >= 0.5} for g in (line, nearest))
    is_nested = (ours <= theirs or theirs <= ours) and line.persons == nearest.persons
    return pair.quotes or (
        is_nested and line.asks == nearest.asks and overlap(line, nearest) >= VERY_NEAR
    )


def of_meaning(
    line: Sentence, pairs: Sequence[Pairing], encoded: Sequence[Encoded]
) -> NDArray[np.float64]:
    """A row for each of the replies that are nearest to a line."""
    rivals = np.array([[not a.examples.is_twin_of(b.examples) for b in pairs] for a in pairs])
    cosines = [np.einsum("vej,vj->ve", each.views, line.views) for each in encoded]
    nearest = np.array([each.max(axis=1) for each in cosines])
    means = np.einsum("rvj,vj->rv", np.array([each.means for each in encoded]), line.views)
    wholes = np.hstack([means, nearest, _parts(line, encoded, cosines)])
    # The same name makes any two lines alike, so they are also compared without it.
    apart = [
        (each.masked @ line.masked).max() if pair.is_named else near
        for pair, each, near in zip(pairs, encoded, nearest[:, TOPIC], strict=True)
    ]
    alike = [each.alike(line) for each in encoded]
    return np.column_stack(
        [
            [of_words(pair) for pair in pairs],
            wholes,
            _of_rivals(wholes, rivals, 0),
            apart,
            [each.closeness for each in encoded],
            *_found(line, encoded, alike, rivals),
            [_covered(each, a.max(axis=0)) for each, a in zip(encoded, alike, strict=True)],
        ]
    )


def _of_rivals(rows: Vectors, rivals: NDArray[np.bool_], least: float) -> Vectors:
    """For each reply, the best that any of its rivals has in each column."""
    best: Vectors = np.where(rivals[:, :, None], rows, least).max(axis=1)
    return best


def _found(
    line: Sentence, encoded: Sequence[Encoded], alike: Sequence[Vectors], rivals: NDArray[np.bool_]
) -> list[Vectors]:
    """How well each reply has the line's words: in some example, and in the usual one."""
    echoes = [np.maximum.reduceat(a, e.starts, axis=1) for a, e in zip(alike, encoded, strict=True)]
    found = np.array([each.max(axis=1) for each in echoes])
    usual = np.array([each.sum(axis=1) / each.shape[1] for each in echoes])
    shares = np.column_stack([line.stresses, line.weights / line.weights.sum()])
    overall = np.hstack([found @ shares, usual @ shares])
    leads = found - _of_rivals(found, rivals, UNRELATED)
    return [
        overall,
        _of_rivals(overall, rivals, 0),
        leads @ shares,
        (leads * line.weights).max(axis=1),
        (leads * line.weights).min(axis=1),
        ((1 - found) * line.weights).max(axis=1),
        ((1 - found) * line.stresses).max(axis=1),
    ]


def _covered(encoded: Encoded, found: Vectors) -> tuple[float, ...]:
    """How well the line has the examples' words: one example's, and those common to them."""
    starts, constant = encoded.starts, encoded.constant
    stressed = np.add.reduceat(found * encoded.stresses, starts)
    return (
        stressed.max(),
        stressed.sum() / len(starts),
        np.maximum.reduceat((1 - found) * encoded.weights, starts).min(),
        found @ constant / constant.sum(),
        ((1 - found) * constant).max(),
        (found * constant).max(),
    )


def _parts(line: Sentence, encoded: Sequence[Encoded], cosines: Sequence[Vectors]) -> Vectors:
    """Each reply's part in each view of the line, were that made up of all their examples.

    What the replies have in common counts for none of them, so this tells close ones apart.
    """
    kept = [
        each.views[:, np.argsort(-near[POINT])[:MOST_EXAMPLES]]
        for each, near in zip(encoded, cosines, strict=True)
    ]
    rows = np.concatenate(kept, axis=1)
    products = rows @ rows.transpose(0, 2, 1) + RIDGE * np.eye(rows.shape[1])
    parts = np.linalg.solve(products, rows @ line.views[:, :, None])[:, :, 0]
    starts = np.cumsum([0, *(each.shape[1] for each in kept[:-1])])
    return np.add.reduceat(parts.T, starts).astype(np.float32)
