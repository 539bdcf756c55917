"""What a game has names for, and who knows of each. One serves all of the game's NPCs."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import TypeVar

from townsfolk.content.game import Game, Npc
from townsfolk.content.rumours import tales
from townsfolk.content.voice import Voice
from townsfolk.knowledge import ABOUT, LOCATION, Book, Index, Informant, Landmark
from townsfolk.knowledge.hearsay import Excerpts
from townsfolk.language import (
    Callings,
    Market,
    Reader,
    RequestReader,
    as_values,
    callings_of,
    mentions,
    stances,
)
from townsfolk.language.news import NewsReader
from townsfolk.messages import COIN
from townsfolk.names import key_of, place_id, spoken
from townsfolk.reasoning import Parser
from townsfolk.wording import Referent, Usage, mention, usage_in

MOST_NOTES = 20_000
Books = tuple[Book, ...]

K = TypeVar("K")
V = TypeVar("V")


class Notes(dict[K, V]):
    """What has been worked out from the game's own words. It starts afresh when it is full."""

    def keep(self, key: K, value: V) -> V:
        if len(self) >= MOST_NOTES:
            self.clear()
        self[key] = value
        return value


class Directory:
    def __init__(self, game: Game, previous: "Directory | None") -> None:
        self.game = game
        self.knowers: dict[Book, list[Npc]] = {book: [] for book in game.books.values()}
        for npc in game.npcs.values():
            for book in npc.books:
                self.knowers.setdefault(book, []).append(npc)
        forms = partial(as_values, game.english)
        self.index: Index = Index(
            self.knowers, _landmarks(game), forms, previous.index if previous else None
        )
        self._spellings = {
            key: name for book in self.knowers for key, name in book.spellings.items()
        }
        self._spellings |= {key: described.name for key, described in game.predicates.items()}
        self.goods = {name: good for good in game.goods for name in self.keys_of(good)}
        """By each key that a good may go by, the good. Its own key is never another's."""
        self.goods |= {good: good for good in game.goods}
        self._mentions = Notes[str, list[tuple[int, int, str]]]()
        self._lemmas = Notes[str, frozenset[str]]()
        self._bearers = Notes[str, tuple[str, ...]]()
        self.referents = Notes[tuple[Books, str, str], Referent]()
        """By an NPC's books, key and name: those that `people` has worked out."""
        self.values = Notes[tuple[Books, str], tuple[str, Referent | str]]()
        self.questions = Notes[tuple[str, str], tuple[str, bool]]()
        """By name and predicate: those that `links` has suggested."""
        self._callings: dict[str, Callings] = {}
        self.card_players = [npc for npc in game.npcs.values() if npc.deck]
        self.reader: Reader = Reader(
            game.english, self._names(), self._predicates(), previous.reader if previous else None
        )
        stances.prepare(self.reader.lexicon)
        self.traders = _traders(game)
        earlier = previous.requests if previous else None
        self.requests: RequestReader = RequestReader(self.reader, self._market(), earlier)
        self.dictionary = self.reader.lexicon.morphology
        kept = previous.usages if previous else {}
        self.usages: dict[Book, Usage] = {
            book: kept.get(book) or usage_in(_open_texts(book)) for book in self.knowers
        }
        """How each book writes names."""
        self.parser = Parser(self.reader, self.index, self._predicates())

    @cached_property
    def has_rumours(self) -> bool:
        return any(book.spreading for book in self.knowers) or bool(tales(self.game))

    @cached_property
    def excerpts(self) -> Excerpts:
        return Excerpts({npc.books for npc in self.game.npcs.values()})

    @cached_property
    def news(self) -> NewsReader:
        return NewsReader(self.reader)

    def lemmas(self, text: str) -> frozenset[str]:
        if (found := self._lemmas.get(text)) is None:
            words = self.reader.lexicon.words(text)
            found = self._lemmas.keep(text, frozenset(word.lemma for word in words))
        return found

    def _names(self) -> Iterator[tuple[str, str]]:
        yield from self.index.names()
        things = [(mark.name, mark.keys) for mark in self.index.bodies.values()]
        things += [(good.name, self.keys_of(key)) for key, good in self.game.goods.items()]
        for name, keys in things:
            for bearer in [key for key in keys if key in self.index.books] or keys[:1]:
                yield name, bearer
                yield from ((key, bearer) for key in keys if key != key_of(name))

    def _predicates(self) -> dict[str, tuple[str, ...]]:
        keys = {key for catalogue in self.index.catalogues.values() for key in catalogue.subjects}
        described = self.game.predicates
        return {
            key: described[key].asked_as if key in described else ()
            for key in sorted({ABOUT, LOCATION, *keys, *described})
        }

    def _market(self) -> Market:
        units = {name: self.game.goods[key].units[0] for name, key in self.goods.items()}
        return Market(units, self.subject_of(COIN), bool(self.traders), bool(self.card_players))

    def keys_of(self, good: str) -> tuple[str, ...]:
        """All that a good may be called as a subject, its own key first."""
        kind = self.game.goods[good]
        return good, *map(key_of, (kind.name, kind.plural, *kind.aliases))

    def subject_of(self, good: str) -> str:
        """The key that a good's facts are under."""
        return next((key for key in self.keys_of(good) if key in self.index.books), good)

    def is_called(self, npc: str, key: str) -> bool:
        """Whether a subject is this NPC, by any of its names."""
        mark = self.index.landmarks.get(key)
        return mark is not None and mark.body == npc

    def callings(self, npc: str) -> Callings:
        """What an NPC answers to."""
        if (callings := self._callings.get(npc)) is None:
            if (mark := self.index.bodies.get(npc)) is None:
                return {}
            callings = callings_of(self.reader.lexicon, self.reader.names, mark.name, mark.keys)
            self._callings[npc] = callings
        return callings

    def common_knowledge(self, books: Sequence[Book]) -> Informant:
        """What some books hold for a player who meets no condition."""
        return Informant(self.index, books, _never, _never)

    def mentions(self, text: str) -> list[tuple[int, int, str]]:
        """The names in one of the author's texts, which are found once and not at each telling."""
        if (found := self._mentions.get(text)) is None:
            found = self._mentions.keep(
                text, mentions(self.reader.lexicon, self.reader.names, text)
            )
        return found

    def bearers(self, value: str) -> tuple[str, ...]:
        """The subjects that one of the author's values is a name of."""
        if (found := self._bearers.get(value)) is None:
            found = self._bearers.keep(value, self.reader.names.bearers(value))
        return found

    def with_article(self, name: str, voice: Voice) -> str:
        common = mention(Referent(name)) != spoken(name)
        return voice.say("the_subject", subject=spoken(name)) if common else spoken(name)

    def predicate_name(self, key: str) -> str:
        return self._spellings.get(key, key)


def _never(_: object) -> bool:
    return False


def _traders(game: Game) -> dict[tuple[str, str], list[Npc]]:
    """By what a player would do, `buy` or `sell`, and the good."""
    traders: dict[tuple[str, str], list[Npc]] = {}
    for npc in game.npcs.values():
        for deal in (*(("buy", g) for g in npc.sells), *(("sell", g) for g in npc.buys)):
            traders.setdefault(deal, []).append(npc)
    return traders


def _open_texts(book: Book) -> Iterator[str]:
    for subject in book.subjects.values():
        for cases in subject.facts.values() if not subject.hidden else ():
            if not (cases[-1].hidden or cases[-1].when):
                yield from cases[-1].values


def _landmarks(game: Game) -> Iterator[Landmark]:
    for key, place in game.places.items():
        keys = tuple(dict.fromkeys((key, key_of(place.name))))
        yield Landmark(place_id(key), place.name, place.source, keys, False, place.hidden)
    for key, npc in game.npcs.items():
        keys = tuple(dict.fromkeys((key, key_of(npc.name), *map(key_of, npc.aliases))))
        yield Landmark(key, npc.name, npc.source, keys, True)
