"""The one way in: a line is read once, and each NPC who heard it offers a reply or passes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from townsfolk.content.game import Game
from townsfolk.language import Reading
from townsfolk.meaning import Model, Ranker, Ranking
from townsfolk.messages import Line, Memory, Offer
from townsfolk.talk.aside import with_what_waits
from townsfolk.talk.bystanders import calls_a_player
from townsfolk.talk.decide import decide
from townsfolk.talk.directory import Directory
from townsfolk.talk.floor import choose, remember
from townsfolk.talk.guessing import reconsider
from townsfolk.talk.links import subjects_in, suggestions
from townsfolk.talk.orders import or_business, with_request
from townsfolk.talk.references import picked, setting_of
from townsfolk.talk.situation import Situation
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.written import Hearing, Script, prompted, shown, with_effects


@dataclass(slots=True)
class Draft:
    """Some hearers' offers by the rules, which may yet be reconsidered."""

    speakers: list[Speaker]
    memory: Memory
    by_rules: Sequence[Offer]
    weigh: Callable[[], Ranking] | None = None
    """Scores the facts by meaning, if that could help. It is slow, and fit for any thread."""
    is_final: bool = True
    """No fact is to be gained by that."""
    hearing: Hearing | None = None
    """The hearers' written replies, which compete with all the rest."""
    hosted: Sequence[str] | None = None
    """Those whose offers are wanted, if the speakers are more."""
    has_effects: bool = False
    reading: Reading | None = None
    """None for a line that is not for any of them."""

    def offers(self, ranking: Ranking | None = None) -> Sequence[Offer]:
        offers, speakers, reading = self.by_rules, self.speakers, self.reading
        if reading is None:
            return offers
        if ranking and not self.is_final:
            offers = reconsider(speakers, ranking, offers)
        if self.hearing:
            offers = self.hearing.against(offers, self.is_final, ranking)
        offers = or_business(speakers, reading.text, offers)
        if self.memory.asked or self.memory.pending:
            asked = self.hearing.unanswered if self.hearing else None
            offers = with_what_waits(speakers, reading, asked, offers)
        if self.hosted is not None:
            offers = [offer for offer in offers if offer.npc in self.hosted]
        if self.has_effects:
            offers = with_effects(speakers, offers)
        for offer in offers if speakers[0].situation.suggest else ():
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
    hearing: Hearing | None = None


class Dialogue:
    """One game's conversations. It keeps none of them, and any thread may call it."""

    def __init__(
        self, game: Game, previous: "Dialogue | None" = None, model: Model | None = None
    ) -> None:
        """Safe to build on another thread while `previous`, whose model it takes, answers on."""
        self.directory: Directory = Directory(game, previous.directory if previous else None)
        self.reader = self.directory.reader
        self.script: Script = Script(self.directory, previous.script if previous else None)
        self.model: Model | None = previous.model if previous else model
        self.ranker: Ranker | None = None
        if self.model:
            earlier = previous.ranker if previous else None
            self.ranker = Ranker(self.model.encoder, self.reader, self.directory.index, earlier)

    def prepare(self) -> None:
        """Encode and shelve the facts now, which some first line would otherwise wait for."""
        if self.ranker:
            self.ranker.library.prepare()
        if self.model:
            self.script.prepare(self.model.encoder)
        self.directory.index.tables.prepare()
        _ = self.directory.has_rumours and self.directory.news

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
            return Response(
                reading, ranking, spoken, reduce(remember, spoken, memory), draft.hearing
            )

        return draft.weigh, finish

    def read(self, text: str, situation: Situation, memory: Memory) -> Reading:
        if memory.pending and (reading := picked(self.reader, text, memory)):
            return reading
        callings = self.directory.callings
        hearers = [(npc, callings(npc)) for npc in situation.hearers]
        # `Finch` answers `who did it?`, though Finch is there to be called.
        if memory.asked and self.reader.choose(text, memory.asked.choices) is not None:
            hearers = [hearer for hearer in hearers if hearer[0] == memory.asked.npc]
        return with_request(self.directory, self.reader.read(text, hearers), hearers, memory)

    def draft(
        self, reading: Reading, situation: Situation, memory: Memory, npcs: Sequence[str]
    ) -> Draft:
        """What those of the hearers who are in `npcs` make of a line by rules."""
        directory, known = self.directory, self.directory.game.npcs

        def speakers() -> list[Speaker]:
            return [
                Speaker(directory, known[key], situation, memory)
                for key in situation.hearers
                if key in known and reading.addressee in ("", key)
            ]

        overheard = not (reading.addressee or situation.private)
        if overheard and calls_a_player(directory, reading, situation):
            return Draft([], memory, ())
        everyone = speakers()
        ours = [speaker for speaker in everyone if speaker.npc.key in npcs]
        if not ours:
            return Draft([], memory, ())
        # A written reply is a line's only response, so every host decides for all the hearers.
        hearing = Hearing.of(self.script, everyone, reading)
        draft = Draft(everyone, memory, (), hosted=npcs, has_effects=self.script.has_effects)
        draft.hearing, draft.reading = hearing, reading
        if offer := (hearing and hearing.outright()) or shown(self.script, everyone, reading):
            draft.by_rules = [offer]
            if hearing:
                hearing.is_settled = True
            return draft
        decision = decide(everyone if hearing else ours, reading)
        draft.speakers, draft.by_rules = everyone if hearing else ours, decision.offers
        draft.is_final = decision.is_final
        # Players' own talk is neither answered nor worth the time.
        if not self.model or (overheard and reading.statement and not ours[0].is_engaged):
            return draft
        # A hearer whose mind is in another worker may be sure of the answer.
        if len(draft.speakers) < len(everyone) and not draft.is_final:
            draft.is_final = decide(speakers(), reading).is_final
        for speaker in everyone:
            speaker.memory = memory
        draft.weigh = self._weigher(draft, reading)
        return draft

    def _weigher(self, draft: Draft, reading: Reading) -> Callable[[], Ranking] | None:
        facts, hearing = None, draft.hearing
        if not (self.model and self.ranker):
            return None
        if not draft.is_final:
            setting = setting_of(draft.speakers[0], reading)
            facts = partial(self.ranker.ranking, self.model, reading, setting)
        if hearing and hearing.is_worth_weighing(draft.by_rules, draft.is_final):
            return hearing.weigher(self.model.encoder, facts)
        return facts

    def prompt(self, npc: str, reply: str, situation: Situation) -> Offer | None:
        """A written reply that an NPC says unasked, if it has one of that key that holds."""
        if (known := self.directory.game.npcs.get(npc)) is None:
            return None
        return prompted(Speaker(self.directory, known, situation, Memory()), reply)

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
