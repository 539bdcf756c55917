"""One line, as an answer to the question that an NPC is waiting on."""

from collections.abc import Iterable
from dataclasses import dataclass

from townsfolk.knowledge.replies import OTHERWISE
from townsfolk.language import Reading, Role, stance
from townsfolk.language.stances import is_mild
from townsfolk.meaning.replies import Gist, Match
from townsfolk.meaning.replies.manner import Form
from townsfolk.messages import Offer, Rank
from townsfolk.talk.written.picking import EXPECTED, Pick, pick
from townsfolk.talk.written.waiting import Waiting


@dataclass(slots=True)
class Answering:
    waiting: Waiting
    reading: Reading
    gist: Gist
    has_examples: bool
    """The question has answers of the author's own, besides yes and no."""

    def outright(self, matches: Iterable[Match]) -> Offer | None:
        """A choice, an answer's example word for word, or a plain yes or no."""
        if offer := self.waiting.chosen(self.reading.text):
            return offer
        if (answer := self._picked(matches)) and answer.match.is_exact:
            return answer.offer(may_ask=True)
        return None if self.has_examples else self.waiting.yes_or_no(self.gist.text, goes_on=False)

    def loosely(self, matches: Iterable[Match], is_told: bool) -> Offer | None:
        """Any other answer, unless the line is a question that `is_told` a fact."""
        answer, text = self._picked(matches), self.gist.text
        if is_told and self.gist.form is Form.QUESTION:
            answer = None
        if answer and answer.is_sure:
            return answer.offer(may_ask=True)
        return (
            self.waiting.yes_or_no(text, goes_on=False)
            or (answer and answer.offer(may_ask=True))
            or self.waiting.yes_or_no(text, goes_on=True)
        )

    @property
    def takes_a_stance(self) -> bool:
        return bool(stance(self.waiting.speaker.directory.reader.lexicon, self.gist.text))

    def unclear(self, rank: Rank) -> Offer | None:
        """The question again, unless the line is about something else, with a reply of `rank`."""
        if self._moves_on(rank):
            return None
        return self.waiting.unclear(asks=self.gist.form is Form.QUESTION)

    def _moves_on(self, rank: Rank) -> bool:
        gist, reading, otherwise = self.gist, self.reading, self.waiting.answer(OTHERWISE).versions
        if Role.FAREWELL in gist.roles or reading.remark == Role.FAREWELL or reading.request:
            return True
        if reading.remark == "again" or self.takes_a_stance:
            return False
        if gist.form in (Form.QUESTION, Form.REQUEST):
            is_a_guess = Role.QUESTION not in gist.roles and gist.form is Form.QUESTION
            if is_a_guess and rank > Rank.FACT and otherwise:
                return False
            # `what do you mean?` and `why do you ask?` are about the question itself.
            is_about_it = not gist.names and max(gist.terms.values(), default=0) < 1
            is_about_it |= gist.manner.questions_the_asking
            return not is_about_it or bool(reading.remark) or rank <= Rank.FACT
        is_open = bool(otherwise) or self.has_examples
        is_a_name = is_open and all(question.bare for question in reading.questions)
        # An NPC's own guess at what was meant is not worth asking twice.
        is_a_whim = bool(self.waiting.unconfirmed and not self.waiting.case and reading.remark)
        return (rank <= Rank.CHOICE and not is_a_name) or reading.remark == "topics" or is_a_whim

    def belatedly(self, matches: Iterable[Match], is_told: bool) -> Offer | None:
        """An answer that comes some lines late. Nothing is expected of such a line."""
        lexicon = self.waiting.speaker.directory.reader.lexicon
        if self.reading.remark == Role.THANKS and is_mild(lexicon, self.gist.text):
            return None
        answer = pick(matches, lambda answer: self.waiting.answer(answer.key))
        if answer and answer.is_sure and not (is_told and self.gist.form is Form.QUESTION):
            return answer.offer(may_ask=True)
        return self.waiting.belatedly(self.gist.text)

    def _picked(self, matches: Iterable[Match]) -> Pick | None:
        return pick(matches, lambda answer: self.waiting.answer(answer.key), EXPECTED)
