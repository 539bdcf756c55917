"""Where the question in a line may start and end, among courtesies and background."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from townsfolk.language.roles import IDLE, Role
from townsfolk.language.words import Lexicon, Word
from townsfolk.reasoning.lists import data

NARROWING = (Role.NUMBER, Role.NEGATION, Role.CONJUNCTION, Role.COMPARISON)
"""After a comma, a clause with one of these is part of the question."""
NOUNS = (Role.CONTENT, Role.KIND)
SHORTEST = 2
"""Words before the last, in a statement that a question mark makes a question."""
NEAR = 5
"""How many words before `that` or `the` the asking may be."""

_LISTS = {name: frozenset(words) for name, words in data("words")["openings"].items()}
_LISTS["polar_anywhere"] = _LISTS["whether"] | _LISTS["checking"]
_LISTS["mid_clause"] = _LISTS["listing"] | _LISTS["whether"] | {"that"}


class Stretch(NamedTuple):
    start: int
    end: int
    is_polar: bool
    """It may ask for yes or no."""


def _is(word: Word, name: str) -> bool:
    return word.lemma in _LISTS[name] or word.text in _LISTS[name]


def is_polar(words: list[Word]) -> bool:
    """Whether any clause is shaped as a yes-or-no question is."""
    opens, asks, is_opened = True, False, False
    for at, word in enumerate(words):
        if _is(word, "polar_anywhere"):
            return True
        if at == len(words) - 1 and _is(word, "agreeing"):
            return True
        is_opened = is_opened or (opens and _is(word, "polar"))
        # `Can you tell me where it is` asks where, but `is he the man who sells it` does not.
        if word.role is Role.QUESTION and not asks:
            asks = not at or words[at - 1].role not in NOUNS or _is(words[at - 1], "asking")
        if word.pause in (".", "?") or at == len(words) - 1:
            if not asks and (is_opened or (word.pause == "?" and at >= SHORTEST)):
                return True
            asks = is_opened = False
        opens = bool(word.pause) or (opens and (word.role in IDLE or _is(word, "joining")))
    return False


def question_in(words: list[Word]) -> list[Word]:
    """The clause from a line's first question word on, if it asks nothing else."""
    start = next((at for at, w in enumerate(words) if w.role is Role.QUESTION), len(words))
    ends = (at + 1 for at in range(start, len(words)) if words[at].pause)
    return [] if _asks_twice(words) else words[start : next(ends, len(words))]


def heeded(lexicon: Lexicon, words: list[Word]) -> list[Word]:
    """Without any clause that waves a question away, as `I never asked who owns it` does."""
    kept, begun, is_waved = list[Word](), 0, False
    for at, word in enumerate(words):
        meaning = lexicon.idiom(words, at)[1] or (word,)
        if meaning[0].role is Role.DISMISSAL:
            # Neither `may I know who` nor `how do I know when` waves anything away.
            is_asked = at > begun and words[at - 1].role is Role.AUXILIARY
            is_asked = is_asked and word.role is Role.SPEAKER
            is_waved |= not (is_asked or any(w.role is Role.QUESTION for w in words[begun:at]))
        if word.pause or at == len(words) - 1:
            kept += [] if is_waved else words[begun : at + 1]
            begun, is_waved = at + 1, False
    return kept


def stretches(words: list[Word], is_name: Callable[[Word], bool]) -> Iterator[Stretch]:
    """The whole line, and then the parts that ask something, the longest first."""
    if _asks_twice(words):
        return
    if _is_one_sentence(words):
        yield Stretch(0, len(words), is_polar(words))
    starts = [at for at in range(len(words)) if _may_start(words, at, is_name)]
    ends = [at for at in range(1, len(words) + 1) if _may_end(words, at)]
    spans = [(a, b) for a in starts for b in ends if 1 < b - a < len(words)]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        part = words[start:end]
        if not _is_one_sentence(part):
            continue
        polar = is_polar(part) or part[0].text == "that"
        is_led = start and not words[start - 1].pause
        if polar or is_led or any(w.role is Role.QUESTION or _is(w, "requests") for w in part):
            yield Stretch(start, end, polar)


def _asks_twice(words: list[Word]) -> bool:
    """As `where is the sty and who owns it` does, which the reader takes a part at a time."""
    asked = [at for at, word in enumerate(words) if word.role is Role.QUESTION]
    return any(words[at - 1].text == "and" for at in asked[1:])


def _is_one_sentence(words: list[Word]) -> bool:
    """`Which is older? Ann or Bob` is one, and so is `I have 5 gold. Is that enough for a bow?`"""
    opening = words[: 1 + next((at for at, word in enumerate(words) if word.pause), 0)]
    is_budget = words[0].role is Role.SPEAKER and any(w.role is Role.NUMBER for w in opening[-3:])
    stops = {word.pause for word in words[len(opening) * is_budget : -1]} & {".", "?"}
    return not stops or (stops == {"?"} and any(word.text == "or" for word in words))


def _asks(words: list[Word]) -> bool:
    """Whether some words hold a question of their own, which must not be dropped."""
    is_open = False
    for word in words:
        is_open = is_open or word.role is Role.QUESTION
        if word.pause == "?" and is_open:
            return True
        is_open = is_open and word.pause != "."
    return False


def _may_end(words: list[Word], end: int) -> bool:
    if end == len(words):
        return True
    if not (pause := words[end - 1].pause):
        return False
    after = words[end:]
    if pause == ",":
        # `Is it far, if you do not mind my asking?` is not narrowed.
        is_polite = _is(after[0], "condition") and any(w.role is Role.LISTENER for w in after)
        return is_polite or not (_asks(after) or any(w.role in NARROWING for w in after))
    is_echo = all(word.role not in (*NOUNS, Role.NUMBER) for word in after)
    return is_echo or not _asks(after)


def _may_start(words: list[Word], at: int, is_name: Callable[[Word], bool]) -> bool:
    if not at:
        return True
    before, word = words[at - 1], words[at]
    opens_things = word.role is Role.ARTICLE and _is(before, "before_things")
    may_open = before.pause or opens_things or word.role is Role.QUESTION or _is(word, "mid_clause")
    if not may_open or _asks(words[:at]):
        return False
    if before.pause:
        opening = max((n + 1 for n in range(at) if words[n].pause == "."), default=0)
        return opening == at or words[opening].text not in _LISTS["open"]
    begun = max((n + 1 for n in range(at) if words[n].pause), default=0)
    lead = words[begun:at]
    is_taken_up = any(w.role is Role.PRONOUN for w in words[at:])
    if word.role is Role.QUESTION and is_taken_up and lead[0].role is not Role.QUESTION:
        return True
    if any(w.role is Role.QUESTION or is_name(w) for w in lead) or before.role is Role.NEGATION:
        return False
    if word.role is Role.QUESTION or _is(word, "listing"):
        # The `who` of `the man who` asks nothing.
        if before.role in (Role.AUXILIARY, Role.PREPOSITION):
            return False
        return before.role not in NOUNS or all(w.role is not Role.ARTICLE for w in lead[-3:])
    is_asked = any(w.role is Role.ASKING or _is(w, "asking") for w in lead[-NEAR:])
    if _is(word, "whether") or word.text == "that":
        return is_asked or any(_is(w, "checking") or _is(w, "agreeing") for w in lead[-NEAR:])
    return opens_things and is_asked


def is_embedded(words: list[Word], start: int, end: int) -> bool:
    """Whether a line asks something of a phrase in it, and not just what the phrase stands for."""
    before = [word for word in words[:start] if word.role not in (*IDLE, Role.ARTICLE)]
    begun = max((at + 1 for at, word in enumerate(before) if word.pause), default=0)
    before, last = before[begun:], words[end - 1]
    after = [] if last.pause else [word for word in words[end:] if word.role not in IDLE]
    if not before or (words[start].role is Role.QUESTION and before[-1].text != "of"):
        return False
    if last.owns:
        return True
    if before[-1].text == "of":
        return len(before) > 1 and before[-2].role is Role.CONTENT
    asks = [word for word in before if word.role is Role.QUESTION]
    goes_on = bool(after) and after[0].role in (Role.CONTENT, Role.AUXILIARY, Role.PREPOSITION)
    is_measured = bool(asks) and asks[-1].text == "how"
    return bool(asks) and before[-1].role is Role.AUXILIARY and (goes_on or is_measured)
