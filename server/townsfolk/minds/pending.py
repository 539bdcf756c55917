"""Deals that have been proposed, and that the world has not yet saved or refused.

Minds count on them, or they would propose each again until its save was done.
"""

from dataclasses import dataclass, field

from townsfolk.messages import Deal, Sheet, Sight

PATIENCE = 5.0
"""Seconds without word of any of a player's deals after which they are taken for lost."""


@dataclass(slots=True)
class _Account:
    deals: dict[str, tuple[Deal, Sheet]] = field(default_factory=dict)
    """In order, each with the saved sheet as it was then."""
    expires: float = 0.0
    saved: Sheet | None = None
    expected: Sheet = field(default_factory=Sheet)
    """`saved`, after all of the deals."""


class Pending:
    def __init__(self) -> None:
        self._accounts: dict[str, _Account] = {}
        self.world_flags: dict[str, str] = {}
        """The value last proposed for each, which may still be on its way."""

    def sheet(self, player: str, saved: Sheet, now: float) -> Sheet:
        """A player's sheet as it will be once their deals are saved."""
        account = self._account(player, now)
        if account is None:
            return saved
        if account.saved is not saved:
            account.saved = account.expected = saved
            for deal, _ in account.deals.values():
                account.expected = _after(account.expected, deal)
        return account.expected

    def add(self, deal: Deal, saved: Sheet, now: float) -> None:
        account = self._account(deal.player, now) or _Account(expires=now + PATIENCE)
        self._accounts[deal.player] = account
        account.deals[deal.id] = deal, saved
        account.expected = _after(account.expected, deal)

    def stages(self, player: str, now: float) -> int:
        """How many of a player's deals move a quest on."""
        account = self._account(player, now)
        return sum(bool(deal.quests) for deal, _ in account.deals.values()) if account else 0

    def settle(self, sight: Sight, now: float) -> tuple[Deal, Sheet] | None:
        """Forget the deal that this news answers. Returns it, and the sheet that it was made on."""
        account = self._account(sight.id, now)
        if account is None or sight.settles not in account.deals:
            return None
        settled = account.deals.pop(sight.settles)
        account.saved, account.expires = None, now + PATIENCE
        if not account.deals:
            self.forget(sight.id)
        return settled

    def forget(self, player: str) -> None:
        self._accounts.pop(player, None)

    def _account(self, player: str, now: float) -> _Account | None:
        account = self._accounts.get(player)
        if account and account.expires < now:
            self.forget(player)
            return None
        return account


def _after(sheet: Sheet, deal: Deal) -> Sheet:
    flags = {flag: value for flag, (_, value) in deal.flags.items()}
    return sheet.after(deal.goods, flags, deal.quests, deal.counters)
