"""What a player finds when they look at something, and what comes of it."""

from townsfolk.behaviour import BehaviorTree, Status
from townsfolk.content.game import Look
from townsfolk.content.voice import fill
from townsfolk.messages import SEEN, Deal, Examine, Examined, Note, Speak
from townsfolk.minds.mind import Mind, Setting


def examine(setting: Setting, request: Examine) -> Examined:
    """The first case that holds. One that has done its `do` gives way to any other that does."""
    found = Examined(request.id, request.player)
    if (player := setting.view.sights.get(request.player)) is None:
        return found
    # The player stands in for the mind that a thing lacks, so `near` is measured from them.
    mind = Mind(setting, player)
    mind.them = player.id
    for look in setting.game.descriptions.get(request.thing, ()):
        with mind.apart() as agenda:
            if look.when and not look.when(mind):
                continue
            text = fill(look.text, {"name": player.name})
            if look.do is None:
                found.text = text
                break
            if look.mark and mind.sheet.flags.get(_spent(request, look)):
                found.text = found.text or text
            elif mind.tick(BehaviorTree(look.do), 0.0) is Status.SUCCESS:
                _sign(mind, request, look, text)
                # Nobody is there to speak, so whatever is said is part of what is seen.
                acts = (draft.act for draft in agenda.drafts if isinstance(draft.act, Speak))
                found.text = "\n".join([text, *(line.text for act in acts for line in act.lines)])
                for draft in agenda.drafts:
                    draft.act = None
                deals = (each for each in agenda.proposals(mind.id, None) if isinstance(each, Deal))
                found.deal = next(deals, None)
                break
    return found


def _spent(request: Examine, look: Look) -> str:
    return f"{SEEN} {request.thing} {look.mark}"


def _sign(mind: Mind, request: Examine, look: Look, text: str) -> None:
    """The note is part of the deal, since these words may never be shown again."""
    if draft := mind.draft():
        draft.notes.append(Note(request.thing, SEEN, text))
        if look.mark:
            draft.flags[_spent(request, look)] = "", "yes"
