"""Finds the request in a line, which may be no more than a `yes` to the terms on the table."""

from townsfolk.language import Reading, Request, Role, Stance, stance
from townsfolk.language.address import Hearers
from townsfolk.language.names import ENDINGS
from townsfolk.language.reader import QUESTION_MARKS
from townsfolk.messages import Memory
from townsfolk.talk.directory import Directory
from townsfolk.talk.orders.terms import PRICES


def with_request(
    directory: Directory, reading: Reading, hearers: Hearers, memory: Memory
) -> Reading:
    """The reading with its `request`; or, if the line picks some terms, with nothing else."""
    text, reader = reading.text, directory.reader
    if reading.is_set:
        return reading
    options = [option.text for option in memory.pending if option.order]
    is_asked = not QUESTION_MARKS.isdisjoint(text)
    request, called = directory.requests.read(text, hearers)
    place = reader.choose(text, options) if options else None
    if place is not None and not _recounts(request, text, memory):
        return Reading(text, request=Request("agree", choice=place, is_wish=is_asked))
    if not request and (options or memory.topic.predicate in PRICES.values()):
        request = _on_terms(directory, reading, bool(options))
    reading.request, reading.addressee = request, called or reading.addressee
    return reading


def _on_terms(directory: Directory, reading: Reading, is_offered: bool) -> Request | None:
    """A line that fits no template, after an offer or a price."""
    answer = stance(directory.reader.lexicon, reading.text)
    if answer is Stance.NO:
        return Request("decline")
    if answer is Stance.YES and (is_offered or reading.remark != Role.THANKS):
        is_asked = not QUESTION_MARKS.isdisjoint(reading.text)
        return Request("approve", is_wish=is_asked)
    if not is_offered or (reading.is_sure and any(each.is_whole for each in reading.questions)):
        return None
    wavers = answer is Stance.UNSURE
    return directory.requests.on_terms(reading.text) or (Request("waver") if wavers else None)


def _recounts(request: Request | None, text: str, memory: Memory) -> bool:
    """`ok, one` is no yes to three. Digits alone pick by place, as clients number the choices."""
    if not (request and any(lot.is_counted for lot in request.lots)):
        return False
    is_open = not all(option.order and option.order.count for option in memory.pending)
    return is_open or not text.strip(ENDINGS).isdecimal()
