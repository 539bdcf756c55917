"""Puts questions to chosen NPCs through the code that answers players, leaving no trace."""

from collections.abc import Sequence

from townsfolk.app.simulation import Simulation
from townsfolk.content import Game
from townsfolk.knowledge import Condition
from townsfolk.meaning import Model
from townsfolk.messages import Memory, Offer, Query
from townsfolk.names import key_of
from townsfolk.store.questions import Asked
from townsfolk.talk import Dialogue, Response, Situation

ASKER = "Player"


class Interview:
    def __init__(
        self,
        game: Game,
        model: Model | None = None,
        newcomer: bool = False,
        previous: "Interview | None" = None,
    ) -> None:
        """The asker meets every `when`, or else only those that a `newcomer` does."""
        self.game = game
        self.dialogue: Dialogue = Dialogue(game, previous.dialogue if previous else None, model)
        simulation = Simulation(game, dialogue=self.dialogue)
        self._asker = simulation.join(ASKER).player.id
        self._minds = simulation.minds
        self._newcomer = newcomer

    def put(self, npcs: Sequence[str], text: str, memory: Memory | None = None) -> Response:
        """What comes of a line from somebody who stands by the first of these NPCs."""
        hearers = [npc for npc in npcs if npc in self.game.npcs]
        at = self.game.home(self.game.npcs[hearers[0]]) if hearers else None
        situation = Situation(hearers, ASKER, at, self._minds.view, self._holds)
        return self.dialogue.respond(text, situation, memory or Memory())

    def offers(self, npcs: Sequence[str], text: str) -> Sequence[Offer]:
        return self.put(npcs, text).spoken

    def again(self, asked: Asked) -> Response:
        """Ask a recorded question. What it was taken to be about stands in for any `it`."""
        questions = self.dialogue.reader.read(asked.text).questions if asked.subject else ()
        stands_alone = questions and all(q.words and not (q.follows or q.bare) for q in questions)
        topic = Query(key_of(asked.subject), key_of(asked.predicate), named=True)
        topics = (topic,) if asked.subject and not stands_alone else ()
        return self.put(asked.hearers, asked.text, Memory(asked.hearers[0], topics))

    def _holds(self, npc: str, condition: Condition) -> bool:
        return not self._newcomer or self._minds.holds(condition, npc, self._asker)
