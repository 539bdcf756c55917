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
Then = Callable[[Ranking | None], None]


class Aside:
    """Where the slow part of a line is done. This one does it on the spot."""

    def is_behind(self) -> bool:
        return False

    def defer(self, speaker: str, read: Callable[[], None], refuse: Callable[[], None]) -> None:
        """While it is behind: read a line when its turn comes, or refuse it if that is too late."""
        read()

    def weigh(self, weigh: Weigh, then: Then) -> None:
        """Hand on the result, or None if weighing failed."""
        then(weigh())


class Ears:
    def __init__(self, setting: Setting, holds: Holds, drafts: Drafts) -> None:
        self._setting = setting
        self._holds = holds
        self._drafts = drafts
        self.aside = Aside()

    def hear(self, heard: Heard, npcs: tuple[str, ...]) -> None:
        """Offer the replies of those hearers who are answered for here."""
        setting = self._setting
        if self.aside.is_behind() and not setting.dialogue.reader.has_set_form(heard.text):
            self.aside.defer(
                heard.speaker,
                lambda: self._read(heard, npcs),
                lambda: setting.propose(Offers(heard.id, npcs, busy=True)),
            )
        else:
            self._read(heard, npcs)

    def _read(self, heard: Heard, npcs: tuple[str, ...]) -> None:
        dialogue, situation = self._setting.dialogue, self.situation(heard, npcs)
        reading = dialogue.read(heard.text, situation, heard.memory)
        draft = dialogue.draft(reading, situation, heard.memory, npcs)

        def propose(ranking: Ranking | None) -> None:
            self._setting.propose(Offers(heard.id, npcs, tuple(draft.offers(ranking))))

        if draft.weigh:
            self.aside.weigh(draft.weigh, propose)
        else:
            propose(None)

    def situation(self, heard: Heard, npcs: Sequence[str] = ()) -> Situation:
        """Deals are drafted only for `npcs`."""
        view, holds, drafts = self._setting.view, self._holds, self._drafts
        asker = view.sights.get(heard.speaker)
        return Situation(
            heard.hearers,
            asker.name if asker else "",
            heard.at,
            view,
            lambda npc, condition: holds(condition, npc, heard.speaker),
            heard.private,
            heard.suggest,
            lambda: (asker and asker.sheet) or Sheet(),
            view.grapevine,
            lambda npc, acts: drafts(acts, npc, heard.speaker) if npc in npcs else None,
        )
