"""Cards, decks and an NPC's skill as authors write them, and the checks that span entries."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, WithJsonSchema

from townsfolk.duel.cards import Card, Cue, Deck, Effect, Kind, Target
from townsfolk.duel.skill import Skill, parse_skill
from townsfolk.faults import Fault, quote, suggest
from townsfolk.names import spoken

__all__ = ["CardSpec", "DeckSpec", "Skill", "SkillSpec", "build_decks"]

# A card costs at least 1 and decks are finite, so every turn and every duel comes to an end.
MAX_COST = 6
MAX_AMOUNT = 20
MAX_DRAW = 3
MAX_CUES = 8
MIN_DECK, MAX_DECK = 10, 60

# The targets that make sense for each effect that needs one. The first is the default.
TARGETS: dict[str, tuple[Target, ...]] = {
    "damage": ("anything", "opponent", "creature", "tapped creature"),
    "destroy": ("creature", "tapped creature"),
    "boost": ("own creature",),
    "counter": ("spell",),
}

Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]


class _Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class EffectSpec(_Spec):
    """What a spell does, or what a creature does when its owner taps it."""

    target: Target | None = Field(None, description="Narrows what the card may be aimed at.")
    damage: Amount = Field(0, description="Damage dealt to the target.")
    destroy: bool = Field(False, description="Destroys the target creature.")
    boost: Amount = Field(0, description="Power and toughness added until the turn ends.")
    counter: bool = Field(False, description="Cancels the card that the opponent just played.")
    destroy_all: bool = Field(False, description="Destroys every creature on both sides.")
    self_damage: Amount = Field(0, description="Damage dealt to the card's own player.")
    heal: Amount = Field(0, description="Life gained by the card's own player.")
    draw: int = Field(0, ge=0, le=MAX_DRAW, description="Cards drawn by the card's own player.")


class CueSpec(_Spec):
    """One reason for the greedy player to play a card. Every part given must hold."""

    life_below: Amount | None = Field(None, description="Its own life is under this.")
    life_above: Amount | None = Field(None, description="Its own life is over this.")
    outnumbered: bool | None = Field(None, description="The opponent has more creatures.")
    kills: bool | None = Field(None, description="The target, creature or opponent, would die.")
    at_opponent: bool | None = Field(None, description="The target is the opponent.")
    target_flies: bool | None = Field(None, description="The target has flying.")
    target_power: Amount | None = Field(None, description="The target has this power or more.")
    target_cost: Amount | None = Field(None, description="The target cost this or more.")


class CardSpec(_Spec):
    """One card of the tavern game."""

    name: str | None = Field(
        None, min_length=1, max_length=30, description="Shown to players. Default: the key."
    )
    kind: Kind = Field(
        "creature", description="A sorcery is played on your own turn; an instant at any time."
    )
    cost: int = Field(ge=1, le=MAX_COST, description="Mana needed to play it.")
    power: Amount | None = Field(None, description="Damage that a creature deals in combat.")
    toughness: int | None = Field(
        None, ge=1, le=MAX_AMOUNT, description="Damage within one turn that kills a creature."
    )
    flying: bool = Field(False, description="Only another flyer can block this creature.")
    does: EffectSpec | None = Field(None, description="A spell's effect or a creature's ability.")
    play_when: list[CueSpec] | None = Field(
        None,
        max_length=MAX_CUES,
        description="The greedy player plays the spell, or uses the ability, when any of these"
        " holds. Default: whenever it can.",
    )
    flavour: str = Field("", max_length=200, description="A line of colour, with no effect.")


class DeckSpec(_Spec):
    """A deck. An NPC plays with it, and lends its challenger a copy."""

    cards: dict[str, Annotated[int, Field(ge=1, le=MAX_DECK)]] = Field(
        description=f"Copies of each card, by its key: {MIN_DECK} to {MAX_DECK} in all."
    )


SkillSpec = Annotated[
    Skill,
    PlainValidator(parse_skill),
    PlainSerializer(str, return_type=str),
    WithJsonSchema(
        {
            "type": "string",
            "pattern": "^(greedy|(alphabeta|uct)( +[0-9]+)?)$",
            "examples": ["greedy", "alphabeta", "uct", "uct 200"],
        }
    ),
]


def build_decks(
    cards: Mapping[str, CardSpec], decks: Mapping[str, DeckSpec]
) -> tuple[dict[str, Deck], list[Fault]]:
    """Return the decks by name, and every fault in them and their cards."""
    problems = [
        fault.under("cards", key) for key, spec in cards.items() for fault in _card_problems(spec)
    ]
    built = {key: _build_card(number, key, cards[key]) for number, key in enumerate(cards)}
    ready = {}
    for name, deck in decks.items():
        faults = list(_deck_problems(deck, built))
        problems += [fault.under("decks", name) for fault in faults]
        if not faults:
            copies = (built[key] for key, count in deck.cards.items() for _ in range(count))
            ready[name] = Deck(name, tuple(copies))
    return ready, problems


def _card_problems(card: CardSpec) -> Iterator[Fault]:
    if card.kind == "creature":
        if card.power is None or card.toughness is None:
            yield Fault(
                (), "a creature needs power and toughness", "For a spell, add 'kind: instant'."
            )
        if card.play_when is not None and card.does is None:
            yield Fault(
                ("play_when",), "play_when is for spells and abilities", "Remove it or add 'does'."
            )
    else:
        if card.does is None:
            yield Fault((), "a spell needs an effect", "Add one, such as 'does: {damage: 2}'.")
        for key in ("power", "toughness", "flying"):
            if key in card.model_fields_set:
                yield Fault(
                    (key,), f"only a creature has {key}", "Remove it or use 'kind: creature'."
                )
    if card.does is not None:
        yield from _effect_problems(card.does, card.kind)


def _effect_problems(does: EffectSpec, kind: Kind) -> Iterator[Fault]:
    aimed = _aimed_effects(does)
    if not any(does.model_dump(exclude={"target"}).values()):
        yield Fault(("does",), "this does nothing", "Give an effect, such as 'damage: 2'.")
    elif len(aimed) > 1:
        yield Fault(("does",), "a card has one target", f"Keep only one of {' and '.join(aimed)}.")
    elif does.target and not aimed:
        yield Fault(("does", "target"), f"only {', '.join(TARGETS)} take a target", "Remove it.")
    elif does.target and does.target not in TARGETS[aimed[0]]:
        message = f"the target of {aimed[0]} is {' or '.join(TARGETS[aimed[0]])}"
        yield Fault(("does", "target"), message, "Change it, or remove it.")
    if does.counter and kind == "sorcery":
        yield Fault(("kind",), "a sorcery cannot answer another card", "Use 'kind: instant'.")


def _deck_problems(deck: DeckSpec, cards: Mapping[str, Card]) -> Iterator[Fault]:
    for key in deck.cards:
        if key not in cards:
            fix = suggest(key, cards) or "Add it under 'cards'."
            yield Fault(("cards", key), f"there is no card {quote(key)}", fix)
    size = sum(deck.cards.values())
    if not MIN_DECK <= size <= MAX_DECK:
        message = f"a deck holds {MIN_DECK} to {MAX_DECK} cards, and this one has {size}"
        yield Fault(("cards",), message, "Add some." if size < MIN_DECK else "Remove some.")


def _aimed_effects(does: EffectSpec) -> list[str]:
    return [effect for effect in TARGETS if getattr(does, effect)]


def _build_card(number: int, key: str, spec: CardSpec) -> Card:
    effect = None
    if spec.does is not None:
        usual = next((TARGETS[aimed][0] for aimed in _aimed_effects(spec.does)), None)
        effect = Effect(spec.does.target or usual, **spec.does.model_dump(exclude={"target"}))
    cues = [CueSpec()] if spec.play_when is None else spec.play_when
    return Card(
        number=number,
        name=spec.name or spoken(key).title(),
        kind=spec.kind,
        cost=spec.cost,
        power=spec.power or 0,
        toughness=spec.toughness or 0,
        flying=spec.flying,
        effect=effect,
        cues=tuple(Cue(**cue.model_dump()) for cue in cues),
        flavour=spec.flavour,
    )
