"""Writes up what players learn, and passes on to the minds what conditions need of it."""

from collections.abc import Iterable, Mapping
from itertools import islice

from townsfolk.messages import SEEN, Learnt, Line, Note
from townsfolk.talk.noting import notes_on
from townsfolk.world.bodies import Player
from townsfolk.world.events import Entry, Journal
from townsfolk.world.space import Space

MOST_ON_SHOW = 300
"""Of the latest notes, that a watching client is sent when it connects."""


class Journals:
    def __init__(self, space: Space) -> None:
        self._space = space
        self._tested = space.game.clues

    def hear(self, player: Player, npc: str, line: Line) -> None:
        """An NPC has said this in answer to the player. It is saved with their next save."""
        if line.facts or line.notes:
            self.write(player, notes_on(npc, line))

    def write(self, player: Player, notes: Iterable[Note]) -> None:
        if pages := player.journal.draft(notes):
            self.keep(player, pages)

    def keep(self, player: Player, pages: Mapping[int, Note]) -> None:
        learnt = player.journal.keep(pages, self._tested)
        if learnt and self._space.has(player):
            self._space.publish(Learnt(player.id, tuple(learnt)))
        if player.watching:
            kept = [page for page in pages.items() if page[0] in player.journal.notes]
            player.client.show(Journal("", self.entries(kept), len(player.journal.notes), "added"))

    def wipe(self, player: Player) -> None:
        player.journal.clear()
        if self._space.has(player):
            self._space.publish(self.learnt(player))
        self.show_latest(player)

    def enter(self, player: Player) -> None:
        player.journal.review(self._tested)
        if player.journal.clues:
            self._space.publish(self.learnt(player))

    def reload(self, players: Iterable[Player]) -> None:
        if self._tested != self._space.game.clues:
            self._tested = self._space.game.clues
            for player in players:
                self.enter(player)

    def learnt(self, player: Player) -> Learnt:
        return Learnt(player.id, tuple(player.journal.clues), is_all=True)

    def show_latest(self, player: Player) -> None:
        if player.watching:
            notes = player.journal.notes
            latest = sorted(islice(reversed(notes.items()), MOST_ON_SHOW))
            player.client.show(Journal("", self.entries(latest), len(notes), "latest"))

    def heading(self, note: Note) -> str:
        """What was looked at is noted by its key, and goes by the name that it has now."""
        game, key = self._space.game, note.subject
        named = (game.things, game.goods, game.places, game.npcs) if note.predicate == SEEN else ()
        return next((each[key].name for each in named if key in each), key)

    def entries(self, pages: Iterable[tuple[int, Note]]) -> tuple[Entry, ...]:
        npcs = self._space.game.npcs
        return tuple(
            Entry(
                *(number, self.heading(note), "" if note.predicate == SEEN else note.predicate),
                npcs[note.by].name if note.by in npcs else note.by or None,
                *(note.text, note.version or None),
            )
            for number, note in pages
        )
