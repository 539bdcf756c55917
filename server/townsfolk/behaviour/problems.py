"""What can be wrong with a spec."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

Path = tuple[Hashable, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault. `path` leads to it from the spec's root, or from `trees[tree]` if that is set."""

    message: str
    fix: str
    path: Path
    tree: str | None = None

    def __str__(self) -> str:
        steps = self.path if self.tree is None else ("trees", self.tree, *self.path)
        where = ".".join(map(str, steps)) or "root"
        return f"{where}: {self.message}. {self.fix}".rstrip()


class SpecError(KeyError, ValueError):
    """A spec cannot be built, for all the reasons in `problems`."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
