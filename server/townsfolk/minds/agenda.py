"""What a tick or a quest's stage has done so far, held back so that all of it happens or none."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from uuid import uuid4

from townsfolk.behaviour import Node
from townsfolk.behaviour.outline import Visited
from townsfolk.messages import (
    Deal,
    Deed,
    Guard,
    Happened,
    Note,
    Proposal,
    Sheet,
    Speak,
    Stage,
    Tale,
)


@dataclass(slots=True, eq=False)
class Draft:
    """What one action adds to the deal with a player. It is filled in as soon as it is made."""

    player: str | None
    leaf: Node | None
    goods: Counter[str] = field(default_factory=Counter)
    flags: dict[str, tuple[str, str]] = field(default_factory=dict)
    """The value that the action saw, and the new one."""
    quests: dict[str, Stage] = field(default_factory=dict)
    gifts: dict[str, int] = field(default_factory=dict)
    """How many of each gift in `goods` are taken, by its id."""
    tales: list[Tale] = field(default_factory=list)
    act: Speak | Deed | None = None
    """Words, or a change to the mind's own body, which wait for the deal if there is one."""
    counters: Counter[str] = field(default_factory=Counter)
    world_flags: dict[str, str] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    undo: Callable[[], None] | None = None
    """Takes back a change that the mind made to itself, if the deal comes to nothing."""

    @property
    def deals(self) -> bool:
        sheet = self.goods or self.flags or self.quests or self.counters
        return bool(sheet or self.world_flags or self.notes or self.tales)

    def add(self, later: "Draft") -> None:
        """Deal all that a later one does too."""
        self.goods.update(later.goods)
        self.quests |= later.quests
        self.tales += later.tales
        self.gifts |= later.gifts
        self.counters.update(later.counters)
        self.world_flags |= later.world_flags
        self.notes += later.notes
        for flag, (seen, value) in later.flags.items():
            self.flags[flag] = self.flags.get(flag, (seen, ""))[0], value


@dataclass(slots=True)
class Gift:
    """Goods that a player holds out. They stay the player's until a deal takes them."""

    event: Happened
    expires: float
    noticed_by: list[Node] = field(default_factory=list)
    branches: set[Node] = field(default_factory=set)
    """The leaves that those conditions guard."""
    announced: float | None = None
    """When the world was last told that the answer will take a while."""


class Agenda:
    def __init__(self) -> None:
        self.drafts: list[Draft] = []
        self.gifts: list[Gift] = []
        self.asking: set[str] = set()
        """The keys of the replies that `ask` is in the middle of."""
        self.last_dealt: list[Draft] = []
        """What the deal that was last proposed is made of."""
        self._guards: dict[tuple[Node | None, object], tuple[str | None, Guard]] = {}
        """The last that each leaf found, and of whom. A branch may go on for many ticks."""
        self._totalled: list[Draft] = []
        self._totals: dict[str | None, Draft] = {}

    def sheet(self, player: str, sheet: Sheet) -> Sheet:
        """The sheet once this agenda is carried out, and the gifts that it noticed are taken."""
        for gift in self.gifts:
            if gift.noticed_by and gift.event.by == player:
                sheet = sheet.after({gift.event.detail: -gift.event.count}, {}, {})
        if (whole := self._total(player)) is None:
            return sheet
        flags = {flag: value for flag, (_, value) in whole.flags.items()}
        return sheet.after(whole.goods, flags, whole.quests, whole.counters)

    def _total(self, player: str) -> Draft | None:
        """A player's drafts as one. Every action asks, so only the new ones are added to it."""
        if self.drafts[: len(self._totalled)] != self._totalled:
            self._totalled, self._totals = [], {}
        for draft in self.drafts[len(self._totalled) :]:
            self._totalled.append(draft)
            if draft.deals:
                self._totals.setdefault(draft.player, Draft(None, None)).add(draft)
        return self._totals.get(player)

    def world_flag(self, name: str, saved: str) -> str:
        """Its value once this agenda is carried out."""
        drafted = (draft.world_flags for draft in reversed(self.drafts))
        return next((flags[name] for flags in drafted if name in flags), saved)

    def giver(self, leaf: Node | None) -> str | None:
        """A branch keeps to the player whose gift it is dealing with, whoever else is noticed."""
        for gift in self.gifts:
            if leaf in gift.branches:
                return gift.event.by
        return None

    def rely(self, leaf: Node | None, test: object, player: str | None, guard: Guard) -> None:
        """With no player, the guard is for a deal with anybody."""
        self._guards[leaf, test] = player, guard

    def strike(self, leaves: Collection[Node]) -> None:
        """Take back what these leaves dealt and, if they dealt anything, what they said of it."""
        struck = [draft for draft in self.drafts if draft.leaf in leaves]
        if any(draft.deals for draft in struck):
            self.drafts = [draft for draft in self.drafts if draft.leaf not in leaves]
            take_back(struck)

    def proposals(self, body: str, visited: Visited | None) -> Iterator[Proposal]:
        """One deal for each player, and the words that go with none.

        The deal with a player whose gift is still being dealt with stays on the agenda. Without
        `visited`, a deal depends on all that was read.
        """
        by_player: dict[str | None, list[Draft]] = defaultdict(list)
        for draft in self.drafts:
            by_player[draft.player].append(draft)
        self.drafts = []
        for player, drafts in by_player.items():
            if not any(draft.deals for draft in drafts):
                yield from (draft.act for draft in drafts if draft.act)
            elif any(gift.noticed_by and gift.event.by == player for gift in self.gifts):
                self.drafts += drafts
            else:
                deal = _deal(body, player or "", drafts, self._spend_guards(player, visited))
                self.last_dealt = drafts
                yield deal

    def _spend_guards(self, player: str | None, visited: Visited | None) -> tuple[Guard, ...]:
        """What led to this deal. It is no condition of the next, since this one may undo it."""
        theirs = {key: guard for key, (who, guard) in self._guards.items() if who in (player, None)}
        self._guards = {key: found for key, found in self._guards.items() if key not in theirs}
        led = (guard for (leaf, _), guard in theirs.items() if visited is None or leaf in visited)
        return tuple(dict.fromkeys(led))


def take_back(drafts: Iterable[Draft]) -> None:
    for draft in drafts:
        if draft.undo:
            draft.undo()


def joined(drafts: Iterable[Draft]) -> Draft:
    """All that they deal, without their acts."""
    whole = Draft(None, None)
    for draft in drafts:
        whole.add(draft)
    return whole


def _deal(body: str, player: str, drafts: list[Draft], guards: tuple[Guard, ...]) -> Deal:
    whole = joined(drafts)
    speech = [draft.act for draft in drafts if isinstance(draft.act, Speak)]
    deed = next((each.act for each in reversed(drafts) if isinstance(each.act, Deed)), None)
    changes = dict(whole.goods), whole.flags, whole.quests, tuple(speech)
    deal = Deal(uuid4().hex, body, player, *changes, guards=guards, gifts=whole.gifts, deed=deed)
    deal.counters, deal.world_flags = dict(whole.counters), whole.world_flags
    deal.notes, deal.tales = tuple(whole.notes), tuple(whole.tales)
    return deal
