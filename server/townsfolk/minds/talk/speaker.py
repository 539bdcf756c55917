"""One NPC facing one player: what it knows, and how it puts things."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from townsfolk.content.game import Npc
from townsfolk.geometry import Point, way
from townsfolk.knowledge import Condition, Fact, Subject, entries, find, find_open, is_hidden
from townsfolk.messages import Context, Direction, Gap, Heard, Line, Link, Offer, Rank
from townsfolk.minds.talk.directory import Directory
from townsfolk.minds.view import View

MOST_NAMED = 12
"""Things in one spoken list."""

Holds = Callable[[Condition, str, str], bool]


class Speaker:
    __slots__ = ("_holds", "books", "directory", "heard", "npc", "say", "view")

    def __init__(self, directory: Directory, npc: Npc, heard: Heard, view: View, holds: Holds):
        self.directory = directory
        self.npc = npc
        self.books = npc.books
        self.say = npc.voice.say
        self.heard = heard
        self.view = view
        self._holds = holds

    @property
    def at(self) -> Point:
        return self.view.position(self.npc.key) or self.npc.position

    def holds(self, condition: Condition) -> bool:
        return self._holds(condition, self.npc.key, self.heard.speaker)

    def find(self, key: str, predicate: str) -> tuple[Subject, Fact] | None:
        return find(self.books, key, predicate, self.holds)

    def name_of(self, key: str) -> str | None:
        """The subject as its author wrote it, if this NPC has heard of it."""
        for synonym in self.directory.synonyms(key):
            if known := entries(self.books, synonym):
                return known[0].name
        return None

    def is_secret(self, key: str) -> bool:
        mark = self.directory.landmark(key)
        return is_hidden(self.books, key) or (mark is not None and mark.hidden)

    def subjects_with(self, predicate: str) -> Iterator[tuple[str, Subject]]:
        """What it may bring up, from its own books before those that it shares."""
        seen = set()
        for book in reversed(self.books):
            for key in self.directory.catalogues[book].subjects.get(predicate, ()):
                if key not in seen and not self.is_secret(key):
                    seen.add(key)
                    if found := find_open(self.books, key, predicate, self.holds):
                        yield key, found[0]

    def direction(self, name: str, at: Point, body: str | None = None) -> tuple[str, Direction]:
        metres, bearing = way(self.heard.at, at)
        words = self.say("way", metres=metres, bearing=bearing) if bearing else self.say("way_here")
        return words, Direction(name, at, metres, bearing, body)

    def series(self, items: Sequence[str], joiner: str = "list_and") -> str:
        if len(items) == 1:
            return items[0]
        others = ", ".join([item.removesuffix(".") for item in items[:-1]])
        return self.say(joiner, others=others, last=items[-1])

    def listing(self, saying: str, names: Iterable[str], **values: str) -> Line | None:
        """A sentence that lists subjects, each as a link; None if there are none."""
        named = list(islice(names, MOST_NAMED + 1))
        if not named:
            return None
        if len(named) > MOST_NAMED:
            listed = self.say("list_cut", some=", ".join(named := named[:MOST_NAMED]))
        else:
            listed = self.series(named)
        text = self.say(saying, subjects=listed, **values)
        return Line(text, links_to(named, text, text.find(listed)))

    def offer(
        self, rank: Rank, line: Line, subject: str = "", predicate: str = "", gap: Gap | None = None
    ) -> Offer:
        """An offer that turns the conversation to `subject`."""
        key = self.npc.key
        return Offer(key, rank, line, context=Context(key, subject, predicate), gap=gap)

    def aside(self, rank: Rank, line: Line) -> Offer:
        """An offer that leaves the subject of the conversation as it is."""
        return self.offer(rank, line, self.heard.context.subject, self.heard.context.predicate)


def links_to(names: Iterable[str], text: str, start: int = 0) -> tuple[Link, ...]:
    """Links on `names`, which stand in that order in the text from `start` on."""
    links = []
    for name in names:
        if start >= 0 and (start := text.find(name, start)) >= 0:
            links.append(Link(start, start + len(name), name))
            start += len(name)
    return tuple(links)


def capitalised(text: str) -> str:
    first = text[:1].upper()
    return first + text[1:] if len(first) == 1 else text
