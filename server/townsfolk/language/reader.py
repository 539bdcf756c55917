"""A line of speech to the questions in it: words, then names, then clauses, then phrasings."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from townsfolk.language.address import Callings, Hearers, calls, is_set_apart
from townsfolk.language.clauses import ASKED, TOLD, clauses
from townsfolk.language.english import English, built_in, extended
from townsfolk.language.morphology import fold
from townsfolk.language.names import Entry, Names
from townsfolk.language.phrasings import Phrasebook
from townsfolk.language.question import Reading
from townsfolk.language.questions import questions
from townsfolk.language.remarks import Remarks
from townsfolk.language.spelling import Speller
from townsfolk.language.words import CONTENT, COURTESIES, DETERMINERS, IDLE, NAME, Lexicon, Word

LONGEST_GAP = 6
MOST_WORDS = 64
"""Of a longer line, only the last sentences are read."""


class Reader:
    def __init__(
        self,
        english: English,
        names: Iterable[Entry],
        predicates: Mapping[str, Sequence[str]],
        previous: "Reader | None" = None,
    ) -> None:
        """`english` is the game's additions; `predicates` gives each one's `asked_as`."""
        self._additions: English = english
        if previous and previous._additions != english:
            previous = None
        self.lexicon: Lexicon = (
            previous.lexicon if previous else Lexicon(extended(built_in(), english))
        )
        self._remarks: Remarks = previous._remarks if previous else Remarks(self.lexicon)
        self._book: Phrasebook = (
            previous._book
            if previous and previous._book.predicates == predicates
            else Phrasebook(self.lexicon, predicates)
        )
        self.names: Names = Names(self.lexicon, names, previous.names if previous else None)
        self._speller = Speller(self.lexicon, self.names, self._book.cues)

    def read(self, line: str, hearers: Hearers = ()) -> Reading:
        words = self.words(line)
        whole = None
        for npc, start, end in islice(calls(words, hearers), 2):
            if (
                words[start].stem in self.names.longest
                and self.names.whole(words, start, line)[0] > end
            ):
                continue
            rest = self._read(words[:start] + words[end:], line)
            rest.addressee = npc
            if is_set_apart(words, start, end):
                if all(word.role in IDLE for word in words[:start] + words[end:]):
                    rest.remark = rest.remark or "greeting"
                return rest
            whole = whole or self._read(words, line)
            if any(q.subjects and q.senses for q in whole.questions) and not _is_whole(rest):
                break
            if rest.questions or rest.remark or rest.request:
                return rest
        return whole or self._read(words, line)

    def callings(self, name: str, keys: Sequence[str]) -> Callings:
        """What an NPC answers to: its names, and each word of its name that names nothing else."""
        names = {tuple(self.names.normal(text).split()) for text in (name, *keys)}
        for word in self.lexicon.words(name):
            if word.role == CONTENT and set(self.names.bearers(word.typed)) <= set(keys):
                names.add((word.stem,))
        callings: dict[str, list[tuple[str, ...]]] = {}
        for stems in sorted(filter(None, names), key=len, reverse=True):
            callings.setdefault(stems[0], []).append(stems)
        return callings

    def choose(self, line: str, keys: Sequence[str]) -> str | None:
        """The one of some subjects that a line picks, as `the north one` or `the second` does."""
        english = self.lexicon.english["names"]
        words = [
            w for w in self.words(line) if w.role not in IDLE and w.text not in english["picks"]
        ]
        if len(words) == 1 and words[0].text in english["ordinals"]:
            place = english["ordinals"].index(words[0].text)
            picked = [k for k in keys if words[0].stem in self.names.normal(k).split()]
            return next(iter(picked or keys[place : place + 1]), None)
        stems = {word.stem for word in words}
        picked = [key for key in keys if stems <= set(self.names.normal(key).split())]
        return picked[0] if len(picked) == 1 else None

    def spot(self, text: str) -> list[tuple[int, int, tuple[str, ...]]]:
        """Where each whole name starts and ends in an author's text, and whose it is."""
        words, starts = self.lexicon.words(text), self.names.longest
        found: list[tuple[int, int, tuple[str, ...]]] = []
        if not any([word.stem in starts for word in words]):
            return found
        folded, position, free = fold(text), 0, 0
        if len(folded) != len(text):
            folded = "".join([fold(letter)[:1] or " " for letter in text])
        for at, word in enumerate(words):
            start = folded.find(word.typed, position)
            if 0 <= start <= position + LONGEST_GAP:
                position = start + len(word.typed)
            if at >= free and word.stem in starts and start >= 0:
                end, subjects = self.names.whole(words, at, text)
                noun = (
                    end > at + 1
                    or word.role == CONTENT
                    or (at and words[at - 1].role in DETERMINERS)
                )
                if subjects and noun:
                    last = words[end - 1].typed
                    if (close := start if end == at + 1 else folded.find(last, position)) >= 0:
                        found.append((start, close + len(last), subjects))
                        free = end
        return found

    def mentions(self, names: Iterable[str]) -> list[str]:
        """The keys under which a value might give one of these names."""
        articles = self.lexicon.english["names"]["articles"]
        forms = (
            form for name in names if name for form in (name, f"{name}s", name.removesuffix("s"))
        )
        return [
            f"{article} {form}".lstrip()
            for form in dict.fromkeys(forms)
            for article in ("", *articles)
        ]

    def is_common(self, name: str) -> bool:
        """Whether a name takes `the`."""
        return (
            name.islower()
            and name.partition(" ")[0] not in self.lexicon.english["names"]["articles"]
        )

    def words(self, line: str) -> list[Word]:
        chunks = line.rsplit(None, MOST_WORDS)
        words = self.lexicon.words(line if len(chunks) <= MOST_WORDS else " ".join(chunks[1:]))
        if len(words) > MOST_WORDS or len(chunks) > MOST_WORDS:
            words = words[-MOST_WORDS:]
            words = words[next((at for at, w in enumerate(words) if w.pause), len(words)) + 1 :]
        return words if all([word.real for word in words]) else self._speller.mended(words)

    def _read(self, words: list[Word], line: str) -> Reading:
        reading = self._understand(self.scan(words, line))
        if not any(q.subjects for q in reading.questions) and (
            joined := self._speller.joined(words)
        ):
            return self._understand(self.scan(joined, line))
        return reading

    def scan(self, words: list[Word], line: str) -> list[Word]:
        """Make one word of each name and replace each idiom, taking the longer where both start."""
        scanned: list[Word] = []
        starts, idioms = self.names.longest, self.lexicon.idioms
        at, count = 0, len(words)
        while at < count:
            word = words[at]
            end, subjects = self.names.whole(words, at, line) if word.stem in starts else (at, ())
            if word.text in idioms:
                idiom_end, meaning = self.lexicon.idiom(words, at)
                if idiom_end > end and not self._cuts_in(words, at, idiom_end, line):
                    scanned += meaning
                    at = idiom_end
                    continue
            if subjects:
                # A name that is also an everyday word, such as `well`, keeps its everyday role.
                plain = end == at + 1 and word.role != CONTENT
                role = word.role if plain else NAME
                scanned.append(words[end - 1].naming(words[at:end], subjects, role))
                at = end
            else:
                scanned.append(word)
                at += 1
        return scanned

    def _cuts_in(self, words: list[Word], start: int, end: int, line: str) -> bool:
        """Whether an idiom would take the first word of a longer name: `what time zone`."""
        if end == len(words) or end == start + 1:
            return False
        last = words[end - 1]
        return (last.lemma, words[end].lemma) in self._book.pairs or (
            last.stem in self.names.longest and self.names.whole(words, end - 1, line)[0] > end
        )

    def _understand(self, words: list[Word]) -> Reading:
        if not words:
            return Reading(statement=True)
        parts = clauses(words)
        reading = Reading()
        reading.called = [w.typed for w in (words[0], words[-1]) if w.role == CONTENT]
        asked = any([part.mood == ASKED for part in parts])
        if not any([word.role == "question" for word in words]):
            reading.request = self._remarks.request(self.names.in_part(words))
        rest = []
        for part in parts:
            if remark := self._remarks.remark(part.words):
                reading.remark = remark
            else:
                rest.append(part)
        reading.questions = questions(self._book, self.names, rest)
        if not reading.questions and not reading.remark:
            roles = {word.role for word in words}
            if sum(word.role in (CONTENT, NAME) for word in words) <= 2:
                reading.remark = next((role for role in COURTESIES if role in roles), "")
            told = any(part.mood == TOLD for part in parts) or roles <= IDLE | DETERMINERS
            reading.statement = told and not asked
        return reading


def _is_whole(reading: Reading) -> bool:
    """Whether a line still has a subject once a hearer's name is taken out of it."""
    return any(
        q.naming == "full" and q.subjects and q.senses and not q.bare for q in reading.questions
    )
