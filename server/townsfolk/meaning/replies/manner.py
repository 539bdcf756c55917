"""How a line puts what it says: as a claim or a question, denied, supposed or at second hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import dropwhile, pairwise, takewhile

from townsfolk.language import Role, Tag, Word
from townsfolk.language.clauses import Clause, Mood, clauses
from townsfolk.language.english import wordings
from townsfolk.language.roles import IDLE
from townsfolk.language.words import Lexicon

PERSONS = (Role.SPEAKER, Role.LISTENER)
SUBJECTS = (*PERSONS, Role.PRONOUN, Role.NAME, Role.ARTICLE, Role.POINTER)
INVERTED = [Role.AUXILIARY, Role.LISTENER]
NEGATIVE = [Role.AUXILIARY, Role.NEGATION]
TAGGED = (*PERSONS, Role.PRONOUN)
OPENERS = (Role.CONJUNCTION, Role.QUESTION)
NOT_PHRASES = ("opposites", "reports", "accuses")
"""The lists of `claims.yaml` that are not looked for as they stand."""


class Form(Enum):
    """As in `he did it`, `arrest him`, `can you arrest him?` and `did he do it?`"""

    CLAIM, WISH, REQUEST, QUESTION = range(4)


@dataclass(slots=True)
class Manner:
    form: Form
    denied: list[Word] = field(default_factory=list)
    """The words of each clause that has a denial in it."""
    supposes: bool = False
    reports: bool = False
    deliberates: bool = False
    """It asks about doing something, as `should I` does."""
    questions_the_asking: bool = False
    """As `why do you ask?` does."""


class Manners:
    def __init__(self, lexicon: Lexicon) -> None:
        lists = lexicon.english["claims"]
        self._reporting = frozenset(lists["reports"])
        self._phrases: dict[str, list[tuple[list[str], str]]] = {}
        for kind in (kind for kind in lists if kind not in NOT_PHRASES):
            for text in (text for template in lists[kind] for text in wordings(template)):
                phrase = [word.text for word in lexicon.written(text)]
                self._phrases.setdefault(phrase[0], []).append((phrase, kind))

    def of(self, words: list[Word], scanned: list[Word]) -> Manner:
        parts = [part for part in clauses(scanned) if not part.roles <= IDLE]
        found = {(at, kind) for at, _, kind in self._found(words)}
        kinds = {kind for _, kind in found}
        manner = Manner(_form(parts, "requests" in kinds), list(self._denied(parts)))
        # Without its question mark, `do you think he did it` has been scanned down to the claim.
        if manner.form is Form.CLAIM and [w.role for w in _said(words)[:2]] == INVERTED:
            manner.form = Form.REQUEST if "requests" in kinds else Form.QUESTION
        # In a claim, an `if` is a condition wherever it stands: `I will do it if you pay`.
        is_claim = manner.form is Form.CLAIM
        manner.supposes = any(
            (kind == "supposes" and manner.form is not Form.REQUEST)
            or (kind == "opens_a_supposition" and (is_claim or _opens_a_clause(words, at)))
            for at, kind in found
            if (at, "manners") not in found
        )
        manner.reports = "hearsay" in kinds or any(self._is_reported(p.words) for p in parts)
        manner.deliberates = "deliberates" in kinds
        manner.questions_the_asking = "questions_the_asking" in kinds
        return manner

    def claimed(self, words: list[Word]) -> list[Word]:
        """Without the `I think` of `I think Finch did it`."""
        # Some of these phrases are one idle word already.
        for at, length, kind in self._found(list(takewhile(_is_one_word, words[:4]))):
            if (at, kind) == (0, "owns_up") and len(words) > length + 1:
                return words[length + (words[length].text == "that") :]
        return words

    def _found(self, words: Sequence[Word]) -> Iterator[tuple[int, int, str]]:
        """Where each phrase of the lists starts, its length, and the list."""
        texts = " ".join([word.text for word in words]).split()
        for at, text in enumerate(texts):
            for phrase, kind in self._phrases.get(text, ()):
                if texts[at : at + len(phrase)] == phrase:
                    yield at, len(phrase), kind

    def _denied(self, parts: list[Clause]) -> Iterator[Word]:
        for at, part in enumerate(parts):
            said = [word for word in part.words if word.role not in (Role.ASKING, *IDLE)]
            # In `no, the butler did it`, what is denied is something said before.
            is_apart = len(parts) > 1 if len(said) == 1 else _has_a_subject_at(said, 1)
            if at == 0 and said and said[0].text == "no" and is_apart:
                said = said[1:]
            if _asks_in_the_negative(said) or all(k != "denies" for *_, k in self._found(said)):
                continue
            yield from part.words
            # `I do not think` goes on into the clause that follows it.
            for following in parts[at + 1 : at + 2]:
                if not (part.words[-1].pause or following.link):
                    yield from following.words

    def _is_reported(self, words: list[Word]) -> bool:
        said = _said(words)
        return any(
            verb.lemma in self._reporting
            and verb.form != "ing"
            and subject.role in (Role.NAME, Role.PRONOUN, Role.CONTENT, Role.LIGHT)
            and not any(word.role in PERSONS for word in said[: at + 1])
            for at, (subject, verb) in enumerate(pairwise(said[:-1]))
        )


def _said(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word.role not in IDLE]


def _is_one_word(word: Word) -> bool:
    return " " not in word.text


def _has_a_subject_at(words: Sequence[Word], at: int) -> bool:
    return any(word.role in SUBJECTS for word in words[at : at + 1])


def _form(parts: list[Clause], is_worded_as_a_request: bool) -> Form:
    if any(_asks(before, part) for before, part in pairwise([None, *parts]) if part):
        enquires = any(Role.ASKING in part.roles for part in parts)
        return Form.REQUEST if is_worded_as_a_request and not enquires else Form.QUESTION
    return Form.CLAIM if all(map(_tells, parts)) else Form.WISH


def _asks(before: Clause | None, part: Clause) -> bool:
    if part.words[-1].pause == "?" or part.mood is not Mood.ASKED:
        return part.words[-1].pause == "?"
    words = _said(part.words)
    # `it was Finch who did it`, `be my wife` and `do not arrest him` only look like questions.
    is_relative = words[0].text == "who" and before and not before.words[-1].pause
    is_an_order = words[0].text in ("be", "have", "do") and not any(
        word.role in PERSONS or Tag.PLURAL in word.tags for word in words[1:3]
    )
    return not (is_relative or is_an_order)


def _tells(part: Clause) -> bool:
    """`Finch burned the mill` is terse, and tells all the same."""
    first, *rest = _said(part.words)
    has_a_verb = any(word.form in ("past", "s") for word in rest)
    has_a_subject = first.role in SUBJECTS or not first.form
    is_terse = part.mood is not Mood.WANTED and has_a_verb and has_a_subject
    return part.mood is Mood.TOLD or is_terse


def _opens_a_clause(words: Sequence[Word], at: int) -> bool:
    return not _said(words[:at]) or bool(words[:at][-1].pause)


def _asks_in_the_negative(words: list[Word]) -> bool:
    """`don't you miss her?` denies nothing, nor does `then why didn't you go?`"""
    said = list(dropwhile(lambda word: word.role in OPENERS, _said(words)))
    roles = [word.role for word in said[:2]]
    return roles == NEGATIVE and _has_a_subject_at(said, 2)


def without_a_tag(words: list[Word]) -> list[Word]:
    """`you did it, didn't you?` is a claim, with or without its comma."""
    claim, tag = words[:-3], words[-3:]
    is_tagged = [word.role for word in tag[:2]] == NEGATIVE and tag[-1].role in TAGGED
    opens = next(iter(_said(claim)), None)
    return claim if is_tagged and opens and opens.role not in OPENERS else words
