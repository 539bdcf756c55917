"""Following relations: which steps suit some things, and where they lead."""

from functools import cache

import numpy as np

from townsfolk.knowledge.survey.algebra import Relation, Step, Steps, turned
from townsfolk.knowledge.survey.shelves import NOTHING, PROSE, YES, Ids, Mask
from townsfolk.knowledge.survey.tables import (
    Found,
    Ground,
    OpenTables,
    Tested,
    Unfit,
    Why,
    joined,
    marked,
    no_grounds,
)
from townsfolk.knowledge.survey.values import WORDS, is_bygone, is_partial

STAFF = (*(Step(p, True) for p in WORDS["works_at"]), *map(Step, WORDS["kept_by"]))
"""From a place to those who work there."""
MOST_ONWARD = 8
"""A longer chain of places within places is taken for a loop."""


def pairs(tables: OpenTables, step: Step) -> tuple[Ids, Ids]:
    """Where a step starts, and where it ends, for each link."""
    subjects, values = tables.column(step.predicate).links
    return (values, subjects) if step.reverse else (subjects, values)


def _ends(tables: OpenTables, step: Step) -> tuple[Mask, Mask]:
    subjects, values = tables.column(step.predicate).ends
    return (values, subjects) if step.reverse else (subjects, values)


def known(tables: OpenTables, steps: Steps) -> Steps:
    return tuple(step for step in steps if tables.has(step.predicate))


def can_take(tables: OpenTables, step: Step, things: Ids) -> bool:
    """Whether these things, or any of their kind, can take a step."""
    starts = _ends(tables, step)[0]
    if marked(starts, things[:1]).any():
        return True
    return bool(marked(starts, things).any() or marked(starts, tables.kin(things)).any())


def _reached(tables: OpenTables, step: Step, things: Ids) -> Ids:
    """Where a step leads from some things, each once."""
    column = tables.column(step.predicate)
    if len(things) == 1 and step.reverse:
        return column.holders(int(things[0]))
    near, far = pairs(tables, step)
    return tables.distinct(far[tables.among(near, things)])


def _linking(tables: OpenTables, steps: Steps, others: Found) -> Why:
    """Gives the row that links a thing to one of some others, and then that one's own grounds."""
    flags = cache(lambda: tables.atlas.numbering.flags(others.things))

    def why(thing: int) -> list[Ground]:
        for predicate, reverse in steps:
            column = tables.column(predicate)
            holders = column.holders(thing) if reverse else NOTHING
            subjects = holders[marked(flags(), holders)][:1].tolist() if reverse else [thing]
            for subject in subjects:
                for row in column.rows_of(subject):
                    value = int(column.values[row])
                    if value == thing if reverse else value > YES and flags()[value]:
                        other = subject if reverse else value
                        return [Ground(subject, predicate, row), *others.why(other)]
        return []

    return why


def _follow(tables: OpenTables, start: Found, steps: Steps) -> Found:
    reached = joined(_reached(tables, step, start.things) for step in steps)
    reached = tables.distinct(reached) if len(steps) > 1 else reached
    return Found(reached, _linking(tables, turned(steps), start), start.sure)


def closure(tables: OpenTables, start: Found, steps: Steps) -> Found:
    """Some things, and all that any number of steps leads to from them."""
    rings, seen = [start], start.things
    while len(rings) <= MOST_ONWARD:
        last = rings[-1].things
        usable = tuple(step for step in steps if marked(_ends(tables, step)[0], last).any())
        if not usable:
            break
        ring = _follow(tables, rings[-1], usable)
        rings.append(ring._replace(things=ring.things[~tables.among(ring.things, seen)]))
        seen = joined((seen, rings[-1].things))

    def why(thing: int) -> list[Ground]:
        return next((ring for ring in rings[:-1] if thing in ring.things), rings[-1]).why(thing)

    return Found(seen, why, start.sure) if len(rings) > 1 else start


def values(tables: OpenTables, start: Found, relation: Relation) -> Found:
    """Where a relation leads from some things."""
    if relation.onward and relation.onward[0].reverse:
        start = closure(tables, start, known(tables, relation.onward))
    if steps := tuple(
        s for s in known(tables, relation.steps) if can_take(tables, s, start.things)
    ):
        found = _follow(tables, start, steps)
        return found._replace(sure=start.sure and _are_closed(tables, steps, start.things))
    if len(start.things):
        raise Unfit
    return start


def _are_closed(tables: OpenTables, steps: Steps, things: Ids) -> bool:
    """Whether a fact of each thing lists all that the steps lead to from it."""
    closed = [marked(tables.column(p).closed, things) for p, reverse in steps if not reverse]
    return bool(closed and np.logical_or.reduce(closed).all())


def suited(tables: OpenTables, relation: Relation, things: Ids, others: Ids) -> Steps:
    """The steps by which things like these are linked to things like those."""
    steps = tuple(s for s in known(tables, relation.steps) if can_take(tables, s, things))
    if arriving := tuple(step for step in steps if _arrives(tables, step, others)):
        return _actual(tables, relation, things, others, arriving)
    if spare := _best_spare(tables, relation, things, others):
        return (spare,)
    # A river that flows through provinces is not thereby known to miss a town.
    has_kin = len(tables.kin(others)) > 0
    if steps and not (has_kin and (relation.onward or len(things) != 1)):
        return steps
    raise Unfit


def _best_spare(tables: OpenTables, relation: Relation, things: Ids, others: Ids) -> Step | None:
    """The spare step that links most things of the one kind to things of the other."""
    kin = tables.kin(others)
    # Peers are linked in many ways, and none of them is being `in` or `of` one another.
    are_peers = len(things) and len(kin) and things[0] in kin and things[-1] in kin
    ours, like, reach = joined((things, tables.kin(things))), joined((others, kin)), {}
    spare = known(tables, relation.spare) if not are_peers else ()
    if relation.onward and len(things) == len(others) == 1:
        # This settles a yes or no, and to own the inn is not to be at it.
        spare = tuple(s for s in spare if s.predicate.rpartition(" ")[2] in WORDS["placing"])
        spare = tuple(step for step in spare if not is_bygone(step.predicate))
    for step in spare:
        if marked(_ends(tables, step)[0], ours).any() and _arrives(tables, step, others):
            near, far = pairs(tables, step)
            reach[step] = int((tables.among(near, ours) & tables.among(far, like)).sum())
    return max(reach, key=reach.__getitem__) if any(reach.values()) else None


def _arrives(tables: OpenTables, step: Step, things: Ids) -> bool:
    return can_take(tables, Step(step.predicate, not step.reverse), things)


def _actual(
    tables: OpenTables, relation: Relation, things: Ids, others: Ids, steps: Steps
) -> Steps:
    """`Pippa's stall` is the one where she works, if she owns none."""

    def links(step: Step) -> bool:
        near, far = pairs(tables, step)
        return bool(tables.among(near[tables.among(far, others)], things).any())

    if relation.onward or len(things) < 2 or len(others) != 1 or any(map(links, steps)):
        return steps
    return (
        tuple(filter(links, known(tables, turned(STAFF) + STAFF) if relation.spare else ()))
        or steps
    )


def linked(tables: OpenTables, things: Ids, relation: Relation, others: Found) -> Tested:
    """A thing fails only if a fact lists all its links, or all those of each of the others."""
    wider = closure(tables, others, known(tables, turned(relation.onward)))
    if wider is others:
        steps = suited(tables, relation, things, others.things)
    else:
        steps = _suited_within(tables, relation, things, others.things, wider.things)
    reached = []
    for step in turned(steps):
        ends = wider.things[marked(_ends(tables, step)[0], wider.things)]
        reached.append(_reached(tables, step, ends))
    passed, linking = tables.among(things, joined(reached)), _linking(tables, steps, wider)
    failed = np.zeros(len(things), bool)
    for predicate, reverse in steps if len(others.things) else ():
        holders, held = (others.things, things) if reverse else (things, others.things)
        closed = marked(_denying(tables, predicate, held), holders)
        failed |= closed.all() if reverse else closed

    def why(thing: int) -> list[Ground]:
        if grounds := linking(thing):
            return grounds
        other = int(others.things[0]) if len(others.things) else PROSE
        ordered = sorted(steps, key=lambda step: step.reverse)
        found = (tables.grounds(p, other if reverse else thing) for p, reverse in ordered)
        return [*next(filter(None, found), []), *others.why(other)]

    return Tested(passed, failed & ~passed, why)


def _suited_within(
    tables: OpenTables, relation: Relation, things: Ids, others: Ids, wider: Ids
) -> Steps:
    """As `suited`, where `wider` is the others and then what lies within them."""
    try:
        steps = suited(tables, relation, things, others)
    except Unfit:
        steps = suited(tables, relation, things, wider[len(others) :])
    within = (s for s in known(tables, relation.onward) if s in relation.steps)
    return tuple(dict.fromkeys((*steps, *(s for s in within if can_take(tables, s, things)))))


def _denying(tables: OpenTables, predicate: str, values: Ids) -> Mask:
    """By thing, whether its fact would have named these values if it held of them."""
    column = tables.column(predicate)
    if not is_partial(predicate):
        return column.closed
    # Who likes pigs may like Ann too. A list of foods that are liked does speak of other foods.
    subjects, stated = column.links
    alike = subjects[tables.among(stated, tables.kin(values))]
    are_listed = tables.atlas.numbering.flags(alike[1:][alike[1:] == alike[:-1]])
    denying: Mask = column.closed & are_listed[: len(column.closed)]
    return denying


def linked_or_staffed(tables: OpenTables, things: Ids, relation: Relation, others: Found) -> Tested:
    """A shop has what its keeper sells, so those who work at a place may stand for it."""
    try:
        return linked(tables, things, relation, others)
    except Unfit:
        staff = known(tables, STAFF)
        theirs = _follow(tables, others, staff)
        ours = _follow(tables, Found(things, no_grounds), staff).things
        if len(theirs.things):
            passed, _, why = linked(tables, things, relation, theirs)
            return Tested(passed, passed & False, why)
        if not len(ours):
            raise
        inner = linked(tables, ours, relation, others)
        keepers = Found(ours[inner.passed], inner.why)
        passed, _, outer = linked(tables, things, Relation(staff), keepers)
        return Tested(passed, passed & False, lambda thing: outer(thing)[::-1])
