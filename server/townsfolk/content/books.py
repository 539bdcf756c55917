"""One knowledge file to a `Book`."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from rapidfuzz.distance import OSA

from townsfolk.content.document import read_document
from townsfolk.content.game import Plan
from townsfolk.content.nodes import Row, Table, line_of
from townsfolk.content.problems import Problem, Report, Unreadable
from townsfolk.content.replies import ReplyReader, effects_of
from townsfolk.content.scripts import Scripts, both
from townsfolk.content.sections import Entry
from townsfolk.content.spec import (
    CaseSpec,
    KnowledgeFile,
    Position,
    PredicateSpec,
    SubjectSpec,
    Variants,
)
from townsfolk.content.validation import (
    MAPPING_FIX,
    keyed,
    sections,
    shared_key,
    validate,
    warn_of_split,
)
from townsfolk.content.voice import stray_placeholders
from townsfolk.faults import did_you_mean, quote
from townsfolk.geometry import Point
from townsfolk.knowledge import Book, Condition, Fact, Predicate, Subject
from townsfolk.names import key_of

LOCATION = "location"
ANSWER_PLACEHOLDERS = ("subject", "predicate", "value")

_SETTINGS = {key_of(name): name for name in SubjectSpec.model_fields}
_SPECIAL = ("about", LOCATION, "aliases", "hidden")
_NUMBER = r"[-+\u2212\u2013]?[\d.,]*\d(?:[eE][-+]?\d+)?"
_COORDINATE = re.compile(rf"{_NUMBER}([ ;]+{_NUMBER})*")
_BARE_POSITION = re.compile(r"[(\[]?-?[\d.]+[,; ] *-?[\d.]+[)\]]?")
_SUBJECTS_PER_REPORT = 2000


@dataclass(slots=True)
class BookFile:
    """A book, and notes that spare the checks which span files from going through it."""

    book: Book
    problems: list[Problem]
    english: list[Entry] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    """The key of the subject that each alias stands for."""
    leads: dict[str, str] = field(default_factory=dict)
    """For each subject whose location is one name, the key of that name."""
    spots: set[Point] = field(default_factory=set)
    """Each position that is given as a location."""
    guards: dict[str, Condition] = field(default_factory=dict)
    """The `when` of each subject that has one."""
    conditions: dict[Condition, Entry] = field(default_factory=dict)
    """Each distinct `when`, and an entry that has it."""
    plans: dict[Plan, Entry] = field(default_factory=dict)
    """The same for each `do`."""
    shown: list[tuple[str, Entry]] = field(default_factory=list)
    """The goods that its replies may be shown."""

    def still_fits(self, scripts: Scripts) -> bool:
        """Whether its scripts are as sound, and mean the same, in an edited world."""
        faults: list[Problem] = []
        again = [scripts.condition(entry, "when", faults) for entry in self.conditions.values()]
        plans = [scripts.effects(entry, faults) for entry in self.plans.values()]
        faults += [p for name, at in self.shown for p in scripts.missing("good", name, at, ())]
        return not faults and again == list(self.conditions) and plans == list(self.plans)


def read_book(file: str, data: bytes, scripts: Scripts, reached: Callable[[int], None]) -> BookFile:
    """`reached` is told, now and then, which line is being read."""
    return _Reader(Report(file), scripts, reached).read(data)


def _has_coordinate(row: Row) -> bool:
    return any(type(item) is str and _COORDINATE.fullmatch(item) for item in row)


class _Reader:
    def __init__(self, report: Report, scripts: Scripts, reached: Callable[[int], None]) -> None:
        self._report, self._scripts, self._reached = report, scripts, reached
        self._subjects: dict[str, Subject] = {}
        self._predicates: dict[str, Predicate] = {}
        self._spellings: dict[str, str] = {}
        self._book_file = BookFile(
            Book(report.file, self._subjects, self._predicates, self._spellings), report.problems
        )
        self._keys: dict[str, str] = {}
        self._count = 0
        self._reading = ""
        """The name of the subject."""

    def read(self, data: bytes) -> BookFile:
        report = self._report
        with suppress(Unreadable):
            root = read_document(data, report, self._subject)
            tables = sections(root, KnowledgeFile, report)
            for key, name, node, line in keyed(tables.get("facts", Table()), report):
                subject = node if type(node) is Subject else self._subject(name, node, line)
                self._subjects[key] = subject
            for key, name, node, line in keyed(tables.get("predicates", Table()), report):
                self._describe(key, Entry(name, node, report.file, line))
            if table := tables.get("replies"):
                reader = ReplyReader(report, self._scripts, self._when, self._do)
                self._book_file.book.replies.update(reader.replies(table))
                self._book_file.shown = reader.shown
            if english := tables.get("english"):
                entry = Entry("english", english, report.file, line_of(root, ["english"], 1))
                self._book_file.english.append(entry)
        return self._book_file

    def _subject(self, name: str, node: Any, line: int) -> Subject:
        self._count += 1
        self._reading = name
        if not self._count % _SUBJECTS_PER_REPORT:
            self._reached(line)
        facts: dict[str, tuple[Fact, ...]] = {}
        subject = Subject(name, facts, line)
        if node == "":
            return subject
        if type(node) is not Table:
            message = f"{quote(name)} must be a mapping of predicates to values"
            self._report.error(line, message, f"{MAPPING_FIX} Its description goes under 'about'.")
            return subject
        file, lines, keys = self._report.file, node.lines, self._keys
        if fresh := not keys.keys() >= node.keys():
            self._learn(node)
        settings = None
        for predicate, value in node.items():
            key = keys.get(predicate)
            if key in _SETTINGS:
                key = _SETTINGS[key]
                settings = settings or Table.of(key, value, lines[predicate])
                settings[key], settings.lines[key] = value, lines[predicate]
            elif key is None:
                continue
            elif type(value) is str and value.strip():
                # Plain text, as nearly every fact is, leaves pydantic nothing to check.
                facts[key] = (Fact((value,), file, lines[predicate]),)
            else:
                facts[key] = self._cases(key, Entry(predicate, value, file, lines[predicate]))
                if any(fact.spreads for fact in facts[key]):
                    self._book_file.book.spreading[key_of(name), key] = None
        if not fresh and len(facts) + len(settings or ()) < len(node):
            self._learn(node)  # Two familiar names have turned out to be one.
        if settings:
            self._settle(subject, facts, Entry(name, settings, file, line))
        if cases := facts.get(LOCATION):
            self._note_location(name, cases[-1])
        return subject

    def _note_location(self, name: str, fact: Fact) -> None:
        if len(fact.values) != 1:
            return
        if _BARE_POSITION.fullmatch(words := fact.values[0]):
            message = f"{quote(words)} is read as plain words, so it gives no directions"
            self._report.warn(fact.line, message, "Write a position as [x, y], without quotes.")
        elif not fact.when:
            self._book_file.leads[shared_key(name)] = shared_key(words)

    def _learn(self, node: Table) -> None:
        """Check the names of a subject's predicates, and remember their keys."""
        for key, name, _, line in keyed(node, self._report):
            if name not in self._keys and key not in _SPECIAL:
                for meant in _SPECIAL:
                    if OSA.distance(key, meant) == 1 or (key, meant) == ("alias", "aliases"):
                        message = f"{quote(name)} is read as a predicate of its own"
                        self._report.warn(line, message, did_you_mean(meant))
            self._keys[name] = key
            self._spellings.setdefault(key, name)

    def _settle(self, subject: Subject, facts: dict[str, tuple[Fact, ...]], entry: Entry) -> None:
        """Apply those of a subject's keys that are not predicates."""
        key = key_of(subject.name)
        if spec := validate(SubjectSpec, entry.name, entry.node, entry.line, self._report):
            subject.aliases, subject.hidden = tuple(spec.aliases), spec.hidden
            subject.pronoun, subject.said_as = spec.pronoun, spec.said_as
            for alias in spec.aliases:
                self._book_file.aliases[key_of(alias)] = key
        if when := self._when(entry):
            subject.when = self._book_file.guards[key] = when
            for cases in facts.values():
                for fact in cases:
                    fact.when = both(when, fact.when)

    def _when(self, entry: Entry) -> Condition | None:
        if "when" not in entry.node:
            return None
        when = self._scripts.condition(entry, "when", self._report.problems)
        self._book_file.conditions[when] = entry
        return when

    def _do(self, entry: Entry) -> Plan | None:
        if plan := self._scripts.effects(entry, self._report.problems):
            self._book_file.plans[plan] = entry
        return plan

    def _cases(self, predicate: str, entry: Entry) -> tuple[Fact, ...]:
        node = entry.node
        if type(node) is not Row or all(type(item) is str for item in node):
            return (self._case(predicate, entry),)
        errors = self._report.errors
        cases = tuple(
            self._case(predicate, Entry(entry.name, item, entry.file, line))
            for item, line in zip(node, node.lines, strict=True)
        )
        for fact, next_fact in pairwise(cases):
            if not fact.when and errors == self._report.errors:
                message = (
                    f"this case is never reached, since the one on line {fact.line} always holds"
                )
                fix = "Give that one a 'when' or move it last."
                self._report.error(next_fact.line, message, fix)
                break
        return cases

    def _case(self, predicate: str, entry: Entry) -> Fact:
        fact = Fact((), entry.file, entry.line)
        node, report = entry.node, self._report
        if type(node) is Table:
            if not node.keys() & CaseSpec.model_fields.keys():
                message = f"{quote(entry.name)} holds a mapping that has no 'value'"
                fix = (
                    "Put quotes round text with ': ' or braces, or line it up with its neighbours."
                )
                report.error(entry.line, message, fix)
                return fact
            fact.when, plan = self._when(entry), self._do(entry)
            if not (spec := validate(CaseSpec, entry.name, node, entry.line, report)):
                return fact
            if plan:
                fact.do = effects_of((self._reading, predicate), node["do"], (plan,), spec.once)
                self._book_file.book.acting.append(fact)
            fact.hidden, fact.spreads, node = spec.hidden, spec.spreads, node["value"]
        if predicate == LOCATION and type(node) is Row and _has_coordinate(node):
            fact.position = validate(Position, entry.name, node, entry.line, report)
            if fact.position:
                self._book_file.spots.add(fact.position)
        else:
            fact.values = tuple(validate(Variants, entry.name, node, entry.line, report) or ())
            warn_of_split(node, report, prose=predicate == "about")
        return fact

    def _describe(self, key: str, entry: Entry) -> None:
        spec = validate(PredicateSpec, entry.name, entry.node, entry.line, self._report)
        if spec is None:
            return
        for message, fix in stray_placeholders(spec.answer or "", ANSWER_PLACEHOLDERS):
            self._report.problems.append(entry.problem(["answer"], message, fix))
        if spec.answer and "{value}" not in spec.answer:
            message = "this answer leaves out the fact itself"
            problem = entry.problem(["answer"], message, "Put {value} in it.", "warning")
            self._report.problems.append(problem)
        self._predicates[key] = Predicate(
            entry.name, entry.file, entry.line, tuple(spec.asked_as), spec.answer, spec.shape
        )
