"""Replies to what is not a question about one subject: courtesies, lists and orders."""

from collections.abc import Iterator
from math import dist

from townsfolk.knowledge import find_open
from townsfolk.language import ABOUT, LOCATION, Request
from townsfolk.messages import Citation, Context, Line, Offer, Order, Rank
from townsfolk.minds.talk.answers import Turns, answer
from townsfolk.minds.talk.leads import other_facts, referral
from townsfolk.minds.talk.speaker import Speaker

AT_A_PLACE = 10.0
"""Metres from a place within which one is at it."""


def reply(speaker: Speaker, remark: str, turns: Turns) -> Offer:
    if remark == "topics":
        return listing(speaker, ABOUT)
    if remark == "whereabouts":
        return _whereabouts(speaker)
    if remark == "more":
        return _more(speaker, turns)
    asker = speaker.view.sights.get(speaker.heard.speaker)
    names = {"npc": speaker.npc.name, "player": asker.name if asker else ""}
    text = speaker.say(f"reply_{remark}", turns(speaker, f"\n{remark}"), **names)
    return speaker.aside(Rank.COURTESY, Line(text))


def listing(speaker: Speaker, predicate: str) -> Offer:
    """The subjects for which it knows a predicate; for `about`, whatever it can tell of."""
    if predicate == ABOUT:
        catalogues = speaker.directory.catalogues
        held = {ABOUT: None} | {p: None for b in speaker.books for p in catalogues[b].subjects}
        line = speaker.listing("topics", _distinct(speaker, list(held)))
        return speaker.aside(
            Rank.LEAD if line else Rank.MISS, line or Line(speaker.say("no_topics"))
        )
    name = speaker.directory.predicate_name(predicate)
    line = speaker.listing("listing", _distinct(speaker, [predicate]), predicate=name)
    if line is None:
        return speaker.aside(Rank.MISS, Line(speaker.say("no_listing", predicate=name)))
    return speaker.offer(Rank.LEAD, line, "", predicate)


def _distinct(speaker: Speaker, predicates: list[str]) -> Iterator[str]:
    seen = set()
    for predicate in predicates:
        for key, subject in speaker.subjects_with(predicate):
            if key not in seen:
                seen.add(key)
                yield subject.name


def _whereabouts(speaker: Speaker) -> Offer:
    here, directory = speaker.heard.at, speaker.directory
    places = [
        (dist(here, sight.at), sight.id)
        for sight in speaker.view.near("place", here, directory.game.settings.sight)
        if sight.id in directory.bodies and not speaker.is_secret(sight.kind)
    ]
    if not places:
        text = speaker.say("you_are_lost", world=directory.game.settings.name)
        return speaker.aside(Rank.COURTESY, Line(text))
    metres, body = min(places)
    mark = directory.bodies[body]
    way, direction = speaker.direction(mark.name, speaker.view.sights[body].at, body)
    saying = "you_are_at" if metres <= AT_A_PLACE else "you_are_near"
    text = speaker.say(saying, place=mark.name, way=way)
    line = Line(text, (), (Citation(mark.name, LOCATION, mark.source),), (direction,))
    return speaker.offer(Rank.COURTESY, line, mark.keys[0], LOCATION)


def _more(speaker: Speaker, turns: Turns) -> Offer:
    key, told = speaker.heard.context.subject, speaker.heard.context.predicate
    about = find_open(speaker.books, key, ABOUT, speaker.holds)
    fresh = about and (told != ABOUT or len(about[1].values) > 1)
    if fresh and (offer := answer(speaker, key, ABOUT, turns)):
        return offer
    if line := other_facts(speaker, key, "more_facts", told):
        return speaker.aside(Rank.LEAD, line)
    if name := speaker.name_of(key):
        return speaker.aside(Rank.LEAD, Line(speaker.say("no_more", subject=name)))
    return listing(speaker, ABOUT)


def order(speaker: Speaker, request: Request, keys: tuple[str, ...]) -> Offer | None:
    """Take an order, if it is one that this NPC can fill."""
    npc = speaker.npc
    if request.verb == "duel":
        taken = Order("duel", count=request.count or 0) if npc.deck else None
        return taken and Offer(npc.key, Rank.ORDER, Line(""), context=Context(npc.key), order=taken)
    traded = npc.sells if request.verb == "buy" else npc.buys
    goods = {good: key for key in keys if (good := speaker.directory.goods.get(key, "")) in traded}
    if len(goods) != 1:
        return None
    ((good, key),) = goods.items()
    taken = Order(request.verb, good, 1 if request.count is None else request.count)
    return Offer(npc.key, Rank.ORDER, Line(""), context=Context(npc.key, key), order=taken)


def no_cards(speaker: Speaker) -> Offer:
    line = referral(speaker, "refer_cards", speaker.directory.card_players)
    return speaker.aside(Rank.LEAD if line else Rank.MISS, line or Line(speaker.say("no_cards")))
