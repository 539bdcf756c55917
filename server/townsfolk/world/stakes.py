"""Coins staked on a duel.

A stake leaves the purse and becomes a flag on the sheet, in one save. Settling clears that flag and
pays, in one save, and only if the flag is still there: so it happens once. A flag that a player
brings into the world is from a duel that a crash cut short, and is refunded.
"""

from collections.abc import Callable
from uuid import uuid4

from townsfolk.messages import COIN
from townsfolk.world.bodies import Player
from townsfolk.world.character import Outcome
from townsfolk.world.goods import amount
from townsfolk.world.ledger import Change, Ledger
from townsfolk.world.space import Space

HELD = "@stake"
"""The flag. Its value is the number of coins, then an id that no other stake has."""
RETRY = 5.0
"""Seconds between tries at a settlement that could not be saved."""

# For each result, how many stakes are paid out and what the player is told.
_PAYOUTS = {
    "won": (2, "duel_stake_won"),
    "lost": (0, "duel_stake_lost"),
    "drawn": (1, "duel_stake_returned"),
    "void": (1, "duel_stake_returned"),
}


class Stakes:
    def __init__(self, space: Space, ledger: Ledger) -> None:
        self._space = space
        self._ledger = ledger
        self._unsettled: dict[Player, str] = {}
        self._next_try = 0.0

    def hold(self, player: Player, coins: int, done: Outcome) -> None:
        if not coins:
            done(None)
        elif HELD in player.sheet.flags:
            done(self._space.game.voice.say("duel_stake_pending"))
        else:
            ticket = f"{coins} {uuid4().hex}"
            self._ledger.transact([Change(player, {COIN: -coins}, {HELD: ("", ticket)})], done)

    def settle(
        self,
        player: Player,
        result: str,
        then: Callable[[], None] = lambda: None,
        *,
        retrying: bool = False,
    ) -> None:
        """Pay out whatever is held for the player. `then` follows the first try."""
        ticket = player.sheet.flags.get(HELD)
        if ticket is None:
            then()
            return
        space = self._space
        stake = int(ticket.split()[0])
        shares, saying = _PAYOUTS[result]

        def done(failure: str | None) -> None:
            if not failure:
                coins = amount(space.game, COIN, shares * stake or stake)
                notice = space.notice(saying, "reward" if shares else "info", coins=coins)
                player.client.show(notice)
            elif player.sheet.flags.get(HELD) == ticket:
                self._unsettled[player] = result
                if not retrying:
                    space.refuse(player, "duel_stake_delayed", reason=failure)
            then()

        self._ledger.transact([Change(player, {COIN: shares * stake}, {HELD: (ticket, "")})], done)

    def reclaim(self, player: Player) -> None:
        """Settle a stake whose duel is no more."""
        self.settle(player, self._unsettled.pop(player, "void"))

    def tick(self) -> None:
        if self._unsettled and self._space.now >= self._next_try:
            self._next_try = self._space.now + RETRY
            unsettled, self._unsettled = self._unsettled, {}
            for player, result in unsettled.items():
                # Someone who has left may be back as a new body, whose save this would overwrite.
                if self._space.has(player):
                    self.settle(player, result, retrying=True)
