"""Puts a finding into words. What is said is the facts themselves, and never the question."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.inflection import number_word, plural, without_article
from townsfolk.knowledge import KIND, LOCATION, Claim
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.findings import Finding, Item
from townsfolk.knowledge.survey.values import Quantity, in_words, quantity
from townsfolk.messages import Citation, Line, Link, Offer, Query, Rank
from townsfolk.messages.talk import MOST_MENTIONED
from townsfolk.names import fold, spoken
from townsfolk.reasoning.lists import data
from townsfolk.talk.hearsay import credited
from townsfolk.talk.lines import followed, framed
from townsfolk.talk.links import links_to
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.telling import state
from townsfolk.wording import Role, capitalised

MOST_STATED = 3
"""Facts said in support of an answer. The rest are only cited."""
MOST_TOLD = 8
"""Facts that were asked for, each in a sentence of its own."""
MOST_COUNTED = 6
"""A count of more things than this does not name them."""
IN_WORDS = 12
"""A greater number is said in digits."""


def reply(speaker: Speaker, inquiry: q.Inquiry, finding: Finding) -> Offer | None:
    """It cites every fact that the finding rests on. One thing found becomes the topic."""
    items = finding.items
    if not items:
        return None
    asked = [item.grounds[0] for item in items if item.grounds]
    claims = asked + [claim for item in items for claim in item.grounds[1:]]
    line = credited(speaker, _line(speaker, inquiry, finding, asked), claims)
    line.facts = _cited(speaker, [*{(c.key, c.predicate): c for c in claims}.values()], line.text)
    keys = tuple(item.key for item in items if item.key)
    topic, mentioned = Query(), keys if finding.total <= MOST_MENTIONED else ()
    if finding.total == 1 and keys:
        own = asked[0].predicate if asked and asked[0].key == keys[0] else ""
        topic, mentioned = Query(keys[0], own), ()
        if finding.tells and (told := state(speaker, asked[0], topic)):
            mentioned = told.mentioned
    gist = "\n".join([str(finding.verdict), *(item.name for item in items)])
    return Offer(speaker.npc.key, Rank.FACT, line, topic, gist, mentioned)


def _line(speaker: Speaker, inquiry: q.Inquiry, finding: Finding, asked: list[Claim]) -> Line:
    """`asked` has the most telling fact of each item that has one."""
    if finding.verdict is not None:
        return _verdict(speaker, inquiry, finding)
    if isinstance(inquiry, q.Figure):
        return _figure(speaker, inquiry, finding)
    if isinstance(inquiry, q.Count):
        return _count(speaker, inquiry.things, finding)
    if finding.tells:
        return _told(speaker, finding)
    if finding.figures:
        most = _number(finding.figures[0].amount)
        saying = "reasoned_tie" if finding.total > 1 else "reasoned_most"
        line = _naming(speaker, saying, finding, count=most, value=most)
        return replace(line, text=capitalised(line.text))
    if finding.total == 1:
        return _one(speaker, inquiry, finding.items[0])
    if _is_a_tie(inquiry) and len(asked) == len(finding.items) and asked[0].predicate != LOCATION:
        return _naming(speaker, "reasoned_tie", finding, value=asked[0].values[0].removesuffix("."))
    return _several(speaker, finding)


def stated(speaker: Speaker, claims: Sequence[Claim], topic: str = "") -> Line:
    """A sentence for each fact. A pronoun stands only for what the sentence before was about."""
    line, memory = Line(""), speaker.memory
    merged: dict[tuple[str, str], Claim] = {}
    for claim in claims:
        first = merged.setdefault((claim.key, claim.predicate), replace(claim))
        first.values = tuple(dict.fromkeys(first.values + claim.values))
    voice = speaker.colleague(speaker.npc)
    voice.memory = replace(memory, topics=(Query(topic),))
    for claim in merged.values():
        if offer := state(voice, claim, query := Query(claim.key, claim.predicate)):
            line, voice.citing = followed(line, offer.line), offer.line.facts[0].heard_from
            voice.memory = replace(memory, topics=() if offer.mentioned else (query,))
    return line


def _telling(claims: Sequence[Claim]) -> list[Claim]:
    """That a sword is a weapon goes without saying, unless nothing else bears on it."""
    return [c for at, c in enumerate(claims) if not at or c.predicate != KIND][:MOST_STATED]


def _cited(speaker: Speaker, claims: Sequence[Claim], text: str) -> tuple[Citation, ...]:
    """A fact is stated if the text has its subject; or, when there are few, its value."""
    said, cited = fold(text), tuple(map(speaker.cite, claims))
    for claim, citation in zip(claims, cited, strict=True) if len(claims) > 1 else ():
        marks = (claim.subject, *(claim.values if len(claims) <= MOST_STATED else ()))
        citation.is_stated = any(fold(without_article(spoken(mark))) in said for mark in marks)
    return cited


def _verdict(speaker: Speaker, inquiry: q.Inquiry, finding: Finding) -> Line:
    if isinstance(inquiry, q.Exists) and finding.verdict and finding.total > 1:
        facts = _several(speaker, finding)
    else:
        items = finding.items[:MOST_STATED]
        most = MOST_STATED if len(items) == 1 else 1
        facts = stated(speaker, [c for item in items for c in _telling(item.grounds)[:most]])
    return framed(speaker, "reasoned_yes" if finding.verdict else "reasoned_no", facts)


def _told(speaker: Speaker, finding: Finding) -> Line:
    """One thing's fact follows the link that led to it: `Maud owns the inn. Maud is 54.`"""
    items = finding.items
    asked, *others = items[0].grounds
    if finding.total == 1:
        # The amount of a rival that it outdid is no link.
        links = [c for c in others[:1] if c.predicate not in (KIND, asked.predicate)]
        return stated(speaker, [*links, asked])
    line = stated(speaker, [item.grounds[0] for item in items[:MOST_TOLD]])
    if finding.total > MOST_TOLD:
        rest = replace(finding, items=items[MOST_TOLD:], total=finding.total - MOST_TOLD)
        line = followed(line, _naming(speaker, "reasoned_others", rest))
    return line


def _one(speaker: Speaker, inquiry: q.Inquiry, item: Item) -> Line:
    """The name comes first, unless the fact that bears it out says as much."""
    test = inquiry.things.test if isinstance(inquiry.things, q.Where) else None
    grounds = [claim for claim in item.grounds[:1] if claim.predicate != KIND]
    if not grounds or isinstance(test, q.Not):
        return _naming(speaker, "reasoned_some", Finding([item], 1))
    if not isinstance(test, q.Extreme) and not _is_a_choice(inquiry):
        line, name = stated(speaker, grounds), without_article(spoken(item.name))
        if grounds[0].key == item.key or not item.key or name.lower() in line.text.lower():
            return line
    claim, thing = grounds[0], capitalised(_mention(speaker, item))
    amount = quantity(claim.values[0]) if len(claim.values) == 1 else None
    is_clear = amount and (amount.is_measure or claim.predicate in data("words")["said_bare"])
    if claim.key == item.key and is_clear:
        line = Line(
            speaker.say("reasoned_at", thing=thing, value=claim.values[0].removesuffix("."))
        )
    else:
        # `Wolves` may go on as `a wolf`, which is no `they`.
        topic = item.key if item.key and speaker.referent(item.key).role is not Role.KIND else ""
        line = stated(speaker, grounds, topic)
        if not line.text.startswith(thing):
            line = framed(speaker, "reasoned_one", line, thing=thing)
    line.links = tuple(
        {link.start: link for link in _links([item], line.text) + line.links}.values()
    )
    return line


def _is_a_tie(inquiry: q.Inquiry) -> bool:
    """Of several things found, whether only the one best was asked for."""
    test = inquiry.things.test if isinstance(inquiry.things, q.Where) else None
    return isinstance(test, q.Extreme) and test.count == 1


def _is_a_choice(inquiry: q.Inquiry) -> bool:
    return isinstance(inquiry.things, q.Where) and isinstance(inquiry.things.things, q.Several)


def _several(speaker: Speaker, finding: Finding) -> Line:
    line = _naming(speaker, "reasoned_some", finding)
    for item in finding.items if finding.total <= MOST_COUNTED else ():
        placing = [c for c in item.grounds[:1] if c.key == item.key and c.predicate == LOCATION]
        line.directions += stated(speaker, placing).directions if placing else ()
    return line


def _number(count: float) -> str:
    return number_word(int(count)) if count in range(IN_WORDS + 1) else in_words(Quantity(count))


def _count(speaker: Speaker, things: q.Things, finding: Finding) -> Line:
    count, sort = _number(finding.total), things
    while isinstance(sort, q.Where):
        sort = sort.things
    if finding.total > MOST_COUNTED and isinstance(sort, q.Kind) and len(sort.names) == 1:
        saying = "reasoned_count_of" if sort is things else "reasoned_count_such"
        return Line(speaker.say(saying, count=count, things=plural(sort.names[0])))
    return _naming(speaker, "reasoned_count_named", finding, count=count)


def _naming(speaker: Speaker, saying: str, finding: Finding, **values: str) -> Line:
    names = [_mention(speaker, item) for item in finding.items]
    things = speaker.series(names)
    if rest := finding.total - len(names):
        things = speaker.say(
            "reasoned_cut", some=speaker.npc.voice.series(names), count=f"{rest:,}"
        )
    text = speaker.say(saying, things=things, **values)
    return Line(text, _links(finding.items, text))


def _mention(speaker: Speaker, item: Item) -> str:
    return speaker.mention(item.key, item.name) if item.key else item.name


def _links(items: Sequence[Item], text: str) -> tuple[Link, ...]:
    links: tuple[Link, ...] = ()
    for item in items:
        if item.key:
            links += links_to([spoken(item.name)], text, links[-1].end if links else 0)
    return links


def _figure(speaker: Speaker, inquiry: q.Figure, finding: Finding) -> Line:
    amounts = [in_words(figure) for figure in finding.figures]
    if isinstance(inquiry.measure, q.Distance):
        amounts = [f"{n.amount:.0f} {speaker.say('unit')}" for n in finding.figures]
    if inquiry.how == "each":
        each = [
            speaker.say("reasoned_each", amount=amount, thing=_mention(speaker, item))
            for amount, item in zip(amounts, finding.items, strict=False)
        ]
        figures = speaker.series(each) if len(each) > 1 else amounts[0]
        return Line(speaker.say("reasoned_figures", figures=figures))
    facts = stated(speaker, [item.grounds[0] for item in finding.items[:2]])
    line = framed(speaker, f"reasoned_{inquiry.how}", facts, amount=amounts[0])
    return replace(line, directions=())
