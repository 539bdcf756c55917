"""Turns the scores of facts into one of: answer, refer, ask back, or leave it to the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from townsfolk.knowledge import ABOUT
from townsfolk.language import Naming, Reading, Sense
from townsfolk.meaning import Guess, Ranking, listed
from townsfolk.messages import Gap, Offer, Query, Rank
from townsfolk.talk import leads, remarks
from townsfolk.talk.asking import which_fact
from townsfolk.talk.floor import choose
from townsfolk.talk.misses import miss
from townsfolk.talk.reasoned import with_verdict
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.telling import tell

SURE = 0.66
"""A fact that is this likely is told."""
SURER = 0.8
"""The same for a subject that the line does not name, a statement, or a detail of prose."""
SURE_OF_PROSE = 0.86
"""The same for a long text, which is like many a question that it does not answer."""
SUREST = 0.93
"""The same in a book so large that the scorer sees few of a fact's rivals."""
LIKELY = 0.6
"""The asker is sent to whoever knows a fact that is this likely."""
BARE = 0.35
"""Enough for the `about` of a named subject, if nothing else is asked or nothing else known."""
POSSIBLE = 0.12
"""Two facts that are this likely between them are offered as choices; or twice as likely, when
the NPC could as well say that it knows nothing of the thing that was asked about."""
WORTH_OFFERING = 0.04
"""A second choice must be this likely."""
ASKED_IN_CHAT = ("back", "feelings", "health", "joke", "weather")
DOUBTED = 0.1
"""What the rules made of a rambling line stands unless it is less likely than this."""


@dataclass(slots=True)
class Candidate:
    query: Query
    chance: float
    guess: Guess
    """Its likeliest passage."""


def candidates(
    speakers: Sequence[Speaker], ranking: Ranking, heard: bool = True
) -> list[Candidate]:
    """The facts that the player may have and no veto bars, the likeliest first.

    A secret that they have not earned is left out before the odds are shared, as if unwritten.
    """
    found, total = dict[tuple[str, str], Candidate](), 1.0
    for guess in ranking.guesses:
        if (guess.is_heard or not heard) and (query := _earned(speakers, ranking, guess)):
            total += guess.odds
            if not guess.veto or guess.veto.may_ask:
                fresh = Candidate(query, 0, guess)
                found.setdefault((query.subject, query.predicate), fresh).chance += guess.odds
    for each in found.values():
        each.chance /= total
    return sorted(found.values(), key=lambda each: -each.chance)


def _earned(speakers: Sequence[Speaker], ranking: Ranking, guess: Guess) -> Query | None:
    passage, topic = guess.passage, speakers[0].memory.topic
    if passage.fact.hidden and not (guess.is_in_view and ranking.line.asks_for(passage)):
        return None
    named = passage.key in ranking.line.named or (topic.named and topic.subject == passage.key)
    query = Query(passage.key, passage.predicate, named=named, variant=passage.variant + 1)
    for speaker in speakers:
        if speaker.knows.earned((passage.key,), named) and (
            passage.is_open or speaker.knows.would_tell(query, passage.fact)
        ):
            return query
    return None


def reconsider(
    speakers: list[Speaker], reading: Reading, ranking: Ranking, offers: Sequence[Offer]
) -> Sequence[Offer]:
    """The hearers' offers now that meaning has been weighed. `offers` are those of the rules."""
    situation, found = speakers[0].situation, candidates(speakers, ranking)
    engaged = speakers[0].is_engaged or bool(reading.addressee)
    if several := _several(speakers, reading, ranking, found):
        return several
    told = [offer for offer in offers if offer.rank <= Rank.FACT]
    if told and not _is_doubted(told[0], ranking, found):
        return offers
    for query in _sure(speakers[0], reading, ranking, found):
        if facts := _told(speakers, reading, query):
            return choose(facts, situation.hearers)
    if any(offer.is_referral for offer in offers):
        return offers
    if referral := _referral(speakers, ranking):
        return [referral]
    is_chat = not any(q.is_whole for q in reading.questions) and _is_chat(reading, ranking)
    if ranking.small_talk and engaged and is_chat and not (found and found[0].chance >= LIKELY):
        partner = next((s for s in speakers if s.npc.key == s.memory.npc), speakers[0])
        return offers if reading.remark else [remarks.reply(partner, ranking.small_talk)]
    likely = [each for each in found[:2] if each.chance >= WORTH_OFFERING]
    of_itself = any(question.naming is Naming.LISTENER for question in reading.questions)
    has_reply = (reading.remark and not reading.questions) or (of_itself and reading.is_sure)
    enough = (
        BARE if has_reply or reading.statement else POSSIBLE * (1 + bool(ranking.line.unheard_of))
    )
    queries = [each.query for each in likely] if sum(e.chance for e in likely) >= enough else []
    if told and told[0].topic:
        queries = [*queries[:1], told[0].topic]
    for speaker in speakers if engaged else ():
        if offer := which_fact(speaker, queries):
            offer.gap = next((each.gap for each in offers if each.gap), Gap("", ""))
            return [offer]
    return [] if told else offers


def _sure(
    speaker: Speaker, reading: Reading, ranking: Ranking, found: list[Candidate]
) -> Iterator[Query]:
    if found and found[0].chance >= _enough(reading, ranking, found[0]):
        yield found[0].query
    # A line with nothing telling in it but a name can only want what is said of that in general.
    key = ranking.line.alone
    asked = {p for q in reading.questions if key in q.subjects for p, _ in q.senses}
    if asked <= {ABOUT} and (about := speaker.knows.open_fact(key, ABOUT)):
        chances = {e.query.predicate: e.chance for e in found if e.query.subject == key}
        is_asked = sum(chances.values()) >= BARE and chances.get(ABOUT, 0) >= POSSIBLE
        if (is_asked and not reading.statement) or (
            ranking.line.names_own_state and about.subject.islower()
        ):
            yield Query(key, ABOUT, named=key in ranking.line.named)


def _enough(reading: Reading, ranking: Ranking, best: Candidate) -> float:
    passage = best.guess.passage
    if best.guess.veto:
        return inf
    if not best.guess.is_shelved:
        return SUREST
    if passage.sentences > 2:
        return SURE_OF_PROSE
    if reading.statement or not best.guess.is_in_view:
        return SURER
    if passage.key in ranking.line.named and passage.is_all_there_is:
        return BARE if ranking.line.asks_for_a_detail else POSSIBLE
    return SURER if passage.sentences > 1 and ranking.line.asks_for_a_detail else SURE


def _is_chat(reading: Reading, ranking: Ranking) -> bool:
    """A question that is like `that's hard` or `catch you later` is neither."""
    return reading.statement or ranking.small_talk in ASKED_IN_CHAT or not ranking.line.is_question


def _told(speakers: list[Speaker], reading: Reading, query: Query) -> list[Offer]:
    offers = ((speaker, tell(speaker, query)) for speaker in speakers)
    return [with_verdict(speaker, reading.text, offer) for speaker, offer in offers if offer]


def _is_doubted(told: Offer, ranking: Ranking, found: list[Candidate]) -> bool:
    """The scorer knows nothing of facts in reverse, nor of any that it was not shown."""
    topic = told.topic
    if topic is None or topic.reverse or (topic.subject, topic.predicate) not in ranking.scored:
        return False
    chances = {(each.query.subject, each.query.predicate): each.chance for each in found}
    chance = chances.pop((topic.subject, topic.predicate), 0)
    return chance < DOUBTED or max(chances.values(), default=0) >= SURE


def _several(
    speakers: list[Speaker], reading: Reading, ranking: Ranking, found: list[Candidate]
) -> list[Offer]:
    """`its address and phone number` shares the odds between two facts, and asks for both."""
    if not found or len(ranking.line.named) > 1:
        return []
    first, lexicon = found[0].query, speakers[0].directory.reader.lexicon
    known = {p: None for each in speakers for p in each.knows.open_predicates(first.subject)}
    wanted = listed(lexicon, ranking.line.words, known)
    ours = (e for e in found if e.query.subject == first.subject and e.query.predicate in wanted)
    offers: list[Offer] = []
    for part, predicate in enumerate(wanted if sum(e.chance for e in ours) >= LIKELY else ()):
        for offer in _told(speakers, reading, Query(first.subject, predicate, named=first.named)):
            offer.part = part
            offers.append(offer)
    return offers


def _referral(speakers: list[Speaker], ranking: Ranking) -> Offer | None:
    if all(guess.is_heard for guess in ranking.guesses):
        return None
    speaker, found = speakers[0], candidates(speakers, ranking, heard=False)
    if not found or found[0].chance < LIKELY:
        return None
    query = found[0].query
    if any(each.knows.answer(query) for each in speakers):
        return None
    line = leads.expert(speaker, (query.subject,), (Sense(query.predicate),))
    return miss(speaker, line, Query(query.subject, query.predicate), Rank.LEAD) if line else None
