"""Rumours that can reach nobody, and tests for rumours that nothing starts."""

from collections.abc import Iterator, Mapping
from typing import Any

from townsfolk.behaviour.outline import leaves
from townsfolk.content import Game, Problem
from townsfolk.content.game import Npc
from townsfolk.content.nodes import KeyPath
from townsfolk.content.rumours import seeds, tales
from townsfolk.faults import quote, suggest
from townsfolk.geometry import Grid
from townsfolk.knowledge import Book
from townsfolk.messages import FactKey
from townsfolk.names import key_of
from townsfolk.workbench.lint.study import Study, warning

_ARGUMENTS = ("rumour", "subject", "predicate")
_WALKS = frozenset({"walk", "follow", "wander", "flee", "eat", "attack"})


def unheard_rumours(study: Study) -> Iterator[Problem]:
    """One warning for a file. Whoever walks at all is taken to be able to meet anybody."""
    game = study.game
    sown = {(seed.file, fact): seed.origins for seed in seeds(game) for fact in seed.facts}
    lonely = _lonely(game) if sown else {}
    for book in game.books.values():
        for fact in book.spreading if study.knowers[book] else ():
            if why := _why_unheard(game, sown.get((book.file, fact), ()), lonely):
                name = quote(f"{book.subjects[fact[0]].name}: {fact[1]}")
                message = f"{name} spreads, but can reach nobody: {why[0]}"
                yield warning(book.file, _line(book, fact), message, why[1])
                break


def _why_unheard(
    game: Game, origins: tuple[str, ...], lonely: Mapping[str, frozenset[str]]
) -> tuple[str, str] | None:
    if not origins:
        return "each NPC who knows this file overrides it", "Put 'spreads' on the later fact."
    if len(origins) == len(game.npcs):
        return "every NPC knows it already", "Move it to a file that only some of them know."
    knowing = frozenset(origins)
    if all(npc in lonely and lonely[npc] <= knowing for npc in origins):
        earshot = f"{game.settings.earshot:g} metres"
        why = (
            f"nobody walks, and nobody else stands within {earshot} of {game.npcs[origins[0]].name}"
        )
        return why, "Stand another NPC that near, or give one a 'behaviour' that walks there."
    return None


def _lonely(game: Game) -> dict[str, frozenset[str]]:
    """In a world where nobody walks, those whom each NPC can ever talk to."""
    homes = {key: npc.position for key, npc in game.npcs.items() if npc.position}
    if len(homes) < len(game.npcs) or any(map(_may_walk, game.npcs.values())):
        return {}
    grid: Grid[str] = Grid(earshot := game.settings.earshot)
    for key, home in homes.items():
        grid.put(key, home)
    return {key: frozenset(grid.near(home, earshot)) for key, home in homes.items()}


def _may_walk(npc: Npc) -> bool:
    calls = leaves(npc.behaviour) if npc.behaviour else ()
    return any(call.kind == "action" and _moves(call.called, call.function) for call in calls)


def _moves(name: str, function: object) -> bool:
    """A plug-in's action may do anything."""
    module = getattr(getattr(function, "func", function), "__module__", "")
    return name in _WALKS or not module.startswith("townsfolk.")


def unstarted_rumours(study: Study) -> Iterator[Problem]:
    game, sections = study.game, ("trees", "npcs", "creatures", "quests")
    entries = [entry for section in sections for entry in study.entries[section].values()]
    tests = [(e, *found) for e in (*entries, *study.conditions) for found in _tests(e.node, ())]
    started = tales(game) if tests else {}
    synonyms = study.interview.dialogue.directory.index.synonyms
    for entry, path, given in tests:
        name, subject, predicate = (key_of(str(given.get(each, ""))) for each in _ARGUMENTS)
        if "$" in name + subject + predicate:
            continue
        if subject or predicate:
            spreading = (fact for book in game.books.values() for fact in book.spreading)
            keys = synonyms(subject)
            if not any((not subject or s in keys) and predicate in ("", p) for s, p in spreading):
                message = (
                    f"no fact of {quote(': '.join(filter(None, (subject, predicate))))} spreads"
                )
                yield entry.problem(path, message, "Give one 'spreads: true'.", "warning")
        elif name and name not in started:
            fix = suggest(name, started) or "Give a 'rumour' action that name."
            yield entry.problem(path, f"nothing starts the rumour {quote(name)}", fix, "warning")


def _tests(node: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Mapping[str, Any]]]:
    """Each `heard` in a script, with its arguments."""
    if isinstance(node, dict | list):
        for step, inner in node.items() if isinstance(node, dict) else enumerate(node):
            if step == "heard":
                yield (*path, step), inner if isinstance(inner, dict) else {"rumour": inner}
            else:
                yield from _tests(inner, (*path, step))


def _line(book: Book, fact: FactKey) -> int:
    return next(case.line for case in book.subjects[fact[0]].facts[fact[1]] if case.spreads)
