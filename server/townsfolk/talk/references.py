"""What a line leaves to the conversation so far: `it`, `she`, `and the price?`, `the second`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from townsfolk.inflection import is_proper
from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language import Naming, Pronoun, Question, Reader, Reading, Role, Sense, Tag
from townsfolk.language.stances import Stance, is_mild, stance
from townsfolk.language.words import MOST_WORDS
from townsfolk.meaning import Setting
from townsfolk.meaning.line import Line
from townsfolk.messages import Memory, Query
from townsfolk.messages.talk import MOST_MENTIONED
from townsfolk.names import key_of
from townsfolk.talk.speaker import Speaker
from townsfolk.wording.referents import is_place


def picked(reader: Reader, text: str, memory: Memory) -> Reading | None:
    """The reading of a line that picks one of the choices of a question back."""
    place = reader.choose(text, [option.text for option in memory.pending])
    # A yes to `Shall I tell you this or that?` takes the first.
    if place is None and len({option.query.predicate for option in memory.pending}) > 1:
        is_a_yes = stance(reader.lexicon, text) is Stance.YES and not is_mild(reader.lexicon, text)
        place = 0 if is_a_yes else None
    if place is None or (option := memory.pending[place]).order:
        return None
    return Reading(text, [repeated(option.query, "one of the choices")])


def repeated(query: Query, phrasing: str = "") -> Question:
    """The question that asks a remembered query."""
    naming = Naming.FULL if query.named else Naming.PARTIAL
    senses = (Sense(query.predicate, query.reverse),)
    return Question((query.subject,), senses, "", naming, phrasing)


def completed(speaker: Speaker, question: Question) -> list[Question]:
    """The question with what it leaves out filled in: each way to do so, the likeliest first."""
    topic = speaker.memory.topic
    if question.naming is Naming.EARLIER:
        ways = [
            replace(question, subjects=keys, naming=Naming.FULL if named else Naming.PARTIAL)
            for keys, named in referents(speaker, question.pronoun)
        ]
        # `Any family?` leaves out a `you`, if nothing else fits and the listener has one.
        own = speaker.knows.open_predicates(speaker.npc.key) if not question.pronoun else ()
        if question.senses and (asked := question.senses[0].predicate) in own and asked != LOCATION:
            ways.append(replace(question, senses=question.senses[:1], naming=Naming.LISTENER))
        return ways
    if topic.predicate and question.senses and question.senses[0].predicate == ABOUT:
        last = Sense(topic.predicate, topic.reverse)
        if question.follows:
            return [replace(question, senses=(last,))]
        if question.bare and not topic.subject:
            return [replace(question, senses=(last, Sense(ABOUT)))]
    return [question]


def setting_of(speaker: Speaker, reading: Reading) -> Setting:
    """What the scorer is told of the conversation. A `he` is never a maid who was just named."""
    directory, memory = speaker.directory, speaker.memory
    hearers = [reading.addressee] if reading.addressee else speaker.situation.hearers
    npcs = [npc for key in hearers if (npc := directory.game.npcs.get(key))]
    setting = Setting([book for npc in npcs for book in npc.books])
    for npc in npcs if speaker.situation.grapevine.rumours else ():
        if hearsay := speaker.colleague(npc).knows.hearsay:
            setting.hearsay = [*setting.hearsay, *hearsay.whole.told]
    partner = memory.npc if memory.npc in hearers else hearers[0]
    setting.listeners = directory.index.synonyms(partner)
    if speaker.is_engaged and not _moves_on(directory.reader, reading):
        pronoun = directory.reader.gender(reading.text, pronouns_only=True)
        meant = [keys for keys, _ in referents(speaker, pronoun)]
        setting.earlier, setting.asked = meant[0] if meant else (), memory.topic.predicate
        setting.mentioned = (
            [key for keys in meant[1:] for key in keys] if pronoun else memory.mentioned
        )
    if speaker.is_engaged:
        setting.older = [each.subject for each in memory.topics if each.subject]
        setting.older = [key for key in setting.older if key not in setting.earlier]
    if any(Tag.HERE in word.tags for word in directory.reader.lexicon.phrase(reading.text)):
        world = key_of(directory.game.settings.name)
        setting.earlier, setting.mentioned = (world,), (*setting.earlier, *setting.mentioned)
    return setting


def is_loosely_meant(speaker: Speaker, questions: Sequence[Question]) -> bool:
    """Whether a `he` or `she` can only be taken for something that is not known to be one."""
    for question in questions:
        if question.naming is Naming.EARLIER and question.pronoun in (Pronoun.HE, Pronoun.SHE):
            keys, _ = next(referents(speaker, question.pronoun), ((), False))
            if any(not speaker.pronoun(key) for key in keys):
                return True
    return False


def turned_to(speaker: Speaker, line: Line, likeliest: Sequence[Query] = ()) -> Query | None:
    """What the talk is about after a line that got no fact, so that the next `it` is not stale."""
    for keys in line.whole, line.part:
        if opened := [key for key in keys if speaker.knows.open_name(key)]:
            meant = [each.subject for each in likeliest if each.subject in opened]
            is_clear = len(opened) == 1 or (keys is line.whole and len(set(keys.values())) > 1)
            return Query(meant[0] if meant else opened[-1]) if meant or is_clear else None
    points_back = any(word.role in (Role.PRONOUN, Role.POINTER) for word in line.words)
    if points_back or not (likeliest or line.is_question):
        return None
    return Query(likeliest[0].subject) if likeliest else Query()


def named_in(speaker: Speaker, line: Line) -> tuple[str, ...]:
    """The open subjects that the player has just named, the last first. A `him` may be one."""
    keys = (key for key in reversed(line.whole) if not speaker.is_called(key))
    return tuple(filter(speaker.knows.open_name, keys))[:MOST_MENTIONED]


def _moves_on(reader: Reader, reading: Reading) -> bool:
    """Whether a line names a subject of its own, and has no word that points back."""
    if any(question.follows or question.bare for question in reading.questions):
        return False
    words = reader.scan(reader.lexicon.words(reading.text, MOST_WORDS), reading.text)
    roles = {word.role for word in words}
    return Role.NAME in roles and roles.isdisjoint((Role.PRONOUN, Role.POINTER, Role.CONJUNCTION))


def suits(speaker: Speaker, pronoun: Pronoun, key: str) -> bool:
    """Whether a player might call a subject that. The listener is never a `he` or a `she`."""
    its = speaker.pronoun(key)
    if pronoun in (Pronoun.HE, Pronoun.SHE):
        return its in (pronoun, Pronoun.THEY) and not speaker.is_called(key)
    return pronoun in (Pronoun.NONE, Pronoun.THEY) or its in (Pronoun.IT, Pronoun.NONE)


def referents(speaker: Speaker, pronoun: Pronoun) -> Iterator[tuple[tuple[str, ...], bool]]:
    """What a pronoun may stand for, and whether the player had named it, the likeliest first."""
    memory = speaker.memory
    topic, older = memory.topic, memory.topics[1:]
    if not topic.subject and not memory.mentioned:
        return
    personal = pronoun in (Pronoun.HE, Pronoun.SHE)
    fits = partial(suits, speaker, pronoun)
    mentioned = tuple(filter(fits, memory.mentioned))
    # A value is what was asked for, where the names in a description are only passed on the way.
    is_value = topic.reverse or topic.predicate not in ("", ABOUT, LOCATION)
    stays = bool(topic.subject) and fits(topic.subject)
    points = pronoun is Pronoun.THAT or (personal and speaker.pronoun(topic.subject) != pronoun)
    if mentioned and (not stays or (is_value and points)):
        yield mentioned, False
    if stays:
        yield (topic.subject,), topic.named
        if mentioned and is_value and pronoun is not Pronoun.NONE:
            yield mentioned, False
    elif not mentioned:
        # With nothing better, a wolf may be a `he` and a captain an `it`; but a maid is no `he`.
        told = speaker.knows.open_fact(topic.subject, topic.predicate) if is_value else None
        names_somebody = bool(told and any(map(is_proper, told.values)))
        is_a_place = personal and topic.subject and is_place(speaker.referent(topic.subject))
        loosely = not personal or not (
            speaker.pronoun(topic.subject) or names_somebody or is_a_place
        )
        if topic.subject and loosely:
            yield (topic.subject,), topic.named
        yield from (((each.subject,), each.named) for each in older if fits(each.subject))
