"""How likely each fact is to be the one that a player asked for, and how likely is enough.

The thresholds keep wrong answers near 1.5% of the lines in benchmarks/questions/tuning.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from townsfolk.language import Naming
from townsfolk.meaning import Guess, Ranking
from townsfolk.meaning.line import Line
from townsfolk.messages import Query
from townsfolk.talk.speaker import Speaker

SURE = 0.66
"""A fact that is this likely is told."""
UNRIVALLED = 0.5
"""The same for a short fact of a subject in view, if no other is worth offering."""
SURE_OF_A_SENTENCE = 0.72
"""The same for a sentence about anything but the listener, which has more words to be alike in."""
SURER = 0.8
"""The same for a subject that the line does not name, or a statement."""
SURE_OF_PROSE = 0.86
"""A description that is less likely than this may not settle a yes or a no, and says so."""
SUREST = 0.93
"""The same in a book so large that the scorer sees few of a fact's rivals."""
LIKELY = 0.6
"""The asker is sent to whoever knows a fact that is this likely."""
BARE = 0.35
"""Enough for the `about` of a named subject, if nothing else is asked or nothing else known.
Choices that are less likely are offered with a doubt."""
AMONG_MANY = 0.48
"""An NPC with many replies offers no choices that are less likely. Its players mostly chat."""
UNHEARD_OF = 0.4
"""Choices must be this likely if the line asks about something that has no name in the game."""
PLAUSIBLE = 0.3
"""Choices less likely than this are offered only of a subject that is in view."""
POSSIBLE = 0.12
"""Two facts that are this likely between them are offered as choices."""
WORTH_OFFERING = 0.04
"""A second choice must be this likely."""
DOUBTED = 0.1
"""What the rules made of a rambling line stands unless it is less likely than this."""


@dataclass(slots=True)
class Candidate:
    query: Query
    chance: float
    guess: Guess
    """Its likeliest passage."""


def candidates(
    speakers: Sequence[Speaker], ranking: Ranking, heard: bool = True
) -> list[Candidate]:
    """The facts that the player may have and no veto bars, the likeliest first.

    A secret that they have not earned is left out before the odds are shared, as if unwritten.
    """
    found, total = dict[tuple[str, str], Candidate](), 1.0
    for guess in ranking.guesses:
        if (guess.is_heard or not heard) and (query := _earned(speakers, ranking, guess)):
            total += guess.odds
            if not guess.veto or guess.veto.may_ask:
                fresh = Candidate(query, 0, guess)
                found.setdefault((query.subject, query.predicate), fresh).chance += guess.odds
    for each in found.values():
        each.chance /= total
    return sorted(found.values(), key=lambda each: -each.chance)


def _earned(speakers: Sequence[Speaker], ranking: Ranking, guess: Guess) -> Query | None:
    passage, topic = guess.passage, speakers[0].memory.topic
    if passage.fact.hidden and not (guess.is_in_view and ranking.line.asks_for(passage)):
        return None
    named = passage.key in ranking.line.named or (topic.named and topic.subject == passage.key)
    query = Query(passage.key, passage.predicate, named=named, variant=passage.variant + 1)
    for speaker in speakers:
        if speaker.knows.earned((passage.key,), named) and (
            passage.is_open or speaker.knows.would_tell(query, passage.fact)
        ):
            return query
    return None


def enough_to_tell(line: Line, guess: Guess, is_rivalled: bool) -> float:
    passage = guess.passage
    if guess.veto:
        return inf
    if not guess.is_shelved:
        return SUREST
    if line.reading.statement or not guess.is_in_view:
        return SURER
    if passage.key in line.named and passage.is_all_there_is:
        return BARE
    if passage.is_prose:
        return SURE if passage.key in line.listeners else SURE_OF_A_SENTENCE
    return SURE if is_rivalled else UNRIVALLED


def enough_to_ask(line: Line, guess: Guess) -> float:
    """The better the reply that the NPC has without asking back, the more it takes."""
    reading = line.reading
    if line.unheard_of:
        return inf if line.is_literal else UNHEARD_OF
    of_itself = reading.is_sure and any(q.naming is Naming.LISTENER for q in reading.questions)
    if of_itself and all(reverse for q in reading.questions for _, reverse in q.senses):
        return inf if guess.passage.key not in line.listeners else BARE  # what do you sell
    is_remark = reading.statement or (reading.remark and not reading.questions)
    return BARE if of_itself or is_remark else POSSIBLE if guess.is_in_view else PLAUSIBLE
