"""Works out what an author could add so that a question which went unanswered is answered."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import pairwise
from typing import NamedTuple

from townsfolk.content.spec import SubjectSpec
from townsfolk.knowledge import ABOUT
from townsfolk.language import Naming, Question, Reader, Role
from townsfolk.meaning import Ranking
from townsfolk.meaning.passages import Passage
from townsfolk.messages import Gap, Rank
from townsfolk.names import key_of
from townsfolk.store.questions import Asked
from townsfolk.talk import Response
from townsfolk.workbench.clauses import clause_about, phrasing_in, predicate_in
from townsfolk.workbench.interview import Interview

SPOKEN_OF = 0.2
"""How likely a subject's fact must be for unknown words to be proposed as its alias."""
CLEAR_LEAD = 3
"""And how many times likelier than any other subject's."""
MEANT = 0.4
"""How likely a fact must be for a line to be proposed as a phrasing of its predicate."""
SURELY_MEANT = 0.6
"""The same, if the rules took the line to ask for a predicate that it names."""
MAYBE_WRITTEN = 0.2
"""How likely one of a subject's facts must be for no new one to be proposed."""
LONGEST_ASKING = 11
"""Words. In a longer line, what the rules take for the question is seldom that."""
LONGEST_VALUE = 20
"""Words. A longer fact is prose, and what one sentence of it answers is no way to ask for it."""
LIKE_START = 4
"""Of equal readings, `buyer` is proposed for `who buys`, as it starts with a word of the line."""
NAMING = (Role.CONTENT, Role.KIND, Role.QUALIFIER, Role.NUMBER)


class Kind(StrEnum):
    ALIAS = auto()
    PHRASING = auto()
    FACT = auto()


@dataclass(frozen=True, slots=True)
class Remedy:
    subject: str = ""
    """A key of the game's, or else the asker's words. Empty if there is no telling."""
    predicate: str = ""
    kind: Kind | None = None
    words: str = ""
    """The alias or the phrasing."""
    near: str = ""
    """With nothing to propose, the `file:line` of a fact that may hold the answer."""


class Likeliest(NamedTuple):
    passage: Passage
    chance: float
    stands_out: bool
    """No other subject has a fact that is nearly as likely."""


def remedies(interview: Interview, questions: Iterable[Asked]) -> dict[Asked, Remedy | None]:
    """For each, the best that would work; or None, if the game now has an answer to it."""
    options = {asked: _options(interview, asked) for asked in questions}
    reader = _reader_with(interview, [each for some in options.values() for each in some])
    return {
        asked: next((each for each in some if _would_work(reader, asked, each)), None)
        for asked, some in options.items()
    }


def _options(interview: Interview, asked: Asked) -> list[Remedy]:
    """The best first. The last proposes nothing, and so cannot fail."""
    response, reader = interview.again(asked), interview.dialogue.reader
    if (gap := _still_open(reader, asked, response)) is None:
        return []
    question = _question_of(gap, response)
    subject = gap.subject if _is_known(interview, gap.subject) else ""
    likeliest = _likeliest(response.ranking)
    near = _near(likeliest, subject)
    if subject:
        found = [_phrasing(reader, asked, question, subject, likeliest)]
        found += [] if near else [_fact(reader, asked, question, subject)]
    elif question and _names_a_thing(reader, asked.text, question):
        if likeliest and likeliest.passage.lacks_a_name(reader.lexicon.words(question.words)):
            likeliest = near = None
        found = [_alias(interview, asked, question, likeliest)]
        if (question.is_plain or "?" in asked.text) and not near:
            found += [_fact(reader, asked, question, question.words)]
    else:
        best = likeliest.passage.key if likeliest else ""
        found = [_phrasing(reader, asked, question, best, likeliest)]
    return [*filter(None, found), near or Remedy(subject)]


def _still_open(reader: Reader, asked: Asked, response: Response) -> Gap | None:
    """The gap as the game sees it now: it may have gained the subject, but not the fact."""
    offers, normal = response.spoken, reader.names.normal
    gaps = [offer.gap for offer in offers if offer.gap]
    if not asked.subject and any(q.naming == Naming.EARLIER for q in response.reading.questions):
        return None  # No fact would answer `where is it?` as the opening of a conversation.
    if same := [gap for gap in gaps if normal(gap.subject) == normal(asked.subject)]:
        return next((gap for gap in same if gap.predicate == asked.predicate), same[0])
    if any(offer.rank < Rank.MISS and not offer.gap for offer in offers):
        return None
    return gaps[0] if len(gaps) == 1 else Gap(asked.subject, asked.predicate)


def _question_of(gap: Gap, response: Response) -> Question | None:
    """Of the questions in a line, the one that has this gap."""
    about = [
        question
        for question in response.reading.questions
        if gap.subject in (*question.subjects, question.words) or question.naming == Naming.EARLIER
    ]
    asking = (q for q in about if any(sense.predicate == gap.predicate for sense in q.senses))
    return next(asking, about[0] if about else None) if gap.subject else None


def _is_known(interview: Interview, key: str) -> bool:
    directory = interview.dialogue.directory
    return any(
        key in each for each in (directory.index.books, directory.index.landmarks, directory.goods)
    )


def _names_a_thing(reader: Reader, text: str, question: Question) -> bool:
    """Not `pick cherries`, nor the verb of `how do I propose`."""
    words, line = reader.lexicon.words(question.words), reader.lexicon.words(text)
    if not words or question.doubt or question.subjects or not _is_askable(question.words):
        return False
    doers = (a for a, b in pairwise(line) if b.text == words[0].text and a.role == Role.SPEAKER)
    is_noun = words[-1].role == Role.CONTENT and all(word.role in NAMING for word in words)
    return question.literal or (is_noun and not any(doers))


def _is_askable(name: str) -> bool:
    return name.isprintable() and any(map(str.isalnum, name))


def _likeliest(ranking: Ranking | None) -> Likeliest | None:
    """The hearers' fact that the scorer prefers, vetoed or not, and how likely it is."""
    heard = [guess for guess in ranking.guesses if guess.is_heard] if ranking else []
    if not heard:
        return None
    fact = heard[0].passage.fact
    odds = sum(guess.odds for guess in heard if guess.passage.fact is fact)
    rival = next((guess.odds for guess in heard if guess.passage.key != heard[0].passage.key), 0)
    chance = odds / (1 + sum(guess.odds for guess in heard))
    return Likeliest(heard[0].passage, chance, odds >= CLEAR_LEAD * rival)


def _near(likeliest: Likeliest | None, subject: str) -> Remedy | None:
    if likeliest is None or likeliest.chance < (MAYBE_WRITTEN if subject else SURELY_MEANT):
        return None
    key, fact = likeliest.passage.key, likeliest.passage.fact
    is_near = bool(fact.file) and subject in ("", key)  # A position is written in no file.
    return Remedy(key, near=f"{fact.file}:{fact.line}") if is_near else None


def _alias(
    interview: Interview, asked: Asked, question: Question, likeliest: Likeliest | None
) -> Remedy | None:
    """Never for a secret: an alias in another file would not be one."""
    # A description is like any word on its topic, as `grain` is like the mill's.
    needed = SURELY_MEANT if (ABOUT, False) in question.senses else SPOKEN_OF
    if likeliest is None or likeliest.chance < needed or not likeliest.passage.is_open:
        return None
    if not all(word.real for word in interview.dialogue.reader.lexicon.words(question.words)):
        return None
    key = likeliest.passage.key
    if key == asked.hearers[0] or not likeliest.stands_out:
        return None
    offers = interview.offers(asked.hearers, asked.text.lower().replace(question.words, key))
    told = [offer.topic for offer in offers if offer.rank == Rank.FACT and offer.topic]
    if any(each.subject == key and (each.predicate, False) in question.senses for each in told):
        return Remedy(key, "", Kind.ALIAS, question.words)
    return None


def _phrasing(
    reader: Reader,
    asked: Asked,
    question: Question | None,
    subject: str,
    likeliest: Likeliest | None,
) -> Remedy | None:
    if likeliest is None:
        return None
    passage, chance, _ = likeliest
    is_prose = any(len(value.split()) > LONGEST_VALUE for value in passage.fact.values)
    if passage.key != subject or passage.predicate == ABOUT or is_prose:
        return None
    is_named = question and any(_is_typed(reader, asked, s.predicate) for s in question.senses)
    if chance < (SURELY_MEANT if is_named else MEANT):
        return None
    clause = clause_about(reader, asked.text, subject)
    words = phrasing_in(clause) if clause else ""
    return Remedy(subject, passage.predicate, Kind.PHRASING, words) if words else None


def _fact(reader: Reader, asked: Asked, question: Question | None, subject: str) -> Remedy | None:
    if question is None or (len(asked.text.split()) > LONGEST_ASKING and not question.literal):
        return None
    if question.senses:
        forward = [each.predicate for each in question.senses if not each.reverse]
        typed = (each for each in forward if len(forward) > 1 and _is_typed(reader, asked, each))
        predicate = next(typed, forward[0] if forward else "")
    else:
        clause = clause_about(reader, asked.text, subject)
        predicate = predicate_in(clause) if clause else ""
    is_setting = key_of(predicate) in map(key_of, SubjectSpec.model_fields)
    return (
        Remedy(subject, predicate, Kind.FACT) if _is_askable(predicate) and not is_setting else None
    )


def _is_typed(reader: Reader, asked: Asked, predicate: str) -> bool:
    words = reader.lexicon.words(asked.text)
    return any(predicate.startswith(w.lemma[:LIKE_START]) for w in words if w.role in NAMING)


def _reader_with(interview: Interview, proposed: list[Remedy]) -> Reader:
    """How lines would be read after all of these. It knows only their subjects, so it is quick."""
    reader = interview.dialogue.reader
    predicates = {key: tuple(phrasings) for key, phrasings in reader.predicates.items()}
    for remedy in proposed:
        if key := key_of(remedy.predicate):
            predicates[key] = (*predicates.get(key, ()), *filter(None, [remedy.words]))
    books, subjects = interview.dialogue.directory.index.books, {each.subject for each in proposed}
    names = [(key, key) for key in sorted(subjects) if key]
    for _, key in names[:]:
        for book in books.get(key, ()):
            names += [(alias, key) for alias in book.subjects[key].aliases]
    return Reader(interview.game.english, names, predicates, reader)


def _would_work(reader: Reader, asked: Asked, remedy: Remedy) -> bool:
    """An alias has been tried already."""
    wanted = key_of(remedy.predicate), False
    questions = reader.read(asked.text).questions if remedy.predicate else None
    return questions is None or any(
        wanted in question.senses and (remedy.subject in question.subjects or not question.words)
        for question in questions
    )
