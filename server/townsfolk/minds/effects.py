"""What saying a fact or a written reply does: one deal, saved before the words are heard."""

from collections.abc import Sequence
from uuid import uuid4

from townsfolk.behaviour import BehaviorTree, Node, Status
from townsfolk.behaviour.leaves import Call
from townsfolk.messages import Deal, Speak
from townsfolk.minds.agenda import Draft, joined
from townsfolk.minds.arguments import ReplyKey
from townsfolk.minds.mind import Mind
from townsfolk.talk.situation import DONE, SPENT, Act, Refusal, Situation


def drafted(mind: Mind, acts: Sequence[Act]) -> Deal | Refusal | None:
    """The deal with the player whom the mind has turned to. Nothing is proposed."""
    player = mind.player
    with mind.apart() as agenda:
        if (refusal := perform(mind, acts)) or player is None:
            return refusal or Refusal()
        proposals = list(agenda.proposals(mind.id, None))
    speech = tuple(each for each in proposals if isinstance(each, Speak))
    words = Deal(uuid4().hex, mind.id, player.id, speech=speech) if speech else None
    return next((each for each in proposals if isinstance(each, Deal)), words)


def perform(mind: Mind, acts: Sequence[Act]) -> Refusal | None:
    """Add the acts to the mind's agenda: all of them, or none."""
    # Testing them here makes the deal depend on what the conditions read.
    if not all(act.when is None or act.when(mind) for act in acts):
        return Refusal()
    start = len(mind.agenda.drafts)
    refusal = next(filter(None, (_perform(mind, act) for act in acts)), None)
    if refusal:
        del mind.agenda.drafts[start:]
    return refusal


def _perform(mind: Mind, act: Act) -> Refusal | None:
    # This comes first, since the `do` may `ask` a later question, whose proof must stand.
    if act.proof:
        _set(mind, *act.proof)
    start, effects = len(mind.agenda.drafts), act.effects
    if effects and (effects.once is False or not mind.sheet.flags.get(act.once_flag)):
        if refusal := next(filter(None, (_run(mind, plan) for plan in effects.plans)), None):
            return refusal
        if effects.once is not False:
            _set(mind, act.once_flag, SPENT if effects.once else _gain(mind.agenda.drafts[start:]))
    return None


def ask(mind: Mind, dt: float, reply: ReplyKey) -> bool:
    """Say one of its written replies to the player, and wait for the answer if it asks for one.

    Fails if there is no player, or if none of the reply's cases holds. A reply whose `do` leads
    back to it is not asked again.
    """
    player, asking = mind.player, mind.agenda.asking
    if player is None or reply in asking:
        return player is not None
    situation = Situation(
        *((mind.id,), player.name, player.at, mind.view),
        lambda npc, condition: condition(mind),
        sheet=lambda: mind.sheet,
        grapevine=mind.view.grapevine,
    )
    situation.act = lambda npc, acts: perform(mind, acts)
    start = len(mind.agenda.drafts)
    asking.add(reply)
    try:
        offer = mind.setting.dialogue.prompt(mind.id, reply, situation)
    finally:
        asking.remove(reply)
    if offer is None or (draft := mind.draft()) is None:
        return False
    draft.act = Speak(mind.id, (offer.line,), player.id, asked=offer.asked)
    # Its words come before any that its `do` has.
    mind.agenda.drafts.insert(start, mind.agenda.drafts.pop())
    return True


def _run(mind: Mind, plan: Node) -> Refusal | None:
    tree = BehaviorTree(plan, blackboard=mind.notes)
    if mind.tick(tree, 0.0) is Status.SUCCESS:
        return None
    leaf = tree.leaf
    if isinstance(leaf, Call) and leaf.called in ("take", "has"):
        return Refusal(leaf.arguments["good"], leaf.arguments.get("count", 1))
    return Refusal()


def _gain(drafts: list[Draft]) -> str:
    """What a player gets for nothing could be had again and again, so it is marked as had."""
    whole = joined(drafts)
    if any(count < 0 for count in whole.goods.values()):
        return ""
    if any(whole.goods.values()):
        return SPENT
    return DONE if any(n > 0 for draft in drafts for n in draft.counters.values()) else ""


def _set(mind: Mind, flag: str, value: str) -> None:
    seen = mind.sheet.flags.get(flag, "")
    if seen != value and (draft := mind.draft()):
        draft.flags[flag] = seen, value
