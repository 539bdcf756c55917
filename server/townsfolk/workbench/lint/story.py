"""Conditions that nothing in the game can make true, and endings that nothing leads to."""

from collections import defaultdict
from collections.abc import Iterator

from townsfolk.behaviour.leaves import Call
from townsfolk.behaviour.outline import leaves
from townsfolk.content import Problem
from townsfolk.content.nodes import line_of
from townsfolk.content.scripts import clue_of
from townsfolk.content.sections import Entry
from townsfolk.faults import quote, suggest
from townsfolk.messages import SEEN, Clue
from townsfolk.names import key_of
from townsfolk.workbench.lint.progress import Progress, tested_by
from townsfolk.workbench.lint.scripts import words_in
from townsfolk.workbench.lint.study import Study, warning

_SETTERS = {
    "flag": ("sets the flag", "set"),
    "counter": ("changes the counter", "add"),
    "world flag": ("sets the world flag", "set_world_flag"),
}
_BEHIND = "Whatever would bring it about has a 'when' that cannot come true first. Loosen one."


def unmet_conditions(study: Study) -> Iterator[Problem]:
    progress = Progress(study)
    written: dict[str, set[str]] = defaultdict(set)
    for each in progress.written:
        if not isinstance(each, Clue):
            written[each[0]].add(each[1])
    for root, entry in study.roots.items():
        for leaf in leaves(root):
            mark = tested_by(leaf)
            if mark is None or mark in progress.reached:
                continue
            if isinstance(mark, Clue):
                yield _at(study, entry, leaf, *_untold(study, mark, mark in progress.written))
            else:
                yield _at(study, entry, leaf, *_unset(*mark, written[mark[0]]))
    for key, entry in study.entries["endings"].items():
        if ("ending", key) not in progress.reached:
            fix = _BEHIND if key in written["ending"] else f"Put 'end: {entry.name}' in a 'do'."
            yield warning(entry.file, entry.line, f"nothing leads to {quote(entry.name)}", fix)


def _unset(kind: str, name: str, written: set[str]) -> tuple[str, str]:
    if name in written:
        return f"no player can come by the {kind} {quote(name)}", _BEHIND
    verb, action = _SETTERS[kind]
    fix = suggest(name, written) or f"Give a tree, a quest or a 'do' the action {action!r} for it."
    return f"nothing {verb} {quote(name)}", fix


def _untold(study: Study, clue: Clue, is_written: bool) -> tuple[str, str]:
    game, subject = study.game, quote(clue.subject)
    if clue.predicate == SEEN:
        return f"no player can examine {subject}", _BEHIND
    fact = f"the {quote(clue.predicate)} of {subject}" if clue.predicate else f"of {subject}"
    if is_written:
        return f"no player can be told {fact}", _BEHIND
    message = f"{game.npcs[clue.by].name + ' never' if clue.by else 'nobody'} tells {fact}"
    entries = {
        book: book.subjects[clue.subject]
        for book in game.books.values()
        if clue.subject in book.subjects
    }
    predicates = {predicate for entry in entries.values() for predicate in entry.facts}
    if not entries:
        subjects = {k: each for book in game.books.values() for k, each in book.subjects.items()}
        meant = [k for k, each in subjects.items() if clue.subject in map(key_of, each.aliases)]
        meant += [
            k
            for k in study.interview.dialogue.directory.index.synonyms(clue.subject)
            if k in subjects
        ]
        fix = (
            f"Use the subject's own key, {quote(meant[0])}."
            if meant
            else suggest(clue.subject, subjects)
        )
    elif clue.predicate and clue.predicate not in predicates:
        fix = suggest(clue.predicate, predicates)
    else:
        files = (
            b.file for b, s in entries.items() if not clue.predicate or clue.predicate in s.facts
        )
        fix = f"It is in {next(files)}. Add that file to {'their' if clue.by else 'a'} 'knows'."
    return message, fix or "Write that fact in a file that an NPC knows."


def _at(study: Study, entry: Entry, leaf: Call, message: str, fix: str) -> Problem:
    """On the line that has the name, which may be in a named tree that the entry calls."""
    clue = clue_of(leaf)
    name = clue.subject if clue else leaf.arguments["name"]
    for place in entry, *study.entries["trees"].values():
        for word in words_in(place, place.node):
            if key_of(word.text) == name and (leaf.called in word.path or not word.path):
                line = line_of(place.node, word.path, place.line)
                return warning(place.file, line, message, fix)
    return warning(entry.file, entry.line, message, fix)
