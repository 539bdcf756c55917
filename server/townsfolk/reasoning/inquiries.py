"""As `meanings`, for the rules that give a whole question."""

from dataclasses import replace
from typing import Any

from townsfolk.knowledge import LOCATION
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.values import is_bygone
from townsfolk.reasoning.comparing import Limit, Scale, bounded, is_unmeasured
from townsfolk.reasoning.lists import is_aloof, is_averse, says_what, says_where
from townsfolk.reasoning.meanings import OTHERS, Best, present, settled, where


def which(things: q.Things) -> q.Inquiry | None:
    """`what is the address` asks about the topic, and not for every address."""
    parts = things.parts if isinstance(things, q.Several) else (things,)
    is_bare = any(isinstance(part, q.Roles | q.Anything | q.People | q.Named) for part in parts)
    return None if is_bare else q.Which(things)


def told(things: q.Things, by: Scale | q.Measure) -> q.Inquiry | None:
    measure = by.measure if isinstance(by, Scale) else by
    if isinstance(measure, q.Ratio):
        return q.Figure(things, measure, "each")
    if isinstance(measure, q.Distance):
        return q.Lookup(things, (q.Step(LOCATION),))
    if not isinstance(measure, q.Amount) or is_unmeasured(measure):
        return None
    return q.Lookup(things, measure.steps, numeric=True)


def lookup(things: q.Things, measure: q.Amount) -> q.Inquiry:
    """As `told`, but a sentence will do."""
    return q.Lookup(things, measure.steps)


def chosen(options: q.Things, test: q.Test) -> q.Inquiry | None:
    is_one = isinstance(options, q.Named) and len(options.names) == 1
    found = None if is_one else where(options, test)
    return q.Which(found) if found else None


def ranked(things: q.Things, rank: q.Test) -> q.Inquiry | None:
    """`is the axe the heaviest` ranks it among its kind."""
    best = where(q.Peers(things), rank)
    return q.Whether(things, q.Among(best)) if best else None


def whether(things: q.Things, test: q.Test | Best) -> q.Inquiry | None:
    """A guess at a verb may find things for a list, but it is no ground for a yes or a no."""
    test = settled(test)
    if isinstance(test, q.Linked) and _is_unsafe(test):
        return None
    if any(isinstance(each, q.Extreme) for each in getattr(test, "tests", (test,))):
        return ranked(things, test)
    if isinstance(test, q.Linked) and isinstance(test.to, q.Anything):
        has = None if test.relation.spare else present(test.relation)
        return q.Whether(things, has) if has else None
    part = "bound" if isinstance(test, q.Compared) else "to"
    if getattr(test, part, None) is not OTHERS:
        return q.Whether(things, test)
    if not isinstance(things, q.Several):
        return None
    others: dict[str, Any] = {part: things.parts[0]}
    return q.Whether(q.Several(things.parts[1:], each=True), replace(test, **others))


def _is_unsafe(test: q.Linked) -> bool:
    """`can she have nuts` only hints at her allergy, of which nuts are a no."""
    relation = test.relation
    if not relation.is_hinted:
        return relation.is_guessed
    return isinstance(test.to, q.Stranger) or any(is_averse(name) for name, _ in relation.steps)


def echoed(things: q.Things, vouched: q.Relation, value: q.Things) -> q.Inquiry | None:
    """A line that has little in it but a fact's subject and its value may get a yes."""
    name = vouched.steps[0].predicate
    if not name or is_averse(name) or is_bygone(name):
        return None
    return q.Whether(things, q.Linked(vouched, value), may_deny=False)


def echoed_with(things: q.Things, vouched: q.Relation, value: q.Things) -> q.Inquiry | None:
    """The line has no word for the predicate, and says only that the subject has the value."""
    return None if is_aloof(vouched.steps[0].predicate) else echoed(things, vouched, value)


def echoed_in(things: q.Things, vouched: q.Relation, place: q.Things) -> q.Inquiry | None:
    return echoed(things, vouched, place) if says_where(vouched.steps[0].predicate) else None


def echoed_as(things: q.Things, vouched: q.Relation, value: q.Things) -> q.Inquiry | None:
    return echoed(things, vouched, value) if says_what(vouched.steps[0].predicate) else None


def gauged(gauge: tuple[q.Things, q.Measure], limit: Limit) -> q.Inquiry:
    return q.Whether(gauge[0], bounded(limit, gauge[1]))
