"""What an NPC says in place of a fact, so that nobody hits a dead end. None of it states one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from math import dist, inf

from townsfolk.content.game import Npc
from townsfolk.inflection import without_article
from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language import Naming, Question, Sense
from townsfolk.messages import Gap, Line, Link, Offer, Option, Query, Rank
from townsfolk.names import spoken
from townsfolk.talk.misses import ignorance, in_manner, miss, own_up
from townsfolk.talk.speaker import Speaker
from townsfolk.wording import by_pronoun, everyday

MOST_PREDICATES = 5
MOST_OFFERED = 2


def best(offers: Iterable[Offer]) -> Offer:
    """The first of some leads that gives the asker something to go on, or else the first."""
    misses = []
    for offer in offers:
        if offer.rank < Rank.MISS:
            return offer
        misses.append(offer)
    return misses[0]


def lead(speaker: Speaker, question: Question, typed: str) -> Offer:
    """Name somebody who knows, or say what else it knows of the subject, or own up."""
    named = question.naming is Naming.FULL
    keys = speaker.knows.earned(question.subjects, named)
    key = keys[0] if len(keys) == 1 else ""
    sense = question.senses[0] if question.senses else Sense("")
    topic, referred = Query(key, *sense, named), expert(speaker, keys, question.senses)
    if line := referred or _instead(speaker, key, sense.predicate):
        offer = miss(speaker, line, topic, Rank.LEAD)
        offer.is_referral = referred is not None
        if not referred and (about := speaker.knows.open_fact(key, ABOUT)):
            # It has said that it can tell of this, so a `yes` takes it at its word.
            offer.pending = (Option(spoken(about.subject), Query(key, ABOUT, named=named)),)
    elif question.naming is Naming.LISTENER:
        saying = f"no_own_{sense.predicate}"
        if sense.reverse and saying in speaker.npc.voice.sayings:
            return speaker.offer(Rank.MISS, Line(speaker.say(saying)))
        return miss(speaker, Line(own_up(speaker, "no_own")))
    else:
        rank = Rank.LEAD if speaker.knows.open_name(key) else Rank.MISS
        offer = miss(speaker, Line(ignorance(speaker, key, question.words, typed)), topic, rank)
    offer.gap = Gap(key or question.words, sense.predicate or question.unknown or ABOUT)
    return offer


def expert(speaker: Speaker, keys: Sequence[str], senses: Sequence[Sense]) -> Line | None:
    """A referral to the nearest NPC who would tell one of these facts to anyone."""
    directory, index = speaker.directory, speaker.directory.index
    # Nobody sends a player to somebody else to ask about themselves.
    keys = [key for key in speaker.knows.earned(keys, named=False) if not speaker.is_called(key)]
    forward = [predicate for predicate, reverse in senses if not reverse]
    books = {
        book: None
        for key in keys
        for synonym in index.synonyms(key)
        for book in index.books.get(synonym, ())
        if not book.subjects[synonym].facts.keys().isdisjoint(forward)
        or (LOCATION in forward and key in index.landmarks)
    }

    def would_tell(npc: Npc) -> bool:
        other = speaker.colleague(npc).knows
        return any(p in forward for key in keys for p in other.open_predicates(key))

    if line := referral(
        speaker, "refer", (npc for book in books for npc in directory.knowers[book]), would_tell
    ):
        return line
    marks = (index.landmarks.get(key) for key in keys)
    traders = [directory.game.npcs[mark.body] for mark in marks if mark and mark.walks]
    sells, buys = Sense("seller", True) in senses, Sense("buyer", True) in senses
    return referral(speaker, "refer", traders, lambda n: (sells and n.sells) or (buys and n.buys))


def referral(
    speaker: Speaker,
    saying: str,
    npcs: Iterable[Npc],
    suits: Callable[[Npc], object] = bool,
    **values: str,
) -> Line | None:
    """Send the asker to the nearest of some NPCs who suits, and who is no secret."""
    refers = speaker.npc.refers
    if not (speaker.directory.game.settings.refers if refers is None else refers):
        return None
    here, position = speaker.situation.at, speaker.situation.scene.position

    def distance(npc: Npc) -> tuple[float, str]:
        there = position(npc.key)
        return dist(here, there) if here and there else inf, npc.key

    for npc in sorted(npcs, key=distance):
        if npc is not speaker.npc and suits(npc) and speaker.knows.earned((npc.key,), named=False):
            at, said = position(npc.key), {"npc": npc.name, "dont_know": in_manner(speaker)}
            said |= values
            if at and (way := speaker.direction(npc.name, at, npc.key)):
                return Line(speaker.say(saying, way=way[0], **said), directions=(way[1],))
            return Line(speaker.say(f"{saying}_unplaced", **said))
    return None


def _instead(speaker: Speaker, key: str, asked: str) -> Line | None:
    """Offer a subject's description and its everyday facts. Any other's name might be a spoiler."""
    last = speaker.memory.topic
    spent = (asked, last.predicate if last.subject == key and speaker.is_engaged else "")
    if not (known := [each for each in speaker.knows.open_predicates(key) if each not in spent]):
        return None
    voice, kind = speaker.npc.voice, _kind(known)
    subject = speaker.referent(key)._replace(established=False)
    subject = by_pronoun(subject) if ABOUT in known else subject
    topics: list[str] = []
    for predicate in known:
        name = speaker.directory.predicate_name(predicate)
        if len(topics) < MOST_OFFERED and (topic := everyday(subject, name, sayings=voice.sayings)):
            topics.append(topic)
            subject = by_pronoun(subject)
    values = _names(speaker, key, known) | {"topics": voice.listed(topics, "or")}
    if voice.rewords(saying := f"other_{kind}") and (
        topics or "{topics}" not in voice.sayings[saying][0]
    ):
        text = speaker.say(saying, **values)
    elif asked == ABOUT:
        text = speaker.say("narrower_facts" if topics else "narrower", **values)
    elif ABOUT in known:
        text = own_up(speaker, "other_both" if topics else "other_about", **values)
    elif topics:
        text = own_up(speaker, "other_facts", **values)
    else:
        return None
    return _linked(text, values)


def more_facts(speaker: Speaker, key: str, told: str) -> Line | None:
    """For a player who asks for more: which other open facts a subject has, but no value."""
    if not (known := [each for each in speaker.knows.open_predicates(key) if each != told]):
        return None
    subject = by_pronoun(speaker.referent(key))
    first = islice((each for each in known if each != ABOUT), MOST_PREDICATES)
    topics = speaker.npc.voice.listed([speaker.topic(subject, each) for each in first], "or")
    values = _names(speaker, key, known) | {"topics": topics}
    return _linked(speaker.say(f"more_{_kind(known)}", **values), values)


def _kind(predicates: Sequence[str]) -> str:
    return "facts" if ABOUT not in predicates else "both" if predicates[1:] else "about"


def _names(speaker: Speaker, key: str, predicates: Sequence[str]) -> dict[str, str]:
    first = islice((each for each in predicates if each != ABOUT), MOST_PREDICATES)
    names = [spoken(speaker.directory.predicate_name(each)) for each in first]
    name = speaker.knows.open_name(key) or ""
    said = {"subject": spoken(name), "thing": speaker.mention(key, name)}
    return said | {"predicates": speaker.npc.voice.listed(names, "or")}


def _linked(text: str, names: dict[str, str]) -> Line:
    for name in (without_article(names["thing"]), names["subject"]):
        if (start := text.rfind(name)) >= 0:
            return Line(text, (Link(start, start + len(name), names["subject"]),))
    return Line(text)


def ask_what(speaker: Speaker, sense: Sense) -> Offer:
    """For `where is it?` when nothing that fits has been spoken of. A bare name completes it."""
    topic = replace(speaker.memory.topic, subject="", predicate=sense[0], reverse=sense[1])
    return speaker.offer(Rank.MISS, Line(speaker.say("which_subject")), topic)
