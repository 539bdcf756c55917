"""Set phrases, which count only word for word: small talk."""

from townsfolk.language.english import wordings
from townsfolk.language.roles import IDLE, Role
from townsfolk.language.words import Lexicon, Word

UNSAID = IDLE | {Role.ARTICLE}


class Remarks:
    def __init__(self, lexicon: Lexicon) -> None:
        self._remarks: dict[tuple[str, ...], str] = {
            _gist(lexicon.phrase(text)): name
            for name, templates in lexicon.english["remarks"].items()
            for text in wordings(*templates)
        }
        self._remarks.pop((), None)

    def remark(self, words: list[Word]) -> str:
        return self._remarks.get(_gist(words), "")


def _gist(words: list[Word]) -> tuple[str, ...]:
    return tuple([word.lemma for word in words if word.role not in UNSAID])
