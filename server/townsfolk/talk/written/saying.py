"""Says a written reply: the first of its cases that holds and can be done, and what it asks."""

from collections.abc import Iterator
from dataclasses import dataclass
from zlib import crc32

from townsfolk.content.voice import fill
from townsfolk.knowledge import ABOUT
from townsfolk.knowledge.replies import NO, OTHERWISE, YES, Case, Written
from townsfolk.messages import Asked, Choice, Line, Note, Offer, Query, Rank
from townsfolk.messages.talk import MOST_ANSWERS
from townsfolk.names import key_of, spoken
from townsfolk.talk.links import subjects_in
from townsfolk.talk.noting import version_of
from townsfolk.talk.situation import SPENT, Act, Refusal
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.written.effects import once_flag, refusing
from townsfolk.talk.written.script import versions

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

    def holds(self, reply: Written, case: Case) -> bool:
        situation = self.speaker.situation
        if reply.shown and not any(map(situation.sheet().goods.get, reply.shown)):
            return False
        return case.when is None or situation.holds(self.speaker.npc.key, case.when)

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
        is_guarded = step.is_guarded or bool(case.when or reply.shown)
        deal = None
        # What it does may undo its own `when`, and the answer must count all the same.
        if case.do or (case.answers and step.is_guarded and not step.above):
            flag, proof = proof_of(speaker, path)
            mark = flag, proof if case.answers and is_guarded else ""
            act = Act(case.do, once_flag(speaker, case.do), case.when, mark)
            deal = speaker.situation.act(speaker.npc.key, [act])
        if isinstance(deal, Refusal):
            refusal = refusal or deal
            continue
        offer = _offer(Step(speaker, step.versions, step.above, is_guarded), case, path)
        offer.deal = deal
        return offer
    if refusal:
        return refusing(speaker, refusal)
    return speaker.offer(Rank.LEAD, Line(speaker.say("spent")))


def _offer(step: Step, case: Case, path: Path) -> Offer:
    speaker = step.speaker
    turn, checksum = speaker.turn(f"\n{path}") if len(case.says) > 1 else (0, None)
    text = fill(case.says[turn % len(case.says)], {"name": speaker.situation.asker})
    links, keys = subjects_in(speaker.directory, speaker.knows, text)
    offer = Offer(speaker.npc.key, Rank.FACT, Line(text, links), variants=checksum)
    offer.written = case.source
    if case.noted:
        version = version_of(case.says) if key_of(case.noted[1]) not in ("", ABOUT) else 0
        offer.line.notes = (Note(*case.noted, text, speaker.npc.key, version),)
    # A `he` in the next line is whoever this reply was about, or else whoever it named.
    about = subjects_in(speaker.directory, speaker.knows, next(iter(step.reply.hears), ""))[1]
    if subjects := [*about, *keys]:
        offer.topic, offer.mentioned = Query(subjects[0]), keys
    if case.answers:
        ask(offer, Asked(speaker.npc.key, path, choices_of(speaker, case)))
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
