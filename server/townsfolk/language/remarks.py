"""Set phrases, which count only word for word: small talk, and orders that spend coins."""

from collections.abc import Iterator
from dataclasses import replace

from townsfolk.language.english import wordings
from townsfolk.language.phrasings import SLOT
from townsfolk.language.question import Request
from townsfolk.language.roles import COURTESIES, IDLE, Role, Tag
from townsfolk.language.words import MOST_DIGITS, Lexicon, Word

COUNT = "n"
LONGEST_ORDER = 14
UNSAID = IDLE | {Role.ARTICLE}
UNSAID_IN_ORDERS = frozenset({Role.ARTICLE, Role.ADDRESS, *COURTESIES})
"""Fillers count in an order, since `buy a pig tomorrow maybe` is not one."""


class Remarks:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._remarks = {_gist(words): name for name, words in self._phrases("remarks")}
        self._remarks.pop((), None)
        self._orders = {
            tuple(map(_as_ordered, _said(words))): (verb, section == "wishes")
            for section in ("wishes", "orders")
            for verb, words in self._phrases(section)
        }
        self._openings = {key[0] for key in self._orders if key}

    def _phrases(self, section: str) -> Iterator[tuple[str, list[Word]]]:
        for name, templates in self._lexicon.english[section].items():
            for template in templates:
                yield from ((name, self._lexicon.phrase(text)) for text in wordings(template))

    def remark(self, words: list[Word]) -> str:
        return self._remarks.get(_gist(words), "")

    def may_order(self, words: list[Word]) -> bool:
        return _is_counted(words) or not self._openings.isdisjoint([word.text for word in words])

    def request(self, words: list[Word]) -> Request | None:
        """The order that the whole line gives, if it gives one."""
        said = _said(words)
        if len(said) > LONGEST_ORDER:
            return None
        goods = [at for at, word in enumerate(said) if word.subjects or word.role == Role.PRONOUN]
        for slot in (None, *goods[-2:]):
            counts = [w for at, w in enumerate(said) if w.role == Role.NUMBER and at != slot]
            key = tuple(SLOT if at == slot else _as_ordered(word) for at, word in enumerate(said))
            verb, is_wish = self._orders.get(
                (COUNT, *key) if key == (SLOT,) and _is_counted(words) else key, ("", False)
            )
            count = self._lexicon.number(counts[0]) if counts else None
            if verb == "duel":
                return Request("duel", () if slot is None else said[slot].subjects, count)
            if verb and slot is not None and count != 0:
                buys = verb == "buy"
                if _is_of_the_buyer(words, said[slot], buys):
                    is_wish, buys = True, buys == any(word.role == Role.SPEAKER for word in words)
                return replace(self._trade(buys, words, said[slot], count), is_wish=is_wish)
        return None

    def _trade(self, buys: bool, words: list[Word], good: Word, count: int | None) -> Request:
        named = not (good.partial or good.mended)
        if buys:
            return Request("buy", good.subjects, count, named)
        last = good.typed.rpartition(" ")[2]
        plural = self._lexicon.morphology.singular(last) != last
        every = plural or any(Tag.EVERY in word.tags for word in words)
        return Request("sell", good.subjects, 0 if count is None and every else count, named)


def _is_of_the_buyer(words: list[Word], good: Word, buys: bool) -> bool:
    """Nobody buys what is theirs: with no `I`, `buy my pig` asks the listener to buy it."""
    owners = (word for word in words[: words.index(good)] if word.role == Role.POSSESSIVE)
    return any((Tag.OURS if buys else Tag.LISTENER) in word.tags for word in owners)


def _is_counted(words: list[Word]) -> bool:
    """As in `two hams please` or `an ale please`."""
    counted = any(word.role == Role.NUMBER or Tag.INDEFINITE in word.tags for word in words)
    return counted and Tag.POLITE in words[-1].tags


def _gist(words: list[Word]) -> tuple[str, ...]:
    return tuple([word.lemma for word in words if word.role not in UNSAID])


def _said(words: list[Word]) -> list[Word]:
    kept = (w for w in words if w.subjects or w.role not in UNSAID_IN_ORDERS)
    return [word for word in kept if word.subjects or Tag.POLITE not in word.tags]


def _as_ordered(word: Word) -> str:
    """Tense counts: `I bought a pig` is no order."""
    if word.role == Role.NUMBER:
        return COUNT if len(word.text) <= MOST_DIGITS else ""
    return word.text
