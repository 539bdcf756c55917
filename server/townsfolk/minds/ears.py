"""Puts what players say to the conversation core, and proposes its replies."""

from collections.abc import Callable, Sequence

from townsfolk.knowledge import Condition
from townsfolk.meaning import Ranking
from townsfolk.messages import Deal, Heard, Offers, Sheet
from townsfolk.minds.mind import Setting
from townsfolk.talk import Situation
from townsfolk.talk.situation import Act, Refusal

Holds = Callable[[Condition, str, str], bool]
"""Tests a condition for an NPC and a player."""
Drafts = Callable[[Sequence[Act], str, str], Deal | Refusal | None]
"""Drafts the deal that some acts come to, for an NPC and a player."""
Weigh = Callable[[], Ranking]
Aside = Callable[[Weigh, Callable[[Ranking | None], None]], None]
"""Does the slow part of a line, and then hands on the result, or None if that failed."""


def at_once(weigh: Weigh, then: Callable[[Ranking | None], None]) -> None:
    then(weigh())


class Ears:
    def __init__(self, setting: Setting, holds: Holds, drafts: Drafts) -> None:
        self._setting = setting
        self._holds = holds
        self._drafts = drafts
        self.aside: Aside = at_once

    def hear(self, heard: Heard, npcs: tuple[str, ...]) -> None:
        """Offer the replies of those hearers who are hosted here."""
        dialogue, situation = self._setting.dialogue, self.situation(heard)
        reading = dialogue.read(heard.text, situation, heard.memory)
        draft = dialogue.draft(reading, situation, heard.memory, npcs)

        def propose(ranking: Ranking | None) -> None:
            self._setting.propose(Offers(heard.id, npcs, tuple(draft.offers(ranking))))

        if draft.weigh:
            self.aside(draft.weigh, propose)
        else:
            propose(None)

    def situation(self, heard: Heard) -> Situation:
        view, holds = self._setting.view, self._holds
        asker = view.sights.get(heard.speaker)
        return Situation(
            *(heard.hearers, asker.name if asker else "", heard.at, view),
            lambda npc, condition: holds(condition, npc, heard.speaker),
            *(heard.private, heard.suggest),
            sheet=lambda: (asker and asker.sheet) or Sheet(),
            grapevine=view.grapevine,
            act=lambda npc, acts: self._drafts(acts, npc, heard.speaker),
        )
