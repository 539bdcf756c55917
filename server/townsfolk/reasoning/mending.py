"""A line's words, with slips mended toward what the rules and the game have words for."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from townsfolk.knowledge.survey.values import stem
from townsfolk.language import Reader
from townsfolk.language.roles import Role
from townsfolk.language.words import MOST_WORDS, Word
from townsfolk.reasoning.lists import data

MOST_SLIPS = 3
"""A line with more is not worth the search."""
SHORT, LONG = 4, 7
"""No word shorter than the first is mended, and one as long as the second may have two slips."""

_SIGNS = data("words")["signs"]
_SIGN = re.compile("|".join(map(re.escape, _SIGNS)))
_DOLLARS = re.compile(r"\$(\d[\d,.]*\d|\d)")
_DIGIT = re.compile(r"\d")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_UNIT = re.compile(r"\b(\d+)(?!(?:st|nd|rd|th)\b)(?=[a-z]{1,3}\b)")


class Mender:
    def __init__(
        self,
        reader: Reader,
        known: Collection[str],
        kinds: Collection[str],
        comparing: Collection[str],
    ) -> None:
        """`known` words stand as they are. Some are for `kinds`, and some for `comparing`."""
        self._reader, self._known = reader, known
        self._kinds, self._comparing = sorted(kinds), comparing
        targets = (w for w in known if w.isalpha() and reader.lexicon.morphology.is_real(w))
        self._targets: dict[str, list[str]] = {}
        for word in sorted(word for word in targets if len(word) >= SHORT):
            self._targets.setdefault(word[0], []).append(word)

    def words(self, line: str) -> list[Word]:
        """`2.5km` is `2 point 5 km`, since the reader would end a sentence at its point."""
        line = _SIGN.sub(lambda sign: f" {_SIGNS[sign[0]]} ", line)
        if _DIGIT.search(line):
            line = _DOLLARS.sub(r"\1 $", line)
            line = _UNIT.sub(r"\1 ", _POINT.sub(" point ", _THOUSANDS.sub("", line)))
        lexicon = self._reader.lexicon
        words = lexicon.words(line, MOST_WORDS)
        for at in reversed(range(len(words))):
            if (typed := words[at].typed) != words[at].text and typed in self._comparing:
                # To the reader `shortest` is `quickest`, which points the other way.
                words[at] = replace(words[at], text=typed, lemma=typed, role=Role.COMPARISON)
            elif words[at].text in self._comparing:
                continue
            elif "" in lexicon.idioms.get(words[at].text, ()):
                # `wats` is two words.
                words[at : at + 1] = lexicon.idiom(words[at : at + 1], 0)[1] or words[at : at + 1]
        return words

    def mended(self, words: list[Word], line: str, is_value: Callable[[str], object]) -> list[Word]:
        """A name that is only a value, such as a birthplace, is no slip."""
        slips = [at for at, word in enumerate(words) if self._is_slip(word)]
        slips = [at for at in slips if not any(map(is_value, _runs(words, at)))]
        if not 0 < len(slips) <= MOST_SLIPS:
            return words
        theirs, words = self._reader.words(line), words.copy()
        for at in slips:
            text = words[at].text
            meant = _nearest(text, self._kinds)
            if not meant and len(theirs) == len(words) and self._is_sound(theirs[at]):
                words[at] = theirs[at]
            elif meant := meant or _nearest(text, self._targets.get(text[0], ())):
                words[at] = self.instead(words[at], meant)
        return words

    def instead(self, word: Word, text: str) -> Word:
        return replace(self._reader.lexicon.words(text)[0], owns=word.owns, pause=word.pause)

    def _is_sound(self, word: Word) -> bool:
        known = self._known
        if word.role is not Role.CONTENT or word.text in known or word.lemma in known:
            return True
        return word.stem in known or self._reader.names.has(word.stem)

    def _is_slip(self, word: Word) -> bool:
        return not word.real and not self._is_sound(word)


def _runs(words: list[Word], at: int) -> tuple[str, str]:
    """A word, alone and with the next."""
    return stem(words[at].typed), stem(" ".join(word.typed for word in words[at : at + 2]))


def _nearest(text: str, targets: Collection[str]) -> str | None:
    for typed in dict.fromkeys((text, text.removesuffix("s"))) if len(text) >= SHORT else ():
        most = 1 + (len(typed) >= LONG)
        if found := process.extractOne(typed, targets, scorer=OSA.distance, score_cutoff=most):
            return found[0] + text[len(typed) :]
    return None
