"""The only place where goods, flags, counters and quests change: whole, once, and saved first."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from uuid import uuid4

from townsfolk.content.game import Game
from townsfolk.content.goods import amount, most_held
from townsfolk.messages import Guard, Note, Sheet, Stage, WorldFlags
from townsfolk.world.bodies import Player
from townsfolk.world.character import Character, Heap, Outcome, SaveFault, Vault
from townsfolk.world.journals import Journals
from townsfolk.world.renames import Renames
from townsfolk.world.save_queue import SaveQueue
from townsfolk.world.space import Space

MOST_WAITING = 1000
"""Changes that may wait for one player's save."""
REMEMBERED_ACTS = 20_000


@dataclass(frozen=True, slots=True)
class Change:
    player: Player
    goods: Mapping[str, int] = field(default_factory=dict)
    """Gained, or lost if negative."""
    flags: Mapping[str, tuple[str | None, str]] = field(default_factory=dict)
    """The value expected, or None for any, and the new one."""
    quests: Mapping[str, Stage] = field(default_factory=dict)
    guards: Sequence[Guard] = ()
    """What must still be true of the sheet."""
    owed: bool = False
    """The goods are the player's already, so no limit turns them away."""
    counters: Mapping[str, int] = field(default_factory=dict)
    """What is added to each."""
    notes: Sequence[Note] = ()
    anew: Sheet | None = None
    """The player starts again with this sheet, and an empty journal."""

    def is_outdated(self) -> bool:
        sheet = self.player.sheet
        flags = (seen in (None, sheet.flags.get(f, "")) for f, (seen, _) in self.flags.items())
        quests = (
            sheet.quests.get(quest) == ("started" if stage == "done" else None)
            for quest, stage in self.quests.items()
        )
        return not (all(flags) and all(quests) and all(g.holds(sheet) for g in self.guards))

    def result(self) -> Sheet:
        flags = {flag: value for flag, (_, value) in self.flags.items()}
        return (self.anew or self.player.sheet).after(self.goods, flags, self.quests, self.counters)


@dataclass(frozen=True, slots=True)
class WorldChange:
    """To the flags that all players share."""

    flags: Mapping[str, str] = field(default_factory=dict)
    seen: Mapping[str, str] = field(default_factory=dict)
    """The values that some of them must still have."""


_UNCHANGED = WorldChange()


@dataclass(slots=True, eq=False)
class _Entry:
    """One write to the save. With no changes, it keeps the players as they are."""

    players: Sequence[Player]
    done: Outcome
    changes: Sequence[Change] = ()
    ground: Sequence[Heap] = ()
    act: str | None = None
    password_hash: str | None = None
    world: WorldChange = _UNCHANGED
    sheets: Sequence[Sheet] = ()
    """What the players will have once it is saved."""
    drafted: dict[Player, dict[int, Note]] = field(default_factory=dict)
    """And what will be new in their journals."""
    kept: dict[Player, Character] = field(default_factory=dict)

    @property
    def owners(self) -> Sequence[Hashable]:
        return [*self.players, WorldChange] if self.world.flags else self.players


class Ledger:
    """An entry waits for its players' earlier ones, and is then checked, saved and applied."""

    def __init__(self, space: Space, vault: Vault | None, changed: Callable[[Player], None]):
        self._space = space
        self._vault = vault
        self._changed = changed
        self.journals = Journals(space)
        space.flags = dict(vault.world_flags()) if vault else {}
        self._queue = SaveQueue(self._begin)
        self._renames = Renames(space.game)
        self._acts: set[str] = set()
        self._act_order: deque[str] = deque()

    def reload(self, players: Iterable[Player]) -> None:
        self._renames = Renames(self._space.game)
        for player in players:
            self.update_keys(player)

    def update_keys(self, player: Player) -> None:
        """Bring a sheet up to date with the game's renames. The player's next save keeps that."""
        if (sheet := self._renames.apply(player.sheet)) is not player.sheet:
            player.sheet = sheet
            if self._space.has(player):
                self._space.publish(player.sight())
                self._changed(player)

    def is_new(self, act: str) -> bool:
        """True the first time that a mind's act is seen."""
        if act in self._acts:
            return False
        self._acts.add(act)
        self._act_order.append(act)
        if len(self._act_order) > REMEMBERED_ACTS:
            self._acts.remove(self._act_order.popleft())
        return True

    def waiting(self, player: Player) -> int:
        """How many entries a player has. One counts until its `done` has returned."""
        return self._queue.length(player)

    def transact(
        self,
        changes: Sequence[Change],
        done: Outcome,
        act: str | None = None,
        ground: Sequence[Heap] = (),
        world: WorldChange = _UNCHANGED,
    ) -> None:
        """Make all of the changes, each to a different player, or none of them."""
        players = [change.player for change in changes]
        entry = _Entry(players, done, changes, ground, act, world=world)
        if any(self._queue.length(owner) >= MOST_WAITING for owner in entry.owners):
            done(self._space.game.voice.say("save_busy"))
        else:
            self._queue.add(entry)

    def save(self, player: Player, done: Outcome) -> None:
        """Save where a player is and what they have learnt."""
        self._queue.add(_Entry([player], done))

    def enrol(self, player: Player, password_hash: str, done: Outcome) -> None:
        if self._vault:
            self._queue.add(_Entry([player], done, password_hash=password_hash))
        else:
            done(self._space.game.voice.say("no_saves"))

    def objection(self, change: Change) -> str | None:
        """Why a change could not be made now."""
        game = self._space.game
        return game.voice.say("too_late") if change.is_outdated() else _misfit(game, change)

    def is_outdated(self, world: WorldChange) -> bool:
        return any(self._space.flags.get(flag, "") != seen for flag, seen in world.seen.items())

    def _begin(self, entry: _Entry) -> None:
        if entry.world.seen and self.is_outdated(entry.world):
            self._end(entry, self._space.game.voice.say("too_late"))
            return
        if refusal := next(filter(None, map(self.objection, entry.changes)), None):
            self._end(entry, refusal)
            return
        entry.sheets = [self._renames.apply(change.result()) for change in entry.changes] or [
            player.sheet for player in entry.players
        ]
        entry.drafted = {
            c.player: c.player.journal.draft(c.notes) for c in entry.changes if c.notes
        }
        for player, sheet in zip(entry.players, entry.sheets, strict=True):
            if player.registered or entry.password_hash:
                wiped = any(change.anew for change in entry.changes if change.player is player)
                pages = player.journal.to_save(entry.drafted.get(player, {}), wiped)
                entry.kept[player] = player.character(sheet, pages)
        kept = list(entry.kept.values())
        saved = partial(self._saved, entry)
        if self._vault is None or not (kept or entry.ground or entry.world.flags):
            saved(None)
        elif entry.password_hash:
            self._vault.enrol(kept[0], entry.password_hash, saved)
        else:
            act = entry.act or (uuid4().hex if entry.changes else None)
            self._vault.commit(act, kept, saved, entry.ground, entry.world.flags)

    def _saved(self, entry: _Entry, fault: SaveFault | None) -> None:
        if fault:
            self._end(entry, self._space.game.voice.say(fault))
            return
        if entry.password_hash:
            entry.players[0].registered = True
        if flags := entry.world.flags:
            self._space.flags = {
                f: value for f, value in {**self._space.flags, **flags}.items() if value
            }
            self._space.publish(WorldFlags(flags))
        for change, sheet in zip(entry.changes, entry.sheets, strict=False):
            if change.anew:
                self.journals.wipe(change.player)
            # The game may have been edited while this was being saved.
            change.player.sheet = self._renames.apply(sheet)
            # The minds must see the new sheet before any news that `done` sends of its cause.
            if self._space.has(change.player):
                self._space.publish(replace(change.player.sight(), settles=entry.act or ""))
        self._write_up(entry)
        self._end(entry, None)

    def _write_up(self, entry: _Entry) -> None:
        for player, pages in entry.drafted.items():
            if pages:
                self.journals.keep(player, pages)
        for player, character in entry.kept.items():
            player.journal.settle(character.journal)

    def _end(self, entry: _Entry, failure: str | None) -> None:
        try:
            entry.done(failure)
            for change in () if failure else entry.changes:
                self._changed(change.player)
        finally:
            self._queue.finish(entry)


def _misfit(game: Game, change: Change) -> str | None:
    """Why the player cannot give up these goods, or cannot hold them."""
    player = change.player
    for good, gain in change.goods.items():
        count, most = player.sheet.goods.get(good, 0) + gain, most_held(game, good)
        if count < 0:
            return game.voice.say("lacks", name=player.name, goods=amount(game, good, -gain))
        if gain > 0 and count > most and not change.owed:
            return game.voice.say("full", name=player.name, goods=amount(game, good, most))
    return None
