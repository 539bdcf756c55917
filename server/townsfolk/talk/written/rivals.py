"""How likely it is that a line wants what would be said without the written replies."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from townsfolk.knowledge import ABOUT
from townsfolk.language import Naming, Reading, Role
from townsfolk.language.roles import COURTESIES
from townsfolk.meaning import Ranking
from townsfolk.meaning.replies import Gist, Repertoire
from townsfolk.meaning.replies.likeness import is_close
from townsfolk.meaning.replies.manner import Form
from townsfolk.messages import Offer, Rank
from townsfolk.talk import chances
from townsfolk.talk.decide import STOPGAPS
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.written.picking import LIKELY, SURE, Pick

ORDERED = 0.985
"""An order, even one that is turned down: `do you play cards?`"""
BY_RULES = 0.9
"""What the rules found and the scorer did not doubt."""
FOUND = 0.8
"""A fact that was found by meaning, and that has a word for all that the line asks."""
SMALL_TALK = 0.75
"""A built-in reply to small talk, or to a follow-up that has no answer."""
MOST_COMPARED = 3
"""Of a file's replies, with a line that the rules are sure of."""
CHATTY = (*STOPGAPS, *COURTESIES, "who", "health")
"""Set phrases whose built-in reply tells a player little. No other gives way to a likeness."""
WEIGHTY = frozenset({Role.CONTENT, Role.NAME, Role.KIND, Role.LIGHT, Role.PRAISE})


def has_a_near_copy(repertoire: Repertoire, meant: Collection[str], line: Gist) -> bool:
    """By words alone, so that a line which the rules are sure of seldom waits for the model."""
    weighty = [term for term, weight in line.terms.items() if weight == 1]
    if not all(map(repertoire.has_term, weighty)):
        return False
    return any(
        all(term in repertoire.examples[at].terms for term in weighty)
        and is_close(repertoire.pair(line, at, meant))
        for _, at in repertoire.nearest(line, None)[:MOST_COMPARED]
    )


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

    def leaves_room(self, pick: Pick) -> bool:
        """For a guess: the NPC would own up, or offer a choice of facts.

        Only one with many replies guesses, as several that would each do share the odds.
        """
        if self._is_bare or not (self.ranking and pick.step.speaker.has_many_replies):
            return False
        if self.is_final:
            return self.rank is Rank.MISS and not (self.reading.remark or self._follows_up)
        if self.rank is Rank.CHOICE:
            return True
        is_at_a_loss = self.rank in (Rank.LEAD, Rank.MISS) and not self._follows_up
        return is_at_a_loss and not any(offer.is_referral for offer in self.offers)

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
        if self._is_bare:
            return SURE
        if self.is_final and rank is Rank.LEAD:
            return BY_RULES
        if rank <= Rank.FACT or (self.is_final and rank is Rank.CHOICE):
            return self._of_facts()
        if rank is Rank.COURTESY or (self._follows_up and rank is Rank.MISS):
            return SMALL_TALK
        # A reply that does something only asks at first, and is worth the question.
        return LIKELY * (rank <= Rank.LEAD and not pick.step.acts)

    def _of_facts(self) -> float:
        """A fact's own chance is no guide, as its scorer is never shown the replies."""
        found = chances.candidates(self.speakers, self.ranking) if self.ranking else []
        told = {offer.topic.predicate for offer in self.offers if offer.topic}
        asked = {p for q in self.reading.questions if q.is_whole for p, _ in q.senses}
        is_asked = self.reading.is_sure and told <= asked
        if self.is_final or is_asked or not (found and self.ranking):
            return BY_RULES
        line, passage = self.ranking.line, found[0].guess.passage
        is_vague = passage.predicate == ABOUT and line.asks_for_a_detail
        # `unlock the airlock for me` is very like the airlock's code, but does not ask for it.
        enquires = self.gist.form is Form.QUESTION or Role.ASKING in self.gist.roles
        is_plain = found[0].guess.is_in_view and not (is_vague or line.goes_beyond(passage))
        return FOUND if enquires and is_plain else LIKELY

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
