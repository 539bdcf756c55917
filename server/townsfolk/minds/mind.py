"""One NPC's or creature's mind: the agent that conditions and actions are called with."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from math import dist
from typing import Any, Literal
from uuid import uuid4

from townsfolk.behaviour import BehaviorTree
from townsfolk.content.game import Game
from townsfolk.content.voice import fill
from townsfolk.geometry import Point
from townsfolk.messages import Deal, Deed, Happened, Proposal, Sheet, Sight, Speak, Walk
from townsfolk.minds.view import View
from townsfolk.talk import Dialogue

MOST_EVENTS = 32
STALE = 5.0
"""Seconds for which an event waits to be noticed, and a proposed deal is counted on."""


@dataclass(slots=True)
class Setting:
    """What all the minds of one host share."""

    game: Game
    dialogue: Dialogue
    view: View
    propose: Callable[[Proposal], None]


@dataclass(slots=True)
class Draft:
    """The deal that one tick builds up, so that all of it happens or none."""

    player: str
    goods: Counter[str] = field(default_factory=Counter)
    flags: dict[str, tuple[str, str]] = field(default_factory=dict)
    quests: dict[str, Literal["started", "done"]] = field(default_factory=dict)

    def applied_to(self, sheet: Sheet) -> Sheet:
        goods = Counter(sheet.goods)
        goods.update(self.goods)
        flags = {**sheet.flags, **{flag: new for flag, (_, new) in self.flags.items()}}
        return Sheet(goods, flags, {**sheet.quests, **self.quests})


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
        self._noticed: list[Happened] = []
        self._draft: Draft | None = None
        self._speech: list[Speak] = []
        self._hopes: dict[str, tuple[float, Sheet, Sheet]] = {}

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
            return sights.get(self.them or "")
        if thing in game.places:
            return sights.get(f"place:{thing}")
        if thing in game.npcs:
            return sights.get(thing)
        at = self.me.at
        near = self.view.near(thing if thing == "player" else f"good:{thing}", at, radius)
        others = (sight for sight in near if sight.id != self.id)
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
        """That player's sheet, as it will be once the deals that this mind has made are saved."""
        player = self.player
        if player is None or player.sheet is None:
            return Sheet()
        sheet = player.sheet
        if (hope := self._hopes.get(player.id)) and hope[0] > self.view.now and hope[1] is sheet:
            sheet = hope[2]
        draft = self._draft
        return draft.applied_to(sheet) if draft and draft.player == player.id else sheet

    def notice(self, fits: Callable[[Happened], bool]) -> bool:
        """Turn to whoever caused the oldest recent event that fits.

        It lasts for the rest of this tick, so that a branch which fails leaves it for the next.
        """
        events = self.events
        while events and events[0][0] + STALE < self.view.now:
            events.popleft()
        event = next(filter(fits, self._noticed), None)
        if event is None:
            entry = next((entry for entry in events if fits(entry[1])), None)
            if entry is None:
                return False
            events.remove(entry)
            self._noticed.append(event := entry[1])
        self.flush()
        self.them = event.by
        return True

    # What it proposes.

    def think(self, tree: BehaviorTree, dt: float) -> None:
        """Tick the tree, and again for as long as it reacts to events and more are waiting."""
        while True:
            self._noticed.clear()
            tree.tick(self, dt)
            self.flush()
            if not (self._noticed and self.events):
                return
            dt = 0.0

    def speak(self, text: str, manner: Literal["say", "emote"], aside: bool) -> None:
        player = self.player
        if aside and player is None:
            return
        text = fill(text, {"name": player.name if player else ""})
        line = self.setting.dialogue.line(self.id, text)
        self._speech.append(
            Speak(self.id, (line,), player.id if player and aside else None, manner)
        )

    def draft(self) -> Draft | None:
        """This tick's deal with the player, if there is a player."""
        if self._draft is None and (player := self.player):
            self._draft = Draft(player.id)
        return self._draft

    def flush(self) -> None:
        """Send what was said and dealt. Words that go with a deal wait until it is saved."""
        if self._draft is None:
            for speak in self._speech:
                self.setting.propose(speak)
        elif (player := self.player) and player.sheet:
            draft, now = self._draft, self.view.now
            self._hopes = {who: hope for who, hope in self._hopes.items() if hope[0] > now}
            self._hopes[player.id] = now + STALE, player.sheet, self.sheet
            changes = dict(draft.goods), draft.flags, draft.quests, tuple(self._speech)
            self.setting.propose(Deal(uuid4().hex, self.id, player.id, *changes))
        self.discard()

    def discard(self) -> None:
        self._draft = None
        self._speech.clear()

    def do(self, verb: Literal["attack", "eat", "become", "vanish"], target: str = "") -> None:
        self.flush()
        self.setting.propose(Deed(uuid4().hex, self.id, verb, target))

    def walk(self, course: Walk | None) -> None:
        self.course = course
        self.setting.propose(course or Walk(self.id, None))
