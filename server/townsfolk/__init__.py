"""Townsfolk: characters who answer from facts and never invent one. See docs/python.md."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from townsfolk.town import (
        Choice,
        CounterEffect,
        Direction,
        Effect,
        EndEffect,
        Fact,
        FlagEffect,
        GameError,
        Link,
        ModelError,
        Problem,
        Reply,
        RumourEffect,
        Told,
        Town,
        load,
    )

__all__ = [
    "Choice",
    "CounterEffect",
    "Direction",
    "Effect",
    "EndEffect",
    "Fact",
    "FlagEffect",
    "GameError",
    "Link",
    "ModelError",
    "Problem",
    "Reply",
    "RumourEffect",
    "Told",
    "Town",
    "load",
]


def __getattr__(name: str) -> object:
    """Every command imports this package, and few of them need the conversation core."""
    if name not in __all__:
        raise AttributeError(f"module 'townsfolk' has no attribute {name!r}")
    from townsfolk import town

    return getattr(town, name)
