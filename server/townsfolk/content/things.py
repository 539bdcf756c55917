"""What can be looked at: the `things` that stand in a place, and any entry's `description`."""

from collections.abc import Iterator, Mapping
from zlib import crc32

from townsfolk.behaviour.outline import leaves
from townsfolk.content.game import Look, Thing
from townsfolk.content.nodes import Row, Table
from townsfolk.content.problems import Problem, Report
from townsfolk.content.scripts import DESCRIBED, Scripts
from townsfolk.content.sections import Entry, Sections
from townsfolk.content.spec import LookSpec, Position, Text
from townsfolk.content.validation import validate
from townsfolk.content.voice import stray_placeholders
from townsfolk.faults import quote, suggest
from townsfolk.geometry import Point
from townsfolk.names import key_of, spoken

NEED_AN_NPC = {"ask", "rumour"}


def things(world: Sections, problems: list[Problem]) -> dict[str, Thing]:
    found = {}
    for key, entry in world.entries["things"].items():
        if at := _position(world, entry, problems):
            spec = entry.spec
            name = spec.name or spoken(entry.name)
            found[key] = Thing(key, name, at, tuple(spec.aliases), spec.hidden)
    return found


def _position(world: Sections, entry: Entry, problems: list[Problem]) -> Point | None:
    places, at = world.entries["places"], entry.spec.at
    if isinstance(at, str):
        if place := places.get(key_of(at)):
            position: Point = place.spec.position
            return position
        if world.complete:
            fix = suggest(at, places) or "Name one of 'places', or write [x, y]."
            problems.append(entry.problem(["at"], f"there is no place {quote(at)}", fix))
    elif at is not None:
        report = Report(entry.file)
        spot: Point | None = validate(Position, "at", at, entry.at("at").line, report)
        problems += report.problems
        return spot
    return None


def descriptions(
    world: Sections, scripts: Scripts, problems: list[Problem]
) -> Mapping[str, tuple[Look, ...]]:
    """By key, which `examined` names them by, so no two may share one."""
    looks: dict[str, tuple[Look, ...]] = {}
    owners: dict[str, Entry] = {}
    for section in DESCRIBED:
        for key, entry in world.entries[section].items():
            if type(entry.node) is not Table or "description" not in entry.node:
                continue
            if (first := owners.setdefault(key, entry)) is not entry:
                message = f"{quote(entry.name)} is also described at {first.source}"
                problems.append(entry.problem(["description"], message, "Rename one."))
            report = Report(entry.file)
            looks[key] = tuple(_looks(entry.at("description"), scripts, report))
            problems += report.problems
    return looks


def _cases(description: Entry) -> list[Entry]:
    node = description.node
    if type(node) is not Row or not node:
        return [description]
    rows = zip(node, node.lines, strict=True)
    return [Entry(description.name, item, description.file, line) for item, line in rows]


def _looks(description: Entry, scripts: Scripts, report: Report) -> Iterator[Look]:
    last: Look | None = None
    for case in _cases(description):
        if last and not (last.when or last.do):
            message = "this case is never reached, since the one before it always holds"
            fix = "Give that one a 'when', or put quotes round text that has a comma."
            report.error(case.line, message, fix)
            return
        if (last := _look(case, scripts, report)) is None:
            return
        for fault in stray_placeholders(last.text, ["name"]):
            report.problems.append(case.problem((), *fault, "warning"))
        yield last


def _look(case: Entry, scripts: Scripts, report: Report) -> Look | None:
    node = case.node
    if type(node) is not Table:
        text = validate(Text, case.name, node, case.line, report)
        return Look(text) if text else None
    when = scripts.condition(case, "when", report.problems) if "when" in node else None
    do = scripts.effects(case, report.problems)
    for name in NEED_AN_NPC & {leaf.called for leaf in leaves(do)} if do else ():
        message = f"{quote(name)} is done by an NPC, and none has a part in a description"
        fix = "Do it in a reply or a tree, on the condition 'examined'."
        report.problems.append(case.problem(["do"], message, fix))
    spec = validate(LookSpec, case.name, node, case.line, report)
    if spec is None or ("do" in node and do is None):
        return None
    # Rewording a case, or moving it, must not give its reward a second time.
    mark = f"{crc32(repr(node.get('do')).encode(errors='replace')):08x}" if spec.once else ""
    return Look(spec.text, when, do, mark)
