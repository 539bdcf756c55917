"""Replies to what is not a question about one subject: courtesies and lists."""

from dataclasses import replace
from math import dist

from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language import Reading
from townsfolk.language.aims import Aim, aim_of, courtesy_in, drift_of
from townsfolk.messages import Citation, Line, Offer, Query, Rank
from townsfolk.names import fold, key_of, spoken
from townsfolk.talk.leads import more_facts
from townsfolk.talk.misses import miss, own_up
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.telling import tell
from townsfolk.wording import Referent, Role

AT_A_PLACE = 10.0
"""Metres from a place within which one is at it."""


def reply(speaker: Speaker, remark: str) -> Offer:
    """To a set phrase or a kind of small talk: from the facts if it can be, or else a saying."""
    if remark == "topics":
        return listing(speaker, Query("", ABOUT))
    world = key_of(speaker.directory.game.settings.name)
    if remark == "here" and (offer := tell(speaker, Query(world, ABOUT))):
        return offer
    if remark in ("here", "whereabouts"):
        return _whereabouts(speaker)
    if remark == "more":
        return _more(speaker)
    if remark == "self" and (offer := tell(speaker, Query(speaker.npc.key, ABOUT))):
        return offer
    names = {"npc": speaker.npc.name, "player": speaker.situation.asker}
    names["time"] = speaker.npc.voice.clock(speaker.situation.scene.hour)
    turn, checksum = speaker.turn(f"\n{remark}")
    offer = speaker.offer(Rank.COURTESY, Line(speaker.say(f"reply_{remark}", turn, **names)))
    if len(speaker.npc.voice.sayings[f"reply_{remark}"]) > 1:
        offer.variants = checksum
    return offer


def puzzled(speaker: Speaker, reading: Reading) -> Offer:
    """For a line that no fact answers: a reply that at least fits the sort of line that it is."""
    reader = speaker.directory.reader
    words = reader.words_of(reading)
    aim = Aim.REMARK if reading.statement else aim_of(words)
    drift = drift_of(reader.lexicon, words)
    # `Pleased to meet you. I am Wren, and I mean to stay.` is a greeting before all else.
    courtesy = courtesy_in(reader.scan(words, reading.text)) if aim is Aim.REMARK else ""
    if sort := courtesy or (drift and drift.name):
        return replace(reply(speaker, sort), rank=Rank.MISS)
    if aim is Aim.REMARK:
        return speaker.offer(Rank.MISS, Line(speaker.say("noted")))
    saying = {Aim.FAVOUR: "no_favour", Aim.PERSONAL: "no_own"}.get(aim, "puzzled")
    return miss(speaker, Line(own_up(speaker, saying)))


def listing(speaker: Speaker, query: Query, typed: str = "") -> Offer:
    """The subjects for which it knows a predicate; for `about`, whatever it can tell of."""
    saying = "topics" if query.predicate == ABOUT else "listing"
    name = spoken(speaker.directory.predicate_name(query.predicate))
    if answer := speaker.knows.listing(query):
        first, *others = answer.claims
        if saying == "listing" and not (others or speaker.npc.voice.rewords(saying)):
            saying, whose = "listing_one", speaker.referent(first.key, first.subject)
        else:
            whose = Referent(speaker.say("each_listed"), Role.THING, article="")
        topic = speaker.topic(whose._replace(established=False), query.predicate)
        line = speaker.listing(saying, answer, predicate=name, topic=topic)
        told = query.skip + len(answer.claims)
        return speaker.offer(Rank.LEAD, line, replace(query, skip=told))
    if query.skip:
        return speaker.offer(Rank.LEAD, Line(speaker.say("list_ended")))
    if saying == "topics":
        return speaker.offer(Rank.MISS, Line(speaker.say("no_topics")))
    # The name of a predicate may be a secret, unless the player has typed it.
    saying = "no_listing" if fold(name) in fold(typed) else "unknown"
    return miss(speaker, Line(own_up(speaker, saying, predicate=name)))


def _whereabouts(speaker: Speaker) -> Offer:
    here, scene = speaker.situation.at, speaker.situation.scene
    settings, bodies = speaker.directory.game.settings, speaker.directory.index.bodies
    places = [
        (dist(here, at), body, at)
        for body in (scene.places_near(here, settings.sight) if here else ())
        if here and body in bodies and (at := scene.position(body))
        if speaker.knows.earned(bodies[body].keys[:1], named=False)
    ]
    if places:
        metres, body, at = min(places)
        mark = bodies[body]
        if way := speaker.direction(mark.name, at, body):
            saying = "you_are_at" if metres <= AT_A_PLACE else "you_are_near"
            text = speaker.say(
                saying, place=mark.name, thing=speaker.mention(mark.keys[0], mark.name), way=way[0]
            )
            line = Line(text, (), (Citation(mark.name, LOCATION, mark.source),), (way[1],))
            return speaker.offer(Rank.COURTESY, line, Query(mark.keys[0], LOCATION))
    return speaker.offer(Rank.COURTESY, Line(speaker.say("you_are_lost", world=settings.name)))


def _more(speaker: Speaker) -> Offer:
    topic = speaker.memory.topic
    if topic.skip and not topic.subject:
        return listing(speaker, topic)
    about = speaker.knows.unconcealed(query := Query(topic.subject, ABOUT, named=topic.named))
    fresh = about and (topic.predicate != ABOUT or len(about.values) > 1)
    if fresh and (offer := tell(speaker, query)):
        return offer
    if line := more_facts(speaker, topic.subject, topic.predicate):
        return speaker.offer(Rank.LEAD, line)
    if name := about.subject if about else speaker.knows.open_name(topic.subject):
        text = speaker.say(
            "no_more", subject=spoken(name), thing=speaker.mention(topic.subject, name)
        )
        return speaker.offer(Rank.LEAD, Line(text))
    return listing(speaker, Query("", ABOUT))
