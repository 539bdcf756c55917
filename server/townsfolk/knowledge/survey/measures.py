"""Amounts of things, brought into one unit and compared."""

from typing import NamedTuple

import numpy as np

from townsfolk.knowledge.facts import KIND
from townsfolk.knowledge.survey.algebra import Amount, Extreme, Order, Relation
from townsfolk.knowledge.survey.links import MOST_ONWARD, pairs, suited
from townsfolk.knowledge.survey.shelves import Floats, Ids, Mask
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
from townsfolk.knowledge.survey.values import FREE, UNITS, WORDS, Quantity

MOST_CITED = 20
_SLACK = 1e-12
"""Amounts that differ by less than this share are equal, so that 1 foot is 12 inches."""


class Measured(NamedTuple):
    amounts: Floats
    """NaN where none is known."""
    why: Why
    unit: Quantity = Quantity(1.0)
    """That of the first amount. All are in its dimension's base unit."""
    sign: int = 1
    mixed: bool = False
    """Some amounts were in units that cannot be compared with it, and were left out."""


def amounts(tables: OpenTables, things: Ids, measure: Amount, unit: str = "") -> Measured:
    """By the first group of predicates that many of the things have. `unit` is the asker's."""
    if measure.exception and len(things):
        kinds = tables.column(KIND)
        own = {tables.text(kinds.values[row]) for row in kinds.rows_of(int(things[0]))}
        if not own.isdisjoint(measure.exception[0]):
            measure = Amount(measure.exception[1].groups + measure.groups)
    groups = [
        (known, sign) for each, sign in measure.groups if (known := [*filter(tables.has, each)])
    ]
    read, counts = list[Measured](), list[int]()
    for predicates, sign in groups:
        read.append(_read(tables, things, predicates, unit)._replace(sign=sign))
        counts.append(int(np.count_nonzero(np.isfinite(read[-1].amounts))))
        if 2 * counts[-1] > len(things):
            break
    if not any(counts):
        raise Unfit
    return next(each for each, n in zip(read, counts, strict=True) if 2 * n > max(counts))


def _read(tables: OpenTables, things: Ids, predicates: list[str], wanted: str) -> Measured:
    def why(thing: int) -> list[Ground]:
        return next(filter(None, (tables.grounds(p, thing) for p in predicates)), [])

    column = tables.column(predicates[0])
    rows = column.rows(things)
    if len(predicates) == 1 and column.is_uniform:
        numbers = column.amounts["amount"].take(rows)
        first = rows[np.isnan(numbers).argmin()] if len(rows) else -1
        dimension, scale = (column.amounts[field][first] for field in ("dimension", "scale"))
        return Measured(numbers, why, Quantity(1.0, tables.text(dimension), float(scale)))
    fields = {name: values[rows] for name, values in column.amounts.items()}
    for column in map(tables.column, predicates[1:]):
        lacking, rows = np.isnan(fields["amount"]), column.rows(things)
        fields = {n: np.where(lacking, column.amounts[n][rows], v) for n, v in fields.items()}
    return _reconciled(tables, fields, why, tables.atlas.numbering.find(wanted))


def _reconciled(tables: OpenTables, fields: dict[str, Floats], why: Why, wanted: int) -> Measured:
    """Amounts of several dimensions, in the one that is `wanted` or else in the first."""
    numbers, dimensions, rates = fields["amount"], fields["dimension"], fields["rate"]
    # What is free is nothing in any money.
    given = ~np.isnan(numbers) & (dimensions != (tables.atlas.numbering.find(FREE.dimension) or -1))
    united = given & (dimensions != 0)
    asked = united & (dimensions == wanted)
    first = int((asked if asked.any() else united if united.any() else given).argmax())
    dimension, scale = int(dimensions[first]), float(fields["scale"][first])
    foreign, rated = united & (dimensions != dimension), list[Ground]()
    for other in sorted(set(dimensions[foreign].tolist())):
        if rate := _rate(tables, int(other), dimension):
            theirs = dimensions == other
            numbers, foreign = np.where(theirs, numbers * rate[0], numbers), foreign & ~theirs
            rated += rate[1]
    if (charged := given & (rates != 0)).any():
        foreign |= charged & (rates != rates[charged][0])
    if united.any() and (bare := given & ~united).any():
        # `41` among ages in years is in years, but a year is not a time ago.
        scales, name = fields["scale"][united], tables.text(dimension)
        scale = float(scales.max() if name == "time" else scales.min())
        foreign |= bare & (name == "ago")
        numbers = np.where(bare, numbers * scale, numbers)
    numbers, unit = np.where(foreign, np.nan, numbers), Quantity(1.0, tables.text(dimension), scale)
    return Measured(numbers, lambda thing: why(thing) + rated, unit, mixed=bool(foreign.any()))


def _worth(tables: OpenTables, money: int) -> tuple[int, float, list[Ground]]:
    """One of some money in the smallest that the facts lead to: `gold coin`, `worth: 20 silver`."""
    rate, grounds = 1.0, list[Ground]()
    for _ in range(MOST_ONWARD):
        names = (name.format(tables.text(money)) for name in WORDS["coins"])
        coins = [coin for coin in map(tables.atlas.thing, names) if coin]
        rows = (
            (Ground(coin, predicate), tables.column(predicate).amounts, row)
            for predicate in filter(tables.has, WORDS["worth"])
            for coin in coins
            for row in tables.column(predicate).rows_of(coin)
        )
        found = next((each for each in rows if each[1]["amount"][each[2]] > 0), None)
        if found is None or found[0] in grounds:
            break
        ground, fields, row = found
        money, rate = int(fields["dimension"][row]), rate * float(fields["amount"][row])
        grounds.append(ground)
    return money, rate, grounds


def _rate(tables: OpenTables, money: int, into: int) -> tuple[float, list[Ground]] | None:
    (base, rate, grounds), (other, by, more) = _worth(tables, money), _worth(tables, into)
    return (rate / by, grounds + more) if base == other else None


def in_unit(tables: OpenTables, bound: Quantity, measured: Measured) -> float:
    """An asker's amount as the measured ones are given, or NaN if the two cannot be compared."""
    unit = measured.unit
    if bound.dimension == unit.dimension or bound == FREE:
        return bound.amount
    if not bound.dimension:
        return bound.amount * unit.scale
    if not unit.dimension or (bound.dimension, bound.scale) == UNITS.get(
        WORDS["homonyms"].get(unit.dimension)
    ):
        return bound.amount / bound.scale
    number = tables.atlas.numbering.find
    rate = _rate(tables, number(bound.dimension), number(unit.dimension))
    return bound.amount * rate[0] if rate else np.nan


def tallies(tables: OpenTables, things: Ids, relation: Relation, others: Found) -> Measured:
    """How many of the others each thing is linked to."""
    steps = suited(tables, relation, things, others.things)
    links = [pairs(tables, step) for step in steps]
    near, far = joined(each[0] for each in links), joined(each[1] for each in links)
    kept, size = tables.among(far, others.things), len(tables.atlas.numbering.texts)
    near, far = near[kept], far[kept]
    if len(steps) > 1:
        both = np.sort(near * size + far)
        near = both[np.diff(both, prepend=-1) > 0] // size
    counts = np.bincount(near, minlength=size)[things].astype(float)
    if not any(step.reverse for step in steps):
        stated = np.logical_or.reduce([marked(tables.column(p).closed, things) for p, _ in steps])
        counts[~stated] = np.nan

    def why(thing: int) -> list[Ground]:
        grounds = []
        for predicate, reverse in steps:
            column = tables.column(predicate)
            if reverse:
                holders = column.holders(thing)
                holders = holders[tables.among(holders, others.things)]
                grounds += [Ground(int(each), predicate) for each in holders[:MOST_CITED]]
            else:
                grounds += tables.grounds(predicate, thing)
        return grounds

    return Measured(counts, why)


def compared(amounts: Floats, order: Order, bound: float) -> tuple[Mask, Mask]:
    """Which amounts stand so to a bound, and which do not. NaN does neither."""
    slack = abs(bound) * _SLACK
    less, more = amounts < bound - slack, amounts > bound + slack
    equal = (amounts >= bound - slack) & (amounts <= bound + slack)
    passed = (less & ("<" in order)) | (more & (">" in order)) | (equal & ("=" in order))
    return passed, (less | equal | more) & ~passed


def extreme(things: Ids, measured: Measured, test: Extreme) -> Tested:
    """Ties all pass. Amounts that cannot all be compared settle nothing."""
    scores = measured.amounts * (test.sign * measured.sign)
    stated = ~np.isnan(scores) & (not measured.mixed)
    known, last = scores if stated.all() else scores[stated], test.skip + test.count
    if len(known) < last:
        return Tested(stated & False, stated & False, no_grounds)
    best = np.sort(np.partition(known, -last)[-last:] if last > 1 else [known.max()])[::-1]
    passed = stated & (scores <= best[test.skip]) & (scores >= best[-1])
    rivals = things[stated & ~passed] if len(things) <= 3 else ()

    def why(thing: int) -> list[Ground]:
        return [ground for each in (thing, *rivals) for ground in measured.why(int(each))]

    return Tested(passed, stated & ~passed, why)
