"""One line, as the written replies of those who hear it take it. It gets one response at most."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from townsfolk.knowledge.replies import OTHERWISE, Written
from townsfolk.language import Reading, Role, stance
from townsfolk.language.address import calls, is_set_apart
from townsfolk.meaning import Ranking
from townsfolk.meaning.encoder import Encoder
from townsfolk.meaning.replies import Gist, Match, Repertoire, Sentence
from townsfolk.meaning.replies.manner import Form
from townsfolk.meaning.replies.objections import DENIAL
from townsfolk.messages import Line, Offer, Rank
from townsfolk.talk import chances
from townsfolk.talk.references import referents
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.written.picking import EXPECTED, LIKELY, Pick, pick
from townsfolk.talk.written.saying import Step, step_for
from townsfolk.talk.written.script import Script
from townsfolk.talk.written.showing import reply_to
from townsfolk.talk.written.waiting import Waiting

BY_RULES = 0.9
"""How likely a fact counts as, if the rules found it and the scorer did not doubt it. So does a set
phrase."""
ORDERED = 0.98
"""The same for an order, even one that is turned down: `do you play cards?`"""
FOUND = 0.8
"""The least that a fact counts as, if it was found by meaning for a line that asks something."""
SMALL_TALK = 0.75
"""How likely a built-in reply to small talk counts as."""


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
            words = directory.reader.words(text)
            for _, start, end in calls(words, [(npc, directory.callings(npc))]):
                if is_set_apart(words, start, end) and (rest := words[:start] + words[end:]):
                    ending = "?" * (words[-1].pause == "?" != rest[-1].pause)
                    text = " ".join(w.typed + "'s" * w.owns + w.pause for w in rest) + ending
        return self._script.gists.of(text)

    def outright(self) -> Offer | None:
        """What is so plainly meant that no fact or order is looked for."""
        if self._reading.is_set and not (self._first.memory.asked or self._has_its_subject()):
            return None
        self._match(lambda repertoire, meant: repertoire.exactly(self.gist, meant))
        if offer := self._which_shown():
            return offer
        if waiting := self._waiting:
            if offer := waiting.chosen(self._reading.text):
                return offer
            if (answer := self._answer()) and answer.match.is_exact:
                return answer.offer(may_ask=True)
            has_own = self._answers and self._answers.examples
            if not has_own and (offer := waiting.yes_or_no(self.gist.text, goes_on=False)):
                return offer
        best = self._reply()
        is_taken = self._waiting and stance(self._first.directory.reader.lexicon, self.gist.text)
        return best.offer(may_ask=True) if best and best.match.is_exact and not is_taken else None

    def is_worth_weighing(self, offers: Sequence[Offer], is_final: bool) -> bool:
        if self._answers in self._repertoires:
            return True
        is_answered = is_final and any(offer.rank <= Rank.CHOICE for offer in offers)
        return bool(self._repertoires) and not is_answered and self._is_for_us

    def weigher(
        self, encoder: Encoder, facts: Callable[[], Ranking] | None
    ) -> Callable[[], Ranking]:
        """The slow step, which is fit for any thread. `facts` is that of the facts, if wanted."""
        meant, gist = {each: self._meant(s) for each, s in self._repertoires.items()}, self.gist

        def weigh() -> Ranking:
            ranking = facts() if facts else Ranking(gist.line, [], set())
            if gist.terms:
                line = ranking.line if gist.text == self._reading.text else gist.line
                said = Sentence.of_line(encoder, gist, line.encoded(encoder))
                self.matches = {r: r.by_meaning(encoder, gist, said, meant[r]) for r in meant}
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
            self._match(lambda repertoire, meant: repertoire.by_words(self.gist, meant))
        rank = min((offer.rank for offer in offers), default=Rank.MISS)
        is_sure = is_final and rank <= Rank.CHOICE
        if offer := self._to_an_answer(is_told=rank <= Rank.FACT):
            return [offer]
        best = self._reply() if self._is_for_us and not is_sure else None
        if best and best.chance > self._rival(rank, ranking):
            may_ask = rank >= Rank.CHOICE and not self._waiting and not self._is_met(offers)
            if offer := best.offer(may_ask):
                return [offer]
        if self._waiting and not self._moves_on(self._waiting, rank):
            return [self._waiting.unclear(asks=self.gist.form is Form.QUESTION)]
        if self._is_for_us and not is_sure and (speaker := self._declined()):
            return [speaker.offer(Rank.COURTESY, Line(speaker.say("reply_later")))]
        return offers

    def considered(self) -> Iterator[tuple[Match, Step]]:
        for repertoire, matches in self.matches.items():
            waiting = self._waiting if repertoire is self._answers else None
            for match in matches:
                key, speaker = match.reply.key, self._repertoires[repertoire]
                yield match, waiting.answer(key) if waiting else step_for(speaker, key)

    def _has_its_subject(self) -> bool:
        """A set form cannot be, word for word, an example that lacks its subject."""
        terms = [self._script.named(key)[0] for key in self._reading.questions[0].subjects]
        return any(each.has_term(term) for each in self._repertoires for term in terms)

    def _declined(self) -> Speaker | None:
        """`I will not open the gate` asks for no fact about the gate."""
        if self.gist.form is not Form.QUESTION and self.gist.denied:
            for match, step in self.considered():
                is_likely = match.odds / (1 + match.odds) >= LIKELY
                if (
                    match.objection == DENIAL
                    and is_likely
                    and step.is_live
                    and not step.reply.hidden
                ):
                    return step.speaker
        return None

    def _is_met(self, offers: Sequence[Offer]) -> bool:
        return any(offer.is_referral or offer.rank is Rank.COURTESY for offer in offers)

    @property
    def _is_for_us(self) -> bool:
        """Among players, only an example's very words open a conversation."""
        return self._first.is_engaged or bool(self._reading.addressee)

    def _rival(self, rank: Rank, ranking: Ranking | None) -> float:
        """The chance that what would be said instead is what the player wants."""
        reading = self._reading
        if reading.request:
            return ORDERED
        if reading.remark and reading.is_sure:
            return BY_RULES
        if rank > Rank.CHOICE:
            return SMALL_TALK if rank is Rank.COURTESY else 0
        found = chances.candidates(self._speakers, ranking) if ranking else []
        chance = found[0].chance if found else 0
        if rank is Rank.CHOICE:
            return chance
        is_asked = self.gist.form is not Form.CLAIM and any(
            question.is_whole for question in reading.questions
        )
        if is_asked or rank is Rank.ORDER:
            return max(chance, BY_RULES)
        # `unlock the airlock for me` is very like the airlock's code, but does not ask for it.
        enquires = self.gist.form is Form.QUESTION or Role.ASKING in self.gist.roles
        return max(chance, FOUND) if enquires else LIKELY

    def _to_an_answer(self, is_told: bool) -> Offer | None:
        if not (waiting := self._waiting):
            return None
        answer, text = self._answer(), self.gist.text
        if answer and answer.is_sure and not (is_told and self.gist.form is Form.QUESTION):
            return answer.offer(may_ask=True)
        if offer := waiting.yes_or_no(text, goes_on=False):
            return offer
        asks = self.gist.form is Form.QUESTION and is_told
        return (answer and not asks and answer.offer(may_ask=True)) or waiting.yes_or_no(text, True)

    def _moves_on(self, waiting: Waiting, rank: Rank) -> bool:
        """Whether a line that is no answer is about something else, and not merely unclear."""
        gist, reading = self.gist, self._reading
        if Role.FAREWELL in gist.roles or reading.remark == Role.FAREWELL or reading.request:
            return True
        if reading.remark == "again" or stance(self._first.directory.reader.lexicon, gist.text):
            return False
        if gist.form in (Form.QUESTION, Form.REQUEST):
            is_a_guess = Role.QUESTION not in gist.roles and gist.form is Form.QUESTION
            if is_a_guess and rank > Rank.FACT and waiting.answer(OTHERWISE).versions:
                return False
            # `what do you mean?` and `why do you ask?` are about the question itself.
            is_about_it = not gist.names and max(gist.terms.values(), default=0) < 1
            is_about_it |= gist.terms.keys() >= {"you", "ask"}
            return not is_about_it or bool(reading.remark) or rank <= Rank.FACT
        is_open = waiting.answer(OTHERWISE).versions or self._answers in self._repertoires
        is_a_name = bool(is_open) and all(question.bare for question in reading.questions)
        return (rank <= Rank.CHOICE and not is_a_name) or reading.remark == "topics"

    def _which_shown(self) -> Offer | None:
        """The player was asked which of some goods they meant to show."""
        asked, speaker = self._first.memory.asked, self._asker
        if not (asked and speaker) or asked.path:
            return None
        directory = speaker.directory
        place = directory.reader.choose(self._reading.text, asked.choices)
        for good, count in speaker.situation.sheet().goods.items() if place is not None else ():
            name = directory.game.goods[good].name if good in directory.game.goods else ""
            if (
                count
                and directory.with_article(name, speaker.npc.voice) == asked.choices[place or 0]
            ):
                return reply_to(self._script, [speaker], good)
        return None

    def _match(self, find: Callable[[Repertoire, set[str]], list[Match]]) -> None:
        self.matches = {
            r: find(r, self._meant(speaker)) for r, speaker in self._repertoires.items()
        }

    def _meant(self, speaker: Speaker) -> set[str]:
        keys, gist = [], self.gist
        if Role.LISTENER in gist.roles or self._reading.addressee:
            keys.append(speaker.npc.key)
        if pronoun := speaker.directory.reader.gender(gist.text, pronouns_only=True):
            keys += next(referents(speaker, pronoun), ((), False))[0]
        return {self._script.named(key)[0] for key in keys}

    def _answer(self) -> Pick | None:
        waiting = self._waiting
        if not (waiting and self._answers):
            return None
        matches = self.matches.get(self._answers, ())
        return pick(matches, lambda answer: waiting.answer(answer.key), EXPECTED)

    def _reply(self) -> Pick | None:
        """Of those that are as likely, the reply of whoever is being talked to, or is nearest."""
        picks = []
        for speaker in self._speakers:
            known = reversed(list(self._script.of(speaker.npc)))
            matches = [match for each in known for match in self.matches.get(each, ())]
            picks.append(pick(matches, partial(_step_to, speaker)))
        return max(filter(None, picks), key=lambda each: round(each.chance, 1), default=None)


def _step_to(speaker: Speaker, reply: Written) -> Step:
    return step_for(speaker, reply.key)
