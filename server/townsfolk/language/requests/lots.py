"""Goods and coins in a line: `two of your finest hams`, `these`, `a dozen`, `5 gold`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from townsfolk.inflection import read_number
from townsfolk.language.english import wordings
from townsfolk.language.names import Names
from townsfolk.language.partial import PartialNames
from townsfolk.language.question import Lot
from townsfolk.language.roles import COURTESIES, DETERMINERS, Role
from townsfolk.language.words import MOST_DIGITS, Lexicon, Word, named

LONGEST_NUMBER = 7
MOST_ADJECTIVES = 2
MOST_LISTED = 6
DESCRIBING = (Role.CONTENT, Role.PRAISE, Role.COMPARISON, Role.QUALIFIER, Role.LIGHT)
DETERMINING = DETERMINERS | {Role.NUMBER, Role.PRONOUN, Role.PREPOSITION}
TAKEN_APART = (Role.PRAISE, Role.PRONOUN, Role.DISMISSAL)
"""Idioms of these roles hide a count or a verb: `a couple of`, `this one`, `never mind`."""
MARKS = ("one", "several", "every", "again", "vague", "two", "own", "near", "theirs", "measures")
"""The lists under `trading` whose words may begin some goods."""
TIMES = re.compile(r"x(\d{1,7})|(\d{1,7})x")


class Lots:
    def __init__(self, lexicon: Lexicon, names: Names, goods: Mapping[str, str], coin: str) -> None:
        """`goods` has the unit that each is counted in, under each subject that stands for it."""
        self._lexicon, self._names, self._goods = lexicon, names, goods
        self._partial, self._coin = PartialNames(lexicon, names), coin
        self.lists = {
            key: frozenset(wordings(*templates))
            for key, templates in lexicon.english["trading"].items()
        }
        self.articles = frozenset(lexicon.english["grammar"]["article"])
        self._small = self.articles.union(*(self.lists[key] for key in MARKS))

    def marked(self, words: list[Word], line: str) -> list[Word]:
        """The words with each name of goods made one. No other name is, so none hides a verb."""
        marked, unnamed, at = list[Word](), list[Word](), 0
        while at < len(words):
            end, subjects = self._names.whole(words, at, line)
            if goods := tuple(key for key in subjects if key in self._goods):
                marked += [
                    *self._with_parts(unnamed),
                    named(words[at:end], goods, Role.NAME, False),
                ]
                unnamed, at = [], end
                continue
            # The name of something else is no part of a good's: `runt` is not the `runt pig`,
            # though `my runt` is.
            is_own = at and words[at - 1].text in self.lists["own"]
            unnamed.append(replace(words[at], stem="") if subjects and not is_own else words[at])
            at += 1
        return self.in_idioms(marked + self._with_parts(unnamed))

    def _with_parts(self, words: list[Word]) -> list[Word]:
        """Part of a name is enough: `sword` for the iron and the steel one."""
        parted: list[Word] = []
        for word in self._partial.find(words) or words:
            if not word.partial:
                parted.append(word)
            elif goods := tuple(key for key in word.subjects if key in self._goods):
                parted.append(replace(word, subjects=goods, role=Role.NAME))
            else:
                parted += self._apart(word)
        return parted

    def in_idioms(self, words: list[Word]) -> list[Word]:
        phrase, at = list[Word](), 0
        while at < len(words):
            end, meaning = self._lexicon.idiom(words, at)
            if not meaning or any(word.subjects for word in words[at:end]):
                end, meaning = at + 1, words[at : at + 1]
            for word in meaning:
                phrase += self._apart(word) if word.role in TAKEN_APART else [word]
            at = end
        return phrase

    def _apart(self, phrase: Word) -> list[Word]:
        *first, last = self._lexicon.words(phrase.typed) or [phrase]
        return [*first, replace(last, pause=phrase.pause)]

    def is_plain(self, word: Word) -> bool:
        return word.text in self.lists["plain"] or word.role in (Role.ADDRESS, *COURTESIES)

    def may_start(self, word: Word) -> bool:
        """A quick test, which the first word of any goods or coins passes."""
        is_small = word.text in self._small or word.lemma in self._small
        return bool(word.subjects) or is_small or self._may_count(word) or _describes(word)

    def _may_count(self, word: Word) -> bool:
        """`-3` does not."""
        if word.subjects or word.text.isdecimal():
            return word.role is Role.NUMBER
        is_word = word.text in self._lexicon.numbers or word.text in self.lists["counting"]
        return is_word or bool(TIMES.fullmatch(word.text))

    def number(self, words: Sequence[Word], at: int) -> tuple[int, int] | None:
        """Where the longest number from `at` ends, and its value."""
        if not self._may_count(words[at]):
            return None
        texts = [word.text for word in words[at : at + LONGEST_NUMBER]]
        if texts[0] == "a" and not (texts[1:] and self._may_count(words[at + 1])):
            return None
        if times := TIMES.fullmatch(texts[0]):
            return at + 1, int(times[1] or times[2])
        if [text for text in texts[:3] if text != "a"][:2] == ["half", "dozen"]:
            return at + texts.index("dozen") + 1, 6
        run = next((n for n, word in enumerate(words[at + 1 :], 1) if word.subjects), len(texts))
        for length in range(min(run, len(texts)), 0, -1):
            is_whole = not any(word.pause for word in words[at : at + length - 1])
            if is_whole and (value := read_number(texts[:length])) is not None:
                return (at + length, value) if value < 10**MOST_DIGITS else None
        value = self._lexicon.number(words[at])
        return None if value is None else (at + 1, value)

    def coins(self, words: Sequence[Word], at: int) -> tuple[int, int] | None:
        if words[at].text == "a" and self._is_money(words, at + 1):
            return at + 2, 1
        if (read := self.number(words, at)) is None:
            return None
        end, value = read
        while self._is_money(words, end):
            end += 1
        if read[0] < end < len(words) and words[end].lemma in self.lists["measures"]:
            end += 1  # `ten gold pieces`
        return None if end < len(words) and words[end].subjects else (end, value)

    def _is_money(self, words: Sequence[Word], at: int) -> bool:
        if at >= len(words):
            return False
        subjects = words[at].subjects
        return self._coin in subjects if subjects else words[at].text in self.lists["money"]

    def several(self, words: Sequence[Word], at: int) -> tuple[int, tuple[Lot, ...]] | None:
        """One lot, or a list of named ones: `2 hams, an ale and a pig`."""
        if (read := self._lot(words, at)) is None:
            return None
        end, lots = read[0], [read[1]]
        while lots[0].subjects and end < len(words) and len(lots) < MOST_LISTED:
            start = end + (words[end].text in self.lists["joins"])
            read = self._lot(words, start) if start < len(words) else None
            is_joined = start > end or words[end - 1].pause == ","
            if not (read and read[1].subjects and (is_joined or read[1].count)):
                break
            end = read[0]
            lots.append(read[1])
        return end, tuple(lots)

    def in_units(self, lot: Lot) -> Lot:
        """A pair of pigs is two, and a pair of boots one."""
        is_unit = lot.subjects and lot.pair in self._goods[lot.subjects[0]].split()
        return replace(lot, count=lot.count // 2) if lot.count and is_unit else lot

    def _lot(self, words: Sequence[Word], start: int) -> tuple[int, Lot] | None:
        """Words that count, point or describe, and then a name; or those words alone."""
        lot, at, adjectives = Lot(), start, 0
        unnamed: tuple[int, Lot] | None = None
        while at < len(words) and not self._is_money(words, at):
            word = words[at]
            if word.subjects:
                return self._named(words, at, lot)
            is_stand_in = word.text in self.lists["stand_ins"]
            if adjectives and word.role in DETERMINING and not is_stand_in:
                break  # It was a verb: `lost two pigs`.
            if word.text == "one" and at > start and words[at - 1].text != "a":
                at, lot, stands = at + 1, replace(lot, count=lot.count or 1), True
            elif (number := self.number(words, at)) and not lot.count:
                if not number[1] or self._is_money(words, number[0]):
                    return None
                at, lot, stands = number[0], replace(lot, count=number[1], is_counted=True), True
            elif marked := self._mark(word, lot):
                at, (lot, stands) = at + 1, marked
            elif _describes(word) and adjectives < MOST_ADJECTIVES:
                at, adjectives, stands = at + 1, adjectives + 1, False
                lot = replace(lot, is_loose=True, described=(*lot.described, word.text))
            else:
                break
            if stands and (not adjectives or lot.pair or is_stand_in):
                unnamed = at, lot
            if words[at - 1].pause:
                break
        if at < len(words) and self._is_money(words, at):
            return None
        return unnamed

    def _mark(self, word: Word, lot: Lot) -> tuple[Lot, bool] | None:
        """The lot with one more small word, and whether that can stand for a name."""
        text, lists = word.text, self.lists
        if text in lists["own"] or text in lists["near"]:
            lot = replace(lot, is_own=text in lists["own"], is_near=text in lists["near"])
        if text in lists["every"]:
            return replace(lot, is_all=True, is_plural=True), text != "every"
        if word.lemma in lists["two"]:
            return replace(lot, count=2 * (lot.count or 1), is_counted=True, pair=word.lemma), True
        if text in lists["several"]:
            return replace(lot, is_plural=True), True
        if text in lists["vague"]:
            return replace(lot, is_plural=True, is_vague=True), True
        if text in lists["again"]:
            return replace(lot, is_again=True), True
        if text in lists["one"]:
            return lot, True
        if word.lemma in lists["measures"]:
            return replace(lot, is_indefinite=True, is_measured=True), False
        if text in lists["indefinite"]:
            return replace(lot, is_indefinite=True), False
        is_small = any(text in lists[key] for key in ("own", "theirs", "praise", "passed_over"))
        return (lot, False) if is_small else None

    def _named(self, words: Sequence[Word], at: int, lot: Lot) -> tuple[int, Lot] | None:
        word, end = words[at], at + 1
        after = [each.text for each in words[end : end + 2]]
        # `a loaf of bread` names one thing twice.
        if after[:1] == ["of"] and len(after) > 1 and (inner := self._lot(words, end + 1)):
            if inner[1].subjects == word.subjects:
                end, lot = inner[0], replace(lot, is_measured=True)
        elif after and TIMES.fullmatch(after[0]) and not lot.count:
            end, count = self.number(words, end) or (end, 0)
            lot = replace(lot, count=count, is_counted=True)
        if word.owns or lot.count == 0:
            return None
        last = word.typed.partition(" of ")[0].rpartition(" ")[2]
        unit = self._goods[word.subjects[0]].split()
        is_plural = self._lexicon.morphology.singular(last) != last and last not in unit
        return end, replace(
            lot,
            subjects=word.subjects,
            name=word.typed,
            named=not (word.partial or word.mended),
            is_plural=is_plural or lot.is_all,
            is_loose=lot.is_loose or word.mended,
        )


def _describes(word: Word) -> bool:
    return word.role in DESCRIBING and word.form != "ing" and word.text.isalpha()
