"""Reads `north 20` and `20 m ne`, in English and in the words that a game has given them."""

import re

from townsfolk.content.game import Game
from townsfolk.geometry import COMPASS
from townsfolk.names import fold
from townsfolk.world.commands import grammar
from townsfolk.world.commands.grammar import NUMBER, WORDS

STROLL = 20.0
"""Metres that `go north` covers."""


class Headings:
    def __init__(self, game: Game) -> None:
        self.fingerprint = game.fingerprint
        self._points = {w: point for point in COMPASS for w in (point, *WORDS["compass"][point])}
        units = set(WORDS["metres"])
        # A player may repeat what any NPC said. Where they disagree, the game's own word stands.
        voices = (npc.voice for npc in game.npcs.values() if npc.voice is not game.voice)
        for voice in (*voices, game.voice):
            self._points |= {_typed(w): point for point in COMPASS for w in voice.points(point)}
            units.update(map(_typed, voice.sayings["unit"]))
        point = f"(?P<point>{'|'.join(map(re.escape, self._points))})"
        metres = f"(?P<metres>{NUMBER}) ?(?:{'|'.join(map(re.escape, units))})?"
        lead_in = "".join(f"(?:(?:{'|'.join(WORDS[kind])}) )?" for kind in ("to", "articles"))
        self._forms = (
            re.compile(f"{lead_in}{point}(?: {metres})?"),
            re.compile(f"{lead_in}{metres} {lead_in}{point}"),
        )

    def read(self, text: str) -> tuple[str, float] | None:
        """A point of `COMPASS`, and metres."""
        typed = _typed(text)
        for form in self._forms:
            if match := form.fullmatch(typed):
                return self._points[match["point"]], float(match["metres"] or STROLL)
        return None


def _typed(text: str) -> str:
    return fold(" ".join(grammar.words(text)))
