"""Answers an inquiry. Each fact in a finding has come from the `Informant` itself."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from townsfolk.knowledge.answer import Claim
from townsfolk.knowledge.facts import LOCATION
from townsfolk.knowledge.informant import Informant
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey import links
from townsfolk.knowledge.survey.sets import Sets
from townsfolk.knowledge.survey.shelves import PROSE, Ids
from townsfolk.knowledge.survey.surroundings import Surroundings
from townsfolk.knowledge.survey.tables import Found, Ground, OpenTables, Unfit, Why
from townsfolk.knowledge.survey.values import Quantity, is_hedged, stem

MOST_LISTED = 20


class Item(NamedTuple):
    key: str
    """Empty for a value that is no subject."""
    name: str
    grounds: list[Claim]
    """The most telling first. One that links it to something holds only that value."""


@dataclass(slots=True)
class Finding:
    """With no items and no verdict, the facts do not settle the inquiry."""

    items: list[Item] = field(default_factory=list)
    total: int = 0
    """How many there are, of which `items` are the first."""
    verdict: bool | None = None
    tells: bool = False
    """What was asked for is each item's first ground, and not the item."""
    figures: list[Quantity] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.items) or self.verdict is not None


class Survey:
    """One NPC's answers to one line."""

    def __init__(self, knows: Informant, tables: OpenTables, around: Surroundings) -> None:
        self._knows, self._tables, self._sets = knows, tables, Sets(tables, around)

    def answer(self, inquiry: q.Inquiry) -> Finding:
        """Raises `Unfit` if the inquiry makes no sense of the facts."""
        found = self._sets.find(inquiry.things)
        match inquiry:
            case q.Which(q.Values(of, relation)):
                return self._values(found, self._sets.find(of), q.Lookup(of, relation.steps))
            case q.Which(q.Where(_, q.Extreme(q.Tally() | q.Ratio() as by, count=1))):
                return self._with_figure(found, by)
            case q.Which() | q.Count():
                return self._listed(found.things, found.why)
            case q.Exists():
                return self._exists(inquiry.things, found)
            case q.Whether():
                return self._whether(found, inquiry)
            case q.Lookup():
                return self._lookup(found, inquiry)
            case q.Figure():
                return self._figure(found, inquiry)

    def _listed(self, things: Ids, why: Why) -> Finding:
        items = (self._item(int(thing), why(int(thing))) for thing in things[:MOST_LISTED])
        return Finding([item for item in items if item.name], len(things))

    def _with_figure(self, found: Found, by: q.Measure) -> Finding:
        """No fact states a tally or a ratio, so the winner's is given with it."""
        finding = self._listed(found.things, found.why)
        if len(found.things):
            finding.figures = [Quantity(float(self._sets.measure(found.things, by).amounts.max()))]
        return finding

    def _values(self, found: Found, sources: Found, lookup: q.Lookup) -> Finding:
        """What one fact says is told whole, and so are amounts and prose."""
        listed = self._listed(found.things, found.why)
        if listed and (
            len(sources.things) > 1 or not all(self._is_of(i, sources) for i in listed.items)
        ):
            return listed
        try:
            return self._lookup(sources, lookup) or listed
        except Unfit:
            return listed

    def _is_of(self, item: Item, sources: Found) -> bool:
        source = self._tables.atlas.key(int(sources.things[0]))
        return bool(item.grounds) and item.grounds[0].key == source

    def _exists(self, things: q.Things, found: Found) -> Finding:
        finding = self._listed(found.things, found.why)
        if any(item.grounds for item in finding.items):
            return replace(finding, verdict=True)
        if isinstance(things, q.Where) and found.sure:
            return self._whether(
                self._sets.find(things.things), q.Whether(things.things, things.test)
            )
        return Finding()

    def _whether(self, found: Found, inquiry: q.Whether) -> Finding:
        """Of several things, all must pass, unless the asker joined them with `or`."""
        if not len(found.things) or PROSE in found.things:
            return Finding()
        passed, failed, why = self._sets.test(found.things, inquiry.test)
        either = isinstance(inquiry.things, q.Several) and not inquiry.things.each
        verdict = bool(passed.any() if either else passed.all())
        if not verdict and not (inquiry.may_deny and (failed.all() if either else failed.any())):
            return Finding()
        deciding = found.things[passed if verdict else failed]
        finding = self._listed(deciding, lambda thing: why(thing) + found.why(thing))
        is_grounded = any(item.grounds for item in finding.items)
        if not is_grounded or self._is_doubtful(inquiry.test, verdict, finding):
            return Finding()
        return replace(finding, verdict=verdict)

    def _is_doubtful(self, test: q.Test, verdict: bool, finding: Finding) -> bool:
        """Whether the words of the deciding facts may say otherwise."""
        values = [value for i in finding.items for c in i.grounds[:1] for value in c.values]
        match test:
            case q.Not(inner):
                return self._is_doubtful(inner, not verdict, finding)
            case q.Has(truth=False) if verdict:
                return any(map(is_hedged, values))
            case q.Linked(relation, q.Stranger(words)) if not verdict:
                # Kildare may be in Ireland, and the prison block is the prison.
                is_named = any(words in map(stem, value.split()) for value in values)
                return is_named or bool(relation.onward)
            case q.Linked(_, q.People() | q.Where(q.Anything() | q.People())) if not verdict:
                return True
            case q.Among(q.Roles() as roles) if not verdict:
                kin = self._tables.kin(self._sets.find(roles).things)
                return any(self._tables.atlas.thing(i.name) not in kin for i in finding.items)
        return False

    def _lookup(self, found: Found, inquiry: q.Lookup) -> Finding:
        tables, things = self._tables, found.things
        if inquiry.steps[:1] == (q.Step(LOCATION),) and len(things) <= MOST_LISTED:
            placed = self._told(found, LOCATION)
            if placed and all(
                i.grounds and i.grounds[0].predicate == LOCATION for i in placed.items
            ):
                return placed
        steps = links.known(tables, inquiry.steps)
        for step in steps:
            column = tables.column(step.predicate)
            rows = column.rows(things)
            stated = ~np.isnan(column.amounts["amount"][rows]) if inquiry.numeric else rows >= 0
            if not step.reverse and stated.any():
                return self._told(found._replace(things=things[stated]), step.predicate)
        forward = (step for step in steps if not (step.reverse or inquiry.numeric))
        if len(things) and not any(links.can_take(tables, step, things) for step in forward):
            raise Unfit
        return Finding()

    def _told(self, found: Found, predicate: str) -> Finding:
        listed = self._listed(found.things, lambda t: [Ground(t, predicate), *found.why(t)])
        return replace(listed, tells=True)

    def _figure(self, found: Found, inquiry: q.Figure) -> Finding:
        if not len(found.things):
            return Finding()
        amounts, why, unit, _, _ = self._sets.measure(found.things, inquiry.measure)
        if np.isnan(amounts).any() or (inquiry.how == "difference" and len(amounts) != 2):
            return Finding()
        figures: dict[str, Iterable[float]] = {
            "each": amounts[:MOST_LISTED],
            "total": [amounts.sum()],
            "average": [amounts.mean()],
            "difference": [np.ptp(amounts)],
        }
        finding = self._listed(found.things, lambda thing: why(thing) + found.why(thing))
        return replace(
            finding, figures=[replace(unit, amount=float(n)) for n in figures[inquiry.how]]
        )

    def _item(self, thing: int, grounds: list[Ground]) -> Item:
        key = self._tables.atlas.key(thing)
        name = self._knows.open_name(key) if key else None
        claims = [claim for ground in dict.fromkeys(grounds) if (claim := self._claim(ground))]
        if name:
            return Item(key, name, claims)
        plain = self._tables.text(thing) if claims and not key else ""
        rows = ((self._tables.column(p), row) for _, p, row in grounds if row is not None)
        return Item(
            "", next((c.text(row) for c, row in rows if c.values[row] == thing), plain), claims
        )

    def _claim(self, ground: Ground) -> Claim | None:
        key = self._tables.atlas.key(ground.subject)
        claim = self._knows.open_fact(key, ground.predicate)
        if claim is None and ground.predicate == LOCATION:
            return self._knows.open_location(key, self._sets.around.spot)
        if claim and ground.row is not None and len(claim.values) > 1:
            claim.values = (self._tables.column(ground.predicate).text(ground.row),)
        return claim
