"""Runs the minds of some or all of a world's bodies: news in, proposals out."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence

from townsfolk.behaviour import BehaviorTree
from townsfolk.content.game import Game, Quest
from townsfolk.content.voice import fill
from townsfolk.knowledge import Condition
from townsfolk.messages import (
    Deal,
    Examine,
    GiftReply,
    Gone,
    Happened,
    Heard,
    Inspect,
    Learnt,
    News,
    NotTaken,
    Proposal,
    Rumoured,
    Sight,
    Snapshot,
    Speak,
    Tick,
    WorldFlags,
)
from townsfolk.minds import effects, gifts, looking, quests
from townsfolk.minds.doing import doing
from townsfolk.minds.ears import Ears
from townsfolk.minds.mind import Mind, Setting
from townsfolk.minds.view import View
from townsfolk.talk import Dialogue
from townsfolk.talk.situation import Act, Refusal

MOST_STAGES = 64
"""Of one player's quests that are being saved at once. The rest follow when those are done."""

log = logging.getLogger(__name__)


class Minds:
    def __init__(
        self,
        game: Game,
        dialogue: Dialogue,
        propose: Callable[[Proposal], None],
        hosts: Callable[[str], bool] = lambda body: True,
        seed: int | None = None,
    ) -> None:
        self.view = View()
        self._setting = Setting(game, dialogue, self.view, propose)
        self.ears = Ears(self._setting, self.holds, self.drafts)
        self._hosts = hosts
        self._seed = seed
        self._minds: dict[str, Mind] = {}
        """Made when first needed: an NPC who only answers questions has none."""
        self._active: dict[Mind, BehaviorTree] = {}
        self.reload(game, dialogue)

    @property
    def game(self) -> Game:
        return self._setting.game

    @property
    def dialogue(self) -> Dialogue:
        return self._setting.dialogue

    def reload(self, game: Game, dialogue: Dialogue) -> None:
        """A tree that was not edited runs on; an edited one starts again, with its notes."""
        self._setting.game, self._setting.dialogue = game, dialogue
        self._quests: dict[str, list[Quest]] = defaultdict(list)
        for quest in game.quests.values():
            self._quests[quest.giver].append(quest)
        self._broken: set[Condition] = set()
        self.rehost(self._hosts)

    def rehost(self, hosts: Callable[[str], bool]) -> None:
        self._hosts = hosts
        for body in [
            body for body in self._minds if body not in self.view.sights or not hosts(body)
        ]:
            self._drop(body)
        for sight in self.view.sights.values():
            self._equip(sight)

    def receive(self, news: News) -> None:
        match news:
            case Heard():
                self._hear(news)
            case Tick():
                self._tick(news)
            case Sight():
                self._see(news)
            case Happened():
                self._happen(news)
            case Examine() if self._hosts(news.player):
                self._setting.propose(looking.examine(self._setting, news))
            case Learnt():
                self.view.learn(news)
                self._review_near(news.player)
            case WorldFlags():
                self.view.flags |= news.flags
                self._review_all()
            case Rumoured():
                self.view.grapevine.apply(news)
            case Gone():
                self._drop(news.id)
                self.view.forget(news.id)
                self.view.clues.pop(news.id, None)
                self._setting.pending.forget(news.id)
            case Snapshot():
                self.view.reset(news)
                self.rehost(self._hosts)
            case Inspect():
                self._setting.propose(doing(self._minds, filter(self._hosts, news.bodies)))

    def _see(self, sight: Sight) -> None:
        before = self.view.sights.get(sight.id)
        settled = self._setting.pending.settle(sight, self.view.now)
        self.view.see(sight)
        self._equip(sight)
        if settled and (mind := self._minds.get(settled[0].body)):
            mind.settle(settled[0].id, sight.is_refusal)
        if not (before and sight.sheet and self._quests):
            return
        due = sight.sheet != before.sheet
        if settled and settled[0].quests:
            # Many quests may move on at once, and one review after the last of them will do.
            others = self._setting.pending.stages(sight.id, self.view.now)
            due = not others and sight.sheet != settled[1]
        if due:
            self._review_near(sight.id)

    def _review_near(self, player: str) -> None:
        if self._quests and (at := self.view.position(player)):
            for npc in list(self.view.near("npc", at, self.game.settings.earshot)):
                if npc.id in self._quests and self._hosts(npc.id):
                    self._review(npc.id, player)

    def _review_all(self) -> None:
        for giver in list(filter(self._hosts, self._quests)):
            if at := self.view.position(giver):
                for player in list(self.view.near("player", at, self.game.settings.earshot)):
                    self._review(giver, player.id)

    def _hear(self, heard: Heard) -> None:
        if heard.for_all:
            self.ears.hear(heard, heard.hearers)
            return
        npcs = tuple(filter(self._hosts, heard.hearers))
        self.ears.hear(heard, npcs)
        for npc in npcs:
            if npc in self._minds or npc in self._quests:
                self._happen(Happened(npc, "speak", heard.speaker, heard.text))

    def holds(self, condition: Condition, npc: str, player: str) -> bool:
        """Test a fact's `when:` for this asker."""
        mind = self._mind(npc)
        if mind is None:
            return False
        busy_with, mind.them = mind.them, player
        try:
            return condition(mind)
        except Exception:
            if condition not in self._broken:
                self._broken.add(condition)
                log.exception("A condition on one of %s's facts failed, and counts as false", npc)
            return False
        finally:
            mind.them = busy_with

    def drafts(self, acts: Sequence[Act], npc: str, player: str) -> Deal | Refusal | None:
        """The deal that goes with something that an NPC would say to this asker."""
        mind = self._mind(npc)
        if mind is None:
            return None
        busy_with, mind.them = mind.them, player
        try:
            return effects.drafted(mind, acts)
        except Exception:
            log.exception("A 'do' of %s failed, and its line was not said", npc)
            return Refusal()
        finally:
            mind.them = busy_with

    def _happen(self, event: Happened) -> None:
        npc = self.game.npcs.get(event.to)
        if not self._hosts(event.to):
            return
        if event.stranger and npc and (player := self.view.sights.get(event.by)):
            greeting = (fill(text, {"name": player.name}) for text in npc.greeting)
            lines = tuple(self.dialogue.line(npc.key, text, suggest=True) for text in greeting)
            self._setting.propose(Speak(npc.key, lines, event.by, "greet"))
        if event.to in self._quests and event.what != "leave":
            self._review(event.to, event.by)
        mind = self._minds.get(event.to)
        tree = self._active.get(mind) if mind else None
        if mind and tree and (not event.gift or gifts.is_awaited(tree, event)):
            mind.receive(event)
            if event.gift:
                # The player's next line waits for the answer.
                self._think(mind, tree, 0.0)
        elif event.gift:
            self._decline(event, "unwanted")

    def _decline(self, gift: Happened, verdict: NotTaken) -> None:
        """What no tree takes, a quest still may."""
        if verdict == "later" or not self._review(gift.to, gift.by, gift):
            self._setting.propose(GiftReply(gift.to, gift.gift, verdict))

    def _review(self, giver: str, player: str, gift: Happened | None = None) -> bool:
        """Move a giver's quests on. True if a gift moves one, and so is taken."""
        mind = self._mind(giver)
        if mind is None or player not in self.view.sights:
            return False
        room = MOST_STAGES - self._setting.pending.stages(player, self.view.now)
        busy_with, mind.them = mind.them, player
        try:
            for quest in tuple(self._quests.get(giver, ())):
                while room > 0 and self._advance(mind, quest, gift):
                    if gift:
                        return True
                    room -= 1
            return False
        finally:
            mind.them = busy_with

    def _advance(self, mind: Mind, quest: Quest, gift: Happened | None) -> bool:
        try:
            return quests.advance(mind, quest, gift)
        except Exception:
            self._quests[quest.giver].remove(quest)
            log.exception("The quest '%s' failed, and is off until the next edit", quest.key)
            return False

    def _tick(self, tick: Tick) -> None:
        dt = max(0.0, tick.now - self.view.now)
        self.view.advance(tick)
        for mind, tree in tuple(self._active.items()):
            self._think(mind, tree, dt)

    def _think(self, mind: Mind, tree: BehaviorTree, dt: float) -> None:
        try:
            mind.think(tree, dt, self._decline)
        except Exception as error:
            mind.give_up()
            mind.fault = " ".join([repr(error), *getattr(error, "__notes__", ())])
            del self._active[mind]
            log.exception("The tree of %s failed, and is off until it is edited", mind.id)

    def _mind(self, body: str) -> Mind | None:
        if body not in self._minds and (sight := self.view.sights.get(body)):
            self._minds[body] = Mind(self._setting, sight)
        return self._minds.get(body)

    def _equip(self, sight: Sight) -> None:
        """Give a body the tree that the game now has for it."""
        if sight.role not in ("npc", "creature"):
            return
        kind = (self.game.npcs if sight.role == "npc" else self.game.creatures).get(sight.kind)
        plan = kind.behaviour if kind else None
        wanted = plan is not None and self._hosts(sight.id)
        mind = self._mind(sight.id) if wanted else self._minds.get(sight.id)
        if mind is None or (mind.tree.root if mind.tree else None) is plan:
            return
        self._halt(mind)
        if plan is not None:
            seed = None if self._seed is None else f"{self._seed} {sight.id}"
            mind.tree = self._active[mind] = BehaviorTree(plan, seed=seed, blackboard=mind.notes)

    def _drop(self, body: str) -> None:
        if mind := self._minds.pop(body, None):
            # The body may be another host's by now, and its walk is then not ours to stop.
            mind.course = None
            self._halt(mind)

    def _halt(self, mind: Mind) -> None:
        mind.tree = mind.fault = None
        mind.give_up()
        if tree := self._active.pop(mind, None):
            try:
                tree.halt()
            except Exception:
                log.exception("An action of %s failed as it was halted", mind.id)
