"""Shares out the odds among the replies that a line is like, and says how likely is enough."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from townsfolk.knowledge.replies import Written
from townsfolk.meaning.replies import Match
from townsfolk.meaning.replies.objections import DENIAL, OF_MANNER
from townsfolk.meaning.replies.repertoire import IMPLIED
from townsfolk.messages import Offer
from townsfolk.talk.lines import framed
from townsfolk.talk.written.saying import Step, confirming, said
from townsfolk.wording import capitalised

SURE = 0.93
"""A reply that does something, or is hidden, is said at once only if it is this likely."""
LIKELY = 0.6
"""Enough for any other."""
POSSIBLE = 0.52
"""One that is this likely is offered, unless there is something better to say."""
WORTH_A_GUESS = 0.4
"""A harmless one is said as a guess, where `Rivals.leaves_room` for that."""
WORTH_ASKING = 0.35
"""The same for one that does something, since a player may be stuck without it."""
VETOED = 0.5
"""How much of its odds a reply keeps, against its neighbours, if the line only puts it wrongly."""
EXPECTED = 4.0
"""By how much more the odds favour an answer, since it has just been asked for."""


@dataclass(slots=True)
class Pick:
    step: Step
    match: Match
    chance: float

    @property
    def is_sure(self) -> bool:
        return self.chance >= SURE and not self.match.is_hedged

    def guess(self) -> Offer | None:
        step = self.step
        if step.is_hidden or step.acts or self.chance < WORTH_A_GUESS:
            return None
        offer = said(step)
        if offer.written and self.chance < LIKELY:
            offer.line = framed(step.speaker, "if_i_follow", offer.line)
        return offer

    def offer(self, may_ask: bool) -> Offer | None:
        step = self.step
        is_careful = step.is_hidden or step.acts
        # A riddle is answered with a guess, and cannot ask whether the right one was meant.
        is_guessed = step.above and step.is_hidden and self.chance >= SURE
        if self.is_sure or is_guessed or (self.chance >= LIKELY and not is_careful):
            return said(step)
        is_worth_it = may_ask and (step.acts or self.chance >= POSSIBLE)
        if step.is_hidden or not (is_worth_it or self.chance >= LIKELY):
            return None
        return confirming(step, _as_a_sentence(self.match))


def _as_a_sentence(match: Match) -> str:
    mark = "?" if match.is_a_question else "."
    return capitalised(match.example) + mark * match.example[-1].isalnum()


def pick(
    matches: Iterable[Match], step_of: Callable[[Written], Step], favour: float = 1.0
) -> Pick | None:
    """The likeliest reply that may be said, if it is likely enough to offer.

    One whose `when` fails keeps its share, so that a line that is meant for it sets off no other.
    Those with the same example are one reply: the first of them that holds.
    """
    twins: dict[tuple[str, ...], list[Match]] = {}
    best_of: dict[str, Match] = {}
    mistaken = denied = 0.0
    for match in matches:
        if match.objection in OF_MANNER:
            # Never so much as to outweigh an example of another reply's.
            mistaken = max(mistaken, VETOED * min(match.odds, IMPLIED / 10))
        elif match.objection == DENIAL:
            denied = max(denied, VETOED * match.odds)
        elif not match.objection and match.odds >= best_of.get(match.reply.key, match).odds:
            best_of[match.reply.key] = match
    for match in best_of.values():
        twins.setdefault(match.order, []).append(match)
    odds = {order: favour * max(each.odds for each in group) for order, group in twins.items()}
    if not odds:
        return None
    best = max(odds, key=odds.__getitem__)
    # `I don't think you did it` is about the reply that it denies, unless another denies it too.
    mistaken += denied * all(match.is_hedged for match in twins[best])
    if (chance := odds[best] / (1 + mistaken + sum(odds.values()))) < WORTH_ASKING:
        return None
    picks = (
        Pick(step_of(match.reply), match, chance)
        for match in sorted(twins[best], key=lambda each: -each.odds * each.is_exact)
    )
    return next((each for each in picks if each.step.is_live), None)
