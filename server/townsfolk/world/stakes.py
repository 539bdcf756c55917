"""Coins staked on a duel.

A stake leaves the purse and becomes a flag on the sheet, in one save. Settling clears that flag and
pays, in one save, and only if the flag is still there: so it happens once. That save also notes the
result, and the note stays until the player has been told. A stake that a player brings into the
world is from a duel that a crash cut short, and is refunded.
"""

from collections.abc import Callable
from uuid import uuid4

from townsfolk.content.goods import amount
from townsfolk.messages import COIN
from townsfolk.world.bodies import Player
from townsfolk.world.character import Outcome
from townsfolk.world.ledger import Change, Ledger
from townsfolk.world.space import Space

HELD = "@stake"
"""The flag. Its value is the number of coins, then an id that no other stake has."""
UNTOLD = "@stake result"
"""The note: the number of coins, then the result."""
RETRY = 1.0
"""Seconds between tries at a settlement that could not be saved."""

# For each result, how many stakes are paid out and what the player is told.
_PAYOUTS = {
    "won": (2, "duel_stake_won"),
    "lost": (0, "duel_stake_lost"),
    "drawn": (1, "duel_stake_returned"),
    "void": (1, "duel_stake_returned"),
}


def is_staked(player: Player) -> bool:
    return HELD in player.sheet.flags


class Stakes:
    def __init__(self, space: Space, ledger: Ledger) -> None:
        self._space = space
        self._ledger = ledger
        self._results: dict[Player, str] = {}
        """Of the duels whose settlement is not saved yet, whether or not the player is here."""
        self._next_try = 0.0

    def hold(self, player: Player, coins: int, done: Outcome) -> None:
        if not coins:
            done(None)
        elif is_staked(player):
            done(self._space.game.voice.say("duel_stake_pending"))
        elif no_room := self._ledger.objection(Change(player, {COIN: coins})):
            done(no_room)
        else:
            ticket = f"{coins} {uuid4().hex}"
            self._ledger.transact([Change(player, {COIN: -coins}, {HELD: ("", ticket)})], done)

    def settle(self, player: Player, result: str, then: Callable[[], None] = lambda: None) -> None:
        """Pay out whatever is held for the player. `then` follows the first try."""

        def tried(failure: str | None) -> None:
            if failure:
                self._space.refuse(player, "duel_stake_delayed", reason=failure)
            then()

        if is_staked(player):
            self._results[player] = result
            self._pay(player, tried)
        else:
            then()

    def enter(self, player: Player) -> None:
        """Tell of a stake that was settled meanwhile, and settle one whose duel is no more."""
        self._tell(player, late=True)
        self.settle(player, self._results.get(player, "void"))

    def tick(self) -> None:
        if self._results and self._space.now >= self._next_try:
            self._next_try = self._space.now + RETRY
            for player in list(self._results):
                if not self._ledger.waiting(player):
                    self._pay(player, lambda failure: None)

    def close(self) -> None:
        """The last try, which queues behind any save that is under way, since that may fail."""
        for player in list(self._results):
            self._pay(player, lambda failure: None)

    def _pay(self, player: Player, tried: Outcome) -> None:
        flags, result = player.sheet.flags, self._results[player]
        ticket = flags[HELD]
        stake = int(ticket.split()[0])

        def done(failure: str | None) -> None:
            if not failure:
                del self._results[player]
                self._tell(player, late=False)
            elif not player.registered and not self._space.has(player):
                self._results.pop(player, None)
            # An earlier try may have got there first.
            tried(failure if player in self._results else None)

        marks = {HELD: (ticket, ""), UNTOLD: (None, f"{stake} {result}")}
        payout = {COIN: _PAYOUTS[result][0] * stake}
        self._ledger.transact([Change(player, payout, marks, owed=True)], done)

    def _tell(self, player: Player, *, late: bool) -> None:
        space, note = self._space, player.sheet.flags.get(UNTOLD)
        if note is None or not space.has(player):
            return
        stake, result = note.split()
        shares, saying = _PAYOUTS[result]
        notice = space.notice(
            saying,
            "reward" if shares else "info",
            coins=amount(space.game, COIN, int(stake) * (shares or 1)),
        )
        if late:
            notice.text = space.game.voice.say("last_duel", news=notice.text)
        player.client.show(notice)
        self._ledger.transact([Change(player, flags={UNTOLD: (note, "")})], lambda failure: None)
