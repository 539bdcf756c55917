"""All of a game's written replies, ready to be matched."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial

from townsfolk.content.game import Npc
from townsfolk.knowledge import Book
from townsfolk.knowledge.replies import Case, Written
from townsfolk.meaning.encoder import Encoder
from townsfolk.meaning.replies import Encodings, Gists, Repertoire
from townsfolk.talk.directory import Directory


class Script:
    def __init__(self, directory: Directory, previous: "Script | None" = None) -> None:
        self._directory = directory
        self.named = partial(_named, directory)
        """Not a method, which would make a cycle through `gists`."""
        self.encodings: Encodings = previous.encodings if previous else Encodings()
        books = [book for book in directory.knowers if book.replies]
        self.repertoires = {
            book: Repertoire(self.gists, self.encodings, book.replies.values()) for book in books
        }
        self._answers: dict[Case, Repertoire] = {}
        self.shown: dict[tuple[Book, str], list[str]] = {}
        """By book and good, the keys of the replies to being shown it."""
        for book in books:
            for reply in book.replies.values():
                for good in reply.shown:
                    self.shown.setdefault((book, good), []).append(reply.key)
        self.has_effects = any(book.acting for book in directory.knowers)
        """Some fact has a `do`."""

    @cached_property
    def gists(self) -> Gists:
        return Gists(self._directory.reader, self.named)

    def prepare(self, encoder: Encoder) -> None:
        for repertoire in self.repertoires.values():
            repertoire.prepare(encoder)

    def of(self, npc: Npc) -> Iterator[Repertoire]:
        return (self.repertoires[book] for book in npc.books if book.replies)

    def answers(self, case: Case) -> Repertoire:
        """Those to one question. Most are never asked, so each is indexed when it first is."""
        if case not in self._answers:
            self._answers[case] = Repertoire(
                self.gists, self.encodings, case.answers.values(), are_answers=True
            )
        return self._answers[case]


def _named(directory: Directory, key: str) -> tuple[str, bool]:
    """The one key for all of a subject's, and whether that is a character."""
    mark = directory.index.landmarks.get(key)
    return (mark.keys[0], mark.walks) if mark else (directory.goods.get(key, key), False)


def versions(npc: Npc, key: str) -> list[Written]:
    """What an NPC's books have under one key. As with facts, a later book comes first."""
    return [book.replies[key] for book in reversed(npc.books) if key in book.replies]


def lender_of(reply: Written, namesakes: Sequence[Written]) -> Written:
    """One with nothing of its own to set it off borrows that, and with it whatever guards it."""
    earlier = namesakes[namesakes.index(reply) :]
    return next((each for each in earlier if each.hears or each.shown), reply)


def is_guarded(reply: Written) -> bool:
    """There are players to whom no case of it is said."""
    return bool(reply.shown) or all(case.when for case in reply.cases)


def every_case(replies: Mapping[str, Written]) -> Iterator[tuple[Written, Case]]:
    """With those of their answers, however deep."""
    for reply in replies.values():
        seen = set()
        for case in reply.cases:
            yield reply, case
            if id(case.answers) not in seen:
                seen.add(id(case.answers))
                yield from every_case(case.answers)
