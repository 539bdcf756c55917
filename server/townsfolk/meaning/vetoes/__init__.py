"""Reasons not to tell a fact, however like the line it is. A wrong fact is worse than none."""

from collections.abc import Callable
from typing import NamedTuple

from townsfolk.meaning.line import Line
from townsfolk.meaning.passages import Passage
from townsfolk.meaning.vetoes import askings, subjects


class Veto(NamedTuple):
    name: str
    holds: Callable[[Line, Passage], bool]
    may_ask: bool
    """The fact may still be offered as a choice."""


VETOES = (
    Veto("another number", subjects.has_another_number, False),  # where is bunker seven
    Veto("another subject", subjects.is_of_another_subject, False),  # where is the bank
    Veto("the last subject", subjects.is_of_the_last_subject, False),  # where is the well
    Veto("a strange name", subjects.has_a_strange_name, False),  # where is Zorvath
    Veto("where to take it", askings.asks_where_to_take_it, False),  # where should I take my pig
    Veto("waved away", askings.is_waved_away, False),  # do not tell me where the inn is
    Veto("a negation", askings.asks_for_the_rest, False),  # who does not sell stout
    Veto("the opposite", askings.is_the_opposite, False),  # when does it open, of when it closes
    Veto("another time", askings.is_of_another_time, False),  # who owned it before Brunna
    Veto("just told", askings.was_just_told, False),  # does she write, after a word on a sister
    Veto("somebody else", subjects.is_of_somebody_else, False),  # how old is he
    Veto("another head", subjects.has_another_head, False),  # how much is a plasma rifle
    Veto("the background", subjects.is_only_background, False),  # Ann sent me. Where is Bob?
    Veto("a report", askings.is_a_report, False),  # Okoro found it
    Veto("no name", askings.names_nobody, True),  # who is scoring the film, of its stage
    Veto("a detail", askings.is_a_detail_unasked, False),  # tell me about the theft, of its culprit
    Veto("no such answer", askings.lacks_what_is_wanted, True),  # what was your husband called
    Veto("another relative", subjects.is_of_another_relative, False),  # where does Ann's son work
    Veto("another count", askings.counts_something_else, True),  # how many tables, of its seats
    Veto("another thing", subjects.is_another_thing, True),  # who sells enchanted harpoons
    Veto("a longer name", subjects.starts_a_longer_name, True),  # where is the widow's daughter
    Veto("another fact", askings.asks_another_fact, True),  # her nationality, of her ethnicity
    Veto("the wrong way round", subjects.is_the_wrong_way_round, True),  # what eats wolves
    Veto("a comparison", askings.is_a_comparison, True),  # is ham tastier than fish
)


def veto(line: Line, passage: Passage) -> Veto | None:
    return next((each for each in VETOES if each.holds(line, passage)), None)
