"""Takes a checked request to the game as it now stands, and brings back the reply."""

from dataclasses import dataclass
from time import perf_counter, time

from townsfolk.api.figures import Figures
from townsfolk.api.refusals import LONGEST_ECHO, Refusal
from townsfolk.app.recorder import Record
from townsfolk.app.weighing import Overloaded, Weigher
from townsfolk.gateway.text import clean
from townsfolk.talk import Dialogue
from townsfolk.town import Reply, Town
from townsfolk.town.given import Given
from townsfolk.town.town import find_npc
from townsfolk.world.exchanges import Exchange


@dataclass(frozen=True, slots=True)
class Office:
    """What outlasts a reload."""

    weigher: Weigher
    record: Record
    figures: Figures


class Desk:
    """Serves one version of a game. A request keeps its desk, whatever is reloaded meanwhile."""

    def __init__(self, dialogue: Dialogue, office: Office) -> None:
        """Slow: it encodes the game's facts, which some first line would otherwise wait for."""
        dialogue.prepare()
        self.dialogue, self.game, self.office = dialogue, dialogue.directory.game, office
        self.opened = int(time())
        self._town = Town(dialogue)

    def npc(self, name: str, field: str) -> str:
        try:
            return find_npc(self.game, name if name in self.game.npcs else name[:LONGEST_ECHO])
        except ValueError as error:
            raise Refusal("model_not_found", str(error), field) from None

    async def answer(self, given: Given, is_new: bool = True) -> Reply:
        """A set form never waits. A free line waits for the model, or else is refused.

        Only a line that `is_new`, and not one that is said again to rebuild a chat, is counted.
        """
        started, office = perf_counter(), self.office
        given["text"] = clean(given["text"])
        if player := given["player"]:
            given["player"] = player = clean(player)
            office.record.learn(player)
        try:
            turn = self._town.hear(given)
        except ValueError as error:
            field, _, fault = str(error).partition(": ")
            if field.partition(".")[0] not in given:
                raise
            raise Refusal("invalid_value", fault, field) from None
        try:
            ranking = await office.weigher.weighed(turn.weigh) if turn.weigh else None
        except Overloaded:
            message = "More free lines are waiting than can be weighed in time. Try again."
            raise Refusal("overloaded", message, headers={"Retry-After": "1"}) from None
        reply, response = turn.finish(ranking)
        if is_new:
            office.record.hear(Exchange(given["text"], (turn.npc,), list(response.spoken)))
            for offer in response.spoken:
                office.figures.replied(offer.rank)
            office.figures.took("meaning" if turn.weigh else "rules", perf_counter() - started)
        return reply
