"""One line of a player's to the offers of the NPCs who heard it."""

from collections.abc import Sequence

from townsfolk.content.game import Game
from townsfolk.language import ABOUT, Callings, Question, Reading, Request, Sense, callings_of
from townsfolk.messages import Context, Heard, Line, Offer
from townsfolk.minds.view import View
from townsfolk.talk import remarks
from townsfolk.talk.directory import Directory
from townsfolk.talk.leads import recalled
from townsfolk.talk.links import subjects_in, suggestions
from townsfolk.talk.replies import replies
from townsfolk.talk.speaker import Holds, Speaker

OPEN_REMARKS = ("greeting", "who", "topics", "whereabouts", "here")
"""In company any other remark is for a player, unless a conversation is under way."""
TRADERS = {"buy": "seller", "sell": "buyer"}


class Dialogue:
    def __init__(self, game: Game, previous: "Dialogue | None" = None) -> None:
        """Safe to build on another thread while `previous` goes on answering."""
        self._directory: Directory = Directory(game, previous._directory if previous else None)
        self._npcs = game.npcs
        self._callings: dict[str, Callings] = {}
        self.reader = self._directory.reader

    def offers(
        self, heard: Heard, npcs: Sequence[str], view: View, holds: Holds
    ) -> tuple[Offer, ...]:
        """What those of the hearers who are in `npcs` would reply."""
        reading = self.read(heard.text, heard.hearers, heard.context)
        if reading.addressee:
            npcs = [reading.addressee] if reading.addressee in npcs else []
        private = heard.alone or heard.direct or bool(reading.addressee)
        if not private:
            for name in reading.ends:
                if f"player:{name}" in view.sights and f"player:{name}" != heard.speaker:
                    return ()
        directory, known = self._directory, self._npcs
        speakers = [Speaker(directory, known[n], heard, view, holds) for n in npcs if n in known]
        offers = _respond(speakers, reading, private) if speakers else []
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
            line.suggestions = suggestions(self._directory, books, _never, line, Context())
        return line

    def forget(self) -> None:
        """Start every list of variants again from its first."""
        self._directory.turns.clear()

    def read(self, text: str, hearers: Sequence[str], context: Context) -> Reading:
        if context.choices and (key := self.reader.choose(text, context.choices)):
            senses = (recalled(context.predicate),)
            return Reading([Question((key,), senses, key, phrasing="one of the choices")])
        callings = self._callings
        return self.reader.read(text, [(n, callings.get(n) or self._call(n)) for n in hearers])

    def _call(self, npc: str) -> Callings:
        if (mark := self._directory.bodies.get(npc)) is None:
            return {}
        reader = self.reader
        self._callings[npc] = callings_of(reader.lexicon, reader.names, mark.name, mark.keys)
        return self._callings[npc]

    def _suggest(self, speaker: Speaker, offer: Offer) -> None:
        if offer.context and not offer.order and not offer.line.suggestions:
            offer.line.suggestions = suggestions(
                self._directory, speaker.books, speaker.holds, offer.line, offer.context
            )


def _respond(speakers: list[Speaker], reading: Reading, private: bool) -> list[Offer]:
    """`private` is whether the line can only have been meant for these NPCs."""
    questions = reading.questions
    if request := reading.request:
        if offer := _fill(speakers, request):
            return [offer]
        questions = questions or _who_trades(speakers[0], request)
    if reading.remark and not questions:
        questions = _implied(reading.remark, speakers[0].heard)
    offers = []
    for part, question in enumerate(questions):
        for offer in replies(speakers, question, private):
            offer.part = part
            offers.append(offer)
    if offers:
        return offers
    heard = speakers[0].heard
    talking = heard.context.npc in heard.hearers
    partner = next((s for s in speakers if s.npc.key == heard.context.npc), speakers[0])
    if reading.remark and (private or talking or reading.remark in OPEN_REMARKS):
        return [remarks.reply(partner, reading.remark)]
    if heard.direct or reading.addressee or (private and not reading.statement):
        return [remarks.puzzled(partner)]
    return []


def _implied(remark: str, heard: Heard) -> list[Question]:
    """The question that a set phrase comes down to, if it comes down to one."""
    context = heard.context
    if remark == "wares":
        return [Question((), (Sense(TRADERS["buy"], reverse=True),), naming="listener")]
    if remark == "again" and context.predicate:
        return [Question((), (recalled(context.predicate),), naming="earlier")]
    if remark == "topics" and context.npc not in heard.hearers:
        return [Question((), (Sense(ABOUT),), naming="list")]
    return []


def _fill(speakers: list[Speaker], request: Request) -> Offer | None:
    """The NPC who is being talked to has the first chance to take an order."""
    context = speakers[0].heard.context
    for speaker in sorted(speakers, key=lambda speaker: speaker.npc.key != context.npc):
        if offer := remarks.order(speaker, request, request.subjects or (context.subject,)):
            return offer
    return remarks.no_cards(speakers[0]) if request.verb == "duel" else None


def _who_trades(speaker: Speaker, request: Request) -> list[Question]:
    """An order that nobody in earshot can fill asks who could."""
    keys = request.subjects or (speaker.heard.context.subject,)
    if not any(key in speaker.directory.goods for key in keys):
        return []
    return [Question(keys, (Sense(TRADERS[request.verb]),), keys[0], "partial")]


def _never(_: object) -> bool:
    return False
