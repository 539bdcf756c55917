"""Turns a reading into one of: answer, ask back, refer, admit ignorance, or keep quiet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language import Naming, Question, Reading, Sense, Tag
from townsfolk.language.aims import Aim, aim_of
from townsfolk.messages import Offer, Query, Rank
from townsfolk.names import key_of
from townsfolk.talk import grounds, leads, orders, remarks
from townsfolk.talk.asking import which_subject
from townsfolk.talk.bystanders import sighting
from townsfolk.talk.floor import choose, remember
from townsfolk.talk.news import deed_asked_after, news
from townsfolk.talk.reasoned import reason, with_verdict
from townsfolk.talk.references import completed, is_loosely_meant, repeated, suits
from townsfolk.talk.speaker import Speaker, partner_among
from townsfolk.talk.telling import tell

STOPGAPS = ("topics", "self", "wares")
"""Remarks whose built-in replies give way to a fact that the author wrote for them."""
OPEN_REMARKS = ("greeting", "who", "topics", "whereabouts", "here")
"""In company any other remark is for a player, unless a conversation is under way."""


@dataclass(slots=True)
class Decision:
    offers: Sequence[Offer]
    """Of some hearers, nearest first."""
    is_final: bool = True
    """Nothing is to be gained by weighing what the line means."""


def decide(speakers: list[Speaker], reading: Reading) -> Decision:
    """The first of these that has an offer: an order, a why, news, reasoning, and a look-up."""
    questions = reading.questions
    if request := reading.request:
        if offer := orders.take(speakers, request):
            return Decision([offer])
        questions = questions or orders.who_trades(speakers[0], request)
    if reading.remark in grounds.REMARKS and not questions:
        return Decision(grounds.grounds(speakers, reading.remark))
    if rumours := news(speakers, reading):
        return Decision([rumours])
    if reasoned := reason(speakers, reading):
        return Decision(reasoned)
    offers = _looked_up(speakers, reading, questions)
    if all(offer.rank > Rank.FACT for offer in offers) and (
        deed := deed_asked_after(speakers, reading)
    ):
        return Decision([deed])
    best = {offer.part: offer.rank for offer in sorted(offers, key=lambda offer: -offer.rank)}
    if Rank.CHOICE in best.values() or any(q.literal or q.naming is Naming.LIST for q in questions):
        return Decision(offers)
    if set(best.values()) == {Rank.FACT} or (not questions and reading.remark not in STOPGAPS):
        return Decision(offers, reading.is_sure and not is_loosely_meant(speakers[0], questions))
    return Decision(offers, reading.remark in STOPGAPS and len(reading.text.split()) == 1)


def _looked_up(speakers: list[Speaker], reading: Reading, questions: list[Question]) -> list[Offer]:
    situation, memory = speakers[0].situation, speakers[0].memory
    private = situation.private or bool(reading.addressee)
    if reading.remark and not questions:
        questions = _implied(reading.remark, speakers[0])
    offers: list[Offer] = []
    for part, question in enumerate(questions):
        for spoken in offers[-1:]:
            # In `who runs the inn and where is she`, the second question follows up the first.
            for speaker in speakers:
                speaker.memory = remember(speaker.memory, spoken)
        for offer in _replies(speakers, reading, question, private):
            offer.part = part
            topic = offer.topic if offer.rank > Rank.FACT else None
            if topic and not speakers[0].knows.may_repeat(topic.predicate, reading.text):
                offer.topic = Query(topic.subject, named=topic.named)
            offers.append(offer)
    if not any(offer.rank <= Rank.CHOICE for offer in offers):
        offers = [seen] if (seen := sighting(speakers[0], reading)) else offers
    is_answered = len(questions) > 1 and any(offer.rank is Rank.FACT for offer in offers)
    if is_answered and not _asks_each(speakers[0], reading):
        offers = [offer for offer in offers if offer.rank <= Rank.CHOICE]
    if offers:
        return offers
    talking = memory.npc in situation.hearers
    partner = partner_among(speakers)
    if reading.remark in grounds.REMARKS:
        return grounds.grounds(speakers, reading.remark)
    if reading.remark and (private or talking or reading.remark in OPEN_REMARKS):
        return [remarks.reply(partner, reading.remark)]
    return [remarks.puzzled(partner, reading)] if private else []


def _asks_each(speaker: Speaker, reading: Reading) -> bool:
    """Whether its questions stand apart, unlike those of `have you a room where I could sleep`."""
    *words, _ = speaker.directory.reader.words_of(reading)
    return any(Tag.SERIES in word.tags or word.pause for word in words)


def _implied(remark: str, speaker: Speaker) -> list[Question]:
    """The question that a set phrase comes down to, if it comes down to one."""
    memory = speaker.memory
    if remark == "wares":
        return [Question((), (Sense(orders.TRADERS["buy"], True),), naming=Naming.LISTENER)]
    if remark == "again" and memory.topic.subject and memory.topic.predicate:
        return [repeated(memory.topic)]
    if remark == "topics" and memory.npc not in speaker.situation.hearers:
        return [Question((), (Sense(ABOUT),), naming=Naming.LIST)]
    return []


def _replies(
    speakers: list[Speaker], reading: Reading, question: Question, private: bool
) -> list[Offer]:
    """One question put to the NPCs in earshot: a fact from each that knows, or else one lead."""
    first, hearers = speakers[0], speakers[0].situation.hearers
    if question.naming is Naming.LIST:
        if not question.senses:
            return [remarks.puzzled(first, reading)]
        query = Query("", question.senses[0].predicate)
        return [leads.best(remarks.listing(each, query, reading.text) for each in speakers)]
    if question.naming is Naming.HERE:
        world = first.directory.game.settings.name
        question = replace(question, subjects=(key_of(world),), words=world)
    elif question.naming is Naming.EARLIER and not (private or first.is_engaged):
        return []
    ways = completed(first, question)
    if not ways:
        # `Thanks for keeping us safe` has a word that may ask for a fact, and asks nothing.
        is_asked = private and aim_of(first.directory.reader.words_of(reading)) is not Aim.REMARK
        return [leads.ask_what(first, question.senses[0])] if is_asked else []
    for way in ways:
        if offers := [told for each in speakers if (told := _answer(each, way, reading, private))]:
            return list(choose(offers, hearers))
    if not private and not question.is_plain:
        return []
    for each in speakers if Sense(ABOUT) in question.senses else ():
        if any(map(each.is_called, ways[0].subjects)):
            return [replace(remarks.reply(each, "self"), rank=Rank.CHOICE)]
    return [leads.best(leads.lead(each, ways[0], reading.text) for each in speakers)]


def _answer(speaker: Speaker, question: Question, reading: Reading, private: bool) -> Offer | None:
    if not question.senses:
        return None
    typed, is_sure = reading.text, reading.is_sure
    named, listener = question.naming is Naming.FULL, question.naming is Naming.LISTENER
    keys = (speaker.npc.key,) if listener else speaker.knows.earned(question.subjects, named)
    if len(keys) > 1 and question.pronoun:
        keys = tuple(key for key in keys if suits(speaker, question.pronoun, key)) or keys
    if len(keys) > 1 and question.pronoun and not any(back for _, back in question.senses):
        # Of several things that were only mentioned, `they` are those that it could be asked of.
        asked = [sense.predicate for sense in question.senses]
        keys = tuple(k for k in keys if any(speaker.knows.open_fact(k, p) for p in asked))
        if not keys:
            return None
    if len(keys) > 1:
        if not speaker.knows.may_repeat(question.senses[0].predicate, typed):
            return None
        if offer := which_subject(speaker, keys, question.senses[0]):
            return offer
        keys = tuple(sorted(keys, key=lambda key: speaker.knows.open_name(key) is None))
    for predicate, reverse in question.senses:
        if listener and (predicate, reverse) == (LOCATION, False):
            # `Where do you live` does not ask where it stands.
            return remarks.reply(speaker, "presence") if private and is_sure else None
        for key in keys or ("",):
            query = Query(key, predicate, reverse, named, literal=question.literal)
            if offer := tell(speaker, query, question.words):
                return offer if question.is_set else with_verdict(speaker, typed, offer)
    return None
