"""Set phrases, which count only word for word: small talk, and orders that spend coins."""

from townsfolk.language.english import wordings
from townsfolk.language.phrasings import SLOT
from townsfolk.language.question import Request
from townsfolk.language.words import Lexicon, Word

COUNT = "n"
MOST_DIGITS = 9
UNSAID = frozenset({"article", "address", "greeting", "thanks", "farewell"})

Key = tuple[str, ...]


class Remarks:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._polite = frozenset(lexicon.english["orders"]["polite"])
        self._remarks = {self._remark_key(words): name for name, words in self._phrases("remarks")}
        self._remarks.pop((), None)
        self._orders = {
            tuple(word.lemma for word in self._said(words)): verb
            for verb, words in self._phrases("orders")
            if verb != "polite"
        }

    def _phrases(self, section: str) -> list[tuple[str, list[Word]]]:
        return [
            (name, self._lexicon.phrase(text))
            for name, templates in self._lexicon.english[section].items()
            for template in templates
            for text in wordings(template)
        ]

    def _remark_key(self, words: list[Word]) -> Key:
        return tuple([w.lemma for w in words if w.role not in UNSAID and w.role != "filler"])

    def _said(self, words: list[Word]) -> list[Word]:
        """Fillers count in an order: `buy a pig later` is not one."""
        return [w for w in words if w.subjects or not (w.role in UNSAID or w.text in self._polite)]

    def remark(self, words: list[Word]) -> str:
        return self._remarks.get(self._remark_key(words), "")

    def request(self, words: list[Word]) -> Request | None:
        """The order that the whole line gives, if it gives one."""
        said = self._said(words)
        goods = [at for at, word in enumerate(said) if word.subjects or word.role == "pronoun"]
        for slot in (*goods[-2:], None):
            key, count = [], None
            for at, word in enumerate(said):
                if at == slot:
                    key.append(SLOT)
                elif word.role == "number" and count is None and len(word.text) <= MOST_DIGITS:
                    key.append(COUNT)
                    count = self._lexicon.numbers.get(word.text)
                    count = int(word.text) if count is None else count
                else:
                    key.append(
                        "" if word.form == "past" and word.role != "auxiliary" else word.lemma
                    )
            if verb := self._orders.get(tuple(key)):
                return self._request(verb, said, slot, count, words[-1].pause == "?")
        return None

    def _request(
        self, verb: str, said: list[Word], slot: int | None, count: int | None, asked: bool
    ) -> Request | None:
        if slot is None:
            return Request(verb, (), count) if verb == "duel" else None
        if asked or count == 0:
            return None
        good = said[slot]
        several = self._lexicon.morphology.lemma(good.typed) != good.typed or good.text == "them"
        if verb == "sell" and count is None and (several or "all" in (w.text for w in said)):
            count = 0
        return Request(verb, good.subjects, count)
