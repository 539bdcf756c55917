"""Replies from the player's own state: what they have, can afford, and have been asked to do."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from operator import itemgetter

from townsfolk.content.game import Quest
from townsfolk.content.goods import amount
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.tables import Unfit
from townsfolk.knowledge.survey.values import quantity
from townsfolk.messages import COIN, Line, Offer, Query, Rank
from townsfolk.names import fold
from townsfolk.reasoning.own import Afford, Around, Holding, Own, Quests, Shortfall, SoFar
from townsfolk.talk.lines import framed
from townsfolk.talk.links import links_to
from townsfolk.talk.reasoned.inquiring import Inquirer
from townsfolk.talk.reasoned.replies import stated
from townsfolk.talk.speaker import Speaker

MOST_QUESTS = 3
MOST_AROUND = 4


def own_reply(inquirer: Inquirer, asked: Own) -> Offer | None:
    speaker = inquirer.speaker
    match asked:
        case Afford():
            return _afford(inquirer, asked)
        case Around(walking):
            return _around(inquirer, walking)
        case Holding():
            text = _holding(speaker, asked)
        case Quests(advice):
            text = _quests(speaker) or ("" if advice else speaker.say("you_have_no_quest"))
        case SoFar(good):
            text = " ".join(said for q in _started(speaker) for said in _counts(speaker, q, good))
        case Shortfall(good):
            needs = (said for quest in _started(speaker) for said in _needs(speaker, quest, good))
            text = " ".join(needs)
            if not text and good in ("", COIN):
                text = _quests(speaker) or speaker.say("you_have_no_quest")
    return speaker.offer(Rank.FACT, Line(text)) if text else None


def _around(inquirer: Inquirer, walking: bool) -> Offer | None:
    """The nearest people or places. With no place to name, the author's facts may have a word."""
    speaker, keys = inquirer.speaker, islice(inquirer.bodies(walking), MOST_AROUND)
    found = list(filter(None, map(inquirer.way_to, keys)))
    claims, said = [claim for claim, _ in found], []
    for claim, way in found:
        thing = speaker.mention(claim.key, claim.subject)
        there = speaker.npc.voice.way(way.metres, way.bearing)
        said.append(speaker.say("thing_at", thing=thing, way=there))
    if not said:
        return speaker.offer(Rank.LEAD, Line(speaker.say("no_company"))) if walking else None
    things = speaker.series(said, "or" if walking else "and")
    text = speaker.say("company" if walking else "surroundings", things=things)
    links = links_to([claim.subject for claim in claims], text)
    facts, ways = stated(speaker, claims).facts, tuple(way for _, way in found)
    return speaker.offer(Rank.FACT, Line(text, links, facts, ways))


def _holding(speaker: Speaker, asked: Holding) -> str:
    goods, held = speaker.directory.game.goods, speaker.situation.sheet().goods
    wanted = [good for good in ([asked.good] if asked.good else held) if good in goods]
    amounts = [
        amount(speaker.directory.game, good, held[good]) for good in wanted if held.get(good)
    ]
    if amounts:
        text = speaker.say("you_have", goods=speaker.series(amounts))
    elif asked.good:
        text = speaker.say("you_have_none", goods=goods[asked.good].plural)
    else:
        text = speaker.say("you_have_nothing")
    saying = "reasoned_yes" if amounts else "reasoned_no"
    return speaker.say(saying, facts=text) if asked.whether else text


def _afford(inquirer: Inquirer, asked: Afford) -> Offer | None:
    """Only a price in the game's own coin can be set against a purse."""
    speaker, directory = inquirer.speaker, inquirer.speaker.directory
    try:
        items = inquirer.survey.answer(
            q.Lookup(asked.things, asked.price.steps, numeric=True)
        ).items
    except Unfit:
        return None
    claims = [item.grounds[0] for item in items]
    prices = [quantity(claim.values[0]) for claim in claims]
    is_coin = all(p and directory.goods.get(p.dimension or COIN) == COIN for p in prices)
    if not (claims and is_coin):
        return None
    costs = [(price.amount, claim) for price, claim in zip(prices, claims, strict=True) if price]
    if not (isinstance(asked.things, q.Several) and asked.things.each):
        costs = [min(costs, key=itemgetter(0))]
    purse, each = speaker.situation.sheet().goods.get(COIN, 0), sum(cost for cost, _ in costs)
    more, claims = each * asked.count.amount - purse, [claim for _, claim in costs]
    saying = "you_cannot_afford" if more > 0 else "you_can_afford"
    values = {"purse": amount(speaker.directory.game, COIN, purse), "more": f"{more:,.10g}"}
    if asked.asks == "how many" and more <= 0 < each:
        saying, values["count"] = "you_can_afford_some", f"{purse // each:,.0f}"
    line = framed(speaker, saying, stated(speaker, claims), **values)
    if asked.asks == "whether":
        line = framed(speaker, "reasoned_no" if more > 0 else "reasoned_yes", line)
    offer = speaker.offer(Rank.FACT, line, Query(claims[0].key, claims[0].predicate))
    return replace(offer, gist=line.text)


def _started(speaker: Speaker) -> list[Quest]:
    """The speaker's own first."""
    quests, stages = speaker.directory.game.quests, speaker.situation.sheet().quests
    started = [quests[key] for key, stage in stages.items() if stage == "started" and key in quests]
    return sorted(started, key=lambda quest: quest.giver != speaker.npc.key)[:MOST_QUESTS]


def _quests(speaker: Speaker) -> str:
    said = []
    for quest in _started(speaker):
        saying = "your_quest" if quest.summary else "your_quest_untold"
        said.append(speaker.say(saying, title=quest.title, summary=quest.summary))
        said += _needs(speaker, quest, "")
    return " ".join(said)


def _needs(speaker: Speaker, quest: Quest, asked: str) -> Iterator[str]:
    """A goal may be a riddle, so only goods that the quest's own words name are spoken of."""
    goods, held = speaker.directory.game.goods, speaker.situation.sheet().goods
    told = fold(f"{quest.title} {quest.summary}")
    for key, count in quest.needs.items():
        good = goods.get(key)
        if good and asked in ("", key) and any(fold(n) in told for n in (good.name, good.plural)):
            have = held.get(key, 0)
            saying = "your_quest_needs" if have < count else "your_quest_needs_no_more"
            yield speaker.say(saying, goods=good.counted(have), more=f"{count - have:,}")
    yield from _counts(speaker, quest, asked)


def _counts(speaker: Speaker, quest: Quest, asked: str) -> Iterator[str]:
    """The counters that the quest shows; if a good is asked about, those whose words name it."""
    good, lemmas = speaker.directory.game.goods.get(asked), speaker.directory.lemmas
    for tally in quest.tallies:
        if good is None or lemmas(good.plural) <= lemmas(tally.words):
            held = speaker.situation.sheet().counters.get(tally.counter, 0)
            share = {"held": f"{max(0, min(held, tally.count)):,}", "count": f"{tally.count:,}"}
            yield speaker.say("your_quest_counts", words=tally.words, **share)
