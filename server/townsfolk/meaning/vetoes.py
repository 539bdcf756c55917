"""Reasons not to tell a fact, however like the line it is. A wrong fact is worse than none."""

from collections.abc import Callable
from itertools import dropwhile, pairwise
from typing import NamedTuple

from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language import Naming, Role, Tag
from townsfolk.language.aims import is_question
from townsfolk.language.modifiers import modifier
from townsfolk.language.roles import IDLE
from townsfolk.meaning import wants
from townsfolk.meaning.line import Line
from townsfolk.meaning.passages import PREDICATE, VALUE, Passage


class Veto(NamedTuple):
    name: str
    holds: Callable[[Line, Passage], bool]
    may_ask: bool
    """The fact may still be offered as a choice."""


def _has_another_number(line: Line, passage: Passage) -> bool:
    """`ward 7` is not ward 4, even if the line has named ward 4 in passing."""
    name = {word.stem for word in line.reader.lexicon.words(passage.name)}
    named = line.whole.get(passage.key, range(0)).stop
    for noun, number in pairwise(line.words[max(named - 1, 0) :]):
        is_number = number.stem.isdigit() and number.role == Role.NUMBER and not noun.pause
        if is_number and noun.stem in name and number.stem not in name:
            return not named or any(map(str.isdigit, name))
    return False


def _is_another_thing(line: Line, passage: Passage) -> bool:
    """A proper name stays the same thing whatever is said of it."""
    words = line.last_clause
    slot = next((at for at, word in enumerate(words) if passage.key in word.subjects), 0)
    if not slot or not passage.name.islower():
        return False
    before = words[slot - 1]
    follows_verb = slot > 1 and words[slot - 2].role == Role.CONTENT and words[slot - 2].form == "s"
    describes = (follows_verb or modifier(words, slot) is before) and before.form in ("", "past")
    return (
        describes
        and before.real
        and before.role == Role.CONTENT
        and not line.accounts_for(passage, before)
    )


def _starts_a_longer_name(line: Line, passage: Passage) -> bool:
    """Other words ask for this predicate, and they ask it of `yak milk` or `Marn's daughter`."""
    span = line.whole.get(passage.key)
    if not span or span.stop == len(line.words):
        return False
    last, after = line.words[span.stop - 1 : span.stop + 1]
    if after.role != Role.CONTENT or passage.is_prose or line.accounts_for(passage, after):
        return False
    if last.owns:
        return any(passage.predicate in line.reader.cued.get(w.lemma, ()) for w in line.last_clause)
    asked = (q for q in line.reading.questions if (passage.predicate, False) in q.senses)
    return any(f"{last.typed} {after.typed}" in q.words for q in asked if not q.subjects)


def _is_of_another_subject(line: Line, passage: Passage) -> bool:
    """The rules read a whole question about one subject, and this fact has no word of it."""
    asked = [q for q in line.reading.questions if q.is_whole and q.naming is Naming.FULL]
    if not (asked and line.reading.is_sure) or any(passage.key in q.subjects for q in asked):
        return False
    words = line.reader.lexicon.words(asked[-1].words)
    return bool(words) and not passage.has_word(words[-1].lemma)


def _is_of_the_last_subject(line: Line, passage: Passage) -> bool:
    """The line asks of something unheard of, which is no word for what was last spoken of."""
    is_last = passage.key in line.earlier and passage.key not in line.whole | line.part
    if not (is_last and line.unheard_of):
        return False
    lexicon, about = line.reader.lexicon, passage.book.subjects[passage.key].facts.get(ABOUT, ())
    texts = (passage.name, *(value for fact in about[-1:] for value in fact.values))
    known = {word.stem for text in texts for word in lexicon.words(text)}
    known.update(lexicon.english["grammar"]["vague"])
    # What the rules took for a thing may be another word for a predicate: `the postal code`.
    labels = " ".join(passage.book.subjects[passage.key].facts)
    is_label = any(len(word.stem) > 3 and word.stem in labels for word in line.unheard_of)
    return not is_label and line.unheard_of[-1].stem not in known


def _asks_where_to_take_it(line: Line, passage: Passage) -> bool:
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


def _asks_another_fact(line: Line, passage: Passage) -> bool:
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


def _is_the_wrong_way_round(line: Line, passage: Passage) -> bool:
    """What the rules took for the subject of this predicate is the fact's value."""
    for question in () if passage.is_prose else line.reading.questions:
        if passage.key not in question.subjects and (passage.predicate, False) in question.senses:
            words = line.reader.lexicon.words(question.words)
            if words and passage.has_word(words[-1].lemma, VALUE):
                return passage.key not in line.whole | line.part
        elif passage.key in question.subjects and question.senses == ((passage.predicate, True),):
            return True
    return False


def _is_waved_away(line: Line, passage: Passage) -> bool:
    roles = [word.role for word in line.last_clause if word.role in (Role.DISMISSAL, Role.QUESTION)]
    # `Did you kill it` is talk between players, unless it is put to a suspect.
    is_put_to = passage.key in line.listeners and any(w.role == Role.LISTENER for w in line.words)
    return roles[:1] == [Role.DISMISSAL] and not (is_put_to and line.is_question)


def _asks_for_the_rest(line: Line, passage: Passage) -> bool:
    words = dropwhile(lambda word: word.role != Role.NEGATION, line.last_clause)
    denied = [word for word in words if word.role in (Role.CONTENT, Role.WANTING)][:1]
    # `why is it not open` and `don't you sell it` still ask for the fact.
    opening = line.last_clause[0].role if line.last_clause else None
    asks_why = opening == Role.AUXILIARY or any(w.text in ("why", "how") for w in line.last_clause)
    cues = (line.reader.cued.get(word.lemma, ()) for word in denied)
    wants = any(word.role == Role.WANTING for word in denied)
    return not asks_why and (wants or any(passage.predicate in each for each in cues))


def _is_a_comparison(line: Line, passage: Passage) -> bool:
    """One fact may settle `dearer than 3 coins`, but not `dearer than the other`."""
    roles = [word.role for word in line.last_clause]
    rival = [w.role for w in dropwhile(lambda word: word.text != "than", line.last_clause)]
    if Role.NAME in roles and rival[1:] and Role.NUMBER not in rival and not passage.is_prose:
        return True
    return Role.COMPARISON in roles and roles.count(Role.NAME) > 1


def _counts_something_else(line: Line, passage: Passage) -> bool:
    """A bare amount is of what its predicate names, unless that is as open as `capacity`."""
    counted = wants.counted(line.words)
    if not counted or passage.is_prose or any(line.accounts_for(passage, w) for w in counted):
        return False
    lexicon = line.reader.lexicon
    return not wants.has_sign(lexicon, "count", passage.predicate)


def _is_of_another_relative(line: Line, passage: Passage) -> bool:
    """The line speaks of the subject's kin, and this fact is of other kin, or of none."""
    span = line.whole.get(passage.key) or line.part.get(passage.key)
    if not span or passage.is_prose or not (asked := wants.kin(line.words[span.stop :])):
        return False
    written = " ".join((passage.predicate, *passage.fact.values))
    stated = wants.kin(line.reader.lexicon.written(written))
    owners = (at for at, word in enumerate(line.words) if word.owns and at >= span.start)
    at = next(owners, len(line.words)) + 1
    is_hop = at <= span.stop + 1 and wants.kin(line.words[at : at + 1]) and line.words[at + 1 :]
    return stated.isdisjoint(asked) and bool(stated or is_hop)


def _lacks_what_is_wanted(line: Line, passage: Passage) -> bool:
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


def _is_the_opposite(line: Line, passage: Passage) -> bool:
    own, others = line.contrasts
    if not others:
        return False
    words = line.reader.lexicon.words(passage.predicate)
    return any(others & {w.text, w.lemma} for w in words) and not any(map(passage.has_word, own))


def _was_just_told(line: Line, passage: Passage) -> bool:
    """A line is most like the reply that it follows up, and wants something more than that."""
    is_same = passage.key in line.earlier and passage.predicate == line.asked
    if not (is_same and passage.is_prose and len(passage.fact.values) == 1):
        return False
    said = {word.lemma for word in line.reader.lexicon.written(passage.fact.values[0])}
    asked = (word for word in line.last_clause if word.role == Role.CONTENT and not word.subjects)
    return any(word.lemma not in said and not line.accounts_for(passage, word) for word in asked)


def _is_of_somebody_else(line: Line, passage: Passage) -> bool:
    """The line asks of a `he` or a `she`, who is neither this fact's subject nor in it."""
    if not line.gender or passage.key in line.whole | line.part:
        return False
    if passage.key in line.listeners:
        if any(word.role in (Role.LISTENER, Role.POSSESSIVE) for word in line.words):
            return False
    elif not passage.gender or line.gender & passage.gender:
        return False
    texts = passage.texts[PREDICATE:]
    names = any(map(wants.names_in, passage.fact.values))
    return not (names or any(line.gender & text.gender for text in texts))


def _is_of_another_time(line: Line, passage: Passage) -> bool:
    """A bare value holds now, unless its predicate says otherwise."""
    is_then = not passage.is_prose and line.looks_back
    return is_then and not wants.has_sign(line.reader.lexicon, "past", passage.predicate)


def _has_another_head(line: Line, passage: Passage) -> bool:
    """What is asked about starts as this subject's name does, and ends otherwise."""
    if len(line.unheard_of) < 2 or passage.key not in line.part:
        return False
    head, span = line.unheard_of[-1], line.part[passage.key]
    is_first = line.words[span.start].stem != head.stem and head.role == Role.CONTENT
    # The `rom` of `throne rom` is a slip, and the `crash` of `when did the plane crash` a verb.
    is_a_slip = any(word.startswith(head.text[:2]) for word in passage.name.lower().split())
    is_a_verb = bool(head.form) and any(Tag.HELPER in word.tags for word in line.words)
    return is_first and not (is_a_slip or is_a_verb or line.accounts_for(passage, head))


def _is_only_background(line: Line, passage: Passage) -> bool:
    """Its subject is named on the way to a question that names another."""
    asked, span = line.last_clause, line.whole.get(passage.key)
    if not (span and any(word.pause == "." for word in line.words[span.stop - 1 : -1])):
        return False
    named = [word for word in asked if word.subjects and word.role == Role.NAME]
    if not named or any(passage.key in w.subjects or w.role == Role.PRONOUN for w in asked):
        return False
    return is_question(asked) and not any(
        passage.has_word(w.stem) or passage.has_word(w.lemma) for w in named
    )


def _is_a_report(line: Line, passage: Passage) -> bool:
    """The line tells what its subject did."""
    if line.is_question or passage.is_prose:
        return False
    words = [word for word in line.last_clause if word.role not in IDLE]
    is_doer = len(words) > 2 and passage.key in words[0].subjects
    return is_doer and (words[1].form == "past" or Tag.PAST in words[1].tags)


def _names_nobody(line: Line, passage: Passage) -> bool:
    """The line asks who, and the value is a number or ends in one."""
    asks = [word for word in line.words if word.role == Role.QUESTION]
    if passage.is_prose or passage.fact.hidden or not passage.fact.values:
        return False
    is_who = len(asks) == 1 and Tag.PERSONAL in asks[0].tags
    return is_who and all(value[-1:].isdigit() for value in passage.fact.values)


def _is_a_detail_unasked(line: Line, passage: Passage) -> bool:
    """A bare value may give the plot away, and is no description."""
    asked = (q for q in line.reading.questions if q.is_set and passage.key in q.subjects)
    return not passage.is_prose and any(q.senses == ((ABOUT, False),) for q in asked)


VETOES = (
    Veto("another number", _has_another_number, False),  # where is bunker seven
    Veto("another subject", _is_of_another_subject, False),  # where is the bank, of the river
    Veto("the last subject", _is_of_the_last_subject, False),  # where is the well, after ham
    Veto("where to take it", _asks_where_to_take_it, False),  # where should I take my pig
    Veto("waved away", _is_waved_away, False),  # do not tell me where the inn is
    Veto("a negation", _asks_for_the_rest, False),  # who does not sell stout
    Veto("the opposite", _is_the_opposite, False),  # when does it open, of when it closes
    Veto("another time", _is_of_another_time, False),  # who owned it before Brunna
    Veto("just told", _was_just_told, False),  # does she write, after a word on a sister
    Veto("somebody else", _is_of_somebody_else, False),  # how old is he, of the listener's age
    Veto("another head", _has_another_head, False),  # how much is a plasma rifle, of the cutter
    Veto("the background", _is_only_background, False),  # Ivanov sent me. What shift is Novak on?
    Veto("a report", _is_a_report, False),  # Okoro found it
    Veto("no name", _names_nobody, True),  # who is scoring the film, of its stage
    Veto("a detail", _is_a_detail_unasked, False),  # tell me about the theft, of its culprit
    Veto("no such answer", _lacks_what_is_wanted, True),  # what was your husband called
    Veto("another relative", _is_of_another_relative, False),  # where does Ann's son work
    Veto("another count", _counts_something_else, True),  # how many tables, of its seats
    Veto("another thing", _is_another_thing, True),  # who sells enchanted harpoons
    Veto("a longer name", _starts_a_longer_name, True),  # where is the widow's daughter
    Veto("another fact", _asks_another_fact, True),  # her nationality, when it has her ethnicity
    Veto("the wrong way round", _is_the_wrong_way_round, True),  # what eats wolves
    Veto("a comparison", _is_a_comparison, True),  # is ham tastier than fish
)


def veto(line: Line, passage: Passage) -> Veto | None:
    return next((each for each in VETOES if each.holds(line, passage)), None)
