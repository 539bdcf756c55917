"""What a game has names for, and who knows of each. One serves all of the game's NPCs."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from townsfolk.content.game import Game, Npc
from townsfolk.content.voice import Voice
from townsfolk.knowledge import Book, Catalogue
from townsfolk.language import ABOUT, LOCATION, Reader, mentions, takes_article
from townsfolk.names import key_of, spoken

MOST_EXPERTS = 32
"""NPCs who are considered for one referral."""
MOST_TEXTS = 20_000


@dataclass(slots=True)
class Landmark:
    """A place or an NPC: something with a position of its own."""

    body: str
    name: str
    source: str
    keys: tuple[str, ...]
    """All that it may be called, as a subject or as a value."""
    walks: bool
    hidden: bool = False


class Directory:
    def __init__(self, game: Game, previous: "Directory | None") -> None:
        self.game = game
        self._readers: dict[Book, list[Npc]] = {book: [] for book in game.books.values()}
        for npc in game.npcs.values():
            for book in npc.books:
                self._readers.setdefault(book, []).append(npc)
        kept = previous.catalogues if previous else {}
        self.catalogues: dict[Book, Catalogue] = {
            book: kept.get(book) or Catalogue(book) for book in self._readers
        }
        self._books: dict[str, tuple[Book, ...]] = {}
        for book in self._readers:
            alone = (book,)
            for key in book.subjects:
                if len(books := self._books.get(key, ())) < MOST_EXPERTS:
                    self._books[key] = books + alone
        self._spellings = {
            key: name for book in self._readers for key, name in book.spellings.items()
        }
        self._spellings |= {key: described.name for key, described in game.predicates.items()}
        self.bodies = {landmark.body: landmark for landmark in _landmarks(game)}
        self._landmarks = {key: mark for mark in self.bodies.values() for key in mark.keys[1:]}
        self._landmarks |= {mark.keys[0]: mark for mark in self.bodies.values()}
        self.goods = {
            key_of(name): key
            for key, good in game.goods.items()
            for name in (*good.aliases, good.plural, good.name)
        } | {key: key for key in game.goods}
        self.turns: OrderedDict[tuple[str, str, str], int] = (
            previous.turns if previous else OrderedDict()
        )
        """For an NPC, a player and a topic, which variant comes next."""
        self._mentions: dict[str, list[tuple[int, int, str]]] = {}
        self.card_players = [npc for npc in game.npcs.values() if npc.deck]
        self.reader: Reader = Reader(
            game.english, self._names(), self._predicates(), previous.reader if previous else None
        )

    def _names(self) -> Iterator[tuple[str, str]]:
        for book in self._readers:
            for key, subject in book.subjects.items():
                yield subject.name, key
                for alias in subject.aliases:
                    yield alias, key
        things = [(mark.name, mark.keys) for mark in self.bodies.values()]
        for key, good in self.game.goods.items():
            things.append((good.name, (key, *map(key_of, (good.name, good.plural, *good.aliases)))))
        for name, keys in things:
            for bearer in [key for key in keys if key in self._books] or keys[:1]:
                yield name, bearer
                yield from ((key, bearer) for key in keys if key != key_of(name))

    def _predicates(self) -> dict[str, tuple[str, ...]]:
        keys = {key for catalogue in self.catalogues.values() for key in catalogue.subjects}
        described = self.game.predicates
        return {
            key: described[key].asked_as if key in described else ()
            for key in sorted({ABOUT, LOCATION, *keys, *described})
        }

    def landmark(self, key: str) -> Landmark | None:
        return self._landmarks.get(key)

    def synonyms(self, key: str) -> Sequence[str]:
        """The key, then the others of the place or NPC that it names."""
        mark = self._landmarks.get(key)
        return (key, *[other for other in mark.keys if other != key]) if mark else (key,)

    def experts(self, key: str) -> list[Npc]:
        """Some of the NPCs who know of a subject."""
        experts: dict[str, Npc] = {}
        for book in self._books.get(key, ()):
            room = MOST_EXPERTS - len(experts)
            experts |= {npc.key: npc for npc in self._readers[book][:room]}
        return list(experts.values())

    def mentions(self, text: str) -> list[tuple[int, int, str]]:
        """The names in one of the author's texts, which are found once and not at each telling."""
        if (found := self._mentions.get(text)) is None:
            if len(self._mentions) >= MOST_TEXTS:
                self._mentions.clear()
            found = self._mentions[text] = mentions(self.reader.lexicon, self.reader.names, text)
        return found

    def with_article(self, name: str, voice: Voice) -> str:
        common = takes_article(self.reader.lexicon, name)
        return voice.say("the_subject", subject=spoken(name)) if common else spoken(name)

    def predicate_name(self, key: str) -> str:
        return self._spellings.get(key, key)


def _landmarks(game: Game) -> Iterator[Landmark]:
    for key, place in game.places.items():
        keys = tuple(dict.fromkeys((key, key_of(place.name))))
        yield Landmark(f"place:{key}", place.name, place.source, keys, False, place.hidden)
    for key, npc in game.npcs.items():
        keys = tuple(dict.fromkeys((key, key_of(npc.name), *map(key_of, npc.aliases))))
        yield Landmark(key, npc.name, npc.source, keys, True)
