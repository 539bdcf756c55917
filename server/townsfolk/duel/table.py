"""The table as one seat sees it: as data for a browser, and as text for a terminal.

Both are made from a `SeatView`, so neither can show what the seat may not know.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from townsfolk.duel.cards import Card
from townsfolk.duel.match import SeatView
from townsfolk.duel.options import Option, Options
from townsfolk.duel.pieces import MAIN, NOTHING, OPPONENT, Creature, Event, Side, Spell
from townsfolk.duel.wording import Wording, label

Data = dict[str, Any]


def table_data(view: SeatView, words: Wording, events: Sequence[Event]) -> Data:
    """Everything on the table. `events` are what has happened since it was last shown."""
    duel = view.known
    mine, theirs = duel.sides[view.seat], duel.sides[1 - view.seat]
    options = Options(duel, words)
    return {
        "opponent": words.opponent,
        "turn": duel.turn,
        "your_turn": duel.active == view.seat,
        "phase": duel.phase,
        "you": _side(mine, words, len(mine.hand), len(mine.library)),
        "them": _side(theirs, words, view.hidden, len(theirs.library) - view.hidden),
        "hand": [_card(card, words) | {"why_not": options.why_not(card)} for card in options.hand],
        "stack": [_spell(spell, words) for spell in duel.stack],
        "story": [words.tell(event) for event in events],
        "prompt": options.prompt(),
        "asked": duel.undecided[0] if duel.undecided and options.all else None,
        "moves": [_move(number, option) for number, option in enumerate(options.all, 1)],
    }


def table_text(table: Data, words: Wording, events: Sequence[Event], whole: bool = False) -> str:
    """The story, then the table if there is a choice to make or `whole` asks for it."""
    lines = [
        f"-- {line} --" if event.kind == "turn" else line
        for event, line in zip(events, table["story"], strict=True)
    ]
    if table["moves"] or whole:
        lines += ["", *_side_lines(table, "them", words), *_side_lines(table, "you", words)]
        if table["hand"] and (whole or (table["phase"] == MAIN and not table["stack"])):
            lines.append(words.say("your_hand"))
            lines += [f"  {_card_line(card, words)}" for card in table["hand"]]
        for spell in table["stack"][-1:]:
            lines.append(words.say("waiting_card", card=_card_line(spell["card"], words)))
        prompt = table["prompt"]
        lines.append(words.say("type_a_number", prompt=prompt) if table["moves"] else prompt)
        lines += [f"  {move['number']}. {move['label']}" for move in table["moves"]]
    return "\n".join(lines)


def _card(card: Card, words: Wording) -> Data:
    return {
        "number": card.number,
        "name": card.name,
        "kind": card.kind,
        "cost": card.cost,
        "power": card.power,
        "toughness": card.toughness,
        "flying": card.flying,
        "text": words.rules(card),
        "flavour": card.flavour,
    }


def _creature(creature: Creature, side: Side, words: Wording) -> Data:
    return _card(creature.card, words) | {
        "id": creature.id,
        "label": label(creature, side),
        "power": creature.power,
        "toughness": creature.health,
        "tapped": creature.tapped,
        "new": creature.new,
        "attacking": creature.attacking,
        "blocking": creature.blocking or None,
    }


def _side(side: Side, words: Wording, hand: int, library: int) -> Data:
    return {
        "life": side.life,
        "mana": side.mana,
        "hand": hand,
        "library": library,
        "creatures": [_creature(creature, side, words) for creature in side.creatures],
    }


def _spell(spell: Spell, words: Wording) -> Data:
    yours = spell.seat == words.seat
    return {
        "card": _card(spell.card, words),
        "yours": yours,
        "target": _target(spell.target, "them" if yours else "you"),
    }


def _move(number: int, option: Option) -> Data:
    return {
        "number": number,
        "label": option.label,
        "command": f"/play {number}",
        "card": option.card,
        "creatures": list(option.creatures),
        "target": _target(option.target, "them"),
    }


def _target(target: int, opponent: str) -> int | str | None:
    return {NOTHING: None, OPPONENT: opponent}.get(target, target)


def _side_lines(table: Data, whose: str, words: Wording) -> Iterator[str]:
    side = table[whose]
    yield words.say(f"side_{whose}", **side)
    foes = table["you" if whose == "them" else "them"]["creatures"]
    labels = {foe["id"]: foe["label"] for foe in foes}
    for each in side["creatures"]:
        if each["attacking"]:
            note = words.say("note_attacking")
        elif each["blocking"] in labels:
            note = words.say("note_blocking", other=labels[each["blocking"]])
        elif each["tapped"]:
            note = words.say("note_tapped")
        elif each["new"] and table["your_turn"] == (whose == "you"):
            note = words.say("note_new")
        else:
            note = ""
        numbers = f"{each['power']}/{each['toughness']}"
        yield "  " + " ".join(filter(None, [each["label"], numbers, note, each["text"]]))


def _card_line(card: Data, words: Wording) -> str:
    key = "line_creature" if card["kind"] == "creature" else "line_spell"
    return words.say(key, **card).rstrip()
