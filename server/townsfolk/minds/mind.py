"""One NPC's or creature's mind: the agent that conditions and actions are called with."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from math import dist
from typing import Any, Literal
from uuid import uuid4

from townsfolk.behaviour import BehaviorTree, Node, Status
from townsfolk.behaviour.outline import Visited
from townsfolk.content.game import Game
from townsfolk.content.voice import fill
from townsfolk.geometry import Point
from townsfolk.messages import (
    Clue,
    Deal,
    Deed,
    GiftReply,
    Guard,
    Happened,
    Proposal,
    Sheet,
    SheetPart,
    Sight,
    Speak,
    Walk,
)
from townsfolk.minds import gifts
from townsfolk.minds.agenda import Agenda, Draft, Gift, take_back
from townsfolk.minds.pending import Pending
from townsfolk.minds.view import View
from townsfolk.minds.watched import watched
from townsfolk.names import good_group, place_id
from townsfolk.talk import Dialogue

MOST_EVENTS = 32
STALE = 5.0
"""Seconds for which an event waits to be noticed."""


@dataclass(slots=True)
class Setting:
    """What all the minds of one host share."""

    game: Game
    dialogue: Dialogue
    view: View
    propose: Callable[[Proposal], None]
    pending: Pending = field(default_factory=Pending)


class Mind:
    def __init__(self, setting: Setting, me: Sight) -> None:
        self.setting = setting
        self.view = setting.view
        self.id = me.id
        self.first_seen = me.at
        self.tree: BehaviorTree | None = None
        self.fault: str | None = None
        """Why the tree no longer runs."""
        self.notes: dict[str, Any] = {}
        self.them: str | None = None
        """The asker, or whoever caused the last event that the tree noticed."""
        self.events: deque[tuple[float, Happened]] = deque(maxlen=MOST_EVENTS)
        self.course: Walk | None = None
        self.noticed: list[Happened] = []
        """The events of this tick, which every branch may see."""
        self._agenda = Agenda()
        self._unsettled: dict[str, list[Draft]] = {}
        """Its latest deals that the world has yet to save or refuse."""
        self._acting = False
        """It is running a tree or a quest, and not merely testing a fact's `when:`."""
        self._ticking: BehaviorTree | None = None

    # What it perceives.

    @property
    def me(self) -> Sight:
        return self.view.sights[self.id]

    @property
    def home(self) -> Point:
        npc = self.setting.game.npcs.get(self.id)
        return npc.position if npc and npc.position else self.first_seen

    @property
    def speed(self) -> float:
        game = self.setting.game
        kind = game.npcs.get(self.id) or game.creatures.get(self.me.kind)
        return kind.speed if kind else 0.0

    def find(self, thing: str, radius: float) -> Sight | None:
        """A body by any name that a tree may use; of a kind, the nearest within `radius`."""
        sights, game = self.view.sights, self.setting.game
        if thing == "owner":
            return sights.get(self.me.owner or "")
        if thing == "them":
            return sights.get(self._agenda.giver(self._leaf) or self.them or "")
        if thing in game.places:
            return sights.get(place_id(thing))
        if thing in game.npcs:
            return sights.get(thing)
        at = self.me.at
        near = self.view.near(thing if thing == "player" else good_group(thing), at, radius)
        # A creature that was left tied up is out of play, and must not hide one that is not.
        idle = "pile" if thing in game.creatures else ""
        others = (sight for sight in near if sight.id != self.id and sight.role != idle)
        return min(others, key=lambda sight: dist(at, sight.at), default=None)

    @property
    def player(self) -> Sight | None:
        """The player whom goods, flags and quests are about: `them`, or else the owner.

        A mind with no owner that has noticed nobody yet takes the nearest in earshot.
        """
        if self.them is None and self.me.owner is None:
            return self.find("player", self.setting.game.settings.earshot)
        them = self.find("them", 0)
        return them if them and them.role == "player" else self.find("owner", 0)

    @property
    def sheet(self) -> Sheet:
        """That player's sheet. A deal that follows is saved only if what was read still holds.

        A tree or a quest sees it as it will be once the deals that are under way are saved.
        """
        player = self.player
        if player is None or player.sheet is None:
            return Sheet()
        if not self._acting:
            return player.sheet
        before, after = self._sheets(player)
        return watched(after, partial(self._rely, player.id, before))

    def has(self, key: str, count: int, part: Literal["goods", "counters"] = "goods") -> bool:
        """A deal that follows depends on the answer alone, and not on the player's exact count."""
        player = self.player
        if player is None or not self._acting:
            return bool(getattr(self.sheet, part).get(key, 0) >= count)
        before, after = (int(getattr(each, part).get(key, 0)) for each in self._sheets(player))
        enough, least = after >= count, count - after + before
        guard = Guard(part, key, least=least) if enough else Guard(part, key, most=least - 1)
        self._agenda.rely(self._leaf, (part, key, count), player.id, guard)
        return enough

    def has_learnt(self, clue: Clue) -> bool:
        player = self.player
        return player is not None and clue in self.view.clues.get(player.id, ())

    def world_flag(self, name: str, rely: bool = True) -> str:
        """A deal that follows is saved only if no other has changed the flag meanwhile."""
        saved = self.view.flags.get(name, "")
        if not self._acting:
            return saved
        if rely:
            self._agenda.rely(self._leaf, ("world", name), None, Guard("world", name, saved))
        return self._agenda.world_flag(name, saved)

    def _sheets(self, player: Sight) -> tuple[Sheet, Sheet]:
        """The sheet that the deal now being drafted will find, and the one that it will leave."""
        before = self.setting.pending.sheet(player.id, player.sheet or Sheet(), self.view.now)
        return before, self._agenda.sheet(player.id, before)

    def _rely(self, player: str, before: Sheet, part: SheetPart, key: str) -> None:
        if part in ("goods", "counters"):
            count = getattr(before, part).get(key, 0)
            guard = Guard(part, key, least=count, most=count)
        else:
            guard = Guard(part, key, getattr(before, part).get(key, ""))
        self._agenda.rely(self._leaf, (part, key), player, guard)

    @property
    def _leaf(self) -> Node | None:
        return self._ticking.leaf if self._ticking else None

    def notice(self, fits: Callable[[Happened], bool]) -> bool:
        """Turn to whoever caused the oldest recent event that fits.

        It lasts for the rest of this tick, so that a branch which fails leaves it for the next.
        """
        events = self.events
        while events and events[0][0] + STALE < self.view.now:
            events.popleft()
        event = next(filter(fits, self.noticed), None)
        if event is None:
            entry = next((entry for entry in events if fits(entry[1])), None)
            if entry is None:
                return False
            events.remove(entry)
            self.noticed.append(event := entry[1])
        for gift in self._agenda.gifts:
            if gift.event is event and self._ticking:
                gifts.notice(gift, self._ticking)
        self.them = event.by
        return True

    # What it proposes.

    @property
    def agenda(self) -> Agenda:
        return self._agenda

    def think(self, tree: BehaviorTree, dt: float, decline: gifts.Decline) -> None:
        """Tick the tree, and again for as long as it reacts to events and more are waiting."""
        agenda = self._agenda
        while True:
            self.noticed.clear()
            self.tick(tree, dt)
            if agenda.drafts or agenda.gifts:
                visited = tree.visited()
                declined = gifts.judge(agenda, tree, visited, self.view.now)
                self.send(visited)
                for gift, verdict in declined:
                    decline(gift, verdict)
            if not (self.noticed and self.events):
                return
            dt = 0.0

    def tick(self, tree: BehaviorTree, dt: float) -> Status:
        before, self._acting, self._ticking = (self._acting, self._ticking), True, tree
        try:
            return tree.tick(self, dt)
        finally:
            self._acting, self._ticking = before

    @contextmanager
    def apart(self) -> Iterator[Agenda]:
        """Deal with something other than its tree. Whatever is not sent meanwhile is dropped."""
        own, self._agenda, self._acting = self._agenda, Agenda(), True
        try:
            yield self._agenda
        finally:
            self._agenda, self._acting = own, False

    def receive(self, event: Happened) -> None:
        """Keep an event for its tree to notice."""
        self.events.append((self.view.now, event))
        if event.gift:
            self._agenda.gifts.append(Gift(event, self.view.now + STALE))

    def speak(self, text: str, manner: Literal["say", "emote"], aside: bool) -> None:
        player = self.player
        if aside and player is None:
            return
        text = fill(text, {"name": player.name if player else ""})
        line = self.setting.dialogue.line(self.id, text)
        self._add(player).act = Speak(
            self.id, (line,), player.id if player and aside else None, manner
        )

    def draft(self) -> Draft | None:
        """This action's part in the tick's deal with the player, if there is a player."""
        return self._add(player) if (player := self.player) else None

    def draft_for_anybody(self) -> Draft:
        """For a change to the world, which goes with the player's deal if there is a player."""
        return self._add(self.player)

    def _add(self, player: Sight | None) -> Draft:
        self._agenda.drafts.append(draft := Draft(player.id if player else None, self._leaf))
        return draft

    def call_off(self) -> None:
        """This action is about to fail: take back what was dealt in the branches that it stops."""
        if self._ticking and self._leaf and self._agenda.drafts:
            self._agenda.strike(self._ticking.outline.fails_with(self._leaf))

    def settle(self, deal: str, is_refused: bool) -> None:
        """A refused deal leaves no notes behind, and starts no cooldown."""
        drafts = self._unsettled.pop(deal, [])
        if is_refused:
            take_back(drafts)
            for draft in drafts:
                if self.tree and draft.leaf and draft.deals:
                    self.tree.end_cooldowns(draft.leaf)

    def send(self, visited: Visited | None) -> None:
        """Propose what was said and dealt. Words that go with a deal wait until it is saved."""
        for proposal in self._agenda.proposals(self.id, visited):
            if isinstance(proposal, Deal):
                self.setting.pending.world_flags |= proposal.world_flags
            if isinstance(proposal, Deal) and proposal.player:
                player = self.view.sights.get(proposal.player)
                if player is None or player.sheet is None:
                    take_back(self._agenda.last_dealt)
                    continue
                self.setting.pending.add(proposal, player.sheet, self.view.now)
                self._unsettled[proposal.id] = self._agenda.last_dealt
                if len(self._unsettled) > MOST_EVENTS:
                    del self._unsettled[next(iter(self._unsettled))]
            self.setting.propose(proposal)

    def give_up(self) -> None:
        """Its tree has stopped: drop what was drafted, and take none of the gifts."""
        agenda, self._agenda = self._agenda, Agenda()
        for gift in agenda.gifts:
            self.setting.propose(GiftReply(self.id, gift.event.gift, "ignored"))
        self.events = deque((each for each in self.events if not each[1].gift), MOST_EVENTS)

    def do(self, verb: Literal["attack", "eat", "become", "vanish"], target: str = "") -> None:
        # Only a change to its own body is part of a deal.
        player = self.player if verb in ("become", "vanish") else None
        self._add(player).act = Deed(uuid4().hex, self.id, verb, target)

    def walk(self, course: Walk | None) -> None:
        self.course = course
        self.setting.propose(course or Walk(self.id, None))
