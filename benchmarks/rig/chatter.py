"""Free lines, from a question set, in a town of any size."""

import random
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

from benchmarks.rig.games import PURSE, Probe, Town
from benchmarks.rig.players import Player
from benchmarks.rig.servers import Fault, Server
from benchmarks.understanding import SETS, rows_of

WORLD = SETS / "tuning/academy"
BUSY, ABSENT = "too much at once", "lost in thought"
SET_FORM = Probe("tell me about the yardstick", "It is a yard long.")


@contextmanager
def written(spawns: Sequence[int]) -> Iterator[Path]:
    """A town whose NPCs all know that set's world."""
    with Town(subjects=0, npcs=max(spawns) + 1, spawns=spawns).written() as game:
        lore = Path(shutil.copy(WORLD / "knowledge/lore.yaml", game / "knowledge/lore0.yaml"))
        extra = f"\nfacts:\n  yardstick: {{about: {SET_FORM.answer}}}\n"
        lore.write_text(f"\n{lore.read_text()}".replace("\nfacts:\n", extra, 1))
        yield game


def check_model(server: Server) -> None:
    if server.log and "rules alone" in server.log.read_text():
        raise Fault("The server had no sentence encoder. `townsfolk model` fetches it.")


class Chatter:
    """An act: say the set's next line. The server keeps no cache of whole lines."""

    def __init__(self) -> None:
        lines = [row["utterance"] for row in rows_of(WORLD)]
        self._lines = cycle(random.Random(0).sample(lines, len(lines)))
        self.said = self.turned_away = 0
        self.served: set[Player] = set()

    async def __call__(self, player: Player) -> None:
        # No reply can be foreseen, but a player's next command waits for it.
        heard = await player.ask(f"say {next(self._lines)}\r\ninventory", f"You have {PURSE} coins")
        self._count(player, heard)

    async def set_form(self, player: Player) -> None:
        self._count(player, await player.ask(*SET_FORM, BUSY, ABSENT))

    def _count(self, player: Player, heard: bytes) -> None:
        self.said += 1
        if BUSY.encode() in heard or ABSENT.encode() in heard:
            self.turned_away += 1
        else:
            self.served.add(player)

    @property
    def share_turned_away(self) -> float:
        return 100 * self.turned_away / self.said
