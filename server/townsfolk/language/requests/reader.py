"""A line to a `Request`. Only a whole line, word for word, is plain enough to move goods."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from townsfolk.language.address import Hearers, calls
from townsfolk.language.question import Lot, Request
from townsfolk.language.reader import QUESTION_MARKS, Reader
from townsfolk.language.requests.lots import Lots
from townsfolk.language.requests.patterns import COINS, END, GOODS, Fit, Tree, fits, tree_of
from townsfolk.language.roles import IDLE, Role, Tag
from townsfolk.language.words import Word

SECTIONS = ("orders", "counted_orders", "wishes", "hints", "bargaining", "budgets")
BARE = ("wishes", "bare")
"""Goods with no verb: `two hams please`."""
OF_CARDS = ("duel", "accept", "decline", "amend")
TRADES = ("buy", "sell")
PRECEDENCE = ("afford", "credit", "bid", "duel", "sell", "buy", "show", "amend", "add")
PRECEDENCE += ("decline", "discount", "accept", "bare")
"""Of the requests in a line, the first by this order is the line's."""
BARS = (Role.QUESTION, Role.NEGATION, Role.DISMISSAL)
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
FRACTION = re.compile(r"\d[./]\d")


@dataclass(frozen=True, slots=True)
class Market:
    """What there is to ask for in a game."""

    units: Mapping[str, str]
    """What each good is counted in, under each subject that stands for it."""
    coin: str
    has_trade: bool
    has_cards: bool


@dataclass(frozen=True, slots=True)
class _Found:
    start: int
    fit: Fit
    is_each: bool = False

    @property
    def verb(self) -> str:
        return self.fit.name[1]


class RequestReader:
    def __init__(
        self, reader: Reader, market: Market, previous: "RequestReader | None" = None
    ) -> None:
        self._reader, self._market = reader, market
        self._lots = Lots(reader.lexicon, reader.names, market.units, market.coin)
        self._lists = self._lots.lists
        cues = "|".join(map(re.escape, self._lists["gaming"]))
        self._gaming = re.compile(rf"\b(?:{cues})\b", re.I)
        is_alike = previous and previous._market.has_trade == market.has_trade
        kept = (
            previous
            if is_alike and previous and previous._reader.lexicon is reader.lexicon
            else None
        )
        self._trees: tuple[Tree, Tree] = kept._trees if kept else self._grown()

    def _grown(self) -> tuple[Tree, Tree]:
        """The trees of the requests, and of the terms that may follow one."""
        lexicon, has_trade = self._reader.lexicon, self._market.has_trade
        lists = [(section, key) for section in SECTIONS for key in lexicon.english[section]]
        wanted = (each for each in lists if has_trade or each[1] in OF_CARDS)
        requests = tree_of(lexicon, self._lots, wanted)
        for slot in (GOODS, COINS):
            requests.setdefault(slot, {}).setdefault(END, []).append(BARE)
        terms = [("trading", key) for key in ("terms", "terms_each", "stakes")]
        return requests, tree_of(lexicon, self._lots, terms)

    def read(self, line: str, hearers: Hearers = ()) -> tuple[Request | None, str]:
        """The request in a line, if there is one, and the hearer whose name stands beside it."""
        market = self._market
        if not (market.has_trade or market.has_cards or self._gaming.search(line)):
            return None, ""
        words = self._reader.words(THOUSANDS.sub("", line))
        if FRACTION.search(line) or any(word.text in self._lists["never"] for word in words):
            return None, ""
        for npc, start, end in calls(words, hearers):
            before = [*words[: start - 1], replace(words[start - 1], pause=",")] if start else []
            if request := self._read(before + words[end:], line):
                return request, npc
        return self._read(words, line), ""

    def on_terms(self, line: str) -> Request | None:
        """What a line that fits no template says of terms on the table, by single words."""
        words = self._lots.marked(self._reader.words(THOUSANDS.sub("", line)), line)
        texts = [word.text for word in words]
        if FRACTION.search(line) or not self._lists["elsewhere"].isdisjoint(texts):
            return None
        grumbles = not self._lists["grumbles"].isdisjoint(texts)
        for at, word in enumerate(words):
            if word.text != "one" and (read := self._lots.coins(words, at)) and read[1]:
                is_paid = words[read[0] - 1].role is not Role.NUMBER
                if grumbles or is_paid or (at and texts[at - 1] in self._lists["paying"]):
                    return Request(
                        "discount" if grumbles else "bid",
                        coins=None if grumbles else read[1],
                        is_wish=True,
                    )
                return Request("amend", (Lot(count=read[1], is_counted=True),), is_wish=True)
        return Request("discount", is_wish=True) if grumbles else None

    def _read(self, words: list[Word], line: str) -> Request | None:
        words = self._lots.marked(words, line)
        found, left = list[_Found](), list[Word]()
        at = opening = 0
        while at < len(words):
            if at and (words[at - 1].pause or words[at - 1].text in self._lists["breaks"]):
                opening = at
            if best := self._longest(words, opening, at):
                found.append(best)
                at = opening = best.fit.end
            else:
                left.append(words[at])
                at += 1
        if not found or any(word.text in self._lists["elsewhere"] for word in left):
            return None
        return self._request(found, left, words, line)

    def _longest(self, words: Sequence[Word], opening: int, at: int) -> _Found | None:
        """The request that starts at a word, in a clause that starts at `opening`."""
        tree, word = self._trees[0], words[at]
        if word.text not in tree and not self._lots.may_start(word):
            return None
        lead_in = [each for each in words[opening:at] if not self._is_idle(each)]
        if self._is_barred(lead_in, word):
            return None
        opens = not lead_in or word.role is Role.SPEAKER or word.text in self._lists["opening"]
        ways = (
            found
            for fit in fits(self._lots, tree, words, Fit(end=at))
            if opens or fit.name[0] == "hints"
            for found in self._with_terms(_Found(at, fit), words)
            if self._ends_well(found, words)
        )
        # `I'll take it` is an acceptance before it is an order for `it`.
        return max(ways, key=lambda way: (way.fit.end, _exactness(way.fit)), default=None)

    def _is_idle(self, word: Word) -> bool:
        return word.role in IDLE or self._lots.is_plain(word) or word.text in self._lists["breaks"]

    def _is_barred(self, before: list[Word], first: Word) -> bool:
        """`I suppose I need a ham` has a request in it, and `why do I need a ham` has none."""
        if any(word.role is Role.ASKING for word in before):
            if first.role is not Role.SPEAKER:
                return True
            before = [word for word in before[-1:] if word.role is Role.QUESTION]
        if any(word.role in BARS or word.text in self._lists["unmeant"] for word in before):
            return True
        if not before:
            return False
        if Tag.MODAL in before[0].tags and first.text in self._lists["dealing"]:
            return False
        is_inverted = first.role is Role.SPEAKER and before[-1].role is Role.AUXILIARY
        return is_inverted or before[0].role is Role.AUXILIARY

    def _with_terms(self, found: _Found, words: Sequence[Word]) -> Iterator[_Found]:
        yield found
        fit = found.fit
        for terms in fits(self._lots, self._trees[1], words, fit):
            kind = terms.name[1]
            if (kind != "stakes" or found.verb == "duel") and fit.coins in (None, terms.coins):
                more = _Found(found.start, replace(terms, name=fit.name), kind == "terms_each")
                yield from self._with_terms(more, words)

    def _ends_well(self, found: _Found, words: Sequence[Word]) -> bool:
        """Whether the clause ends with the request, or goes on with what does not change it."""
        fit, rest = found.fit, words[found.fit.end :]
        at = next((at for at, word in enumerate(rest) if not self._is_idle(word)), None)
        passed = words[fit.end - 1 : fit.end + (at or 0)]
        if at is None or any(w.pause or w.text in self._lists["breaks"] for w in passed):
            return True
        word, after = rest[at], rest[at + 1 : at + 2]
        if found.verb in ("discount", "credit") or (fit.name != BARE and word.role is Role.SPEAKER):
            return word.role is not Role.CONTENT
        if word.text == "to" and found.verb != "sell":
            # `a ham to drop` says what it is for, and `the pig to the oaks` where it goes.
            return bool(after) and after[0].form == "plain" and fit.name != BARE
        if fit.name == BARE:
            return word.text == "for" and any(lot.subjects for lot in fit.lots)
        return word.text in self._lists["asides"]

    def _request(
        self, found: list[_Found], left: list[Word], words: list[Word], line: str
    ) -> Request | None:
        best = min(reversed(found), key=lambda each: PRECEDENCE.index(each.verb))
        fit, verbs = best.fit, {each.verb for each in found}
        is_whole = all(self._is_idle(word) or word.role is Role.NEGATION for word in left)
        is_polite = any(word.text in self._lists["pleading"] for word in left)
        is_named = any(lot.subjects for lot in fit.lots)
        if fit.name == BARE and not (is_whole or is_polite or is_named):
            return None
        lots = tuple(map(self._lots.in_units, _with_antecedent(fit.lots, left)))
        if best.verb == "sell" and not lots:
            lots = (Lot(is_all=True, is_plural=True),)
        for each in found:
            if each is not best and each.verb in (best.verb, "add") and best.verb in TRADES:
                more = tuple(lot for lot in each.fit.lots if lot.subjects)
                lots = more + lots if each.start < best.start else lots + more
        is_order = fit.name[0] == "orders" or best.verb == "accept"
        is_order |= fit.name[0] == "counted_orders" and all(lot.is_counted for lot in lots)
        is_plain = fit.is_plain and all(map(self._lots.is_plain, left))
        is_plain &= verbs <= {best.verb, "accept"} and len(found) <= len(verbs)
        # A question spends no coins, wherever its mark stands.
        is_asked = not QUESTION_MARKS.isdisjoint(line)
        is_plain &= not is_asked
        if best.verb == "duel" and not fit.coins:
            is_plain = is_whole  # Nothing is at stake.
        return Request(
            best.verb,
            lots,
            fit.coins,
            is_each=best.is_each,
            is_wish=not (is_order and is_plain),
            is_plain=is_plain,
            is_query=words[best.start].role is Role.QUESTION,
            is_polite=is_polite,
            is_asked=is_asked,
            is_whole=is_whole,
            haggles="discount" in verbs,
            speaks_of_self=any(w.role in (Role.SPEAKER, Role.OBJECT) for w in words),
        )


def _with_antecedent(lots: tuple[Lot, ...], left: list[Word]) -> tuple[Lot, ...]:
    """`Got any arrows? I'll take ten.`"""
    names = [word for word in left if word.subjects]
    if len(lots) != 1 or lots[0].subjects or len(names) != 1:
        return lots
    named = not (names[0].partial or names[0].mended)
    return (replace(lots[0], subjects=names[0].subjects, named=named, is_loose=True),)


def _exactness(fit: Fit) -> tuple[bool, bool, bool, bool, int]:
    """Of two readings of the same words, the one with a verb, with fewer slots, and the plainer.

    A number alone is a count in `make it three`, and coins in `would you take three`.
    """
    counts = fit.name[1] in ("bare", "amend")
    is_priced, section = fit.coins is not None, SECTIONS.index(fit.name[0])
    return fit.name != BARE, bool(fit.lots) == counts, is_priced, fit.is_plain, -section
