"""Ranks what players asked and the game, as it stands now, still does not know."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from townsfolk.content import Game
from townsfolk.language import Naming, Reader
from townsfolk.meaning import Model
from townsfolk.messages import Gap, Rank
from townsfolk.names import key_of
from townsfolk.store.questions import Asked, recorded
from townsfolk.workbench.interview import Interview

MOST_WATCHED = 30
MOST_REASKED = 500
"""For the operator's page, whose thread competes with the players for the processor."""
MOST_EXAMPLES = 3
SHORTEST_SLIP = 5
"""Among shorter words, one letter too often makes another name."""


@dataclass(frozen=True, slots=True)
class Wanted:
    subject: str
    """Empty, as is `predicate`, for a question that was not understood."""
    predicate: str
    count: int
    questions: list[str]
    npcs: list[str]
    """The names of those who were asked, most often first."""
    source: str | None
    """Where the subject is written already; or the fact itself, if it is `written`."""
    written: bool
    """The game has the fact, in a file that those who were asked do not know."""


def open_gaps(interview: Interview, questions: Mapping[Asked, int]) -> list[Wanted]:
    """Most asked first."""
    still = [
        (gap, asked, times)
        for asked, times in questions.items()
        if asked.missed and (gap := _still_open(interview, asked))
    ]
    spellings: Counter[str] = Counter()
    for gap, _, times in still:
        spellings[gap.subject] += times
    reader, sources = interview.dialogue.reader, _sources(interview.game, set(spellings))
    standard = _standard_spellings(reader, spellings, {subject for subject, _ in sources})
    groups: defaultdict[tuple[str, str, str], Counter[Asked]] = defaultdict(Counter)
    for gap, asked, times in still:
        wording = "" if gap.subject else reader.names.normal(asked.text)
        groups[standard[gap.subject], gap.predicate, wording][asked] += times
    wanted = [_wanted(*key[:2], asks, interview.game, sources) for key, asks in groups.items()]
    return sorted(wanted, key=lambda each: (-each.count, each.subject, each.predicate))


def _still_open(interview: Interview, asked: Asked) -> Gap | None:
    """The gap as the game sees it now: it may have gained the subject, but not the fact."""
    offers, reader = interview.again(asked).spoken, interview.dialogue.reader
    gaps, sound = [offer.gap for offer in offers if offer.gap], reader.names.normal(asked.subject)
    if same := [gap for gap in gaps if reader.names.normal(gap.subject) == sound]:
        return next((gap for gap in same if gap.predicate == asked.predicate), same[0])
    if any(offer.rank < Rank.MISS and not offer.gap for offer in offers):
        return None
    if not asked.subject and any(
        q.naming == Naming.EARLIER for q in reader.read(asked.text).questions
    ):
        return None  # No fact would answer `where is it?` as the opening of a conversation.
    return gaps[0] if len(gaps) == 1 else Gap(asked.subject, asked.predicate)


def _sources(game: Game, subjects: set[str]) -> dict[tuple[str, str], str]:
    """Where each of these subjects is written, under the predicate "", and each of its facts."""
    sources = {}
    for book in game.books.values():
        for key in subjects & book.subjects.keys():
            subject = book.subjects[key]
            sources[key, ""] = f"{book.file}:{subject.line}"
            for predicate, (fact, *_) in subject.facts.items():
                sources[key, predicate] = f"{fact.file}:{fact.line}"
    return sources


def _standard_spellings(
    reader: Reader, spellings: Counter[str], subjects: set[str]
) -> dict[str, str]:
    """`dragon` for each of `dragons` and `dargon`. Two English words are never taken for one."""
    sounds = {spelling: reader.names.normal(spelling) for spelling in spellings}
    totals: Counter[str] = Counter()
    for spelling, times in spellings.items():
        totals[sounds[spelling]] += times
    well_spelt = {
        spelling
        for spelling in spellings
        if spelling in subjects or all(word.real for word in reader.lexicon.words(spelling))
    }

    def precedence(spelling: str) -> tuple[object, ...]:
        sound = sounds[spelling]
        return spelling not in well_spelt, -totals[sound], spelling not in subjects, len(spelling)

    standard: dict[str, str] = {}
    by_sound: dict[str, str] = {}
    heads: list[str] = []
    for spelling in sorted(spellings, key=precedence):
        sound = sounds[spelling]
        if sound not in by_sound:
            slip = spelling not in well_spelt and len(sound) >= SHORTEST_SLIP
            near = slip and process.extractOne(sound, heads, scorer=OSA.distance, score_cutoff=1)
            by_sound[sound] = by_sound[near[0]] if near else spelling
            heads += [] if near else [sound]
        standard[spelling] = spelling if spelling in subjects else by_sound[sound]
    return standard


def _wanted(
    subject: str,
    predicate: str,
    asks: Counter[Asked],
    game: Game,
    sources: Mapping[tuple[str, str], str],
) -> Wanted:
    texts: Counter[str] = Counter()
    npcs: Counter[str] = Counter()
    for asked, times in asks.items():
        npc = asked.hearers[0]
        texts[asked.text] += times
        npcs[game.npcs[npc].name if npc in game.npcs else npc] += times
    fact = sources.get((key_of(subject), predicate)) if predicate else None
    return Wanted(
        *(subject, predicate, asks.total()),
        questions=[text for text, _ in texts.most_common(MOST_EXAMPLES)],
        npcs=[name for name, _ in npcs.most_common(MOST_EXAMPLES)],
        source=fact or sources.get((key_of(subject), "")),
        written=fact is not None,
    )


class GapWatch:
    """Ranks gaps for the operator's page, in a thread, and so with a `Dialogue` of its own."""

    def __init__(self, model: Model | None = None) -> None:
        self._model = model
        self._interview: Interview | None = None
        self._missed: dict[Asked, int] = {}
        self._ranked: list[object] = []

    def __call__(self, game: Game, data: Path) -> list[object]:
        misses = (item for item in recorded(data).items() if item[0].missed)
        missed = dict(islice(misses, MOST_REASKED))
        interview = self._interview
        if not missed:
            return []
        if interview is None or interview.game is not game:
            self._missed = {}
            interview = self._interview = Interview(game, self._model)
        if missed != self._missed:
            self._missed = missed
            self._ranked = [
                asdict(gap) | {"subject": gap.subject or gap.questions[0]}
                for gap in open_gaps(interview, missed)[:MOST_WATCHED]
            ]
        return self._ranked
