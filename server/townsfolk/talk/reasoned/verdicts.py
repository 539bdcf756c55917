"""Whether the one fact that was chosen for a yes-or-no line says yes, no or neither."""

from dataclasses import replace

from townsfolk.knowledge import ABOUT
from townsfolk.knowledge.survey import algebra as q
from townsfolk.messages import Offer, Rank
from townsfolk.talk.reasoned.inquiring import Inquirer
from townsfolk.talk.reasoned.replies import framed
from townsfolk.talk.speaker import Speaker


def verdict(speaker: Speaker, text: str, offer: Offer) -> bool | None:
    """The choice of the fact vouches that a word which is not known means its predicate."""
    directory, topic = speaker.directory, offer.topic
    if offer.rank is not Rank.FACT or not topic or topic.predicate in ("", ABOUT):
        return None
    if not directory.parser.may_be_vouched_for(words := directory.parser.words(text)):
        return None
    words = directory.parser.spoken_to(words, text, directory.callings, speaker.situation.hearers)
    inquirer = Inquirer(speaker)
    setting = replace(inquirer.setting, vouched=topic.predicate)
    candidates = directory.parser.candidates(words, text, setting)
    candidates = [each for each in candidates if isinstance(each.inquiry, q.Whether)]
    finding = inquirer.settle(candidates).finding if candidates else None
    grounds = [speaker.cite(c) for item in finding.items for c in item.grounds] if finding else []
    is_enough = grounds and all(each in offer.line.facts for each in grounds)
    return finding.verdict if finding and is_enough else None


def with_verdict(speaker: Speaker, text: str, offer: Offer) -> Offer:
    """The offer of a fact, led by `Yes` or `No` if it settles the line."""
    if (settled := verdict(speaker, text, offer)) is None:
        return offer
    return replace(
        offer, line=framed(speaker, "reasoned_yes" if settled else "reasoned_no", offer.line)
    )
