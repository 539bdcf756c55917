"""Templates as trees of words, and every way in which some words fit one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from townsfolk.language.english import wordings
from townsfolk.language.question import Lot
from townsfolk.language.requests.lots import Lots
from townsfolk.language.roles import IDLE, Role
from townsfolk.language.words import Lexicon, Word

GOODS, COINS, END = "x", "n", ""
Tree = dict[str, Any]
"""By each word that may come next. `END` holds the names of the templates that end here."""


@dataclass(frozen=True, slots=True)
class Fit:
    name: tuple[str, str] = ("", "")
    """The section and the key that the template is listed under."""
    end: int = 0
    lots: tuple[Lot, ...] = ()
    coins: int | None = None
    is_plain: bool = True
    """No word was passed over that could change what is meant."""


def tree_of(lexicon: Lexicon, lots: Lots, lists: Iterable[tuple[str, str]]) -> Tree:
    tree: Tree = {}
    for section, key in lists:
        for text in wordings(*lexicon.english[section][key]):
            node = tree
            texts = [each.text for each in lots.in_idioms(lexicon.words(text))]
            for word in _steps([each for each in texts if each not in lots.articles]):
                node = node.setdefault(word, {})
            if node is not tree and (section, key) not in node.setdefault(END, []):
                node[END].append((section, key))
    return tree


def _steps(texts: list[str]) -> list[str]:
    """Goods bring their own count, so `N X` and `N of X` are `X`."""
    said = f" {' '.join(text.replace(' ', '_') for text in texts)} "
    said = said.replace(" n of x ", " x ").replace(" n x ", " x ")
    return [word.replace("_", " ") for word in said.split()]


def fits(lots: Lots, node: Tree, words: Sequence[Word], so_far: Fit) -> Iterator[Fit]:
    """Each template that goes on from `so_far.end`. Idle words may be passed over on the way."""
    yield from (replace(so_far, name=name) for name in node.get(END, ()))
    at, is_plain = so_far.end, so_far.is_plain
    while at < len(words) and len(node) > (END in node):
        word = words[at]
        if word.text in node and word.text not in (GOODS, COINS):
            yield from fits(lots, node[word.text], words, _on(so_far, at + 1, is_plain))
        if GOODS in node and (read := lots.several(words, at)):
            yield from fits(
                lots, node[GOODS], words, replace(_on(so_far, read[0], is_plain), lots=read[1])
            )
        if COINS in node and (paid := lots.coins(words, at)):
            yield from fits(
                lots, node[COINS], words, replace(_on(so_far, paid[0], is_plain), coins=paid[1])
            )
        if not (word.role in IDLE or word.text in lots.articles) or word.role is Role.NAME:
            return
        at, is_plain = at + 1, is_plain and (word.text in lots.articles or lots.is_plain(word))


def _on(fit: Fit, end: int, is_plain: bool) -> Fit:
    return Fit(fit.name, end, fit.lots, fit.coins, is_plain)
