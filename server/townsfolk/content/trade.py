"""Facts made from `sells` and `buys`, so that the price that is spoken is the one charged."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from townsfolk.content.books import BookFile
from townsfolk.content.game import Game, Good, Npc
from townsfolk.content.problems import Problem
from townsfolk.content.sections import Entry
from townsfolk.faults import quote
from townsfolk.knowledge import Book, Condition, Fact, Subject
from townsfolk.messages import COIN
from townsfolk.names import key_of

# For each key of an NPC: the predicate for how much, and the one for who.
_PREDICATES = {"sells": ("price", "seller"), "buys": ("offer", "buyer")}
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


@dataclass(frozen=True, slots=True)
class _Terms:
    trader: Npc
    coins: int
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Mention:
    """A good as a knowledge file has it. The facts made for it go by its name and its secrecy."""

    good: str
    name: str
    hidden: bool = False
    when: Condition | None = None


_Ledger = dict[str, dict[str, list[_Terms]]]
"""By good, then by `sells` or `buys`."""


class Trade:
    """Who trades what in one world. Equal requests get the same `Book`."""

    def __init__(self, game: Game, npcs: Mapping[str, Entry]) -> None:
        self._game = game
        self._all: _Ledger = {}
        self._own: dict[str, _Ledger] = {}
        self._books: dict[tuple[str | None, tuple[Mention, ...]], Book] = {}
        self._subjects: dict[tuple[str | None, Mention], Subject] = {}
        for key, entry in npcs.items():
            for side in _PREDICATES:
                for name, coins in getattr(entry.spec, side).items():
                    if (good := key_of(name)) in game.goods:
                        line = entry.node[side].lines[name]
                        terms = _Terms(game.npcs[key], coins, entry.file, line)
                        for ledger in self._all, self._own.setdefault(key, {}):
                            ledger.setdefault(good, {}).setdefault(side, []).append(terms)
        goods = [game.goods[key] for key in self._all]
        self._goods_by_name = {
            key_of(n): good.key for good in goods for n in (good.plural, good.name)
        }
        self._goods_by_name |= {key: key for key in self._all}

    def mentions(self, book_file: BookFile) -> dict[str, Mention]:
        """The traded goods that a file has as subjects, by the subject's key."""
        found = {}
        for key in sorted(self._goods_by_name.keys() & book_file.book.subjects.keys()):
            subject, when = book_file.book.subjects[key], book_file.guards.get(key)
            found[key] = Mention(self._goods_by_name[key], subject.name, subject.hidden, when)
        return found

    def hearsay(self, mentions: Collection[Mention]) -> tuple[Book, ...]:
        """A book of everybody's trade in the goods mentioned, unless there are none."""
        return (self._book(None, tuple(mentions)),) if mentions else ()

    def own(self, npc: str, mentions: Collection[Mention]) -> tuple[Book, ...]:
        """A book of an NPC's own trade, if it has any."""
        if npc not in self._own:
            return ()
        heard = [mention for mention in mentions if mention.good in self._own[npc]]
        named = {mention.good for mention in heard}
        rest = [
            Mention(key, self._game.goods[key].name) for key in self._own[npc] if key not in named
        ]
        return (self._book(npc, (*heard, *rest)),)

    def _book(self, trader: str | None, mentions: tuple[Mention, ...]) -> Book:
        if (trader, mentions) not in self._books:
            subjects = {key_of(each.name): self._subject(trader, each) for each in mentions}
            first, *_ = next(iter(self._ledger(trader)[mentions[0].good].values()))
            self._books[trader, mentions] = Book(first.file, subjects, {})
        return self._books[trader, mentions]

    def _ledger(self, trader: str | None) -> _Ledger:
        return self._own[trader] if trader else self._all

    def _subject(self, trader: str | None, mention: Mention) -> Subject:
        if (trader, mention) in self._subjects:
            return self._subjects[trader, mention]
        facts: dict[str, tuple[Fact, ...]] = {}
        for side, terms in self._ledger(trader)[mention.good].items():
            first = terms[0]
            values = self._prices(terms), tuple(each.trader.name for each in terms)
            for predicate, said in zip(_PREDICATES[side], values, strict=True):
                facts[predicate] = (Fact(said, first.file, first.line, when=mention.when),)
        aliases = _other_names(self._game.goods[mention.good], mention.name)
        subject = Subject(mention.name, facts, first.line, aliases, mention.hidden)
        self._subjects[trader, mention] = subject
        return subject

    def _prices(self, terms: Sequence[_Terms]) -> tuple[str, ...]:
        if all(each.coins == terms[0].coins for each in terms):
            return (self._coins(terms[0].coins),)
        say = self._game.voice.say
        return tuple(
            say("price_from", price=self._coins(each.coins), trader=each.trader.name)
            for each in terms
        )

    def _coins(self, count: int) -> str:
        word = self._game.goods[COIN].units[count != 1]
        return self._game.voice.say("price_amount", count=count, coins=word)

    def contradictions(self, book: Book, mentions: Mapping[str, Mention]) -> Iterator[Problem]:
        """The prices written in a knowledge file that are not the ones charged."""
        for key, mention in mentions.items():
            for side, terms in self._all[mention.good].items():
                predicate, first = _PREDICATES[side][0], terms[0]
                for fact in book.subjects[key].facts.get(predicate, ()):
                    text = " ".join(fact.values)
                    written = {float(n.replace(",", "")) for n in _NUMBER.findall(text)}
                    if written & {each.coins for each in terms}:
                        continue
                    message = (
                        f"the {predicate} of {quote(mention.name)} is {quote(text)} here, but"
                        f" {first.trader.name} {side} it for {first.coins}"
                        f" at {first.file}:{first.line}"
                    )
                    fix = f"Remove this line: NPCs take the {predicate} from {side!r}."
                    yield Problem(
                        fact.file, fact.line, message, fix, "error" if written else "warning"
                    )


def _other_names(good: Good, name: str) -> tuple[str, ...]:
    names = {key_of(each): each for each in (good.key, good.name, *good.aliases)}
    return tuple(each for key, each in names.items() if key != key_of(name))
