"""The phrases of `spoken.yaml`, and how they come off either end of a line."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from townsfolk.language.english import built_in, wordings
from townsfolk.language.roles import Role
from townsfolk.language.stances import SHORT_FOR_YES, Stance
from townsfolk.world.commands import grammar

Words = list[str]
_SPOKEN: dict[str, Any] = yaml.load(
    (files("townsfolk.world.commands") / "spoken.yaml").read_bytes(), yaml.CBaseLoader
)


class Phrases:
    def __init__(self, templates: Iterable[str]) -> None:
        self._all = {tuple(text.split()) for text in wordings(*templates)} - {()}
        self._longest = max(map(len, self._all))
        self.openers = {phrase[0] for phrase in self._all}
        self._closers = {phrase[-1] for phrase in self._all}

    def __contains__(self, words: Words) -> bool:
        return tuple(words) in self._all

    def opened(self, words: Words) -> Iterator[Words]:
        """What follows each of the phrases that opens these words, the longest phrase first."""
        if words and words[0] in self.openers:
            ends = range(min(self._longest, len(words)), 0, -1)
            yield from (words[end:] for end in ends if words[:end] in self)

    def closed(self, words: Words) -> Words:
        """The words without the longest phrase that ends them, if any comes before it."""
        if not words or words[-1] not in self._closers:
            return words
        starts = range(max(1, len(words) - self._longest), len(words))
        return next((words[:at] for at in starts if words[at:] in self), words)


LISTS = {key: Phrases(value) for key, value in _SPOKEN.items() if isinstance(value, list)}
VERBS = {key: Phrases(value) for key, value in _SPOKEN["verbs"].items()}
GIFTS = {key: Phrases(value) for key, value in _SPOKEN["gifts"].items()}


def bare(line: str) -> Words:
    """The words of a line, less punctuation and the courtesies at either end."""
    words = [word.strip(",.!?:*") for word in grammar.words(line.replace("\u2019", "'"))]
    words = list(filter(None, words))
    while rest := next(LISTS["idle"].opened(words), None):
        words = rest
    while (rest := LISTS["trailing"].closed(words)) != words:
        words = rest
    return words


def stance_of(words: Words) -> Stance:
    """The world loads no tokenizer, so it knows a yes or a no only as `stances.yaml` spells it."""
    ways = (words, bare(" ".join(words))) if "?" not in "".join(words) else ()
    found = (stance for way in ways for stance, phrases in _stances().items() if way in phrases)
    return next(found, Stance.NEITHER)


def is_parting(line: str) -> bool:
    """A yes, a no, thanks or a goodbye, which is for whoever spoke last."""
    words = [word.strip(",.!") for word in grammar.words(line)]
    return bool(stance_of(words)) or next(_partings().opened(words), None) is not None


def gives_up(line: str) -> bool:
    words = [word.strip(",.!?") for word in grammar.words(line.replace("\u2019", "'"))]
    rests = (rest for at in range(len(words)) for rest in LISTS["yielding"].opened(words[at:]))
    return bare(line) in LISTS["yields"] or next(rests, None) is not None


@cache
def _partings() -> Phrases:
    words = built_in()["words"]
    return Phrases([*words[Role.THANKS], *words[Role.FAREWELL]])


@cache
def _stances() -> dict[Stance, Phrases]:
    english = built_in()
    agreeing = [*english["grammar"]["assents"], *english["stances"][Stance.YES], *SHORT_FOR_YES]
    return {Stance.NO: Phrases(english["stances"][Stance.NO]), Stance.YES: Phrases(agreeing)}
