"""A line or an example, cut down to what decides whether the one may stand for the other."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import pairwise

from townsfolk.language import Reader, Reading, Role, Tag, Word
from townsfolk.language.clauses import Clause, Mood, clauses
from townsfolk.language.english import wordings
from townsfolk.language.roles import COURTESIES, IDLE
from townsfolk.meaning.line import Line
from townsfolk.meaning.passages import TELLING
from townsfolk.wording.lexicon import WORDS

WEIGHTS = {Role.CONTENT: 1.0, Role.NAME: 1.0, Role.KIND: 0.7, Role.PRAISE: 0.6, Role.LIGHT: 0.5}
WEIGHTS |= dict.fromkeys((Role.QUESTION, Role.COMPARISON, Role.QUALIFIER, Role.NUMBER), 0.5)
WEIGHTS |= dict.fromkeys((*IDLE, Role.ARTICLE), 0.0)
GRAMMAR = 0.2
"""The weight of any other word."""
PEOPLE = WORDS["people"] | WORDS["he"] | WORDS["she"] | WORDS["ranks"]
DEFINITE, SLOT = "the", "X"
LONGEST_ACCUSATION = 8
SUBJECTS = (Role.SPEAKER, Role.LISTENER, Role.PRONOUN, Role.NAME, Role.ARTICLE, Role.POINTER)


class Form(Enum):
    """As in `he did it`, `arrest him`, `can you arrest him?` and `did he do it?`"""

    CLAIM, WISH, REQUEST, QUESTION = range(4)


@dataclass(frozen=True, slots=True)
class Name:
    keys: frozenset[str]
    """All that it may stand for: subjects of the game's, or else its own word."""
    is_person: bool
    start: int
    """With its article."""
    end: int


@dataclass(eq=False)
class Gist:
    text: str
    line: Line
    terms: dict[str, float] = field(default_factory=dict)
    """Its lemmas and names, each with its weight."""
    order: tuple[str, ...] = ()
    """Equal for two lines that say the same, word for word."""
    names: list[Name] = field(default_factory=list)
    form: Form = Form.CLAIM
    denied: set[str] = field(default_factory=set)
    """The terms of each clause that has a denial in it."""
    supposes: bool = False
    reports: bool = False
    deliberates: bool = False
    """It asks about doing something, as `should I` does."""

    @cached_property
    def telling(self) -> list[int]:
        """Which of its words say what it is about."""
        return [at for at, word in enumerate(self.line.words) if word.role in TELLING]

    @cached_property
    def roles(self) -> set[Role]:
        return {word.role for word in self.line.words}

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
        lists = reader.lexicon.english["claims"]
        self._cues: dict[str, list[tuple[list[str], str]]] = {}
        for kind in lists.keys() - {"opposites", "reports", "accuses"}:
            for text in (text for template in lists[kind] for text in wordings(template)):
                phrase = [word.text for word in reader.lexicon.written(text)]
                self._cues.setdefault(phrase[0], []).append((phrase, kind))
        self._accusing = [text for template in lists["accuses"] for text in wordings(template)]
        self._reporting = frozenset(lists["reports"])
        self.opposites: dict[str, set[str]] = {}
        for text in (text for template in lists["opposites"] for text in wordings(template)):
            pair = [word.lemma for word in reader.lexicon.written(text)]
            for one, other in (pair[0], pair[-1]), (pair[-1], pair[0]):
                self.opposites.setdefault(one, set()).add(other)

    def of(self, text: str, known: Collection[str] = ()) -> Gist:
        """`known` are words that are names, though the game has no subject for them."""
        gist = Gist(text, line := Line(self.reader, Reading(text)))
        gist.names = list(self._names(line, text, known))
        scanned = self.reader.scan(line.words, text)
        said = [word for word in self._owned(scanned) if WEIGHTS.get(word.role, GRAMMAR)]
        gist.terms = {self._term(word): WEIGHTS.get(word.role, GRAMMAR) for word in said}
        gist.order = tuple(map(self._term, said))
        if not said:
            # One greeting is as good as another.
            courtesies = [word.role.name for word in scanned if word.role in COURTESIES]
            gist.order = tuple(courtesies[:1] or [word.text for word in scanned])
            gist.terms = dict.fromkeys(gist.order, 1.0)
        parts = [part for part in clauses(scanned) if not part.roles <= IDLE]
        gist.form = self._form(line.words, _without_a_tag(parts))
        self._note_hedges(gist, _without_a_tag(parts))
        return gist

    def accusations(self, example: Gist) -> list[Gist]:
        """If an example accuses somebody, the usual other ways to."""
        words = example.line.words
        if len(example.names) != 1 or len(words) > LONGEST_ACCUSATION or not words:
            return []
        name = example.names[0]
        said = " ".join(word.typed for word in words[name.start : name.end])
        texts = [word.text for word in words]
        if [*texts[: name.start], SLOT.lower(), *texts[name.end :]] not in self._shapes:
            return []
        # A name that the game lacks is known for one only by its capital.
        said = said if words[name.start].text == DEFINITE else said.title()
        gists = (self.of(text.replace(SLOT, said), known=name.keys) for text in self._accusing)
        return [gist for gist in gists if gist.order != example.order]

    @cached_property
    def _shapes(self) -> list[list[str]]:
        written = self.reader.lexicon.written
        return [[word.text for word in written(text)] for text in self._accusing]

    def _owned(self, words: list[Word]) -> list[Word]:
        """Without the `I think` of `I think Finch did it`."""
        texts = [word.text for word in words]
        for phrase, kind in reversed(self._cues.get(texts[0], ())) if texts else ():
            if (
                kind == "owns_up"
                and texts[: len(phrase)] == phrase
                and len(texts) > len(phrase) + 1
            ):
                return words[len(phrase) + (texts[len(phrase)] == "that") :]
        return words

    def _term(self, word: Word) -> str:
        return self._named(word.subjects[0])[0] if word.subjects else word.lemma

    def _names(self, line: Line, text: str, known: Collection[str]) -> Iterator[Name]:
        spans: dict[range, list[tuple[str, bool]]] = {}
        for key, span in (*line.whole.items(), *line.part.items()):
            spans.setdefault(span, []).append(self._named(key))
        capitals = {word.strip(".,!?").removesuffix("'s").lower() for word in _capitalised(text)}
        for at, word in enumerate(line.words):
            span = next((span for span in spans if at in span), None)
            is_definite = bool(at) and line.words[at - 1].text == DEFINITE
            is_person = is_definite and word.lemma in PEOPLE
            is_a_name = is_person or word.typed in capitals or word.lemma in known
            if span is None and is_a_name and word.role == Role.CONTENT:
                yield Name(frozenset({word.lemma}), is_person, at - is_definite, at + 1)
            elif span and at == span.start:
                keys = frozenset(key for key, _ in spans[span])
                yield Name(
                    keys,
                    is_person or any(walks for _, walks in spans[span]),
                    at - is_definite,
                    span.stop,
                )

    def _found(self, words: Sequence[Word]) -> Iterator[tuple[int, str]]:
        """Where each phrase of the lists starts, and the list."""
        texts = " ".join(word.text for word in words).split()
        for at, text in enumerate(texts):
            for phrase, kind in self._cues.get(text, ()):
                if texts[at : at + len(phrase)] == phrase:
                    yield at, kind

    def _form(self, words: list[Word], parts: list[Clause]) -> Form:
        if any(_asks(before, part) for before, part in pairwise([None, *parts]) if part):
            is_request = any(kind == "requests" for _, kind in self._found(words))
            enquires = any(Role.ASKING in part.roles for part in parts)
            return Form.REQUEST if is_request and not enquires else Form.QUESTION
        return Form.CLAIM if all(map(_tells, parts)) else Form.WISH

    def _note_hedges(self, gist: Gist, parts: list[Clause]) -> None:
        words = gist.line.words
        found = set(self._found(words))
        # In a claim, an `if` is a condition wherever it stands: `I will do it if you pay`.
        is_claim = gist.form is Form.CLAIM
        gist.supposes = any(
            kind == "supposes"
            or (kind == "opens_a_supposition" and (is_claim or _opens_a_clause(words, at)))
            for at, kind in found
            if (at, "manners") not in found and gist.form is not Form.REQUEST
        )
        gist.deliberates = any(kind == "deliberates" for _, kind in found)
        gist.reports = any(kind == "hearsay" for _, kind in found)
        gist.reports |= any(self._is_reported(part.words) for part in parts)
        for at, part in enumerate(parts):
            said = [word for word in part.words if word.role not in (Role.ASKING, *IDLE)]
            is_a_no = len(said) == 1 and len(parts) > 1  # As in `no, the butler did it`.
            if not (is_a_no or _asks_in_the_negative(said)) and any(
                kind == "denies" for _, kind in self._found(said)
            ):
                # `I do not think` goes on into the clause that follows it.
                runs_on = not part.words[-1].pause and not any(
                    p.link for p in parts[at + 1 : at + 2]
                )
                for each in parts[at : at + 1 + runs_on]:
                    gist.denied.update(map(self._term, each.words))

    def _is_reported(self, words: list[Word]) -> bool:
        said = [word for word in words if word.role not in IDLE]
        return any(
            verb.lemma in self._reporting
            and verb.form != "ing"
            and subject.role in (Role.NAME, Role.PRONOUN, Role.CONTENT, Role.LIGHT)
            and not any(word.role in (Role.SPEAKER, Role.LISTENER) for word in said[: at + 1])
            for at, (subject, verb) in enumerate(pairwise(said))
        )


def _capitalised(text: str) -> Iterator[str]:
    words = text.split()
    for before, word in pairwise(words):
        if word.istitle() and before[-1] not in ".!?":
            yield word


def _asks(before: Clause | None, part: Clause) -> bool:
    words = [word for word in part.words if word.role not in IDLE]
    if part.words[-1].pause == "?" or part.mood is not Mood.ASKED:
        return part.words[-1].pause == "?"
    # `it was Finch who did it`
    is_relative = words[0].text == "who" and before and not before.words[-1].pause
    is_an_order = words[0].text in ("be", "have", "do") and not any(
        word.role in (Role.SPEAKER, Role.LISTENER) or Tag.PLURAL in word.tags for word in words[1:3]
    )
    return not (is_relative or is_an_order or _forbids(words))


def _tells(part: Clause) -> bool:
    """`Finch burned the mill` is terse, and tells all the same."""
    words = [word for word in part.words if word.role not in IDLE]
    has_a_verb = any(word.form in ("past", "s") for word in words[1:])
    has_a_subject = words[0].role in SUBJECTS or not words[0].form or words[0].text == "who"
    return part.mood is Mood.TOLD or (part.mood is not Mood.WANTED and has_a_verb and has_a_subject)


def _opens_a_clause(words: Sequence[Word], at: int) -> bool:
    before = words[:at]
    return all(word.role in IDLE for word in before) or bool(before[-1].pause)


def _forbids(words: list[Word]) -> bool:
    """`do not arrest him` opens as a question does."""
    roles = [word.role for word in words if word.role not in IDLE]
    return roles[:2] == [Role.AUXILIARY, Role.NEGATION] and not _asks_in_the_negative(words)


def _asks_in_the_negative(words: list[Word]) -> bool:
    """`don't you miss her?` denies nothing."""
    roles = [word.role for word in words if word.role not in IDLE]
    return roles[:2] == [Role.AUXILIARY, Role.NEGATION] and any(r in SUBJECTS for r in roles[2:3])


def _without_a_tag(parts: list[Clause]) -> list[Clause]:
    """`you did it, didn't you?` is a claim."""
    last = parts[-1].words if len(parts) > 1 else []
    return parts[:-1] if len(last) == 3 and _asks_in_the_negative(last) else parts
