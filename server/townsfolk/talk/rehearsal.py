"""How a book's facts would be said, for an author. No player is there, so nothing is withheld."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from townsfolk.content.game import Npc
from townsfolk.geometry import Point
from townsfolk.knowledge import ABOUT, Book, Claim, Fact
from townsfolk.messages import Memory, Query
from townsfolk.names import key_of, place_id
from townsfolk.talk.directory import Directory
from townsfolk.talk.situation import Bystander, Situation
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.telling import state


class Rehearsed(NamedTuple):
    npc: Npc
    subject: str
    predicate: str
    fact: Fact
    text: str


class _Stage:
    """The world as its files lay it out."""

    def __init__(self, directory: Directory) -> None:
        game = directory.game
        self.hour = game.settings.dawn
        self._positions = {place_id(key): place.position for key, place in game.places.items()}
        self._positions |= {key: npc.position for key, npc in game.npcs.items() if npc.position}

    def position(self, body: str) -> Point | None:
        return self._positions.get(body)

    def places_near(self, at: Point, radius: float) -> Iterable[str]:
        return ()

    def players_called(self, word: str) -> Iterable[Bystander]:
        return ()


def rehearse(directory: Directory, book: Book, npcs: Sequence[Npc]) -> Iterator[Rehearsed]:
    """Each case of each fact: from the first NPC of each voice, and from any NPC that it names."""
    stage, spawn = _Stage(directory), directory.game.settings.spawns[0]
    situation = Situation((), "", spawn, stage, lambda npc, condition: True)
    speakers = {npc.key: Speaker(directory, npc, situation, Memory()) for npc in npcs}
    voices = {id(npc.voice): npc.key for npc in reversed(npcs)}
    usual = [key for key in speakers if key in voices.values()]
    for key, subject in book.subjects.items():
        for predicate, cases in subject.facts.items():
            for fact in cases if predicate != ABOUT else ():
                marks = map(directory.index.landmarks.get, (key, *map(key_of, fact.values)))
                named = [mark.body for mark in marks if mark and mark.body in speakers]
                others = [each for each in speakers if each not in named][:1] if named else []
                claim = Claim(key, subject.name, predicate, fact.values, "", fact.position)
                name = directory.predicate_name(predicate)
                for speaker in map(speakers.__getitem__, dict.fromkeys(usual + named + others)):
                    if offer := state(speaker, claim, Query(key, predicate)):
                        yield Rehearsed(speaker.npc, subject.name, name, fact, offer.line.text)
