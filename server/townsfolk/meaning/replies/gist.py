"""A line or an example, cut down to what decides whether the one may stand for the other."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from townsfolk.language import Reader, Reading, Role, Tag, Word
from townsfolk.language.english import wordings
from townsfolk.language.roles import COURTESIES, DETERMINERS, IDLE
from townsfolk.meaning.line import Line
from townsfolk.meaning.passages import TELLING
from townsfolk.meaning.replies.manner import PERSONS, Form, Manner, Manners, without_a_tag
from townsfolk.wording.lexicon import WORDS

WEIGHTS = {Role.CONTENT: 1.0, Role.NAME: 1.0, Role.KIND: 0.7, Role.PRAISE: 0.6, Role.LIGHT: 0.5}
WEIGHTS |= dict.fromkeys((Role.QUESTION, Role.COMPARISON, Role.QUALIFIER, Role.NUMBER), 0.5)
WEIGHTS |= dict.fromkeys((*IDLE, Role.ARTICLE), 0.0)
GRAMMAR = 0.2
"""The weight of any other word."""
PEOPLE = WORDS["people"] | WORDS["he"] | WORDS["she"] | WORDS["ranks"]
DEFINITE, SLOT = "the", "x"


@dataclass(frozen=True, slots=True)
class Name:
    keys: frozenset[str]
    """All that it may stand for: subjects of the game's, or else its own word."""
    is_person: bool
    start: int
    """With its article."""
    end: int
    is_known: bool = True
    """The game has it."""


@dataclass(eq=False)
class Gist:
    text: str
    line: Line
    names: list[Name]
    terms: dict[str, float]
    """Its lemmas and names, each with its weight."""
    order: tuple[str, ...]
    """Equal for two lines that say the same, word for word."""
    manner: Manner
    denied: set[str]
    """The terms of each clause that has a denial in it."""

    @property
    def form(self) -> Form:
        return self.manner.form

    @cached_property
    def plain(self) -> dict[str, float]:
        """Its terms but for people. To name the same person makes no two lines alike."""
        people = {key for name in self.names if name.is_person for key in name.keys}
        return {t: weight for t, weight in self.terms.items() if t not in people} or self.terms

    @cached_property
    def weight(self) -> float:
        return sum(self.plain.values())

    @cached_property
    def telling(self) -> list[int]:
        """Which of its words say what it is about."""
        words = enumerate(self.line.words)
        return [at for at, w in words if w.role in TELLING or self.terms.get(w.lemma) == 1]

    @cached_property
    def roles(self) -> set[Role]:
        return {word.role for word in self.line.words}

    @cached_property
    def asks(self) -> str:
        """Its first question word, if it has one."""
        return next((word.text for word in self.line.words if word.role == Role.QUESTION), "")

    @cached_property
    def persons(self) -> tuple[bool, bool]:
        """Whether it has the speaker in it, and whether the listener."""
        words = self.line.words
        ours = any(w.role in (Role.SPEAKER, Role.OBJECT) or Tag.OURS in w.tags for w in words)
        return ours, any(Tag.LISTENER in word.tags for word in words)


class Gists:
    def __init__(self, reader: Reader, named: Callable[[str], tuple[str, bool]]) -> None:
        """`named` gives the one key for all of a subject's, and whether that is a character."""
        self.reader, self._named = reader, named
        self._manners = Manners(reader.lexicon)

        def phrases(name: str) -> list[list[Word]]:
            templates = reader.lexicon.english["claims"][name]
            return [reader.lexicon.written(text) for each in templates for text in wordings(each)]

        self._accusing = [[word.text for word in words] for words in phrases("accuses")]
        self.opposites: dict[str, set[str]] = {}
        for words in phrases("opposites"):
            for one, other in (words[0], words[-1]), (words[-1], words[0]):
                self.opposites.setdefault(one.lemma, set()).add(other.lemma)

    def of(self, text: str, known: Collection[str] = ()) -> Gist:
        """`known` are words that are names, though the game has no subject for them."""
        line = Line(self.reader, Reading(text))
        names = list(self._names(line, {*known, *_capitalised(text)}))
        scanned = _in_earnest(without_a_tag(self.reader.scan(line.words, text)))
        # Part of somebody's name is the same term as the whole.
        people = {
            line.words[name.end - 1].lemma: next(iter(name.keys))
            for name in names
            if name.is_person and len(name.keys) == 1
        }

        def term(word: Word) -> str:
            if word.subjects:
                return self._named(word.subjects[0])[0]
            return people.get(word.lemma, word.lemma)

        said = [w for w in self._manners.claimed(scanned) if WEIGHTS.get(w.role, GRAMMAR)]
        terms = {term(word): WEIGHTS.get(word.role, GRAMMAR) for word in said}
        order = tuple(map(term, said))
        if not said:
            # One greeting is as good as another.
            courtesies = [word.role.name for word in scanned if word.role in COURTESIES]
            order = tuple(courtesies[:1] or [word.text for word in scanned])
            terms = dict.fromkeys(order, 1.0)
        manner = self._manners.of(line.words, scanned)
        return Gist(text, line, names, terms, order, manner, set(map(term, manner.denied)))

    def accusations(self, example: Gist) -> list[Gist]:
        """If an example accuses somebody, the usual other ways to."""
        if len(example.names) != 1 or example.form is Form.QUESTION:
            return []
        words, name = example.line.words, example.names[0]
        texts = [word.text for word in words]
        if [*texts[: name.start], SLOT, *texts[name.end :]] not in self._accusing:
            return []
        said = " ".join(word.typed for word in words[name.start : name.end])
        lines = (" ".join(said if w == SLOT else w for w in each) for each in self._accusing)
        gists = (self.of(line, known=name.keys) for line in lines)
        return [gist for gist in gists if gist.order != example.order]

    def _names(self, line: Line, known: Collection[str]) -> Iterator[Name]:
        spans: dict[range, list[tuple[str, bool]]] = {}
        for key, span in (*line.whole.items(), *line.part.items()):
            spans.setdefault(span, []).append(self._named(key))
        for at, word in enumerate(line.words):
            span = next((span for span in spans if at in span), None) or range(0)
            is_definite = bool(at) and line.words[at - 1].text == DEFINITE
            start, is_person = at - is_definite, is_definite and word.lemma in PEOPLE
            if span and at == span.start:
                is_person |= any(walks for _, walks in spans[span])
                yield Name(frozenset(key for key, _ in spans[span]), is_person, start, span.stop)
            elif not span and word.role == Role.CONTENT:
                is_a_name = word.typed in known or word.lemma in known
                if is_person or is_a_name:
                    yield Name(frozenset({word.lemma}), is_person, start, at + 1, is_known=False)


def _capitalised(text: str) -> Iterator[str]:
    for before, word in pairwise(text.split()):
        if word[0].isupper() and not word.isupper() and before[-1] not in ".!?":
            yield word.strip(".,!?").removesuffix("'s").lower()


def _in_earnest(words: list[Word]) -> list[Word]:
    """A word that is mostly idle may be the point: `do you miss her?`, `are you well?`"""
    is_slight = all(WEIGHTS.get(word.role, GRAMMAR) < 1 for word in words)
    kept = words[:1]
    for at, (before, word) in enumerate(pairwise(words), 1):
        follows = not before.pause and kept[-1].role not in IDLE - {Role.FILLER}
        goes_on = at + 1 < len(words) and not word.pause
        if word.role == Role.ADDRESS:
            counts = before.role in DETERMINERS or goes_on
        else:
            is_last = word.role == Role.FILLER and not goes_on and word.text != "please"
            counts = is_slight and is_last and before.role in (*PERSONS, Role.AUXILIARY)
        kept.append(replace(word, role=Role.CONTENT) if follows and counts else word)
    return kept
