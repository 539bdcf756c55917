"""Whether a line is a yes, a no, or neither. Every question that an NPC puts is settled here."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from townsfolk.language.clauses import Mood, clauses
from townsfolk.language.english import wordings
from townsfolk.language.roles import IDLE, Role
from townsfolk.language.words import Lexicon, Word

MOST_WORDS = 48
MILD, PADDING, RESERVES = "mild", "padding", "reserves"
SHORT_FOR_YES = ("y", "ya", "yah", "ye")
"""Anywhere else these are read as `why` and `you`."""
RUN_ON = ("yes", "yeah", "yep", "aye", "nope", "nah")
"""Unlike `no` or `sure`, these begin nothing else, and so need no comma."""
PERSONS = (Role.SPEAKER, Role.PRONOUN)


class Stance(StrEnum):
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    """It is an answer, and settles nothing: `maybe`, `yes and no`."""
    NEITHER = ""


def stance(lexicon: Lexicon, text: str, asked: str = "") -> Stance:
    """`no problem` is a yes, `I'd rather not` a no, and `yes, but where is it?` neither.

    Every word must be part of the answer, unless the question that was `asked` is given. Then the
    line may also go on (`yes, I saw him leave`), or echo it (`I saw nothing`).
    """
    words = lexicon.words(text, MOST_WORDS)
    opening = list(_opening(lexicon, words))
    if not opening or opening[-1][1] == len(words):
        return _sum(opening) or _echo(lexicon, words, asked)
    # In `no, I was asleep`, the `I was` is no yes.
    apart = [at for at, (_, end) in enumerate(opening, 1) if words[end - 1].pause]
    first = next((at for at, (kind, _) in enumerate(opening, 1) if kind != PADDING), 1)
    opening = opening[: max([first, *apart])]
    rest = words[opening[-1][1] :]
    said = _sum([phrase for phrase in opening if phrase[0] != MILD])
    runs_on = rest[0].role in PERSONS or words[0].text in RUN_ON
    if not (said and asked and (len(opening) in apart or runs_on)):
        return _echo(lexicon, words, asked)
    if not _only_tells(lexicon, rest):
        return Stance.NEITHER
    takes_back = len(rest) < 5 and any(word.role == Role.NEGATION for word in rest)
    return Stance.UNSURE if said is Stance.YES and takes_back else said


def _sum(phrases: list[tuple[str, int]]) -> Stance:
    said = {Stance(kind) for kind, _ in phrases if kind not in (MILD, PADDING)}
    if len(said) > 1:
        return Stance.UNSURE
    is_mild = any(kind == MILD for kind, _ in phrases)
    return said.pop() if said else Stance.YES if is_mild else Stance.NEITHER


def _opening(lexicon: Lexicon, words: list[Word]) -> Iterator[tuple[str, int]]:
    """The kind of each phrase with which a line opens, and where it ends."""
    phrases, longest = _phrases(lexicon)
    texts, at = [_spelt(word) for word in words], 0
    while at < len(words):
        stop = next((end for end, word in enumerate(words[at:], at + 1) if word.pause), len(words))
        ends = range(min(stop, at + longest), at, -1)
        end = next((end for end in ends if tuple(texts[at:end]) in phrases), at)
        kind = phrases.get(tuple(texts[at:end]), PADDING)
        if kind == RESERVES:
            return
        close, meaning = lexicon.idiom(words, at)
        is_idle = {word.role for word in meaning or [words[at]]} <= IDLE - {Role.FAREWELL}
        if is_idle and close > end:
            kind, end = PADDING, close
        elif end == at and not is_idle:
            return
        at = max(end, at + 1)
        yield kind, at


def _only_tells(lexicon: Lexicon, words: list[Word]) -> bool:
    phrases = _phrases(lexicon)[0]
    if any(phrases.get((word.text,)) == RESERVES or word.pause == "?" for word in words):
        return False
    said = lexicon.phrase(" ".join(word.typed + word.pause for word in words))
    leaves = any(word.role == Role.FAREWELL for word in said)
    return not leaves and all(clause.mood is not Mood.ASKED for clause in clauses(said))


def _echo(lexicon: Lexicon, words: list[Word], asked: str) -> Stance:
    """A line that takes up the question's own verb, and brings nothing new before it."""
    if not (asked and _only_tells(lexicon, words)):
        return Stance.NEITHER
    put = lexicon.words(asked)
    start = max((at for at, word in enumerate(put[:-1], 1) if word.pause in (".", "?")), default=0)
    lemmas = {word.lemma for word in put[start:]}
    said = [word for word in words if word.role not in IDLE]
    telling = [w for w in said if w.role in (Role.CONTENT, Role.LIGHT, Role.WANTING)]
    if not (telling and said[0].role in PERSONS and telling[0].lemma in lemmas):
        return Stance.NEITHER
    if sum(word.lemma not in lemmas for word in telling) > 1:
        return Stance.NEITHER
    if any(word.role == Role.NEGATION for word in said):
        return Stance.NO
    is_new = any(word.role == Role.CONTENT and word.lemma not in lemmas for word in telling)
    return Stance.NEITHER if is_new else Stance.YES


def _spelt(word: Word) -> str:
    return Stance.YES if word.typed in SHORT_FOR_YES else word.text


@lru_cache(4)
def _phrases(lexicon: Lexicon) -> tuple[dict[tuple[str, ...], str], int]:
    lists = [(Stance.YES.value, lexicon.english["grammar"]["assents"])]
    phrases = {
        tuple(word.text for word in lexicon.written(text)): kind
        for kind, templates in (*lists, *lexicon.english["stances"].items())
        for template in templates
        for text in wordings(template)
    }
    return phrases, max(map(len, phrases))
