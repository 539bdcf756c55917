"""A line of speech to the questions in it: words, then names, then clauses, then phrasings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise

from townsfolk.knowledge import LOCATION
from townsfolk.language.address import Hearers, calls, is_a_call, is_set_apart
from townsfolk.language.aims import courtesy_in
from townsfolk.language.choices import chosen
from townsfolk.language.clauses import Clause, Mood, clauses
from townsfolk.language.english import English, built_in, extended
from townsfolk.language.literal import SetForms
from townsfolk.language.names import Entry, Names
from townsfolk.language.partial import PartialNames
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.question import Naming, Pronoun, Question, Reading, Sense
from townsfolk.language.questions import questions
from townsfolk.language.remarks import Remarks
from townsfolk.language.roles import IDLE, Role, Tag
from townsfolk.language.spelling import Speller
from townsfolk.language.words import MOST_WORDS, Lexicon, Word, named

QUESTION_MARKS = frozenset("?¿\uff1f")
SHORT_LINE = 20
"""A longer line is not worth reading twice."""
MOST_CHATTER = 2
"""A line with more content words than this is not just a greeting, though it has one in it."""
AFTER_A_NO = frozenset(
    {Role.SPEAKER, Role.LISTENER, Role.POINTER, Role.QUESTION, Role.ASKING, Role.AUXILIARY}
)


class Reader:
    def __init__(
        self,
        english: English,
        names: Iterable[Entry],
        predicates: Mapping[str, Sequence[str]],
        previous: "Reader | None" = None,
    ) -> None:
        """`english` is the game's additions; `predicates` gives each one's `asked_as`."""
        self._additions: English = english
        old = previous if previous and previous._additions == english else None
        self.lexicon: Lexicon = old.lexicon if old else Lexicon(extended(built_in(), english))
        self._remarks: Remarks = old._remarks if old else Remarks(self.lexicon)
        same = old._book if old and old._book.predicates == predicates else None
        self._book: Phrasebook = same or Phrasebook(self.lexicon, predicates)
        self.predicates = predicates
        self.cued, self.authored = self._book.cued, self._book.authored
        self.names: Names = Names(self.lexicon, names, old.names if old else None)
        self._partial = PartialNames(self.lexicon, self.names)
        self._speller = Speller(self.lexicon, self.names, self._book.cues)
        self._set_forms = SetForms(self.lexicon, self.names, self._book)

    def read(self, line: str, hearers: Hearers = ()) -> Reading:
        found = self._set_forms.find(line)
        if found and (called := self._called_in(found[0], hearers)) is not None:
            return Reading(line, [found[1]], addressee=called)
        words = self.words(line)
        for npc, start, end in calls(words, hearers):
            if self.names.whole(words, start, line)[0] <= end:
                reading = self._read_call(words, line, npc, start, end)
                break
        else:
            reading = self._read(words, line)
        reading.words = words
        return reading

    def words_of(self, reading: Reading) -> list[Word]:
        if reading.words is None:
            reading.words = self.words(reading.text)
        return reading.words

    def has_set_form(self, line: str) -> bool:
        return self._set_forms.find(line) is not None

    def _called_in(self, lead_in: str, hearers: Hearers) -> str | None:
        """A set form stands if only courtesies and a hearer's name come before it."""
        if not lead_in:
            return ""
        words = self.lexicon.words(lead_in, MOST_WORDS)
        npc, start, end = next(iter(calls(words, hearers)), ("", 0, 0))
        idle = all(word.role in IDLE for word in words[:start] + words[end:])
        return npc if words and idle else None

    def choose(self, line: str, choices: Sequence[str]) -> int | None:
        """Which of some choices a line picks, as `the north one`, `the second` or `2` does."""
        return chosen(self.lexicon, line, self.words(line), choices)

    def is_a_call(self, chunks: list[str], at: int, reading: Reading) -> bool:
        """Whether the chunk of a line that is some player's name is there to call them."""
        parts = chunks[:at], chunks[at : at + 1], chunks[at + 1 :]
        before, name, after = (self.lexicon.words(" ".join(part), MOST_WORDS) for part in parts)
        used = {
            word.lemma
            for question in reading.questions
            if question.subjects
            for word in self.lexicon.words(f"{question.words} {question.phrasing}")
        }
        return is_a_call(before, name, after) and not all(word.lemma in used for word in name)

    def gender(self, text: str, pronouns_only: bool = False) -> Pronoun:
        """`HE` or `SHE`, if the words of a name, or the pronouns of a text, agree on one."""
        words = [w for w in self.lexicon.words(text) if w.role == Role.PRONOUN or not pronouns_only]
        tags = {tag for word in words if not word.owns for tag in word.tags}
        he, she = Tag.MASCULINE in tags, Tag.FEMININE in tags
        return Pronoun.NONE if he == she else Pronoun.HE if he else Pronoun.SHE

    def is_titled(self, name: str) -> bool:
        return any(Tag.TITLE in word.tags and not word.owns for word in self.lexicon.words(name))

    def words(self, line: str) -> list[Word]:
        """The words that are read, with their spelling mended."""
        words = self.lexicon.words(line, MOST_WORDS)
        if len(words) > 2 and words[0].role == Role.NEGATION and _is_a_correction(*words[:2]):
            words = [replace(words[0], pause=","), *words[1:]]
        return words if all(word.real for word in words) else self._speller.mended(words)

    def scan(self, words: list[Word], line: str) -> list[Word]:
        """Make one word of each name and replace each idiom, taking the longer where both start."""
        scanned: list[Word] = []
        starts, idioms = self.names.longest, self.lexicon.idioms
        free, last = 0, len(words) - 1
        for at, word in enumerate(words):
            if at < free:
                continue
            end, subjects = self.names.whole(words, at, line) if word.stem in starts else (at, ())
            node = idioms.get(word.text)
            if node and ("" in node or (at < last and words[at + 1].text in node)):
                close, meaning = self.lexicon.idiom(words, at)
                if close > end and not (close > at + 1 and self._cuts_in(words, close, line)):
                    scanned += meaning
                    free = close
                    continue
            if subjects:
                if (
                    scanned
                    and scanned[-1].text in self.lexicon.numbers
                    and not scanned[-1].subjects
                ):
                    scanned[-1] = replace(scanned[-1], role=Role.NUMBER)  # `one` is a pronoun too.
                # A name that is also an everyday word, such as `well`, keeps its everyday role.
                role = word.role if end == at + 1 and word.role != Role.CONTENT else Role.NAME
                scanned.append(named(words[at:end], subjects, role, False))
                free = end
            else:
                scanned.append(word)
        return scanned

    def _cuts_in(self, words: list[Word], end: int, line: str) -> bool:
        """Whether an idiom would take the first word of something longer: `what time zone`."""
        last = words[end - 1]
        return end < len(words) and (
            (last.lemma, words[end].lemma) in self._book.pairs
            or (last.stem in self.names.longest and self.names.whole(words, end - 1, line)[0] > end)
        )

    def _read_call(self, words: list[Word], line: str, npc: str, start: int, end: int) -> Reading:
        """Decide whether a hearer's name calls them or is asked about: `butcher hours`."""
        others = words[:start] + words[end:]
        if start and words[start - 1].role == Role.FAREWELL:
            others[start - 1] = replace(others[start - 1], pause=words[end - 1].pause)
        rest = self._read(others, line)
        rest.addressee = npc
        if is_set_apart(words, start, end):
            if all(word.role in IDLE for word in others):
                rest.remark = rest.remark or Role.GREETING
            return rest
        refers = any(word.role == Role.PRONOUN for word in others)
        for asked in rest.questions:
            # The `it` of `Orm what does it eat` is not Orm.
            is_it = refers and asked.pronoun not in (Pronoun.HE, Pronoun.SHE)
            if (is_it and asked.naming == Naming.EARLIER) or (asked.is_whole and not asked.bare):
                return rest
        whole = self._read(words, line)
        is_about = any(q.is_whole and not q.bare for q in whole.questions)
        return rest if not is_about and (rest.questions or rest.remark) else whole

    def _read(self, words: list[Word], line: str) -> Reading:
        reading = self._understand(self.scan(words, line), line)
        found = reading.questions and reading.questions[0].subjects
        if not found and len(words) <= SHORT_LINE and (retyped := self._speller.into_name(words)):
            other = self._understand(self.scan(retyped, line), line)
            if other.questions and other.questions[0].is_whole:
                return other
        return reading

    def _understand(self, words: list[Word], line: str) -> Reading:
        reading, parts, asking = Reading(line), clauses(words), list[Clause]()
        if len(parts) > 1 and _takes_leave(parts):
            return Reading(line, remark=Role.FAREWELL, statement=True)
        for part in parts:
            remark = self._remarks.remark(part.words)
            remark = "" if remark == "presence" and _is_where_was(part.words) else remark
            reading.remark = remark or reading.remark
            # The author's `news` or `help` comes before the built-in one.
            if not remark or any(word.subjects for word in part.words):
                asking.append(part)
        found = questions(self._book, self._partial, asking)
        if reading.remark:
            found = [q for q in found if q.senses and q.naming != Naming.LISTENER]
        elif not found:
            reading.remark, reading.statement = _courtesy(words), _is_statement(parts)
        reading.questions = found
        is_read = sum(not part.roles <= IDLE for part in asking) <= len(found)
        is_guessed = any(question.naming in (Naming.PARTIAL, Naming.MENDED) for question in found)
        is_guessed |= self._looks_back(found, words)
        reading.is_sure = is_read and not is_guessed and self._accounts_for(found, words)
        return reading

    def _looks_back(self, found: list[Question], words: list[Word]) -> bool:
        """Whether a location may be wanted as it was. `Where was` also gains other senses."""
        placing = [question for question in found if question.senses[:1] == (Sense(LOCATION),)]
        if not placing or _asks_where_now(words):
            return False
        if _is_where_was(words):
            earlier = self.lexicon.english["grammar"]["where_was"]
            for question in placing:
                question.senses = (*map(Sense, earlier), *question.senses)
        return True

    def _accounts_for(self, found: list[Question], words: list[Word]) -> bool:
        """Whether each content word is in a question's phrasing or else in its subject's name."""
        left = {word.lemma for word in words if word.role == Role.CONTENT}
        said = (self.lexicon.words(text) for q in found for text in (q.phrasing, q.words))
        return not (found and left.difference(word.lemma for text in said for word in text))


def _courtesy(words: list[Word]) -> str:
    roles = [word.role for word in words]
    if roles.count(Role.CONTENT) + roles.count(Role.NAME) > MOST_CHATTER:
        return ""
    if (Role.NEGATION, Role.THANKS) in pairwise(roles):
        return "later"
    return courtesy_in(words)


def _is_a_correction(first: Word, second: Word) -> bool:
    """The `no` of `no I want a job` denies nothing that follows it."""
    return first.text == "no" and second.role in AFTER_A_NO and not first.pause


def _takes_leave(parts: list[Clause]) -> bool:
    """It ends on a farewell, and only tells before that: `I shall go and find him. Goodbye.`"""
    spoken = [part for part in parts if not part.roles <= IDLE]
    if Role.FAREWELL in parts[0].roles and parts[0].roles <= IDLE:
        # A farewell comes first in `Goodbye, and good luck with the pike`.
        return all(part.mood in (Mood.TOLD, Mood.TERSE) for part in spoken)
    if not (Role.FAREWELL in parts[-1].roles and parts[-1].roles <= IDLE):
        return False
    has_plans = all(Role.SPEAKER in part.roles or part.link for part in spoken)
    asks = any(Role.QUESTION in part.roles or part.words[-1].pause == "?" for part in spoken)
    opens = next((w.role for part in spoken for w in part.words if w.role not in IDLE), None)
    return opens == Role.SPEAKER and has_plans and not asks


def _asks_where_now(words: list[Word]) -> bool:
    """`Did you see the canon` and `where has he gone` may want a story, and not directions."""
    verbs = (word for before, word in pairwise(words[:1] + words) if before.role != Role.ARTICLE)
    is_past = any(Tag.PAST in word.tags or word.form == "past" for word in verbs)
    return not is_past and any(word.role == Role.QUESTION for word in words)


def _is_where_was(words: list[Word]) -> bool:
    """`Where was Finch` may well ask for his alibi, and not for where he stands."""
    after = dropwhile(lambda word: word.text != "where", words)
    return any(Tag.PAST in word.tags for word in after)


def _is_statement(parts: list[Clause]) -> bool:
    moods = {part.mood for part in parts if not part.roles <= IDLE}
    return Mood.ASKED not in moods and (Mood.TOLD in moods or not moods)
