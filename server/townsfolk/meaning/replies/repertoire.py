"""Some replies, indexed so that a line is held against only the few that it could mean."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import exp, inf, log

import numpy as np
from numpy.typing import NDArray

from townsfolk.knowledge.replies import Written
from townsfolk.meaning.encoder import Encoder, Vectors
from townsfolk.meaning.replies import likeness
from townsfolk.meaning.replies.encoded import POINT, Encoded, Encodings, Sentence
from townsfolk.meaning.replies.examples import Examples
from townsfolk.meaning.replies.gist import Gist, Gists
from townsfolk.meaning.replies.manner import Form
from townsfolk.meaning.replies.objections import TENTATIVE, Pairing, objection

CONSIDERED = 6
WORDS_COUNT = 0.3
"""In picking those to consider, what having all the line's words adds to a reply's cosine."""
CERTAIN = 1e6
"""The odds on a line that is an example, word for word."""
IMPLIED = 1e3
"""The same for an example that the author only implied, and so may have given to another reply."""
MOST = log(IMPLIED / 2)
"""The log odds on any other line stop here."""
QUOTING = 1.5
"""Added to the log odds on a line that has the words of an example, give or take a few."""
COPY = 20.0
"""The least odds on a line that differs from an example only in its grammar."""
WITHIN = 2.0
"""The least odds on an answer whose every weighty word is in the line: `it was Finch`."""


@dataclass(slots=True)
class Match:
    reply: Written
    odds: float
    """That the line means this reply, against its meaning none."""
    example: str
    """The nearest."""
    order: tuple[str, ...]
    """The same for examples that say the same."""
    objection: str = ""
    is_exact: bool = False
    is_hedged: bool = False
    """It has something that no example has, which is reason to ask before acting on it."""
    is_a_question: bool = False
    """The nearest example is one."""

    @property
    def chance(self) -> float:
        """Were there no other reply."""
        return self.odds / (1 + self.odds)


class Repertoire:
    def __init__(
        self,
        gists: Gists,
        encodings: Encodings,
        replies: Iterable[Written],
        are_answers: bool = False,
    ) -> None:
        self._gists, self._encodings, self._are_answers = gists, encodings, are_answers
        self.examples: list[Examples] = []
        for reply in replies:
            own = [gists.of(text) for text in reply.hears]
            implied = next(filter(None, map(gists.accusations, own)), [])
            self.examples += [Examples(reply, each) for each in (own, implied) if each]
        having: dict[str, list[int]] = {}
        self._exact: dict[tuple[str, ...], dict[int, None]] = {}
        for at, examples in enumerate(self.examples):
            for term in examples.terms:
                having.setdefault(term, []).append(at)
            for gist in examples.gists:
                self._exact.setdefault(gist.order, {})[at] = None
        self._having = {term: np.array(places) for term, places in having.items()}
        self.encoded: list[Encoded] = []
        self._rows: tuple[Vectors, NDArray[np.intp]] | None = None
        """Each reply's examples and their mean, and where each reply's rows start."""

    def has_term(self, term: str) -> bool:
        return term in self._having

    def exactly(self, line: Gist, meant: Collection[str]) -> list[Match]:
        """Those of which the line is an example, word for word."""
        places = self._exact.get(line.order, ()) if line.order else ()
        return [self.match(self.pair(line, at, meant), 0) for at in places]

    def nearest(self, line: Gist, sentence: Sentence | None) -> list[tuple[float, int]]:
        """A rough score and a place for the few nearest. Those that have the very line lead.

        With a `sentence`, the examples must have been prepared.
        """
        scores = WORDS_COUNT * self._shares(line)
        if sentence and self._rows and self.examples:
            rows, starts = self._rows
            scores += np.maximum.reduceat(np.einsum("ij,j->i", rows, sentence.views[POINT]), starts)
        best = np.argsort(-scores, kind="stable")[:CONSIDERED].tolist()
        found = {at: float(scores[at]) for at in best if scores[at] > 0}
        found |= dict.fromkeys(self._exact.get(line.order, ()), inf)
        return [(score, at) for at, score in found.items()]

    def prepare(self, encoder: Encoder) -> None:
        """Encode the examples, once."""
        if self._rows is None:
            self.encoded = [self._encodings.of(encoder, each.gists) for each in self.examples]
            points = [np.vstack([each.views[POINT], each.means[POINT]]) for each in self.encoded]
            starts = np.cumsum([0, *map(len, points[:-1])])
            self._rows = np.concatenate(points or [np.zeros((0, 0), np.float32)]), starts

    def _shares(self, line: Gist) -> Vectors:
        """For each reply, how much of the line's weight is in words that it has. Rare ones tell."""
        shares = np.zeros(len(self.examples), np.float32)
        for term, weight in line.terms.items():
            if (places := self._having.get(term)) is not None:
                shares[places] += weight * (0.5 + 0.5 / len(places))
        return shares / (line.weight or 1)

    def pair(self, line: Gist, at: int, meant: Collection[str]) -> Pairing:
        """`meant` are the subjects that the line's `you` or `him` may stand for."""
        examples = self.examples[at]
        nearest = max(
            examples.gists,
            key=lambda g: (g.order == line.order, likeness.overlap(line, g), g.form is line.form),
        )
        return Pairing(line, examples, nearest, meant, self._gists.opposites)

    def match(self, pair: Pairing, log_odds: float) -> Match:
        line, nearest = pair.line, pair.nearest
        is_exact = bool(line.order) and line.order == nearest.order
        reply = pair.examples.reply
        is_written = nearest.text in reply.hears
        odds = (
            (CERTAIN if is_written else IMPLIED)
            if is_exact
            else exp(min(log_odds + QUOTING * likeness.is_close(pair), MOST))
        )
        if is_exact and line.form is Form.CLAIM and nearest.form is Form.QUESTION:
            odds = (
                IMPLIED / 2
            )  # `I think Finch did it` only reads like `do you think Finch did it`.
        if pair.is_a_copy:
            odds = max(odds, COPY)
        if self.is_an_answer(pair):
            odds = max(odds, WITHIN)
        example = nearest.text if is_written else reply.hears[0]
        match = Match(reply, odds, example, nearest.order)
        match.is_a_question = nearest.form in (Form.QUESTION, Form.REQUEST)
        may_guess = self._are_answers and not line.manner.deliberates
        match.objection = objection(pair, TENTATIVE if may_guess else ())
        is_exact &= line.manner.supposes == nearest.manner.supposes
        match.is_exact = is_exact and not match.objection
        match.is_hedged = not is_exact and (
            bool(line.denied) != bool(nearest.denied)
            or line.manner.supposes
            or (line.form is Form.QUESTION and Form.QUESTION not in pair.examples.forms)
            or any(name.is_person for name in pair.strangers)
        )
        return match

    def is_an_answer(self, pair: Pairing) -> bool:
        """The line asks nothing, and has every weighty word of an answer that is waited for."""
        if not self._are_answers or pair.line.form is Form.QUESTION:
            return False
        weighty = {term for term, weight in pair.nearest.terms.items() if weight == 1}
        return bool(weighty) and weighty <= pair.line.terms.keys()
