"""Whether a tree takes a gift.

It does if the branch that noticed the gift goes on to act, and is not stopped by an action that
fails. The gift then joins the branch's deal, which waits for any reward that is still to come.
"""

from collections import Counter
from collections.abc import Callable
from typing import Literal

from townsfolk.behaviour import BehaviorTree, Node, Status
from townsfolk.behaviour.leaves import Call
from townsfolk.behaviour.outline import Visited, leaves, still_to_come
from townsfolk.messages import Happened, NotTaken
from townsfolk.minds.agenda import Agenda, Draft, Gift

Verdict = Literal["taken", NotTaken]
Decline = Callable[[Happened, NotTaken], None]

REMINDER = 1.0
"""Seconds between each `later` and the next. Without them the world takes the mind for lost."""
_DEALING = {"take", "set", "add", "set_counter", "set_world_flag", "journal", "end"}


def is_awaited(tree: BehaviorTree, event: Happened) -> bool:
    """Whether any part of a tree would notice this gift."""
    return any(
        leaf.arguments["event"] == "give" and leaf.arguments.get("good") in (None, event.detail)
        for leaf in leaves(tree.root)
        if leaf.called == "on"
    )


def taking(event: Happened, number: int) -> Draft:
    return Draft(event.by, None, Counter({event.detail: -number}), gifts={event.gift: number})


def notice(gift: Gift, tree: BehaviorTree) -> None:
    """The condition that a tree is testing has noticed this gift."""
    if tree.leaf:
        gift.noticed_by.append(tree.leaf)
        if branch := tree.outline.guarded_by(tree.leaf):
            gift.branches.update(leaves(branch))


def judge(
    agenda: Agenda, tree: BehaviorTree, visited: Visited, now: float
) -> list[tuple[Happened, NotTaken]]:
    """After a tick: put each gift that is taken into the deal, and return news of the others."""
    declined = []
    for gift in list(agenda.gifts):
        verdict: Verdict = "ignored" if gift.expires < now else "later"
        if gift.noticed_by:
            verdict = _verdict(gift, agenda, tree, visited)
        if verdict != "later":
            agenda.gifts.remove(gift)
        elif gift.announced is not None and now < gift.announced + REMINDER:
            continue
        if verdict != "taken":
            gift.announced = now
            declined.append((gift.event, verdict))
    return declined


def _verdict(gift: Gift, agenda: Agenda, tree: BehaviorTree, visited: Visited) -> Verdict:
    for condition in gift.noticed_by:
        branch = tree.outline.guarded_by(condition)
        if branch is None:
            continue
        inside = set(leaves(branch))
        if not _acts(branch, inside, visited):
            agenda.strike(inside)
            continue
        dealt = [draft for draft in agenda.drafts if draft.leaf in inside and draft.deals]
        ahead = {leaf.called for leaf in still_to_come(branch, visited)}
        if "give" in ahead or (not dealt and ahead & _DEALING):
            return "later"
        # A tree that pays for a kind of good pays the same for one as for ten.
        named = isinstance(condition, Call) and condition.arguments.get("good")
        paid = any(gain > 0 for draft in dealt for gain in draft.goods.values())
        agenda.drafts.insert(0, taking(gift.event, 1 if named and paid else gift.event.count))
        return "taken"
    # A branch that was under way has been cut short, and might have wanted the gift.
    return "unwanted" if gift.announced is None else "ignored"


def _acts(branch: Node, inside: set[Call], visited: Visited) -> bool:
    ran = [node for node in visited if node in inside]
    if not any(leaf.kind == "action" for leaf in ran):
        return False
    return not (visited.get(branch) is Status.FAILURE and ran[-1].kind == "action")
