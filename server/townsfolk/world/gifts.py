"""Goods that players hold out to NPCs.

Nothing leaves the player here. The NPC's mind is told, and if it wants the gift it proposes one
deal that takes it and pays for it. So whatever goes wrong meanwhile, the player keeps the goods.
"""

from dataclasses import dataclass
from uuid import uuid4

from townsfolk.content.game import Npc
from townsfolk.content.goods import amount, noun
from townsfolk.messages import COIN, Deal, GiftReply, Happened
from townsfolk.names import key_of
from townsfolk.world.bodies import Body, Player, Turn
from townsfolk.world.exchanges import PATIENCE
from townsfolk.world.space import Space
from townsfolk.world.speech import Speech

MOST_HELD_OUT = 16
"""Gifts of one player that NPCs may be thinking over. Beyond that, the oldest is taken back."""


@dataclass(slots=True)
class Gift:
    player: Player
    npc: Body
    good: str
    count: int
    turn: Turn | None
    deadline: float

    def release_turn(self) -> None:
        turn, self.turn = self.turn, None
        if turn:
            turn.release()


class Gifts:
    def __init__(self, space: Space, speech: Speech) -> None:
        self._space = space
        self._speech = speech
        self._open: dict[str, Gift] = {}

    def offer(self, player: Player, npc: Body, good: str, count: int) -> None:
        theirs = [id for id, gift in self._open.items() if gift.player is player]
        if len(theirs) >= MOST_HELD_OUT:
            self._withdraw(theirs[0], "gift_ignored")
        id, deadline = uuid4().hex, self._space.now + PATIENCE
        self._open[id] = Gift(player, npc, good, count, player.turn.hold(), deadline)
        self._space.publish(Happened(npc.id, "give", player.id, good, gift=id, count=count))

    def claim(self, deal: Deal) -> dict[str, Gift]:
        """Those of a deal's gifts that are still held out. The caller answers for them."""
        return {id: self._open.pop(id) for id in deal.gifts if id in self._open}

    def hear(self, reply: GiftReply) -> None:
        gift = self._open.get(reply.gift)
        if gift is None:
            return
        if reply.verdict == "later":
            gift.deadline = self._space.now + PATIENCE
            if gift.turn:
                self.tell(gift, "you_offer")
            gift.release_turn()
        elif reply.verdict == "ignored":
            self._withdraw(reply.gift, "gift_ignored")
        else:
            if (npc := self._space.game.npcs.get(gift.npc.id)) and self._space.has(gift.player):
                self._speech.answer(gift.npc, self._advice(gift, npc), gift.player)
            self._withdraw(reply.gift, "gift_returned")

    def tick(self) -> None:
        space = self._space
        for id, gift in list(self._open.items()):
            if gift.deadline < space.now or not (space.has(gift.player) and space.has(gift.npc)):
                self._withdraw(id, "gift_unanswered")

    def tell(self, gift: Gift, saying: str, count: int | None = None) -> None:
        goods = amount(self._space.game, gift.good, count or gift.count)
        self._space.tell(gift.player, saying, name=gift.npc.name, goods=goods)

    def _withdraw(self, id: str, saying: str) -> None:
        gift = self._open.pop(id)
        self.tell(gift, saying)
        gift.release_turn()

    def _advice(self, gift: Gift, npc: Npc) -> str:
        """What would work instead. It names no good but this one, since others may be secret."""
        game, stages = self._space.game, gift.player.sheet.quests
        words = {"name": gift.player.name, "goods": amount(game, gift.good, gift.count)}
        quests = [
            quest
            for quest in game.quests.values()
            if quest.giver == npc.key and stages.get(quest.key) == "started"
        ]
        forms = {key_of(noun(game, gift.good, number)) for number in (1, 2)}
        fitting = [q for q in quests if any(f in key_of(f"{q.title} {q.summary}") for f in forms)]
        if gift.good in npc.buys and not fitting:
            price = amount(game, COIN, gift.count * npc.buys[gift.good])
            return npc.voice.say("gift_sell", price=price, **words)
        if gift.good == COIN and npc.sells and not fitting:
            return npc.voice.say("gift_buy", **words)
        if quest := next(iter(fitting or quests), None):
            return npc.voice.say("gift_quest", task=quest.summary or quest.title, **words)
        return npc.voice.say("gift_unwanted", **words)
