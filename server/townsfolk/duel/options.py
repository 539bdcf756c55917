"""The numbered choices that a person is offered, and why others are not among them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from townsfolk.duel.cards import Card
from townsfolk.duel.choices import source_card
from townsfolk.duel.pieces import (
    ATTACK,
    ATTACKERS,
    BLOCK,
    BLOCKERS,
    FIGHT,
    MAIN,
    MAX_CREATURES,
    NOTHING,
    OPPONENT,
    PASS,
    PLAY,
    STAY,
    USE,
    Move,
)
from townsfolk.duel.rules import Duel
from townsfolk.duel.wording import Wording, label
from townsfolk.names import fold


@dataclass(frozen=True, slots=True)
class Option:
    """One choice. It may stand for several moves, as an attack with everything does."""

    label: str
    moves: tuple[Move, ...]
    card: int | None = None
    creatures: tuple[int, ...] = ()
    target: int = NOTHING


class Options:
    """The choices of the seat that `words` addresses. There are none unless it is to move."""

    def __init__(self, duel: Duel, words: Wording) -> None:
        self._duel, self._words = duel, words
        self._mine, self._theirs = duel.sides[words.seat], duel.sides[1 - words.seat]
        moves = duel.moves if duel.player == words.seat else []
        self.hand = sorted(self._mine.hand, key=lambda card: (card.cost, card.name))
        self.all = [option for move in moves for option in self._offer(move)]
        places: dict[int | None, int] = {card.number: at for at, card in enumerate(self.hand)}
        self.all.sort(key=lambda option: places.get(option.card, len(self.hand)))
        if moves and duel.phase in (ATTACKERS, BLOCKERS):
            self.all += self._shortcuts()

    def prompt(self) -> str:
        duel, say = self._duel, self._words.say
        if not self.all:
            return say("prompt_thinking")
        if duel.phase in (ATTACKERS, BLOCKERS):
            return say(f"prompt_{duel.phase}", card=self._name(duel.undecided[0]))
        if duel.stack:
            return say("prompt_answer", card=duel.stack[-1].card.name)
        return say(f"prompt_{duel.phase}")

    def concerns(self, typed: str) -> bool:
        """Whether a line is meant as a move, legal or not, rather than as speech."""
        words = _words(typed)
        names = [each.label for each in self.all] + [card.name for card in self.hand]
        return bool(words) and (
            (len(words) == 1 and words[0].isdecimal())
            or words[0] in _words(self._words.say("move_words"))
            or words in map(_words, names)
        )

    def pick(self, typed: str) -> Option | str:
        """The option that a number or some of its words name, or else why there is none."""
        say = self._words.say
        if not self.all:
            return say("not_your_go")
        numbered = {str(number): option for number, option in enumerate(self.all, 1)}
        if (number := typed.rstrip(".")) in numbered:
            return numbered[number]
        fitting = {n: each for n, each in numbered.items() if _fits(typed, each.label)}
        # Someone must attack once an attack is begun, so there is no passing while choosing who.
        if _words(typed) == _words(say("pass_word")) and self._duel.phase != ATTACKERS:
            return next(each for each in self.all if each.moves == (self._duel.moves[-1],))
        for option in fitting.values():
            # "Attack with owl" also fits an attack with owl and wolf, but means the lesser.
            rivals = [each.label for each in fitting.values() if each is not option]
            least = all(_fits(option.label, r) and not _fits(r, option.label) for r in rivals)
            if least or _words(option.label) == _words(typed):
                return option
        if fitting:
            listed = "; ".join(f"{n}. {each.label}" for n, each in fitting.items())
            return say("which_move", moves=listed)
        return self._explain(typed) or say("no_such_move", count=len(self.all))

    def why_not(self, card: Card) -> str | None:
        """Why a card in hand cannot be played now, or None if it can."""
        duel = self._duel
        if any(option.card == card.number for option in self.all):
            return None
        if not self.all:
            reason = "not_your_go"
        elif card.cost > self._mine.mana:
            reason = "too_dear"
        elif duel.phase in (ATTACKERS, BLOCKERS):
            reason = "choose_first"
        elif card.kind != "instant" and (duel.phase != MAIN or duel.stack):
            reason = "not_instant"
        else:
            reason = "no_room" if card.kind == "creature" else "no_target"
        return self._words.say(
            reason,
            card=card.name,
            cost=card.cost,
            mana=self._mine.mana,
            most=MAX_CREATURES,
            rules=self._words.rules(card),
        )

    def _explain(self, typed: str) -> str | None:
        say, duel = self._words.say, self._duel
        attack = _fits(say("attack_word"), typed)
        for card in () if attack else self._mine.hand:
            if _mentions(typed, card.name):
                aimed = say("wrong_target", card=card.name, rules=self._words.rules(card))
                return self.why_not(card) or aimed
        for creature in self._mine.creatures:
            if _mentions(typed, creature.card.name):
                if creature.tapped:
                    return say("is_tapped", card=creature.card.name)
                if duel.phase == BLOCKERS:
                    if not all(map(creature.can_block, duel.attackers())):
                        return say("cannot_reach", card=creature.card.name)
                elif creature.new:
                    return say("is_new", card=creature.card.name)
        return say("cannot_attack") if attack and FIGHT not in duel.moves else None

    def _name(self, id: int) -> str:
        side = self._mine if self._mine.creature(id) else self._theirs
        return label(self._duel.creature(id), side)

    def _offer(self, move: Move) -> Iterator[Option]:
        duel, say = self._duel, self._words.say
        verb, source, target = move
        if move == FIGHT:
            yield from self._attacks()
        elif move == PASS:
            key = "move_allow" if duel.stack else f"move_end_{duel.phase}"
            yield Option(say(key), (move,))
        elif verb in (PLAY, USE):
            card = source_card(duel, move)
            aim = {NOTHING: "", OPPONENT: "_at_opponent"}.get(target, "_at_creature")
            text = say(
                f"move_{verb}{aim}",
                card=card.name if verb == PLAY else self._name(source),
                other=self._name(target) if target > 0 else "",
            )
            played, users = (source, ()) if verb == PLAY else (None, (source,))
            yield Option(text, (move,), played, users, target)
        elif verb == BLOCK:
            text = say("move_block", card=self._name(source), other=self._name(target))
            yield Option(text, (move,), creatures=(source,), target=target)
        elif verb == ATTACK:
            yield self._attack_with([source], move)
        elif duel.phase == ATTACKERS and len(duel.undecided) == 2 and not duel.attackers():
            # Someone must attack, so keeping this one back sends the last: the label says so.
            yield self._attack_with(duel.undecided[1:], move)
        else:
            yield Option(say(f"move_stay_{duel.phase}", card=self._name(source)), (move,))

    def _attacks(self) -> Iterator[Option]:
        ready = [each.id for each in self._mine.creatures if not (each.tapped or each.new)]
        sends = [(ATTACK, id, NOTHING) for id in ready]
        if len(ready) == 1:
            yield self._attack_with(ready, FIGHT)
            return
        yield self._attack_with(ready, FIGHT, *sends)
        if len(ready) == 2:
            yield self._attack_with(ready[:1], FIGHT, sends[0], (STAY, ready[1], NOTHING))
            yield self._attack_with(ready[1:], FIGHT, (STAY, ready[0], NOTHING))
        else:
            yield Option(self._words.say("move_choose_attackers"), (FIGHT,))

    def _attack_with(self, ids: Sequence[int], *moves: Move) -> Option:
        names = self._words.list(map(self._name, ids))
        return Option(self._words.say("move_attack", cards=names), moves, creatures=tuple(ids))

    def _shortcuts(self) -> Iterator[Option]:
        """One answer for all the creatures that have still to be asked."""
        duel, attackers = self._duel, self._duel.attackers()
        rest = duel.undecided
        if duel.phase == BLOCKERS:
            rest = [id for id in rest if any(map(duel.creature(id).can_block, attackers))]
        if len(rest) > 1 and duel.phase == ATTACKERS:
            yield self._attack_with(rest, *((ATTACK, id, NOTHING) for id in rest))
        if len(rest) > 1 and attackers:
            stays = tuple((STAY, id, NOTHING) for id in rest)
            yield Option(self._words.say(f"move_no_more_{duel.phase}"), stays)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def _fits(typed: str, text: str) -> bool:
    wanted = set(_words(typed))
    return bool(wanted) and wanted <= set(_words(text))


def _mentions(typed: str, name: str) -> bool:
    return not set(_words(typed)).isdisjoint(_words(name))
