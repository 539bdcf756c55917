"""How much an inquiry asks for, which decides whether a single fact may be told in its place."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from itertools import combinations

from townsfolk.knowledge import LOCATION
from townsfolk.knowledge.survey import algebra as q

_PLAIN = q.Named | q.Sorted | q.Stranger | q.Roles


def parts(node: object) -> Iterator[object]:
    """A query and all the sets and tests in it, the outermost first."""
    if isinstance(node, tuple):
        for each in node:
            yield from parts(each)
    elif is_dataclass(node) and not isinstance(node, q.Relation | q.Amount):
        yield node
        for field in fields(node):
            yield from parts(getattr(node, field.name))


def is_simple(inquiry: q.Inquiry) -> bool:
    """Whether one fact, or one sort of fact, of something that is named would answer it."""
    match inquiry:
        case q.Whether(things, q.Not(test) | test):
            to = test.to if isinstance(test, q.Linked) else things
            is_one = not isinstance(test, q.Compared | q.Joined | q.Alike) and not ranks(inquiry)
            return is_one and isinstance(things, _PLAIN) and isinstance(to, _PLAIN | q.Kind)
        case q.Which(q.Where(q.Anything() | q.People() | q.Roles(), q.Linked(_, things))):
            return isinstance(things, _PLAIN)
        case q.Which(q.Values(things) | q.Where(_, q.Among(things)) | things):
            return isinstance(things, _PLAIN)
        case q.Lookup(things) | q.Exists(things) | q.Count(q.Values(things)):
            return isinstance(things, _PLAIN)
    return False


def ranks(inquiry: q.Inquiry) -> bool:
    return any(isinstance(part, q.Extreme) for part in parts(inquiry))


def weighs(inquiry: q.Inquiry) -> bool:
    """Whether it sets things against one another, or against an amount."""
    return any(isinstance(part, q.Extreme | q.Compared | q.Figure) for part in parts(inquiry))


def compares_things(inquiry: q.Inquiry) -> bool:
    """Whether it sets one thing that is named, or one of its facts, against another."""
    return any(
        (isinstance(part, q.Compared) and isinstance(part.bound, q.Named))
        or (isinstance(part, q.Distance) and part.origin is not None)
        or isinstance(part, q.Several | q.Ratio)
        for part in parts(inquiry)
    )


def stepping_stone(inquiry: q.Inquiry) -> q.Things | None:
    """The things that a hop passes through: the owner, in `how old is the owner of the inn`."""
    match inquiry:
        case q.Which(q.Values(things, q.Relation(steps))) | q.Lookup(things, steps):
            # That a shop is in Hut 3 says where it is, though nobody can place Hut 3.
            if steps[:1] == (q.Step(LOCATION),):
                return None
        case q.Count(q.Values(things)) | q.Whether(things):
            pass
        case _:
            return None
    return things if isinstance(things, q.Values | q.Where) else None


def turns_back(inquiry: q.Inquiry) -> bool:
    """Whether it names one predicate twice, as `what language is spoken in the play` does."""
    relations = (getattr(part, "relation", part) for part in parts(inquiry))
    named = [{name for name, _ in getattr(each, "steps", ())} for each in relations]
    return any(a & b for a, b in combinations(named, 2))


def is_a_list(inquiry: q.Inquiry) -> bool:
    """Whether it asks which, or how many, of a kind pass some test."""
    if not isinstance(inquiry, q.Which | q.Count | q.Exists):
        return False
    things = inquiry.things
    if not isinstance(things, q.Where) or isinstance(things.test, q.Extreme):
        return False
    while isinstance(things, q.Where):
        things = things.things
    return isinstance(things, q.Kind | q.Bodies) or weighs(inquiry)


def is_boundless(inquiry: object) -> bool:
    """Whether it asks for every subject, or for everyone: no list or count of those is true."""
    if isinstance(inquiry, q.Exists) and isinstance(inquiry.things, q.Roles):
        # `Do you have a wife` does not ask whether anybody has.
        return True
    if not isinstance(inquiry, q.Which | q.Count | q.Exists):
        return False
    match inquiry.things:
        case q.Where(q.Anything(), q.Not()):
            # All that is not in the forest is no answer to `what is beyond the forest`.
            return True
    return isinstance(inquiry.things, q.Anything | q.People)


def is_vague(things: q.Things) -> bool:
    """Whether some words, such as `something` or `the capital`, name nothing in particular."""
    return not any(isinstance(part, q.Named | q.Kind) for part in parts(things))
