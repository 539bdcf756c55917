"""Places that an NPC talks of, and then cannot give the way to."""

from collections.abc import Iterator
from functools import cache

from townsfolk.content import Problem
from townsfolk.content.game import Npc, Place
from townsfolk.content.spec import LONGEST_NAME
from townsfolk.content.voice import fill
from townsfolk.faults import did_you_mean, quote
from townsfolk.knowledge import LOCATION, Book
from townsfolk.names import key_of
from townsfolk.workbench.lint.gazetteer import Gazetteer
from townsfolk.workbench.lint.study import ENGLISH, Prose, Study, warning

SHORTEST_SLIP = 5
"""A shorter location that is one letter from a place, as `hill` is from `mill`, is another word."""


def missing_directions(study: Study) -> Iterator[Problem]:
    """A hidden place is left alone: a rumour of it may be all that the NPC is meant to have."""
    places = {key: place for key, place in study.game.places.items() if not place.hidden}
    entries = [(name, key) for key, place in places.items() for name in (key, place.name)]
    gazetteer, named_in = Gazetteer(study.reader.lexicon, entries), cache(_named_in)

    def is_lost(npc: Npc, place: Place) -> bool:
        # Asking is slow, so it is kept for places that the NPC's files do not plainly name.
        names = place.key, key_of(place.name)
        if any(not named_in(book).isdisjoint(names) for book in npc.books):
            return False
        question = fill(ENGLISH["probe for a place"], {"subject": place.name})
        return any(offer.gap for offer in study.interview.offers([npc.key], question))

    considered: set[tuple[str, str, str]] = set()
    for prose in study.prose():
        if not prose.speakers or not gazetteer.may_name_any(prose.text):
            continue
        for place in _mentioned(prose, gazetteer, places):
            if (mention := (prose.file, prose.speakers[0].key, place.key)) in considered:
                continue
            considered.add(mention)
            if lost := next((npc for npc in prose.speakers if is_lost(npc, place)), None):
                message = f"{lost.name} mentions {quote(place.name)} but cannot direct anyone to it"
                fix = f"Add {quote(place.key)} as a subject to a file that {lost.name} knows."
                yield warning(prose.file, prose.line, message, fix)


def misspelt_locations(study: Study) -> Iterator[Problem]:
    """A location that names nothing is plain words, so a slip in one passes for prose."""
    game = study.game
    spots: list[Place | Npc] = [*game.places.values(), *game.npcs.values()]
    names = {key_of(name): name for spot in spots for name in (spot.key, spot.name)}
    near = {form: name for key, name in names.items() for form in _slips(key)}

    @cache
    def meant(words: str) -> str | None:
        key = key_of(words)
        could_be_a_name = SHORTEST_SLIP <= len(key) <= LONGEST_NAME
        if key in names or not could_be_a_name or not key.replace(" ", "").isalpha():
            return None
        found = next((near[form] for form in _slips(key) if form in near), None)
        return None if not found or study.reader.names.bearers(words) else found

    for prose in study.prose():
        if prose.predicate == LOCATION and (name := meant(prose.text)):
            message = f"{quote(prose.text)} is read as plain words, so it gives no directions"
            yield warning(prose.file, prose.line, message, did_you_mean(name))


def _slips(key: str) -> list[str]:
    """Names that are one slip apart, after their first letter, have one of these in common."""
    return [key[:at] + key[at + 1 :] for at in range(1, len(key) + 1)]


def _named_in(book: Book) -> set[str]:
    cases = (subject.facts.get(LOCATION, ()) for subject in book.subjects.values())
    locations = (key_of(value) for facts in cases for fact in facts for value in fact.values)
    return {*book.subjects, *locations}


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
