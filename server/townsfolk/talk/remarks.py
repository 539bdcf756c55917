"""Replies to what is not a question about one subject: courtesies, lists and orders."""

from collections.abc import Iterator
from itertools import islice
from math import dist

from townsfolk.knowledge import find_open
from townsfolk.language import ABOUT, LOCATION, Request
from townsfolk.messages import Citation, Line, Offer, Order, Rank
from townsfolk.names import key_of, spoken
from townsfolk.talk.answers import answer
from townsfolk.talk.leads import other_facts, referral
from townsfolk.talk.speaker import MOST_NAMED, Speaker

AT_A_PLACE = 10.0
"""Metres from a place within which one is at it."""


def reply(speaker: Speaker, remark: str) -> Offer:
    if remark == "topics":
        return listing(speaker, ABOUT)
    world = key_of(speaker.directory.game.settings.name)
    if remark == "here" and (offer := answer(speaker, world, ABOUT)):
        return offer
    if remark in ("here", "whereabouts"):
        return _whereabouts(speaker)
    if remark == "more":
        return _more(speaker)
    if remark == "self" and (offer := answer(speaker, speaker.npc.key, ABOUT)):
        return offer
    asker = speaker.view.sights.get(speaker.heard.speaker)
    names = {"npc": speaker.npc.name, "player": asker.name if asker else ""}
    hour, minute = divmod(int(speaker.view.hour * 60), 60)
    names["time"] = f"{hour:02}:{minute:02}"
    text = speaker.say(f"reply_{remark}", speaker.turn(f"\n{remark}"), **names)
    return speaker.aside(Rank.COURTESY, Line(text))


def puzzled(speaker: Speaker) -> Offer:
    return speaker.aside(Rank.MISS, Line(speaker.say("puzzled")))


def listing(speaker: Speaker, predicate: str) -> Offer:
    """The subjects for which it knows a predicate; for `about`, whatever it can tell of."""
    saying, predicates = "listing", [predicate]
    if predicate == ABOUT:
        catalogues = speaker.directory.catalogues
        saying = "topics"
        predicates += {p: None for book in speaker.books for p in catalogues[book].subjects}
    name = spoken(speaker.directory.predicate_name(predicate))
    if named := list(islice(_distinct(speaker, predicates), MOST_NAMED + 1)):
        line = speaker.listing(saying, named, predicate=name)
        return speaker.offer(Rank.LEAD, line, "", predicate)
    return speaker.aside(Rank.MISS, Line(speaker.say(f"no_{saying}", predicate=name)))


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


def _more(speaker: Speaker) -> Offer:
    key, told = speaker.heard.context.subject, speaker.heard.context.predicate
    about = find_open(speaker.books, key, ABOUT, speaker.holds)
    fresh = about and (told != ABOUT or len(about[1].values) > 1)
    if fresh and (offer := answer(speaker, key, ABOUT)):
        return offer
    if line := other_facts(speaker, key, "more", told):
        return speaker.aside(Rank.LEAD, line)
    if name := speaker.name_of(key):
        return speaker.aside(Rank.LEAD, Line(speaker.say("no_more", subject=name)))
    return listing(speaker, ABOUT)


def order(speaker: Speaker, request: Request, keys: tuple[str, ...]) -> Offer | None:
    """Take an order, if it is one that this NPC can fill."""
    npc = speaker.npc
    if request.verb == "duel":
        return _taking(speaker, Order("duel", count=request.count or 0), "") if npc.deck else None
    traded = npc.sells if request.verb == "buy" else npc.buys
    goods = {good: key for key in keys if (good := speaker.directory.goods.get(key, "")) in traded}
    if len(goods) != 1:
        return None
    ((good, key),) = goods.items()
    return _taking(
        speaker, Order(request.verb, good, 1 if request.count is None else request.count), key
    )


def _taking(speaker: Speaker, taken: Order, subject: str) -> Offer:
    """The world speaks for the NPC once it has carried the order out."""
    offer = speaker.offer(Rank.ORDER, Line(""), subject)
    offer.order = taken
    return offer


def no_cards(speaker: Speaker) -> Offer:
    line = referral(speaker, "refer_cards", speaker.directory.card_players)
    return speaker.aside(Rank.LEAD if line else Rank.MISS, line or Line(speaker.say("no_cards")))
