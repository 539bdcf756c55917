"""Signs that a line is about some other thing or person than a fact is."""

from itertools import pairwise

from townsfolk.knowledge import ABOUT
from townsfolk.language import Naming, Role, Tag
from townsfolk.language.aims import is_question
from townsfolk.language.modifiers import modifier
from townsfolk.meaning import wants
from townsfolk.meaning.line import Line
from townsfolk.meaning.passages import PREDICATE, VALUE, Passage


def has_another_number(line: Line, passage: Passage) -> bool:
    """`ward 7` is not ward 4, even if the line has named ward 4 in passing."""
    name = {word.stem for word in line.reader.lexicon.words(passage.name)}
    named = line.whole.get(passage.key, range(0)).stop
    for noun, number in pairwise(line.words[max(named - 1, 0) :]):
        is_number = number.stem.isdigit() and number.role == Role.NUMBER and not noun.pause
        if is_number and noun.stem in name and number.stem not in name:
            return not named or any(map(str.isdigit, name))
    return False


def is_another_thing(line: Line, passage: Passage) -> bool:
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


def starts_a_longer_name(line: Line, passage: Passage) -> bool:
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


def is_of_another_subject(line: Line, passage: Passage) -> bool:
    """The rules read a whole question about one subject, and this fact has no word of it."""
    asked = [q for q in line.reading.questions if q.is_whole and q.naming is Naming.FULL]
    if not (asked and line.reading.is_sure) or any(passage.key in q.subjects for q in asked):
        return False
    words = line.reader.lexicon.words(asked[-1].words)
    return bool(words) and not passage.has_word(words[-1].lemma)


def has_a_strange_name(line: Line, passage: Passage) -> bool:
    """The rules are sure that the line asks about a name, which this fact has no part of."""
    return passage.key not in line.whole | line.part and passage.lacks_a_name(line.unheard_of)


def is_of_the_last_subject(line: Line, passage: Passage) -> bool:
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


def is_the_wrong_way_round(line: Line, passage: Passage) -> bool:
    """What the rules took for the subject of this predicate is the fact's value."""
    for question in () if passage.is_prose else line.reading.questions:
        if passage.key not in question.subjects and (passage.predicate, False) in question.senses:
            words = line.reader.lexicon.words(question.words)
            if words and passage.has_word(words[-1].lemma, VALUE):
                return passage.key not in line.whole | line.part
        elif passage.key in question.subjects and question.senses == ((passage.predicate, True),):
            return True
    return False


def is_of_another_relative(line: Line, passage: Passage) -> bool:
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


def is_of_somebody_else(line: Line, passage: Passage) -> bool:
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


def has_another_head(line: Line, passage: Passage) -> bool:
    """What is asked about starts as this subject's name does, and ends otherwise."""
    if len(line.unheard_of) < 2 or passage.key not in line.part:
        return False
    head, span = line.unheard_of[-1], line.part[passage.key]
    is_first = line.words[span.start].stem != head.stem and head.role == Role.CONTENT
    # The `rom` of `throne rom` is a slip, and the `crash` of `when did the plane crash` a verb.
    is_a_slip = any(word.startswith(head.text[:2]) for word in passage.name.lower().split())
    is_a_verb = bool(head.form) and any(Tag.HELPER in word.tags for word in line.words)
    return is_first and not (is_a_slip or is_a_verb or line.accounts_for(passage, head))


def is_only_background(line: Line, passage: Passage) -> bool:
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
