"""A fact as a sentence, a topic or a question: its template, and what to put in it."""

from collections.abc import Sequence
from functools import lru_cache

from townsfolk import inflection
from townsfolk.wording.capitals import as_common, with_capitals
from townsfolk.wording.choosing import frame_for, key_for, suited
from townsfolk.wording.dictionary import BLANK, Dictionary
from townsfolk.wording.enquiry import asking_for
from townsfolk.wording.fitting import worded
from townsfolk.wording.forms import fitted
from townsfolk.wording.frames import Frame, is_handling
from townsfolk.wording.lexicon import SENTENCES, WORDS
from townsfolk.wording.referents import (
    Phrase,
    Referent,
    Role,
    phrase,
    possesses,
)
from townsfolk.wording.shapes import frame_of
from townsfolk.wording.templates import MORE, VALUES, Sayings, Sentence, fill
from townsfolk.wording.values import Value, form_of, refers_back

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
    dictionary: Dictionary = BLANK,
) -> Sentence:
    """State a fact of one subject, or of a list of subjects that share it.

    `reverse` says that the value was given and the subjects were asked for, and `more` that there
    are other subjects besides. `turn` picks among a sentence's variants.
    """
    subjects = subject if isinstance(subject, list) else [subject]
    if not (subjects and values):
        raise ValueError(f"a sentence about {predicate!r} needs a subject and a value")
    frame = frame_for(subjects[0], predicate, shape, dictionary)
    if frame.built_in.rpartition(" ")[2] in WORDS["with_common_values"]:
        values = [as_common(v, dictionary) if isinstance(v, str) else v for v in values]
    form = fitted(frame, subjects, values, dictionary)
    frame = frame if shape else suited(frame, form, str(values[0]))
    if form == "sentence" and not reverse:
        return _Fact(subjects, frame, values, more, sayings).fill("{value}.")
    first = values[0]
    key, frame = _template_for(frame, form, subjects[0], first, reverse)
    if SENTENCES[key][0].startswith("{subject}?"):
        subjects = [each._replace(established=False) for each in subjects]
    fact = _Fact(subjects, frame, values, more, sayings)
    said = fact.say(key, turn)
    opens_badly = isinstance(first, str) and (first[:1].islower() or "," in first)
    if opens_badly and said.values[:1] == ((0, len(str(first))),):
        said = fact.say(key, turn + 1)
    return Sentence(with_capitals(said.text), said.values, said.subjects[: len(subjects)])


def _template_for(
    frame: Frame, form: str, subject: Referent, value: Value, reverse: bool
) -> tuple[str, Frame]:
    """The key of a fact's template, and the frame as that template needs it."""
    # `I own the cleaver` reads better than `The cleaver belongs to me`.
    is_present = isinstance(value, Referent) and value.role in _PRESENT
    key = key_for(frame, form, form == "name" and (reverse or is_present), subject.role in _PRESENT)
    if key.startswith(f"shape_{frame.shape}_") and frame.built_in:
        # Its own topic may be a clause, such as `who leads it`, which cannot be a subject.
        frame = frame._replace(built_in="")
    return key, asking_for(frame, value) if key == "shape_any_asked" else frame


def topic(
    subject: Referent,
    predicate: str,
    value: Value | None = None,
    *,
    shape: str | None = None,
    sayings: Sayings = SENTENCES,
    dictionary: Dictionary = BLANK,
) -> str:
    """Name a fact without giving it away: `her alibi`, `what she teaches`, `what ham costs`."""
    frame = frame_for(subject, predicate, shape, dictionary)
    if value is not None:
        frame = asking_for(frame if shape else suited(frame, form_of([value]), str(value)), value)
    is_count = value is not None and frame.shape == "plural" and not frame.possessed
    is_count = is_count and fitted(frame, [subject], [value or ""], dictionary) in (
        "number",
        "year",
    )
    fact = _Fact([subject], frame, (), False, sayings)
    return (fact.say("shape_plural_counted") if is_count else fact.offer()).text


@lru_cache(maxsize=4096)
def describes(predicate: str) -> bool:
    """Whether its values say what the subject is, so that `baker` is a trade and not the baker."""
    frame = frame_of(predicate)
    return not WORDS["descriptive"].isdisjoint((frame.built_in, inflection.head(frame.predicate)))


def listed(
    subjects: list[Referent], *, more: bool = False, sayings: Sayings = SENTENCES
) -> Sentence:
    """Several subjects as the object of some other sentence: `the inn, pigs and more`."""
    return _Fact(subjects, frame_of(""), (), more, sayings).fill("{subject}")


def everyday(subject: Referent, predicate: str, *, sayings: Sayings = SENTENCES) -> str | None:
    """As `topic`, but only for a fact that anything might have, and not by the predicate's name."""
    frame = frame_for(subject, predicate, None, BLANK)
    if frame.built_in not in WORDS["everyday"]:
        return None
    return _Fact([subject], frame, (), False, sayings).offer().text


def question(
    subject: Referent,
    predicate: str,
    *,
    shape: str | None = None,
    sayings: Sayings = SENTENCES,
    dictionary: Dictionary = BLANK,
) -> str:
    """What the player would type to ask for a fact. In it the speaker is `you`."""
    if subject.role in _PRESENT:
        subject = subject._replace(role=_PRESENT[subject.role is Role.SPEAKER])
    frame = frame_for(subject, predicate, shape, dictionary)
    return _Fact([subject], frame, (), False, sayings).question().text


def mention(referent: Referent) -> str:
    """A referent as the object of some other sentence: `the sty`, `pigs`, `her`, `me`."""
    return phrase(referent).object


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
        return self.fill(variants[turn % len(variants)])

    def fill(self, template: str) -> Sentence:
        return fill(template, self._frame, self._phrases, self._sayings)

    def topic(self) -> Sentence:
        frame = self._frame
        if frame.shape == "noun" and is_handling(frame):
            return self._name("topic", "handled")
        if frame.shape == "note" and frame.stem:
            return self._name("topic", "owned")
        lone = len(self._subjects) == 1 and not self._more
        possessed = (
            lone
            and (frame.preposition != "by" or self._subjects[0].role in _PRESENT)
            and (frame.possessed or possesses(self._subjects[0], frame.preposition))
        )
        return self._name("topic", "possessed" if possessed else "topic")

    def offer(self) -> Sentence:
        """As a person would name it, where it need not be the subject of a sentence."""
        key = f"fact_{self._frame.built_in}_offered"
        return self.say(key) if key in SENTENCES else self.topic()

    def question(self) -> Sentence:
        return self._name("question", "question")

    def _name(self, part: str, by_shape: str) -> Sentence:
        shape = f"shape_{self._frame.shape}"
        keys = (f"fact_{self._frame.built_in}_{part}", f"{shape}_{by_shape}", f"{shape}_{part}")
        return self.say(next(key for key in keys if key in SENTENCES))

    def _phrases(self, slot: str) -> Sequence[Phrase]:
        if slot in VALUES:
            return [worded(value, slot) for value in self._values]
        if slot in ("topic", "question"):
            text, _, subjects = self.topic() if slot == "topic" else self.question()
            return [Phrase(text, text, text, self._frame.shape == "plural", subjects=subjects)]
        is_a_kind = len(self._subjects) == 1 and self._subjects[0].role is Role.KIND
        lone = is_a_kind and (slot != "subject" or refers_back(self._values))
        said = [phrase(each, "one" if lone else "many") for each in self._subjects]
        return [*said, MORE] if self._more else said
