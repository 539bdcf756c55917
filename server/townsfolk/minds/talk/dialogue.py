"""One line of a player's to the offers of the NPCs who heard it."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.content.game import Game
from townsfolk.knowledge import key_of
from townsfolk.language import ABOUT, LOCATION, Callings, Question, Reading, Request, Sense
from townsfolk.messages import Context, Heard, Line, Offer, Rank
from townsfolk.minds.talk import leads, remarks
from townsfolk.minds.talk.answers import answer, answer_in_reverse, sighting
from townsfolk.minds.talk.directory import Directory
from townsfolk.minds.talk.links import subjects_in, suggestions
from townsfolk.minds.talk.speaker import Holds, Speaker
from townsfolk.minds.view import View

MOST_TURNS = 10_000
"""How many places in lists of variants are remembered."""
MOST_LEADS = 4
"""Of the hearers, how many look for something to say when none has the fact."""
PRIVATE_REMARKS = ("thanks", "farewell", "health", "presence", "more")
"""In company these are meant for another player, unless a conversation is under way."""
TRADERS = {"buy": "seller", "sell": "buyer"}


class Dialogue:
    def __init__(self, game: Game, previous: "Dialogue | None" = None) -> None:
        """Safe to build on another thread while `previous` goes on answering."""
        self._directory: Directory = Directory(game, previous._directory if previous else None)
        self._npcs = game.npcs
        self.reader = self._directory.reader
        self._callings: dict[str, Callings] = {}
        self._turns: dict[tuple[str, str, str], int] = previous._turns if previous else {}

    def offers(
        self, heard: Heard, npcs: Sequence[str], view: View, holds: Holds
    ) -> tuple[Offer, ...]:
        """What those of the hearers who are in `npcs` would reply."""
        reading = self.read(heard.text, heard.hearers, heard.context)
        if reading.addressee:
            npcs = [reading.addressee] if reading.addressee in npcs else []
        private = heard.alone or heard.direct or bool(reading.addressee)
        if not private and _is_for_a_player(heard, reading, view):
            return ()
        directory, known = self._directory, self._npcs
        speakers = [Speaker(directory, known[n], heard, view, holds) for n in npcs if n in known]
        if not speakers:
            return ()
        offers = self._respond(speakers, reading, private)
        if heard.suggest:
            for offer in offers:
                self._suggest(next(s for s in speakers if s.npc.key == offer.npc), offer)
        return tuple(offers)

    def line(self, npc: str, text: str, suggest: bool = False) -> Line:
        """Unprompted speech, with links to the subjects that the speaker tells anybody of."""
        if npc not in self._npcs:
            return Line(text)
        books = self._npcs[npc].books
        line = Line(text, subjects_in(self._directory, books, _never, text))
        if suggest:
            line.suggestions = suggestions(self._directory, books, _never, line, "", "")
        return line

    def read(self, text: str, hearers: Sequence[str], context: Context) -> Reading:
        if context.choices and (key := self.reader.choose(text, context.choices)):
            sense = leads.recalled(context.predicate)
            return Reading([Question((key,), (sense,), key, phrasing="one of the choices")])
        callings = self._callings
        return self.reader.read(text, [(n, callings.get(n) or self._call(n)) for n in hearers])

    def _call(self, npc: str) -> Callings:
        if (mark := self._directory.bodies.get(npc)) is None:
            return {}
        self._callings[npc] = self.reader.callings(mark.name, mark.keys)
        return self._callings[npc]

    def _respond(self, speakers: list[Speaker], reading: Reading, private: bool) -> list[Offer]:
        heard = speakers[0].heard
        if reading.request and (offers := self._fill(speakers, reading, reading.request)):
            return offers
        offers = []
        for part, question in enumerate(reading.questions):
            for offer in self._consider(speakers, question, private):
                offer.part = part
                offers.append(offer)
        if offers:
            return offers
        talking = heard.context.npc in heard.hearers
        partner = next((s for s in speakers if s.npc.key == heard.context.npc), speakers[0])
        if reading.remark and (private or talking or reading.remark not in PRIVATE_REMARKS):
            if reading.remark == "topics" and not talking:
                return _best([remarks.listing(s, ABOUT) for s in speakers[:MOST_LEADS]])
            return [remarks.reply(partner, reading.remark, self._turn)]
        if heard.direct or reading.addressee or (private and not reading.statement):
            return [partner.aside(Rank.MISS, Line(partner.say("puzzled")))]
        return []

    def _fill(self, speakers: list[Speaker], reading: Reading, request: Request) -> list[Offer]:
        """Take an order. With no such trader in earshot, it becomes a question of who is one."""
        context = speakers[0].heard.context
        keys = request.subjects or (context.subject,)
        for speaker in sorted(speakers, key=lambda speaker: speaker.npc.key != context.npc):
            if offer := remarks.order(speaker, request, keys):
                return [offer]
        if request.verb not in TRADERS:
            return [remarks.no_cards(speakers[0])]
        if not reading.questions and any(key in self._directory.goods for key in keys):
            senses = (Sense(TRADERS[request.verb]),)
            reading.questions = [Question(keys, senses, keys[0], "partial")]
        return []

    def _consider(self, speakers: list[Speaker], question: Question, private: bool) -> list[Offer]:
        heard = speakers[0].heard
        context = heard.context
        if question.naming == "list":
            predicate = question.senses[0].predicate
            return _best([remarks.listing(speaker, predicate) for speaker in speakers[:MOST_LEADS]])
        if question.naming == "earlier":
            if not (private or context.npc in heard.hearers):
                return []
            if not context.subject:
                return [leads.ask_what(speakers[0], question.senses[0])] if private else []
            question = replace(question, subjects=(context.subject,))
        elif question.follows and context.predicate and question.senses[0].predicate == ABOUT:
            question = replace(question, senses=(leads.recalled(context.predicate),))
        elif question.bare and context.predicate and not context.subject:
            question = replace(question, senses=(leads.recalled(context.predicate), Sense(ABOUT)))
        offers: dict[str, Offer] = {}
        for speaker in speakers:
            if offer := self._answer(speaker, question):
                offers.setdefault(offer.gist, offer)
        if offers:
            return _best(list(offers.values())) if "" in offers else list(offers.values())
        if not private and not question.is_plain:
            return []
        return _best([leads.lead(s, question, _meant(s, question)) for s in speakers[:MOST_LEADS]])

    def _answer(self, speaker: Speaker, question: Question) -> Offer | None:
        keys = question.subjects
        if not question.senses:
            return None
        if question.naming == "listener":
            keys = (speaker.npc.key,)
            if question.senses[0] == Sense(LOCATION) and not speaker.find(keys[0], LOCATION):
                return remarks.reply(speaker, "presence", self._turn)
        elif len(keys) > 1 or question.naming == "partial":
            named = leads.choices(speaker, keys)
            if len(named) > 1:
                return leads.ask_back(speaker, named, question.senses[0])
            if named or question.naming == "partial":
                keys = tuple(named)
                if not keys:
                    return None
        for predicate, reverse in question.senses:
            for key in keys or ("",):
                if reverse:
                    offer = answer_in_reverse(speaker, key, predicate, question.words)
                elif key:
                    offer = answer(speaker, key, predicate, self._turn)
                else:
                    offer = sighting(speaker, question.words) if predicate == LOCATION else None
                if offer:
                    return offer
        return None

    def _turn(self, speaker: Speaker, topic: str) -> int:
        """How often this NPC has already spoken of the topic to this player."""
        turns, key = self._turns, (speaker.npc.key, speaker.heard.speaker, topic)
        turn = turns.pop(key, 0)
        turns[key] = turn + 1
        if len(turns) > MOST_TURNS:
            del turns[next(iter(turns))]
        return turn

    def _suggest(self, speaker: Speaker, offer: Offer) -> None:
        if offer.context and not offer.order and not offer.line.suggestions:
            topic, told = offer.context.subject, offer.context.predicate
            offer.line.suggestions = suggestions(
                self._directory, speaker.books, speaker.holds, offer.line, topic, told
            )


def _meant(speaker: Speaker, question: Question) -> Sequence[str]:
    if question.naming == "listener":
        return ()
    if question.naming == "partial":
        return [key for key in question.subjects if not speaker.is_secret(key)]
    return question.subjects


def _best(offers: list[Offer]) -> list[Offer]:
    """The facts among some offers, or else the first of the best."""
    facts = [offer for offer in offers if offer.rank == Rank.FACT]
    return facts or [min(offers, key=lambda offer: offer.rank)]


def _is_for_a_player(heard: Heard, reading: Reading, view: View) -> bool:
    return any(f"player:{key_of(name)}" in view.sights for name in reading.called)


def _never(_: object) -> bool:
    return False
