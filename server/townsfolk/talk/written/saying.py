"""Says a written reply: the first of its cases that holds and can be done, and what it asks."""

from collections.abc import Iterator
from dataclasses import dataclass
from zlib import crc32

from townsfolk.content.scripts import both
from townsfolk.content.voice import fill
from townsfolk.knowledge import ABOUT, Condition
from townsfolk.knowledge.replies import NO, OTHERWISE, YES, Case, Written
from townsfolk.meaning.line import Line as Spoken
from townsfolk.messages import Asked, Choice, Line, Note, Offer, Query, Rank
from townsfolk.messages.talk import MOST_ANSWERS, MOST_MENTIONED
from townsfolk.names import key_of, spoken
from townsfolk.talk.links import subjects_in
from townsfolk.talk.noting import version_of
from townsfolk.talk.references import named_in
from townsfolk.talk.situation import SPENT, Act, Refusal
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.written.effects import once_flag, refusing
from townsfolk.talk.written.script import is_guarded, lender_of, versions

Path = tuple[tuple[str, int], ...]


@dataclass(slots=True)
class Step:
    """A reply or an answer that one NPC might say now, and the way that led to it."""

    speaker: Speaker
    versions: list[Written]
    above: Path = ()
    is_guarded: bool = False
    """Something on the way had to hold, which may hold no longer."""

    @property
    def reply(self) -> Written:
        return self.versions[0]

    @property
    def cases(self) -> list[tuple[Written, Case]]:
        return [(reply, case) for reply in self.versions for case in reply.cases]

    @property
    def is_hidden(self) -> bool:
        return any(reply.hidden for reply in self.versions)

    def holds(self, reply: Written, case: Case) -> bool:
        situation, lender = self.speaker.situation, lender_of(reply, self.versions)
        if lender.shown and not any(map(situation.sheet().goods.get, lender.shown)):
            return False
        is_open = lender is reply or any(map(self._meets, lender.cases))
        return is_open and self._meets(case)

    def _meets(self, case: Case) -> bool:
        return case.when is None or self.speaker.situation.holds(self.speaker.npc.key, case.when)

    def condition(self, reply: Written, case: Case) -> Condition | None:
        """All that a case which holds rests on."""
        lender = lender_of(reply, self.versions)
        if lender is reply or not is_guarded(lender):
            return case.when
        return both(
            next((each.when for each in lender.cases if self._meets(each)), None), case.when
        )

    def has_a_guard(self, reply: Written, case: Case) -> bool:
        return bool(case.when) or is_guarded(lender_of(reply, self.versions))

    def live(self) -> Iterator[tuple[int, Written, Case]]:
        return ((at, *pair) for at, pair in enumerate(self.cases) if self.holds(*pair))

    @property
    def is_live(self) -> bool:
        return next(self.live(), None) is not None

    def is_spent(self, case: Case) -> bool:
        flag = once_flag(self.speaker, case.do)
        return bool(flag) and self.speaker.situation.sheet().flags.get(flag) == SPENT

    @property
    def acts(self) -> bool:
        """Saying it now would do something."""
        cases = (case for _, _, case in self.live() if not self.is_spent(case))
        return bool((case := next(cases, None)) and case.do and case.do.plans)


def step_for(speaker: Speaker, key: str) -> Step:
    return Step(speaker, versions(speaker.npc, key))


def proof_of(speaker: Speaker, path: Path) -> tuple[str, str]:
    """The flag, and its value, by which the player's sheet shows that they were asked this."""
    return f"@asked {speaker.npc.key}", f"{crc32(repr(path).encode()):08x}"


def prompted(speaker: Speaker, key: str) -> Offer | None:
    """What an NPC says when its tree, and no line of a player's, calls for a reply."""
    step = step_for(speaker, key)
    step.is_guarded = True
    offer = said(step) if step.is_live else None
    return offer if offer and offer.rank is Rank.FACT else None


def said(step: Step) -> Offer:
    """The first case of a live step that can be done; or else why none can."""
    speaker, refusal = step.speaker, None
    for at, reply, case in step.live():
        if step.is_spent(case):
            continue
        path = (*step.above, (reply.key, at))
        has_a_guard = step.is_guarded or step.has_a_guard(reply, case)
        deal = None
        # What it does may undo its own `when`, and the answer must count all the same.
        if case.do or (case.answers and step.is_guarded and not step.above):
            flag, proof = proof_of(speaker, path)
            mark = flag, proof if case.answers and has_a_guard else ""
            act = Act(case.do, once_flag(speaker, case.do), step.condition(reply, case), mark)
            deal = speaker.situation.act(speaker.npc.key, [act])
        if isinstance(deal, Refusal):
            refusal = refusal or deal
            continue
        offer = _offer(Step(speaker, step.versions, step.above, has_a_guard), case, path)
        offer.deal = deal
        return offer
    if refusal:
        return refusing(speaker, refusal)
    return speaker.offer(Rank.LEAD, Line(speaker.say("spent")))


def times_said(speaker: Speaker, case: Case, path: Path) -> tuple[int, int]:
    """As `Speaker.turn`. A question is the same one by whichever reply it is reached."""
    return speaker.turn(f"\n{case.says[0] if case.answers else path}")


def _offer(step: Step, case: Case, path: Path) -> Offer:
    speaker = step.speaker
    is_counted = len(case.says) > 1 or case.answers
    turn, checksum = times_said(speaker, case, path) if is_counted else (0, None)
    text = fill(case.says[turn % len(case.says)], {"name": speaker.situation.asker})
    links, keys = subjects_in(speaker.directory, speaker.knows, text)
    offer = Offer(speaker.npc.key, Rank.FACT, Line(text, links), variants=checksum)
    offer.written = case.source
    if case.noted:
        subject, predicate, value = case.noted
        is_an_account = key_of(predicate) not in ("", ABOUT)
        version = version_of([value] if value else case.says) if is_an_account else 0
        offer.line.notes = (Note(subject, predicate, text, speaker.npc.key, version),)
    # A `he` in the next line is whoever this reply was about, or else whoever it named.
    example = next((text for reply in step.versions for text in reply.hears), "")
    about = subjects_in(speaker.directory, speaker.knows, example)[1]
    if subjects := [*about, *keys]:
        offer.topic, offer.mentioned = Query(subjects[0]), keys
    if case.answers:
        ask(offer, Asked(speaker.npc.key, path, choices_of(speaker, case)))
    return offer


def with_names(speaker: Speaker, line: Spoken, offer: Offer) -> Offer:
    """A `him` in the next line may be somebody whom only the player has named."""
    if offer.written and (keys := named_in(speaker, line)):
        offer.topic = offer.topic or Query(keys[0])
        offer.mentioned = tuple(dict.fromkeys((*offer.mentioned, *keys)))[:MOST_MENTIONED]
    return offer


def choices_of(speaker: Speaker, case: Case) -> tuple[str, ...]:
    """A `yes` is never offered without its `no`."""
    answers = case.answers
    own = (each for key, each in answers.items() if key not in (YES, NO, OTHERWISE))
    steps = (Step(speaker, [each]) for each in own if not each.hidden)
    names = [spoken(step.reply.name) for step in steps if step.is_live]
    if not any(key in answers and not answers[key].hidden for key in (YES, NO)):
        return tuple(names)
    return (*yes_and_no(speaker), *names)[:MOST_ANSWERS]


def yes_and_no(speaker: Speaker) -> tuple[str, str]:
    return speaker.say("answer_yes"), speaker.say("answer_no")


def ask(offer: Offer, asked: Asked) -> Offer:
    offer.asked, offer.line.choices = asked, tuple(map(Choice, asked.choices))
    return offer


def confirming(step: Step, example: str) -> Offer:
    """Ask whether the player meant a reply, in the words of its nearest example."""
    speaker = step.speaker
    text = speaker.say("confirm", words=example)
    choices = yes_and_no(speaker)
    asked = Asked(speaker.npc.key, (*step.above, (step.reply.key, 0)), choices, confirms=True)
    return ask(speaker.offer(Rank.CHOICE, Line(text)), asked)
