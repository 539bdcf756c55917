"""Speech: who hears a line, and how NPCs' lines reach them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from townsfolk.messages import Line, Order, Speak
from townsfolk.world.attention import Attention
from townsfolk.world.bodies import Body, Player
from townsfolk.world.events import Reply, Said
from townsfolk.world.exchanges import Exchanges, Make
from townsfolk.world.journals import Journals
from townsfolk.world.space import Space, show
from townsfolk.world.whereabouts import give_directions


class Speech:
    def __init__(
        self,
        space: Space,
        carry_out: Callable[[Player, str, Order], None],
        make: Make,
        journals: Journals,
    ) -> None:
        self._space = space
        self._journals = journals
        self.exchanges = Exchanges(space, self.reply, carry_out, make)
        self.attention = Attention(space)

    def say(self, player: Player, words: str) -> bool:
        """True if anybody else hears it."""
        audience = self._space.audience(player.at)
        if hearers := self._space.hearers(player.at):
            self.exchanges.ask(player, words, hearers, audience, direct=False)
        show(_said(player, words), audience)
        return bool(hearers) or len(audience) > 1

    def say_to_players(self, player: Player, words: str) -> None:
        """A line that no NPC in earshot should answer."""
        show(_said(player, words), self._space.audience(player.at))

    def whisper(self, player: Player, words: str, to: Body) -> None:
        say = self._space.game.voice.say
        if isinstance(to, Player):
            text = say("whispers_to_you", name=player.label, words=words)
            to.client.show(Said(text, player.label, words, "whisper"))
        else:
            player.turn.whispered = True
            self.exchanges.ask(player, words, [to], [player], direct=True)
        text = say("whispers", name=player.label, listener=to.label, words=words)
        player.client.show(Said(text, player.label, words, "whisper"))

    def emote(self, body: Body, words: str, audience: Sequence[Player] | None = None) -> None:
        # The star keeps an emote from passing for speech or for a notice.
        event = Said(f"* {body.label} {words}", body.label, words, "emote")
        show(event, audience or self._space.audience(body.at))

    def reply(self, npc: Body, line: Line, asker: Player, audience: Sequence[Player]) -> None:
        self.attention.hold(npc.id)
        if line.directions:
            give_directions(self._space, line.directions, asker, audience)
        show(Reply(f"{npc.name}: {line.text}", npc.name, line, asker.name), audience)
        self._journals.hear(asker, npc.id, line)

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
            if speak.asked:
                player.memory = replace(player.memory, npc=body.id, pending=(), asked=speak.asked)
                self.attention.hold(body.id)
            if speak.manner == "greet":
                if body.id in player.met:
                    return
                player.met.add(body.id)
                if speak.lines:
                    self.attention.hold(body.id)
        else:
            return
        for line in speak.lines:
            if speak.manner == "emote":
                self.emote(body, line.text, audience)
            else:
                show(Reply(f"{body.name}: {line.text}", body.name, line), audience)
                if speak.to:
                    self._journals.hear(audience[0], body.id, line)


def _said(player: Player, words: str) -> Said:
    return Said(f"{player.label}: {words}", player.label, words)
