"""Gaps as a knowledge file: the ranking in comments, and under it facts to fill in."""

import json
from collections.abc import Sequence

import yaml

from townsfolk.content.spec import SubjectSpec
from townsfolk.names import key_of
from townsfolk.workbench.gaps import Wanted

PLACEHOLDER = "TODO"


def stubs(gaps: Sequence[Wanted]) -> str:
    """Players' words go only into comments and into keys, which the YAML library quotes."""
    lines = ["# What players asked and nobody knew, most asked first:", "#"]
    facts: dict[str, dict[str, str]] = {}
    for gap in gaps:
        lines += [f"# {_one_line(line)}" for line in _entry(gap)]
        subject, predicate = key_of(gap.subject), key_of(gap.predicate)
        askable = all(any(map(str.isalnum, name)) for name in (subject, predicate))
        if askable and not gap.written and predicate not in SubjectSpec.model_fields:
            facts.setdefault(subject, {})[predicate] = PLACEHOLDER
    if facts:
        lines += ["", f"# Paste into a file that those NPCs know, and replace each {PLACEHOLDER}."]
        lines += [yaml.safe_dump({"facts": facts}, allow_unicode=True, sort_keys=False).rstrip()]
    return "\n".join(lines)


def _entry(gap: Wanted) -> list[str]:
    topic = f"{gap.subject}: {gap.predicate}" if gap.subject else "(not understood)"
    examples = ", ".join(json.dumps(question, ensure_ascii=False) for question in gap.questions)
    entry = [f"{gap.count:5}  {topic}", f"       {examples}, asked of {', '.join(gap.npcs)}"]
    if gap.written:
        entry.append(f"       The answer is at {gap.source}, but they do not know that file.")
    elif gap.source:
        entry.append(f"       The subject is at {gap.source}.")
    return entry


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
