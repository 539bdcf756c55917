"""Finds the request in a line, which may be no more than a `yes` to the terms on the table."""

from dataclasses import replace

from townsfolk.content.goods import listed
from townsfolk.language import Reading, Request, Role, Stance, stance
from townsfolk.language.address import Hearers
from townsfolk.language.names import ENDINGS
from townsfolk.language.reader import QUESTION_MARKS
from townsfolk.language.stances import stance_on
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
    if len(options) == 1 and (named := _naming_the_terms(directory, text, memory)):
        return Reading(text, request=named)
    is_aside = bool(options and memory.pending[0].aside)
    is_bare = is_aside and not _closes(directory, text)
    if is_bare and reading.remark == Role.THANKS:
        options = []  # `ok, thanks` is for what was said since.
    is_wish = is_asked or is_bare
    place = reader.choose(text, options) if options else None
    if place is not None and not _recounts(request, text, memory):
        return Reading(text, request=Request("agree", choice=place, is_wish=is_wish))
    if not request and (options or memory.topic.predicate in PRICES.values()):
        request = _on_terms(directory, reading, bool(options) and not is_aside)
    # `more` is then of whatever has been said since, and not of some goods that it named.
    has_moved_on = is_aside or (reading.remark == "more" and not _is_of_goods(directory, memory))
    if request and has_moved_on and request.verb in ("bare", "add", "amend"):
        request = request if any(lot.subjects or lot.is_counted for lot in request.lots) else None
    if request and is_aside and is_wish and request.verb not in ("buy", "sell", "duel"):
        request = replace(request, is_wish=True, is_plain=False)
    reading.request, reading.addressee = request, called or reading.addressee
    return reading


def _naming_the_terms(directory: Directory, text: str, memory: Memory) -> Request | None:
    """`yes to the ale`, `it's a deal on the two pigs`."""
    game, order = directory.game, memory.pending[0].order
    if not (order and order.count and order.lots.keys() <= game.goods.keys()):
        return None
    answer = stance_on(directory.reader.lexicon, text, listed(game, order.lots))
    return {Stance.YES: Request("agree"), Stance.NO: Request("decline")}.get(answer)


def _is_of_goods(directory: Directory, memory: Memory) -> bool:
    return any(each.order for each in memory.pending) or memory.topic.subject in directory.goods


def _closes(directory: Directory, text: str) -> bool:
    lexicon = directory.reader.lexicon
    return any(word.typed in lexicon.english["trading"]["closes"] for word in lexicon.words(text))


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
