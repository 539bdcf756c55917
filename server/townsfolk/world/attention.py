"""NPCs stand still for a while for a player, who must read, think and type."""

from townsfolk.world.space import Space

ATTENTION = 30.0
"""Seconds."""


class Attention:
    def __init__(self, space: Space) -> None:
        self._space = space
        self._until: dict[str, float] = {}

    def hold(self, npc: str) -> None:
        self._until[npc] = self._space.now + ATTENTION

    def is_held(self, body: str) -> bool:
        return self._until.get(body, 0.0) > self._space.now
