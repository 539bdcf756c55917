"""Text to words, each with the part that it plays in a question."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain, pairwise
from typing import Any

from townsfolk.inflection import number_word
from townsfolk.language.english import English, wordings
from townsfolk.language.morphology import Morphology, morphology
from townsfolk.language.roles import Role, Tag
from townsfolk.language.tokens import WORD
from townsfolk.names import fold

REMEMBERED_WORDS = 32_768
REMEMBERED_WRITTEN = 4096
MOST_WORDS = 48
"""Of a longer line, only the last sentences are read."""
LONGEST_WORD = 16
MOST_DIGITS = 9
PAUSES = {"?": "?"} | dict.fromkeys(".!;*…", ".") | dict.fromkeys(",:()—", ",")

INFLECTED = (Role.CONTENT, Role.AUXILIARY, Role.LIGHT, Role.KIND, Role.WANTING)
"""Roles whose words are listed, and matched, in their plain form."""
NO_TAGS: frozenset[Tag] = frozenset()
Split = Callable[[str], list[tuple[str, str]]]


@dataclass(slots=True)
class Word:
    """Words are shared through a cache, so none is changed once made."""

    text: str
    """In its standard spelling: `you` for `u`."""
    typed: str
    stem: str
    """What names are matched by."""
    lemma: str
    """What phrasings are matched by."""
    role: Role
    tags: frozenset[Tag] = NO_TAGS
    """The lists under `grammar` that it is in."""
    form: str = ""
    """If it can be a verb: `plain`, `s`, `ing` or `past`."""
    owns: bool = False
    pause: str = ""
    """The punctuation after it, as one of `?`, `.` and `,`."""
    subjects: tuple[str, ...] = ()
    """What it is the name of."""
    partial: bool = False
    real: bool = True
    mended: bool = False


def named(words: Sequence[Word], subjects: tuple[str, ...], role: Role, partial: bool) -> Word:
    """One word that stands for the words of a name."""
    last = words[-1]
    if len(words) == 1:
        text, lemma, tags, form = last.typed, last.lemma, last.tags, last.form
    else:
        text = lemma = " ".join([word.typed for word in words])
        tags, form = NO_TAGS, ""
    name = Word(text, text, last.stem, lemma, role, tags, form, last.owns, last.pause, subjects)
    name.partial, name.mended = partial, any(word.mended for word in words)
    return name


class Lexicon:
    def __init__(self, english: English) -> None:
        self.english = english
        self.morphology = morphology()
        self._lists = _Lists(english, self.morphology)
        self.vocabulary = self._lists.vocabulary
        self.numbers, self.stem = self._lists.numbers, self._lists.stem
        read, tokens = self._lists.read_chunk, self.morphology.tokens
        self._chunk = lru_cache(REMEMBERED_WORDS)(partial(read, tokens.split))
        self._written = lru_cache(REMEMBERED_WRITTEN)(partial(read, tokens.split_written))
        self.idioms: dict[str, Any] = {}
        """A tree of words; the key "" holds the words that replace those on the way to it."""
        for text, role in self._lists.phrases:
            tags = self._lists.tags.get(text, NO_TAGS)
            self._add_idiom(text, [Word(text, text, text, text, role, tags)])
        for text, standard in self._lists.paraphrases:
            self._add_idiom(text, self.phrase(standard))

    def _add_idiom(self, text: str, meaning: list[Word]) -> None:
        node = self.idioms
        for word in self.words(text):
            node = node.setdefault(word.text, {})
        node[""] = meaning

    def words(self, text: str, most: int = sys.maxsize) -> list[Word]:
        """The words of a text; if it has over `most`, those of its last sentences."""
        text = fold(text)
        if len(text) > 2 * most:
            # Only ligatures, which unfold into whole phrases, make a text this long.
            text = _ending(text, most) if len(text) < LONGEST_WORD * most else ""
        return _joined(map(self._chunk, text.split()))

    def written(self, text: str) -> list[Word]:
        """As `words`, for an author's text, whose words should not crowd out the players'."""
        return _joined(map(self._written, fold(text).split()))

    def number(self, word: Word) -> int | None:
        is_digits = word.text.isdecimal() and len(word.text) <= MOST_DIGITS
        return int(word.text) if is_digits else self.numbers.get(word.text)

    def phrase(self, text: str) -> list[Word]:
        """The words of a text that names no subject, with its idioms replaced."""
        words, free = self.words(text), 0
        phrase: list[Word] = []
        for at, word in enumerate(words):
            if at >= free:
                free, meaning = self.idiom(words, at) if word.text in self.idioms else (at, ())
                phrase += meaning or (word,)
        return phrase

    def idiom(self, words: Sequence[Word], start: int) -> tuple[int, Sequence[Word]]:
        """Where the longest idiom from `start` ends, and what it means."""
        node, at, end = self.idioms, start, start
        meaning: Sequence[Word] = ()
        while at < len(words) and (word := words[at]).text in node:
            node, at = node[word.text], at + 1
            if "" in node:
                end, meaning = at, node[""]
            if word.pause:
                if end == at:
                    meaning = [*meaning[:-1], replace(meaning[-1], pause=word.pause)]
                break
        return end, meaning


class _Lists:
    """The word lists as tables. They stand apart so that the cache makes no reference cycle."""

    def __init__(self, english: English, forms: Morphology) -> None:
        self._forms = forms
        self.numbers = {number_word(n): n for n in (*range(21), *range(30, 100, 10))}
        self._alike = {word: str(n) for word, n in self.numbers.items()}
        self._alike |= {text: stem for stem, text in _spelt_out(english["in_names"].items())}
        self.numbers |= {word: int(n) for n, words in english["numbers"].items() for word in words}
        roles = {text: Role(role) for role, text in _spelt_out(english["words"].items())}
        self._roles = dict.fromkeys(self.numbers, Role.NUMBER) | roles
        self.phrases = [(text, role) for text, role in roles.items() if " " in text]
        same = [(text, fold(standard)) for standard, text in _spelt_out(english["same"].items())]
        self.paraphrases = [pair for pair in same if " " in "".join(pair)]
        self._spellings = {text: standard for text, standard in same if " " not in text + standard}
        tagged, known = defaultdict[str, set[Tag]](set), {tag.value: tag for tag in Tag}
        for tag, text in _spelt_out(english["grammar"].items()):
            tagged[text] |= {known[tag]} if tag in known else set()
        self.tags = {text: frozenset(tags) for text, tags in tagged.items()}
        texts = chain(self._roles, self.tags, (text for text, _ in same))
        self.vocabulary = frozenset(word for text in texts for word in text.split())

    def stem(self, word: str) -> str:
        """A key that is the same however a word of a name is written: `two` and `2`."""
        return self._alike.get(stem := self._forms.stem(word), stem)

    def read_chunk(self, split: Split, chunk: str) -> tuple[Word, ...]:
        """The words between two spaces. Punctuation alone is a word with no text."""
        words: list[Word] = []
        for text, marks in split(chunk):
            words.append(self._word(text))
            shortened = len(text) == 1 or Tag.SHORTENED in words[-1].tags
            if marks and not (marks == "." and shortened and words[-1].role != Role.NUMBER):
                words[-1].pause = _pause(marks)
        if chunk[0] == "-" and words and words[0].role == Role.NUMBER:
            words[0].role = Role.CONTENT
        return tuple(words) or (
            Word("", "", "", "", Role.FILLER, pause=_pause(chunk.replace("-", ","))),
        )

    def _word(self, typed: str) -> Word:
        forms = self._forms
        bare = typed.removesuffix("'s")
        text = self._spellings.get(bare, bare)
        verb = forms.verb(text)
        lemma = verb or forms.singular(text)
        role = self._roles.get(text, Role.NUMBER if text.isdecimal() else Role.CONTENT)
        if role not in INFLECTED:
            lemma = text
        elif role == Role.CONTENT and self._roles.get(lemma) in INFLECTED:
            role = self._roles[lemma]
        elif role == Role.CONTENT and text in forms.adverbs:
            role = Role.FILLER
        tags = self.tags.get(text, NO_TAGS)
        if role == Role.AUXILIARY:
            tags |= self.tags.get(lemma, NO_TAGS)
        word = Word(text, bare, self.stem(bare), lemma, role, tags, owns=bare != typed)
        if verb:
            word.form = _form(text, verb)
        else:
            word.real = bare in self.vocabulary or not bare.isalpha() or forms.is_real(bare)
        return word


def _spelt_out(lists: Iterable[tuple[str, list[str]]]) -> Iterator[tuple[str, str]]:
    for key, templates in lists:
        yield from ((key, fold(text)) for text in wordings(*templates) if text)


def _form(text: str, verb: str) -> str:
    if text == verb:
        return "plain"
    return "ing" if text.endswith("ing") else "s" if text.endswith("s") else "past"


def _pause(marks: str) -> str:
    return max([PAUSES.get(mark, "") for mark in set(marks)], default="")


def _ending(text: str, most: int) -> str:
    """To start within a sentence might lose its `not`, so that one is left out whole."""
    pieces = list(WORD.finditer(text))[-most - 1 :]
    if len(pieces) <= most:
        return text
    return next(
        (text[b.start() :] for a, b in pairwise(pieces) if _pause(text[a.end() : b.start()])), ""
    )


def _joined(chunks: Iterable[tuple[Word, ...]]) -> list[Word]:
    """Hand punctuation that stands alone to the word before it."""
    kept: list[Word] = []
    for word in chain.from_iterable(chunks):
        if word.text:
            kept.append(word)
        elif kept and word.pause > kept[-1].pause:
            kept[-1] = replace(kept[-1], pause=word.pause)
    return kept
