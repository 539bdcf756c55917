"""Says what an NPC has only heard: always with its source, and never as its own words."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from townsfolk import wording
from townsfolk.content.game import Npc
from townsfolk.knowledge import Claim, Overheard
from townsfolk.messages import Line, Offer, Query
from townsfolk.talk.lines import wrapped
from townsfolk.talk.speaker import Speaker
from townsfolk.wording import capitalised

State = Callable[[Speaker, Claim, Query], Offer | None]


def passed_on(
    speaker: Speaker, claim: Claim, query: Query, overheard: Overheard, state: State
) -> Offer | None:
    """`Maud tells me that …`; or a quotation, where those words could not hold the fact."""
    game, plain = speaker.directory.game, replace(claim, overheard=None)
    teller, origin = map(speaker.nameable, overheard.source)
    # Only the wording goes by the source's books, and nobody's manner of speech comes into it.
    source = origin or Npc("", "", None, "", (overheard.book,), game.voice)
    voice = _as(speaker, replace(speaker.npc, books=source.books))
    if teller and speaker.colleague(teller).is_called(claim.key):
        voice.memory = replace(voice.memory, topics=(Query(claim.key),))
    words = (*claim.values, voice.described(claim.predicate, "answer") or "")
    # After `Maud tells me that`, the `she` of an author's sentence would be taken for Maud.
    is_unfit = wording.is_first_person(words) or any(map(wording.points_back, claim.values))
    offer = None if is_unfit else state(voice, plain, query)
    is_quoted = offer is None or not wording.is_one_statement(offer.line.text)
    if is_quoted:
        offer = state(_as(speaker, source), plain, query)
    if offer is None:
        return None
    cited = speaker.cite(claim)
    line = reported(
        speaker, offer.line, cited.heard_from, is_quoted, (claim.subject, *claim.values)
    )
    return replace(offer, npc=speaker.npc.key, line=replace(line, facts=(cited,)))


def _as(speaker: Speaker, npc: Npc) -> Speaker:
    voice = speaker.colleague(replace(npc, voice=speaker.directory.game.voice))
    voice.knows, voice.memory = speaker.knows, replace(speaker.memory, topics=())
    return voice


def reported(
    speaker: Speaker, line: Line, heard_from: Sequence[str], is_quoted: bool, names: Sequence[str]
) -> Line:
    """A line inside the words that give its source. It may start with one of `names`."""
    directory, said = speaker.directory, line.text
    if not is_quoted:
        leading = (key for start, _, key in directory.mentions(said) if not start)
        marks = (directory.index.landmarks.get(key) for key in leading)
        known = [*names, *(mark.name for mark in marks if mark)]
        known += [link.subject for link in line.links]
        said = wording.as_clause(said, known, directory.dictionary.is_real)
    saying, is_onward = "rumour_quoted" if is_quoted else "rumour_told", len(heard_from) > 1
    is_onward &= is_quoted or heard_from[-1] != speaker.say("rumour_somebody")
    if tuple(heard_from) == speaker.citing and not (is_quoted and is_onward):
        saying += "_again"
    elif is_onward:
        saying += "_onward"
    text = speaker.say(saying, teller=heard_from[0], origin=heard_from[-1], fact=said)
    return replace(wrapped(replace(line, text=said), text), text=capitalised(text))


def credited(speaker: Speaker, line: Line, claims: Sequence[Claim]) -> Line:
    """A line that rests on some claims, with the sources of any that it does not give already."""
    if not any(claim.overheard for claim in claims):
        return line
    given = {fact.heard_from for fact in line.facts}
    owed = [c for c in claims if c.overheard and speaker.cite(c).heard_from not in given]
    if not owed:
        return line
    text = line.text
    for value in {value for claim in owed for value in claim.values}:
        if wording.is_first_person([value]):
            text = wording.in_quotes(text, value, speaker.npc.voice.sayings["rumour_words"][0])
    tellers = list(dict.fromkeys(speaker.cite(claim).heard_from[0] for claim in owed))
    saying = "rumour_credit" if len(owed) == len(claims) else "rumour_credit_part"
    return wrapped(line, speaker.say(saying, facts=text, tellers=speaker.series(tellers)))
