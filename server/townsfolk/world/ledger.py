"""The only place where coins, goods, flags and quests change: whole, once, and saved first."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal
from uuid import uuid4

from townsfolk.messages import Sheet
from townsfolk.world.bodies import Player
from townsfolk.world.character import Outcome, Vault
from townsfolk.world.goods import amount
from townsfolk.world.space import Space

MOST_HELD = 10**12
MOST_CREATURES = 20
"""Of one kind behind one player, unless the game gives another `limit`."""
MOST_ERRANDS = 100
"""Changes that may wait for one player's save."""
REMEMBERED_ACTS = 20_000


@dataclass(frozen=True, slots=True)
class Change:
    player: Player
    goods: Mapping[str, int] = field(default_factory=dict)
    """Gained, or lost if negative."""
    flags: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The value expected, and the new one."""
    quests: Mapping[str, Literal["started", "done"]] = field(default_factory=dict)


class _RefusedError(Exception):
    pass


class Ledger:
    def __init__(self, space: Space, vault: Vault | None, changed: Callable[[Player], None]):
        self._space = space
        self._vault = vault
        self._changed = changed
        self._acts: set[str] = set()
        self._act_order: deque[str] = deque()
        self._parties: dict[Callable[[], None], Sequence[Player]] = {}

    def is_new(self, act: str) -> bool:
        """True the first time that a mind's act is seen."""
        if act in self._acts:
            return False
        self._acts.add(act)
        self._act_order.append(act)
        if len(self._act_order) > REMEMBERED_ACTS:
            self._acts.remove(self._act_order.popleft())
        return True

    def transact(self, changes: Sequence[Change], done: Outcome, act: str | None = None) -> None:
        """Make all of the changes, each to a different player, or none of them."""
        players = [change.player for change in changes]
        if any(len(player.errands or ()) >= MOST_ERRANDS for player in players):
            done(self._space.game.voice.say("save_busy"))
            return
        sheets: list[Sheet] = []

        def begin(saved: Outcome) -> None:
            try:
                sheets.extend([self._after(change) for change in changes])
            except _RefusedError as refusal:
                saved(str(refusal))
                return
            kept = [p.character(s) for p, s in zip(players, sheets, strict=True) if p.registered]
            if kept and self._vault:
                self._vault.commit(act or uuid4().hex, kept, saved)
            else:
                saved(None)

        def end(failure: str | None) -> None:
            if failure:
                done(failure)
                return
            for player, sheet in zip(players, sheets, strict=True):
                player.sheet = sheet
                # The minds must see the new sheet before any news that `done` sends of its cause.
                if self._space.has(player):
                    self._space.publish(player.sight())
            done(None)
            for player in players:
                self._changed(player)

        self._queue(players, begin, end)

    def save(self, player: Player, done: Outcome = lambda failure: None) -> None:
        """Save where a player is and what they have learnt, after any change that is under way."""

        def begin(saved: Outcome) -> None:
            if player.registered and self._vault:
                self._vault.commit(None, [player.character(player.sheet)], saved)
            else:
                saved(None)

        self._queue([player], begin, done)

    def enrol(self, player: Player, password_hash: str, done: Outcome) -> None:
        def begin(saved: Outcome) -> None:
            if self._vault:
                self._vault.enrol(player.character(player.sheet), password_hash, saved)
            else:
                saved(self._space.game.voice.say("no_saves"))

        def end(failure: str | None) -> None:
            player.registered = player.registered or not failure
            done(failure)

        self._queue([player], begin, end)

    def _queue(
        self, players: Sequence[Player], begin: Callable[[Outcome], None], end: Outcome
    ) -> None:
        """A player has one save in flight at a time, so each starts from the last one's result."""

        def finish(failure: str | None) -> None:
            try:
                end(failure)
            finally:
                for player in players:
                    assert player.errands
                    player.errands.popleft()
                    player.errands = player.errands or None
                for player in players:
                    if player.errands:
                        self._try(player.errands[0])

        def errand() -> None:
            begin(finish)

        for player in players:
            player.errands = player.errands or deque()
            player.errands.append(errand)
        self._parties[errand] = players
        self._try(errand)

    def _try(self, errand: Callable[[], None]) -> None:
        parties = self._parties.get(errand)
        if parties and all(player.errands and player.errands[0] is errand for player in parties):
            del self._parties[errand]
            errand()

    def _after(self, change: Change) -> Sheet:
        sheet, voice = change.player.sheet, self._space.game.voice
        flags = dict(sheet.flags)
        for flag, (expected, value) in change.flags.items():
            if flags.pop(flag, "") != expected:
                raise _RefusedError(voice.say("too_late"))
            if value:
                flags[flag] = value
        for quest, stage in change.quests.items():
            if sheet.quests.get(quest) != ("started" if stage == "done" else None):
                raise _RefusedError(voice.say("too_late"))
        return Sheet(self._goods_after(change), flags, {**sheet.quests, **change.quests})

    def _goods_after(self, change: Change) -> dict[str, int]:
        game, name = self._space.game, change.player.name
        goods = dict(change.player.sheet.goods)
        for key, gain in change.goods.items():
            count = goods.get(key, 0) + gain
            if count < 0:
                raise _RefusedError(
                    game.voice.say("lacks", name=name, goods=amount(game, key, -gain))
                )
            limit = game.goods[key].limit if key in game.goods else None
            most = limit or (MOST_CREATURES if key in game.creatures else MOST_HELD)
            if gain > 0 and count > most:
                raise _RefusedError(
                    game.voice.say("full", name=name, goods=amount(game, key, most))
                )
            goods[key] = count
        return {key: count for key, count in goods.items() if count}
