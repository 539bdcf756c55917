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
    text, reader = reading.text, directory.reader
    if any(question.is_set for question in reading.questions):
        return reading
    options = [option.text for option in memory.pending if option.order]
    is_asked = not QUESTION_MARKS.isdisjoint(text)
    request, called = directory.requests.read(text, hearers)
    place = reader.choose(text, options) if options else None
    if place is not None and not _recounts(request, text, memory):
        return Reading(text, request=Request("agree", choice=place, is_wish=is_asked))
    if not request and (options or memory.topic.predicate in PRICES.values()):
        answer = stance(reader.lexicon, text)
        if answer is Stance.NO or (answer is Stance.UNSURE and options):
            request = Request("decline" if answer is Stance.NO else "waver")
        elif answer is Stance.YES and (options or reading.remark != Role.THANKS):
            request = Request("accept" if options else "agree", is_wish=is_asked)
    reading.request, reading.addressee = request, called or reading.addressee
    return reading


def _recounts(request: Request | None, text: str, memory: Memory) -> bool:
    """`ok, one` is no yes to three. Digits alone pick by place, as clients number the choices."""
    if not (request and any(lot.is_counted for lot in request.lots)):
        return False
    is_open = not all(option.order and option.order.count for option in memory.pending)
    return is_open or not text.strip(ENDINGS).isdecimal()
