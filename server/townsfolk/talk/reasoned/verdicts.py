"""A second look at the one fact chosen for a line: it may say yes or no, or be only a step."""

from collections.abc import Iterable
from dataclasses import replace

from townsfolk.knowledge import ABOUT, KIND
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.findings import Item
from townsfolk.language import Naming
from townsfolk.language.roles import IDLE, Role
from townsfolk.language.words import Word
from townsfolk.messages import Line, Offer, Query, Rank
from townsfolk.reasoning.lists import data, says_what, says_where
from townsfolk.reasoning.stretches import is_polar, question_in
from townsfolk.talk.lines import followed, framed
from townsfolk.talk.reasoned.inquiring import Inquirer
from townsfolk.talk.reasoned.replies import stated
from townsfolk.talk.speaker import Speaker
from townsfolk.talk.telling import tell


def with_verdict(speaker: Speaker, text: str, offer: Offer) -> Offer:
    """The offer of a fact, led by `Yes` or `No` if it settles the line.

    A fact that only finds what the line asks about, as the owner is found in `what did the owner
    of the inn study`, gives way to the answer, or else to an admission that there is none.
    """
    directory, topic = speaker.directory, offer.topic
    if offer.rank is not Rank.FACT or not topic or topic.literal or topic.predicate == ABOUT:
        return offer
    parser = directory.parser
    words = parser.words(text)
    if _only_echoes(speaker, words, topic):
        return replace(offer, line=framed(speaker, "reasoned_yes", offer.line))
    wants_verdict = is_polar(words)
    if not (wants_verdict or (offer.mentioned and parser.has_cue(words))):
        return offer
    inquirer = Inquirer(speaker)
    words = inquirer.meant(words, text)
    if wants_verdict and (settled := _verdict(inquirer, words, text, offer)) is not None:
        saying = "reasoned_yes" if settled else "reasoned_no"
        return replace(offer, line=framed(speaker, saying, offer.line))
    if not offer.mentioned:
        return offer
    return _onward(inquirer, words, text, offer) or _beyond(speaker, words, topic, offer) or offer


def _only_echoes(speaker: Speaker, words: list[Word], topic: Query) -> bool:
    """`Is Nia in Heron` has nothing in it but a fact's subject, and then its value."""
    said = [word for word in words if word.role not in IDLE and word.role is not Role.ARTICLE]
    if not said or said[0].text not in data("words")["present_copulas"] or topic.reverse:
        return False
    if not (claim := speaker.knows.open_fact(topic.subject, topic.predicate)):
        return False

    def stems(text: str) -> list[str]:
        found = speaker.directory.reader.lexicon.words(text)
        return [word.stem for word in found if word.role is not Role.ARTICLE]

    typed, label = [word.stem for word in said[1:]], {*stems(topic.predicate)}
    joins = {*data("words")["joins_to_a_value"]}
    goes_unsaid = says_what if joins.isdisjoint(typed) else says_where
    if not (label.issubset(typed) or goes_unsaid(topic.predicate)):
        return False
    rest = [stem for stem in typed if stem not in label and stem not in joins]
    return any(rest == stems(f"{claim.subject} {value}") for value in claim.values)


def _verdict(inquirer: Inquirer, words: list[Word], text: str, offer: Offer) -> bool | None:
    """The choice of the fact vouches that a word which is not known means its predicate."""
    speaker = inquirer.speaker
    setting = replace(inquirer.setting, vouched=offer.topic.predicate if offer.topic else "")
    candidates = speaker.directory.parser.candidates(words, text, setting)
    candidates = [each for each in candidates if isinstance(each.inquiry, q.Whether)]
    if not candidates:
        return None
    finding = inquirer.settle(candidates).finding
    grounds = [speaker.cite(claim) for item in finding.items for claim in item.grounds]
    return finding.verdict if all(each in offer.line.facts for each in grounds) else None


def _onward(inquirer: Inquirer, words: list[Word], text: str, offer: Offer) -> Offer | None:
    """Ask again with the name that the fact gives, in place of the words that describe it."""
    speaker = inquirer.speaker
    for start, end, things in speaker.directory.parser.embedded(words, text, inquirer.setting):
        rest = (w for w in words[:start] + words[end:] if w.role is not Role.PREPOSITION)
        if offer.topic and _only_name(offer.topic.predicate, rest):
            continue
        items = [item for item in inquirer.items(things) if item.key]
        if len(items) == 1 and offer.line.facts[0] in map(speaker.cite, items[0].grounds):
            typed = [word.text for word in words]
            line = " ".join([*typed[:start], items[0].name, *typed[end:]])
            return _of(speaker, items[0], line) or inquirer.unsettled()
    return None


def _beyond(speaker: Speaker, words: list[Word], topic: Query, offer: Offer) -> Offer | None:
    """The question names a predicate that only the fact's value has: `what colour car has Ann`."""
    knows, reader = speaker.knows, speaker.directory.reader
    if len(offer.mentioned) > 1 or topic.reverse or not (asked := question_in(words)):
        return None
    (key,) = offer.mentioned
    asked = [w for w in asked if topic.predicate not in reader.cued.get(w.lemma, ())]
    stems = {w.stem for w in asked if not reader.names.has(w.stem)}
    stems -= {word.stem for word in reader.lexicon.words(topic.predicate)}
    for predicate in knows.open_predicates(key):
        own = {w.stem for w in reader.lexicon.words(predicate) if w.role is not Role.PREPOSITION}
        is_asked = own and own <= stems and predicate not in (ABOUT, KIND)
        if is_asked and not knows.open_fact(topic.subject, predicate):
            further = tell(speaker, Query(key, predicate))
            return further and _after(offer.line, further)
    return None


def _after(step: Line, offer: Offer) -> Offer:
    """A fact, said after the one that led to it and cited before it."""
    line = replace(followed(step, offer.line), facts=(*offer.line.facts, *step.facts))
    return replace(offer, line=line)


def _only_name(predicate: str, words: Iterable[Word]) -> bool:
    """Whether some words ask nothing beyond the rest of a predicate's name: `who is ... double`."""
    asked = {w.text for w in words if w.role in (Role.CONTENT, Role.KIND, Role.QUESTION)}
    return asked <= {*data("words")["naming"], *predicate.split()}


def _of(speaker: Speaker, item: Item, line: str) -> Offer | None:
    """The answer to a plain question about something that other facts led to."""
    for question in speaker.directory.reader.read(line).questions[:1]:
        is_about_it = item.key in question.subjects and question.naming is Naming.FULL
        for predicate, reverse in question.senses if is_about_it else ():
            if offer := tell(speaker, Query(item.key, predicate, reverse), item.name):
                step = stated(speaker, item.grounds[:1])
                return _after(replace(step, facts=tuple(map(speaker.cite, item.grounds))), offer)
    return None
