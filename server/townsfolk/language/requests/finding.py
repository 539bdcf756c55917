"""Where requests stand in a line: each in a clause that neither denies it nor asks about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from townsfolk.language.clauses import PERSONS
from townsfolk.language.requests.lots import Lots
from townsfolk.language.requests.patterns import COINS, END, GOODS, Fit, Tree, fits, tree_of
from townsfolk.language.roles import IDLE, Role, Tag
from townsfolk.language.words import Lexicon, Word

SECTIONS = ("orders", "counted_orders", "wishes", "hints", "bargaining", "budgets")
BARE = ("wishes", "bare")
"""Goods with no verb: `two hams please`."""
OF_CARDS = ("duel", "accept", "approve", "settle", "decline", "amend")
BARS = (Role.QUESTION, Role.NEGATION, Role.DISMISSAL)


@dataclass(frozen=True, slots=True)
class Found:
    """A request, from the word at `start`. With `is_each`, its coins are for one of the goods."""

    start: int
    fit: Fit
    is_each: bool = False

    @property
    def verb(self) -> str:
        return self.fit.name[1]


def trees_of(lexicon: Lexicon, lots: Lots, has_trade: bool) -> tuple[Tree, Tree]:
    """The trees of the requests, and of the terms that may follow one."""
    lists = [(section, key) for section in SECTIONS for key in lexicon.english[section]]
    requests = tree_of(lexicon, lots, (each for each in lists if has_trade or each[1] in OF_CARDS))
    for slot in (GOODS, COINS):
        requests.setdefault(slot, {}).setdefault(END, []).append(BARE)
    terms = [("trading", key) for key in ("terms", "terms_each", "stakes")]
    return requests, tree_of(lexicon, lots, terms)


class Finder:
    def __init__(self, lots: Lots, trees: tuple[Tree, Tree]) -> None:
        self._lots, self._lists, self._trees = lots, lots.lists, trees

    def find(self, words: Sequence[Word]) -> tuple[list[Found], list[Word]]:
        """The requests, and the words that are in none."""
        found, left = list[Found](), list[Word]()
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
        return found, left

    def _longest(self, words: Sequence[Word], opening: int, at: int) -> Found | None:
        """The request that starts at a word, in a clause that starts at `opening`."""
        tree, word = self._trees[0], words[at]
        if word.text not in tree and not self._lots.may_start(word):
            return None
        lead_in = [each for each in words[opening:at] if not self.is_idle(each)]
        is_thanked = at > opening and words[at - 1].text == "for" and word.form == "ing"
        if is_thanked or self._is_barred(lead_in, word):
            return None
        opens = not lead_in or word.role is Role.SPEAKER or word.text in self._lists["opening"]
        ways = (
            found
            for fit in fits(self._lots, tree, words, Fit(end=at))
            if opens or fit.name[0] == "hints"
            for found in self._with_terms(Found(at, fit), words)
            if self._ends_well(found, words)
        )
        # `I'll take it` is an acceptance before it is an order for `it`.
        return max(ways, key=lambda way: (way.fit.end, _exactness(way.fit)), default=None)

    def is_idle(self, word: Word) -> bool:
        return word.role in IDLE or self._lots.is_plain(word) or word.text in self._lists["breaks"]

    def may_want(self, words: Sequence[Word]) -> bool:
        """Whether a line could be after the goods that it names, whatever its verb."""
        first, barred = words[0], self._lists["unmeant"] | self._lists["owning"]
        is_request = Tag.MODAL in first.tags and any(w.role in PERSONS for w in words[1:2])
        if first.role is Role.AUXILIARY and not is_request:
            return False
        return not any(
            word.role in (*BARS, Role.ASKING, Role.COMPARISON)
            or word.text in barred
            or (word.form == "past" and word.role in (Role.CONTENT, Role.LIGHT))
            or (word.form == "s" and word.role is Role.WANTING)
            for word in words
            if word.text not in self._lists["measures"]
        )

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

    def _with_terms(self, found: Found, words: Sequence[Word]) -> Iterator[Found]:
        yield found
        fit = found.fit
        for terms in fits(self._lots, self._trees[1], words, fit):
            kind = terms.name[1]
            if kind == "terms_each" and terms.coins is None:
                continue  # `two hams each` names no price.
            if (kind != "stakes" or found.verb == "duel") and fit.coins in (None, terms.coins):
                more = Found(found.start, replace(terms, name=fit.name), kind == "terms_each")
                yield from self._with_terms(more, words)

    def _ends_well(self, found: Found, words: Sequence[Word]) -> bool:
        """Whether the clause ends with the request, or goes on with what does not change it."""
        fit, rest = found.fit, words[found.fit.end :]
        at = next((at for at, word in enumerate(rest) if not self.is_idle(word)), None)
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


def _exactness(fit: Fit) -> tuple[bool, bool, bool, bool, int]:
    """Of two readings of the same words, the one with a verb, with fewer slots, and the plainer.

    A number alone is a count in `make it three`, and coins in `would you take three`.
    """
    counts = fit.name[1] in ("bare", "amend")
    is_priced, section = fit.coins is not None, SECTIONS.index(fit.name[0])
    return fit.name != BARE, bool(fit.lots) == counts, is_priced, fit.is_plain, -section
