"""Works out sets of things, and puts tests to them."""

import numpy as np

from townsfolk.knowledge.facts import KIND, LOCATION
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey import links, measures
from townsfolk.knowledge.survey.hours import is_open
from townsfolk.knowledge.survey.measures import Measured
from townsfolk.knowledge.survey.shelves import NO, PROSE, YES, Floats, Ids, ids
from townsfolk.knowledge.survey.surroundings import Surroundings, positions, toward
from townsfolk.knowledge.survey.tables import (
    Found,
    Ground,
    OpenTables,
    Tested,
    Unfit,
    joined,
    marked,
    no_grounds,
)
from townsfolk.knowledge.survey.values import Quantity


class Sets:
    """For one line. Finding, testing and measuring call one another, as the algebra nests."""

    def __init__(self, tables: OpenTables, around: Surroundings) -> None:
        self.tables, self.around = tables, around
        self._found: dict[q.Things, Found] = {}

    def find(self, things: q.Things) -> Found:
        if things not in self._found:
            self._found[things] = self._find(things)
        return self._found[things]

    def _find(self, things: q.Things) -> Found:
        tables, atlas = self.tables, self.tables.atlas
        match things:
            case q.Named(names):
                return Found(tables.distinct(ids(map(atlas.thing, names))), no_grounds)
            case q.Stranger():
                return Found(ids([PROSE]), no_grounds)
            case q.Kind(names, predicates):
                return self._members(ids(map(atlas.thing, names)), predicates)
            case q.Called(keys):
                named = tables.distinct(ids(map(atlas.thing, keys)))
                return Found(named[tables.among(named, tables.subjects)], no_grounds)
            case q.Sorted(name, kind):
                if not tables.among(self.find(name).things, self.find(kind).things).all():
                    raise Unfit
                return self.find(name)
            case q.Peers(of):
                return Found(tables.kin(self.find(of).things), no_grounds)
            case q.Roles(relation):
                found = self.find(q.Values(q.Anything(), relation))
                if not (are_subjects := tables.among(found.things, tables.subjects)).any():
                    raise Unfit
                return found._replace(things=found.things[are_subjects], sure=True)
            case q.Anything(but):
                every = tables.subjects
                kept = every[~tables.among(every, self.find(but).things)] if but else every
                return Found(kept, no_grounds, False)
            case q.People():
                return self._people(things)
            case q.Bodies(walking):
                return Found(self._bodies(walking), self._located)
            case q.Values(of, relation):
                return links.values(tables, self.find(of), relation)
            case q.Where():
                return self._where(things)
            case q.Several(parts):
                return self._together([self.find(part) for part in parts])

    def _bodies(self, walking: bool) -> Ids:
        """A subject whose location is a position is a place too."""
        tables, locations = self.tables, self.tables.column(LOCATION)
        marks = ids(map(tables.atlas.thing, self.around.bodies(walking)))
        fixed = locations.subjects[~np.isnan(locations.points[:-1, 0])]
        others = fixed[~tables.among(fixed, ids(tables.atlas.marks))]
        return marks if walking else joined((marks, others))

    def _together(self, found: list[Found]) -> Found:
        return Found(
            self.tables.distinct(joined(each.things for each in found)),
            lambda t: next((each.why(t) for each in found if t in each.things), []),
            all(each.sure and len(each.things) for each in found),
        )

    def _members(self, kinds: Ids, predicates: tuple[str, ...]) -> Found:
        steps = links.known(self.tables, tuple(q.Step(p, True) for p in predicates))
        found = links.closure(self.tables, Found(kinds, no_grounds), steps)
        # One of the inns may be called just `inn`.
        columns = [(p, self.tables.column(p)) for p, _ in steps]
        own = {k: p for k in kinds.tolist() for p, c in columns if k in c.values[c.rows_of(k)]}
        things = joined((ids(own), found.things[len(kinds) :]))
        return Found(things, lambda t: [Ground(t, own[t])] if t in own else found.why(t))

    def _people(self, people: q.People) -> Found:
        tables, kinds = self.tables, self.tables.column(KIND)
        named = ids(filter(None, map(tables.atlas.thing, people.kinds)))
        sure = [tables.column(p).subjects for p in people.traits if tables.has(p)]
        sure += [self._members(named, (KIND,)).things]
        sure += [ids(thing for thing, mark in tables.atlas.marks.items() if mark.walks)]
        things = tables.subjects
        members, sorts = kinds.links
        theirs = sorts[tables.among(members, joined(sure))]
        every = joined((*sure, members[tables.among(sorts, theirs)]))
        return Found(things[tables.among(things, every)], no_grounds, False)

    def _where(self, where: q.Where) -> Found:
        found = self.find(where.things)
        if not len(found.things):
            return found
        tested = self.test(found.things, where.test)
        sure = found.sure and bool((tested.passed | tested.failed).all())
        if isinstance(where.test, q.Extreme):
            if isinstance(where.things, q.Named | q.Several) and not sure:
                return Found(found.things[:0], no_grounds, False)
            sure = True
        return Found(found.things[tested.passed], lambda t: tested.why(t) + found.why(t), sure)

    # Tests.

    def test(self, things: Ids, test: q.Test) -> Tested:
        match test:
            case q.Linked(relation, q.Several(parts, each=True)):
                return self.test(
                    things, q.Joined(tuple(q.Linked(relation, p) for p in parts), True)
                )
            case q.Linked(relation, to):
                return links.linked_or_staffed(self.tables, things, relation, self.find(to))
            case q.Alike(relation, to):
                others = self.find(to)
                shared = links.values(self.tables, others, relation)
                alike = links.linked(self.tables, things, relation, shared)
                return alike._replace(
                    passed=alike.passed & ~self.tables.among(things, others.things)
                )
            case q.Has():
                return self._has(things, test)
            case q.Among():
                return self._among(things, test.things)
            case q.Compared():
                return self._compared(things, test)
            case q.Extreme():
                return measures.extreme(things, self.measure(things, test.measure), test)
            case q.Toward(bearing, origin):
                return Tested(*toward(self._offsets(things, origin), bearing), self._located)
            case q.Open(predicates):
                return self._open(things, predicates)
            case q.Not(inner):
                passed, failed, why = self.test(things, inner)
                return Tested(failed, passed, why)
            case q.Joined(()):
                raise Unfit
            case q.Joined(tests, each):
                return _joined([self.test(things, inner) for inner in tests], things, each)

    def _has(self, things: Ids, test: q.Has) -> Tested:
        for predicate in filter(self.tables.has, test.predicates):
            column = self.tables.column(predicate)
            stated = (rows := column.rows(things)) >= 0
            if not stated.any():
                continue
            values = column.values[rows]
            failed = stated & (values == NO)
            passed = stated & (values == YES if test.truth else ~failed)
            if passed.any() or failed.any():
                return Tested(passed, failed, self.tables.grounds_by(predicate))
        raise Unfit

    def _among(self, things: Ids, others: q.Things) -> Tested:
        tables, found = self.tables, self.find(others)
        passed = tables.among(things, found.things)
        if not isinstance(others, q.Kind):
            failed = ~passed & (found.sure and len(found.things) > 0)
            first = int(found.things[0]) if len(found.things) else PROSE
            return Tested(passed, failed, lambda t: found.why(t if t in found.things else first))
        # Only the predicate that puts things in this group can leave one out of it.
        sorting = others.predicates[0]
        failed = ~passed & marked(tables.column(sorting).closed, things)
        return Tested(passed, failed, lambda t: found.why(t) or tables.grounds(sorting, t))

    def _compared(self, things: Ids, test: q.Compared) -> Tested:
        if isinstance(test.bound, Quantity):
            measured = self.measure(things, test.measure, test.bound.dimension)
            bounds, grounds = np.array([measures.in_unit(self.tables, test.bound, measured)]), []
            # A year is no age, so `older than 40` says nothing of when a town was founded.
            bounds *= 1 if measured.sign > 0 else np.nan
        else:
            others = self.find(test.bound)
            if not len(others.things):
                raise Unfit
            measured = self.measure(joined((things, others.things)), test.measure)
            bounds = measured.amounts[len(things) :] * measured.sign
            at = int(bounds.argmin() if "<" in test.order else bounds.argmax())
            grounds = measured.why(other := int(others.things[at])) + others.why(other)
            bounds = bounds[at : at + 1]
        amounts = measured.amounts[: len(things)] * measured.sign
        passed, failed = measures.compared(amounts, test.order, bounds[0])
        return Tested(passed, failed, lambda t: measured.why(t) + grounds)

    def _open(self, things: Ids, predicates: tuple[str, ...]) -> Tested:
        for predicate in filter(self.tables.has, predicates):
            column = self.tables.column(predicate)
            if (stated := (rows := column.rows(things)) >= 0).any():
                texts = (", ".join(column.fact(row).values) for row in rows[stated])
                verdicts = np.full(len(things), None)
                verdicts[stated] = [is_open(text, self.around.hour) for text in texts]
                passed, failed = np.equal(verdicts, True), np.equal(verdicts, False)
                return Tested(passed, failed, self.tables.grounds_by(predicate))
        raise Unfit

    # Measures.

    def measure(self, things: Ids, measure: q.Measure, unit: str = "") -> Measured:
        match measure:
            case q.Amount():
                return measures.amounts(self.tables, things, measure, unit)
            case q.Tally(relation, q.Anything()):
                reached = links.values(self.tables, Found(things, no_grounds), relation)
                return measures.tallies(self.tables, things, relation, reached)
            case q.Tally(relation, of):
                return measures.tallies(self.tables, things, relation, self.find(of))
            case q.Ratio(top, bottom):
                a, b = self.measure(things, top), self.measure(things, bottom)
                ratios = a.amounts / np.where(b.amounts > 0, b.amounts / b.unit.scale, np.nan)
                return Measured(ratios, lambda t: a.why(t) + b.why(t), mixed=a.mixed or b.mixed)
            case q.Distance(origin):
                metres = np.hypot(*self._offsets(things, origin).T)
                return Measured(metres, self._located, Quantity(1.0, "length"))

    def _offsets(self, things: Ids, origin: q.Things | None) -> Floats:
        starts = self.find(origin).things if origin else things[:0]
        if len(starts) != bool(origin) or not (origin or self.around.at):
            raise Unfit
        start = positions(self.tables, self.around, starts) if origin else np.array(self.around.at)
        offsets: Floats = positions(self.tables, self.around, things) - start
        offsets[self.tables.among(things, starts)] = np.nan
        if np.isnan(offsets).all():
            raise Unfit
        return offsets

    def _located(self, thing: int) -> list[Ground]:
        return [Ground(thing, LOCATION)]


def _joined(each: list[Tested], things: Ids, all_of: bool) -> Tested:
    every, some = np.logical_and.reduce, np.logical_or.reduce
    passed = (every if all_of else some)([tested.passed for tested in each])
    failed = (some if all_of else every)([tested.failed for tested in each])

    def why(thing: int) -> list[Ground]:
        at = int((things == thing).argmax())
        deciding = [t for t in each if (t.passed if passed[at] else t.failed)[at]]
        return [ground for tested in deciding for ground in tested.why(thing)]

    return Tested(passed, failed, why)
