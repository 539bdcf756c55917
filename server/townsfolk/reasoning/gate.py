"""A glance at a line, which spares most lines the cost of a parse."""

from townsfolk.inflection import head
from townsfolk.language import Reader
from townsfolk.language.roles import Role
from townsfolk.language.words import Word
from townsfolk.reasoning.lists import data
from townsfolk.reasoning.naming import NAMING
from townsfolk.reasoning.phrases import common_phrases
from townsfolk.reasoning.stretches import is_polar
from townsfolk.reasoning.vocabulary import Vocabulary


class Gate:
    def __init__(self, reader: Reader, vocabulary: Vocabulary, kinds: set[str]) -> None:
        words, own = data("words"), vocabulary.phrases
        openings, self._names = words["openings"], reader.names
        comparing = own.words(("MORE", "MOST", "OUTDOING")) - own.words(("ADJECTIVE",))
        self._cues, self._closing = {*words["cues"], *comparing}, frozenset(words["closing_cues"])
        self._sorts = {*map(head, kinds)}
        self._sorts |= {
            w for w, others in words["namesakes"].items() if not kinds.isdisjoint(others)
        }
        self._places = openings["place"] if len(vocabulary.given["WHERE"]) > 1 else ()
        self._forward, self._owning = frozenset(openings["forward"]), frozenset(openings["owning"])
        self._sizing = frozenset(openings["sizing"])
        self._relating = own.words(("NOUN", "VERB", "ADJECTIVE", "MEASURING", "MEASURE"))

    def has_cue(self, words: list[Word], is_answered: bool = False) -> bool:
        """Whether a line may ask for more than one fact. Most lines go no further than this.

        One that the reader has no answer to may yet ask for a list: `who works at the inn`.
        """
        nouns = asks = run = owned = 0
        for before, word in zip([words[-1], *words], words, strict=False) if words else ():
            if word.text in self._cues:
                return True
            if word.text in self._closing and (word.pause or word is words[-1]):
                return True
            if before.text in self._closing and word.role is Role.PREPOSITION:
                return True
            if before.text == "i" and word.lemma in self._owning and _is_personal(words):
                return True
            if word.stem in self._sorts:
                is_asked_for = word.stem != word.text or before.role is Role.QUESTION
                nouns += 2 if is_asked_for else not is_answered
            run = run + 1 if word.role in NAMING and word.lemma in self._relating else 0
            nouns += run == 1 or (run == 2 and owned)
            nouns += owned and bool(nouns) and word.role is Role.PREPOSITION and word is words[-1]
            owned = owned or word.owns or (not run and word.stem in self._names.longest)
            # `The thing that cures burns` and `who comes from Tarn` each have a relation.
            nouns += word.text == "that" and before.role in NAMING and word is not words[-1]
            nouns += (
                before.text == "who"
                and word.role is not Role.AUXILIARY
                and not (run or is_answered)
            )
            nouns += 2 * (before.text == "how" and word.text in self._sizing and not is_answered)
            asks += word.role is Role.QUESTION
            is_placing = before.role is Role.AUXILIARY and word.role is Role.PREPOSITION
            nouns += not (is_answered or nouns) and (is_placing or word.text in self._places)
        # `How fast is the ferry` can want only one fact, whether or not the reader found it.
        may_list = not is_answered and not any(word.text in self._forward for word in words)
        return nouns + max(asks - 1, may_list) > 1 or is_polar(words)


def _is_personal(words: list[Word]) -> bool:
    """Whether a line has one of the phrases for the player's own affairs."""
    found = (entry for at in range(len(words)) for _, entry in common_phrases().at(words, at))
    return any(entry.symbol in data("words")["personal"] for entry in found)
