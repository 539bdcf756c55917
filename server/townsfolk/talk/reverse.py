"""Questions in reverse, which give the value and ask for the subjects: `what is at the sty`."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from townsfolk.knowledge import Fact, Subject, find_open, value_key
from townsfolk.language import LOCATION, as_values
from townsfolk.messages import Context, Offer
from townsfolk.names import spoken
from townsfolk.talk.directions import whereabouts
from townsfolk.talk.speaker import MOST_NAMED, Speaker, capitalised

REVERSE = "~"
"""Marks a predicate in a `Context` as asked in reverse."""


class _Holder(NamedTuple):
    key: str
    subject: Subject
    fact: Fact
    value: str


def answer_in_reverse(speaker: Speaker, key: str, predicate: str, words: str) -> Offer | None:
    """`key` is the subject that `words` name, if they name one: a value need not be a subject."""
    held = list(islice(_holders(speaker, key, predicate, words), MOST_NAMED + 1))
    if not held:
        return None
    own = key in speaker.directory.synonyms(speaker.npc.key)
    wanted = (f"own_{predicate}" if own else "", f"reverse_{predicate}", "reverse")
    line = speaker.listing(
        next(saying for saying in wanted if saying in speaker.npc.voice.sayings),
        [holder.subject.name for holder in held],
        value=spoken(held[0].value).removesuffix("."),
        predicate=spoken(speaker.directory.predicate_name(predicate)),
    )
    line.text = capitalised(line.text)
    line.facts = tuple(speaker.cite(h.subject, predicate, h.fact) for h in held[:MOST_NAMED])
    offer = speaker.state(line, key, REVERSE + predicate, sorted(holder.key for holder in held))
    if own and len(held) == 1:
        offer.context = Context(speaker.npc.key, held[0].key, predicate)
    return offer


def _holders(speaker: Speaker, key: str, predicate: str, words: str) -> Iterator[_Holder]:
    directory = speaker.directory
    values = as_values(directory.reader.lexicon, (*directory.synonyms(key), words))
    seen = set()
    for book in reversed(speaker.books):
        by_value = directory.catalogues[book].by_value.get(predicate, {})
        for holder in (holder for value in values for holder in by_value.get(value, ())):
            if holder in seen or speaker.is_secret(holder):
                continue
            seen.add(holder)
            # A later book may have overridden the fact, or another of its cases may hold.
            if found := find_open(speaker.books, holder, predicate, speaker.holds):
                subject, fact = found
                value = next((v for v in fact.values if value_key(v) in values), None)
                if value and (predicate != LOCATION or _is_in(speaker, holder, fact, value)):
                    yield _Holder(holder, subject, fact, value)


def _is_in(speaker: Speaker, key: str, fact: Fact, place: str) -> bool:
    """False for a character who has walked away from where the files put it."""
    places, _ = whereabouts(speaker, key, key, fact)
    return any(spoken(place).removesuffix(".") in spoken(words) for words in places)
