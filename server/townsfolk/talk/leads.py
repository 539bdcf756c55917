"""What an NPC says in place of a fact, so that nobody hits a dead end. None of it states one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from math import dist, inf

from townsfolk.content.game import Npc
from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language import Naming, Question, Sense
from townsfolk.messages import Gap, Line, Offer, Query, Rank
from townsfolk.names import fold, spoken
from townsfolk.talk.speaker import Speaker, links_to

MOST_PREDICATES = 5
LONGEST_ECHO = 32
"""Of a player's words, the most letters that an NPC can be made to say back."""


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
    line = _expert(speaker, keys, question.senses)
    if line := line or other_facts(speaker, key, "other", sense.predicate):
        offer = speaker.offer(Rank.LEAD, line, Query(key, *sense, named))
    elif question.naming is Naming.LISTENER:
        saying = f"no_own_{sense.predicate}" if sense.reverse else ""
        text = speaker.say(saying if saying in speaker.npc.voice.sayings else "no_own")
        return speaker.offer(Rank.MISS, Line(text))
    else:
        text = _ignorance(speaker, key, question.words, typed)
        offer = speaker.offer(Rank.MISS, Line(text), Query(key, *sense, named))
    offer.gap = Gap(key or question.words, sense.predicate or question.unknown or ABOUT)
    return offer


def echoes(words: str, typed: str) -> bool:
    """Only the asker's own words are said back, since a mended slip might spell a secret."""
    return 0 < len(words) <= LONGEST_ECHO and fold(words) in fold(typed)


def _ignorance(speaker: Speaker, key: str, words: str, typed: str) -> str:
    if not echoes(words, typed):
        return speaker.say("unknown")
    known = key and speaker.knows.has_entry(key)
    return speaker.say("unknown_fact" if known else "unknown_subject", subject=words)


def _expert(speaker: Speaker, keys: Sequence[str], senses: Sequence[Sense]) -> Line | None:
    """A referral to the nearest NPC who would tell one of these facts to anyone."""
    directory, index = speaker.directory, speaker.directory.index
    keys = speaker.knows.earned(keys, named=False)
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
    speaker: Speaker, saying: str, npcs: Iterable[Npc], suits: Callable[[Npc], object] = bool
) -> Line | None:
    """Send the asker to the nearest of some NPCs who suits, and who is no secret."""
    here, position = speaker.situation.at, speaker.situation.scene.position

    def distance(npc: Npc) -> tuple[float, str]:
        there = position(npc.key)
        return dist(here, there) if here and there else inf, npc.key

    for npc in sorted(npcs, key=distance):
        if npc is not speaker.npc and suits(npc) and speaker.knows.earned((npc.key,), named=False):
            at = position(npc.key)
            if at and (way := speaker.direction(npc.name, at, npc.key)):
                return Line(speaker.say(saying, npc=npc.name, way=way[0]), directions=(way[1],))
            return Line(speaker.say(f"{saying}_unplaced", npc=npc.name))
    return None


def other_facts(speaker: Speaker, key: str, saying: str, told: str = "") -> Line | None:
    """Say which predicates it has for a subject, but none of their values."""
    known = (predicate for predicate in speaker.knows.open_predicates(key) if predicate != told)
    if not (first := list(islice(known, MOST_PREDICATES + 1))):
        return None
    name = spoken(speaker.knows.open_name(key) or "")
    if others := [spoken(speaker.directory.predicate_name(p)) for p in first if p != ABOUT]:
        kind = "both" if ABOUT in first else "facts"
        predicates = speaker.series(others[:MOST_PREDICATES], "or")
        text = speaker.say(f"{saying}_{kind}", subject=name, predicates=predicates)
    else:
        text = speaker.say(f"{saying}_about", subject=name)
    return Line(text, links_to([name], text, text.rfind(name)))


def ask_what(speaker: Speaker, sense: Sense) -> Offer:
    """For `where is it?` when nothing that fits has been spoken of. A bare name completes it."""
    topic = replace(speaker.memory.topic, subject="", predicate=sense[0], reverse=sense[1])
    return speaker.offer(Rank.MISS, Line(speaker.say("which_subject")), topic)
