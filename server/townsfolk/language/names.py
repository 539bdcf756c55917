"""One index of every name in a game, whole and in part."""

from collections.abc import Iterable, Sequence

from townsfolk.knowledge import key_of
from townsfolk.language.morphology import fold
from townsfolk.language.words import CONTENT, NAME, PIECE, Lexicon, Word

MOST_SHARERS = 8
"""A word that is in more names than this picks out none of them."""

Entry = tuple[str, str]
"""A name as the author wrote it, and the key of the subject that bears it."""


class Names:
    """Keys are stems joined by spaces: a fraction of the memory of spaCy's PhraseMatcher."""

    def __init__(self, lexicon: Lexicon, entries: Iterable[Entry], previous: "Names | None"):
        self._lexicon = lexicon
        self._articles = tuple(f"{word} " for word in lexicon.english["names"]["articles"])
        self._vague = frozenset(lexicon.english["names"]["vague"])
        self._entries: dict[str, tuple[Entry, ...]] = {}
        self._sharers: dict[str, tuple[str, ...]] = {}
        self._keys: dict[str, str] = {}
        self.longest: dict[str, int] = {}
        """For each stem that starts a name, the most words in such a name."""
        self.spellings: dict[str, str] = previous.spellings.copy() if previous else {}
        """The stem of each word that has been in a name."""
        known = previous._keys if previous else {}
        for entry in entries:
            name = entry[0]
            key = self._keys[name] = known.get(name) or self._spell(name, self.spellings)
            if key not in self._entries:
                self._entries[key] = (entry,)
                self._index(key)
            elif entry not in (same := self._entries[key]) and len(same) <= MOST_SHARERS:
                self._entries[key] = (*same, entry)

    def normal(self, text: str) -> str:
        """What is equal for two names that players cannot tell apart."""
        return self._keys.get(text) or self._spell(text, {})

    def bearers(self, name: str) -> tuple[str, ...]:
        entries = self._entries.get(self.normal(name))
        return _as_typed(entries, name) if entries else ()

    def _spell(self, name: str, spellings: dict[str, str]) -> str:
        text, forms = fold(name), self._lexicon.morphology
        if text.startswith(self._articles):
            text = text.partition(" ")[2]
        stems = []
        for piece, _ in PIECE.findall(text):
            for word in forms.split(piece):
                if word not in spellings:
                    spellings[word] = forms.stem(word)
                stems.append(spellings[word])
        return " ".join(stems)

    def _index(self, key: str) -> None:
        stems = key.split(" ")
        if len(stems) > self.longest.get(stems[0], 0):
            self.longest[stems[0]] = len(stems)
        if len(stems) > 1:
            for stem in stems:
                if len(sharers := self._sharers.get(stem, ())) <= MOST_SHARERS:
                    self._sharers[stem] = (*sharers, key)

    def has(self, stem: str) -> bool:
        return stem in self.longest or stem in self._sharers

    def whole(self, words: Sequence[Word], start: int, line: str) -> tuple[int, tuple[str, ...]]:
        """Where the longest name from `start` ends, and whose it is."""
        stems = [word.stem for word in words[start : start + self.longest[words[start].stem]]]
        while stems:
            if entries := self._entries.get(" ".join(stems)):
                bearers = (entries[0][1],) if len(entries) == 1 else _as_typed(entries, line)
                return start + len(stems), bearers
            stems.pop()
        return start, ()

    def in_part(self, words: list[Word]) -> list[Word]:
        """The same words, with each run that is enough of a name made into one word."""
        merged: list[Word] = []
        at = 0
        while at < len(words):
            end, subjects = self._part(words, at)
            if subjects:
                role = NAME if end > at + 1 else words[at].role
                merged.append(words[end - 1].naming(words[at:end], subjects, role))
                merged[-1].partial = True
            else:
                merged.append(words[at])
            at = max(end, at + 1)
        return merged

    def _part(self, words: list[Word], start: int) -> tuple[int, tuple[str, ...]]:
        first = words[start]
        if first.role not in (CONTENT, NAME, "kind", "address") or " " in first.text:
            return start, ()
        keys = self._sharers.get(first.stem, ())
        crowded, end = len(keys) > MOST_SHARERS, start + 1
        while keys and end < len(words) and words[end].role != "auxiliary":
            stems = [word.stem for word in words[start : end + 1]]
            either = dict.fromkeys((*keys, *self._sharers.get(stems[-1], ())))
            longer = tuple(key for key in either if _within(stems, key))
            if not longer or words[end].role not in (CONTENT, NAME, "kind", "number", "address"):
                break
            keys, crowded, end = longer, False, end + 1
        if end == start + 1 and (first.subjects or first.stem in self._vague):
            return start, ()
        indefinite = start > 0 and words[start - 1].text in self._lexicon.english["names"]["any"]
        subjects = {
            subject: None
            for key in keys
            for name, subject in self._entries[key]
            if self._stands_for(words[start:end], key, name, indefinite)
        }
        return (end, tuple(subjects)) if len(subjects) > crowded else (start, ())

    def _stands_for(self, part: list[Word], key: str, name: str, indefinite: bool) -> bool:
        """`oil` is whale oil and `whale` is not; either `Tobias` or `Finch` is Tobias Finch."""
        links = self._lexicon.english["names"]["links"]
        stems, last = key.split(" "), part[-1]
        head = next((at for at, stem in enumerate(stems) if at and stem in links), len(stems)) - 1
        if name.rpartition(" ")[2][:1].isupper():
            common = indefinite or last.typed not in fold(name)
            plain = head == len(stems) - 1
            return (
                last.stem == stems[head]
                if common
                else plain
                or len(part) > 1
                or (last.stem == stems[head] or not self._lexicon.morphology.is_real(last.typed))
            )
        if last.stem == stems[head] or (len(part) > 1 and last.stem == stems[-1]):
            return True
        return not last.real and last.stem == stems[0] and last.typed in fold(name).split()


def _within(stems: list[str], key: str) -> bool:
    rest = iter(key.split(" "))
    return all(stem in rest for stem in stems)


def _as_typed(entries: tuple[Entry, ...], line: str) -> tuple[str, ...]:
    """Of `cloak` and `cloaks`, the one that was typed; of a name and an alias, the name."""
    typed = key_of(line)

    def closeness(entry: Entry) -> tuple[int, bool]:
        name = key_of(entry[0])
        return len(name) if name in typed else 0, name == entry[1]

    best = max(map(closeness, entries))
    return tuple({entry[1]: None for entry in entries if closeness(entry) == best})
