"""One gap: what was asked, and what to write where."""

from dataclasses import dataclass, fields
from typing import Any

import yaml

from townsfolk.store.questions import Asked
from townsfolk.workbench.remedies import Kind

PLACEHOLDER = "TODO"


@dataclass(frozen=True, slots=True)
class Wanted:
    id: str
    """The same from one ranking to the next."""
    subject: str
    """Empty for a question that was not understood."""
    predicate: str
    """Empty unless a fact or a phrasing is wanted."""
    count: int
    questions: list[str]
    npcs: list[str]
    """The names of those who were asked, most often first."""
    source: str | None
    """Where the subject is written already; or the fact itself, if it is `written`."""
    file: str | None
    """Where to write: a knowledge file that they know, or else the one that defines them."""
    near: str | None
    """Where a fact is that may hold the answer, though the NPC did not tell it."""
    written: bool
    """The game has the fact, in a file that those who were asked do not know."""
    secret: bool
    """The subject is hidden or guarded, which an entry for it in another file would undo."""
    add: Kind | None
    words: list[str]
    """The aliases or the phrasings to add; or, if it is `written`, the name to add to `knows`."""
    asks: tuple[Asked, ...]

    @property
    def advice(self) -> str:
        words, npc = ", ".join(f"`{each}`" for each in self.words), self.npcs[0]
        subject = f"`{self.subject}` ({self.source})" if self.source else f"`{self.subject}`"
        known = f"{self.file}, which {npc} knows" if self.file else f"a file for {npc} to know"
        entry = subject if self.source else f"{subject}, in {known}"
        if self.written:
            mend = f"Add {words} to their `knows`, in {self.file}."
            return f"The answer is at {self.source}, but {npc} does not know that file. {mend}"
        if self.add is Kind.ALIAS:
            return f"If they mean {subject}, add to its aliases: {words}. If not, it is new."
        if self.add is Kind.PHRASING:
            return f"If they mean the `{self.predicate}` of {subject}, add to asked_as: {words}."
        if self.add is Kind.FACT:
            return f"Add the fact `{self.predicate}` to {entry}."
        if self.near:
            hint = f"See first whether {self.near} has the answer."
            return f"Add a short fact, named as they asked, to {entry}. {hint}"
        if self.subject:
            return f"Write a fact, or a sentence of the `about`, for {entry}."
        return f"It names nothing in the game. To answer it, add a subject to {known}."

    @property
    def addition(self) -> dict[str, Any]:
        """What to merge into `file`, as a knowledge file's data. Empty if nothing is proposed."""
        if self.add is Kind.PHRASING:
            return {"predicates": {self.predicate: {"asked_as": self.words}}}
        entry = {"aliases": self.words} if self.words else {self.predicate: PLACEHOLDER}
        return {"facts": {self.subject: entry}} if self.add else {}

    def as_json(self) -> dict[str, object]:
        shown = {each.name: getattr(self, each.name) for each in fields(self)}
        del shown["asks"]
        addition = as_yaml(self.addition) if self.addition and self.file else None
        return shown | {"advice": self.advice, "yaml": addition}


def as_yaml(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)
