"""Lines that call an NPC who has walked off, which no other should answer in its place."""

from collections import defaultdict
from math import dist
from string import punctuation

from townsfolk.content.game import Game
from townsfolk.world.bodies import Body, Player
from townsfolk.world.commands import grammar
from townsfolk.world.commands.grammar import WORDS, names
from townsfolk.world.commands.phrases import Words, bare
from townsfolk.world.space import Space

STILL_NEAR = 3
"""Times earshot, within which an NPC may only just have left."""


class Absent:
    def __init__(self, space: Space) -> None:
        self._space = space
        self._game: Game | None = None
        self._bearers: dict[str, set[str]] = {}

    def called(self, player: Player, line: str) -> Body | None:
        """An NPC whom the player has met, and now calls by name from a little too far away."""
        space, typed = self._space, line.lower().split()
        earshot, bearers = space.game.settings.earshot, self._by_word()
        for word in typed[:2] + typed[-1:]:
            named = bearers.get(word.strip(punctuation))
            for key in sorted(named & player.met) if named else ():
                npc = space.bodies.get(key)
                is_gone = npc and earshot < dist(player.at, npc.at) <= STILL_NEAR * earshot
                if npc and is_gone and self.is_for(npc, player, line):
                    return npc
        return None

    def _by_word(self) -> dict[str, set[str]]:
        """The NPCs with each word in a name."""
        if self._game is not (game := self._space.game):
            self._game, self._bearers = game, defaultdict(set)
            for npc in game.npcs.values():
                for each in grammar.words(" ".join((npc.key, npc.name, *npc.aliases))):
                    self._bearers[each].add(npc.key)
        return self._bearers

    def is_for(self, npc: Body, player: Player, line: str) -> bool:
        space, words = self._space, bare(line)
        rest = grammar.without_a_call(words, names(space.game, [npc]))
        company = names(space.game, space.company(player))
        if rest == words or grammar.without_a_call(words, company) != words:
            return False
        return not space.hearers(player.at) or _is_a_call(line, words, rest)


def _is_a_call(line: str, words: Words, rest: Words) -> bool:
    """`Odo, what is a pig?` and `odo i need a pig` are said to Odo. `odo where is he` is of him."""
    if words[0] == rest[0] or len(rest) < 3 or not set(WORDS["spoken_of"]).isdisjoint(rest):
        return False
    return bare(line.partition(",")[2]) == rest or rest[0] in WORDS["after_a_call"]
