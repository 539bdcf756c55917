"""The `replies` of a knowledge file, and the `do` that they share with facts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any
from zlib import crc32

from townsfolk.content.nodes import Row, Table
from townsfolk.content.problems import Report
from townsfolk.content.scripts import Scripts, both
from townsfolk.content.sections import Entry
from townsfolk.content.spec import ReplySpec, Variants
from townsfolk.content.validation import keyed, validate, warn_of_split
from townsfolk.content.voice import stray_placeholders
from townsfolk.faults import quote
from townsfolk.knowledge import Condition
from townsfolk.knowledge.replies import NO, OTHERWISE, YES, Case, Effects, Written
from townsfolk.messages.talk import MOST_ANSWERS, MOST_NESTED
from townsfolk.names import key_of

PLACEHOLDERS = ("name",)
_AS_MEANT = {"true": YES, "false": NO}
"""A program that rewrites YAML 1.1 turns the keys `yes` and `no` into these."""
_NESTED = ("say", "answers")

Path = tuple[str, ...]


def effects_of(path: Path, written: object, plans: tuple[Any, ...], once: bool | None) -> Effects:
    return Effects(plans, f"{crc32(repr((path, written)).encode()):08x}", once)


@dataclass(frozen=True, slots=True)
class _Shared:
    """What a mapping hands down to each of the cases under its `say`."""

    when: Condition | None = None
    plans: tuple[Any, ...] = ()
    written: tuple[object, ...] = ()
    once: bool | None = None
    answers: dict[str, Written] | None = None
    noted: tuple[str, str, str] | None = None


class ReplyReader:
    def __init__(
        self,
        report: Report,
        scripts: Scripts,
        when: Callable[[Entry], Condition | None],
        do: Callable[[Entry], Any],
    ) -> None:
        """`when` and `do` compile what an entry has under those keys."""
        self._report, self._scripts, self._when, self._do = report, scripts, when, do
        self.shown: list[tuple[str, Entry]] = []

    def replies(self, table: Table, above: Path = ()) -> dict[str, Written]:
        found = {}
        for key, name, node, line in keyed(table, self._report):
            if above and key in _AS_MEANT:
                key = name = _AS_MEANT[key]
            reply = found[key] = Written(key, name, self._report.file, line)
            entry, errors = Entry(name, node, reply.file, line), self._report.errors
            reply.cases = tuple(self._cases(reply, (*above, key), entry, _Shared()))
            if errors == self._report.errors:
                self._check_order(reply)
            if above and key not in (YES, NO, OTHERWISE) and not reply.shown:
                # Its name is what a client offers, so that must pick it.
                named = () if reply.hidden and reply.hears else (name,)
                reply.hears = tuple(dict.fromkeys((*reply.hears, *named)))
        return found

    def _cases(self, reply: Written, path: Path, entry: Entry, shared: _Shared) -> Iterator[Case]:
        node = entry.node
        if type(node) is Table:
            if (inner := self._mapping(reply, path, entry, shared)) is not None:
                say = replace(entry.at("say"), line=entry.line)
                yield from self._cases(reply, path, say, inner)
        elif type(node) is Row and not all(type(item) is str for item in node):
            for item, line in zip(node, node.lines, strict=True):
                yield from self._cases(reply, path, replace(entry, node=item, line=line), shared)
        elif says := validate(Variants, entry.name, node, entry.line, self._report):
            warn_of_split(node, self._report)
            for at, text in enumerate(says):
                for fault in stray_placeholders(text, PLACEHOLDERS):
                    self._report.problems.append(entry.problem([at], *fault, "warning"))
            case = Case(tuple(says), entry.file, entry.line, shared.when)
            if shared.plans or shared.once:
                case.do = effects_of(path, shared.written or says, shared.plans, shared.once)
            case.answers = shared.answers or {}
            case.noted = shared.noted
            yield case

    def _mapping(self, reply: Written, path: Path, entry: Entry, outer: _Shared) -> _Shared | None:
        node, report = entry.node, self._report
        # What is nested is checked as it is reached, which gives each fault once and on its line.
        flat = Table({key: value for key, value in node.items() if key not in _NESTED})
        flat.lines = node.lines
        if "say" in node:
            flat["say"] = "-"
        name = reply.name if entry.name == "say" else entry.name
        spec = validate(ReplySpec, name, flat, entry.line, report)
        when, plan = self._when(entry), self._do(entry)
        answers = self._answers(path, entry.at("answers")) if "answers" in node else outer.answers
        if spec is None:
            return None
        warn_of_split(node.get("hears"), report, prose=False)
        reply.hears, reply.hidden = (*reply.hears, *spec.hears), reply.hidden or spec.hidden
        reply.shown += tuple(map(key_of, spec.shown))
        for name in spec.shown:
            self.shown.append((name, entry))
            report.problems += self._scripts.missing("good", name, entry, ["shown"])
        noted = spec.journal
        return _Shared(
            both(outer.when, when),
            (*outer.plans, plan) if plan else outer.plans,
            (*outer.written, node["do"]) if plan else outer.written,
            outer.once if spec.once is None else spec.once,
            answers,
            (noted.subject, noted.predicate or "", noted.value or "") if noted else outer.noted,
        )

    def _answers(self, path: Path, entry: Entry) -> dict[str, Written]:
        if type(entry.node) is not Table or not entry.node:
            message, fix = "'answers' must be a mapping", "Put 'yes: ...' and 'no: ...' below it."
        elif len(entry.node) > MOST_ANSWERS:
            message, fix = f"a question has at most {MOST_ANSWERS} answers", "Ask it in two steps."
        elif len(path) >= MOST_NESTED:
            message = f"answers nest at most {MOST_NESTED - 1} deep"
            fix = "Set a flag here, and go on in a reply that tests it."
        else:
            return self.replies(entry.node, path)
        self._report.error(entry.line, message, fix)
        return {}

    def _check_order(self, reply: Written) -> None:
        """A case with effects may be spent or refused, and so give way to the next."""
        for case, later in zip(reply.cases, reply.cases[1:], strict=False):
            if not (case.when or case.do):
                message = (
                    f"this case of {quote(reply.name)} is never reached, "
                    f"since the one on line {case.line} always holds"
                )
                self._report.error(later.line, message, "Give that one a 'when' or move it last.")
                return
