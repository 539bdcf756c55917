"""How likely it is that a line wants what would be said without the written replies."""

from collections.abc import Sequence
from dataclasses import dataclass

from townsfolk.knowledge import ABOUT
from townsfolk.language import Naming, Reading, Role
from townsfolk.language.roles import COURTESIES
from townsfolk.meaning import Ranking
from townsfolk.meaning.replies import Gist
from townsfolk.meaning.replies.manner import Form
from townsfolk.messages import Offer, Rank
from townsfolk.talk import chances
from townsfolk.talk.decide import STOPGAPS
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.written.picking import Pick

ORDERED = 0.985
"""An order, even one that is turned down: `do you play cards?`"""
BY_RULES = 0.9
"""A bare follow-up, or what the rules found and the scorer did not doubt."""
FOUND = 0.8
"""The least for a fact that was found by meaning, for a line that asks something."""
SMALL_TALK = 0.75
"""A built-in reply to small talk, or to a follow-up that has no answer."""
VAGUE = 0.68
"""The most for a question back, or for a general word on a subject when a detail was asked for."""
ON_A_SUBJECT = 0.66
"""The least for anything else that the NPC has to say of what the line names."""
CHATTY = (*STOPGAPS, *COURTESIES, "who", "health")
"""Set phrases whose built-in reply tells a player little. No other gives way to a likeness."""
WEIGHTY = frozenset({Role.CONTENT, Role.NAME, Role.KIND, Role.LIGHT, Role.PRAISE})


@dataclass(slots=True)
class Rivals:
    speakers: Sequence[Speaker]
    reading: Reading
    gist: Gist
    offers: Sequence[Offer]
    is_final: bool
    """The rules are sure of them."""
    ranking: Ranking | None

    @property
    def rank(self) -> Rank:
        return min((offer.rank for offer in self.offers), default=Rank.MISS)

    def against(self, pick: Pick) -> float:
        """The chance that a written reply must beat."""
        reading, rank = self.reading, self.rank
        if reading.request and self.is_final and not reading.request.may_proffer:
            return ORDERED
        if reading.remark and reading.is_sure:
            # An author who wrote a reply to `how are you` has one to `how goes it`.
            example = self.speakers[0].directory.reader.read(pick.match.example, [])
            if example.remark == reading.remark:
                return 0
            return BY_RULES if reading.remark in CHATTY else 1
        if self._is_bare or (self.is_final and rank is Rank.LEAD):
            return BY_RULES
        # A reply that does something only asks at first, and is worth the question.
        least = ON_A_SUBJECT * (rank <= Rank.LEAD and not pick.step.acts)
        if rank <= Rank.CHOICE:
            return max(least, self._of_facts())
        return SMALL_TALK if rank is Rank.COURTESY or self._follows_up else least

    def _of_facts(self) -> float:
        gist = self.gist
        found = chances.candidates(self.speakers, self.ranking) if self.ranking else []
        if self.rank is Rank.CHOICE:
            return min(sum(each.chance for each in found[:2]), VAGUE)
        if self._is_vague:
            return VAGUE
        chance = found[0].chance if found else 0
        is_asked = gist.form is not Form.CLAIM and any(q.is_whole for q in self.reading.questions)
        if is_asked or self.rank is Rank.ORDER:
            return max(chance, BY_RULES)
        # `unlock the airlock for me` is very like the airlock's code, but does not ask for it.
        enquires = gist.form is Form.QUESTION or Role.ASKING in gist.roles
        return max(chance, FOUND) if enquires else ON_A_SUBJECT

    @property
    def _is_vague(self) -> bool:
        is_general = all(offer.topic and offer.topic.predicate == ABOUT for offer in self.offers)
        return is_general and bool(self.ranking and self.ranking.line.asks_for_a_detail)

    @property
    def _is_bare(self) -> bool:
        """It has nothing of its own to go by: `who else?`, `how long?`, `yes`."""
        gist = self.gist
        is_curt = len(gist.line.words) <= 2 and bool(gist.asks) and not gist.names
        return (is_curt or WEIGHTY.isdisjoint(gist.roles)) and not any(gist.persons)

    @property
    def _follows_up(self) -> bool:
        """`is it far?`"""
        goes_on = any(question.naming is Naming.EARLIER for question in self.reading.questions)
        return goes_on and self.reading.is_sure and not any(self.gist.persons)
