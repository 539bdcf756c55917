"""Whether a line is a yes, a no, or neither. Every question that an NPC puts is settled here."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from townsfolk.language.clauses import Mood, clauses
from townsfolk.language.english import wordings
from townsfolk.language.roles import DETERMINERS, IDLE, Role, Tag
from townsfolk.language.words import Lexicon, Word

MOST_WORDS = 48
MILD, PADDING, RESERVES = "mild", "padding", "reserves"
KINDS = ("yes", "no", "unsure", MILD, PADDING, RESERVES)
SHORT_FOR_YES = ("y", "ya", "yah", "ye")
"""Anywhere else these are read as `why` and `you`."""
RUN_ON = ("yes", "yeah", "yep", "aye", "nope", "nah")
"""Unlike `no` or `sure`, these begin nothing else, and so need no comma."""
PERSONS = (Role.SPEAKER, Role.PRONOUN)
TELLING = (Role.CONTENT, Role.LIGHT, Role.WANTING, Role.ASKING)
UNTELLING = IDLE | DETERMINERS | {Role.PREPOSITION, Role.LISTENER}


class Stance(StrEnum):
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    """It is an answer, and settles nothing: `maybe`, `yes and no`."""
    NEITHER = ""


class Phrases:
    """Phrases, each of some kind."""

    def __init__(self, lexicon: Lexicon, lists: Iterable[tuple[str, Iterable[str]]]) -> None:
        self.kinds = {
            tuple(word.text for word in lexicon.written(text)): kind
            for kind, templates in lists
            for template in templates
            for text in wordings(template)
        }
        self._longest = max(map(len, self.kinds), default=0)

    def at(self, words: list[Word], start: int) -> tuple[str, int]:
        """The kind and the end of the longest that starts there. None runs over a pause."""
        stop = next((end for end, w in enumerate(words[start:], start + 1) if w.pause), len(words))
        texts = tuple(map(_spelt, words[start : min(stop, start + self._longest)]))
        size = next((n for n in range(len(texts), 0, -1) if texts[:n] in self.kinds), 0)
        return self.kinds.get(texts[:size], PADDING), start + size

    def within(self, words: list[Word]) -> Iterator[tuple[str, int, int]]:
        """The kind, start and end of each that the words hold."""
        start = 0
        while start < len(words):
            kind, end = self.at(words, start)
            if end > start:
                yield kind, start, end
            start = max(end, start + 1)


class _Sort(NamedTuple):
    """A sort of question, as `in_kind` in the data describes it."""

    asked: Phrases
    answers: Phrases
    forswears: Phrases
    beside: frozenset[str]


def stance(lexicon: Lexicon, text: str, asked: str = "") -> Stance:
    """`no problem` is a yes, `I'd rather not` a no, and `yes, but where is it?` neither.

    Every word must be part of the answer, unless the question that was `asked` is given. Then the
    line may also go on (`yes, I saw him leave`), echo it (`I saw nothing`), or answer as suits an
    offer or a call for a promise (`I'd love a slice`, `my lips are sealed`).
    """
    words = lexicon.words(text, MOST_WORDS)
    opening = list(_opening(lexicon, words))
    is_whole = bool(opening) and opening[-1][1] == len(words)
    said = _sum(opening) if is_whole else Stance.NEITHER
    # `I promise I won't` is a yes and a no, until it is known what was asked.
    if said is Stance.UNSURE and _in_kind(lexicon, words, asked) is Stance.YES:
        return Stance.YES
    if said := said or _in_kind(lexicon, words, asked):
        return said
    if is_whole or not opening:
        return _echo(lexicon, words, asked)
    if _brought_in(lexicon, words, asked) == []:
        return Stance.YES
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


def leans_to_yes(lexicon: Lexicon, text: str, asked: str) -> bool:
    """A yes, though it may add a word of its own: `I'd be glad to carry it to Brisa`."""
    if said := stance(lexicon, text, asked):
        return said is Stance.YES
    added = _brought_in(lexicon, lexicon.words(text, MOST_WORDS), asked)
    return added is not None and len(added) <= 1


def stance_on(lexicon: Lexicon, text: str, matter: str) -> Stance:
    """That of a line which says what it answers, in the words of the `matter`: `yes to the ale`."""
    lists, words = lexicon.english["stances"], lexicon.words(text, MOST_WORDS)
    known = {word.stem for each in (matter, *lists["matters"]) for word in lexicon.words(each)}
    for at, word in enumerate(words[1:-1], 1):
        if word.text in lists["regarding"] and words[-1].pause != "?":
            # `yes to a pig` is no yes to three.
            rest = words[at + 1 :]
            named = {w.stem for w in rest if w.role not in UNTELLING or Tag.INDEFINITE in w.tags}
            answer = " ".join(each.typed + each.pause for each in words[:at])
            if named and named <= known and (said := stance(lexicon, answer)):
                return said
    return Stance.NEITHER


def prepare(lexicon: Lexicon) -> None:
    """Build the tables now, so that no player's line waits for them."""
    _phrases(lexicon)
    _sorts(lexicon)


def is_mild(lexicon: Lexicon, text: str) -> bool:
    """It may only acknowledge what was just said: `ok`, `right, thanks`."""
    return all(kind in (MILD, PADDING) for kind, _ in _opening(lexicon, lexicon.words(text)))


def takes_up(lexicon: Lexicon, text: str, asked: str) -> bool:
    """It has a telling word of the question's, as `yes, I promise` has."""
    lemmas = {word.lemma for word in _question(lexicon, asked) if word.role == Role.CONTENT}
    return any(word.lemma in lemmas for word in lexicon.words(text, MOST_WORDS))


def _sum(phrases: list[tuple[str, int]]) -> Stance:
    said = {Stance(kind) for kind, _ in phrases if kind not in (MILD, PADDING)}
    if len(said) > 1:
        return Stance.UNSURE
    is_mild = any(kind == MILD for kind, _ in phrases)
    return said.pop() if said else Stance.YES if is_mild else Stance.NEITHER


def _opening(lexicon: Lexicon, words: list[Word]) -> Iterator[tuple[str, int]]:
    """The kind of each phrase with which a line opens, and where it ends."""
    phrases, at = _phrases(lexicon), 0
    while at < len(words):
        kind, end = phrases.at(words, at)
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
    phrases = _phrases(lexicon).kinds
    if any(phrases.get((word.text,)) == RESERVES or word.pause == "?" for word in words):
        return False
    said = lexicon.phrase(" ".join(word.typed + word.pause for word in words))
    leaves = any(word.role == Role.FAREWELL for word in said)
    return not leaves and all(clause.mood is not Mood.ASKED for clause in clauses(said))


def _echo(lexicon: Lexicon, words: list[Word], asked: str) -> Stance:
    """A line that takes up the question's own verb, and brings nothing new before it."""
    if not (asked and _only_tells(lexicon, words)):
        return Stance.NEITHER
    lemmas = {word.lemma for word in _question(lexicon, asked)}
    said = [word for word in words if word.role not in IDLE]
    telling = [w for w in said if w.role in TELLING]
    if not (telling and said[0].role in PERSONS and telling[0].lemma in lemmas):
        return Stance.NEITHER
    if sum(word.lemma not in lemmas for word in telling) > 1:
        return Stance.NEITHER
    if any(word.role == Role.NEGATION for word in said):
        return Stance.NO
    is_new = any(word.role == Role.CONTENT and word.lemma not in lemmas for word in telling)
    return Stance.NEITHER if is_new else Stance.YES


def _brought_in(lexicon: Lexicon, words: list[Word], asked: str) -> list[Word] | None:
    """Of a yes that runs on into the question's own verb, the words that the question lacks."""
    opening = list(_opening(lexicon, words)) if asked else []
    if _sum([phrase for phrase in opening if phrase[0] != MILD]) is not Stance.YES:
        return None
    rest, lemmas = words[opening[-1][1] :], {word.lemma for word in _question(lexicon, asked)}
    if not (rest and rest[0].role in TELLING and rest[0].lemma in lemmas):
        return None
    if any(word.role == Role.NEGATION for word in rest) or not _only_tells(lexicon, rest):
        return None
    plain = UNTELLING | set(PERSONS)
    return [word for word in rest if word.role not in plain and word.lemma not in lemmas]


def _question(lexicon: Lexicon, asked: str) -> list[Word]:
    """The last sentence of a speech."""
    put = lexicon.words(asked)
    ends = (at for at, word in enumerate(put[:-1], 1) if word.pause in (".", "?", "!"))
    return put[max(ends, default=0) :]


def _in_kind(lexicon: Lexicon, words: list[Word], asked: str) -> Stance:
    """An answer that only this sort of question takes."""
    question = _question(lexicon, asked) if asked else []
    for sort in _sorts(lexicon) if question else ():
        if any(sort.asked.within(question)) and (said := _answer(lexicon, sort, words, question)):
            return said
    return Stance.NEITHER


def _answer(lexicon: Lexicon, sort: _Sort, words: list[Word], question: list[Word]) -> Stance:
    found = list(sort.answers.within(words))
    taken = {at for _, start, end in found for at in range(start, end)}
    rest = [word for at, word in enumerate(words) if at not in taken]
    if words and (words[-1].pause == "?" or not _only_tells(lexicon, rest)):
        return Stance.NEITHER
    if not found:
        barred = {
            w.lemma for *_, end in sort.forswears.within(question) for w in question[end:][:1]
        }
        denied = dropwhile(lambda word: word.role != Role.NEGATION, words)
        return Stance.YES if any(word.lemma in barred for word in denied) else Stance.NEITHER
    # A promise may go on to say what will not be done; an offer is taken only of what was offered.
    if any(word.role == Role.NEGATION for word in (rest if sort.beside else words[: found[0][1]])):
        return Stance.NEITHER
    known = sort.beside | {word.lemma for word in question}
    if sort.beside and any(w.role == Role.CONTENT and not {w.lemma, w.text} & known for w in rest):
        return Stance.NEITHER
    # `it looks delicious, no thank you` is a no.
    return Stance.NO if any(kind == Stance.NO for kind, *_ in found) else Stance.YES


def _spelt(word: Word) -> str:
    return Stance.YES if word.typed in SHORT_FOR_YES else word.text


@lru_cache(4)
def _phrases(lexicon: Lexicon) -> Phrases:
    assents = Stance.YES.value, lexicon.english["grammar"]["assents"]
    return Phrases(lexicon, [assents, *((k, lexicon.english["stances"][k]) for k in KINDS)])


@lru_cache(4)
def _sorts(lexicon: Lexicon) -> list[_Sort]:
    def phrases(sort: Mapping[str, Iterable[str]], *kinds: str) -> Phrases:
        return Phrases(lexicon, [(kind, sort.get(kind, ())) for kind in kinds])

    return [
        _Sort(
            phrases(sort, "asked"),
            phrases(sort, Stance.YES, Stance.NO),
            phrases(sort, "forswears"),
            frozenset(sort.get("beside", ())),
        )
        for sort in lexicon.english["in_kind"].values()
    ]
