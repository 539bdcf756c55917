"""Rumours as the rest of the world meets them."""

from collections.abc import Container, Iterable

from townsfolk.content.game import Game
from townsfolk.knowledge import Grapevine
from townsfolk.messages import Hearing, Rumour, Rumoured, Tale
from townsfolk.world.bodies import Body
from townsfolk.world.character import Vault
from townsfolk.world.gossip.edits import amendments
from townsfolk.world.gossip.keeping import Keeping
from townsfolk.world.gossip.meetings import Meetings
from townsfolk.world.gossip.mill import Mill
from townsfolk.world.space import Space

MOST_OF_A_PLAYER = 10
MOST_DEEDS = 1000
"""Rumours about one player, and about all of them. The oldest is forgotten first."""


class Gossip:
    def __init__(self, space: Space, vault: Vault | None = None) -> None:
        self._space = space
        self._mill = Mill(vault.rumours() if vault else Rumoured(), self._announce)
        self.grapevine = self._mill.grapevine
        self._meetings = Meetings(space, self._mill)
        self._keeping = Keeping(vault, self.grapevine) if vault else None

    def reload(self) -> None:
        """Follow the space's game. Those who stand together talk at once."""
        self._mill.change(amendments(self._mill, self._space.game))
        if self.grapevine.rumours:
            self._meetings.stir(self._space.bodies[npc] for npc in self._space.game.npcs)
            self._meetings.hold()

    def tick(self, moved: Iterable[Body], walking: Container[Body]) -> None:
        if self.grapevine.rumours:
            self._meetings.follow(moved, walking)
            self._meetings.hold()
        if self._keeping:
            self._keeping.tick(self._space.now)

    def start(self, tale: Tale, player: str, witness: str) -> None:
        """A second witness of a deed adds no second rumour, but has the first at first hand."""
        body = self._space.bodies.get(witness)
        if body is None or body.role != "npc":
            return
        deeds = sorted(id for id, rumour in self.grapevine.rumours.items() if rumour.tale)
        theirs = self.grapevine.deeds_of(player)
        same = next((each for each in theirs if each.tale and each.tale.name == tale.name), None)
        rumour = Rumour(same.id if same else next(self._mill.fresh_ids), tale=tale, player=player)
        stale = [each.id for each in theirs[: 1 - MOST_OF_A_PLAYER]] or deeds[: 1 - MOST_DEEDS]
        hearing = Hearing(witness, ((witness, (rumour.id,)),))
        self._mill.change(Rumoured((rumour,), () if same else tuple(stale), (hearing,)))
        self._meetings.stir([body])
        self._meetings.hold()
        if self._keeping:
            # No later meeting could make up for the loss of this.
            self._keeping.save(0, first=witness)

    def clear(self, player: str) -> None:
        """A new character is not blamed for what a guest of the same name once did,
        nor is a player whose story has started again.
        """
        deeds = self.grapevine.deeds_of(player)
        self._mill.change(Rumoured(forgotten=tuple(each.id for each in deeds)))

    def settle(self) -> None:
        while self._meetings.is_busy:
            self._meetings.hold()

    def close(self) -> None:
        if self._keeping:
            self._keeping.save()

    def _announce(self, news: Rumoured) -> None:
        self._space.publish(news)
        if self._keeping:
            self._keeping.note(news)


def at_dawn(game: Game) -> Grapevine:
    """Who has heard what in a new world, before anybody has moved.

    An NPC with no position is in some other program's world, and has met nobody.
    """
    if not any(book.spreading for book in game.books.values()):
        return Grapevine()
    space = Space(game, lambda news: None)
    space.adopt(game)
    for npc in game.npcs.values():
        if npc.position is None:
            space.npcs.discard(space.bodies[npc.key])
    gossip = Gossip(space)
    gossip.reload()
    gossip.settle()
    return gossip.grapevine
