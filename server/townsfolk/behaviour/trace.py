"""Why an agent is doing what it does."""

from dataclasses import dataclass
from textwrap import indent
from typing import Any

from townsfolk.behaviour.nodes import Context, Node, Status


@dataclass(frozen=True, slots=True)
class Trace:
    """A node's latest status, and the children that led to it."""

    kind: str
    name: str
    status: Status
    children: tuple["Trace", ...]

    @classmethod
    def of(cls, node: Node, status: Status, context: Context) -> "Trace":
        children = [cls.of(child, seen, context) for child, seen in node.visits(context, status)]
        return cls(node.kind, node.name, status, tuple(children))

    def as_data(self) -> dict[str, Any]:
        """The trace as JSON's types."""
        return {
            "type": self.kind,
            "name": self.name,
            "status": self.status.value,
            "children": [child.as_data() for child in self.children],
        }

    def __str__(self) -> str:
        title = f"{self.kind} {self.name}".rstrip()
        below = [indent(str(child), "  ") for child in self.children]
        return "\n".join([f"{title}: {self.status.value}", *below])
