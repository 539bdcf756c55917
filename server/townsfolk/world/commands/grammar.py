"""Reads the arguments of commands: ways to walk, amounts of goods, and names."""

import re
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files
from typing import Any, TypeVar

import yaml

from townsfolk.content.game import Game
from townsfolk.geometry import Point
from townsfolk.inflection import read_number
from townsfolk.messages import COIN
from townsfolk.names import fold, key_of, likeness
from townsfolk.world.bodies import Body

T = TypeVar("T")

WORDS: dict[str, Any] = {
    kind: listed
    for file in (files("townsfolk.world.commands") / f for f in ("commands.yaml", "looking.yaml"))
    for kind, listed in yaml.load(file.read_bytes(), yaml.CBaseLoader).items()
}
LONGEST_NUMBER = 7
"""Words, as in `two thousand three hundred and forty five`."""
LONGEST_CALL = 3
"""Words of a name by which somebody is called."""
NUMBER = r"[0-9]{1,7}(?:\.[0-9]{1,20})?"
_POSITION = re.compile(rf"(-?{NUMBER}) ?, ?(-?{NUMBER})")


def words(text: str) -> list[str]:
    return key_of(text).rstrip(".!").split()


def after(words: list[str], *kinds: str) -> list[str]:
    """Drop a leading word of each of these kinds in turn, if more words follow it."""
    for kind in kinds:
        if len(words) > 1 and words[0] in WORDS[kind]:
            words = words[1:]
    return words


def split_at(words: list[str], kind: str) -> tuple[list[str], list[str]]:
    """The words before and after the last one of a kind; or all of them, and none."""
    for at in range(len(words) - 2, 0, -1):
        if words[at] in WORDS[kind]:
            return words[:at], words[at + 1 :]
    return words, []


def position(words: list[str]) -> Point | None:
    match = _POSITION.fullmatch(" ".join(words))
    return (float(match[1]), float(match[2])) if match else None


def goods(words: list[str], known: Mapping[str, str]) -> tuple[str, int | None] | None:
    """A good's key and its count, which is 0 for all and None where none is given."""
    if good := known.get(" ".join(words)):
        return good, None
    for at in range(min(len(words) - 1, LONGEST_NUMBER), 0, -1):
        every = at == 1 and words[0] in WORDS["all"]
        count = 0 if every else read_number(words[:at])
        if (every or count) and (good := known.get(" ".join(after(words[at:], "articles")))):
            return good, count
    good = known.get(" ".join(after(words, "articles"))) if len(words) > 1 else None
    return (good, None) if good else None


def challenge(words: list[str], known: Mapping[str, str]) -> tuple[list[str], int]:
    """The name and the stake in `gorun for 5 coins`. Either may be missing."""
    for at in range(len(words)):
        staked = goods(words[at:], known) or goods([*words[at:], COIN], known)
        if staked and staked[0] == COIN and staked[1]:
            return [word for word in words[:at] if word not in WORDS["for"]], staked[1]
    return words, 0


def named(words: list[str], names: Iterable[tuple[str, T]]) -> list[T]:
    """What goes by exactly these words; or by them but for accents; or has them all in its name."""
    wanted = after(words, "articles")
    plain = list(map(fold, wanted))
    whole: dict[T, None] = {}
    alike: dict[T, None] = {}
    partly: dict[T, None] = {}
    for name, thing in names:
        spelt = after(key_of(name).split(), "articles")
        if spelt == wanted:
            whole[thing] = None
        elif (folded := list(map(fold, spelt))) == plain:
            alike[thing] = None
        elif plain and set(plain) <= set(folded):
            partly[thing] = None
    return list(whole or alike or partly)


def names(game: Game, bodies: Iterable[Body]) -> Iterator[tuple[str, Body]]:
    """Each body under every name that it goes by."""
    for body in bodies:
        yield body.label, body
        if body.kind:
            yield body.kind, body
        if body.role == "npc":
            yield from ((alias, body) for alias in game.npcs[body.id].aliases)


def without_a_call(words: list[str], names: Iterable[tuple[str, Body]]) -> list[str]:
    """The words less a name that opens or closes them, if more is said."""
    callings = list(names)
    for length in range(min(len(words) - 1, LONGEST_CALL), 0, -1):
        for name, rest in (words[:length], words[length:]), (words[-length:], words[:-length]):
            if name[0] not in WORDS["articles"] and named(name, callings):
                return rest
    return words


def addressed(typed: list[str], names: Iterable[tuple[str, Body]]) -> tuple[Body | None, str]:
    """The one listener whom a line starts by naming, and the rest of the line."""
    company = list(names)
    # Players choose their names, and may pick `To` or `Ann,` to catch what is meant for Ann.
    # So only a whole name counts, and a line that could be for two of them is for neither.
    players = {likeness(name): body for name, body in company if body.role == "player"}
    line = after(typed, "to")
    readings = {
        players[name]: " ".join(rest)
        for first, *rest in (typed, line)
        for name in map(likeness, (first, first.rstrip(",:")))
        if rest and name in players
    }
    npcs = [(name, body) for name, body in company if body.role == "npc"]
    # A player's whole name beats one word of an NPC's, but `the` must not catch `the butcher`.
    for length in range(min(len(line) - 1, 5), 1 if readings else 0, -1):
        found = named(words(" ".join(line[:length]).rstrip(",:")), npcs)
        if len(found) == 1:
            readings[found[0]] = " ".join(line[length:])
            break
    return readings.popitem() if len(readings) == 1 else (None, "")
