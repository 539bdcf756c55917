"""Puts what players say to the conversation core, and proposes its replies."""

from townsfolk.messages import Heard, Offers
from townsfolk.minds.mind import Setting
from townsfolk.talk.speaker import Holds


class Ears:
    def __init__(self, setting: Setting, holds: Holds) -> None:
        self._setting = setting
        self._holds = holds

    def hear(self, heard: Heard, npcs: tuple[str, ...]) -> None:
        setting = self._setting
        known = [npc for npc in npcs if npc in setting.game.npcs]
        offers = setting.dialogue.offers(heard, known, setting.view, self._holds) if known else ()
        setting.propose(Offers(heard.id, npcs, offers))
