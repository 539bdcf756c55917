"""The set forms, which find any name and any predicate as written, however odd.

They are `tell me about X` and the like, `tell me the PREDICATE of X` and `list me PREDICATE`.
Read word by word, they could not ask for a subject called `no` or a predicate called `why not`.
"""

import re
from itertools import islice

from townsfolk.language.clauses import Mood
from townsfolk.language.english import wordings
from townsfolk.language.frames import judge
from townsfolk.language.names import ENDINGS, Names
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.question import Naming, Question, Sense
from townsfolk.language.unnamed import LEFT_OUT
from townsfolk.language.words import Lexicon
from townsfolk.names import key_of

MOST_LINKS = 3
"""How many times `of` is tried as the end of the predicate."""
LONGEST_LEAD_IN = 48


class SetForms:
    def __init__(self, lexicon: Lexicon, names: Names, book: Phrasebook) -> None:
        self._lexicon, self._names, self._book = lexicon, names, book
        grammar = lexicon.english["grammar"]
        self._articles = grammar["article"]
        self._link = re.compile(f"(?= (?:{_any_of(grammar['belonging'])}) (.+))")
        kinds = ("before_name", "before_fact", "before_list")
        self._kinds = {text: kind for kind in kinds for text in _texts(grammar[kind])}
        self._opening = re.compile(f"({_any_of(sorted(self._kinds, key=len, reverse=True))}) ")
        self._generic = _texts(grammar["before_fact"])[0]
        self._senses: dict[str, tuple[Sense, ...]] = {}

    def find(self, line: str) -> tuple[str, Question] | None:
        """The text before the set form that ends a line, and the form's question."""
        text = key_of(line)
        if not (opening := self._opening.search(text, 0, LONGEST_LEAD_IN)):
            return None
        lead_in = text[: opening.start()]
        if lead_in[-1:].isalnum():
            return None
        kind, rest, question = self._kinds[opening[1]], text[opening.end() :], None
        if kind == "before_name":
            question = self._question(rest, opening[1], self._senses_of(opening[1]))
        elif kind == "before_fact":
            if question := self._fact(rest):
                question.literal = opening[1] == self._generic
        elif predicate := self._predicate(rest) or self._predicate(rest.rstrip(ENDINGS)):
            question = Question((), (Sense(predicate),), "", Naming.LIST, predicate)
        return (lead_in, question) if question else None

    def _fact(self, text: str) -> Question | None:
        for link in islice(self._link.finditer(text), MOST_LINKS):
            if predicate := self._predicate(text[: link.start()]):
                # Predicates that mean the same answer for a subject that lacks this one.
                own, alike = Sense(predicate), self._senses_of(predicate)
                senses = (own, *[other for other in alike if other != own and own in alike])
                if question := self._question(link[1], predicate, senses):
                    return question
        return None

    def _predicate(self, text: str) -> str:
        known = self._book.predicates
        return text if text in known or (text := self._without_article(text)) in known else ""

    def _question(self, name: str, phrasing: str, senses: tuple[Sense, ...]) -> Question | None:
        words = self._without_article(name.rstrip(ENDINGS))
        if not senses or not words or not self._names.may_name(words):
            return None
        found = self._names.bearers(words, name)
        return Question(found, senses, words, phrasing=phrasing, is_set=True) if found else None

    def _without_article(self, text: str) -> str:
        article, _, rest = text.partition(" ")
        return rest if rest and article in self._articles else text

    def _senses_of(self, phrase: str) -> tuple[Sense, ...]:
        """What an opening, or a predicate's name, asks of whatever follows it."""
        if phrase not in self._senses:
            words = [*self._lexicon.phrase(phrase), LEFT_OUT]
            self._senses[phrase] = judge(self._book, words, len(words) - 1, Mood.ASKED).senses
        return self._senses[phrase]


def _texts(templates: list[str]) -> list[str]:
    return [key_of(text) for text in wordings(*templates) if text]


def _any_of(templates: list[str]) -> str:
    return "|".join(map(re.escape, _texts(templates)))
