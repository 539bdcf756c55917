"""Phrasings in `asked_as` that take questions away from other predicates."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from townsfolk.content import Game, Problem
from townsfolk.content.voice import fill
from townsfolk.faults import quote
from townsfolk.knowledge import LOCATION, Predicate
from townsfolk.language import Reader
from townsfolk.names import key_of
from townsfolk.workbench.lint.study import ENGLISH, Study, warning

SUBJECT = "zorble"
"""Stands for any subject, and is not English, so that it has no say in what a probe means."""


def broad_phrasings(study: Study) -> Iterator[Problem]:
    game = study.game
    if not any(predicate.asked_as for predicate in game.predicates.values()):
        return
    neighbours = _neighbours(game)
    bare: dict[str, Sequence[str]] = dict.fromkeys([*neighbours, *game.predicates], ())
    phrased = bare | {key: predicate.asked_as for key, predicate in game.predicates.items()}
    without, with_all = _reader(study, bare), _reader(study, phrased)
    thefts: dict[tuple[str, str], tuple[str, str]] = {}
    for owner in neighbours:
        for probe in _probes(owner):
            (thief, *others), phrasing = _meaning(with_all, probe)
            # A second reading still gets its turn, but only from subjects that lack the first.
            lost = thief != owner and (owner not in others or thief in neighbours[owner])
            if lost and thief in game.predicates and _meaning(without, probe)[0][0] == owner:
                thefts.setdefault((thief, phrasing), (probe.replace(SUBJECT, "X"), owner))
    for (thief, phrasing), (probe, owner) in thefts.items():
        predicate = game.predicates[thief]
        message = (
            f"the phrasing {quote(phrasing)} is so broad that {quote(probe)} asks for"
            f" {quote(predicate.name)}, and no longer for {quote(owner)}"
        )
        yield warning(predicate.file, predicate.line, message, "Lengthen it, or remove it.")
    yield from _shared(game, neighbours)


def _neighbours(game: Game) -> dict[str, set[str]]:
    """For each predicate in use, those that a subject has along with it."""
    predicates: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
    for book in {book for npc in game.npcs.values() for book in npc.books}:
        for key, subject in book.subjects.items():
            predicates[key] = predicates[key].union(subject.facts)
    for key in predicates.keys() & {*game.places, *game.npcs}:
        predicates[key] |= {LOCATION}
    neighbours: defaultdict[str, set[str]] = defaultdict(set)
    for together in set(predicates.values()):
        for key in together:
            neighbours[key] |= together
    return dict(sorted(neighbours.items()))


def _reader(study: Study, predicates: Mapping[str, Sequence[str]]) -> Reader:
    return Reader(study.game.english, [(SUBJECT, SUBJECT)], predicates, study.reader)


def _probes(predicate: str) -> list[str]:
    templates = [*ENGLISH["probes"].get(predicate, ()), ENGLISH["probe for any"]]
    return [fill(text, {"subject": SUBJECT, "predicate": predicate}) for text in templates]


def _meaning(reader: Reader, line: str) -> tuple[list[str], str]:
    """The predicates that a line may ask for, likeliest first, and the phrasing that says so."""
    for question in reader.read(line).questions:
        if question.senses:
            return [sense.predicate for sense in question.senses], question.phrasing
    return [""], ""


def _shared(game: Game, neighbours: Mapping[str, set[str]]) -> Iterator[Problem]:
    users: defaultdict[str, dict[str, Predicate]] = defaultdict(dict)
    for key, predicate in game.predicates.items():
        for phrase in map(key_of, predicate.asked_as):
            rivals = users[phrase].keys() & neighbours.get(key, set()) - {key}
            if rivals:
                rival = users[phrase][min(rivals)]
                message = (
                    f"the phrasing {quote(phrase)} also asks for {quote(rival.name)},"
                    f" at {rival.file}:{rival.line}"
                )
                yield warning(predicate.file, predicate.line, message, "Keep it for one of them.")
            users[phrase][key] = predicate
