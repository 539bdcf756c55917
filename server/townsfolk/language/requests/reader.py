"""A line to a `Request`. Only a whole line, word for word, is plain enough to move goods."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from townsfolk.language.address import Hearers, calls
from townsfolk.language.question import Lot, Request
from townsfolk.language.reader import QUESTION_MARKS, Reader
from townsfolk.language.requests.finding import BARE, Finder, Found, trees_of
from townsfolk.language.requests.lots import Lots
from townsfolk.language.requests.patterns import Tree
from townsfolk.language.roles import DETERMINERS, IDLE, Role
from townsfolk.language.words import Word

PRECEDENCE = (
    *("afford", "credit", "bid", "duel", "sell", "buy", "show", "amend", "add"),
    *("decline", "discount", "settle", "accept", "approve", "bare"),
)
"""Of the requests in a line, the first by this order is the line's."""
MAY_COUNT = DETERMINERS | {Role.NUMBER, Role.PRONOUN}
AGREEMENTS = ("accept", "approve", "settle")
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
TURNED = {"buy": "sell", "sell": "buy"}
FRACTION = re.compile(r"\d[./]\d")


@dataclass(frozen=True, slots=True)
class Market:
    """What there is to ask for in a game."""

    units: Mapping[str, str]
    """What each good is counted in, under each subject that stands for it."""
    coin: str
    has_trade: bool
    has_cards: bool


class RequestReader:
    def __init__(
        self, reader: Reader, market: Market, previous: "RequestReader | None" = None
    ) -> None:
        self._reader, self._market = reader, market
        self._lots = Lots(reader.lexicon, reader.names, market.units, market.coin)
        self._lists = self._lots.lists
        cues = "|".join(map(re.escape, self._lists["gaming"]))
        self._gaming = re.compile(rf"\b(?:{cues})\b", re.I)
        self._grown_for = reader.lexicon, market.has_trade
        kept = previous._trees if previous and previous._grown_for == self._grown_for else None
        self._trees: tuple[Tree, Tree] = kept or trees_of(
            reader.lexicon, self._lots, market.has_trade
        )
        self._finder = Finder(self._lots, self._trees)

    def read(self, line: str, hearers: Hearers = ()) -> tuple[Request | None, str]:
        """The request in a line, if there is one, and the hearer whose name stands beside it."""
        market = self._market
        if not (market.has_trade or market.has_cards or self._gaming.search(line)):
            return None, ""
        words = self._words(line)
        if FRACTION.search(line) or any(word.text in self._lists["never"] for word in words):
            return None, ""
        for npc, start, end in calls(words, hearers):
            before = [*words[: start - 1], replace(words[start - 1], pause=",")] if start else []
            if request := self._read(before + words[end:], line):
                return request, npc
        return self._read(words, line), ""

    def on_terms(self, line: str) -> Request | None:
        """What a line that fits no template says of terms on the table, by single words."""
        words = self._lots.marked(self._words(line), line)
        texts = [word.text for word in words]
        if FRACTION.search(line) or not self._lists["elsewhere"].isdisjoint(texts):
            return None
        if not self._lists["grumbles"].isdisjoint(texts):
            return Request("discount", is_wish=True)
        for at, word in enumerate(words):
            read = None if word.text in self._lists["stand_ins"] else self._lots.coins(words, at)
            if read and read[1]:
                is_paid = words[read[0] - 1].role is not Role.NUMBER
                if is_paid or (at and texts[at - 1] in self._lists["paying"]):
                    return Request("bid", coins=read[1], is_wish=True)
                return Request("amend", (Lot(count=read[1], is_counted=True),), is_wish=True)
        return None

    def in_passing(self, line: str) -> Request | None:
        """The goods or coins in a line that neither asks about them nor tells of the past."""
        words = self._lots.marked(self._words(line), line)
        said = [word for word in words if not self._finder.is_idle(word)]
        if not said or FRACTION.search(line) or not self._finder.may_want(said):
            asks = any(word.role in (Role.QUESTION, Role.ASKING) for word in said)
            is_told = not asks and all(word.role is not Role.AUXILIARY for word in said[:1])
            is_told &= QUESTION_MARKS.isdisjoint(line) and not any(w.subjects for w in said)
            return Request("mention", is_wish=True) if is_told else None
        for at, word in enumerate(words):
            if word.role not in MAY_COUNT and not word.subjects:
                continue
            read = self._lots.several(words, at)
            lots = read[1] if read else ()
            if lots and (lots[0].subjects or (lots[0].is_near and lots[0].is_plural)):
                return Request("mention", tuple(map(self._lots.in_units, lots)), is_wish=True)
            paid = self._lots.coins(words, at) if word.role is Role.NUMBER else None
            if paid and words[paid[0] - 1].role is not Role.NUMBER:
                return Request("mention", coins=paid[1], is_wish=True)
        return Request("mention", is_wish=True)

    def _words(self, line: str) -> list[Word]:
        return self._reader.words(THOUSANDS.sub("", line))

    def _read(self, words: list[Word], line: str) -> Request | None:
        words = self._lots.marked(words, line)
        found, left = self._finder.find(words)
        if not found or any(word.text in self._lists["elsewhere"] for word in left):
            return None
        best = min(reversed(found), key=lambda each: PRECEDENCE.index(each.verb))
        before = [word.role for word in words[: best.start] if word.role not in IDLE]
        # `you buy pigs?` has dropped its `do`, and wishes to sell some.
        is_turned = before == [Role.LISTENER] and best.verb in TURNED
        is_whole = all(self._finder.is_idle(word) or word.role is Role.NEGATION for word in left)
        is_polite = any(word.text in self._lists["pleading"] for word in left)
        is_named = any(lot.subjects for lot in best.fit.lots)
        if best.fit.name == BARE and not (is_whole or is_polite or is_named):
            return None
        lots = tuple(map(self._lots.in_units, _lots_of(best, found, left)))
        # A question spends no coins, wherever its mark stands.
        is_asked = not QUESTION_MARKS.isdisjoint(line)
        is_plain = self._is_plain(best, found, left) and not is_asked
        if best.verb == "duel" and not best.fit.coins:
            is_plain = is_whole  # Nothing is at stake.
        speaks_of_self = any(w.role in (Role.SPEAKER, Role.OBJECT) for w in words)
        verb = words[best.start].text
        proffers = verb in self._lists["proffers"] or (is_asked and verb in self._lists["tempts"])
        return Request(
            TURNED[best.verb] if is_turned else best.verb,
            lots,
            best.fit.coins,
            is_each=best.is_each,
            is_wish=is_turned or not (is_plain and self._is_an_order(best, left)),
            is_plain=is_plain,
            is_query=words[best.start].role is Role.QUESTION,
            is_polite=is_polite,
            is_asked=is_asked,
            is_whole=is_whole,
            haggles=any(each.verb == "discount" for each in found),
            speaks_of_self=speaks_of_self,
            may_proffer=best.verb == "buy" and proffers and not speaks_of_self,
        )

    def _is_plain(self, best: Found, found: list[Found], left: list[Word]) -> bool:
        """Nothing stands beside the request but courtesies and agreement."""
        agrees = all(each.verb in AGREEMENTS for each in found if each is not best)
        return best.fit.is_plain and agrees and all(map(self._lots.is_plain, left))

    def _is_an_order(self, found: Found, left: list[Word]) -> bool:
        section, lots = found.fit.name[0], found.fit.lots
        if found.fit.name == BARE:
            is_exact = all(lot.subjects and (lot.is_counted or lot.is_indefinite) for lot in lots)
            return is_exact and any(word.text in self._lists["ordering"] for word in left)
        is_counted = section == "counted_orders" and all(lot.is_counted for lot in lots)
        return section == "orders" or is_counted or found.verb in AGREEMENTS


def _lots_of(best: Found, found: list[Found], left: list[Word]) -> tuple[Lot, ...]:
    """The goods of a request, with what the rest of the line says of them."""
    lots, names = best.fit.lots, [word for word in left if word.subjects]
    if best.verb == "sell" and not lots:
        lots = (Lot(is_all=True, is_plural=True),)
    elif len(lots) == len(names) == 1 and not lots[0].subjects:
        # `Got any arrows? I'll take ten.`
        named = not (names[0].partial or names[0].mended)
        lots = (replace(lots[0], subjects=names[0].subjects, named=named, is_loose=True),)
    elif best.verb == "buy" and len(lots) == 1 and not lots[0].subjects:
        # `Here is my pig. Want to buy it?`
        shown = (lot for each in found if each.verb == "show" for lot in each.fit.lots)
        lots = tuple(lot for lot in shown if lot.is_own and lot.subjects)[:1] or lots
    if best.verb not in ("buy", "sell"):
        return lots
    # `I want a pig, so can I buy a pig?` is for one pig.
    alike = (each for each in found if each is not best and each.verb in (best.verb, "add"))
    others = {lot.subjects: lot for each in alike for lot in each.fit.lots if lot.subjects}
    if others and len(lots) == 1 and not lots[0].subjects:
        first = next(iter(others.values()))
        lots = (replace(first, count=lots[0].count or first.count),)
    own = {lot.subjects for lot in lots}
    return (*lots, *(lot for subjects, lot in others.items() if subjects not in own))
