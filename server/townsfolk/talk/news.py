"""`any news?` and `what are people saying about me?`: rumours, the freshest first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from townsfolk import wording
from townsfolk.content.voice import fill
from townsfolk.knowledge import ABOUT, Claim, value_key
from townsfolk.language import Naming, Reading, Role, Sense
from townsfolk.language.news import NewsWanted
from townsfolk.messages import Citation, Line, Offer, Query, Rank, Rumour, Tale
from townsfolk.messages.talk import MOST_MENTIONED
from townsfolk.names import fold, likeness
from townsfolk.talk.hearsay import reported
from townsfolk.talk.lines import followed, framed
from townsfolk.talk.links import subjects_in
from townsfolk.talk.speaker import Speaker, partner_among
from townsfolk.talk.telling import state, tell

MOST_TOLD = 3
"""Rumours in one reply."""
NEWS, DEEDS = "(news)", "(deeds)"
"""In a remembered query, for rumours of a subject or of any, and for those of a player."""

Item = Callable[[], Offer | None]
"""Puts one rumour into words, which only those that are told are worth."""


def news(speakers: list[Speaker], reading: Reading) -> Offer | None:
    """The reply to a line that asks for rumours, from the player's partner if it has any."""
    if not speakers[0].directory.has_rumours:
        return None
    partner = partner_among(speakers)
    if not (query := _asked(partner, reading)):
        return None
    others = [] if query.skip else [each for each in speakers if each is not partner]
    for speaker in (partner, *others):
        if offer := _page(speaker, query):
            return offer
    if query.predicate == NEWS and not query.skip:
        # What is known of it will do as well as what is said.
        if query.subject and (about := tell(partner, replace(query, predicate=ABOUT))):
            return about
        follows = any(question.follows for question in reading.questions)
        if (query.subject and not follows) or _has_own_news(partner, reading):
            return None
        if not query.subject and (own := _own_news(partner)):
            return own
    return partner.offer(Rank.LEAD, Line(_nothing(partner, query)))


def deed_asked_after(speakers: list[Speaker], reading: Reading) -> Offer | None:
    """For `who stole the pig?` and `did Ann steal a pig?`: a deed with all of the line's words."""
    directory, situation = speakers[0].directory, speakers[0].situation
    if reading.statement or not situation.grapevine.has_deeds:
        return None
    words = directory.reader.lexicon.words(reading.text)
    chunks = (chunk.strip(",.?!") for chunk in reading.text.split())
    names = [chunk for chunk in chunks if situation.grapevine.deeds_of(chunk)]
    wanted = {word.lemma for word in words if word.role == Role.CONTENT}
    wanted -= directory.lemmas(names[0]) if names else set()
    if len(wanted) < (1 if names else 2):
        return None
    names += [situation.asker] if any(word.role == Role.SPEAKER for word in words) else []
    for speaker in speakers:
        deeds = (
            partial(_deed, speaker, each, each.tale)
            for each in situation.grapevine.freshest(speaker.npc.key)
            if each.tale and wanted <= directory.lemmas(each.tale.text)
            if not names or likeness(each.player) == likeness(names[0])
        )
        if told := list(islice(deeds, MOST_TOLD)):
            return speaker.offer(Rank.FACT, _together(speaker, told)[0])
    return None


def _asked(speaker: Speaker, reading: Reading) -> Query | None:
    topic, synonyms = speaker.memory.topic, speaker.directory.index.synonyms
    is_named = reading.questions and all(q.subjects for q in reading.questions)
    goes_on = topic.predicate in (NEWS, DEEDS) and speaker.memory.npc == speaker.npc.key
    if is_named and not (goes_on or speaker.directory.news.may_ask(reading.text)):
        return None
    names = " ".join(name for npc in speaker.situation.hearers for name in synonyms(npc))
    wanted = speaker.directory.news.read(reading.text, fold(names).split())
    more = wanted.more and not wanted.of if wanted else reading.remark == "more"
    if goes_on:
        if more:
            return topic
        if reading.remark == "again":
            return replace(topic, skip=max(topic.skip - 1, 0) // MOST_TOLD * MOST_TOLD)
        if follows := next((q for q in reading.questions if q.follows and q.words), None):
            return _asked_about(speaker, NewsWanted(follows.words))
        if not topic.subject and _has_own_news(speaker, reading):
            return None
    if wanted and (wanted.of or wanted.is_own):
        return _asked_about(speaker, wanted)
    return Query("", NEWS) if wanted else None


def _has_own_news(speaker: Speaker, reading: Reading) -> bool:
    """Whether a line names an author's subject such as `news`, which takes turns with rumours."""
    keys = (key for q in reading.questions if q.naming is Naming.FULL for key in q.subjects)
    return any(
        speaker.directory.news.read(key, ()) and speaker.knows.open_name(key) for key in keys
    )


def _own_news(speaker: Speaker) -> Offer | None:
    """The author's subject for it, which `what else have you heard` does not name."""
    directory = speaker.directory
    names = directory.reader.lexicon.english["news"]["subjects"]
    keys = (key for name in names for key in directory.bearers(name))
    told = (tell(speaker, Query(key, ABOUT)) for key in keys if speaker.knows.open_fact(key, ABOUT))
    return next(filter(None, told), None)


def _asked_about(speaker: Speaker, wanted: NewsWanted) -> Query | None:
    """A subject of the game comes before a player of the same name."""
    situation = speaker.situation
    name = situation.asker if wanted.is_own else wanted.of
    for question in () if wanted.is_own else speaker.directory.reader.read(name).questions[:1]:
        named = question.naming is Naming.FULL
        if named or not situation.grapevine.deeds_of(name):
            for key in speaker.knows.earned(question.subjects, named)[:1]:
                is_general = question.senses[:1] == (Sense(ABOUT),) and not wanted.of_players
                return Query(key, NEWS, named=named) if is_general else None
    if deeds := situation.grapevine.deeds_of(name):
        return Query(deeds[0].player, DEEDS)
    if wanted.of_players:
        return None
    players = [each.name for each in situation.scene.players_called(fold(name))]
    return Query(players[0] if players else name, DEEDS) if players or wanted.is_own else None


def _nothing(speaker: Speaker, query: Query) -> str:
    if query.skip or not query.subject:
        return speaker.say("news_ended" if query.skip else "news_none")
    if likeness(query.subject) == likeness(speaker.situation.asker):
        return speaker.say("news_none_of_you")
    thing = speaker.mention(query.subject) if query.predicate == NEWS else query.subject
    return speaker.say("news_none_of", thing=thing)


def _page(speaker: Speaker, query: Query) -> Offer | None:
    speaker = speaker.colleague(speaker.npc)
    speaker.memory = replace(speaker.memory, topics=())
    page = list(islice(_rumours(speaker, query), query.skip, query.skip + MOST_TOLD + 1))
    line, keys = _together(speaker, told := page[:MOST_TOLD])
    if not line.text:
        return None
    if len(page) > MOST_TOLD:
        line = followed(line, Line(speaker.say("news_more")))
    offer = speaker.offer(Rank.FACT, line, replace(query, skip=query.skip + len(told)))
    offer.mentioned = tuple(dict.fromkeys(keys))[:MOST_MENTIONED]
    return offer


def _together(speaker: Speaker, items: Sequence[Item]) -> tuple[Line, list[str]]:
    """Some rumours as one line, and their subjects."""
    line, keys = Line(""), list[str]()
    for item, alone in [(item, offer) for item in items if (offer := item())]:
        said = ((speaker.citing and item()) or alone).line
        said.facts[0].words = alone.line.text
        line, speaker.citing = followed(line, said), said.facts[0].heard_from
        keys += [alone.topic.subject] if alone.topic else []
    speaker.citing = ()
    return line, keys


def _rumours(speaker: Speaker, query: Query) -> Iterator[Item]:
    grapevine, seen = speaker.situation.grapevine, set[tuple[str, str]]()
    keys = speaker.directory.index.synonyms(query.subject)
    theirs = {each.id for each in grapevine.deeds_of(query.subject) if query.predicate == DEEDS}
    subjects = None
    if query.subject and query.predicate == NEWS:
        holders = speaker.directory.excerpts.holders
        subjects = set(keys).union(*(holders.get(key, ()) for key in keys))
    for rumour in grapevine.freshest(speaker.npc.key, subjects):
        if rumour.tale and (rumour.id in theirs or not query.subject):
            yield partial(_deed, speaker, rumour, rumour.tale)
        for fact in rumour.facts if query.predicate == NEWS else ():
            is_wanted = fact not in seen and (subjects is None or fact[0] in subjects)
            if is_wanted and (item := _fact(speaker, query, keys, *fact)):
                seen.add(fact)
                yield item


def _fact(
    speaker: Speaker, query: Query, keys: Sequence[str], key: str, predicate: str
) -> Item | None:
    """One that is no secret, that spreads as this NPC has it, and that is of what was asked."""
    asked = Query(key, predicate, named=query.named and key in keys)
    claim = speaker.knows.unconcealed(asked)
    if claim is None or not claim.spreads:
        return None
    if query.subject and key not in keys and set(keys).isdisjoint(map(value_key, claim.values)):
        return None
    return partial(_unasked, speaker, claim, asked)


def _unasked(speaker: Speaker, claim: Claim, query: Query) -> Offer | None:
    """An author's `He was in the pantry` answers a question, but as news it needs its topic."""
    offer, lemmas = state(speaker, claim, query), speaker.directory.lemmas
    if offer is None or speaker.is_called(claim.key):
        return offer
    words = speaker.directory.reader.lexicon.words(claim.subject)
    named = {word.lemma for word in words if word.role is Role.CONTENT}
    said = offer.line.text.removeprefix("".join(offer.line.facts[0].heard_from[:1]))
    is_prose = claim.predicate == ABOUT or any(value[-1] in ".!?" for value in claim.values)
    if is_prose and named and named.isdisjoint(lemmas(said)):
        subject = speaker.referent(claim.key, claim.subject)
        is_about = claim.predicate == ABOUT
        topic = wording.mention(subject) if is_about else speaker.topic(subject, claim.predicate)
        offer.line = framed(speaker, "news_topic", offer.line, topic=topic)
    return offer


def _deed(speaker: Speaker, rumour: Rumour, tale: Tale) -> Offer:
    source = speaker.situation.grapevine.source(speaker.npc.key, rumour.id)
    heard_from = speaker.sources(source) if source else ()
    # What stands in for a missing name is a common noun, and takes a capital as one does.
    names = [] if rumour.player == speaker.say("nameless_player") else [rumour.player]
    text = wording.as_sentence(fill(tale.text, {"name": rumour.player}), names)
    is_quoted = bool(heard_from) and (
        wording.is_first_person([tale.text]) or not wording.is_one_statement(text)
    )
    if not is_quoted and likeness(rumour.player) == likeness(speaker.situation.asker):
        you, your = speaker.say("rumour_you"), speaker.say("rumour_your")
        if direct := wording.to_their_face(tale.text, "{name}", you, your):
            text, names = wording.as_sentence(fill(direct, {}), ()), []
    line = Line(text, subjects_in(speaker.directory, speaker.knows, text)[0])
    if heard_from:
        line = reported(speaker, line, heard_from, is_quoted, names)
    line.facts = (Citation(rumour.player, tale.name, "", heard_from),)
    return speaker.offer(Rank.FACT, line)
