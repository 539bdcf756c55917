"""The question that an NPC is waiting to have answered."""

from dataclasses import dataclass, replace

from townsfolk.content.voice import fill
from townsfolk.knowledge.replies import NO, OTHERWISE, YES, Case
from townsfolk.language import Stance, stance
from townsfolk.language.stances import is_mild, leans_to_yes, stance_on, takes_up
from townsfolk.meaning.passages import SENTENCE_END
from townsfolk.messages import Asked, Line, Offer, Rank
from townsfolk.names import key_of
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.written.saying import (
    Step,
    ask,
    choices_of,
    proof_of,
    said,
    step_for,
    times_said,
    yes_and_no,
)

MOST_TRIES = 2
"""How often a question is put again before the NPC lets it go."""


@dataclass(slots=True)
class Waiting:
    speaker: Speaker
    asked: Asked
    case: Case | None
    """The one that asked. None where a reply is to be confirmed."""
    is_guarded: bool
    unconfirmed: Step | None = None

    @classmethod
    def of(cls, speaker: Speaker, asked: Asked) -> "Waiting | None":
        """Retrace a remembered question. The memory is not trusted, so each `when` is tested."""
        path = asked.path[:-1] if asked.confirms else asked.path
        flags = speaker.situation.sheet().flags
        proofs = [proof_of(speaker, path[:end]) for end in range(1, len(path) + 1)]
        proved = max((end for end, p in enumerate(proofs, 1) if flags.get(p[0]) == p[1]), default=0)
        waiting = cls(speaker, asked, None, False)
        for depth, (key, at) in enumerate(asked.path):
            if not (step := waiting._step(key, depth)).versions:
                return None
            if depth == 0 and not proved and not any(v.hears or v.shown for v in step.versions):
                return None  # Only a tree asks this, and none has.
            if depth == len(path):
                waiting.unconfirmed = step
                return waiting if step.is_live and not step.is_hidden else None
            if at >= len(step.cases) or not (depth < proved or step.holds(*step.cases[at])):
                return None
            reply, waiting.case = step.cases[at]
            waiting.is_guarded |= depth < proved or step.has_a_guard(reply, waiting.case)
        return waiting if waiting.case and waiting.case.answers else None

    def _step(self, key: str, depth: int) -> Step:
        if depth == 0:
            return step_for(self.speaker, key)
        found = [self.case.answers[key]] if self.case and key in self.case.answers else []
        return Step(self.speaker, found, self.asked.path[:depth], self.is_guarded)

    def answer(self, key: str) -> Step:
        return self._step(key, len(self.asked.path))

    def chosen(self, text: str) -> Offer | None:
        """The reply to a line that is one of the choices, or its number."""
        speaker, choices = self.speaker, self.asked.choices
        place = speaker.directory.reader.choose(text, choices) if choices else None
        if place is None or ("?" in text and text != choices[place]):
            return None
        for given in Stance.YES, Stance.NO:
            if choices[place] == speaker.say(f"answer_{given}"):
                return self._yes_or_no(given)
        step = self.answer(key_of(choices[place]))
        return said(step) if not self.unconfirmed and step.is_live else None

    def yes_or_no(self, text: str, goes_on: bool) -> Offer | None:
        """The reply to a line that is either, and perhaps `goes_on` from there."""
        lexicon, question = self.speaker.directory.reader.lexicon, self.question
        given = stance(lexicon, text, question if goes_on else "")
        given = given or stance_on(lexicon, text, question)
        return self._yes_or_no(given) if given in (Stance.YES, Stance.NO) else None

    def belatedly(self, text: str) -> Offer | None:
        """The reply to a yes or a no that comes some lines after the question."""
        lexicon, question = self.speaker.directory.reader.lexicon, self.question
        given = stance_on(lexicon, text, question)
        if not given and takes_up(lexicon, text, question):
            given = stance(lexicon, text, question)
        is_bare, given = not given, given or stance(lexicon, text)
        if given not in (Stance.YES, Stance.NO) or not (step := self.answer(given)).versions:
            return None
        if is_bare and (step.acts or is_mild(lexicon, text)):
            return self._put(self.asked, "return_to")
        return self._yes_or_no(given)

    def forestalled(self, text: str) -> Offer | None:
        """The reply to a yes, in a line that would have a question put once more.

        Only one that does nothing, since the line is taken for an answer unasked.
        """
        speaker, step = self.speaker, self.answer(YES)
        if self.unconfirmed or not self.case or not step.is_live or step.acts or step.is_hidden:
            return None
        was_put = times_said(speaker, self.case, self.asked.path)[0]
        is_a_yes = was_put and leans_to_yes(speaker.directory.reader.lexicon, text, self.question)
        return said(step) if is_a_yes else None

    @property
    def question(self) -> str:
        return self.case.says[0] if self.case and not self.unconfirmed else "?"

    def _yes_or_no(self, given: Stance) -> Offer | None:
        speaker = self.speaker
        if self.unconfirmed:
            if given is Stance.YES:
                return said(self.unconfirmed)
            if self.case:
                above = replace(self.asked, path=self.asked.path[:-1], confirms=False)
                return self._put(replace(above, choices=choices_of(speaker, self.case)))
            return speaker.offer(Rank.LEAD, Line(speaker.say("misheard")))
        if (step := self.answer(given)).is_live:
            return said(step)
        if not (self.answer(YES).versions or self.answer(NO).versions):
            return None
        if (otherwise := self.answer(OTHERWISE)).is_live:
            return said(otherwise)
        saying = "cannot" if given is Stance.YES and step.versions else "reply_later"
        return speaker.offer(Rank.LEAD, Line(speaker.say(saying)))

    def unclear(self, asks: bool) -> Offer:
        """The reply to a line that is no answer, nor about anything else. It `asks` or tells."""
        if not self.unconfirmed and (otherwise := self.answer(OTHERWISE)).is_live:
            return said(otherwise)
        if self.asked.tries >= MOST_TRIES:
            return self.speaker.offer(Rank.LEAD, Line(self.speaker.say("let_go")))
        return self._put(
            replace(self.asked, tries=self.asked.tries + 1), "repeat" if asks else "ask_again"
        )

    def _put(self, asked: Asked, saying: str = "repeat") -> Offer:
        speaker = self.speaker
        choices: tuple[str, ...]
        if asked.confirms or self.case is None:
            choices = yes_and_no(speaker)
            text = speaker.say("confirm_again")
        else:
            choices = choices_of(speaker, self.case)
            question = last_question(self.case.says[0], speaker.situation.asker)
            text = speaker.say(saying, question=question)
        return ask(speaker.offer(Rank.CHOICE, Line(text)), replace(asked, choices=choices, aside=0))


def last_question(text: str, name: str) -> str:
    """Of a speech, the sentence that asks; or else its last."""
    sentences = SENTENCE_END.split(fill(text, {"name": name}))
    return next((each for each in reversed(sentences) if "?" in each), sentences[-1])
