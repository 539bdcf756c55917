"""One index of every name in a game."""

from collections.abc import Iterable, Sequence

from townsfolk.language.words import Lexicon, Word
from townsfolk.names import fold, key_of

MOST_SHARERS = 8
"""A word that is in more names than this picks out none of them."""
ENDINGS = " .!?"
SLACK = 12
"""Letters that accents and plurals may add to a name."""

Entry = tuple[str, str]
"""A name as the author wrote it, and the key of the subject that bears it."""


class Names:
    """Keys are stems joined by spaces: a fraction of the memory of spaCy's PhraseMatcher."""

    def __init__(self, lexicon: Lexicon, entries: Iterable[Entry], previous: "Names | None"):
        self._tokens, self._stem = lexicon.morphology.tokens, lexicon.stem
        self._articles = tuple(f"{word} " for word in lexicon.english["grammar"]["article"])
        self._keys: dict[str, str] = {}
        self.entries: dict[str, tuple[Entry, ...]] = {}
        self.longest: dict[str, int] = {}
        """For each stem that starts a name, the most words in such a name."""
        self.sharers: dict[str, tuple[str, ...]] = {}
        """For each stem, the keys of the longer names that it is in."""
        self.spellings: dict[str, str] = previous.spellings.copy() if previous else {}
        """The stem of each word that has been in a name."""
        known = previous._keys if previous else {}
        namesakes: dict[str, dict[Entry, None]] = {}
        for entry in entries:
            name = entry[0]
            key = self._keys[name] = known.get(name) or self._spell(name, self.spellings)
            if key not in self.entries:
                self.entries[key] = (entry,)
                self._index(key)
            elif entry != self.entries[key][0]:
                namesakes.setdefault(key, {})[entry] = None
        self.entries |= {key: (*self.entries[key], *more) for key, more in namesakes.items()}
        self._most_letters = max(map(len, self._keys), default=0)
        self._most_spaces = max(self.longest.values(), default=0)

    def normal(self, text: str) -> str:
        """What is equal for two names that players cannot tell apart."""
        return self._keys.get(text) or self._spell(text, {})

    def bearers(self, name: str, line: str = "") -> tuple[str, ...]:
        """The subjects that a name finds; of several, those spelt as in the line that holds it."""
        entries = self.entries.get(self.normal(name))
        return _as_typed(entries, line or name) if entries else ()

    def may_name(self, text: str) -> bool:
        """A quick test of folded text, which every name passes."""
        return text.count(" ") <= self._most_spaces and len(text) <= self._most_letters + SLACK

    def has(self, stem: str) -> bool:
        return stem in self.longest or stem in self.sharers

    def whole(self, words: Sequence[Word], start: int, line: str) -> tuple[int, tuple[str, ...]]:
        """Where the longest name from `start` ends, and whose it is."""
        key = words[start].stem
        end, entries = start + 1, self.entries.get(key)
        for at in range(end, min(start + self.longest.get(key, 0), len(words))):
            key = f"{key} {words[at].stem}"
            if key in self.entries:
                end, entries = at + 1, self.entries[key]
        if entries is None:
            return start, ()
        return end, (entries[0][1],) if len(entries) == 1 else _as_typed(entries, line)

    def _spell(self, name: str, spellings: dict[str, str]) -> str:
        text = fold(name).replace("_", " ")
        if text.startswith(self._articles):
            text = text.partition(" ")[2]
        stems = []
        for chunk in text.replace("-", " ").split():
            for word, _ in self._tokens.split_written(chunk):
                if word not in spellings:
                    spellings[word] = self.spellings.get(word) or self._stem(word)
                stems.append(spellings[word])
        # A name with no words in it, such as an emoji, stands for itself.
        return " ".join(stems) or text.rstrip(ENDINGS)

    def _index(self, key: str) -> None:
        stems = key.split(" ")
        if len(stems) > self.longest.get(stems[0], 0):
            self.longest[stems[0]] = len(stems)
        if len(stems) > 1:
            for stem in stems:
                if len(sharers := self.sharers.get(stem, ())) <= MOST_SHARERS:
                    self.sharers[stem] = (*sharers, key)


def _as_typed(entries: tuple[Entry, ...], line: str) -> tuple[str, ...]:
    """Of `cloak` and `cloaks`, the one that was typed; of a name and an alias, the name."""
    if len(entries) == 1 or all(subject == entries[0][1] for _, subject in entries):
        return (entries[0][1],)
    typed = key_of(line)

    def closeness(entry: Entry) -> tuple[int, bool]:
        name = key_of(entry[0])
        return len(name) if name in typed else 0, name == entry[1]

    best = max(map(closeness, entries))
    return tuple({entry[1]: None for entry in entries if closeness(entry) == best})
