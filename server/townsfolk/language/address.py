"""Finds a hearer's name where it is used to call them: at either end of the line."""

from collections.abc import Mapping, Sequence

from townsfolk.language.clauses import PERSONS
from townsfolk.language.names import Names
from townsfolk.language.roles import DETERMINERS, IDLE, Role, Tag
from townsfolk.language.words import Lexicon, Word

LEADS_IN = IDLE | {Role.ASKING}
TAKES_A_NAME = DETERMINERS | {Role.PREPOSITION, Role.AUXILIARY, Role.QUESTION, Role.CONJUNCTION}
BEFORE_NOUNS = DETERMINERS | {Role.QUALIFIER}

Callings = Mapping[str, Sequence[tuple[str, ...]]]
"""The stems of each name that an NPC answers to, by the first of them, longest first."""
Hearers = Sequence[tuple[str, Callings]]


def callings_of(lexicon: Lexicon, names: Names, name: str, keys: Sequence[str]) -> Callings:
    """What an NPC answers to: its names, and each word of its name that names nothing else."""
    spelt = {tuple(names.normal(text).split()) for text in (name, *keys)}
    for word in lexicon.words(name):
        if word.role == Role.CONTENT and set(names.bearers(word.typed)) <= set(keys):
            spelt.add((word.stem,))
    callings: dict[str, list[tuple[str, ...]]] = {}
    for stems in sorted(filter(None, spelt), key=len, reverse=True):
        callings.setdefault(stems[0], []).append(stems)
    return callings


def calls(words: list[Word], hearers: Hearers) -> list[tuple[str, int, int]]:
    """Each hearer whose name opens or closes the line, and where the name starts and ends."""
    found = []
    for npc, callings in hearers:
        end = 0
        for at, word in enumerate(words):
            if word.stem in callings and at >= end:
                end = at + _length(words, at, callings[word.stem])
                if end > at and not words[end - 1].owns and _is_at_an_end(words, at, end):
                    found.append((npc, at, end))
    return found


def is_a_call(before: list[Word], name: list[Word], after: list[Word]) -> bool:
    """Whether a player's name stands as in `hey Bob, …` or `…, Bob`, and is no word of grammar."""
    if not name or all(word.role in IDLE for word in name):
        return False
    if all(word.role in IDLE for word in before):
        opens_a_question = name[0].role in TAKES_A_NAME | {Role.ASKING, Role.SPEAKER}
        return bool(name[-1].pause) or not opens_a_question
    return _closes(before[-1], after)


def _closes(before: Word, after: list[Word]) -> bool:
    is_last = all(word.role in IDLE for word in after)
    return is_last and (bool(before.pause) or before.role not in TAKES_A_NAME)


def _length(words: list[Word], start: int, names: Sequence[tuple[str, ...]]) -> int:
    stems = tuple(word.stem for word in words[start : start + len(names[0])])
    return next((len(name) for name in names if stems[: len(name)] == name), 0)


def _is_at_an_end(words: list[Word], start: int, end: int) -> bool:
    if all(word.role in LEADS_IN or Tag.HAILS in word.tags for word in words[:start]):
        return True
    before = words[start - 1]
    return bool(before.pause and words[end - 1].pause) or _closes(before, words[end:])


def is_set_apart(words: list[Word], start: int, end: int) -> bool:
    """Whether punctuation, a greeting or the grammar marks the name off from the rest."""
    opened = start == 0 or bool(words[start - 1].pause) or words[start - 1].role in IDLE
    is_marked = opened and (end == len(words) or bool(words[end - 1].pause))
    return is_marked or _is_extra(words, start, end)


def _is_extra(words: list[Word], start: int, end: int) -> bool:
    """Whether a sentence between `I` and `you` is whole without the name: `how old are you Tam`."""
    before = [word for word in words[:start] if word.role != Role.ADDRESS]
    after = [word for word in words[end:] if word.role not in IDLE]
    if after:
        first, *rest = after
        inverts = first.role == Role.AUXILIARY and bool(rest) and rest[0].role in PERSONS
        asks = first.role == Role.QUESTION and any(Tag.LISTENER in word.tags for word in rest)
        points = any(word.tags & {Tag.MASCULINE, Tag.FEMININE} for word in after)
        opens = first.role in PERSONS or inverts or asks
        return opens and not points and all(word.role in IDLE for word in before)
    if len(before) < 3 or not any(word.role in PERSONS for word in before):
        return False
    earlier, last = before[-2:]
    if last.role == Role.LISTENER:
        # As in `are you Tam`, but not `how old are you`.
        return before[0].role == Role.QUESTION or Tag.COPULA not in earlier.tags
    is_a_noun = last.role == Role.CONTENT and earlier.role in BEFORE_NOUNS
    return is_a_noun or last.role in (Role.PRONOUN, Role.OBJECT)
