"""What an NPC says in place of a fact, so that nobody hits a dead end. None of it states one."""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import dist

from townsfolk.content.game import Npc
from townsfolk.knowledge import Holds, entries, find_open, open_predicates
from townsfolk.language import ABOUT, LOCATION, Question, Sense
from townsfolk.messages import Gap, Line, Offer, Rank
from townsfolk.names import spoken
from townsfolk.talk.directions import can_place
from townsfolk.talk.reverse import REVERSE
from townsfolk.talk.speaker import MOST_NAMED, Speaker, capitalised, links_to

MOST_CHOICES = 5
LONGEST_ECHO = 32
"""Of a player's words, the most letters that an NPC can be made to say back."""


def choices(speaker: Speaker, keys: Sequence[str]) -> dict[str, str]:
    """By key, the name of each different thing among these that the NPC may bring up."""
    named: dict[str, str] = {}
    for key in keys:
        mark = speaker.directory.landmark(key)
        if (name := _open_name(speaker, key)) and not (mark and named.keys() & mark.keys):
            named[key] = name
    return named


def _open_name(speaker: Speaker, key: str) -> str | None:
    """What the NPC calls a subject, if it may bring it up with this asker."""
    if speaker.is_secret(key):
        return None
    if speaker.would_tell(key):
        return speaker.name_of(key)
    mark = speaker.directory.landmark(key)
    return (speaker.name_of(key) or mark.name) if mark and can_place(speaker, mark) else None


def ask_back(speaker: Speaker, named: dict[str, str], sense: Sense) -> Offer:
    named = dict(islice(named.items(), MOST_CHOICES))
    names = list(named.values())
    said = [speaker.directory.with_article(name, speaker.npc.voice) for name in names]
    text = speaker.say("which", choices=speaker.series(said, "list_or"))
    line = Line(capitalised(text), links_to(names, text))
    if speaker.heard.suggest:
        line.suggestions = tuple(names)
    offer = speaker.offer(Rank.CHOICE, line, "", remembered(sense))
    assert offer.context is not None
    offer.context.choices = tuple(named)
    return offer


def remembered(sense: Sense) -> str:
    return REVERSE * sense.reverse + sense.predicate


def recalled(predicate: str) -> Sense:
    return Sense(predicate.removeprefix(REVERSE), predicate.startswith(REVERSE))


def lead(speaker: Speaker, question: Question, keys: Sequence[str]) -> Offer:
    """Name somebody who knows, or say what else it knows of the subject, or own up."""
    sense = question.senses[0] if question.senses else None
    key = keys[0] if len(keys) == 1 else ""
    topic = (key, remembered(sense) if sense else "")
    gap = Gap(key or question.words, sense.predicate if sense else question.unknown or ABOUT)
    experts = (npc for each in keys for npc in _experts(speaker, each, question.senses))
    if line := referral(speaker, "refer", experts):
        return speaker.offer(Rank.LEAD, line, *topic, gap)
    if line := other_facts(speaker, key, "other", topic[1]):
        return speaker.offer(Rank.LEAD, line, *topic, gap)
    if question.naming == "listener":
        saying = f"no_own_{sense.predicate}" if sense and sense.reverse else ""
        text = speaker.say(saying if saying in speaker.npc.voice.sayings else "no_own")
        return speaker.aside(Rank.MISS, Line(text))
    # The asker's own words give away nothing of a secret, not even that it has a name.
    saying = "unknown_fact" if key and speaker.would_tell(key) else "unknown_subject"
    words = question.words or key
    if len(words) > LONGEST_ECHO or (question.naming == "mended" and saying == "unknown_subject"):
        saying = "unknown"
    text = speaker.say(saying, subject=words)
    return speaker.offer(Rank.MISS, Line(text), *topic, gap)


def _experts(speaker: Speaker, key: str, senses: Sequence[Sense]) -> list[Npc]:
    directory = speaker.directory
    mark = directory.landmark(key)
    if speaker.is_secret(key):
        return []
    experts = [
        npc
        for synonym in directory.synonyms(key)
        for npc in directory.experts(synonym)
        for predicate, reverse in senses
        if not reverse
        if find_open(npc.books, synonym, predicate, speaker.holds)
        or (mark and predicate == LOCATION and _places_openly(npc, synonym, speaker.holds))
    ]
    if mark and mark.walks and any(sense.reverse for sense in senses):
        trader = directory.game.npcs[mark.body]
        if (trader.sells and Sense("seller", True) in senses) or (
            trader.buys and Sense("buyer", True) in senses
        ):
            experts.append(trader)
    return experts


def _places_openly(npc: Npc, key: str, holds: Holds) -> bool:
    return not any(
        LOCATION in subject.facts or subject.hidden or (subject.when and not holds(subject.when))
        for subject in entries(npc.books, key)
    )


def referral(speaker: Speaker, saying: str, experts: Iterable[Npc]) -> Line | None:
    """Send the asker to the nearest of some NPCs."""
    here, position = speaker.heard.at, speaker.view.position
    placed = [
        (dist(here, at), npc.key, npc.name, at)
        for npc in experts
        if npc is not speaker.npc and (at := position(npc.key)) and not speaker.is_secret(npc.key)
    ]
    if not placed:
        return None
    _, body, name, at = min(placed)
    way, direction = speaker.direction(name, at, body)
    return Line(speaker.say(saying, npc=name, way=way), directions=(direction,))


def other_facts(speaker: Speaker, key: str, saying: str, told: str = "") -> Line | None:
    """Say which predicates it has for a subject, but none of their values."""
    if (name := _open_name(speaker, key)) is None:
        return None
    known = {
        predicate: None
        for synonym in speaker.directory.synonyms(key)
        for predicate in islice(open_predicates(speaker.books, synonym, speaker.holds), MOST_NAMED)
        if predicate != told
    }
    if told != LOCATION and not speaker.would_tell(key):
        known[LOCATION] = None
    if not known:
        return None
    name = spoken(name)
    if others := [spoken(speaker.directory.predicate_name(p)) for p in known if p != ABOUT]:
        kind = "both" if ABOUT in known else "facts"
        predicates = speaker.series(others[:MOST_CHOICES], "list_or")
        text = speaker.say(f"{saying}_{kind}", subject=name, predicates=predicates)
    else:
        text = speaker.say(f"{saying}_about", subject=name)
    return Line(text, links_to([name], text, text.rfind(name)))


def ask_what(speaker: Speaker, sense: Sense) -> Offer:
    """For `where is it?` when nothing has been spoken of. A bare name then completes it."""
    return speaker.offer(Rank.MISS, Line(speaker.say("which_subject")), "", remembered(sense))
