"""Makes the rumours match a game that is new to the world, or has been edited."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from townsfolk.content.game import Game
from townsfolk.content.rumours import Seed, seeds, tales
from townsfolk.messages import FactKey, Hearing, Rumour, Rumoured, Tale
from townsfolk.world.gossip.mill import Mill


def amendments(mill: Mill, game: Game) -> Rumoured:
    """What no longer spreads is forgotten, and what newly does starts from those who know it."""
    sown, before = seeds(game), mill.grapevine.rumours
    unsown = {(seed.file, fact): seed for seed in sown for fact in seed.facts}
    told = tales(game) if any(rumour.tale for rumour in before.values()) else {}
    after: dict[int, Rumour] = {}
    own: dict[str, set[int]] = defaultdict(set)

    def sow(rumour: Rumour, seed: Seed) -> None:
        after[rumour.id] = rumour
        for npc in seed.origins:
            own[npc].add(rumour.id)

    for rumour in before.values():
        if rumour.tale and (versions := told.get(rumour.tale.name)):
            after[rumour.id] = _reworded(rumour, versions)
        elif kept := _surviving(rumour, unsown):
            sow(*kept)
    for seed in sown:
        if facts := tuple(fact for fact in seed.facts if (seed.file, fact) in unsown):
            sow(Rumour(next(mill.fresh_ids), seed.file, facts), seed)
    changed = tuple(rumour for id, rumour in after.items() if rumour != before.get(id))
    forgotten = tuple(before.keys() - after.keys())
    return Rumoured(changed, forgotten, tuple(_rehearings(mill, game, own)))


def _reworded(rumour: Rumour, versions: list[Tale]) -> Rumour:
    return rumour if rumour.tale in versions else replace(rumour, tale=versions[0])


def _surviving(
    rumour: Rumour, unsown: dict[tuple[str, FactKey], Seed]
) -> tuple[Rumour, Seed] | None:
    """It keeps those of its facts that still spread from the same NPCs, which are then sown."""
    found = [(fact, seed) for fact in rumour.facts if (seed := unsown.get((rumour.file, fact)))]
    if not found:
        return None
    facts = tuple(fact for fact, seed in found if seed is found[0][1])
    for fact in facts:
        del unsown[rumour.file, fact]
    return replace(rumour, facts=facts), found[0][1]


def _rehearings(mill: Mill, game: Game, own: Mapping[str, set[int]]) -> Iterator[Hearing]:
    """An NPC has at first hand the facts of the files that it now knows, and no others."""
    rumours, heard = mill.grapevine.rumours, mill.grapevine.heard
    for npc in heard.keys() - game.npcs.keys():
        yield Hearing(npc, (("", tuple(heard[npc])),))
    for npc in game.npcs:
        had = {id for id in mill.ids(mill.own.get(npc, 0)) if not rumours[id].tale}
        if had != (has := own.get(npc, set())):
            yield Hearing(npc, (("", tuple(had - has)), (npc, tuple(sorted(has - had)))))
