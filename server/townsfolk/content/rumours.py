"""What a game gives its NPCs to gossip about."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from townsfolk.behaviour.outline import leaves
from townsfolk.content.game import Game, Plan
from townsfolk.knowledge import Book
from townsfolk.knowledge.replies import Effects, Written
from townsfolk.messages import FactKey, Tale
from townsfolk.names import key_of


class Seed(NamedTuple):
    """Facts of one file that spread from the same NPCs."""

    file: str
    facts: tuple[FactKey, ...]
    origins: tuple[str, ...]


def seeds(game: Game) -> list[Seed]:
    """An NPC spreads no fact that a later file of its own overrides."""
    knowers: dict[Book, dict[str, None]] = defaultdict(dict)
    silent: dict[tuple[Book, FactKey], set[str]] = defaultdict(set)
    shelves: dict[tuple[Book, ...], list[str]] = defaultdict(list)
    for npc in game.npcs.values():
        shelves[npc.books].append(npc.key)
    for books, npcs in shelves.items():
        for at, book in enumerate(books):
            if book.spreading and book not in books[at + 1 :]:
                knowers[book] |= dict.fromkeys(npcs)
                for later in books[at + 1 :]:
                    for fact in _overridden(book, later):
                        silent[book, fact].update(npcs)
    found = []
    for book, knowing in knowers.items():
        alike: dict[frozenset[str], list[FactKey]] = defaultdict(list)
        for fact in book.spreading:
            alike[frozenset(silent.get((book, fact), ()))].append(fact)
        for quiet, facts in alike.items():
            if origins := tuple(npc for npc in knowing if npc not in quiet):
                found.append(Seed(book.file, tuple(facts), origins))
    return found


def _overridden(book: Book, later: Book) -> Iterator[FactKey]:
    for key in book.subjects.keys() & later.subjects.keys():
        for predicate, cases in later.subjects[key].facts.items():
            if (key, predicate) in book.spreading and cases[-1].when is None:
                yield key, predicate


def tale_of(text: str, name: str | None) -> Tale:
    """One with no name of its own goes by its words."""
    return Tale(name or key_of(text), text)


def tales(game: Game) -> dict[str, list[Tale]]:
    """All that the game's `rumour` actions may start, by name."""
    found: dict[str, list[Tale]] = {}
    for plan in {plan: None for plan in _plans(game) if plan}:
        for leaf in leaves(plan):
            if leaf.called == "rumour" and "text" in leaf.arguments:
                tale = tale_of(leaf.arguments["text"], leaf.arguments.get("name"))
                found.setdefault(tale.name, []).append(tale)
    return found


def _plans(game: Game) -> Iterator[Plan | None]:
    yield from (npc.behaviour for npc in game.npcs.values())
    yield from (creature.behaviour for creature in game.creatures.values())
    for quest in game.quests.values():
        yield from (quest.start, quest.reward)
    for book in game.books.values():
        for effects in (*(fact.do for fact in book.acting), *_doings(book.replies.values())):
            yield from effects.plans if effects else ()


def _doings(replies: Iterable[Written]) -> Iterator[Effects | None]:
    for reply in replies:
        yield from (case.do for case in reply.cases)
        # Cases may share their answers, and to visit those for each would multiply with depth.
        for answers in {id(case.answers): case.answers for case in reply.cases}.values():
            yield from _doings(answers.values())
