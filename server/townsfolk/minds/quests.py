"""A giver starts a quest, or rewards it, as soon as a player who is with them qualifies."""

from townsfolk.behaviour import BehaviorTree, Node, Status
from townsfolk.content.game import Quest
from townsfolk.messages import Happened, Stage
from townsfolk.minds.gifts import taking
from townsfolk.minds.mind import Mind

MOST_STEPS = 100
AGES = 1e9


def advance(mind: Mind, quest: Quest, gift: Happened | None = None) -> bool:
    """Move the quest on by a stage, if it can be, for the player whom the giver has turned to.

    With a gift, only a stage that its loss brings about counts, and that stage takes it.
    """
    with mind.apart() as agenda:
        if gift:
            if _next_stage(mind, quest)[0]:
                return False
            agenda.drafts.append(taking(gift, gift.count))
        stage, plan = _next_stage(mind, quest)
        if stage and _run_at_once(mind, quest, plan) and (draft := mind.draft()):
            draft.quests[quest.key] = stage
            mind.send(None)
            return True
    return False


def _next_stage(mind: Mind, quest: Quest) -> tuple[Stage | None, Node | None]:
    stage = mind.sheet.quests.get(quest.key)
    if stage is None and (quest.when is None or quest.when(mind)):
        return "started", quest.start
    if stage == "started" and quest.goal(mind):
        return "done", quest.reward
    return None, None


def _run_at_once(mind: Mind, quest: Quest, plan: Node | None) -> bool:
    """A stage is one deal, so its actions take no time: a wait is over at once."""
    if plan is None:
        return True
    tree = BehaviorTree(plan, seed=f"{quest.key} {mind.them}", blackboard=mind.notes)
    for _ in range(MOST_STEPS):
        if (status := mind.tick(tree, AGES)) is not Status.RUNNING:
            return status is Status.SUCCESS
    tree.halt()
    raise TimeoutError(f"the actions of the quest '{quest.key}' must finish without a walk")
