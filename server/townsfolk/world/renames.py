"""Goods and quests that the author has given new keys, with the old ones under `was`."""

from collections import Counter

from townsfolk.content.game import Game
from townsfolk.messages import Sheet


class Renames:
    def __init__(self, game: Game) -> None:
        self._goods = {old: good.key for good in game.goods.values() for old in good.was}
        self._quests = {old: quest.key for quest in game.quests.values() for old in quest.was}

    def apply(self, sheet: Sheet) -> Sheet:
        """The sheet under today's keys; the same object if it has no old ones.

        A quest's old key stays too, so that undoing the edit does not pay for it again.
        """
        goods, quests = Counter[str](), dict(sheet.quests)
        for old in self._goods.keys() & sheet.goods.keys():
            goods.update({old: -sheet.goods[old], self._goods[old]: sheet.goods[old]})
        for old in self._quests.keys() & sheet.quests.keys():
            keys = old, self._quests[old]
            done = any(quests.get(key) == "done" for key in keys)
            quests |= dict.fromkeys(keys, "done" if done else "started")
        return sheet.after(goods, {}, quests) if goods or quests != sheet.quests else sheet
