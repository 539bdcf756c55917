"""One player's notes: what is new, what is to be forgotten, and what has yet to be saved."""

from collections import OrderedDict
from collections.abc import Collection, Iterable, Mapping

from townsfolk.messages import Clue, Note
from townsfolk.names import key_of
from townsfolk.world.character import Pages

MOST_NOTES = 5000
"""Beyond this the oldest is forgotten, unless a condition of the game depends on it."""


def _gist(note: Note) -> tuple[str, str, str, int | str]:
    return note.subject, note.predicate, note.by, note.version or note.text


class Journal:
    def __init__(self, saved: Pages | None = None) -> None:
        self.notes = {number: note for number, note in (saved or {}).items() if note}
        """Oldest first, by numbers that are never used twice."""
        self.clues: set[Clue] = set()
        """Those that the game tests and the notes settle."""
        self.unsaved: dict[int, Note | None] = {}
        self._has_copy = bool(saved)
        """Some of it may be on the disk. Until then, what is forgotten leaves no trace."""
        self._gists = set(map(_gist, self.notes.values()))
        self._forgettable = OrderedDict.fromkeys(self.notes)
        self._last = max(self.notes, default=0)
        self.subjects: dict[str, dict[int, Note]] = {}
        """The notes by their subjects' keys. The subject that was last added to comes last."""
        for number, note in self.notes.items():
            self._file(number, note)

    def _file(self, number: int, note: Note) -> None:
        key = key_of(note.subject)
        self.subjects[key] = on_it = self.subjects.pop(key, {})
        on_it[number] = note

    def _forget(self, number: int) -> None:
        note = self.notes.pop(number)
        self._gists.remove(_gist(note))
        del self.subjects[key := key_of(note.subject)][number]
        if not self.subjects[key]:
            del self.subjects[key]
        self._strike(number)

    def review(self, tested: Collection[Clue]) -> None:
        """The game's conditions may have changed."""
        subjects = self.subjects.keys() & {clue.subject for clue in tested} if self.notes else ()
        notes = (note for key in subjects for note in self.subjects[key].values())
        self.clues = {clue for note in notes for clue in note.clues() if clue in tested}
        self._forgettable = OrderedDict.fromkeys(self.notes)

    def draft(self, notes: Iterable[Note]) -> dict[int, Note]:
        """Number those of the notes that are new. They can then be saved before they are kept."""
        new = {gist: note for note in notes if (gist := _gist(note)) not in self._gists}
        pages = dict(enumerate(new.values(), self._last + 1))
        self._last += len(pages)
        return pages

    def keep(self, pages: Mapping[int, Note], tested: Collection[Clue]) -> list[Clue]:
        """Write in what was drafted. Returns the clues that this is the first to settle."""
        learnt = []
        for number, note in pages.items():
            if (gist := _gist(note)) in self._gists:
                self._strike(number)  # It was heard again while it was being saved.
                continue
            self._gists.add(gist)
            self.notes[number] = self.unsaved[number] = note
            self._forgettable[number] = None
            self._file(number, note)
            for clue in note.clues() - self.clues if tested else ():
                if clue in tested:
                    self.clues.add(clue)
                    learnt.append(clue)
        while len(self._forgettable) > MOST_NOTES:
            number, _ = self._forgettable.popitem(last=False)
            if self.clues.isdisjoint(self.notes[number].clues()):
                self._forget(number)
        return learnt

    def _strike(self, number: int) -> None:
        self.unsaved[number] = None
        if not self._has_copy:
            del self.unsaved[number]

    def to_save(self, drafted: Pages, wiped: bool = False) -> Pages:
        """All that the disk lacks, which is never more than has changed since the last save."""
        self._has_copy = True
        return dict.fromkeys([*self.notes, *self.unsaved]) if wiped else {**self.unsaved, **drafted}

    def settle(self, pages: Pages) -> None:
        """These are on the disk. One that has changed since is still to be saved."""
        for number, note in pages.items():
            if number in self.unsaved and self.unsaved[number] is note:
                del self.unsaved[number]

    def clear(self) -> None:
        for number in self.notes:
            self._strike(number)
        for part in self.notes, self.subjects, self.clues, self._gists, self._forgettable:
            part.clear()
