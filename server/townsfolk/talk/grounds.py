"""`why?` and `who told you that?`, which ask after the fact that was last told."""

from collections.abc import Sequence

from townsfolk.messages import Line, Offer, Query, Rank
from townsfolk.talk.speaker import Speaker, partner_among
from townsfolk.talk.telling import tell
from townsfolk.wording import capitalised

WHY = "why"
REMARKS = (WHY, "source")


def grounds(speakers: Sequence[Speaker], remark: str) -> list[Offer]:
    """The author's fact for it, from any hearer who has one; or else the truth of the matter."""
    first = speakers[0]
    memory, partner = first.memory, partner_among(speakers)
    if not first.is_engaged:
        return []
    is_teller = partner.npc.key == memory.npc
    asked = speakers if remark == WHY else [partner] if is_teller else []
    for predicate in _predicates(first, remark):
        query = Query(memory.topic.subject, predicate, named=memory.topic.named)
        if offers := [offer for each in asked if (offer := tell(each, query))]:
            return offers
    if not is_teller or memory.heard_from is None:
        return [partner.offer(Rank.MISS, Line(partner.say(f"{remark}_of_nothing")))]
    chain = memory.heard_from
    saying = f"{remark}_{('own', 'heard', 'heard_onward')[len(chain)]}"
    text = partner.say(saying, teller=chain[0], origin=chain[-1]) if chain else partner.say(saying)
    return [partner.offer(Rank.LEAD, Line(capitalised(text)))]


def _predicates(speaker: Speaker, remark: str) -> list[str]:
    """Those that would answer, the most particular first. Nothing is its own reason."""
    topic = speaker.memory.topic
    if not topic.subject or topic.reverse:
        return []
    forms = speaker.directory.reader.lexicon.english["grounds"][remark]
    if topic.predicate in forms:
        forms = [form for form in forms if "P" in form]
    return [form.replace("P", topic.predicate) for form in forms]
