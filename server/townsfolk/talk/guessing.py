"""Turns the chances of facts into one of: answer, refer, ask back, or leave it to the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from townsfolk.knowledge import ABOUT, KIND
from townsfolk.language import Sense
from townsfolk.language.aims import Aim, Drift, aim_of, drift_of
from townsfolk.language.roles import COURTESIES, Role
from townsfolk.meaning import Ranking, listed
from townsfolk.meaning.line import Line
from townsfolk.messages import Gap, Offer, Query, Rank
from townsfolk.reasoning.stretches import is_polar
from townsfolk.talk import chances, leads, remarks
from townsfolk.talk.asking import which_fact
from townsfolk.talk.chances import Candidate
from townsfolk.talk.floor import choose
from townsfolk.talk.lines import framed
from townsfolk.talk.misses import miss
from townsfolk.talk.reasoned import with_verdict
from townsfolk.talk.references import named_in, turned_to
from townsfolk.talk.speaker import Speaker, partner_among
from townsfolk.talk.telling import tell

ASKED_IN_CHAT = (
    "back",
    "doubt",
    "feelings",
    "health",
    "joke",
    "machine",
    "song",
    "surprise",
    "weather",
)
"""Small talk that may be a question. One that is merely like `catch you later` is no farewell."""


def reconsider(
    speakers: list[Speaker], ranking: Ranking, offers: Sequence[Offer]
) -> Sequence[Offer]:
    """The hearers' offers now that meaning has been weighed. `offers` are those of the rules."""
    first, line, found = speakers[0], ranking.line, chances.candidates(speakers, ranking)
    if several := _several(speakers, line, found):
        return several
    told = next((offer for offer in offers if offer.rank <= Rank.FACT), None)
    if told and not _is_doubted(first, told, ranking, found):
        return offers
    for query in _sure(first, line, found):
        if facts := _told(speakers, line, query, is_near=_is_only_near(line, query, found)):
            return choose(facts, first.situation.hearers)
    if any(offer.is_referral for offer in offers):
        return offers
    if referral := _referral(speakers, ranking):
        return [referral]
    if not (first.is_engaged or line.reading.addressee):
        return [] if told else offers
    partner = partner_among(speakers)
    if _is_small_talk(ranking, found):
        is_known = line.reading.remark not in ("", *COURTESIES)
        return offers if is_known else [remarks.reply(partner, ranking.small_talk)]
    if asked := _asked_back(speakers, line, found, told):
        asked.gap = next((offer.gap for offer in offers if offer.gap), Gap("", ""))
        asked.topic = turned_to(partner, line, [option.query for option in asked.pending])
        return [asked]
    if told or (len(offers) == 1 and _is_no_help(offers[0]) and _drift(line)):
        gap, topic = (None, None) if told else (offers[0].gap, offers[0].topic)
        offers = [replace(remarks.puzzled(partner, line.reading), gap=gap, topic=topic)]
    return [
        offer
        if offer.topic or offer.rank < Rank.MISS
        else replace(offer, topic=turned_to(partner, line), mentioned=named_in(partner, line))
        for offer in offers
    ]


def _drift(line: Line) -> Drift | None:
    return drift_of(line.reader.lexicon, line.words)


def _is_no_help(offer: Offer) -> bool:
    """It owns up, or asks what a `him` is, where a reply of the line's own sort says more."""
    return offer.rank is Rank.MISS or (offer.rank is Rank.LEAD and offer.gap is not None)


def _is_in_its_own_words(line: Line, best: Candidate) -> bool:
    """To ask back would only repeat the line: `I meant the profit of herding`."""
    guess, passage = best.guess, best.guess.passage
    if guess.veto or passage.fact.do or not (passage.is_open and guess.is_shelved):
        return False
    if best.chance >= chances.LIKELY and line.spells_out(passage):
        return not _may_not_settle(line, best)
    return best.chance >= chances.BARE and line.asks_after_what_is_in(passage)


def _may_not_settle(line: Line, best: Candidate) -> bool:
    """A bare value seldom answers a yes or no, or a ranking, that has no word for its predicate."""
    passage = best.guess.passage
    if passage.is_prose or not line.goes_beyond(passage):
        return False
    roles = {word.role for word in line.last_clause}
    is_closed = Role.QUESTION not in roles and is_polar(line.words)
    return Role.COMPARISON in roles or (is_closed and not line.asks_for(passage))


def _sure(speaker: Speaker, line: Line, found: list[Candidate]) -> Iterator[Query]:
    is_rivalled = any(each.chance >= chances.WORTH_OFFERING for each in found[1:])
    enough = chances.enough_to_tell(line, found[0].guess, is_rivalled) if found else inf
    if found and _may_not_settle(line, found[0]):
        enough = max(enough, chances.SURE_OF_PROSE)
    if found and (found[0].chance >= enough or _is_in_its_own_words(line, found[0])):
        yield found[0].query
    for key in line.phrases:
        about = speaker.knows.open_fact(key, ABOUT)
        is_a_topic = about and about.subject.islower() and key not in line.earlier
        if is_a_topic and set(speaker.knows.open_predicates(key)) <= {ABOUT, KIND}:
            yield Query(key, ABOUT, named=True)
    # A line with nothing telling in it but a name can only want what is said of that in general.
    key, reading = line.alone, line.reading
    asked = {p for q in reading.questions if key in q.subjects for p, _ in q.senses}
    if asked <= {ABOUT} and (about := speaker.knows.open_fact(key, ABOUT)):
        own = {each.query.predicate: each.chance for each in found if each.query.subject == key}
        is_asked = sum(own.values()) >= chances.BARE and own.get(ABOUT, 0) >= chances.POSSIBLE
        is_asked &= all(chance < chances.LIKELY for p, chance in own.items() if p != ABOUT)
        is_asked |= set(speaker.knows.open_predicates(key)) <= {ABOUT, KIND} and line.is_request
        is_need = line.names_own_state and about.subject.islower()
        if is_need or (is_asked and not reading.statement):
            yield Query(key, ABOUT, named=key in line.named)


def _is_only_near(line: Line, query: Query, found: list[Candidate]) -> bool:
    """The line gets a description that may not settle it, as a yes or no seldom is by one."""
    if not (found and found[0].query is query and query.predicate == ABOUT):
        return False
    enough = chances.SURE_OF_PROSE if is_polar(line.words) else chances.SURE
    return found[0].chance < enough and line.goes_beyond(found[0].guess.passage)


def _told(speakers: list[Speaker], line: Line, query: Query, is_near: bool = False) -> list[Offer]:
    offers = []
    for speaker in speakers:
        if offer := tell(speaker, query):
            if is_near:
                offer.line = framed(speaker, "this_much", offer.line)
            offers.append(with_verdict(speaker, line.reading.text, offer))
    return offers


def _is_doubted(speaker: Speaker, told: Offer, ranking: Ranking, found: list[Candidate]) -> bool:
    """The scorer knows nothing of facts in reverse, nor of any that it was not shown."""
    topic = told.topic
    if topic is None or topic.reverse:
        return False
    # An NPC's facts may be under its name, though the rules ask by its key.
    same = {(key, topic.predicate) for key in speaker.directory.index.synonyms(topic.subject)}
    if same.isdisjoint(ranking.scored):
        return False
    others = {(e.query.subject, e.query.predicate): e.chance for e in found if not e.guess.veto}
    chance = sum(others.pop(each, 0) for each in same)
    return chance < chances.DOUBTED or max(others.values(), default=0) >= chances.SURE


def _is_small_talk(ranking: Ranking, found: list[Candidate]) -> bool:
    line, kind = ranking.line, ranking.small_talk
    if not kind or any(question.is_whole for question in line.reading.questions):
        return False
    fits = line.reading.statement or kind in ASKED_IN_CHAT or not line.is_question
    return fits and not (found and found[0].chance >= chances.LIKELY)


def _asked_back(
    speakers: list[Speaker], line: Line, found: list[Candidate], told: Offer | None
) -> Offer | None:
    """What the rules would have told is always among the choices."""
    likely = [each for each in found[:2] if each.chance >= chances.WORTH_OFFERING]
    chance = sum(each.chance for each in likely)
    is_worth_it = likely and chance >= chances.enough_to_ask(line, likely[0].guess)
    if chance < chances.AMONG_MANY and partner_among(speakers).has_many_replies:
        is_worth_it = False
    if is_worth_it and (drift := _drift(line)):
        best = likely[0]
        is_fair = best.guess.is_in_view and not best.guess.veto and best.chance >= chances.BARE
        is_worth_it = drift.asks and is_fair
    queries = [each.query for each in likely if is_worth_it]
    if told and told.topic:
        queries = [*queries[:1], told.topic]
    is_doubtful = chance < chances.BARE and not told
    asked = (which_fact(speaker, queries, is_doubtful) for speaker in speakers)
    return next(filter(None, asked), None)


def _several(speakers: list[Speaker], line: Line, found: list[Candidate]) -> list[Offer]:
    """`its address and phone number` shares the odds between two facts, and asks for both."""
    if not found or len(line.named) > 1:
        return []
    first, lexicon = found[0].query, speakers[0].directory.reader.lexicon
    known = {p: None for each in speakers for p in each.knows.open_predicates(first.subject)}
    wanted = listed(lexicon, line.words, known)
    ours = (e for e in found if e.query.subject == first.subject and e.query.predicate in wanted)
    offers: list[Offer] = []
    for part, predicate in enumerate(
        wanted if sum(e.chance for e in ours) >= chances.LIKELY else ()
    ):
        for offer in _told(speakers, line, Query(first.subject, predicate, named=first.named)):
            offer.part = part
            offers.append(offer)
    return offers


def _referral(speakers: list[Speaker], ranking: Ranking) -> Offer | None:
    if all(guess.is_heard for guess in ranking.guesses):
        return None
    speaker, found = speakers[0], chances.candidates(speakers, ranking, heard=False)
    if not found or found[0].chance < chances.LIKELY:
        return None
    query = found[0].query
    if any(each.knows.answer(query) for each in speakers):
        return None
    # Nobody else can say what this NPC would do, or feels.
    if not found[0].guess.is_in_view and aim_of(ranking.line.words) is Aim.PERSONAL:
        return None
    line = leads.expert(speaker, (query.subject,), (Sense(query.predicate),))
    return miss(speaker, line, Query(query.subject, query.predicate), Rank.LEAD) if line else None
