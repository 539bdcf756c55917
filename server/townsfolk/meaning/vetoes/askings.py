"""Signs that a line wants something else than a fact says, or wants nothing."""

from itertools import dropwhile

from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language import Role, Tag
from townsfolk.language.roles import IDLE
from townsfolk.meaning import wants
from townsfolk.meaning.line import Line
from townsfolk.meaning.passages import PREDICATE, Passage


def asks_where_to_take_it(line: Line, passage: Passage) -> bool:
    words = line.last_clause
    return (
        passage.predicate == LOCATION
        and any(
            (speaker.role, whose.role) == (Role.SPEAKER, Role.POSSESSIVE)
            and passage.key in it.subjects
            for speaker, whose, it in zip(words, words[2:], words[3:], strict=False)
        )
        and not any(word.lemma == "find" for word in words)
    )


def asks_another_fact(line: Line, passage: Passage) -> bool:
    """The line has the author's own word for another predicate, and none for this one."""
    if passage.is_prose:
        return False
    asked = (w for w in line.last_clause if w.role == Role.CONTENT and not w.subjects)
    meant = {p for word in asked for p in line.reader.authored.get(word.lemma, ())}
    if not meant or passage.predicate in meant:
        return False
    return not any(
        passage.has_word(w.lemma, PREDICATE) for w in line.words if w.role == Role.CONTENT
    )


def is_waved_away(line: Line, passage: Passage) -> bool:
    roles = [word.role for word in line.last_clause if word.role in (Role.DISMISSAL, Role.QUESTION)]
    # `Did you kill it` is talk between players, unless it is put to a suspect.
    is_put_to = passage.key in line.listeners and any(w.role == Role.LISTENER for w in line.words)
    return roles[:1] == [Role.DISMISSAL] and not (is_put_to and line.is_question)


def asks_for_the_rest(line: Line, passage: Passage) -> bool:
    words = dropwhile(lambda word: word.role != Role.NEGATION, line.last_clause)
    denied = [word for word in words if word.role in (Role.CONTENT, Role.WANTING)][:1]
    # `why is it not open` and `don't you sell it` still ask for the fact.
    opening = line.last_clause[0].role if line.last_clause else None
    asks_why = opening == Role.AUXILIARY or any(w.text in ("why", "how") for w in line.last_clause)
    cues = (line.reader.cued.get(word.lemma, ()) for word in denied)
    wants = any(word.role == Role.WANTING for word in denied)
    return not asks_why and (wants or any(passage.predicate in each for each in cues))


def is_a_comparison(line: Line, passage: Passage) -> bool:
    """One fact may settle `dearer than 3 coins`, but not `dearer than the other`."""
    roles = [word.role for word in line.last_clause]
    rival = [w.role for w in dropwhile(lambda word: word.text != "than", line.last_clause)]
    if Role.NAME in roles and rival[1:] and Role.NUMBER not in rival and not passage.is_prose:
        return True
    return Role.COMPARISON in roles and roles.count(Role.NAME) > 1


def counts_something_else(line: Line, passage: Passage) -> bool:
    """A bare amount is of what its predicate names, unless that is as open as `capacity`."""
    counted = wants.counted(line.words)
    if not counted or passage.is_prose or any(line.accounts_for(passage, w) for w in counted):
        return False
    lexicon = line.reader.lexicon
    return not wants.has_sign(lexicon, "count", passage.predicate)


def lacks_what_is_wanted(line: Line, passage: Passage) -> bool:
    values = passage.fact.values
    if not (line.wants and values) or passage.fact.hidden:
        return False
    if line.wants == "name":
        if not passage.is_prose or passage.key not in (*line.whole, *line.part, *line.earlier):
            return False
        known = {word.typed for word in line.words} | set(passage.name.lower().split())
        return all(wants.names_in(value) <= known for value in values)
    if not passage.is_prose and passage.predicate != LOCATION:
        # A short value may be a time or a price in any words, but a name is neither.
        is_a_name = len(values) == 1 and values[0].istitle()
        if line.wants == "time" or not is_a_name:
            return False
    lexicon, texts = line.reader.lexicon, (passage.predicate, *values)
    return not any(wants.has_sign(lexicon, line.wants, text) for text in texts)


def is_the_opposite(line: Line, passage: Passage) -> bool:
    own, others = line.contrasts
    if not others:
        return False
    words = line.reader.lexicon.words(passage.predicate)
    return any(others & {w.text, w.lemma} for w in words) and not any(map(passage.has_word, own))


def was_just_told(line: Line, passage: Passage) -> bool:
    """A line is most like the reply that it follows up, and wants something more than that."""
    is_same = passage.key in line.earlier and passage.predicate == line.asked
    if not (is_same and passage.is_prose and len(passage.fact.values) == 1):
        return False
    said = {word.lemma for word in line.reader.lexicon.written(passage.fact.values[0])}
    asked = (word for word in line.last_clause if word.role == Role.CONTENT and not word.subjects)
    return any(word.lemma not in said and not line.accounts_for(passage, word) for word in asked)


def is_of_another_time(line: Line, passage: Passage) -> bool:
    """A bare value holds now, unless its predicate says otherwise."""
    is_then = not passage.is_prose and line.looks_back
    return is_then and not wants.has_sign(line.reader.lexicon, "past", passage.predicate)


def is_a_report(line: Line, passage: Passage) -> bool:
    """The line tells what its subject did."""
    if line.is_question or passage.is_prose:
        return False
    words = [word for word in line.last_clause if word.role not in IDLE]
    is_doer = len(words) > 2 and passage.key in words[0].subjects
    return is_doer and (words[1].form == "past" or Tag.PAST in words[1].tags)


def names_nobody(line: Line, passage: Passage) -> bool:
    """The line asks who, and the value is a number or ends in one."""
    asks = [word for word in line.words if word.role == Role.QUESTION]
    if passage.is_prose or passage.fact.hidden or not passage.fact.values:
        return False
    is_who = len(asks) == 1 and Tag.PERSONAL in asks[0].tags
    return is_who and all(value[-1:].isdigit() for value in passage.fact.values)


def is_a_detail_unasked(line: Line, passage: Passage) -> bool:
    """A bare value may give the plot away, and is no description."""
    asked = (q for q in line.reading.questions if q.is_set and passage.key in q.subjects)
    return not passage.is_prose and any(q.senses == ((ABOUT, False),) for q in asked)
