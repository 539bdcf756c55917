"""The kinds of argument that conditions and actions take. `check` holds a game's YAML to them."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from townsfolk.behaviour import Names
from townsfolk.geometry import EDGE
from townsfolk.names import key_of


def _hours(time: object) -> object:
    """`22:30` is 22.5."""
    clock = re.fullmatch(r"(\d\d?):([0-5]\d)", time) if isinstance(time, str) else None
    return int(clock[1]) + int(clock[2]) / 60 if clock else time


_Key = Annotated[str, AfterValidator(key_of)]
_Coordinate = Annotated[float, Field(ge=-EDGE, le=EDGE)]

GoodKey = Annotated[_Key, Names("good")]
CreatureKey = Annotated[_Key, Names("creature")]
ReplyKey = Annotated[_Key, Field(min_length=1, max_length=200)]
QuestKey = Annotated[_Key, Names("quest")]
NpcKey = Annotated[_Key, Names("NPC")]
EndingKey = Annotated[_Key, Names("ending")]
SeenKey = Annotated[_Key, Names("described thing")]
Thing = Annotated[_Key, Names("thing")]
"""A place, an NPC, the nearest creature or pile of a good, `player`, `owner` or `them`."""
Position = tuple[_Coordinate, _Coordinate]
Label = Annotated[_Key, Field(min_length=1, max_length=100)]
Topic = Annotated[_Key, Field(min_length=1, max_length=1000)]
"""A subject or a predicate."""
Count = Annotated[int, Field(ge=1, le=10**9)]
Metres = Annotated[float, Field(ge=0, le=1000)]
Seconds = Annotated[float, Field(ge=0)]
Speed = Annotated[float, Field(gt=0, le=100)]
Hour = Annotated[float, Field(ge=0, le=24), BeforeValidator(_hours)]
