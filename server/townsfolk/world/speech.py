"""Speech: who hears a line, and which of the minds' offers is spoken in reply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from secrets import randbits

from townsfolk.messages import Heard, Line, Offer, Offers, Order, Rank, Speak
from townsfolk.world.bodies import Body, Player, Turn
from townsfolk.world.events import Reply, Said
from townsfolk.world.space import Space, show

PATIENCE = 3.0
"""Seconds that the world waits for a mind."""
GRACE = 0.1
"""Seconds that a known fact waits for a nearer NPC, whose mind is elsewhere, to offer it too."""
ATTENTION = 10.0
"""Seconds that an NPC stands still after talking to a player."""


@dataclass(slots=True)
class Exchange:
    """A line that NPCs heard, and what came of it. It does not say who spoke."""

    text: str
    hearers: tuple[str, ...]
    spoken: list[Offer]


@dataclass(slots=True)
class _Question:
    asker: Player
    turn: Turn | None
    audience: Sequence[Player]
    exchange: Exchange
    awaited: set[str]
    deadline: float
    offers: list[Offer] = field(default_factory=list)
    unanswered_by: str | None = None


class Speech:
    def __init__(self, space: Space, carry_out: Callable[[Player, str, Order], None]) -> None:
        self._space = space
        self._carry_out = carry_out
        self._open: dict[int, _Question] = {}
        # A worker may outlive a world, and its late reply must fit no question of the next one.
        self._ids = count(randbits(48))
        self.listeners: list[Callable[[Exchange], None]] = []
        self.attending: dict[str, float] = {}
        """Until when each NPC stands still."""

    def say(self, player: Player, words: str) -> None:
        audience = self._space.audience(player.at)
        if hearers := self._space.hearers(player.at):
            self._ask(player, words, hearers, audience, direct=False)
        show(Said(f"{player.name}: {words}", player.name, words), audience)
        if not hearers and len(audience) == 1 and words.endswith("?"):
            self._space.tell(player, "unheard")

    def whisper(self, player: Player, words: str, to: Body) -> None:
        say = self._space.game.voice.say
        if isinstance(to, Player):
            text = say("whispers_to_you", name=player.name, words=words)
            to.client.show(Said(text, player.name, words, "whisper"))
        else:
            player.turn.whispered = True
            self._ask(player, words, [to], [player], direct=True)
        text = say("whispers", name=player.name, listener=to.name, words=words)
        player.client.show(Said(text, player.name, words, "whisper"))

    def emote(self, body: Body, words: str, audience: Sequence[Player] | None = None) -> None:
        # The star keeps an emote from passing for speech or for a notice.
        event = Said(f"* {body.name} {words}", body.name, words, "emote")
        show(event, audience or self._space.audience(body.at))

    def _ask(
        self, asker: Player, text: str, npcs: list[Body], audience: list[Player], direct: bool
    ) -> None:
        space, heard = self._space, next(self._ids)
        hearers = tuple([npc.id for npc in npcs])
        exchange = Exchange(text, hearers, [])
        self._open[heard] = _Question(
            asker, asker.turn.hold(), audience, exchange, set(hearers), space.now + PATIENCE
        )
        alone, suggest = len(audience) == 1, asker.watching
        space.publish(
            Heard(heard, asker.id, text, asker.at, hearers, asker.context, alone, direct, suggest)
        )

    def consider(self, offers: Offers) -> None:
        question = self._open.get(offers.heard)
        if question is None:
            return
        awaited = question.awaited
        question.offers += [offer for offer in offers.offers if offer.npc in awaited]
        if offers.absent and offers.npcs:
            question.unanswered_by = offers.npcs[0]
        awaited.difference_update(offers.npcs)
        if not awaited:
            self._close(offers.heard)
        elif knowing := {offer.npc for offer in question.offers if offer.rank <= Rank.FACT}:
            first = next(n for n in question.exchange.hearers if n in knowing or n in awaited)
            if first in knowing:
                self._speak(question, Rank.FACT)
            else:
                question.deadline = min(question.deadline, self._space.now + GRACE)

    def tick(self) -> None:
        now = self._space.now
        for heard in [heard for heard, asked in self._open.items() if asked.deadline < now]:
            question = self._open[heard]
            question.unanswered_by = min(question.awaited, key=question.exchange.hearers.index)
            self._close(heard)

    def _close(self, heard: int) -> None:
        question = self._open.pop(heard)
        silent = self._space.bodies.get(question.unanswered_by or "")
        if silent and not any(offer.rank < Rank.MISS for offer in question.offers):
            # The missing mind may know, so nobody claims that nobody does.
            question.offers.clear()
            self._space.refuse(question.asker, "mind_absent", npc=silent.name)
        self._speak(question, Rank.MISS)
        for listener in self.listeners:
            listener(question.exchange)

    def _speak(self, question: _Question, down_to: Rank) -> None:
        asker, spoken = question.asker, question.exchange.spoken
        try:
            for offer in pick(question.offers, question.exchange.hearers, spoken, down_to):
                npc = self._space.bodies.get(offer.npc)
                if npc is None:
                    continue
                if offer.context and question.turn:
                    asker.context = offer.context
                spoken.append(offer)
                if offer.order is None:
                    self.reply(npc, offer.line, asker, question.audience)
                elif self._space.has(asker):
                    self._carry_out(asker, npc.id, offer.order)
        finally:
            if turn := question.turn:
                question.turn = None
                turn.release()

    def reply(self, npc: Body, line: Line, asker: Player, audience: Sequence[Player]) -> None:
        self.attending[npc.id] = self._space.now + ATTENTION
        for direction in line.directions:
            asker.told_of = direction.name
            for player in audience:
                player.learn(direction.name, direction.at)
        show(Reply(f"{npc.name}: {line.text}", npc.name, line, asker.name), audience)

    def answer(self, npc: Body, text: str, player: Player) -> None:
        """Reply to an order, which may have been whispered."""
        audience = [player] if player.turn.whispered else self._space.audience(player.at)
        self.reply(npc, Line(text), player, audience)

    def voice(self, speak: Speak) -> None:
        """Deliver what a mind says unprompted."""
        body = self._space.bodies.get(speak.body)
        if body is None or isinstance(body, Player):
            return
        if speak.to is None:
            audience = self._space.audience(body.at)
        elif isinstance(player := self._space.bodies.get(speak.to), Player):
            audience = [player]
            if speak.manner == "greet":
                if body.id in player.met:
                    return
                player.met.add(body.id)
                if speak.lines:
                    self.attending[body.id] = self._space.now + ATTENTION
        else:
            return
        for line in speak.lines:
            if speak.manner == "emote":
                self.emote(body, line.text, audience)
            else:
                show(Reply(f"{body.name}: {line.text}", body.name, line), audience)


def pick(
    offers: list[Offer], hearers: tuple[str, ...], spoken: list[Offer], down_to: Rank
) -> list[Offer]:
    """For each question in a line: every different fact, or else the one best reply.

    Of NPCs who would say the same, the nearest speaks. Nothing in `spoken` is said again.
    """
    if len(offers) == 1 and not spoken:
        return offers
    nearness = {npc: place for place, npc in enumerate(hearers)}
    best = {offer.part: offer.rank for offer in spoken}
    gists = {offer.gist or offer.line.text for offer in spoken}
    picked = []
    for offer in sorted(offers, key=lambda o: (o.part, o.rank, nearness[o.npc])):
        if offer.rank > down_to:
            continue
        gist = offer.gist or offer.line.text
        if offer.part in best and not best[offer.part] == offer.rank == Rank.FACT:
            continue
        best[offer.part] = offer.rank
        if offer.order or gist not in gists:
            gists.add(gist)
            picked.append(offer)
    return picked
