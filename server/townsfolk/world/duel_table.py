"""One player's duel with one NPC, and what the player is shown of it."""

from dataclasses import dataclass
from typing import Literal

from townsfolk.duel.match import Match
from townsfolk.duel.options import Options
from townsfolk.duel.seats import Seat
from townsfolk.duel.table import table_data, table_text
from townsfolk.duel.wording import Wording
from townsfolk.world.bodies import Player, Turn
from townsfolk.world.events import Table

Result = Literal["won", "lost", "drawn", "void"]


@dataclass(slots=True, eq=False)
class DuelTable:
    """It holds the cards, skill and words that it began with, so a reload cannot touch it."""

    player: Player
    npc: str
    seat: Seat
    stake: int
    match: Match
    words: Wording
    dealt: bool = False
    """False while the stake is being saved."""
    awaited: bool = False
    """The NPC's move did not come at once, and the duel goes on when it does."""
    turn: Turn | None = None
    """The player's last line, which is not dealt with until they have a move to make again."""
    waiting_since: float = 0.0
    hurried: bool = False

    @property
    def players_go(self) -> bool:
        return self.match.duel.player == self.words.seat

    @property
    def result(self) -> Result | None:
        score = self.match.duel.score
        if score is None:
            return None
        return "drawn" if score == 0.5 else "won" if score != self.words.seat else "lost"

    @property
    def options(self) -> Options:
        return Options(self.match.duel, self.words)

    def release_turn(self) -> None:
        turn, self.turn = self.turn, None
        if turn:
            turn.release()

    def show(self, *, whole: bool = False) -> None:
        self.player.client.show(self._table(whole, result=None))

    def show_end(self, result: Result, how: str) -> None:
        ending = self.words.say(f"end_{how}")
        event = self._table(False, result=result, prompt=ending, moves=[], asked=None)
        event.text = f"{event.text}\n{ending}".lstrip()
        self.player.client.show(event)

    def _table(self, whole: bool, **more: object) -> Table:
        seat = self.words.seat
        events, view = self.match.take_events(seat), self.match.view(seat)
        table = table_data(view, self.words, events) | {"stake": self.stake} | more
        return Table(table_text(table, self.words, events, whole), table)
