"""One line, as the written replies of those who hear it take it. It gets one response at most."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from townsfolk.knowledge.replies import Written
from townsfolk.language import Reading, Role
from townsfolk.language.address import calls, is_set_apart
from townsfolk.meaning import Ranking
from townsfolk.meaning.encoder import Encoder
from townsfolk.meaning.passages import SENTENCE_END
from townsfolk.meaning.replies import Contest, Gist, Match, Repertoire, Sentence
from townsfolk.meaning.replies.manner import Form
from townsfolk.meaning.replies.objections import DENIAL
from townsfolk.meaning.replies.repertoire import COPY
from townsfolk.messages import Line, Offer, Rank
from townsfolk.talk.references import referents
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.written.answering import Answering
from townsfolk.talk.written.picking import LIKELY, Pick, pick
from townsfolk.talk.written.plainness import as_plainly_meant
from townsfolk.talk.written.rivals import Rivals, has_a_near_copy
from townsfolk.talk.written.saying import Step, step_for, with_names
from townsfolk.talk.written.script import Script
from townsfolk.talk.written.showing import chosen_good
from townsfolk.talk.written.waiting import Waiting

SHORTEST_SENTENCE = 3
"""Words in one that can stand without those before it."""
INTERRUPTS = 0.8
"""How likely a bystander's reply must be to take the conversation over."""

Meanings = dict[Repertoire, set[str]]
"""For each, the subjects that the line's `you` or `him` may stand for."""


class Hearing:
    def __init__(self, script: Script, speakers: Sequence[Speaker], reading: Reading) -> None:
        self._script, self._reading, self._first = script, reading, speakers[0]
        memory = speakers[0].memory
        self._speakers = sorted(speakers, key=lambda each: each.npc.key != memory.npc)
        asked = memory.asked
        self._asker = next((s for s in speakers if asked and s.npc.key == asked.npc), None)
        self._waiting = Waiting.of(self._asker, asked) if self._asker and asked else None
        case = self._waiting.case if self._waiting and not self._waiting.unconfirmed else None
        self._answers = script.answers(case) if case else None
        self._repertoires = {each: s for s in reversed(self._speakers) for each in script.of(s.npc)}
        """Each with the first who knows it."""
        if self._asker and self._answers and self._answers.examples:
            self._repertoires[self._answers] = self._asker
        self.matches: dict[Repertoire, list[Match]] = {}
        self._is_weighed = False
        self.unanswered = asked if case else None
        """The question that was waiting, for as long as the line has not been taken up with it."""
        self._is_aside = bool(asked and asked.aside)
        self.is_settled = False
        """The line has had its response, and nothing is left to compete."""

    @classmethod
    def of(cls, script: Script, speakers: Sequence[Speaker], reading: Reading) -> "Hearing | None":
        """None where nothing written could bear on the line."""
        has_any = script.repertoires and any(next(script.of(s.npc), None) for s in speakers)
        return cls(script, speakers, reading) if has_any or speakers[0].memory.asked else None

    @cached_property
    def gist(self) -> Gist:
        """Without a call to the hearer: `Cook, I accuse the butler`."""
        text, directory = self._reading.text, self._first.directory
        if npc := self._reading.addressee:
            words = directory.reader.words_of(self._reading)
            for _, start, end in calls(words, [(npc, directory.callings(npc))]):
                if is_set_apart(words, start, end) and (rest := words[:start] + words[end:]):
                    ending = "?" * (words[-1].pause == "?" != rest[-1].pause)
                    text = " ".join(w.typed + "'s" * w.owns + w.pause for w in rest) + ending
        return self._script.gists.of(text)

    def outright(self) -> Offer | None:
        """What is so plainly meant that no fact or order is looked for."""
        if self._reading.is_set and not (self._first.memory.asked or self._has_its_subject()):
            return None
        self.matches = {r: r.exactly(self.gist, meant) for r, meant in self._meanings().items()}
        if self._asker and (offer := chosen_good(self._script, self._asker, self._reading.text)):
            return offer
        answering = self._answering
        if answering and not self._is_aside and (offer := answering.outright(self._to_answers)):
            return self._answered(offer)
        best = self._reply()
        is_taken = answering and answering.takes_a_stance
        offer = best.offer(may_ask=True) if best and best.match.is_exact and not is_taken else None
        return self._unless_answered(best.step.speaker, offer) if best and offer else None

    def is_worth_weighing(self, offers: Sequence[Offer], is_final: bool) -> bool:
        if self._answers in self._repertoires and not self._is_aside:
            return True
        return bool(self._repertoires) and self._is_for_us and not self._is_sure(offers, is_final)

    def _is_sure(self, offers: Sequence[Offer], is_final: bool) -> bool:
        """The rules have an answer, and no example is near enough to the line to dispute it."""
        rank = min((offer.rank for offer in offers), default=Rank.MISS)
        if not is_final or rank > Rank.CHOICE:
            return False
        is_a_fact = rank is Rank.FACT and not (self._reading.is_set or self._reading.request)
        return not (is_a_fact and self._is_nearly_an_example)

    @cached_property
    def _is_nearly_an_example(self) -> bool:
        return any(has_a_near_copy(*each, self.gist) for each in self._meanings().items())

    def weigher(
        self, encoder: Encoder, facts: Callable[[], Ranking] | None
    ) -> Callable[[], Ranking]:
        """The slow step, which is fit for any thread. `facts` is that of the facts, if wanted."""
        meant, gist = self._meanings(), self.gist

        def weigh() -> Ranking:
            ranking = facts() if facts else Ranking(gist.line, [], set())
            if gist.terms:
                line = ranking.line if gist.text == self._reading.text else gist.line
                said = Sentence.of_line(encoder, gist, line.encoded(encoder))
                for repertoire in meant:
                    repertoire.prepare(encoder)
                self._judge(said, meant)
                if last := self._last_sentence:
                    self._judge_too(
                        last, Sentence.of_line(encoder, last, last.line.encoded(encoder)), meant
                    )
                self._is_weighed = True
            return ranking

        return weigh

    def against(
        self, offers: Sequence[Offer], is_final: bool, ranking: Ranking | None
    ) -> Sequence[Offer]:
        """The one decision between what is written and the `offers` of everything else."""
        if self.is_settled:
            return offers
        if not self._is_weighed and self.is_worth_weighing(offers, is_final):
            self._judge(None, meant := self._meanings())
            if last := self._last_sentence:
                self._judge_too(last, None, meant)
        rank = min((offer.rank for offer in offers), default=Rank.MISS)
        is_sure = self._is_sure(offers, is_final)
        answering = self._answering
        if answering:
            take = answering.belatedly if self._is_aside else answering.loosely
            if offer := take(self._to_answers, rank <= Rank.FACT):
                return [self._answered(offer)]
            answering = None if self._is_aside else answering
        best = self._reply() if self._is_for_us and not is_sure else None
        if best and best.step.acts:
            best = as_plainly_meant(self._script, best, self.gist, self._meant(best.step.speaker))
        rivals = Rivals(self._speakers, self._reading, self.gist, offers, is_final, ranking)
        if best and not answering and rivals.leaves_room(best) and (offer := best.guess()):
            return [self._finished(best.step.speaker, offer)]
        if best and best.chance > rivals.against(best):
            is_met = any(offer.is_referral or offer.rank is Rank.COURTESY for offer in offers)
            if offer := best.offer(may_ask=rank >= Rank.CHOICE and not (answering or is_met)):
                return [self._finished(best.step.speaker, offer)]
        if answering and (offer := answering.unclear(rank)):
            return [self._answered(offer)]
        if self._is_for_us and not is_sure and (speaker := self._declined()):
            return [speaker.offer(Rank.COURTESY, Line(speaker.say("reply_later")))]
        return offers

    def considered(self) -> Iterator[tuple[Match, Step]]:
        for repertoire, matches in self.matches.items():
            waiting = self._waiting if repertoire is self._answers else None
            for match in matches:
                key, speaker = match.reply.key, self._repertoires[repertoire]
                yield match, waiting.answer(key) if waiting else step_for(speaker, key)

    def _answered(self, offer: Offer) -> Offer:
        self.unanswered = None
        return offer

    def _finished(self, speaker: Speaker, offer: Offer) -> Offer:
        return with_names(speaker, self.gist.line, self._unless_answered(speaker, offer))

    def _unless_answered(self, speaker: Speaker, offer: Offer) -> Offer:
        """A reply does not put a question again to a line that says yes to it."""
        waiting = Waiting.of(speaker, offer.asked) if offer.asked and not offer.deal else None
        answer = waiting.forestalled(self.gist.text) if waiting else None
        return self._answered(answer) if answer else offer

    def _has_its_subject(self) -> bool:
        """A set form cannot be, word for word, an example that lacks its subject."""
        terms = [self._script.named(key)[0] for key in self._reading.questions[0].subjects]
        return any(each.has_term(term) for each in self._repertoires for term in terms)

    def _declined(self) -> Speaker | None:
        """`I will not open the gate` asks for no fact about the gate."""
        if self.gist.form is not Form.QUESTION and self.gist.denied and not self.gist.asks:
            for match, step in self.considered():
                is_denied = match.objection == DENIAL and match.chance >= LIKELY
                if is_denied and not match.is_a_question and step.is_live and not step.is_hidden:
                    return step.speaker
        return None

    @property
    def _answering(self) -> Answering | None:
        if not self._waiting:
            return None
        return Answering(
            self._waiting, self._reading, self.gist, self._answers in self._repertoires
        )

    @property
    def _to_answers(self) -> list[Match]:
        return self.matches.get(self._answers, []) if self._answers else []

    @property
    def _is_for_us(self) -> bool:
        """Among players, only an example's very words open a conversation."""
        return self._first.is_engaged or bool(self._reading.addressee)

    def _judge(self, said: Sentence | None, meant: Meanings) -> None:
        """All the hearers' replies compete with each other, and so do a question's answers."""
        answers = {each: keys for each, keys in meant.items() if each is self._answers}
        replies = {each: keys for each, keys in meant.items() if each is not self._answers}
        self.matches = Contest(self.gist, said, replies).matches()
        self.matches |= Contest(self.gist, said, answers).matches()

    def _judge_too(self, last: Gist, said: Sentence | None, meant: Meanings) -> None:
        """What came before the last sentence may have qualified it, so no match of it is sure."""
        replies = {each: keys for each, keys in meant.items() if each is not self._answers}
        for repertoire, matches in Contest(last, said, replies).matches().items():
            self.matches[repertoire] = self.matches.get(repertoire, []) + [
                replace(match, odds=min(match.odds, COPY), is_exact=False, is_hedged=True)
                for match in matches
            ]

    @cached_property
    def _last_sentence(self) -> Gist | None:
        """Of a line that leads up to it: `Relax, it's all right. Where were you last night?`"""
        *before, last = SENTENCE_END.split(self.gist.text.strip())
        if not before or len(last.split()) < SHORTEST_SENTENCE:
            return None
        gist = self._script.gists.of(last)
        leaves_out_a_question = self.gist.form is Form.QUESTION and gist.form is not Form.QUESTION
        return gist if gist.terms and not leaves_out_a_question else None

    def _meanings(self) -> Meanings:
        meant = {speaker: self._meant(speaker) for speaker in set(self._repertoires.values())}
        return {each: meant[speaker] for each, speaker in self._repertoires.items()}

    def _meant(self, speaker: Speaker) -> set[str]:
        keys, gist = [], self.gist
        if Role.LISTENER in gist.roles or self._reading.addressee:
            keys.append(speaker.npc.key)
        if pronoun := speaker.directory.reader.gender(gist.text, pronouns_only=True):
            keys += next(referents(speaker, pronoun), ((), False))[0]
        return {self._script.named(key)[0] for key in keys}

    def _reply(self) -> Pick | None:
        """Of those that are as likely, the reply of whoever is being talked to, or is nearest."""
        picks = []
        for speaker in self._speakers:
            known = reversed(list(self._script.of(speaker.npc)))
            matches = [match for each in known for match in self.matches.get(each, ())]
            picks.append(pick(matches, partial(_step_to, speaker)))
        fair = (each for each in picks if each and not self._butts_in(each))
        return max(fair, key=lambda each: round(each.chance, 1), default=None)

    def _butts_in(self, reply: Pick) -> bool:
        """It is a loose match of a bystander's, while the player faces somebody else."""
        partner = self._first.npc.key
        is_a_bystander = self._first.memory.npc == partner != reply.step.speaker.npc.key
        return is_a_bystander and reply.chance < INTERRUPTS


def _step_to(speaker: Speaker, reply: Written) -> Step:
    return step_for(speaker, reply.key)
