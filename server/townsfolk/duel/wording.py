"""Cards, creatures and events in words, as one seat is told them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from string import ascii_uppercase

from townsfolk.duel.cards import Card, Effect
from townsfolk.duel.pieces import Creature, Event, Side

_EFFECTS = ("damage", "destroy", "boost", "counter", "destroy_all", "heal", "self_damage", "draw")


@dataclass(frozen=True, slots=True)
class Wording:
    """Sentences for the player in `seat`. `voice(key, **values)` looks one up and fills it in."""

    voice: Callable[..., str]
    seat: int
    opponent: str

    def say(self, key: str, /, **values: object) -> str:
        return self.voice(f"duel_{key}", npc=self.opponent, **values)

    def list(self, names: Iterable[str]) -> str:
        *first, last = names
        if not first:
            return last
        others = reduce(lambda said, name: self.voice("list_next", others=said, next=name), first)
        return self.say("and", first=others, last=last)

    def rules(self, card: Card) -> str:
        """What is printed on a card, below its name and numbers."""
        parts = [self.say("card_flying")] if card.flying else []
        if card.effect:
            parts += [self.say(f"card_{card.kind}"), *self._effects(card.effect)]
        return " ".join(parts)

    def tell(self, event: Event) -> str:
        """One event. The name of a card that the opponent draws is withheld here."""
        yours = event.seat == self.seat
        secret = event.kind == "draw" and not yours
        return self.say(
            f"{'you' if yours else 'they'}_{event.kind}",
            card=event.card.name if event.card and not secret else "",
            other=event.other.name if event.other else "",
            amount=event.amount,
        )

    def _effects(self, effect: Effect) -> Iterable[str]:
        target = self.say("target_" + effect.target.replace(" ", "_")) if effect.target else ""
        for name in _EFFECTS:
            if amount := getattr(effect, name):
                yield self.say(f"effect_{name}", amount=amount, target=target)


def label(creature: Creature, side: Side) -> str:
    """A creature's name, with a letter if it has a twin on its side."""
    name = creature.card.name
    twins = [each for each in side.creatures if each.card.name == name]
    return f"{name} {ascii_uppercase[twins.index(creature)]}" if len(twins) > 1 else name
