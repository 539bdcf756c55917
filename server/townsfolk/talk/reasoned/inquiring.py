"""One NPC's readings of a line, and the first of them that its facts bear out."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist
from typing import NamedTuple

from townsfolk.geometry import Point
from townsfolk.knowledge import Claim
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.findings import Finding, Item, Survey
from townsfolk.knowledge.survey.surroundings import Surroundings
from townsfolk.knowledge.survey.tables import Unfit
from townsfolk.language import Pronoun
from townsfolk.language.words import Word
from townsfolk.messages import COIN, Direction, Line, Offer
from townsfolk.reasoning import Candidate, Setting
from townsfolk.reasoning.lists import data
from townsfolk.reasoning.own import Own
from townsfolk.talk.directions import spots
from townsfolk.talk.misses import miss, own_up
from townsfolk.talk.references import referents
from townsfolk.talk.speaker import Speaker

MOST_TRIED = 12
SECOND_THOUGHTS = 0.55
"""If a reading fits the facts and finds nothing, only those about as likely are still tried."""


class Outcome(NamedTuple):
    candidate: Candidate
    finding: Finding
    fits: bool = True

    @property
    def inquiry(self) -> q.Inquiry | Own:
        return self.candidate.inquiry


class Inquirer:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        directory, situation, knows = speaker.directory, speaker.situation, speaker.knows
        tables = knows.open_tables()
        around = Surroundings(situation.at, situation.scene.hour, self._spot, self.bodies)
        self.survey = Survey(knows, tables, around)
        self.setting = Setting(
            tables,
            partial(knows.earned, named=False),
            directory.goods,
            speaker.npc.key,
            directory.game.settings.name,
            self._referents,
            self._lately,
            lambda: situation.sheet().goods.get(COIN, 0),
            self._meaning,
            lambda key: (knows.open_name(key) or "")[:1].isupper(),
        )

    def meant(self, words: list[Word], line: str) -> list[Word]:
        directory = self.speaker.directory
        hearers = [(npc, directory.callings(npc)) for npc in self.speaker.situation.hearers]
        return directory.parser.spoken_to(words, line, self.setting, hearers)

    def settle(self, candidates: Sequence[Candidate]) -> Outcome:
        """The first reading that finds something; or else the first that at least fits."""
        first: Candidate | None = None
        for candidate in candidates[:MOST_TRIED]:
            cost, inquiry = candidate
            if first and cost > first.cost + SECOND_THOUGHTS:
                break
            if isinstance(inquiry, Own):
                return Outcome(candidate, Finding())
            try:
                if finding := self.survey.answer(inquiry):
                    return Outcome(candidate, finding)
                first = first or candidate
            except Unfit:
                continue
        return Outcome(first or candidates[0], Finding(), first is not None)

    def unsettled(self) -> Offer:
        return miss(self.speaker, Line(own_up(self.speaker, "reasoned_unsettled")))

    def finds(self, things: q.Things) -> bool:
        try:
            return bool(self.survey.answer(q.Which(things)))
        except Unfit:
            return False

    def tells(self, things: q.Things, step: q.Step) -> bool:
        """Whether any of some things has a fact of a predicate, be it only prose."""
        return self.finds(q.Values(things, q.Relation((step,))))

    def items(self, things: q.Things) -> list[Item]:
        try:
            return self.survey.answer(q.Count(things)).items
        except Unfit:
            return []

    def bodies(self, walking: bool) -> Iterator[str]:
        """The other NPCs, or else the places, that it could point the way to, nearest first."""
        speaker, at = self.speaker, self.speaker.situation.at
        position, marks = speaker.situation.scene.position, speaker.directory.index.bodies.values()
        placed = [
            (dist(at, there), mark.keys[0])
            for mark in marks
            if at and mark.walks == walking and (there := position(mark.body))
        ]
        return (key for _, key in sorted(placed) if not speaker.is_called(key) and self._spot(key))

    def _spot(self, key: str) -> Point | None:
        way = self.way_to(key)
        return way[1].at if way else None

    def way_to(self, key: str) -> tuple[Claim, Direction] | None:
        """A subject's open location, and the way to the nearest place that it gives."""
        claim = self.speaker.knows.open_location(key, self.speaker.situation.scene.position)
        ways = spots(self.speaker, claim)[1] if claim else ()
        return (claim, min(ways, key=lambda way: way.metres)) if claim and ways else None

    def _referents(self, word: str) -> list[q.Things]:
        pronoun = self.speaker.directory.reader.gender(word, pronouns_only=True) or Pronoun.IT
        found = (keys for keys, _ in referents(self.speaker, pronoun) if len(keys) == 1)
        earned = self.speaker.knows.earned([keys[0] for keys in found], named=False)
        return [q.Named((key,)) for key in earned]

    def _meaning(self, key: str) -> str:
        claims = (
            self.speaker.knows.open_fact(key, predicate) for predicate in data("words")["defining"]
        )
        return next((claim.values[0] for claim in claims if claim), "")

    def _lately(self) -> tuple[str, ...]:
        """The things that the last answer listed, or else the last two that were asked about."""
        memory = self.speaker.memory
        asked = [topic.subject for topic in memory.topics[:2] if topic.subject]
        is_list = len(memory.mentioned) > 1 and (memory.topic.reverse or len(asked) < 2)
        is_list = is_list or (len(memory.mentioned) > 1 and not memory.topic.subject)
        return self.speaker.knows.earned(memory.mentioned if is_list else asked, named=False)
