"""Questions back. A choice names only what is open, and holds no value."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.knowledge import ABOUT, Claim
from townsfolk.language import Sense
from townsfolk.messages import Choice, Line, Offer, Option, Query, Rank
from townsfolk.messages.talk import MOST_PENDING
from townsfolk.names import spoken
from townsfolk.talk.links import links_to
from townsfolk.talk.speaker import Speaker
from townsfolk.wording import by_pronoun, capitalised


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


def which_fact(speaker: Speaker, queries: Sequence[Query], is_doubtful: bool) -> Offer | None:
    """`Do you mean her alibi, or her motive?`, of those facts that the NPC may bring up."""
    options: dict[str, tuple[Option, Choice]] = {}
    if _is_of_one_subject(queries):
        queries = sorted(queries, key=lambda query: query.predicate != ABOUT)
    for query in queries:
        if claim := _open_claim(speaker, query):
            subject = speaker.referent(claim.key, claim.subject)._replace(established=False)
            again = any(option.query.subject == query.subject for option, _ in options.values())
            words = speaker.topic(by_pronoun(subject) if again else subject, query.predicate)
            if query.predicate == ABOUT:
                words = speaker.mention(claim.key, claim.subject)
            choice = Choice(words, claim.subject, speaker.directory.predicate_name(query.predicate))
            options.setdefault(words, (Option(words, query), choice))
    if not options:
        return None
    pending, choices = zip(*options.values(), strict=True)
    line = Line(_question(speaker, pending, is_doubtful), choices=choices)
    return replace(speaker.offer(Rank.CHOICE, line), pending=pending)


def _is_of_one_subject(queries: Sequence[Query]) -> bool:
    return len(queries) == 2 and queries[0].subject == queries[1].subject


def _question(speaker: Speaker, options: Sequence[Option], is_doubtful: bool) -> str:
    """Where the line most likely meant none of them, the NPC says first that it may not know."""
    first, *rest = options
    is_about = first.query.predicate == ABOUT
    saying = "which_fact" if rest else "that_subject" if is_about else "that_fact"
    voice = speaker.npc.voice
    if is_doubtful and (voice.rewords("unsure") or not voice.rewords(saying)):
        saying = "unsure"
    elif is_about and _is_of_one_subject([each.query for each in options]):
        saying = "which_or_all"
    else:
        return speaker.say(saying, first=first.text, second=rest[0].text if rest else "")
    topics = [
        speaker.say("about_it", thing=each.text) if each.query.predicate == ABOUT else each.text
        for each in options
    ]
    return speaker.say(saying, topics=voice.listed(topics, "or"))


def _open_claim(speaker: Speaker, query: Query) -> Claim | None:
    is_open = query.predicate in speaker.knows.open_predicates(query.subject)
    answer = speaker.knows.answer(query) if is_open else None
    return answer.claims[0] if answer else None
