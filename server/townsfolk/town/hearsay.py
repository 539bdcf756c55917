"""What an NPC has heard, where there is no world in which NPCs could meet."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Annotated, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from townsfolk.content.game import Game
from townsfolk.content.rumours import Seed, seeds, tales
from townsfolk.content.spec import LONGEST_NAME
from townsfolk.faults import suggest
from townsfolk.knowledge import Grapevine, Source
from townsfolk.messages import FactKey, Hearing, Rumour, Rumoured
from townsfolk.minds.rumours import LONGEST_TALE
from townsfolk.names import key_of
from townsfolk.world.gossip import at_dawn

MOST_HEARD = 1000
_Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]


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

    def grapevine(self, npc: str, player: str, words: Sequence[Word] | None) -> Grapevine:
        """Those who start within earshot of each other have talked, and `words` add to that."""
        if not words:
            return self._at_dawn
        grapevine = Grapevine()
        for rumour in list(self._at_dawn.freshest(npc))[::-1]:
            _tell(grapevine, npc, self._at_dawn.source(npc, rumour.id) or Source(npc, npc), rumour)
        for at, word in enumerate(words):
            try:
                origin = self._find_npc(self._game, word["source"])
                teller = self._find_npc(self._game, word.get("via", origin))
                is_its = self._find_npc(self._game, word.get("by", npc)) == npc
                rumours = list(self._rumours(word, origin, player, -1 - at))
            except ValueError as error:
                raise ValueError(f"heard.{at}: {error}") from None
            for rumour in rumours if is_its else ():
                _tell(grapevine, npc, Source(teller, origin), rumour)
        return grapevine

    def _rumours(self, word: Word, source: str, player: str, id: int) -> Iterator[Rumour]:
        """A fact that does not spread from the source is passed by, since an edit may do that."""
        if "rumour" in word:
            if (name := key_of(word["rumour"])) not in self._tales:
                hint = suggest(name, self._tales) or "A 'rumour' action must have that name."
                raise ValueError(f"No rumour is called {word['rumour']!r}. {hint}")
            yield Rumour(id, tale=self._tales[name][0], player=word.get("player", player))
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
