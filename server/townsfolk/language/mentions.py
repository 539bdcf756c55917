"""Names in an author's own text: in sentences, to link them, and in values, to ask in reverse."""

from collections.abc import Iterable

from townsfolk.language.english import English, built_in, extended
from townsfolk.language.names import Names
from townsfolk.language.roles import DETERMINERS, Role
from townsfolk.language.words import Lexicon
from townsfolk.names import fold

LONGEST_GAP = 8
"""A word that is found further on than this was not where it seemed, as `not` in `won't`."""


def mentions(lexicon: Lexicon, names: Names, text: str) -> list[tuple[int, int, str]]:
    """Where each whole name starts and ends in a text, and the key of its subject."""
    words, starts = lexicon.written(text), names.longest
    found: list[tuple[int, int, str]] = []
    if starts.keys().isdisjoint([word.stem for word in words]):
        return found
    folded, position, free = fold(text), 0, 0
    if len(folded) != len(text):
        folded = "".join([fold(letter)[:1] or " " for letter in text])
    for at, word in enumerate(words):
        start = folded.find(word.typed, position)
        if 0 <= start <= position + LONGEST_GAP:
            position = start + len(word.typed)
        if word.stem in starts and at >= free and start >= 0:
            end, subjects = names.whole(words, at, text)
            plain = word.role == Role.CONTENT or (at and words[at - 1].role in DETERMINERS)
            if subjects and (plain or end > at + 1):
                last = words[end - 1].typed
                if (close := start if end == at + 1 else folded.find(last, position)) >= 0:
                    found.append((start, close + len(last), subjects[0]))
                    free = end
    return found


def as_values(additions: English, names: Iterable[str]) -> list[str]:
    """The ways in which a value might give one of these names: `acorns`, `the sty`."""
    added = extended({}, additions.get("grammar", {})).get("article", ())
    articles = ("", *(f"{article} " for article in (*built_in()["grammar"]["article"], *added)))
    forms = [form for name in names if name for form in (name, f"{name}s", name.removesuffix("s"))]
    return [article + form for form in dict.fromkeys(forms) for article in articles]
