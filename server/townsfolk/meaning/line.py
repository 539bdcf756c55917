"""A line as the scorer and its vetoes see it: its words, and the subjects that they name."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from townsfolk.knowledge import ABOUT
from townsfolk.language import Reader, Reading, Role, Tag, Word
from townsfolk.language.aims import is_question
from townsfolk.language.names import MOST_SHARERS
from townsfolk.meaning import wants
from townsfolk.meaning.encoder import Encoder, Vectors
from townsfolk.meaning.passages import PREDICATE, TELLING, VALUE, Passage, as_text, gender_of
from townsfolk.names import key_of

PARTICULAR = (Role.CONTENT, Role.NUMBER, Role.QUALIFIER, Role.COMPARISON, Role.NEGATION, Role.KIND)
IN_PHRASES = (
    Role.SPEAKER,
    Role.OBJECT,
    Role.LISTENER,
    Role.POSSESSIVE,
    Role.WANTING,
    Role.NEGATION,
)
STAND_INS = ("it", "its")


class Line:
    def __init__(
        self,
        reader: Reader,
        reading: Reading,
        earlier: Sequence[str] = (),
        asked: str = "",
        listeners: Sequence[str] = (),
    ) -> None:
        """The last three are as in a `Setting`."""
        self.listeners = listeners
        self.reader, self.reading, self.earlier, self.asked = reader, reading, earlier, asked
        self._vectors: Vectors | None = None
        self.words = words = reader.words_of(reading)
        self.whole: dict[str, range] = {}
        """The subjects whose names are in the line, and where."""
        self.part: dict[str, range] = {}
        """Those with just a word of their name in it."""
        names, free = reader.names, 0
        for at, word in enumerate(words):
            if at < free:
                continue
            starts = word.stem in names.longest
            end, keys = names.whole(words, at, reading.text) if starts else (at, ())
            sharers = names.sharers.get(word.stem, ())
            if keys:
                self.whole |= dict.fromkeys(keys, range(at, free := end))
            elif word.role in TELLING and len(sharers) <= MOST_SHARERS:
                self.part |= {k: range(at, at + 1) for n in sharers for _, k in names.entries[n]}

    @cached_property
    def named(self) -> set[str]:
        """The subjects whose whole names it has, with no slip."""
        spans = self.whole.items()
        return {key for key, span in spans if not any(self.words[at].mended for at in span)}

    @cached_property
    def scanned(self) -> list[Word]:
        """With each name and each idiom as one word."""
        return self.reader.scan(self.words, self.reading.text)

    @cached_property
    def last_clause(self) -> list[Word]:
        words = self.scanned
        ends = (at for at, w in enumerate(words[:-1], 1) if w.pause or w.role == Role.CONJUNCTION)
        return words[max(ends, default=0) :]

    @cached_property
    def unheard_of(self) -> list[Word]:
        """What the rules are sure that it asks about, if the game has nothing of that name."""
        asked = [q for q in self.reading.questions if q.senses] if self.reading.is_sure else []
        points_back = any(word.role == Role.PRONOUN for word in self.words)
        is_unheard_of = len(asked) == 1 and not asked[0].subjects and not points_back
        return self.reader.lexicon.words(asked[-1].words) if is_unheard_of else []

    @cached_property
    def gender(self) -> frozenset[Tag]:
        """Of its `he` or `she`."""
        return gender_of(word for word in self.words if word.role == Role.PRONOUN)

    @cached_property
    def wants(self) -> str:
        return wants.wanted(self.words)

    @cached_property
    def looks_back(self) -> bool:
        """It asks how things were `before Brunna`, `ten years ago` or `when you married`."""
        words = self.last_clause
        if not any(word.role == Role.QUESTION for word in words):
            return False
        is_before = len(words) > 2 and Tag.SOONER in words[-2].tags and bool(words[-1].subjects)
        is_ago = len(words) > 3 and Tag.AGO in words[-1].tags and words[-3].role == Role.NUMBER
        is_past = any(Tag.PAST in word.tags or word.form == "past" for word in words)
        is_when = any(
            Tag.TIMING in word.tags and who.role in (Role.LISTENER, Role.PRONOUN)
            for word, who in pairwise(words[2:])
            if words[0].role == Role.QUESTION
        )
        return is_past and (is_before or is_ago or is_when)

    @cached_property
    def contrasts(self) -> tuple[set[str], set[str]]:
        """Of the words of its question outside any name: `open`, and so not `close`."""
        asks = any(word.role == Role.QUESTION for word in self.words)
        return wants.contrasted(w for w in self.last_clause if asks and not w.subjects)

    @property
    def alone(self) -> str:
        """The subject whose name is all that it has besides grammar, if there is one."""
        if len(self.whole) != 1 or not self.named:
            return ""
        ((key, span),) = self.whole.items()
        others = self.words[: span.start] + self.words[span.stop :]
        asks_more = self.asks_for_a_detail or any(word.role in PARTICULAR for word in others)
        return key if self.words[span.stop - 1].role == Role.CONTENT and not asks_more else ""

    @property
    def is_literal(self) -> bool:
        """It opens as `tell me the PREDICATE of X` does, which takes a name as it is written."""
        opening = self.reader.lexicon.english["grammar"]["before_fact"][0]
        return key_of(self.reading.text).startswith(f"{opening} the ")

    @property
    def is_request(self) -> bool:
        """It asks for something for the speaker: `give me the gossip`, `any errands for me?`"""
        return any(word.role == Role.OBJECT for word in self.words)

    @property
    def is_question(self) -> bool:
        return is_question(self.words)

    @property
    def asks_for_a_detail(self) -> bool:
        """It wants a place, a time, a name, a reason or a number."""
        return any(
            Tag.QUANTIFIES in w.tags or (w.role == Role.QUESTION and Tag.GENERAL not in w.tags)
            for w in self.words
        )

    @property
    def names_own_state(self) -> bool:
        """Its first name is what the speaker is, has or does: `I am hungry`, `how do I save`."""
        start = min((span.start for span in self.whole.values()), default=0)
        roles = [w.role for w in self.words[:start] if w.role not in (Role.AUXILIARY, Role.FILLER)]
        # The `watch` of `what should I watch out for` is only part of an idiom.
        return roles[-1:] == [Role.SPEAKER] and any(word.subjects for word in self.scanned)

    @cached_property
    def phrases(self) -> list[str]:
        """The subjects that it names by a verb or a turn of phrase, the longest first.

        An author who lists `sleep` or `ate my pig` as an alias wants that said, not asked about.
        """
        found, words = [], self.words
        if any(word.role == Role.DISMISSAL for word in self.scanned):
            return []
        kept = {key for word in self.scanned for key in word.subjects}
        for key, span in self.whole.items():
            first, before = words[span.start], words[span.start - 1] if span.start else None
            is_verb = bool(
                first.form and before and before.role == Role.SPEAKER and not before.pause
            )
            is_phrase = len(span) > 1 and any(words[at].role in IN_PHRASES for at in span)
            if key in kept & self.named and ((is_verb and first.form == "plain") or is_phrase):
                found.append(key)
        return sorted(found, key=lambda key: -len(self.whole[key]))

    def asks_for(self, passage: Passage) -> bool:
        """It has a word for the predicate. Mere likeness is too little to give up a hidden fact."""
        return any(
            passage.predicate in self.reader.cued.get(word.lemma, ())
            or passage.has_word(word.lemma, PREDICATE)
            for word in self.words
            if word.role in TELLING
        )

    def spells_out(self, passage: Passage) -> bool:
        """Its last clause is the subject's name and the predicate's, and no other telling word."""
        label = {w.text for w in self.reader.lexicon.words(passage.predicate) if w.role in TELLING}
        said = {w.text for w in self.last_clause if w.role == Role.CONTENT and not w.subjects}
        return passage.key in self.named and bool(label) and said == label

    def accounts_for(self, passage: Passage, word: Word) -> bool:
        """The word is in the fact, or asks for its predicate."""
        cued = self.reader.cued.get(word.lemma, ())
        return passage.has_word(word.lemma) or passage.predicate in cued

    def asks_after_what_is_in(self, passage: Passage) -> bool:
        """`who is Obadiah Crake`, who is no subject, of a fact that speaks of him."""
        asked = {p for question in self.reading.questions for p, _ in question.senses}
        words = [word for word in self.unheard_of if word.role in TELLING]
        return (
            asked == {ABOUT}
            and bool(words)
            and all(passage.has_word(w.lemma, VALUE) for w in words)
        )

    def goes_beyond(self, passage: Passage) -> bool:
        """Its last clause has a telling word that is not in the fact, and does not ask for it."""
        asked = (w for w in self.last_clause if w.role == Role.CONTENT and not w.subjects)
        return not all(self.accounts_for(passage, word) for word in asked)

    def encoded(self, encoder: Encoder) -> Vectors:
        """Facts and written replies are held against the one encoding."""
        if self._vectors is None:
            texts, repeats = self.masked()
            self._vectors = encoder.encode(texts).repeat([1, *repeats], axis=0)
        return self._vectors

    def masked(self) -> tuple[list[str], list[int]]:
        """Its words, with `it` for the one subject that it names, so that the rest stands out;
        and how many words each stands for."""
        words, texts, spans = self.words, as_text(self.words), set(self.whole.values())
        repeats = [1] * len(texts)
        if len(spans) == 1 and not (self.names_own_state or self.phrases):
            (span,) = spans
            last = words[span.stop - 1]
            start = span.start - (span.start > 0 and words[span.start - 1].role == Role.ARTICLE)
            texts[start : span.stop] = [STAND_INS[last.owns] + last.pause]
            repeats[start : span.stop] = [span.stop - start]
        return texts, repeats
