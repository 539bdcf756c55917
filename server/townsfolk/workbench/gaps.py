"""Ranks what players asked and the game, as it stands now, still does not know."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from hashlib import sha256
from itertools import islice
from pathlib import Path

import numpy as np

from townsfolk.content import Game
from townsfolk.language import Reader
from townsfolk.meaning import Model
from townsfolk.meaning.encoder import Vectors
from townsfolk.meaning.passages import as_text
from townsfolk.names import key_of
from townsfolk.store.questions import Asked, recorded, undismissed
from townsfolk.workbench.interview import Interview
from townsfolk.workbench.remedies import Kind, Remedy, remedies
from townsfolk.workbench.spellings import standard_spellings
from townsfolk.workbench.wanted import Wanted

MOST_REASKED = 500
"""For the operator's page, whose thread competes with the players for the processor."""
MOST_EXAMPLES = 3
SAME_QUESTION = 0.8
"""How alike two lines must be to share a row, if nothing can be proposed for one of them."""


@dataclass(slots=True)
class _Row:
    remedy: Remedy
    wording: str
    """Tells apart the rows that propose nothing."""
    asks: Counter[Asked] = field(default_factory=Counter)
    words: dict[str, str] = field(default_factory=dict)
    """By how each sounds, so that a plural is not proposed beside its singular."""

    @property
    def id(self) -> str:
        remedy = self.remedy
        what = remedy.kind or "", remedy.subject, remedy.predicate, self.wording
        return sha256("\n".join(what).encode(errors="replace")).hexdigest()[:12]


class Gaps:
    """One game's gaps. It remembers what it made of each line, so asking again costs little."""

    def __init__(self, interview: Interview) -> None:
        self.interview = interview
        self._remedies: dict[Asked, Remedy | None] = {}
        self._reader, self._model = interview.dialogue.reader, interview.dialogue.model
        self._books = interview.dialogue.directory.index.books
        self._files = {book: name for name, book in interview.game.books.items()}
        """The books that are knowledge files. Others are made from what NPCs trade."""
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
            row = rows.setdefault((shared, wording), _Row(shared, wording))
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
        for asked, times in row.asks.most_common():
            npc = asked.hearers[0]
            texts[asked.text] += times
            npcs[game.npcs[npc].name if npc in game.npcs else npc] += times
        key, predicate = key_of(remedy.subject), key_of(remedy.predicate)
        hearers = [game.npcs[npc] for a in row.asks for npc in a.hearers if npc in game.npcs]
        known = dict.fromkeys(book for npc in hearers for book in reversed(npc.books))
        files = [book for book in known if book in self._files]
        entries = {book: book.subjects[key] for book in self._books.get(key, ())}
        secret = any(subject.hidden or subject.when for subject in entries.values())
        homes = [book for book in files if book in entries] or (list(entries) if secret else [])
        homes.sort(key=lambda book: -len(entries[book].facts))
        wanted = Wanted(
            row.id,
            next((subject.name for subject in entries.values()), remedy.subject),
            self.interview.dialogue.directory.predicate_name(predicate),
            row.asks.total(),
            questions=[text for text, _ in texts.most_common(MOST_EXAMPLES)],
            npcs=[name for name, _ in npcs.most_common(MOST_EXAMPLES)],
            source=next((f"{book.file}:{entries[book].line}" for book in homes), None),
            file=next((book.file for book in [*homes, *files]), None),
            near=remedy.near or None,
            written=False,
            secret=secret,
            add=remedy.kind,
            words=list(row.words.values()),
            asks=tuple(row.asks),
        )
        having = [book for book, subject in entries.items() if predicate in subject.facts]
        if remedy.kind is not Kind.FACT or not having:
            return wanted
        name = self._files.get(having[0])
        if not (hearers and name) or any(book in known for book in having):
            return replace(wanted, add=None, predicate="")
        fact = entries[having[0]].facts[predicate][0]
        source, file = f"{fact.file}:{fact.line}", hearers[0].source
        return replace(wanted, add=None, written=True, source=source, file=file, words=[name])


def _encoded(model: Model | None, reader: Reader, text: str) -> Vectors:
    assert model
    whole: Vectors = model.encoder.encode(as_text(reader.words(text)))[0].copy()
    return whole


class GapWatch:
    """Ranks gaps for the operator's page, in a thread, and so with a `Dialogue` of its own."""

    def __init__(self, model: Model | None = None) -> None:
        self._model = model
        self._gaps: Gaps | None = None
        self._missed: dict[Asked, int] = {}
        self._ranked: list[Wanted] = []

    def __call__(self, game: Game, data: Path) -> list[Wanted]:
        misses = (item for item in undismissed(data, recorded(data)).items() if item[0].missed)
        missed, gaps = dict(islice(misses, MOST_REASKED)), self._gaps
        if not missed:
            return []
        if gaps is None or gaps.interview.game is not game:
            self._missed, previous = {}, gaps.interview if gaps else None
            gaps = self._gaps = Gaps(Interview(game, self._model, previous=previous))
        if missed != self._missed:
            self._ranked, self._missed = gaps.ranked(missed), missed
        return self._ranked
