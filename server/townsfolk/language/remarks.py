"""Set phrases, which count only word for word: small talk."""

from collections.abc import Iterator

from townsfolk.language.english import wordings
from townsfolk.language.roles import IDLE, Role
from townsfolk.language.words import Lexicon, Word

UNSAID = IDLE | {Role.ARTICLE}


class Remarks:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._remarks = {_gist(words): name for name, words in self._phrases("remarks")}
        self._remarks.pop((), None)

    def _phrases(self, section: str) -> Iterator[tuple[str, list[Word]]]:
        for name, templates in self._lexicon.english[section].items():
            for template in templates:
                yield from ((name, self._lexicon.phrase(text)) for text in wordings(template))

    def remark(self, words: list[Word]) -> str:
        return self._remarks.get(_gist(words), "")


def _gist(words: list[Word]) -> tuple[str, ...]:
    return tuple([word.lemma for word in words if word.role not in UNSAID])
