"""What to ask next: the subjects named in a line, and questions for a client to offer."""

from collections.abc import Iterable, Iterator
from itertools import islice

from townsfolk.knowledge import KIND, Informant
from townsfolk.language import Sense
from townsfolk.messages import Line, Link, Query
from townsfolk.messages.talk import MOST_MENTIONED
from townsfolk.names import key_of, spoken
from townsfolk.talk.directory import Directory
from townsfolk.wording import cast, question

MOST_SUGGESTIONS = 5


def subjects_in(
    directory: Directory, knows: Informant, text: str, offset: int = 0, topic: str = ""
) -> tuple[tuple[Link, ...], tuple[str, ...]]:
    """A link on each open subject in a text, other than the topic, and the first few keys."""
    links, keys = [], {}
    for start, end, key in directory.mentions(text):
        if key != topic and (name := knows.open_name(key)):
            links.append(Link(offset + start, offset + end, name))
            keys[key] = True
    return tuple(links), tuple(keys)[:MOST_MENTIONED]


def links_to(names: Iterable[str], text: str, start: int = 0) -> tuple[Link, ...]:
    """Links on `names`, which stand in that order in the text from `start` on."""
    links = []
    for name in names:
        if start >= 0 and (start := text.find(name, start)) >= 0:
            links.append(Link(start, start + len(name), name))
            start += len(name)
    return tuple(links)


def suggestions(
    directory: Directory, knows: Informant, line: Line, topic: Query
) -> tuple[str, ...]:
    """The choices of a question back; or else more of the topic, then what the line links to."""
    if line.choices:
        return tuple(choice.text for choice in line.choices)

    def questions(key: str, name: str) -> Iterator[str]:
        """Those that can only be asked for stiffly come last, and `kind` is not worth asking."""
        stiff: list[str] = []
        for predicate in knows.open_predicates(key):
            if predicate != KIND and (key, predicate) != (topic.subject, topic.predicate):
                asked, is_stiff = _question(directory, name, predicate)
                if is_stiff and len(stiff) < MOST_SUGGESTIONS:
                    stiff.append(asked)
                else:
                    yield asked
        yield from stiff

    name = knows.open_name(topic.subject)
    more = questions(topic.subject, name) if name else iter(())
    names = dict.fromkeys(link.subject for link in line.links[:MOST_SUGGESTIONS])
    linked = [next(questions(key_of(name), name), "") for name in names]
    room = max(MOST_SUGGESTIONS - len(linked), 2)
    offered = dict.fromkeys(filter(None, (*islice(more, room), *linked)))
    return tuple(islice(offered, MOST_SUGGESTIONS)) or (directory.game.voice.say("ask_for_topics"),)


def _question(directory: Directory, name: str, predicate: str) -> tuple[str, bool]:
    return directory.questions.get((name, predicate)) or directory.questions.keep(
        (name, predicate), _worded(directory, name, predicate)
    )


def _worded(directory: Directory, name: str, predicate: str) -> tuple[str, bool]:
    """The natural question, if it would be read as meant; or else a stiff one that always is."""
    voice, written = directory.game.voice, directory.predicate_name(predicate)
    names = {"subject": directory.with_article(name, voice), "predicate": spoken(written)}
    if f"suggest_{predicate}" in voice.sayings:
        return voice.say(f"suggest_{predicate}", **names), False
    shape = getattr(directory.game.predicates.get(predicate), "shape", None)
    meant = [((key_of(name),), (Sense(predicate),))]
    natural = question(
        cast(name), written, shape=shape, sayings=voice.sayings, dictionary=directory.dictionary
    )
    for asked in natural, voice.say("terse_question", **names):
        read = directory.reader.read(asked).questions
        if [(each.subjects, each.senses[:1]) for each in read] == meant:
            break
    else:
        asked = voice.say("plain_question", **names)
    return voice.say("suggest", question=asked, **names), asked != natural
