"""Puts questions to chosen NPCs through the code that answers players, leaving no trace."""

from collections.abc import Sequence

from townsfolk.app.simulation import Simulation
from townsfolk.content import Game
from townsfolk.knowledge import Condition
from townsfolk.messages import Context, Heard, Offer, Rank
from townsfolk.store.questions import Asked
from townsfolk.talk import Dialogue
from townsfolk.world.exchanges import pick


class Interview:
    def __init__(self, game: Game, dialogue: Dialogue | None = None, newcomer: bool = False):
        """The asker meets every `when`, or else only those that a `newcomer` does."""
        self.game = game
        self.dialogue = dialogue or Dialogue(game)
        simulation = Simulation(game, dialogue=self.dialogue)
        self._asker = simulation.join("Player").player.id
        self._view = simulation.minds.view
        self._holds = simulation.minds.holds if newcomer else _always

    def offers(self, npcs: Sequence[str], text: str, context: Context | None = None) -> list[Offer]:
        """What is said in reply to somebody who stands by the first of these NPCs."""
        hearers = tuple(npc for npc in npcs if npc in self.game.npcs)
        if not hearers:
            return []
        at = self.game.home(self.game.npcs[hearers[0]])
        heard = Heard(0, self._asker, text, at, hearers, context or Context())
        self.dialogue.forget()
        offers = self.dialogue.offers(heard, hearers, self._view, self._holds)
        return pick(list(offers), hearers, [], Rank.MISS)

    def again(self, asked: Asked) -> list[Offer]:
        """Ask a recorded question. What it was taken to be about stands in for any `it`."""
        context = Context(asked.hearers[0], asked.subject, asked.predicate)
        return self.offers(asked.hearers, asked.text, context)


def _always(condition: Condition, npc: str, player: str) -> bool:
    return True
