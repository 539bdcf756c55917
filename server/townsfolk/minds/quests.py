"""A giver starts a quest, or rewards it, as soon as a player who is with them qualifies."""

from typing import Literal

from townsfolk.behaviour import BehaviorTree, Node, Status
from townsfolk.content.game import Quest
from townsfolk.minds.mind import Mind

MOST_STEPS = 100
AGES = 1e9


def review(mind: Mind, quest: Quest) -> None:
    """Move the quest on for the player whom the giver's mind has turned to."""
    if quest.key not in mind.sheet.quests and (quest.when is None or quest.when(mind)):
        _advance(mind, quest, "started", quest.start)
    if mind.sheet.quests.get(quest.key) == "started" and quest.goal(mind):
        _advance(mind, quest, "done", quest.reward)


def _advance(
    mind: Mind, quest: Quest, stage: Literal["started", "done"], plan: Node | None
) -> None:
    if _run_at_once(mind, quest, plan) and (draft := mind.draft()):
        draft.quests[quest.key] = stage
        mind.flush()
    else:
        mind.discard()


def _run_at_once(mind: Mind, quest: Quest, plan: Node | None) -> bool:
    """A stage is one deal, so its actions take no time: a wait is over at once."""
    if plan is None:
        return True
    tree = BehaviorTree(plan, seed=f"{quest.key} {mind.them}", blackboard=mind.notes)
    for _ in range(MOST_STEPS):
        if (status := tree.tick(mind, AGES)) is not Status.RUNNING:
            return status is Status.SUCCESS
    tree.halt()
    raise TimeoutError(f"the actions of the quest '{quest.key}' must finish without a walk")
