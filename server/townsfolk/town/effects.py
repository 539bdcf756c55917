"""A reply's deal as effects. The caller owns the world, so nothing changes here."""

from dataclasses import replace

from townsfolk.content.game import Game
from townsfolk.content.goods import amount, most_held
from townsfolk.content.voice import fill
from townsfolk.messages import ENDING, Deal, Memory, Sheet
from townsfolk.messages.talk import MOST_SPENT
from townsfolk.talk.situation import DONE, SPENT
from townsfolk.town.reply import (
    AnyEffect,
    CounterEffect,
    Effect,
    EndEffect,
    FlagEffect,
    RumourEffect,
)


def effects_of(game: Game, deal: Deal, player: str) -> list[AnyEffect]:
    effects: list[AnyEffect] = [Effect("take", g, -n) for g, n in deal.goods.items() if n < 0]
    effects += [Effect("give", good, count) for good, count in deal.goods.items() if count > 0]
    flags = {flag: value for flag, (_, value) in deal.flags.items()}
    end = game.endings.get(flags.pop(ENDING, ""))
    effects += [FlagEffect("set", flag, value) for flag, value in flags.items()]
    effects += [CounterEffect("add", name, count) for name, count in deal.counters.items() if count]
    effects += [FlagEffect("set_world_flag", *flag) for flag in deal.world_flags.items()]
    for tale in deal.tales:
        text = fill(tale.text, {"name": player})
        effects.append(RumourEffect("rumour", deal.body, tale.name, text))
    if end:
        effects.append(EndEffect("end", end.key, end.title, end.told_to(player), end.final))
    return effects


def objection(game: Game, deal: Deal, player: str, sheet: Sheet) -> str | None:
    """Why the player cannot hold what they would be given."""
    for good, gain in deal.goods.items():
        if gain > 0 and sheet.goods.get(good, 0) + gain > (most := most_held(game, good)):
            return game.voice.say("full", name=player, goods=amount(game, good, most))
    return None


def with_spent(memory: Memory, deal: Deal) -> Memory:
    """A caller that keeps the memory and no flags must not hand out a gift twice either."""
    marks = (f"{v} {flag}" for flag, (_, v) in deal.flags.items() if flag.startswith("@once"))
    return replace(memory, spent=tuple(dict.fromkeys((*memory.spent, *marks)))[-MOST_SPENT:])


def spent_flags(memory: Memory | None) -> dict[str, str]:
    marks = (mark.partition(" ") for mark in (memory.spent if memory else ()))
    return {f: value for value, _, f in marks if f.startswith("@once") and value in (SPENT, DONE)}
