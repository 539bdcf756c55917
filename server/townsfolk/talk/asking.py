"""Questions back. A choice names only what is open, and holds no value."""

from collections.abc import Sequence

from townsfolk.language import Sense
from townsfolk.messages import Choice, Line, Offer, Option, Query, Rank
from townsfolk.messages.talk import MOST_PENDING
from townsfolk.names import spoken
from townsfolk.talk.speaker import Speaker, capitalised, links_to


def which_subject(speaker: Speaker, keys: Sequence[str], sense: Sense) -> Offer | None:
    """`The north gate or the south gate?`, if the NPC may bring up more than one of them."""
    directory, named = speaker.directory, dict[str, str]()
    for key in keys:
        is_new = named.keys().isdisjoint(directory.index.synonyms(key))
        if is_new and (name := speaker.knows.open_name(key)):
            named[key] = name
    if len(named) < 2:
        return None
    # Of more than can be offered, those come first that the NPC could answer for.
    offered = sorted(named, key=lambda key: not speaker.knows.open_fact(key, sense.predicate))
    offered = [key for key in named if key in offered[:MOST_PENDING]]
    said = [directory.with_article(named[key], speaker.npc.voice) for key in offered]
    text = speaker.say("which", choices=speaker.series(said, "or"))
    line = Line(capitalised(text), links_to([spoken(named[key]) for key in offered], text))
    predicate = directory.predicate_name(sense.predicate)
    line.choices = tuple(
        Choice(words, named[key], predicate) for key, words in zip(offered, said, strict=True)
    )
    offer = speaker.offer(Rank.CHOICE, line, Query("", *sense))
    offer.pending = tuple(
        Option(words, Query(key, *sense)) for key, words in zip(offered, said, strict=True)
    )
    return offer
