"""The soak's proof that gifts and deals are whole: shrines, and pilgrims who audit their goods.

Every deal at a shrine swaps one offering for another and adds a receipt. So a deal that was saved
in part changes a pilgrim's total, one that slipped past its guard leaves two charms, and one that
was confirmed and lost leaves too few receipts.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.rig.games import position
from benchmarks.rig.players import Player
from benchmarks.rig.regulars import Regular
from benchmarks.rig.servers import Fault

OFFERINGS = 20
SOUTH = 40
"""Metres from each spawn to its shrine."""
PRIESTS = ("abbot", "prior")
GIFTS = [f"give {good} to {priest}" for good in ("opal", "pearl") for priest in PRIESTS]
PRAYERS = ["say bless", "say unbless"]
RECEIPT = "You receive 1 receipt"
REFUSALS = ("You have no", "not be saved", "does not take", "no longer be done", "does not have")


def _rite(event: dict[str, str], *steps: object) -> list[object]:
    return [{"on": event}, *steps, {"give": "receipt"}]


_RITES = [
    _rite({"event": "give", "good": "opal"}, {"give": "pearl"}),
    _rite({"event": "give", "good": "pearl"}, {"give": "opal"}, {"wait": 0.4}),
    # Both priests hear these, and may be on different workers.
    _rite(
        {"event": "speak", "words": "bless"},
        *({"not": {"has": "charm"}}, {"give": "charm"}, {"take": "opal"}),
    ),
    _rite({"event": "speak", "words": "unbless"}, {"give": "opal"}, {"take": "charm"}),
]


def build_shrines(game: Path, spawns: Iterable[int]) -> None:
    npcs: dict[str, Any] = {}
    quests: dict[str, Any] = {}
    for spawn in spawns:
        x, y = position(spawn)
        for priest in PRIESTS:
            npcs[f"{priest}{spawn}"] = {
                "aliases": [priest],
                "position": [x, y - SOUTH],
                "knows": "lore0",
                "behaviour": {"selector": _RITES},
            }
        quests[f"alms{spawn}"] = {
            "giver": f"{PRIESTS[0]}{spawn}",
            "goal": {"not": {"flag": "never"}},
            "reward": {"give": {"good": "opal", "count": OFFERINGS}},
        }
    items: dict[str, Any] = {good: {} for good in ("opal", "pearl", "charm", "receipt")}
    sections = {"items": items, "npcs": npcs, "quests": quests}
    (game / "world/shrines.yaml").write_text(json.dumps(sections))


@dataclass
class Pilgrim(Regular):
    receipts: int = 0
    """In their inventory when they last looked."""

    async def settle_in(self, player: Player) -> None:
        await player.ask(f"go south {SOUTH}", "Quest complete")

    async def audit(self, player: Player) -> None:
        heard = await player.ask("inventory", " coins")
        listed = heard.decode(errors="replace").rpartition("You have")[2].splitlines()[0]
        owned = Counter({good: int(n) for n, good in re.findall(r"(\d+) (\w+?)s?\b", listed)})
        total = owned["opal"] + owned["pearl"] + owned["charm"]
        if total != OFFERINGS or owned["charm"] > 1 or owned["receipt"] < self.receipts:
            raise Fault(
                f"{self.name} should have {OFFERINGS} offerings, one charm at most and"
                f" {self.receipts} receipts at least, and has{listed}"
            )
        self.receipts = owned["receipt"]
