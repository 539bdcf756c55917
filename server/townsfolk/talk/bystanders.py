"""Other players: a line may call one by name, or ask where one is."""

from collections.abc import Iterator
from math import dist

from townsfolk.knowledge import LOCATION
from townsfolk.language import Reading, Sense
from townsfolk.messages import Line, Offer, Rank
from townsfolk.names import fold
from townsfolk.talk.directory import Directory
from townsfolk.talk.situation import Bystander, Situation
from townsfolk.talk.speaker import Speaker
from townsfolk.wording import Referent, Role, Spot, sentence

MARKS = ",.:;!?@"
STAND_IN = "zzzqq"
"""Takes the place of a player's name, which may be any word, while a line is read again."""


def calls_a_player(directory: Directory, reading: Reading, situation: Situation) -> bool:
    """Whether the line starts or ends with the name of another player who can hear it.

    A name that means something else in the line calls nobody, so that a player called `mill` or
    `hi` stops no word from working.
    """
    chunks = fold(reading.text).split()
    for at, _ in _named(directory, chunks, situation):
        if directory.reader.is_a_call(chunks, at, reading):
            return True
    return False


def sighting(speaker: Speaker, reading: Reading) -> Offer | None:
    """Point out a player who is within earshot, if the line asks where they are."""
    chunks = fold(reading.text).split()
    for at, player in _named(speaker.directory, chunks, speaker.situation):
        chunk = chunks[at].replace(chunks[at].strip(MARKS), STAND_IN)
        again = speaker.directory.reader.read(" ".join([*chunks[:at], chunk, *chunks[at + 1 :]]))
        asked = any(q.words == STAND_IN and Sense(LOCATION) in q.senses for q in again.questions)
        if asked and (way := speaker.direction(player.name, player.at, player.id)):
            text = speaker.say("fact", subject=player.name, predicate=LOCATION, value=way[0])
            if not (speaker.npc.voice.rewords("fact") or again.questions[0].literal):
                somebody = Referent(player.name, Role.PERSON, article="")
                said = speaker.npc.voice.sayings
                text = sentence(somebody, LOCATION, [Spot(None, way[0])], sayings=said).text
            return speaker.offer(Rank.FACT, Line(text, directions=(way[1],)))
    return None


def _named(
    directory: Directory, chunks: list[str], situation: Situation
) -> Iterator[tuple[int, Bystander]]:
    """Each other player within earshot whom a chunk names, and where the chunk stands."""
    if (here := situation.at) is None:
        return
    reach, called = 2 * directory.game.settings.earshot, situation.scene.players_called
    for at, chunk in enumerate(chunks):
        for player in called(chunk.strip(MARKS)):
            if player.name != situation.asker and dist(here, player.at) <= reach:
                yield at, player
