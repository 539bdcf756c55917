"""What a caller says of its world, checked, and then seen as `talk` and conditions see one."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import dist
from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from townsfolk.content.spec import LONGEST_NAME, MOST_GOODS
from townsfolk.geometry import EDGE, Point
from townsfolk.knowledge import Condition
from townsfolk.messages import (
    ENDING,
    LONGEST_LINE,
    MOST_COUNTED,
    SEEN,
    Clue,
    Deal,
    Memory,
    Note,
    Sheet,
    Sight,
)
from townsfolk.minds.effects import drafted
from townsfolk.minds.mind import Mind, Setting
from townsfolk.minds.view import View
from townsfolk.names import key_of, place_id, player_id
from townsfolk.talk import Bystander, Dialogue, Situation
from townsfolk.talk.situation import Act, Refusal
from townsfolk.town.effects import spent_flags
from townsfolk.town.hearsay import Whispers, Words
from townsfolk.town.story import Clues

_Coordinate = Annotated[float, Field(ge=-EDGE, le=EDGE, allow_inf_nan=False)]
_Position = tuple[_Coordinate, _Coordinate]
_Flags = dict[str, str | bool | int | None]


class GivenFact(TypedDict):
    """Other keys are passed over, so an entry of `reply.told` will do."""

    subject: str
    predicate: NotRequired[str]
    by: NotRequired[str | None]


class Given(TypedDict):
    npc: str
    text: Annotated[str, Field(max_length=LONGEST_LINE)]
    at: _Position | None
    positions: dict[str, _Position] | None
    goods: dict[str, Annotated[int, Field(ge=0, le=MOST_GOODS)]] | None
    flags: _Flags | None
    counters: dict[str, Annotated[int, Field(ge=-MOST_COUNTED, le=MOST_COUNTED)]] | None
    world_flags: _Flags | None
    told: list[GivenFact] | None
    examined: list[str] | None
    ending: str | None
    quests: dict[str, Literal["started", "done"]] | None
    hour: Annotated[float, Field(ge=0, lt=24)] | None
    player: Annotated[str, Field(max_length=LONGEST_NAME)] | None
    memory: Memory | None
    heard: Words | None


_GIVEN = TypeAdapter(Given)


def checked(arguments: Mapping[str, Any]) -> Given:
    try:
        return _GIVEN.validate_python(arguments)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None


def _flags(given: _Flags | None) -> dict[str, str]:
    flags = ((key_of(flag), value) for flag, value in (given or {}).items() if value)
    return {flag: "yes" if value is True else str(value) for flag, value in flags}


def landmarks_of(dialogue: Dialogue) -> dict[str, Sight]:
    """The places and NPCs to which the game's own files give a position."""
    game = dialogue.directory.game
    sights = [Sight(place_id(k), "place", k, p.name, p.position) for k, p in game.places.items()]
    sights += [Sight(k, "npc", k, n.name, n.position) for k, n in game.npcs.items() if n.position]
    return {sight.id: sight for sight in sights}


class GivenScene:
    """The game's own positions, with the caller's laid over them."""

    def __init__(
        self,
        dialogue: Dialogue,
        fixed: dict[str, Sight],
        whispers: Whispers,
        npc: str,
        given: Given,
    ) -> None:
        self._dialogue, self._fixed, self._given = dialogue, fixed, given
        self._game = game = dialogue.directory.game
        self._moved: dict[str, Point] = {}
        if positions := given["positions"]:
            self._moved = {self._body(name): at for name, at in positions.items()}
        self._mind: Mind | None = None
        self.memory = given["memory"] or Memory()
        self.hour = game.settings.dawn if given["hour"] is None else given["hour"]
        self.player = given["player"] or game.voice.say("nameless_player")
        self.at = given["at"] or self.position(npc)
        self.grapevine = whispers.grapevine(npc, self.player, given.get("heard"))

    def situation(self, npc: str) -> Situation:
        return Situation(
            (npc,),
            self.player,
            self.at,
            self,
            self.holds,
            sheet=self.sheet,
            grapevine=self.grapevine,
            act=self.act,
        )

    def position(self, body: str) -> Point | None:
        if body in self._moved:
            return self._moved[body]
        sight = self._fixed.get(body)
        return sight.at if sight else None

    def places_near(self, at: Point, radius: float) -> Iterator[str]:
        for body in map(place_id, self._game.places):
            if dist(at, self.position(body) or at) <= radius:
                yield body

    def players_called(self, word: str) -> Iterable[Bystander]:
        return ()

    def sheet(self) -> Sheet:
        given, goods = self._given, self._dialogue.directory.goods
        ending = {ENDING: key_of(given["ending"])} if given["ending"] else {}
        return Sheet(
            {goods.get(key_of(good), good): n for good, n in (given["goods"] or {}).items()},
            spent_flags(given["memory"]) | _flags(given["flags"]) | ending,
            {key_of(quest): stage for quest, stage in (given["quests"] or {}).items()},
            {key_of(name): count for name, count in (given["counters"] or {}).items()},
        )

    def _clues(self) -> Clues:
        given, npcs = self._given, self._game.npcs
        known = {Clue(key_of(thing), SEEN) for thing in given["examined"] or ()}
        for fact in given["told"] or ():
            by = key_of(fact.get("by") or "")
            by = by if by in npcs or not by else self._body(by)
            known |= Note(fact["subject"], fact.get("predicate", ""), "", by).clues()
        return Clues(self.memory.clues, known)

    def holds(self, npc: str, condition: Condition) -> bool:
        return condition(self.mind(npc))

    def act(self, npc: str, acts: Sequence[Act]) -> Deal | Refusal | None:
        return drafted(self.mind(npc), acts)

    def mind(self, npc: str) -> Mind:
        """Most facts have no `when` and no `do`, so it is made only for one that has."""
        if self._mind is None or self._mind.id != npc:
            self._mind = self._mind_of(npc)
        return self._mind

    def _mind_of(self, npc: str) -> Mind:
        view, game, here = View(), self._game, self.at or (0.0, 0.0)
        view.hour, view.sights = self.hour, ChainMap({}, self._fixed)
        view.grapevine = self.grapevine
        for body, at in self._moved.items():
            good = self._dialogue.directory.goods.get(body)
            view.see(Sight(body, "pile" if good else "place", good or body, body, at))
        view.see(me := Sight(npc, "npc", npc, game.npcs[npc].name, self.position(npc) or here))
        asker = Sight(player_id(self.player), "player", "", self.player, here, None, self.sheet())
        view.see(asker)
        view.flags, view.clues[asker.id] = _flags(self._given["world_flags"]), self._clues()
        mind = Mind(Setting(game, self._dialogue, view, lambda proposal: None), me)
        mind.them = asker.id
        return mind

    def _body(self, name: str) -> str:
        key = key_of(name)
        mark = self._dialogue.directory.index.landmarks.get(key)
        return mark.body if mark else key
