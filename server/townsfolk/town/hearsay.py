"""What an NPC has heard, where there is no world in which NPCs could meet."""

import logging
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Annotated, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from townsfolk.content.game import Game
from townsfolk.content.rumours import Seed, seeds, tales
from townsfolk.content.spec import LONGEST_NAME
from townsfolk.faults import quote
from townsfolk.knowledge import Grapevine, Source
from townsfolk.messages import FactKey, Hearing, Rumour, Rumoured
from townsfolk.minds.rumours import LONGEST_TALE
from townsfolk.names import key_of
from townsfolk.world.gossip import at_dawn

MOST_HEARD = 1000
MOST_WARNINGS = 100
_Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]

log = logging.getLogger(__name__)


@with_config(ConfigDict(extra="forbid"))
class Word(TypedDict):
    """Something that an NPC has heard: all that `source` spreads, one fact of that, or a deed."""

    source: _Name
    by: NotRequired[_Name]
    """Who has heard it, if that is not simply whoever is asked."""
    via: NotRequired[_Name]
    """Whoever passed it on, if it was not the source."""
    subject: NotRequired[_Name]
    predicate: NotRequired[_Name]
    rumour: NotRequired[Annotated[str, Field(min_length=1, max_length=3 * LONGEST_TALE)]]
    player: NotRequired[_Name]


Words = Annotated[list[Word], Field(max_length=MOST_HEARD)]


class Whispers:
    def __init__(self, game: Game, find_npc: Callable[[Game, str], str]) -> None:
        self._game, self._find_npc = game, find_npc
        self._at_dawn = at_dawn(game)
        self._tales = tales(game)
        self._seeds: dict[str, list[Seed]] = {}
        for seed in seeds(game):
            for npc in seed.origins:
                self._seeds.setdefault(npc, []).append(seed)
        self._ids = count(max(self._at_dawn.rumours, default=0) + 1)
        self._made: dict[tuple[str, tuple[FactKey, ...]], Rumour] = {}
        """The same facts are always the same rumour, so that their excerpt is made once."""
        self._missed: set[str] = set()

    def grapevine(self, npc: str, player: str, words: Sequence[Word] | None) -> Grapevine:
        """Those who start within earshot of each other have talked, and `words` add to that."""
        if not words:
            return self._at_dawn
        grapevine = Grapevine()
        for rumour in list(self._at_dawn.freshest(npc))[::-1]:
            _tell(grapevine, npc, self._at_dawn.source(npc, rumour.id) or Source(npc, npc), rumour)
        for at, word in enumerate(words):
            if "rumour" in word and not self._is_still_told(word["rumour"]):
                continue
            try:
                origin = self._find_npc(self._game, word["source"])
                teller = self._find_npc(self._game, word.get("via", origin))
                is_its = self._find_npc(self._game, word.get("by", npc)) == npc
            except ValueError as error:
                if "rumour" not in word:
                    raise ValueError(f"heard.{at}: {error}") from None
                self._warn(str(error))
                continue
            for rumour in self._rumours(word, origin, player, -1 - at) if is_its else ():
                _tell(grapevine, npc, Source(teller, origin), rumour)
        return grapevine

    def _is_still_told(self, rumour: str) -> bool:
        """A deed comes from an effect and lives in the caller's saves, which outlast any edit."""
        if not (is_told := key_of(rumour) in self._tales):
            self._warn(f"No 'rumour' action has the name {quote(rumour)}.")
        return is_told

    def _warn(self, fault: str) -> None:
        if fault not in self._missed and len(self._missed) < MOST_WARNINGS:
            self._missed.add(fault)
            log.warning("A deed in `heard` is passed over. %s", fault)

    def _rumours(self, word: Word, source: str, player: str, id: int) -> Iterator[Rumour]:
        """A fact that does not spread from the source is passed by, since an edit may do that."""
        if "rumour" in word:
            tale = self._tales[key_of(word["rumour"])][0]
            yield Rumour(id, tale=tale, player=word.get("player", player))
            return
        subject, predicate = key_of(word.get("subject", "")), key_of(word.get("predicate", ""))
        for seed in self._seeds.get(source, ()):
            facts = seed.facts
            if subject or predicate:
                facts = tuple(f for f in facts if subject in ("", f[0]) and predicate in ("", f[1]))
            if facts:
                fresh = Rumour(next(self._ids), seed.file, facts)
                yield self._made.setdefault((seed.file, facts), fresh)


def _tell(grapevine: Grapevine, npc: str, source: Source, rumour: Rumour) -> None:
    """Nobody hears one thing twice."""
    known = grapevine.deeds_of(rumour.player) if rumour.tale else ()
    if rumour.id not in grapevine.rumours and all(each.tale != rumour.tale for each in known):
        tellers = {source.teller: source.origin, npc: source.teller, source.origin: source.origin}
        hearings = (Hearing(who, ((teller, (rumour.id,)),)) for who, teller in tellers.items())
        grapevine.apply(Rumoured((rumour,), (), tuple(hearings)))
