"""What authors may write. These models validate the files, and give editors their schema."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    WithJsonSchema,
)
from pydantic_core import PydanticCustomError

from townsfolk.content.game import Creature, Npc, Settings
from townsfolk.duel.spec import CardSpec, DeckSpec, Skill, SkillSpec
from townsfolk.geometry import EDGE, Point

LONGEST_NAME = 200
MOST_GOODS = 1_000_000_000

T = TypeVar("T")


def _listed(written: object) -> object:
    if isinstance(written, str):
        return [written] if written else []
    return written


def _paired(written: object) -> object:
    if not isinstance(written, list) or len(written) != 2:
        raise PydanticCustomError("position", "must be two numbers")
    return written


def _point(pair: list[float]) -> Point:
    return pair[0], pair[1]


def _one_or_many_points(written: object) -> object:
    is_one = isinstance(written, list) and written and isinstance(written[0], str)
    return [written] if is_one else written or []


def _whole(written: object) -> object:
    # pydantic would read `1.000`, which may mean a thousand, as 1.
    if isinstance(written, str) and "." in written:
        raise PydanticCustomError("int_parsing", "must be a whole number")
    return written


# An editor reads `5` and `no` as a number and a boolean, where the game reads text.
_SCALAR = {"type": ["string", "number", "boolean"]}
_SCALARS = WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]})

Text = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1), WithJsonSchema(_SCALAR)
]
Name = Annotated[Text, StringConstraints(max_length=LONGEST_NAME)]
Texts = Annotated[list[Text], BeforeValidator(_listed), _SCALARS]
Names = Annotated[list[Name], BeforeValidator(_listed), _SCALARS]
Variants = Annotated[list[Text], Field(min_length=1), BeforeValidator(_listed), _SCALARS]
Mapped = Annotated[dict[str, T], BeforeValidator(lambda written: written or {})]
Position = Annotated[
    list[Annotated[float, Field(ge=-EDGE, le=EDGE, allow_inf_nan=False)]],
    Field(min_length=2, max_length=2),
    BeforeValidator(_paired),
    AfterValidator(_point),
]
Positions = Annotated[
    list[Position],
    BeforeValidator(_one_or_many_points, json_schema_input_type=list[Position] | Position),
]
Count = Annotated[int, Field(ge=0, le=MOST_GOODS), BeforeValidator(_whole)]
Amount = Annotated[int, Field(ge=1, le=MOST_GOODS), BeforeValidator(_whole)]
Measure = Annotated[float, Field(gt=0, le=EDGE, allow_inf_nan=False)]
Pronoun = Literal["he", "she", "it", "they"]
Shape = Literal["noun", "plural", "verb", "is", "was", "label"]
Script = Annotated[Any, WithJsonSchema({"type": ["string", "array", "object"]})]
"""A tree or a condition, which `townsfolk.behaviour` checks."""


def _usual(model: type, name: str) -> Any:
    return model.__dataclass_fields__[name].default  # type: ignore[attr-defined]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class SettingsSpec(Spec):
    """The game as a whole."""

    name: Name = Field(_usual(Settings, "name"), description="Shown to players as they connect.")
    spawns: Positions = Field([], description="Where new players start, taken in turn.")
    earshot: Measure = Field(_usual(Settings, "earshot"), description="Metres that speech carries.")
    sight: Measure = Field(_usual(Settings, "sight"), description="Metres that a player sees.")
    pace: Measure = Field(_usual(Settings, "pace"), description="A player's metres a second.")
    day: Measure = Field(_usual(Settings, "day"), description="Seconds in one day of the game.")
    dawn: float = Field(
        _usual(Settings, "dawn"), ge=0, lt=24, description="The hour at which the world starts."
    )
    refers: bool = Field(True, description="An NPC who does not know may say whom to ask.")
    purse: Mapped[Count] = Field({}, description="The goods that a new character starts with.")


class LookSpec(Spec):
    """The long form of a description."""

    text: Text = Field(description="What the player sees. {name} is their name.")
    when: Script = Field(None, description="The condition under which they see this.")
    do: Script = Field(None, description="Actions that happen as they do.")
    once: bool = Field(True, description="The 'do' happens once for each player.")


def _as_written(written: object) -> object:
    return written


Description = Annotated[
    Any,
    BeforeValidator(_as_written, json_schema_input_type=Text | LookSpec | list[Text | LookSpec]),
    Field(description="What a player sees on examining it; or cases, each with a 'text'."),
]
"""`townsfolk.content.things` checks it, case by case."""


class ThingSpec(Spec):
    """Something that stays where it is, and can be examined."""

    at: Annotated[Any, BeforeValidator(_as_written, json_schema_input_type=Name | Position)] = (
        Field(description="The key of a place, or [x, y].")
    )
    description: Description
    name: Name | None = Field(None, description="Shown to players. Default: the key.")
    aliases: Names = Field([], description="Other names that players may use.")
    hidden: bool = Field(False, description="'look' does not list it. Players must name it.")


class PlaceSpec(Spec):
    """Somewhere that players can see and walk to."""

    position: Position = Field(description="[x, y] in metres; x runs east and y north.")
    name: Name | None = Field(None, description="Shown to players. Default: the key.")
    hidden: bool = Field(False, description="Players do not see it until they are told of it.")
    description: Description = None


class NpcSpec(Spec):
    """A character who answers questions."""

    position: Position | None = Field(
        None, description="[x, y] in metres. Needed to serve the game."
    )
    knows: Texts = Field(description="Files under knowledge/. A later one overrides an earlier.")
    name: Name | None = Field(None, description="Shown to players. Default: the key, capitalised.")
    aliases: Names = Field([], description="Other names that players may use.")
    pronoun: Pronoun | None = Field(None, description="What others call it. Default: guessed.")
    refers: bool | None = Field(
        None, description="When it does not know, it may say whom to ask. Default: the world's."
    )
    description: Description = None
    greeting: Texts = Field([], description="Lines said once, in order, to each newcomer.")
    says: Mapped[Variants] = Field({}, description="Its own wording of built-in sentences.")
    behaviour: Script = Field(None, description="A behaviour tree, or the name of one in 'trees'.")
    speed: Measure = Field(_usual(Npc, "speed"), description="Metres that it walks in a second.")
    sells: Mapped[Amount] = Field({}, description="Goods that it sells, and their prices in coins.")
    buys: Mapped[Amount] = Field({}, description="Goods that it buys, and the coins that it pays.")
    deck: Name | None = Field(None, description="The deck that it duels with, from 'decks'.")
    skill: SkillSpec = Field(default_factory=Skill, description="How well it duels. Default: uct.")
    max_stake: Count = Field(_usual(Npc, "max_stake"), description="The most coins it will wager.")


class ItemSpec(Spec):
    """Something that players can own."""

    name: Name | None = Field(None, description="Shown to players. Default: the key.")
    plural: Name | None = Field(
        None, description="What follows a number. Default: the English plural."
    )
    aliases: Names = Field([], description="Other names that players may use.")
    description: Description = None
    bound: bool = Field(False, description="Its owner cannot drop it or give it away.")
    limit: Amount | None = Field(None, description="The most that one player may hold.")
    was: Names = Field([], description="Its former keys. Players' holdings of those become this.")
    earnings: Name | None = Field(None, description="A counter of the coins made by selling it.")


class CreatureSpec(ItemSpec):
    """A good that walks about, behind its owner or in the wild."""

    behaviour: Script = Field(None, description="A behaviour tree, or the name of one in 'trees'.")
    speed: Measure = Field(_usual(Creature, "speed"), description="Metres it walks in a second.")
    health: Amount = Field(_usual(Creature, "health"), description="The blows that kill it.")
    positions: Positions = Field([], description="A wild one lives at each of these.")
    respawn: Measure = Field(
        _usual(Creature, "respawn"), description="Seconds until a wild one that is gone returns."
    )


class QuestSpec(Spec):
    """Something that an NPC asks of players."""

    giver: Name = Field(description="The key of the NPC who gives it.")
    goal: Script = Field(description="The condition that completes it.")
    title: Name | None = Field(None, description="Shown to players. Default: the key.")
    summary: Text = Field("", description="What the player is to do.")
    counts: dict[Name, Name] = Field(
        {}, description="Counters of its goal that players see, each with the words for it."
    )
    when: Script = Field(None, description="The condition on which it starts.")
    start: Script = Field(None, description="What the giver does as it starts.")
    reward: Script = Field(None, description="What the giver does once the goal is met.")
    was: Names = Field([], description="Its former keys. Progress made under those still counts.")


class EndingSpec(Spec):
    """One way in which a player's story ends, by the action 'end'."""

    text: Text = Field(description="What the player reads. {name} is their name.")
    title: Name | None = Field(None, description="Shown above the text. Default: the key.")
    final: bool = Field(True, description="Play stops until they restart. If not, it goes on.")


class WorldFile(Spec):
    """A file under world/. Any section may be split over several."""

    world: SettingsSpec = Field(default_factory=SettingsSpec)
    places: dict[str, PlaceSpec] = {}
    npcs: dict[str, NpcSpec] = {}
    items: dict[str, ItemSpec] = {}
    creatures: dict[str, CreatureSpec] = {}
    quests: dict[str, QuestSpec] = {}
    things: dict[str, ThingSpec] = {}
    endings: dict[str, EndingSpec] = {}
    trees: dict[str, Script] = Field({}, description="Behaviour trees, by name.")
    cards: dict[str, CardSpec] = {}
    decks: dict[str, DeckSpec] = {}
    says: dict[str, Variants] = Field({}, description="The game's wording of built-in sentences.")
    english: dict[str, Any] = Field({}, description="Additions to the words that NPCs understand.")


_ONCE = "It happens once for each player. Default: only if they gain goods or a count for nothing."


class CaseSpec(Spec):
    """The long form of a fact."""

    value: Variants = Field(description="One value or several; for a location, also [x, y].")
    hidden: bool = Field(False, description="Told when asked for, and never volunteered.")
    when: Script = Field(None, description="The condition under which it is known.")
    spreads: bool = Field(False, description="NPCs who meet pass it on, with its source.")
    do: Script = Field(None, description="Actions that are carried out as it is told.")
    once: bool | None = Field(None, description=_ONCE)


class SubjectSpec(Spec):
    """Something to ask about. Every key but these is a predicate."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Variants | CaseSpec | list[CaseSpec | Variants]]

    aliases: Names = Field([], description="Other names that players may use.")
    hidden: bool = Field(False, description="Told when asked for, and never volunteered.")
    when: Script = Field(None, description="The condition under which any of it is known.")
    pronoun: Pronoun | None = Field(None, description="What NPCs call it. Default: guessed.")
    said_as: Name | None = Field(
        None, description="Its name in a sentence: 'a pig', 'the inn', 'flour'. Default: guessed."
    )


class PredicateSpec(Spec):
    """How a predicate is asked for and answered."""

    asked_as: Names = Field([], description="Words and phrases that ask for it.")
    answer: Text | None = Field(None, description="The reply, with {subject} and {value}.")
    shape: Shape | None = Field(None, description="Its part in a sentence. Default: guessed.")


class NotedSpec(Spec):
    """The fact that a reply is an account of. It then counts as 'told'."""

    subject: Name
    predicate: Name | None = None
    value: Name | None = Field(None, description="What it comes to. Accounts with one value agree.")


def _as_subject(written: object) -> object:
    return {"subject": written} if isinstance(written, str) else written


Noted = Annotated[NotedSpec, BeforeValidator(_as_subject, json_schema_input_type=Name | NotedSpec)]


class ReplySpec(Spec):
    """A written reply, one of its cases, or an answer to the question that it asks."""

    hears: Names = Field([], description="Examples of what players say, matched by meaning.")
    shown: Names = Field([], description="Goods that set it off when a player shows one.")
    when: Script = Field(None, description="The condition under which it is said.")
    say: "Said" = Field(description="The words; or variants, said in turn; or a list of cases.")
    do: Script = Field(None, description="Actions that are carried out as it is said.")
    once: bool | None = Field(None, description=_ONCE)
    journal: Noted | None = Field(None, description="The subject that it is noted under.")
    hidden: bool = Field(False, description="Said only to a sure match, and never offered.")
    answers: dict[str, "ReplySpec | Said"] = Field(
        {}, description="It asks, and waits for 'yes', 'no', an answer of your own or 'otherwise'."
    )


Said = Variants | list[ReplySpec | Variants]


class KnowledgeFile(Spec):
    """A file under knowledge/."""

    facts: dict[str, SubjectSpec] = Field({}, description="Subject, then predicate, then value.")
    predicates: dict[str, PredicateSpec] = {}
    replies: dict[str, ReplySpec | Said] = Field({}, description="Written replies, by name.")
    english: dict[str, Any] = Field({}, description="Additions to the words that NPCs understand.")
