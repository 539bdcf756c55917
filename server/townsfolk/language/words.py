"""Text to words, each with the part that it plays in a question."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import Any

from townsfolk.language.english import English, wordings
from townsfolk.language.morphology import WORD, fold, morphology

REMEMBERED_WORDS = 32_768
PIECE = re.compile(rf"({WORD.pattern}|[$&@])([^\w$&@]*)")
PAUSES = (("?", "?"), (".!;*…", "."), (",:()—", ","))

CONTENT = "content"
"""The role of a word that is in no list."""
NAME = "name"
COURTESIES = ("farewell", "thanks", "greeting")
IDLE = frozenset({"filler", "address", *COURTESIES})
"""Roles of words that can be left out of any sentence."""
DETERMINERS = frozenset({"article", "pointer", "possessive"})


@dataclass(slots=True)
class Word:
    """Words are shared through a cache, so none is changed once made."""

    text: str
    """In its standard spelling: `you` for `u`."""
    typed: str
    stem: str
    lemma: str
    role: str
    form: str = ""
    """If it can be a verb: `plain`, `s`, `ing` or `past`."""
    real: bool = True
    owns: bool = False
    pause: str = ""
    """The punctuation after it, as one of `?`, `.` and `,`."""
    subjects: tuple[str, ...] = ()
    """What it is the name of."""
    partial: bool = False

    def naming(self, words: Sequence["Word"], subjects: tuple[str, ...], role: str) -> "Word":
        """One word that stands for `words`, of which this is the last."""
        if len(words) == 1:
            text, lemma, form = self.typed, self.lemma, self.form
        else:
            text = lemma = " ".join([word.typed for word in words])
            form = ""
        return Word(text, text, self.stem, lemma, role, form, True, self.owns, self.pause, subjects)


class Lexicon:
    def __init__(self, english: English) -> None:
        self.english = english
        self.morphology = morphology()
        self._roles: dict[str, str] = {}
        self._spellings: dict[str, str] = {}
        self.idioms: dict[str, Any] = {}
        """A tree of words; the key "" holds the words that replace those on the way to it."""
        self._chunk = lru_cache(REMEMBERED_WORDS)(self._read_chunk)
        self.numbers = {word: int(n) for n, words in english["numbers"].items() for word in words}
        self.vocabulary: set[str] = set(self.numbers)
        self._learn(english)

    def _learn(self, english: English) -> None:
        phrases: list[tuple[str, str, str]] = []
        for role, templates in english["words"].items():
            for text in _spelt_out(templates):
                if text.isalnum():
                    self._roles[text] = role
                else:
                    phrases.append((text, role, ""))
        for standard, templates in english["same"].items():
            for text in _spelt_out(templates):
                if " " in text or " " in standard:
                    phrases.append((text, "", fold(standard)))
                else:
                    self._spellings[text] = fold(standard)
        self.vocabulary.update(self._roles, self._spellings)
        for text, role, standard in phrases:
            if role:
                self._add_idiom(text, (Word(text, text, text, text, role),))
        for text, _, standard in phrases:
            if standard:
                self._add_idiom(text, tuple(self.phrase(standard)))

    def _add_idiom(self, text: str, meaning: tuple[Word, ...]) -> None:
        node = self.idioms
        for word in self.words(text):
            node = node.setdefault(word.text, {})
            if not word.real:
                self.vocabulary.add(word.typed)
        node[""] = meaning

    def words(self, text: str) -> list[Word]:
        words = list(chain.from_iterable(map(self._chunk, fold(text).split())))
        return words if all([word.text for word in words]) else _with_loose_marks(words)

    def phrase(self, text: str) -> list[Word]:
        """The words of a text that names no subject, with its idioms replaced."""
        words, phrase, at = self.words(text), list[Word](), 0
        while at < len(words):
            end, meaning = self.idiom(words, at)
            phrase += meaning if end > at else [words[at]]
            at = max(end, at + 1)
        return phrase

    def idiom(self, words: Sequence[Word], start: int) -> tuple[int, tuple[Word, ...]]:
        """Where the longest idiom from `start` ends, and what it means."""
        node, end, meaning = self.idioms, start, ()
        for at in range(start, len(words)):
            if words[at].text not in node:
                break
            node = node[words[at].text]
            if "" in node:
                end, meaning = at + 1, node[""]
            if words[at].pause:
                break
        if meaning and (pause := words[end - 1].pause):
            return end, (*meaning[:-1], paused(meaning[-1], pause))
        return end, meaning

    def _read_chunk(self, chunk: str) -> tuple[Word, ...]:
        words: list[Word] = []
        for text, marks in PIECE.findall(chunk):
            words += map(self._word, self.morphology.split(text))
            words[-1].pause = _pause(marks) if marks else ""
        return tuple(words) or (Word("", "", "", "", "", pause=_pause(chunk.replace("-", ","))),)

    def _word(self, typed: str) -> Word:
        forms = self.morphology
        bare = typed.removesuffix("'s")
        text = self._spellings.get(bare, bare)
        role = self._roles.get(text)
        if role is None and not (bare in self.vocabulary or forms.is_real(text)):
            role, real = "number" if text.isdecimal() else CONTENT, not text.isalpha()
            stem = forms.stem(typed)
            return Word(text, bare, stem, forms.lemma(text), role, "", real, bare != typed)
        verb = forms.verb(text)
        lemma = forms.lemma(text) if role in (None, "auxiliary", "light", "kind") else text
        role = role or ("number" if text in self.numbers else self._roles.get(lemma, CONTENT))
        form = _form(text, verb) if verb else ""
        return Word(text, bare, forms.stem(typed), lemma, role, form, True, bare != typed)


def paused(word: Word, pause: str) -> Word:
    return replace(word, pause=pause)


def _spelt_out(templates: Iterable[str]) -> Iterable[str]:
    return (fold(text) for template in templates for text in wordings(template) if text)


def _form(text: str, verb: str) -> str:
    if text == verb:
        return "plain"
    return "ing" if text.endswith("ing") else "s" if text.endswith("s") else "past"


def _pause(marks: str) -> str:
    return next((pause for kinds, pause in PAUSES if any(mark in marks for mark in kinds)), "")


def _with_loose_marks(words: list[Word]) -> list[Word]:
    """Hand punctuation that stands alone to the word before it."""
    kept: list[Word] = []
    for word in words:
        if word.text:
            kept.append(word)
        elif kept and word.pause and kept[-1].pause != "?":
            kept[-1] = paused(kept[-1], word.pause)
    return kept
