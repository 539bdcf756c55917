"""How an NPC owns up to not knowing: in its own manner, and echoing no stray word."""

from townsfolk.inflection import head
from townsfolk.messages import Line, Offer, Query, Rank
from townsfolk.names import fold, spoken
from townsfolk.talk.speaker import Speaker
from townsfolk.wording import echo

MANNER = "dont_know"
LONGEST_ECHO = 32
"""Of a player's words, the most letters that an NPC can be made to say back."""


def in_manner(speaker: Speaker) -> str:
    return speaker.say(MANNER, speaker.turn(f"\n{MANNER}")[0], player=speaker.situation.asker)


def own_up(speaker: Speaker, saying: str, **values: str) -> str:
    """An author's `dont_know` begins or replaces each miss that they have not reworded itself."""
    voice, manner = speaker.npc.voice, in_manner(speaker)
    if voice.rewords(MANNER) and not voice.rewords(saying):
        if (mannered := f"{saying}_in_manner") in voice.sayings:
            saying = mannered
        elif f"{{{MANNER}}}" not in voice.sayings[saying][0]:
            return manner
    return speaker.say(saying, speaker.turn(f"\n{MANNER}")[0], dont_know=manner, **values)


def miss(speaker: Speaker, line: Line, topic: Query | None = None, rank: Rank = Rank.MISS) -> Offer:
    """The offer of a line that owns up, after which the next way of doing so is due."""
    offer = speaker.offer(rank, line, topic)
    offer.variants = speaker.turn(f"\n{MANNER}")[1]
    return offer


def ignorance(speaker: Speaker, key: str, words: str, typed: str) -> str:
    """Of what is not open only the asker's words are said: a mended slip might spell a secret."""
    if name := speaker.knows.open_name(key):
        return own_up(speaker, "unknown_fact", subject=spoken(name), thing=speaker.mention(key))
    if not (0 < len(words) <= LONGEST_ECHO and fold(words) in fold(typed)):
        return own_up(speaker, "unknown")
    forms, noun = speaker.directory.reader.lexicon.morphology, head(fold(words))
    is_noun = forms.singular(noun) in forms.nouns
    if not (thing := echo(words, typed, is_noun if forms.is_real(noun) else None)):
        return own_up(speaker, "unknown")
    saying = "unknown_fact" if key and speaker.knows.has_entry(key) else "unknown_subject"
    return own_up(speaker, saying, subject=words, thing=thing)
