"""Choosing the template for a fact, and what to put in it."""

from collections.abc import Sequence
from functools import lru_cache

from townsfolk import inflection
from townsfolk.wording.fitting import worded
from townsfolk.wording.lexicon import SENTENCES, WORDS, is_participle
from townsfolk.wording.referents import (
    Phrase,
    Referent,
    Role,
    is_person,
    is_place,
    phrase,
    possesses,
)
from townsfolk.wording.shapes import Frame, as_adjective, frame_of, in_tense
from townsfolk.wording.templates import MORE, VALUES, Sayings, Sentence, fill
from townsfolk.wording.values import FALLBACKS, Value, form_of, may_be_deed, refers_back

_PRESENT = (Role.SPEAKER, Role.PLAYER)


def sentence(
    subject: Referent | list[Referent],
    predicate: str,
    values: Sequence[Value],
    *,
    turn: int = 0,
    reverse: bool = False,
    more: bool = False,
    shape: str | None = None,
    sayings: Sayings = SENTENCES,
) -> Sentence:
    """State a fact of one subject, or of a list of subjects that share it.

    `reverse` says that the value was given and the subjects were asked for, and `more` that there
    are other subjects besides. `turn` picks among a sentence's variants.
    """
    subjects = subject if isinstance(subject, list) else [subject]
    if not (subjects and values):
        raise ValueError(f"a sentence about {predicate!r} needs a subject and a value")
    frame = _frame(subjects[0], predicate, shape)
    form = _fitted(form_of(values), frame, subjects, values)
    frame = frame if shape else _suited(frame, form, str(values[0]))
    fact = _Fact(subjects, frame, values, more, sayings)
    if form == "sentence" and not reverse:
        return fill("{value}.", frame, fact.phrases, sayings)
    first = values[0]
    # `I own the cleaver` reads better than `The cleaver belongs to me`.
    turned = form == "name" and (
        reverse or (isinstance(first, Referent) and first.role in _PRESENT)
    )
    key = _key(frame, form, turned, subjects[0].role in _PRESENT)
    if key.startswith(f"shape_{frame.shape}_") and frame.built_in:
        # Its own topic may be a clause, such as `who leads it`, which cannot be a subject.
        fact = _Fact(subjects, frame._replace(built_in=""), values, more, sayings)
    said = fact.say(key, turn)
    if isinstance(first, str) and first[:1].islower() and said.values[:1] == ((0, len(first)),):
        said = fact.say(key, turn + 1)
    text = said.text[:1].title()[:1] + said.text[1:]
    return Sentence(text, said.values, said.subjects[: len(subjects)])


def _suited(frame: Frame, form: str, value: str) -> Frame:
    """A value may show that the guess from a predicate's name was not quite right."""
    if form in ("yes", "no"):
        return as_adjective(frame)
    if form == "year" and frame.verb == "is" and is_participle(frame.rest):
        if frame.shape == "state":
            return frame_of(frame.predicate, "was")
        if frame.preposition == "in" and len(value) == 4:
            return frame._replace(verb="was", helper="was")
    if form == "hours" and frame.shape == "verb" and frame.preposition == "at":
        return frame._replace(preposition="from")
    return frame


def _fitted(form: str, frame: Frame, subjects: list[Referent], values: Sequence[Value]) -> str:
    """What a form of value comes to, with this predicate and these subjects."""
    if frame.quoted and len(values) == 1 and form not in ("none", "no", "yes"):
        return "quoted"
    if form in ("bare", "thing", "clause") and frame.shape == "noun":
        form = "deed" if may_be_deed(values, f"fact_{frame.built_in}_deed" in SENTENCES) else form
    if form == "amount" and frame.shape == "state":
        unit = inflection.singular(str(values[0]).split()[:2][-1])
        return "phrase" if unit in WORDS["time_units"] else form
    if form == "command" and frame.shape == "how" and not frame.rest:
        return "clause"
    if form == "deed" and not _is_third_singular(subjects):
        return "clause"
    if form == "phrase" and not _makes_way(frame, str(values[0])):
        has_own = str(values[0]).partition(" ")[0] in WORDS["prepositions"]
        return "clause" if has_own and frame.preposition not in WORDS["particles"] else "thing"
    if form in ("number", "year") and frame.shape == "plural":
        is_count = len(values) == 1 and frame.preposition != "by" and values[0] not in ("1", "one")
        return form if is_count else "thing"
    noun = inflection.head(frame.predicate)
    if form == "statement" and frame.shape == "noun" and noun not in WORDS["that_nouns"]:
        return "clause"
    if form in ("amount", "span") and noun in WORDS["measures"] and not frame.possessed:
        return "measure"
    return form


def topic(
    subject: Referent, predicate: str, *, shape: str | None = None, sayings: Sayings = SENTENCES
) -> str:
    """Name a fact without giving it away: `her alibi`, `what she teaches`, `the price of ham`."""
    return _Fact([subject], _frame(subject, predicate, shape), (), False, sayings).topic().text


@lru_cache(maxsize=4096)
def describes(predicate: str) -> bool:
    """Whether its values say what the subject is, so that `baker` is a trade and not the baker."""
    frame = frame_of(predicate)
    return not WORDS["descriptive"].isdisjoint((frame.built_in, inflection.head(frame.predicate)))


def listed(
    subjects: list[Referent], *, more: bool = False, sayings: Sayings = SENTENCES
) -> Sentence:
    """Several subjects as the object of some other sentence: `the inn, pigs and more`."""
    frame = frame_of("")
    return fill("{subject}", frame, _Fact(subjects, frame, (), more, sayings).phrases, sayings)


def everyday(subject: Referent, predicate: str, *, sayings: Sayings = SENTENCES) -> str | None:
    """As `topic`, but only for a fact that anything might have, and not by the predicate's name."""
    frame = _frame(subject, predicate, None)
    if frame.built_in not in WORDS["everyday"]:
        return None
    fact, offered = _Fact([subject], frame, (), False, sayings), f"fact_{frame.built_in}_offered"
    return (fact.say(offered) if offered in SENTENCES else fact.topic()).text


def question(
    subject: Referent, predicate: str, *, shape: str | None = None, sayings: Sayings = SENTENCES
) -> str:
    """What the player would type to ask for a fact. In it the speaker is `you`."""
    if subject.role in _PRESENT:
        subject = subject._replace(role=_PRESENT[subject.role is Role.SPEAKER])
    return _Fact([subject], _frame(subject, predicate, shape), (), False, sayings).question().text


def mention(referent: Referent) -> str:
    """A referent as the object of some other sentence: `the sty`, `pigs`, `her`, `me`."""
    return phrase(referent).object


@lru_cache(maxsize=8192)
def _frame(subject: Referent, predicate: str, shape: str | None) -> Frame:
    frame, somebody = frame_of(predicate, shape), is_person(subject)
    thing = subject.role is Role.THING or is_place(subject)
    if (
        (thing and frame.built_in in WORDS["of_creatures"])
        or (not somebody and frame.built_in in WORDS["only_of_people"])
        or (somebody and frame.predicate in WORDS["never_of_people"])
    ):
        return frame._replace(built_in="")
    if (
        frame.wh == "where"
        and frame.helper == "does"
        and not frame.preposition
        and is_place(subject)
    ):
        return frame._replace(wh="what")
    return frame if shape else in_tense(frame, subject.role is Role.KIND)


def _is_third_singular(subjects: list[Referent]) -> bool:
    """A value that starts with a verb cannot be made to agree with any other subject."""
    said = phrase(subjects[0], "one")
    return len(subjects) == 1 and not (said.many or said.first_person)


def _makes_way(frame: Frame, value: str) -> bool:
    """Whether a value's own preposition can stand in for the predicate's."""
    own = frame.preposition
    if frame.shape != "verb" or not own or frame.built_in == "location":
        return True
    return own in WORDS["loose_prepositions"] or value.startswith(f"{own} ")


@lru_cache(maxsize=4096)
def _key(frame: Frame, form: str, turned: bool, own: bool) -> str:
    """A predicate's own sentences come before those of its shape."""
    unfinished = frame.shape == "verb" and frame.preposition
    if frame.preposition in WORDS["conjunctions"] and form in (
        "clause",
        "statement",
        "deed",
        "done",
    ):
        form = "thing"
    elif unfinished and form in ("yes", "no"):
        form = "clause"
    elif form == "fragment" and f"fact_{frame.built_in}_question" in SENTENCES:
        return "shape_any_fragment"
    forms = (*FALLBACKS.get(form, (form,)), "any")
    if own and not {"thing", "phrase"}.isdisjoint(forms):
        forms = ("own", *forms)
    built_in = [f"fact_{frame.built_in}_{each}" for each in ("reverse",) * turned + forms]
    by_shape = [f"shape_{frame.shape}_{each}" for each in ("reverse",) * turned + forms]
    last = (f"shape_any_{form}", f"shape_{frame.shape}_label", "shape_any_label")
    return next(key for key in (*built_in, *by_shape, *last) if key in SENTENCES)


class _Fact:
    """The words for each placeholder, worked out only if the template has it."""

    def __init__(
        self,
        subjects: list[Referent],
        frame: Frame,
        values: Sequence[Value],
        more: bool,
        sayings: Sayings,
    ) -> None:
        self._subjects, self._frame, self._values = subjects, frame, values
        self._more, self._sayings = more, sayings

    def say(self, key: str, turn: int = 0) -> Sentence:
        variants = self._sayings.get(key) or SENTENCES[key]
        return fill(variants[turn % len(variants)], self._frame, self.phrases, self._sayings)

    def topic(self) -> Sentence:
        frame = self._frame
        lone = len(self._subjects) == 1 and not self._more
        possessed = (
            lone
            and frame.preposition != "by"
            and (frame.possessed or possesses(self._subjects[0], frame.preposition))
        )
        return self._name("topic", "possessed" if possessed else "topic")

    def question(self) -> Sentence:
        return self._name("question", "question")

    def _name(self, part: str, by_shape: str) -> Sentence:
        shape = f"shape_{self._frame.shape}"
        keys = (f"fact_{self._frame.built_in}_{part}", f"{shape}_{by_shape}", f"{shape}_{part}")
        return self.say(next(key for key in keys if key in SENTENCES))

    def phrases(self, slot: str) -> Sequence[Phrase]:
        if slot in VALUES:
            return [worded(value, slot) for value in self._values]
        if slot in ("topic", "question"):
            text, _, subjects = self.topic() if slot == "topic" else self.question()
            return [Phrase(text, text, text, self._frame.shape == "plural", subjects=subjects)]
        lone = len(self._subjects) == 1 and (slot != "subject" or refers_back(self._values))
        said = [phrase(each, "one" if lone else "many") for each in self._subjects]
        return [*said, MORE] if self._more else said
