"""The one way in: a line is read once, and each NPC who heard it offers a reply or passes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from townsfolk.content.game import Game
from townsfolk.language import Reading
from townsfolk.meaning import Model, Ranker, Ranking
from townsfolk.messages import Line, Memory, Offer
from townsfolk.talk.bystanders import calls_a_player
from townsfolk.talk.decide import Decision, decide
from townsfolk.talk.directory import Directory
from townsfolk.talk.floor import choose, remember
from townsfolk.talk.guessing import reconsider
from townsfolk.talk.links import subjects_in, suggestions
from townsfolk.talk.orders import with_request
from townsfolk.talk.references import picked, setting_of
from townsfolk.talk.situation import Situation
from townsfolk.talk.speaker import Speaker


@dataclass(slots=True)
class Draft:
    """Some hearers' offers by the rules, which may yet be reconsidered."""

    speakers: list[Speaker]
    memory: Memory
    by_rules: Sequence[Offer]
    weigh: Callable[[], Ranking] | None = None
    """Scores the facts by meaning, if that could help. It is slow, and fit for any thread."""

    def offers(self, ranking: Ranking | None = None) -> Sequence[Offer]:
        offers, speakers = self.by_rules, self.speakers
        if ranking:
            offers = reconsider(speakers, ranking, offers)
        for offer in offers if speakers and speakers[0].situation.suggest else ():
            if not offer.order:
                speaker = next(each for each in speakers if each.npc.key == offer.npc)
                topic = offer.topic or self.memory.topic
                offer.line.suggestions = suggestions(
                    speaker.directory, speaker.knows, offer.line, topic
                )
        return offers


@dataclass(slots=True)
class Response:
    reading: Reading
    ranking: Ranking | None
    spoken: Sequence[Offer]
    memory: Memory


class Dialogue:
    """One game's conversations. It keeps none of them, and any thread may call it."""

    def __init__(
        self, game: Game, previous: "Dialogue | None" = None, model: Model | None = None
    ) -> None:
        """Safe to build on another thread while `previous`, whose model it takes, answers on."""
        self.directory: Directory = Directory(game, previous.directory if previous else None)
        self.reader = self.directory.reader
        self.model: Model | None = previous.model if previous else model
        self.ranker: Ranker | None = None
        if self.model:
            earlier = previous.ranker if previous else None
            self.ranker = Ranker(self.model.encoder, self.reader, self.directory.index, earlier)

    def prepare(self) -> None:
        """Encode and shelve the facts now, which some first line would otherwise wait for."""
        if self.ranker:
            self.ranker.library.prepare()
        self.directory.index.tables.prepare()

    def respond(self, text: str, situation: Situation, memory: Memory) -> Response:
        """Every step, for a caller that speaks for all the hearers."""
        weigh, finish = self.begin(text, situation, memory)
        return finish(weigh() if weigh else None)

    def begin(
        self, text: str, situation: Situation, memory: Memory
    ) -> tuple[Callable[[], Ranking] | None, Callable[[Ranking | None], Response]]:
        """`respond` as far as its slow step: that step, if the line needs it, and the rest."""
        reading = self.read(text, situation, memory)
        draft = self.draft(reading, situation, memory, situation.hearers)

        def finish(ranking: Ranking | None) -> Response:
            spoken = choose(draft.offers(ranking), situation.hearers)
            return Response(reading, ranking, spoken, reduce(remember, spoken, memory))

        return draft.weigh, finish

    def read(self, text: str, situation: Situation, memory: Memory) -> Reading:
        if memory.pending and (reading := picked(self.reader, text, memory)):
            return reading
        callings = self.directory.callings
        hearers = [(npc, callings(npc)) for npc in situation.hearers]
        return with_request(self.directory, self.reader.read(text, hearers), hearers, memory)

    def draft(
        self, reading: Reading, situation: Situation, memory: Memory, npcs: Sequence[str]
    ) -> Draft:
        """What those of the hearers who are in `npcs` make of a line by rules."""
        directory, known = self.directory, self.directory.game.npcs

        def speakers(keys: Sequence[str]) -> list[Speaker]:
            called = (key for key in keys if key in known and reading.addressee in ("", key))
            return [Speaker(directory, known[key], situation, memory) for key in called]

        overheard = not (reading.addressee or situation.private)
        ours = [] if overheard and calls_a_player(directory, reading, situation) else speakers(npcs)
        decision = decide(ours, reading) if ours else Decision(())
        draft = Draft(ours, memory, decision.offers)
        if decision.is_final or not (self.model and self.ranker):
            return draft
        if overheard and reading.statement and not ours[0].is_engaged:
            return draft  # Players' own talk is neither answered nor worth the time.
        # A hearer whose mind is in another worker may be sure of the answer.
        if (
            len(npcs) == len(situation.hearers)
            or not decide(speakers(situation.hearers), reading).is_final
        ):
            for speaker in ours:
                speaker.memory = memory
            draft.weigh = partial(
                self.ranker.ranking, self.model, reading, setting_of(ours[0], reading)
            )
        return draft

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
