"""What the rules of `grammar.yaml` build their meanings with. None refuses a reading."""

from dataclasses import replace
from typing import Any, NamedTuple

from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.values import Quantity, is_bygone
from townsfolk.reasoning.lists import is_aloof, is_superlative

ALWAYS = q.Joined((), True)
OTHERS = q.Named(())
"""The rest of those who are asked about, as in `are Ann and Bob the same age`."""


class Valued(NamedTuple):
    """Some values, and the predicates that have them."""

    names: tuple[str, ...]
    predicates: tuple[str, ...]


class Best(NamedTuple):
    """`has the largest city` means the largest of theirs, whoever they turn out to be."""

    relation: q.Relation
    of: q.Things
    extreme: q.Extreme

    def among(self, things: q.Things | None) -> q.Test:
        theirs = self.of
        if things and not isinstance(things, q.Anything | q.People):
            theirs = q.Where(theirs, q.Linked(back(self.relation), things))
        return q.Linked(self.relation, q.Where(theirs, self.extreme))


def either(first: Any, second: Any) -> Any:
    """Whichever of two parts the line had."""
    return second if first is None else first


def pair(first: Any, second: Any) -> tuple[Any, Any]:
    return first, second


def first(parts: tuple[Any, Any]) -> Any:
    return parts[0]


def second(parts: tuple[Any, Any]) -> Any:
    return parts[1]


def granted(condition: object, meaning: Any) -> Any:
    return meaning if condition else None


def agreed(noun: q.Relation, verb: q.Relation) -> q.Relation | None:
    """A noun and a verb for one relation, as in `what languages speaks Ann`."""
    return noun if set(noun.steps) & set(verb.steps) else None


def back(relation: q.Relation) -> q.Relation:
    return relation.inverse()


def placed(relation: q.Relation, inside: q.Relation) -> q.Relation:
    """Who works in Tarn works in the north."""
    return replace(relation, onward=inside.onward)


# Things.


def where(things: q.Things | None, test: q.Test | Best | None) -> q.Things | None:
    """An extreme is taken last: `the oldest town that has a mill` is the oldest of those."""
    if things is None or test is None or test is ALWAYS:
        return things if test else None
    if isinstance(test, Best):
        test = test.among(things)
    inner = test.test if isinstance(test, q.Not) else test
    if getattr(inner, "to", getattr(inner, "bound", None)) is OTHERS:
        return None
    if inner is not test and isinstance(inner, q.Linked) and inner.to == things:
        # To border no other state is to be in no list of neighbours.
        return q.Where(things, q.Compared(q.Tally(inner.relation, things), "=", Quantity(0.0)))
    if isinstance(things, q.Roles) and isinstance(test, q.Linked) and isinstance(test.to, q.Named):
        # The governor of a place is not just any governor who has to do with it.
        return q.Where(things, replace(test, relation=replace(test.relation, spare=())))
    if isinstance(test, q.Joined) and test.each:
        for each in test.tests:
            things = where(things, each)
        return things
    if isinstance(things, q.Where) and isinstance(things.test, q.Extreme):
        among = None if isinstance(test, q.Extreme) else where(things.things, test)
        return among and q.Where(among, things.test)
    if isinstance(things, q.Anything | q.People):
        if isinstance(test, q.Alike):
            return q.Where(q.Anything(), test)
        if isinstance(test, q.Toward) or isinstance(getattr(test, "measure", None), q.Distance):
            return q.Where(q.Bodies(walking=isinstance(things, q.People)), test)
        if isinstance(test, q.Among) or (isinstance(inner, q.Linked) and inner.relation.is_guessed):
            return None
        if isinstance(test, q.Linked) and not (test.relation.spare or _is_each(test.to)):
            return q.Values(test.to, test.relation.inverse())
    return q.Where(things, test)


def possessed(things: q.Things, has: q.Relation, owner: q.Things) -> q.Things | None:
    """Ann's boss is not just any boss who has to do with Ann."""
    return None if isinstance(things, q.Roles) else where(things, q.Linked(back(has), owner))


def _is_each(things: q.Things) -> bool:
    return isinstance(things, q.Several) and things.each


def sorted_as(name: q.Named, kind: q.Things) -> q.Things:
    return q.Sorted(name, kind)


def named(value: Valued) -> q.Named:
    return q.Named(value.names)


def labelled(value: Valued, noun: q.Relation) -> q.Named | None:
    """A value with its predicate's name beside it: `the Aurel system`."""
    return named(value) if any(q.Step(each) in noun.steps for each in value.predicates) else None


def both(*parts: q.Things | None) -> q.Several:
    return q.Several(_flat(parts, True), each=True)


def any_of(*parts: q.Things | None) -> q.Several:
    return q.Several(_flat(parts, False))


def _flat(parts: tuple[q.Things | None, ...], each: bool) -> tuple[q.Things, ...]:
    inner = (p.parts if isinstance(p, q.Several) and p.each == each else (p,) for p in parts if p)
    return tuple(part for some in inner for part in some)


# Tests.


def settled(test: q.Test | Best) -> q.Test:
    return test.among(None) if isinstance(test, Best) else test


def negated(test: q.Test | Best) -> q.Test | None:
    return None if test is ALWAYS else q.Not(settled(test))


def one_of(*tests: q.Test | Best) -> q.Test:
    return q.Joined(tuple(map(settled, tests)), False)


def holding(value: Valued) -> q.Test | None:
    steps = tuple(q.Step(each) for each in value.predicates if not is_aloof(each))
    return q.Linked(q.Relation(steps), named(value)) if steps else None


def current(value: Valued) -> Valued | None:
    """Who was born in Tarn need not be in Tarn."""
    predicates = tuple(each for each in value.predicates if not is_bygone(each))
    return value._replace(predicates=predicates) if predicates else None


def present(noun: q.Relation) -> q.Test | None:
    # `The state with the highest point` is not any that has a `highest point`.
    if noun.is_hinted or any(is_superlative(predicate) for predicate, _ in noun.steps):
        return None
    return q.Has(tuple(predicate for predicate, reverse in noun.steps if not reverse))


def definite(test: q.Test) -> q.Test | None:
    """It names its relation, so it says what is meant whatever the noun before it."""
    if not isinstance(test, q.Linked) or test.relation.spare or isinstance(test.to, q.Anything):
        return None
    return test


def telling(test: q.Test) -> q.Test | None:
    """It says something of a thing even with no verb before it: `Ann a smith?`, `sold by Bob?`"""
    is_sorting = isinstance(test, q.Among) and isinstance(test.things, q.Kind)
    is_linking = isinstance(test, q.Linked) and isinstance(test.to, q.Named)
    return test if is_sorting else definite(test) if is_linking else None


def within(inside: q.Relation, things: q.Things | None) -> q.Test:
    return q.Linked(inside, things) if things else ALWAYS


def sharing(noun: q.Relation, others: q.Things) -> q.Test:
    """Those who share a border border one another, where those who share a home have one alike."""
    is_mutual = set(noun.steps) == set(q.turned(noun.steps))
    return q.Linked(noun, others) if is_mutual else q.Alike(noun, others)


def numeric(test: q.Test) -> q.Test | None:
    last = test.tests[-1] if isinstance(test, q.Joined) and test.tests else test
    return test if isinstance(last, q.Compared | q.Extreme) else None


def counted(test: q.Test) -> q.Test | None:
    """`is it a four star` asks what it has, but `is it safe` does not ask if it has a danger."""
    return test if isinstance(test, q.Compared) and isinstance(test.bound, Quantity) else None


def adjunct(test: q.Test) -> q.Test | None:
    """One noun straight after another does not describe it."""
    inner = test.tests[0] if isinstance(test, q.Joined) and test.tests else test
    return None if isinstance(inner, q.Among) else test


def all_of(*parts: q.Test | Best) -> q.Test:
    tests = tuple(settled(test) for test in parts if test is not ALWAYS)
    return q.Joined(tests, True) if len(tests) > 1 else (*tests, ALWAYS)[0]
