"""Picking among the choices of a question back: by their words, or by their order."""

from collections.abc import Sequence
from itertools import pairwise

from townsfolk.language.names import ENDINGS
from townsfolk.language.roles import IDLE, Role, Tag
from townsfolk.language.stances import Stance, stance
from townsfolk.language.words import Lexicon, Word
from townsfolk.names import key_of


def chosen(lexicon: Lexicon, line: str, words: list[Word], choices: Sequence[str]) -> int | None:
    """`words` are the line's, with their spelling mended."""
    if (typed := key_of(line).rstrip(ENDINGS)) in (texts := list(map(key_of, choices))):
        return texts.index(typed)
    if len(choices) == 1 and (answer := stance(lexicon, line)):
        return 0 if answer is Stance.YES else None
    # The `well` of `where is the well` is no filler.
    nouns = [w for before, w in pairwise(words[-2:]) if before.role == Role.ARTICLE]
    words = [w for w in words if (w.role not in IDLE or w in nouns) and Tag.PICKS not in w.tags]
    stems = {word.stem for word in words}
    fitting = [at for at, text in enumerate(choices) if stems <= _stems(lexicon, text)]
    if not fitting and len(words) == 1:
        return _by_order(lexicon, words[0], len(choices))
    return fitting[0] if stems and len(fitting) == 1 else None


def _by_order(lexicon: Lexicon, word: Word, count: int) -> int | None:
    ordinals = lexicon.english["grammar"]["ordinal"]
    number = ordinals.index(word.text) + 1 if word.text in ordinals else lexicon.number(word)
    if number and number <= count:
        return number - 1
    return count - 1 if Tag.FINAL in word.tags else None


def _stems(lexicon: Lexicon, text: str) -> set[str]:
    return {word.stem for word in lexicon.words(text)}
