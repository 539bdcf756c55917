"""As `meanings`, for the rules that measure, compare and rank."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.values import Quantity
from townsfolk.reasoning.lists import data
from townsfolk.reasoning.meanings import all_of

UNMEASURED = q.Amount(())
MERIT = q.Amount(())
"""What `better` goes by. Unlike `more`, it takes on only a measure of which more is better."""


class Scale(NamedTuple):
    """What an adjective compares by, and whether it means more of that or less."""

    measure: q.Measure
    sign: int


class Limit(NamedTuple):
    order: q.Order
    bound: Quantity | q.Things
    ceiling: Quantity | None = None
    is_of_merit: bool = False


Ranking = TypeVar("Ranking", Scale, q.Extreme)


def extreme(scale: Scale, skip: int = 0, count: Quantity | None = None) -> q.Extreme | None:
    if count and (count.dimension or count.amount < 1):
        return None
    return q.Extreme(scale.measure, scale.sign, skip, int(count.amount) if count else 1)


def ranking(by: Scale | q.Extreme) -> q.Extreme:
    return by if isinstance(by, q.Extreme) else q.Extreme(by.measure, by.sign)


def timed(rank: q.Extreme, measure: q.Measure, duration: q.Measure) -> q.Extreme | None:
    """`quickest to cast` is the least time, where `quickest` alone is the most speed."""
    return replace(rank, measure=measure) if rank.measure is duration else None


def beyond(scale: Scale, bound: Quantity | q.Things) -> Limit:
    return Limit(">" if scale.sign > 0 else "<", bound, is_of_merit=scale.measure is MERIT)


def is_unmeasured(measure: q.Measure) -> bool:
    return measure is UNMEASURED or measure is MERIT


def _is_a_merit(measure: q.Measure) -> bool:
    """Better armour is more of it, but a better price may be either."""
    names = measure.groups[0][0] if isinstance(measure, q.Amount) and measure.groups else ()
    return any(name.rpartition(" ")[2] in data("relations")["merits"] for name in names)


def compared(scale: Scale, bound: Quantity | q.Things, or_equal: bool = False) -> q.Test | None:
    orders: tuple[q.Order, q.Order] = ("<=", ">=") if or_equal else ("<", ">")
    if is_unmeasured(scale.measure):
        return None
    return q.Compared(scale.measure, orders[scale.sign > 0], bound)


def bounded(limit: Limit, measure: q.Measure) -> q.Test:
    if limit.is_of_merit and not _is_a_merit(measure):
        measure = MERIT
    test = q.Compared(measure, limit.order, limit.bound)
    return all_of(test, q.Compared(measure, "<=", limit.ceiling)) if limit.ceiling else test


def amount(relation: q.Relation) -> q.Amount:
    return q.Amount(tuple(((name,), 1) for name, reverse in relation.steps if not reverse))


def measure(scale: Scale) -> q.Measure:
    return scale.measure


def sign(scale: Scale) -> int:
    return scale.sign


def opposite(scale: Scale) -> Scale:
    return Scale(scale.measure, -scale.sign)


def plain(scale: Scale) -> Scale | None:
    """`most` counts things, and `longest` does not."""
    return scale if scale.measure is UNMEASURED else None


def remeasured(ranking: Ranking, measure: q.Measure) -> Ranking:
    if ranking.measure is MERIT and not _is_a_merit(measure):
        return ranking
    if isinstance(ranking, Scale):
        return Scale(measure, ranking.sign)
    return replace(ranking, measure=measure)


def measured_from(ranking: Ranking, origin: q.Things) -> Ranking | None:
    is_distance = isinstance(ranking.measure, q.Distance)
    return remeasured(ranking, q.Distance(origin)) if is_distance else None


def priced(unit: Quantity, price: q.Measure) -> q.Measure | None:
    """`how many coins is it` asks its price, and `how many miles is it` does not."""
    return None if unit.dimension in ("length", "area", "time", "speed", "volume") else price


def by_unit(limit: Limit, measures: dict[str | None, q.Measure]) -> q.Measure | None:
    if not isinstance(bound := limit.ceiling or limit.bound, Quantity):
        return None
    return measures.get(bound.dimension, measures[None])
