"""Decides whether a line is one to reason about, and who answers it."""

from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.values import is_partial
from townsfolk.language import Naming, Reading
from townsfolk.language.roles import COURTESIES
from townsfolk.messages import Line, Offer, Query
from townsfolk.reasoning import Candidate, shapes
from townsfolk.reasoning.own import Own
from townsfolk.talk.misses import miss, own_up
from townsfolk.talk.reasoned.affairs import own_reply
from townsfolk.talk.reasoned.inquiring import Inquirer, Outcome
from townsfolk.talk.reasoned.replies import reply
from townsfolk.talk.speaker import Speaker

PLAIN = 1.3
"""A reading that costs more than this is too far-fetched to put one fact before the reader's."""
LIKELY = 2.0
"""One that costs more than this is no reason to hold a single fact back."""


def reason(speakers: list[Speaker], reading: Reading) -> list[Offer]:
    """The offer of the nearest hearer whose facts settle a line, if it is one of this sort."""
    directory = speakers[0].directory
    if reading.is_set:
        return []
    words = directory.parser.words(reading.text)
    if not directory.parser.has_cue(words):
        return []
    is_remark = bool(reading.remark) and reading.remark not in COURTESIES
    has_fact = is_remark or _has_fact(speakers, reading)
    if has_fact and not directory.parser.has_cue(words, has_fact):
        return []
    is_meant = speakers[0].is_engaged or reading.addressee
    unsettled: Offer | None = None
    for speaker in speakers:
        inquirer = Inquirer(speaker)
        meant = inquirer.meant(words, reading.text)
        candidates = directory.parser.candidates(meant, reading.text, inquirer.setting)
        if not any(_is_worthwhile(each, has_fact) for each in candidates):
            continue
        outcome = inquirer.settle(candidates)
        if isinstance(outcome.inquiry, Own):
            offer = own_reply(inquirer, outcome.inquiry) if is_meant else None
        elif _is_worthwhile(outcome.candidate, has_fact):
            offer = reply(speaker, outcome.inquiry, outcome.finding)
            if is_meant and not (offer or unsettled):
                unsettled = _unsettled(inquirer, outcome, has_fact)
        else:
            continue
        if offer:
            return [offer]
    # `your closest friend` is a fact of the listener's, and no search for the nearest.
    namings = {question.naming for question in reading.questions}
    is_own = has_fact and reading.is_sure and namings == {Naming.LISTENER}
    return [unsettled] if unsettled and not is_own else []


def _has_fact(speakers: list[Speaker], reading: Reading) -> bool:
    """Whether the line has an answer as the reader took it."""
    for question in reading.questions:
        for speaker in speakers:
            is_own = question.naming is Naming.LISTENER
            keys = (speaker.npc.key,) if is_own else question.subjects
            if question.naming is Naming.EARLIER:
                keys = (speaker.memory.topic.subject,)
            is_named = question.naming is Naming.FULL
            for query in (Query(k, *s, is_named) for k in keys or ("",) for s in question.senses):
                if query.reverse:
                    if speaker.knows.holders(query, question.words, bool):
                        return True
                elif speaker.knows.answer(query):
                    return True
    return False


def _is_worthwhile(candidate: Candidate, has_fact: bool) -> bool:
    """What one fact would answer is left to the reader, unless it has missed something plain."""
    cost, inquiry = candidate
    if isinstance(inquiry, Own | q.Whether) or shapes.weighs(inquiry):
        return True
    if shapes.is_simple(inquiry):
        return cost <= PLAIN and (isinstance(inquiry, q.Count) or not has_fact)
    return not has_fact or cost <= (PLAIN / 2 if shapes.turns_back(inquiry) else LIKELY)


def _unsettled(inquirer: Inquirer, outcome: Outcome, has_fact: bool) -> Offer | None:
    """No single fact answers a line that needs several, so none may be told in their place."""
    cost, inquiry = outcome.candidate
    if isinstance(inquiry, Own):
        return None
    if shapes.is_simple(inquiry):
        is_sure = cost <= PLAIN and not has_fact and _is_unwritten(inquirer, outcome)
        return inquirer.unsettled() if is_sure else None
    if cost > (PLAIN if has_fact else LIKELY):
        return None
    if outcome.fits and shapes.is_a_list(inquiry):
        return miss(inquirer.speaker, Line(own_up(inquirer.speaker, "reasoned_none")))
    is_compound = shapes.weighs(inquiry) and (outcome.fits or shapes.compares_things(inquiry))
    if stone := shapes.stepping_stone(inquiry):
        # Where the stone is an amount, as in `how big is his bounty`, that is the answer.
        is_missing = not has_fact and cost <= PLAIN and not inquirer.finds(stone)
        is_compound = is_compound or is_missing or _leads_on(inquirer, inquiry, stone)
    return inquirer.unsettled() if is_compound else None


def _is_unwritten(inquirer: Inquirer, outcome: Outcome) -> bool:
    """Whether a yes or no hangs on a sort of fact that others have, and this thing has not."""
    match outcome.inquiry:
        case q.Whether(things, q.Has(predicates)):
            steps = tuple(map(q.Step, predicates))
        case q.Whether(things, q.Linked(relation, q.Named())) if outcome.fits:
            steps = () if relation.is_hinted else relation.steps
        case _:
            return False
    if not steps or any(is_partial(step.predicate) for step in steps):
        return False
    return not any(inquirer.tells(things, step) for step in steps if not step.reverse)


def _leads_on(inquirer: Inquirer, inquiry: q.Inquiry, stone: q.Things) -> bool:
    """Whether the stone is something, of which more is asked than the fact that found it."""
    items = inquirer.items(stone)
    if any(item.key for item in items):
        return True
    return any(item.name[:1].isupper() for item in items) and not shapes.turns_back(inquiry)
