"""World files: each read and validated alone, and then all merged, section by section."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, get_args

from townsfolk.content.document import read_document
from townsfolk.content.nodes import KeyPath, Table, line_of
from townsfolk.content.problems import Problem, Report, Severity, Unreadable
from townsfolk.content.spec import SettingsSpec, Spec, Variants, WorldFile
from townsfolk.content.validation import keyed, salvage, sections, validate, warn_of_split
from townsfolk.faults import quote

# In these a key is a name from the program, not from the game, so it is taken as it is written.
_VERBATIM = ("world", "says", "cards")


@dataclass(slots=True)
class Entry:
    """One key of a section, what is written under it, and what that was validated into."""

    name: str
    node: Any
    file: str
    line: int
    spec: Any = None

    @property
    def source(self) -> str:
        return f"{self.file}:{self.line}"

    def at(self, key: str) -> "Entry":
        return Entry(key, self.node[key], self.file, self.node.lines[key])

    def problem(
        self, path: KeyPath, message: str, fix: str, severity: Severity = "error"
    ) -> Problem:
        return Problem(self.file, line_of(self.node, path, self.line), message, fix, severity)


@dataclass(slots=True)
class Sections:
    """What one world file holds, or all of them together."""

    entries: dict[str, dict[str, Entry]] = field(
        default_factory=lambda: {name: {} for name in WorldFile.model_fields}
    )
    english: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    complete: bool = True
    """Everything could be read, so a name that is not here does not exist."""


def read_sections(file: str, data: bytes) -> Sections:
    report = Report(file)
    found = Sections(problems=report.problems)
    try:
        root = read_document(data, report)
        tables = sections(root, WorldFile, report)
        if english := tables.pop("english", None):
            found.english.append(Entry("english", english, file, line_of(root, ["english"], 1)))
        for section, table in tables.items():
            for key, name, node, line in keyed(table, report):
                spec = _validate(section, name, node, line, report)
                entry = Entry(name, node, file, line, spec)
                found.entries[section][name if section in _VERBATIM else key] = entry
    except Unreadable:
        found.complete = False
    return found


def _validate(section: str, name: str, node: Any, line: int, report: Report) -> Any:
    if section == "world":
        settings = validate(SettingsSpec, section, Table.of(name, node, line), line, report)
        return settings and getattr(settings, name)
    if section == "says":
        warn_of_split(node, report)
        return validate(Variants, name, node, line, report)
    if section == "trees":
        return None
    if section == "npcs" and isinstance(node, Table):
        says = node.get("says")
        for lines in node.get("greeting"), *(says.values() if isinstance(says, Table) else ()):
            warn_of_split(lines, report)
    model = get_args(WorldFile.model_fields[section].annotation)[1]
    spec = validate(model, name, node, line, report)
    return salvage(model, node) if spec is None and issubclass(model, Spec) else spec


def merge_sections(files: Iterable[Sections]) -> Sections:
    merged = Sections()
    for file in files:
        merged.english += file.english
        merged.problems += file.problems
        merged.complete &= file.complete
        for section, entries in file.entries.items():
            for key, entry in entries.items():
                if (first := merged.entries[section].setdefault(key, entry)) is not entry:
                    message = f"{quote(entry.name)} is already in {section!r}, at {first.source}"
                    merged.problems.append(entry.problem((), message, "Remove or rename one."))
    return merged
