"""One question put to the NPCs in earshot: a fact from each that knows, or else one lead."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.language import ABOUT, LOCATION, Question, Sense
from townsfolk.messages import Context, Offer, Rank
from townsfolk.names import key_of
from townsfolk.talk import leads, remarks
from townsfolk.talk.answers import answer, sighting
from townsfolk.talk.reverse import answer_in_reverse
from townsfolk.talk.speaker import Speaker

MOST_LEADS = 4
"""Of the hearers, how many look for something to say when none has the fact."""


def replies(speakers: list[Speaker], question: Question, private: bool) -> list[Offer]:
    heard = speakers[0].heard
    if question.naming == "list":
        if not question.senses:
            return [remarks.puzzled(speakers[0])]
        predicate = question.senses[0].predicate
        return _best([remarks.listing(speaker, predicate) for speaker in speakers[:MOST_LEADS]])
    if question.naming == "here":
        world = speakers[0].directory.game.settings.name
        question = replace(question, subjects=(key_of(world),), words=world)
    elif question.naming == "earlier":
        if not (private or (heard.context.subject and heard.context.npc in heard.hearers)):
            return []
        if not heard.context.subject:
            return [leads.ask_what(speakers[0], question.senses[0])]
    if heard.context.subject or heard.context.predicate:
        question = _in_context(speakers, question, heard.context)
    offers: dict[str, Offer] = {}
    for speaker in speakers:
        if offer := _answer(speaker, question, private):
            offers.setdefault(offer.gist, offer)
    if offers:
        return _best(list(offers.values())) if "" in offers else list(offers.values())
    if not private and not question.is_plain:
        return []
    return _best([_lead(speaker, question) for speaker in speakers[:MOST_LEADS]])


def _lead(speaker: Speaker, question: Question) -> Offer:
    keys: Sequence[str] = question.subjects
    if keys == (speaker.npc.key,) and Sense(ABOUT) in question.senses:
        return replace(remarks.reply(speaker, "self"), rank=Rank.CHOICE)
    if question.is_guess:
        keys = [key for key in keys if not speaker.is_secret(key)]
    return leads.lead(speaker, question, keys)


def _in_context(speakers: list[Speaker], question: Question, context: Context) -> Question:
    """Fill in what `and the price?` and `what about geese` leave out."""
    if question.naming == "earlier":
        keys = (question.personal and _person_named(speakers, context)) or (context.subject,)
        return replace(question, subjects=keys, words=keys[0])
    if context.predicate and question.senses and question.senses[0].predicate == ABOUT:
        if question.follows:
            return replace(question, senses=(leads.recalled(context.predicate),))
        if question.bare and not context.subject:
            return replace(question, senses=(leads.recalled(context.predicate), Sense(ABOUT)))
    return question


def _person_named(speakers: list[Speaker], context: Context) -> tuple[str, ...]:
    """After `who sells ham`, `she` is the seller."""
    speaker = next((s for s in speakers if s.npc.key == context.npc), speakers[0])
    mark = speaker.directory.landmark(context.subject)
    if context.predicate in (ABOUT, LOCATION) or (mark and mark.walks):
        return ()
    found = speaker.find(context.subject, context.predicate)
    bearers = speaker.directory.reader.names.bearers
    return tuple(key for value in found[1].values for key in bearers(value)) if found else ()


def _answer(speaker: Speaker, question: Question, private: bool) -> Offer | None:
    keys = question.subjects
    if not question.senses:
        return None
    if question.naming == "listener":
        keys = (speaker.npc.key,)
    elif len(keys) > 1 or question.naming == "partial":
        named = leads.choices(speaker, keys)
        if len(named) > 1:
            return leads.ask_back(speaker, named, question.senses[0])
        if not named and question.is_guess:
            return None
        keys = tuple(named) or keys
    elif question.naming == "mended" and keys and speaker.is_secret(keys[0]):
        return None
    for predicate, reverse in question.senses:
        for key in keys or ("",):
            if reverse:
                offer = answer_in_reverse(speaker, key, predicate, question.words)
            elif predicate != LOCATION or (key and question.naming != "listener"):
                offer = answer(speaker, key, predicate)
            elif key:
                offer = remarks.reply(speaker, "presence") if private else None
            else:
                offer = sighting(speaker, question.words)
            if offer:
                return offer
    return None


def _best(offers: list[Offer]) -> list[Offer]:
    """The facts among some offers, or else the first of the best."""
    facts = [offer for offer in offers if offer.rank == Rank.FACT]
    return facts or [min(offers, key=lambda offer: offer.rank)]
