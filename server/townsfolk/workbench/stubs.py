"""Gaps as a knowledge file: the ranking in comments, and under it what to add."""

import json
from collections.abc import Sequence
from typing import Any

from townsfolk.names import key_of
from townsfolk.workbench.remedies import Kind
from townsfolk.workbench.wanted import PLACEHOLDER, Wanted, as_yaml

HOW_TO_USE = f"""
# Delete what they did not mean, and replace each {PLACEHOLDER}. Then merge the rest into your
# files, or save it under knowledge/ and add that file to what these NPCs know."""


def stubs(gaps: Sequence[Wanted]) -> str:
    """Players' words go only into comments, and into text that the YAML library quotes."""
    lines = ["# What players asked and nobody knew, most asked first:", "#"]
    lines += [f"# {_one_line(line)}" for gap in gaps for line in _entry(gap)]
    if additions := _additions(gaps):
        lines += [HOW_TO_USE, as_yaml(additions)]
    return "\n".join(lines).rstrip()


def _additions(gaps: Sequence[Wanted]) -> dict[str, object]:
    facts: dict[str, dict[str, Any]] = {}
    predicates: dict[str, dict[str, list[str]]] = {}
    names: dict[str, str] = {}
    for gap in gaps:
        if gap.add is Kind.PHRASING:
            phrasings = predicates.setdefault(gap.predicate, {"asked_as": []})["asked_as"]
            phrasings += [words for words in gap.words if words not in phrasings]
        elif gap.add and not gap.secret:
            entry = facts.setdefault(names.setdefault(key_of(gap.subject), gap.subject), {})
            entry |= gap.addition["facts"][gap.subject]
    return {name: part for name, part in (("facts", facts), ("predicates", predicates)) if part}


def _entry(gap: Wanted) -> list[str]:
    first, *others = (json.dumps(question, ensure_ascii=False) for question in gap.questions)
    rest = [*others, gap.advice]
    return [
        f"{gap.count:5}  {first}, asked of {', '.join(gap.npcs)}",
        *(f"{'':7}{r}" for r in rest),
    ]


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
