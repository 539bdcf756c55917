"""Ranks what players asked and the game, as it stands now, still does not know."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

import numpy as np

from townsfolk.content import Game
from townsfolk.knowledge import Book
from townsfolk.language import Reader
from townsfolk.meaning import Model
from townsfolk.meaning.encoder import Vectors
from townsfolk.meaning.passages import as_text
from townsfolk.names import key_of
from townsfolk.store.questions import Asked, recorded
from townsfolk.workbench.interview import Interview
from townsfolk.workbench.remedies import Kind, Remedy, remedies
from townsfolk.workbench.spellings import standard_spellings

MOST_WATCHED = 30
MOST_REASKED = 500
"""For the operator's page, whose thread competes with the players for the processor."""
MOST_EXAMPLES = 3
SAME_QUESTION = 0.8
"""How alike two lines must be to share a row, if nothing can be proposed for one of them."""


@dataclass(frozen=True, slots=True)
class Wanted:
    subject: str
    """Empty for a question that was not understood."""
    predicate: str
    """Empty unless a fact or a phrasing is wanted."""
    count: int
    questions: list[str]
    npcs: list[str]
    """The names of those who were asked, most often first."""
    source: str | None
    """Where the subject is written already; or the fact itself, if it is `written`."""
    written: bool
    """The game has the fact, in a file that those who were asked do not know."""
    secret: bool
    """The subject is hidden or guarded, which an entry for it in another file would undo."""
    add: Kind | None
    words: list[str]
    """The aliases or the phrasings to add."""

    @property
    def advice(self) -> str:
        words, at = ", ".join(f"`{each}`" for each in self.words), f" ({self.source})"
        subject = f"`{self.subject}`{at if self.source else ''}"
        if self.written:
            return f"The answer is at {self.source}, but they do not know that file."
        if self.add is Kind.ALIAS:
            return f"If they mean {subject}, add to its aliases: {words}. If not, it is new."
        if self.add is Kind.PHRASING:
            return f"If they mean the `{self.predicate}` of {subject}, add to asked_as: {words}."
        if self.add is Kind.FACT:
            return f"Add the fact `{self.predicate}` to {subject}."
        if self.subject:
            return f"Answer it under {subject}, with a fact or a sentence of its `about`."
        return "It names nothing in the game."

    def as_json(self) -> dict[str, object]:
        return asdict(self) | {"advice": self.advice}


@dataclass(slots=True)
class _Row:
    remedy: Remedy
    asks: Counter[Asked] = field(default_factory=Counter)
    words: dict[str, str] = field(default_factory=dict)
    """By how each sounds, so that a plural is not proposed beside its singular."""


class Gaps:
    """One game's gaps. It remembers what it made of each line, so asking again costs little."""

    def __init__(self, interview: Interview) -> None:
        self.interview = interview
        self._remedies: dict[Asked, Remedy | None] = {}
        self._reader, self._model = interview.dialogue.reader, interview.dialogue.model
        self._books = interview.dialogue.directory.index.books
        self._vector = lru_cache(2 * MOST_REASKED)(partial(_encoded, self._model, self._reader))

    def ranked(self, questions: Mapping[Asked, int]) -> list[Wanted]:
        """Most asked first."""
        missed, known = [asked for asked in questions if asked.missed], self._remedies
        if new := [asked for asked in missed if asked not in known]:
            known = known | remedies(self.interview, new)
        self._remedies = {asked: known[asked] for asked in missed}
        still = [(r, asked, questions[asked]) for asked, r in self._remedies.items() if r]
        wanted = map(self._wanted, self._grouped(still))
        return sorted(wanted, key=lambda each: (-each.count, each.subject, each.predicate))

    def _grouped(self, still: list[tuple[Remedy, Asked, int]]) -> Iterable[_Row]:
        """Lines share a row if one addition answers them, or else if they say the same."""
        spellings: Counter[str] = Counter()
        for remedy, _, times in still:
            spellings[remedy.subject] += times
        standard = standard_spellings(self._reader, spellings, spellings.keys() & self._books)
        rows: dict[tuple[Remedy, str], _Row] = {}
        for remedy, asked, times in still:
            shared = replace(remedy, subject=standard[remedy.subject], words="")
            wording = "" if remedy.kind else self._reader.names.normal(asked.text)
            row = rows.setdefault((shared, wording), _Row(shared))
            row.asks[asked] += times
            if remedy.words:
                row.words.setdefault(self._reader.names.normal(remedy.words), remedy.words)
        return self._merged(rows.values()) if self._model else rows.values()

    def _merged(self, rows: Iterable[_Row]) -> list[_Row]:
        by_subject = defaultdict(list)
        for row in sorted(rows, key=lambda row: (not row.remedy.kind, -row.asks.total())):
            by_subject[row.remedy.subject].append(row)
        return [row for some in by_subject.values() for row in self._distinct(some)]

    def _distinct(self, rows: list[_Row]) -> list[_Row]:
        """Each row that proposes nothing, and so comes last, joins an earlier one like it."""
        if len(rows) == 1 or rows[-1].remedy.kind:
            return rows
        vectors = np.array([self._vector(next(iter(row.asks)).text) for row in rows])
        kept: list[_Row] = []
        for row, vector in zip(rows, vectors, strict=True):
            likeness = np.einsum("ij,j->i", vectors[: len(kept)], vector)
            if kept and not row.remedy.kind and likeness.max() >= SAME_QUESTION:
                kept[int(likeness.argmax())].asks += row.asks
            else:
                vectors[len(kept)] = vector
                kept.append(row)
        return kept

    def _wanted(self, row: _Row) -> Wanted:
        game, remedy = self.interview.game, row.remedy
        texts: Counter[str] = Counter()
        npcs: Counter[str] = Counter()
        for asked, times in row.asks.items():
            npc = asked.hearers[0]
            texts[asked.text] += times
            npcs[game.npcs[npc].name if npc in game.npcs else npc] += times
        key, predicate = key_of(remedy.subject), key_of(remedy.predicate)
        entries = [(book, book.subjects[key]) for book in self._books.get(key, ())]
        source = next((f"{book.file}:{subject.line}" for book, subject in entries), None)
        kind, written = remedy.kind, False
        having = {
            book: each.facts[predicate][0] for book, each in entries if predicate in each.facts
        }
        if kind is Kind.FACT and having:
            kind, written = None, having.keys().isdisjoint(_known_to(game, row.asks))
            fact = next(iter(having.values()))
            source, predicate = (f"{fact.file}:{fact.line}", predicate) if written else (source, "")
        return Wanted(
            entries[0][1].name if entries else remedy.subject,
            self.interview.dialogue.directory.predicate_name(predicate),
            row.asks.total(),
            questions=[text for text, _ in texts.most_common(MOST_EXAMPLES)],
            npcs=[name for name, _ in npcs.most_common(MOST_EXAMPLES)],
            source=source,
            written=written,
            secret=any(subject.hidden or subject.when for _, subject in entries),
            add=kind,
            words=list(row.words.values()),
        )


def _encoded(model: Model | None, reader: Reader, text: str) -> Vectors:
    assert model
    whole: Vectors = model.encoder.encode(as_text(reader.words(text)))[0].copy()
    return whole


def _known_to(game: Game, asks: Iterable[Asked]) -> set[Book]:
    npcs = {npc for asked in asks for npc in asked.hearers if npc in game.npcs}
    return {book for npc in npcs for book in game.npcs[npc].books}


class GapWatch:
    """Ranks gaps for the operator's page, in a thread, and so with a `Dialogue` of its own."""

    def __init__(self, model: Model | None = None) -> None:
        self._model = model
        self._gaps: Gaps | None = None
        self._missed: dict[Asked, int] = {}
        self._ranked: list[object] = []

    def __call__(self, game: Game, data: Path) -> list[object]:
        misses = (item for item in recorded(data).items() if item[0].missed)
        missed, gaps = dict(islice(misses, MOST_REASKED)), self._gaps
        if not missed:
            return []
        if gaps is None or gaps.interview.game is not game:
            self._missed, previous = {}, gaps.interview if gaps else None
            gaps = self._gaps = Gaps(Interview(game, self._model, previous=previous))
        if missed != self._missed:
            self._missed = missed
            self._ranked = [gap.as_json() for gap in gaps.ranked(missed)[:MOST_WATCHED]]
        return self._ranked
