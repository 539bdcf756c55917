"""Cuts from a player's line the words that an author could use: a phrasing, or a predicate."""

from collections.abc import Sequence
from itertools import dropwhile

from townsfolk.language import Reader, Reading, Role, Tag, Word
from townsfolk.language.authored import GLUE
from townsfolk.language.roles import DETERMINERS, IDLE
from townsfolk.meaning.line import Line

LONGEST_PHRASING = 10
LONGEST_PREDICATE = 2
"""Both in words."""
OPENERS = (Role.QUESTION, Role.AUXILIARY, Role.ASKING, Role.PREPOSITION)

Around = tuple[list[Word], Word, list[Word]]
"""A clause: what stands before a name, the name's last word, and what follows."""


def clause_about(reader: Reader, text: str, subject: str) -> Around | None:
    """The clause that names a subject, if it could be asked of any other just as well."""
    mentions = Line(reader, Reading(text))
    words = mentions.words
    if (name := mentions.whole.get(subject) or mentions.part.get(subject)) is None:
        return None
    is_cut = subject not in mentions.whole and name.start > 0
    if is_cut and words[name.start - 1].role == Role.CONTENT:
        return None  # The silver psalter is not the golden one.
    start = max((at + 1 for at in range(name.start) if words[at].pause), default=0)
    end = next((at + 1 for at in range(name.stop - 1, len(words)) if words[at].pause), len(words))
    before = list(dropwhile(lambda word: word.role in IDLE, words[start : name.start]))
    after = [word for word in words[name.stop : end] if Tag.POLITE not in word.tags]
    if before and before[-1].role in DETERMINERS:
        before.pop()
    others = any(start <= span.start < end and span != name for span in mentions.whole.values())
    if others or not all(word.real and word.role != Role.NUMBER for word in before + after):
        return None
    return before, words[name.stop - 1], after


def phrasing_in(clause: Around) -> str:
    """`how often do X lay`. With no word of its own, as `where is X`, it would take from others."""
    before, name, after = clause
    words = before + after
    asks = bool(before) and before[0].role in OPENERS
    if not asks or len(words) >= LONGEST_PHRASING or all(w.role != Role.CONTENT for w in words):
        return ""
    return " ".join([*_texts(before), "X's" if name.owns else "X", *_texts(after)])


def predicate_in(clause: Around) -> str:
    """`swim`, of `can pigs swim`. Only words that are all there is to the question will do."""
    before, _, after = clause
    words = before + after
    telling = [at for at, word in enumerate(words) if not _is_frame(word)]
    if not telling or telling[-1] - telling[0] >= LONGEST_PREDICATE:
        return ""
    asked = words[telling[0] : telling[-1] + 1]
    straddles = telling[0] < len(before) <= telling[-1]
    is_whole = not straddles and all(word.role == Role.CONTENT for word in asked)
    return " ".join(_texts(asked)) if is_whole else ""


def _is_frame(word: Word) -> bool:
    return word.role in (*GLUE, Role.QUESTION, Role.ASKING) or Tag.BELONGING in word.tags


def _texts(words: Sequence[Word]) -> list[str]:
    return [word.text for word in words]
