"""Places that an NPC talks of, and then cannot give the way to."""

from collections.abc import Iterator
from functools import cache

from townsfolk.behaviour.problems import quote
from townsfolk.content import Problem
from townsfolk.content.game import Npc, Place
from townsfolk.content.voice import fill
from townsfolk.language import LOCATION
from townsfolk.workbench.lint.gazetteer import Gazetteer
from townsfolk.workbench.lint.study import ENGLISH, Prose, Study, warning


def missing_directions(study: Study) -> Iterator[Problem]:
    """A hidden place is left alone: a rumour of it may be all that the NPC is meant to have."""
    places = {key: place for key, place in study.game.places.items() if not place.hidden}
    entries = [(name, key) for key, place in places.items() for name in (key, place.name)]
    gazetteer = Gazetteer(study.reader.lexicon, entries)

    @cache
    def directs(npc: str, place: str) -> bool:
        question = fill(ENGLISH["probe for a place"], {"subject": places[place].name})
        offers = study.interview.offers([npc], question)
        # A location in plain words is the author's own answer, and a question back leads to one.
        return any(offer.line.directions or offer.line.facts or not offer.gap for offer in offers)

    reported: set[tuple[int, str]] = set()
    for prose in study.prose():
        if prose.predicate == LOCATION or not gazetteer.may_name_any(prose.text):
            continue
        for place in _mentioned(prose, gazetteer, places):
            if (id(prose.speakers), place.key) in reported:
                continue
            reported.add((id(prose.speakers), place.key))
            doubtful = (npc for npc in prose.speakers if not _has_subject(npc, place))
            if lost := next((npc for npc in doubtful if not directs(npc.key, place.key)), None):
                message = f"{lost.name} mentions {quote(place.name)} but cannot direct anyone to it"
                fix = f"Add {quote(place.key)} as a subject to a file that {lost.name} knows."
                yield warning(prose.file, prose.line, message, fix)


def _mentioned(prose: Prose, gazetteer: Gazetteer, places: dict[str, Place]) -> Iterator[Place]:
    """`the well` and `Well Street` are places; `as well` is not."""
    words = gazetteer.read(prose.text)
    for at, word in enumerate(words):
        for key in word.subjects:
            place = places[key]
            definite = at > 0 and words[at - 1].text in ENGLISH["definite"]
            opens = at == 0 or words[at - 1].pause in (".", "?")
            proper = not place.name.islower() and place.name in prose.text
            if definite or len(words) == 1 or (proper and (" " in place.name or not opens)):
                yield place


def _has_subject(npc: Npc, place: Place) -> bool:
    return any(place.key in book.subjects for book in npc.books)
