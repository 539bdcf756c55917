"""The author's facts as the scorer sees them: one passage for each value or sentence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from townsfolk.knowledge import ABOUT, KIND, LOCATION, Book, Fact
from townsfolk.language.roles import Role, Tag
from townsfolk.language.words import Lexicon, Word
from townsfolk.meaning.encoder import Encoder, Vectors
from townsfolk.names import spoken

NAME_WORDS, PREDICATE_WORDS, VALUE_WORDS = 5, 3, 14
"""How many telling words of each keep a vector of their own."""
NAME, PREDICATE, VALUE = range(3)
SCALE = 400
"""A vector of length 1 is kept in bytes, as multiples of one over this."""
MOST_ALIASES = 3
LONGEST_PASSAGE = 40
"""In words."""
SHORT_VALUE = 40
"""In letters. A list of shorter values is one passage."""
MOST_PASSAGES = 40
"""Of one fact. A text that goes on beyond them is found by its start."""
REMEMBERED_TEXTS = 10_000
TELLING = frozenset(
    {Role.CONTENT, Role.NUMBER, Role.KIND, Role.LIGHT, Role.PRAISE, Role.QUALIFIER, Role.COMPARISON}
)
GENDERS = frozenset({Tag.MASCULINE, Tag.FEMININE})
SENTENCE_END = re.compile(r"(?<=[^A-Z][^A-Z.]{2}[.!?;])[\"'\u201d]? +")


@dataclass(slots=True, eq=False)
class Text:
    """A name, a predicate or a value: a row for the whole, then one for each telling word."""

    vectors: NDArray[np.int8]
    spellings: NDArray[np.int32]
    """What `spelling` gives for each row's word, and -1 where there is none."""
    traits: tuple[float, ...]
    gender: frozenset[Tag]
    """Of the `he`, `she`, `wife` and the like that it has."""


@dataclass(slots=True, eq=False)
class Passage:
    key: str
    predicate: str
    fact: Fact
    variant: int
    """Which of the fact's values it is from."""
    book: Book
    is_open: bool
    """It is no secret. Only such a passage may bear on the score of another."""
    texts: tuple[Text, Text, Text]
    traits: tuple[float, ...]
    gender: frozenset[Tag]
    """What its subject's name and open facts suggest."""

    @property
    def name(self) -> str:
        """With its aliases."""
        subject = self.book.subjects[self.key]
        return ", ".join((subject.name, *subject.aliases))

    @property
    def is_prose(self) -> bool:
        return self.predicate == ABOUT or any(len(v) >= SHORT_VALUE for v in self.fact.values)

    @property
    def sentences(self) -> int:
        """How many are in the value that it is from."""
        return len(sentences_of(self.fact.values[self.variant : self.variant + 1]))

    @property
    def is_all_there_is(self) -> bool:
        """Its subject has a sentence or two of `about`, and no other fact to be asked for."""
        facts = self.book.subjects[self.key].facts
        return facts.keys() - {KIND} == {ABOUT} and self.sentences <= 2

    def is_in(self, book: Book) -> bool:
        """An excerpt has the very facts of its file."""
        subject = book.subjects.get(self.key)
        return subject is not None and self.fact in subject.facts.get(self.predicate, ())

    def lacks_a_name(self, words: Iterable[Word]) -> bool:
        """One of them is no English word. To the encoder, one invented name is like another."""
        return not all(w.real or w.role != Role.CONTENT or self.has_word(w.lemma) for w in words)

    def has_word(self, lemma: str, start: int = NAME) -> bool:
        """In its name, its predicate or its value, from one of those on."""
        return any(spelling(lemma) in text.spellings.tolist() for text in self.texts[start:])


@lru_cache(32_768)
def spelling(lemma: str) -> int:
    """A number that is equal for words that start alike, such as `allergy` and `allergic`."""
    return crc32(lemma[:5].encode()) >> 1


def as_text(words: Sequence[Word]) -> list[str]:
    return [word.text + "'s" * word.owns + word.pause for word in words]


def heading_of(predicate: str) -> str:
    return "" if predicate == ABOUT else spoken(predicate)


def headed(lexicon: Lexicon, heading: str, words: Sequence[Word]) -> list[str]:
    """`shelf life : two years`"""
    lead = [*as_text(lexicon.words(heading)[:LONGEST_PASSAGE]), ":"] if heading else []
    return [*lead, *as_text(words)]


class Passages:
    """Encodes on demand, and remembers by text, so that an edit costs only what it changed."""

    def __init__(self, encoder: Encoder, lexicon: Lexicon) -> None:
        @lru_cache(REMEMBERED_TEXTS)
        def text(said: str, room: int, heading: str = "") -> Text:
            words = lexicon.words(said)[:LONGEST_PASSAGE]
            rows = encoder.written(headed(lexicon, heading, words))
            return _kept(words, rows[0], rows[len(rows) - len(words) :], room)

        self._text, self._lexicon = text, lexicon

    def label(self, text: str) -> Text:
        """A predicate, or any other few words."""
        return self._text(spoken(text), PREDICATE_WORDS)

    def of(self, book: Book, key: str) -> Iterator[Passage]:
        """Nothing is matched by a hidden fact's value or a secret alias, lest it give them away."""
        subject = book.subjects[key]
        secret = subject.hidden or subject.when is not None
        names = (subject.name, *(() if secret else subject.aliases[:MOST_ALIASES]))
        name = self._text(spoken(", ".join(names)), NAME_WORDS)
        about = [
            v for f in subject.facts.get(ABOUT, ()) if not (f.hidden or f.when) for v in f.values
        ]
        gender = name.gender or gender_of(self._lexicon.written(about[0] if about else ""))
        sort = subject.name[:1].isupper(), subject.facts.keys() <= {ABOUT, KIND}
        for predicate, cases in subject.facts.items():
            if predicate == KIND and len(subject.facts) > 1:
                continue  # It groups subjects, and would be a poor answer to anything but itself.
            for fact in cases:
                is_open = not (secret or fact.hidden or fact.when)
                sentences = [(0, "")] if fact.hidden else sentences_of(fact.values)
                for at, (variant, said) in enumerate(sentences):
                    value = self._text(said, VALUE_WORDS, heading_of(predicate))
                    place = predicate == ABOUT, predicate == LOCATION, at > 0, len(sentences) > 1
                    traits = (*place, *value.traits, *name.traits[:2], *sort)
                    texts = name, self.label(predicate), value
                    yield Passage(
                        key, predicate, fact, variant, book, is_open, texts, traits, gender
                    )


def sentences_of(values: Sequence[str]) -> list[tuple[int, str]]:
    """Each with the place of its value."""
    if all(len(value) < SHORT_VALUE and not value.endswith(".") for value in values):
        return [(0, ", ".join(values))]
    found = ((at, each) for at, value in enumerate(values) for each in SENTENCE_END.split(value))
    return list(islice(found, MOST_PASSAGES))


def _kept(words: list[Word], whole: Vectors, rows: Vectors, room: int) -> Text:
    telling = {word.lemma: at for at, word in enumerate(words) if word.role in TELLING}
    telling = telling or {word.lemma: at for at, word in enumerate(words)}
    vectors = np.zeros((1 + room, len(whole)), np.float32)
    spellings = np.full(1 + room, -1, np.int32)
    vectors[0] = whole
    for slot, (lemma, at) in zip(range(1, 1 + room), telling.items(), strict=False):
        vectors[slot], spellings[slot] = rows[at], spelling(lemma)
    roles = {word.role for word in words}
    traits = (
        min(len(words), 20) / 10,
        Role.NUMBER in roles,
        Role.NEGATION in roles,
        Role.SPEAKER in roles,
        Role.LISTENER in roles,
        any(word.form == "past" for word in words),
    )
    kept = np.clip(np.rint(vectors * SCALE), -127, 127).astype(np.int8)
    return Text(kept, spellings, traits, gender_of(words))


def gender_of(words: Iterable[Word]) -> frozenset[Tag]:
    return GENDERS.intersection(tag for word in words for tag in word.tags)
