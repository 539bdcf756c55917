"""Who has heard what, for an operator. Secrets are among it."""

from itertools import islice
from typing import Any

from townsfolk.content.game import Game
from townsfolk.content.voice import fill
from townsfolk.knowledge import Grapevine
from townsfolk.messages import Rumour
from townsfolk.names import fold

MOST_RUMOURS = 30
MOST_FACTS = 8
MOST_HEARERS = 40
"""Of each rumour. The rest are only counted."""


def who_heard_what(game: Game, grapevine: Grapevine, find: str = "") -> dict[str, Any]:
    """The newest rumours, of those whose words, file or hearers have `find` in them."""
    wanted = fold(find.strip())
    npcs = [key for key, npc in game.npcs.items() if wanted and wanted in fold(npc.name)]
    heard = {id for npc in npcs[:MOST_HEARERS] for id in grapevine.heard.get(npc, ())}
    newest = (grapevine.rumours[id] for id in sorted(grapevine.rumours, reverse=True))
    found = [each for each in newest if not wanted or each.id in heard or _has(each, wanted)]
    rows = [_row(game, grapevine, each, wanted, npcs) for each in found[:MOST_RUMOURS]]
    return {"total": len(found), "npcs": len(game.npcs), "rumours": rows}


def _has(rumour: Rumour, wanted: str) -> bool:
    if rumour.tale:
        return wanted in fold(f"{rumour.player} {rumour.tale.name} {rumour.tale.text}")
    return wanted in fold(" ".join([rumour.file, *map(": ".join, rumour.facts)]))


def _row(
    game: Game, grapevine: Grapevine, rumour: Rumour, wanted: str, first: list[str]
) -> dict[str, Any]:
    id = rumour.id
    tellers = {npc: heard[id] for npc, heard in grapevine.heard.items() if id in heard}
    origins = (npc for npc, teller in tellers.items() if npc == teller)
    listed = dict.fromkeys([*filter(tellers.__contains__, first), *origins, *tellers])
    facts = [f"{subject}: {predicate}" for subject, predicate in rumour.facts]
    facts.sort(key=lambda fact: wanted not in fact)

    def name(npc: str) -> str:
        return game.npcs[npc].name if npc in game.npcs else npc

    return {
        "id": id,
        "deed": fill(rumour.tale.text, {"name": rumour.player}) if rumour.tale else None,
        "file": rumour.file or None,
        "facts": facts[:MOST_FACTS],
        "fact_count": len(facts),
        "hearers": [
            {"npc": name(npc), "from": None if tellers[npc] == npc else name(tellers[npc])}
            for npc in islice(listed, MOST_HEARERS)
        ],
        "hearer_count": len(tellers),
    }
