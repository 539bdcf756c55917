"""The one way in: a line is read once, and each NPC who heard it offers a reply or passes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from townsfolk.content.game import Game
from townsfolk.language import Reading
from townsfolk.messages import Line, Memory, Offer
from townsfolk.talk.bystanders import calls_a_player
from townsfolk.talk.decide import decide
from townsfolk.talk.directory import Directory
from townsfolk.talk.floor import choose, remember
from townsfolk.talk.links import subjects_in, suggestions
from townsfolk.talk.references import picked
from townsfolk.talk.situation import Situation
from townsfolk.talk.speaker import Speaker


@dataclass(slots=True)
class Response:
    reading: Reading
    spoken: Sequence[Offer]
    memory: Memory


class Dialogue:
    """One game's conversations. It keeps none of them, and any thread may call it."""

    def __init__(self, game: Game, previous: "Dialogue | None" = None) -> None:
        """Safe to build on another thread while `previous` goes on answering."""
        self.directory: Directory = Directory(game, previous.directory if previous else None)
        self.reader = self.directory.reader

    def respond(self, text: str, situation: Situation, memory: Memory) -> Response:
        """Every step, for a caller that speaks for all the hearers."""
        reading = self.read(text, situation, memory)
        offers = self.offers(reading, situation, memory, situation.hearers)
        spoken = choose(offers, situation.hearers)
        return Response(reading, spoken, reduce(remember, spoken, memory))

    def read(self, text: str, situation: Situation, memory: Memory) -> Reading:
        if memory.pending and (reading := picked(self.reader, text, memory)):
            return reading
        callings = self.directory.callings
        return self.reader.read(text, [(npc, callings(npc)) for npc in situation.hearers])

    def offers(
        self, reading: Reading, situation: Situation, memory: Memory, npcs: Sequence[str]
    ) -> Sequence[Offer]:
        """What those of the hearers who are in `npcs` would reply."""
        directory, known = self.directory, self.directory.game.npcs
        if reading.addressee:
            npcs = [reading.addressee] if reading.addressee in npcs else []
        elif not situation.private and calls_a_player(directory, reading, situation):
            return ()
        speakers = [Speaker(directory, known[n], situation, memory) for n in npcs if n in known]
        offers = decide(speakers, reading) if speakers else []
        for offer in offers if situation.suggest else ():
            if not offer.order:
                speaker = next(each for each in speakers if each.npc.key == offer.npc)
                topic = offer.topic or memory.topic
                offer.line.suggestions = suggestions(directory, speaker.knows, offer.line, topic)
        return offers

    def line(self, npc: str, text: str, suggest: bool = False) -> Line:
        """Unprompted speech, with links to the subjects that the speaker tells anybody of."""
        directory = self.directory
        if npc not in directory.game.npcs:
            return Line(text)
        knows = directory.common_knowledge(directory.game.npcs[npc].books)
        line = Line(text, subjects_in(directory, knows, text)[0])
        if suggest:
            line.suggestions = suggestions(directory, knows, line, Memory().topic)
        return line
