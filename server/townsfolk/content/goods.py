"""Goods in words, and how many of them a player may hold."""

from collections.abc import Collection, Iterable, Mapping

from townsfolk.content.game import Game, Good, Npc
from townsfolk.inflection import is_unique, plurals_typed, without_article
from townsfolk.names import key_of

MOST_HELD = 10**12
MOST_CREATURES = 20
"""Of one kind behind one player, unless the game gives another `limit`."""


def most_held(game: Game, key: str) -> int:
    limit = game.goods[key].limit if key in game.goods else None
    return limit or (MOST_CREATURES if key in game.creatures else MOST_HELD)


def noun(game: Game, key: str, count: int) -> str:
    """What follows `no` or `your`: `pig`, `boots`, `flour`, `Moon Blade`.

    A good that the game no longer lists is still owned, and goes by its key.
    """
    good = game.goods.get(key)
    if good is None:
        return key
    return without_article(good.name) if count == 1 or is_unique(good.name) else good.plural


def unit(game: Game, key: str, count: int) -> str:
    """What follows a number: `pigs`, `pairs of boots`, `measures of flour`."""
    good = game.goods.get(key)
    return good.units[count != 1] if good else key


def amount(game: Game, key: str, count: int) -> str:
    return game.goods[key].counted(count) if key in game.goods else f"{count} {key}"


def listed(game: Game, lots: Mapping[str, int]) -> str:
    """`2 hams and 1 apple`"""
    return game.voice.listed([amount(game, key, count) for key, count in lots.items()])


def earnings(game: Game, buyer: Npc, lots: Mapping[str, int]) -> dict[str, int]:
    """What a sale adds to each of the seller's counters."""
    earned: dict[str, int] = {}
    for key, count in lots.items():
        if counter := game.goods[key].earnings:
            earned[counter] = earned.get(counter, 0) + count * buyer.buys[key]
    return earned


def kinds_held(game: Game, key: str, held: Collection[str]) -> list[str]:
    """What somebody may mean by their `sword`: that good, or a `rusty sword`."""
    ending = f" {key_of(noun(game, key, 1))}"
    kinds = [k for k in held if k in game.goods and key_of(game.goods[k].name).endswith(ending)]
    return [key, *kinds] if key in held else kinds


def goods_by_word(game: Game) -> dict[str, str]:
    """The key of each good under every name that a player might type for it.

    Where two goods share one, what an author wrote wins over what was made from it.
    """
    goods = game.goods.values()
    words = {word: good.key for good in goods for word in (*_many(good), *_one(good))}
    words |= {key_of(alias): good.key for good in goods for alias in good.aliases}
    words |= {key_of(name): good.key for good in goods for name in (good.plural, good.name)}
    return words | {key: key for key in game.goods}


def is_many(good: Good, words: Iterable[str]) -> bool:
    """Whether words that end in a name of this good speak of more than one."""
    typed = " ".join(("", *words))
    names = [name for name in (*_one(good), *_many(good)) if typed.endswith(f" {name}")]
    return bool(names) and max(names, key=len) not in _one(good)


def _one(good: Good) -> set[str]:
    names = (good.key, good.name, without_article(good.name), good.units[0], *good.aliases)
    return set(map(key_of, names))


def _many(good: Good) -> set[str]:
    made = (many for name in (good.name, *good.aliases) for many in plurals_typed(name))
    return set(map(key_of, (good.plural, good.units[1], *made)))
