"""Lines that ask for rumours: `heard any gossip?`, `what are people saying about me?`"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from townsfolk.language.english import wordings
from townsfolk.language.reader import Reader
from townsfolk.language.roles import COURTESIES, IDLE, Role
from townsfolk.language.words import Word

_UNSAID = IDLE - {Role.THANKS, Role.FAREWELL}
_WORD = re.compile(r"[a-z]+")
_TAIL = r"\b{}\s+([^,?!]+?)[\s.]*(?:[,?!]|$)"


@dataclass(slots=True)
class NewsWanted:
    of: str = ""
    """The words for whom or what it is to be of, as typed."""
    is_own: bool = False
    """It is to be of the asker."""
    more: bool = False
    of_players: bool = False
    """The line asks for rumours only if it names a player."""


class NewsReader:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._lists = {
            name: [
                frozenset(word.text for word in reader.lexicon.words(text))
                for text in wordings(*templates)
            ]
            for name, templates in reader.lexicon.english["news"].items()
        }
        self._more, self._of = self._every("more"), self._every("of")
        self._beside = self._every("beside") | self._more
        self._known = self._beside | self._every("cues")
        self._anchors = {max(sorted(cue), key=len) for cue in self._lists["cues"]}

    def may_ask(self, line: str) -> bool:
        """A quick look, for a line that has been read as something else and so is well spelt."""
        return not self._anchors.isdisjoint(_WORD.findall(line.lower()))

    def _every(self, name: str) -> frozenset[str]:
        return frozenset[str]().union(*self._lists[name])

    def read(self, line: str, listeners: Collection[str]) -> NewsWanted | None:
        """`listeners` are the words of the hearers' names."""
        words = self._reader.words(line)
        if {w.text for w in words if w.role not in COURTESIES} in self._lists["reputation"]:
            return NewsWanted(is_own=True)
        for head, tail in self._splits(words, line):
            said = {w.text for w in head if w.text in self._known or w.role not in _UNSAID}
            said -= set(listeners) - self._known
            rest = {word.text for word in self._reader.lexicon.words(tail)}
            wanted = NewsWanted(tail, rest in self._lists["asker"], not self._more.isdisjoint(said))
            if said <= self._known and self._asks(said):
                return NewsWanted(more=wanted.more) if rest in self._lists["here"] else wanted
            if tail and said in self._lists["of_players"]:
                wanted.of_players = True
                return wanted
        return None

    def _splits(self, words: list[Word], line: str) -> Iterator[tuple[list[Word], str]]:
        """Each way to part a line into the asking and its subject; last, with no subject."""
        for at, word in enumerate(words[:-1]):
            if word.text in self._of and (
                found := re.search(_TAIL.format(re.escape(word.text)), line, re.I)
            ):
                yield words[:at], found[1]
        yield words, ""

    def _asks(self, said: set[str]) -> bool:
        own = said - self._beside
        return any(own <= cue <= said for cue in self._lists["cues"])
