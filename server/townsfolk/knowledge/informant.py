"""What one NPC may tell one player. Nothing else decides what is hidden or guarded.

- A guarded fact or subject does not exist while its `when` fails.
- A hidden subject exists only for a query that `named` it.
- A hidden fact is told when it is asked for.
- What is *open* is none of these, and only that is ever listed, linked, suggested or offered.
- Hearsay is held to the same rules, and comes after all that the NPC knows for itself.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import Literal

from townsfolk.knowledge.answer import Answer, Claim
from townsfolk.knowledge.facts import ABOUT, LOCATION, Book, Condition, Fact, Subject
from townsfolk.knowledge.hearsay import Excerpt, Hearsay
from townsfolk.knowledge.index import Index, Landmark, value_key
from townsfolk.knowledge.survey.tables import OpenTables
from townsfolk.messages import Query
from townsfolk.names import key_of

MOST_NAMED = 12
"""Things in one spoken list."""

Holds = Callable[[Condition], bool]
_Found = tuple[Subject, Fact, Excerpt | None]
"""A case that holds, with its entry and, if it is only hearsay, its rumour."""
_HIDDEN = attrgetter("hidden")


class Informant:
    __slots__ = ("_books", "_holds", "_index", "_owned", "_sees", "hearsay")

    def __init__(
        self,
        index: Index,
        books: Sequence[Book],
        holds: Holds,
        sees: Callable[[str], bool],
        hearsay: Hearsay | None = None,
    ) -> None:
        """A later book overrides an earlier. `sees` tells whether a body is beside the NPC."""
        self._index = index
        self._books = books[::-1]
        self._holds = holds
        self._sees = sees
        self._owned: dict[str, list[Subject]] = {}
        self.hearsay = hearsay

    # What is asked for.

    def answer(self, query: Query) -> Answer | None:
        """The fact that a query asks for, if the player may have it."""
        key, predicate = query.subject, query.predicate
        if not query.named and self._is_hidden(key):
            return None
        if (found := self._find(key, predicate, query.named)) and not found[2]:
            return Answer(query, [self._claim(key, predicate, found)])
        mark = self._index.landmarks.get(key) if predicate == LOCATION else None
        if mark and self._can_place(mark):
            return Answer(query, [Claim(key, self._name(key), LOCATION, (), mark.source)])
        return Answer(query, [self._claim(key, predicate, found)]) if found else None

    def would_tell(self, query: Query, fact: Fact) -> bool:
        """Whether this very case is the one that answers a query."""
        found = self._find(query.subject, query.predicate, query.named)
        return found is not None and found[1] is fact and self.answer(query) is not None

    def acting(self, key: str, predicate: str) -> Fact | None:
        """The case that answers for a fact, if telling it does something."""
        found = self._find(key, predicate, named=True)
        return found[1] if found and found[1].do else None

    def placed(self, query: Query) -> Answer | None:
        """The location of something that the books name, and whose position is given."""
        key, known = query.subject, self._own(query.subject)
        if not self.earned((key,), query.named) or any(LOCATION in s.facts for s in known):
            return None
        if self.has_entry(key) or any(
            self._with_value(LOCATION, self._index.forms((key,)), own=True)
        ):
            return Answer(query, [Claim(key, known[0].name if known else key, LOCATION, (), "")])
        return None

    def holders(self, query: Query, words: str, fits: Callable[[Claim], bool]) -> Answer | None:
        """The open facts whose value is the query's subject, or else the asker's `words`."""
        values = self._index.forms((*self._index.synonyms(query.subject), words))
        return _page(query, filter(fits, self._with_value(query.predicate, values)))

    def listing(self, query: Query) -> Answer | None:
        """The open subjects that have a predicate; for `about`, those that have any."""
        catalogues, predicates = self._index.catalogues, [query.predicate]
        if query.predicate == ABOUT:
            predicates += {p: None for book in self._all_books() for p in catalogues[book].subjects}
        return _page(query, self.open_claims(predicates))

    def unconcealed(self, query: Query) -> Claim | None:
        """As `answer`, for a fact that was not asked for in so many words, so not a hidden one."""
        key, predicate = query.subject, query.predicate
        found = self._find(key, predicate, query.named)
        if found is None or found[1].hidden or (not query.named and self._is_hidden(key)):
            return None
        return self._claim(key, predicate, found)

    def earned(self, found: Sequence[str], named: bool) -> tuple[str, ...]:
        """Of the subjects that some words found, those that the conversation may turn to.

        Everything that a line names passes through here before it is used or remembered.
        """
        keys = {}
        for key in found:
            if masked := self._index.masks.get(key):
                if not any((named or not s.hidden) and self._is_unguarded(s) for s in masked):
                    continue
                key = key_of(masked[0].name)
            if self._admits(key, named):
                keys[key] = True
        return tuple(keys)

    def may_repeat(self, predicate: str, typed: str) -> bool:
        """A predicate that only secrets have is one itself, unless the player has typed it."""
        return predicate not in self._index.secret_predicates or predicate in key_of(typed)

    def has_entry(self, key: str) -> bool:
        """Whether its own books have anything on a subject for this player."""
        return any(map(self._is_live, self._entries(key)))

    def _admits(self, key: str, named: bool) -> bool:
        """A subject that this NPC has nothing on goes by what the game's other books say of it."""
        if not named and self._is_hidden(key):
            return False
        own, mark = self._entries(key), self._index.landmarks.get(key)
        if own and (mark or any(map(self._is_live, own))):
            return any(map(self._is_unguarded, own))
        exists = self._is_unguarded if mark else self._is_live
        written = [
            book.subjects[each]
            for each in self._index.synonyms(key)
            for book in self._index.books.get(each, ())
        ]
        return not written or any((named or not s.hidden) and exists(s) for s in written)

    # What may be brought up unasked.

    def open_fact(self, key: str, predicate: str) -> Claim | None:
        return self.unconcealed(Query(key, predicate))

    def open_location(self, key: str, has_position: Callable[[str], object]) -> Claim | None:
        """By a fact, as a place or an NPC, or else as a subject that the caller has placed."""
        query = Query(key, LOCATION)
        if LOCATION in self.open_predicates(key):
            answer = self.answer(query)
        else:
            answer = self.placed(query) if has_position(key) else None
        return answer.claims[0] if answer else None

    def open_predicates(self, key: str, named: bool = False) -> Iterator[str]:
        """Those of a subject that the NPC could tell, in the order written."""
        if not named and self._is_hidden(key):
            return
        entries = self._own(key)[::-1] + self._heard(key)
        predicates = {p: None for subject in entries for p in subject.facts}
        for predicate in predicates:
            if (found := self._find(key, predicate, named)) and not found[1].hidden:
                yield predicate
        mark = self._index.landmarks.get(key)
        if mark and LOCATION not in predicates and self._can_place(mark):
            yield LOCATION

    def setting(self, key: str, name: Literal["pronoun", "said_as"]) -> str | None:
        """How the author would have a subject spoken of, by an entry that is not guarded."""
        for entry in self._entries(key):
            if (given := getattr(entry, name)) and self._is_unguarded(entry):
                return str(given)
        return None

    def open_name(self, key: str) -> str | None:
        """What the NPC calls a subject, if it has anything open to tell of it."""
        return self._name(key) if any(self.open_predicates(key)) else None

    def open_claims(self, predicates: Sequence[str]) -> Iterator[Claim]:
        """One for each subject that has any of the predicates, the NPC's own books first."""
        seen = set()
        for predicate in predicates:
            for book in self._all_books():
                for key in self._index.catalogues[book].subjects.get(predicate, ()):
                    if key not in seen and (claim := self.open_fact(key, predicate)):
                        seen.add(key)
                        yield claim

    def open_tables(self) -> OpenTables:
        """Every open fact, for the queries that put several together."""
        return OpenTables(self._index.tables, tuple(self._all_books()), self._holds)

    # The books.

    def _all_books(self) -> Sequence[Book]:
        return (*self._books, *self.hearsay.whole.open) if self.hearsay else self._books

    def _find(self, key: str, predicate: str, named: bool) -> _Found | None:
        """The first case that holds, in the last book that has one, or else the freshest rumour."""
        for subject in self._own(key):
            for fact in subject.facts.get(predicate, ()):
                if fact.when is None or self._holds(fact.when):
                    return subject, fact, None
        for subject, excerpt in self._rumours(key):
            for fact in subject.facts.get(predicate, ()) if named or not subject.hidden else ():
                if fact.when is None or self._holds(fact.when):
                    return subject, fact, excerpt
        return None

    def _claim(self, key: str, predicate: str, found: _Found) -> Claim:
        subject, fact, excerpt = found
        overheard = self.hearsay.overheard(excerpt) if excerpt and self.hearsay else None
        source = f"{fact.file}:{fact.line}"
        name, values = subject.name, fact.values
        return Claim(key, name, predicate, values, source, fact.position, fact.spreads, overheard)

    def _entries(self, key: str) -> list[Subject]:
        return self._own(key) + self._heard(key) if self.hearsay else self._own(key)

    def _heard(self, key: str) -> list[Subject]:
        rumours = self._rumours(key)
        return [subject for subject, _ in rumours if self._is_live(subject)] if rumours else []

    def _rumours(self, key: str) -> Sequence[tuple[Subject, Excerpt]]:
        if self.hearsay is None:
            return ()
        return self.hearsay.about(key, self._index.synonyms)

    def _own(self, key: str) -> list[Subject]:
        if (own := self._owned.get(key)) is None:
            keys, books = self._index.synonyms(key), self._books
            own = self._owned[key] = [b.subjects[k] for k in keys for b in books if k in b.subjects]
        return own

    def _name(self, key: str) -> str:
        known = next(filter(self._is_unguarded, self._entries(key)), None)
        return known.name if known else self._index.landmarks[key].name

    def _is_hidden(self, key: str) -> bool:
        mark = self._index.landmarks.get(key)
        entries = self._own(key) or self._heard(key)
        return (mark is not None and mark.hidden) or any(map(_HIDDEN, entries))

    def _is_unguarded(self, subject: Subject) -> bool:
        return subject.when is None or self._holds(subject.when)

    def _is_live(self, subject: Subject) -> bool:
        """A subject whose every fact is guarded is as secret as one that is guarded itself."""
        for cases in subject.facts.values():
            for fact in cases:
                if fact.when is None or self._holds(fact.when):
                    return True
        return not subject.facts and self._is_unguarded(subject)

    def _with_value(
        self, predicate: str, values: Sequence[str], own: bool = False
    ) -> Iterator[Claim]:
        seen = set()
        for book in self._books if own else self._all_books():
            by_value = self._index.catalogues[book].by_value.get(predicate, {})
            for key in (key for value in values for key in by_value.get(value, ())):
                # A later book may have overridden the fact, or another of its cases may hold.
                if key not in seen and (claim := self.open_fact(key, predicate)):
                    seen.add(key)
                    claim.values = tuple(v for v in claim.values if value_key(v) in values)
                    if claim.values:
                        yield claim

    def _can_place(self, mark: Landmark) -> bool:
        """Whether its books name a place or character with no `location`, or it is beside it."""
        known = self._own(mark.keys[0])
        if known and not any(map(self._is_unguarded, known)):
            return False
        if any(LOCATION in subject.facts for subject in known):
            return False  # The author has said when it tells of this location.
        return (
            any(map(self._is_live, known))
            or self._sees(mark.body)
            or any(self._with_value(LOCATION, self._index.forms(mark.keys), own=True))
        )


def _page(query: Query, claims: Iterator[Claim]) -> Answer | None:
    page = list(islice(claims, query.skip, query.skip + MOST_NAMED + 1))
    return Answer(query, page[:MOST_NAMED], len(page) > MOST_NAMED) if page else None
