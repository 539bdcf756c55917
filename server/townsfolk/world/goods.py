"""Goods in words."""

from collections.abc import Collection

from townsfolk.content.game import Game
from townsfolk.names import key_of


def noun(game: Game, key: str, count: int) -> str:
    """A good that the game no longer lists is still owned, and goes by its key."""
    good = game.goods.get(key)
    if good is None:
        return key
    return good.name if count == 1 else good.plural


def amount(game: Game, key: str, count: int) -> str:
    return f"{count} {noun(game, key, count)}"


def meant(game: Game, key: str, held: Collection[str]) -> str:
    """Somebody who has no `sword` but one kind of `rusty sword` means that one."""
    if key in held:
        return key
    ending = f" {key_of(noun(game, key, 1))}"
    kinds = [k for k in held if k in game.goods and key_of(game.goods[k].name).endswith(ending)]
    return kinds[0] if len(kinds) == 1 else key


def goods_by_word(game: Game) -> dict[str, str]:
    """The key of each good under every name that a player might type for it."""
    words = {}
    for good in game.goods.values():
        for alias in map(key_of, good.aliases):
            words[alias] = words[f"{alias}s"] = good.key
    for good in game.goods.values():
        words[key_of(good.plural)] = words[key_of(good.name)] = good.key
    return words | {key: key for key in game.goods}
