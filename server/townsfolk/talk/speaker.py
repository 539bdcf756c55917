"""One NPC facing one player: what it knows, and how it puts things."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import dist

from townsfolk.content.game import Npc
from townsfolk.geometry import Point, way
from townsfolk.knowledge import Condition, Fact, Subject, entries, find, find_open, is_hidden
from townsfolk.messages import Citation, Context, Direction, Gap, Heard, Line, Link, Offer, Rank
from townsfolk.minds.view import View
from townsfolk.names import spoken
from townsfolk.talk.directory import Directory

MOST_NAMED = 12
"""Things in one spoken list."""
MOST_TURNS = 10_000
"""How many places in lists of variants are remembered."""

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
        return self.view.position(self.npc.key) or self.npc.position or (0.0, 0.0)

    def holds(self, condition: Condition) -> bool:
        return self._holds(condition, self.npc.key, self.heard.speaker)

    def find(self, key: str, predicate: str) -> tuple[Subject, Fact] | None:
        """The fact, under any of the names of the place or character that the key names."""
        for synonym in self.directory.synonyms(key):
            if found := find(self.books, synonym, predicate, self.holds):
                return found
        return None

    def would_tell(self, key: str) -> bool:
        """Whether it has any fact of a subject for this asker."""
        known = (
            entry for each in self.directory.synonyms(key) for entry in entries(self.books, each)
        )
        return any(self.find(key, predicate) for entry in known for predicate in entry.facts)

    def hears(self, at: Point) -> bool:
        return dist(at, self.at) <= self.directory.game.settings.earshot

    def turn(self, topic: str) -> int:
        """How often this NPC has already spoken of the topic to this player."""
        turns, key = self.directory.turns, (self.npc.key, self.heard.speaker, topic)
        turn = turns.pop(key, 0)
        turns[key] = turn + 1
        if len(turns) > MOST_TURNS:
            turns.popitem(last=False)
        return turn

    def cite(self, subject: Subject, predicate: str, fact: Fact) -> Citation:
        name = self.directory.predicate_name(predicate)
        return Citation(subject.name, name, f"{fact.file}:{fact.line}")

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

    def listing(self, saying: str, named: Sequence[str], **values: str) -> Line:
        """A sentence that lists one or more subjects, each as a link."""
        named = [spoken(name) for name in named]
        if len(named) > MOST_NAMED:
            listed = self.say("list_cut", some=", ".join(named := named[:MOST_NAMED]))
        else:
            listed = self.series(named)
        text = self.say(saying, subjects=listed, **values)
        return Line(text, links_to(named, text, text.find(listed)))

    def state(self, line: Line, subject: str, predicate: str, values: Sequence[str]) -> Offer:
        key, gist = self.npc.key, "\n".join((subject, predicate, *values))
        return Offer(key, Rank.FACT, line, gist, 0, Context(key, subject, predicate))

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
