"""All that a player could ever bring about, as far as can be told without playing.

It errs on the side of hope: a condition that it does not follow, such as `hour` or `not`, may hold.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from townsfolk.behaviour import Node
from townsfolk.behaviour.build import Test
from townsfolk.behaviour.composites import Series
from townsfolk.behaviour.leaves import Call
from townsfolk.behaviour.nodes import SUCCESS
from townsfolk.behaviour.outline import leaves
from townsfolk.content.scripts import Both, clue_of
from townsfolk.knowledge import LOCATION, Book, Condition
from townsfolk.knowledge.replies import Effects, Written
from townsfolk.messages import SEEN, Clue, Note
from townsfolk.minds.vocabulary import vocabulary
from townsfolk.names import key_of
from townsfolk.workbench.lint.study import Study

Mark = Clue | tuple[str, str]
"""A clue; or a kind, such as `flag`, and a name."""

_TESTS = {"flag": "flag", "counter": "counter", "world_flag": "world flag"}
_SETS = {
    "set": ("flag", "flag"),
    "add": ("counter", "counter"),
    "set_counter": ("counter", "counter"),
    "set_world_flag": ("world flag", "flag"),
    "end": ("ending", "ending"),
}
"""For each action, the kind of mark that it leaves and the argument that names it."""


class _Step(NamedTuple):
    when: tuple[Condition | Mark | None, ...]
    marks: Iterable[Mark]
    plans: tuple[Node, ...] = ()


def tested_by(leaf: Call) -> Mark | None:
    if leaf.kind == "condition" and leaf.called in _TESTS and "name" in leaf.arguments:
        return _TESTS[leaf.called], leaf.arguments["name"]
    return clue_of(leaf)


class Progress:
    def __init__(self, study: Study) -> None:
        self._study, self._game = study, study.game
        self._built_in = vocabulary().named("action")
        self._subjects = {clue.subject for clue in self._game.clues}
        steps = list(self._steps())
        self._gains = {plan: set(self._left_by(plan)) for s in steps for plan in s.plans}
        self.written: set[Mark] = {mark for step in steps for mark in self._marks(step)}
        """Whatever the conditions on the way."""
        self.reached: set[Mark] = set()
        self._follow(steps)

    def _follow(self, steps: list[_Step]) -> None:
        waiting: dict[Mark, list[_Step]] = defaultdict(list)
        while steps:
            step = steps.pop()
            if lacking := [mark for when in step.when for mark in self._lacks(when)]:
                # It cannot hold until one of them does, so it is tried again only then.
                for mark in lacking:
                    if not any(each is step for each in waiting[mark][-1:]):
                        waiting[mark].append(step)
                continue
            for mark in self._marks(step) - self.reached:
                self.reached.add(mark)
                steps += waiting.pop(mark, ())

    def _marks(self, step: _Step) -> set[Mark]:
        return set(step.marks).union(*(self._gains[plan] for plan in step.plans))

    def _lacks(self, when: Condition | Node | Mark | None) -> list[Mark]:
        """Nothing, if it could hold by now."""
        if isinstance(when, tuple):
            return [] if when in self.reached else [when]
        if isinstance(when, Both):
            return self._lacks(when.first) or self._lacks(when.second)
        if isinstance(when, Test):
            return self._lacks(when.root)
        if isinstance(when, Call):
            mark = tested_by(when)
            return [mark] if mark and mark not in self.reached and not _holds_unset(when) else []
        if not isinstance(when, Node) or not (isinstance(when, Series) or when.kind == "subtree"):
            return []
        parts = [self._lacks(child) for child in when.children]
        if isinstance(when, Series) and when.proceed is not SUCCESS:
            return [mark for part in parts for mark in part] if all(parts) else []
        return next(filter(None, parts), [])

    def _left_by(self, plan: Node) -> Iterator[Mark]:
        for leaf in (leaf for leaf in leaves(plan) if leaf.kind == "action"):
            given = leaf.arguments
            if leaf.called in _SETS and _SETS[leaf.called][1] in given:
                kind, argument = _SETS[leaf.called]
                yield kind, given[argument]
            elif leaf.called == "journal" and "subject" in given:
                yield from _told(given["subject"], "", self._game.npcs)
            elif leaf.called not in self._built_in:
                # A plug-in can set whatever is named to it.
                names = (key_of(name) for name in given.values() if isinstance(name, str))
                yield from ((kind, name) for name in names for kind, _ in _SETS.values())

    def _steps(self) -> Iterator[_Step]:
        game = self._game
        yield _Step((), [("counter", g.earnings) for g in game.goods.values() if g.earnings])
        names = [place.name for place in game.places.values()]
        for name in names + [npc.name for npc in game.npcs.values()]:
            if key_of(name) in self._subjects:
                yield _Step((), _told(name, LOCATION, game.npcs))
        for key, looks in game.descriptions.items():
            for look in looks:
                yield _Step((look.when,), [Clue(key, SEEN)], (look.do,) if look.do else ())
        trees = [npc.behaviour for npc in game.npcs.values()]
        trees += [creature.behaviour for creature in game.creatures.values()]
        trees += [plan for quest in game.quests.values() for plan in (quest.start, quest.reward)]
        yield _Step((), (), tuple(filter(None, trees)))
        for book in list(self._study.knowers):
            knowers = [npc.key for npc in self._study.knowers[book]]
            if knowers:
                yield from self._facts(book, knowers)
                yield from _replies(book.replies, knowers, None)

    def _facts(self, book: Book, knowers: list[str]) -> Iterator[_Step]:
        for key in self._subjects & book.subjects.keys():
            for predicate, cases in book.subjects[key].facts.items():
                for fact in cases:
                    tellers = self._game.npcs if fact.spreads else knowers
                    yield _Step((fact.when,), _told(key, predicate, tellers))
        for fact in book.acting:
            yield _Step((fact.when,), (), _plans(fact.do))


def _replies(
    replies: Mapping[str, Written], knowers: list[str], asked: Mark | None
) -> Iterator[_Step]:
    """Cases may share their answers, so those wait for a mark that any of the cases leaves."""
    questions: dict[Mark, Mapping[str, Written]] = {}
    for case in (case for reply in replies.values() for case in reply.cases):
        marks = set[Mark](_told(*case.noted[:2], knowers) if case.noted else ())
        if case.answers:
            marks.add(question := ("question", str(id(case.answers))))
            questions[question] = case.answers
        yield _Step((asked, case.when), marks, _plans(case.do))
    for each, answers in questions.items():
        yield from _replies(answers, knowers, each)


def _plans(effects: Effects | None) -> tuple[Node, ...]:
    return effects.plans if effects else ()


def _told(subject: str, predicate: str, tellers: Iterable[str]) -> set[Clue]:
    return {clue for by in ("", *tellers) for clue in Note(subject, predicate, "", by).clues()}


def _holds_unset(leaf: Call) -> bool:
    given = leaf.arguments
    if leaf.called != "counter":
        return given.get("is") == ""
    least, most = given.get("at_least"), given.get("at_most")
    return (least, most) != (None, None) and (least or 0) <= 0 <= (most or 0)
