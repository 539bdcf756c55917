"""What to ask next: the subjects named in a line, and questions for a client to offer."""

from collections.abc import Iterator, Sequence
from itertools import islice

from townsfolk.knowledge import Book, Holds, open_predicates
from townsfolk.messages import Context, Line, Link
from townsfolk.names import key_of, spoken
from townsfolk.talk.directory import Directory

MOST_SUGGESTIONS = 5


def subjects_in(
    directory: Directory,
    books: Sequence[Book],
    holds: Holds,
    text: str,
    offset: int = 0,
    topic: str = "",
) -> tuple[Link, ...]:
    """A link on each subject in the text that the books can tell of, other than the topic."""
    links = []
    for start, end, key in directory.mentions(text):
        if key != topic and (name := _open_name(books, key, holds)):
            mark = directory.landmark(key)
            if not (mark and mark.hidden):
                links.append(Link(offset + start, offset + end, name))
    return tuple(links)


def _open_name(books: Sequence[Book], key: str, holds: Holds) -> str:
    name = ""
    for book in books:
        if subject := book.subjects.get(key):
            if subject.hidden:
                return ""
            for cases in subject.facts.values():
                fact = next((f for f in cases if f.when is None or holds(f.when)), None)
                if fact and not fact.hidden:
                    name = subject.name
                    break
    return name


def suggestions(
    directory: Directory, books: Sequence[Book], holds: Holds, line: Line, context: Context
) -> tuple[str, ...]:
    """Questions that the books answer: more of the topic, then what the line links to."""
    voice, topic, told = directory.game.voice, context.subject, context.predicate

    def questions(key: str, name: str) -> Iterator[str]:
        for predicate in open_predicates(books, key, holds):
            if (key, predicate) != (topic, told):
                yield _question(directory, name, predicate)

    more = questions(topic, name) if (name := _open_name(books, topic, holds)) else iter(())
    names = dict.fromkeys(link.subject for link in line.links[:MOST_SUGGESTIONS])
    linked = [next(questions(key_of(name), name), "") for name in names]
    room = max(MOST_SUGGESTIONS - len(linked), 2)
    offered = dict.fromkeys(filter(None, (*islice(more, room), *linked)))
    return tuple(islice(offered, MOST_SUGGESTIONS)) or (voice.say("ask_for_topics"),)


def _question(directory: Directory, name: str, predicate: str) -> str:
    voice = directory.game.voice
    saying = f"suggest_{predicate}" if f"suggest_{predicate}" in voice.sayings else "suggest"
    subject = directory.with_article(name, voice)
    return voice.say(saying, subject=subject, predicate=spoken(directory.predicate_name(predicate)))
