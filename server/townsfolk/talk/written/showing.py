"""`show letter to cook`, and `look at this letter`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language import Reading, Role, Word
from townsfolk.language.english import wordings
from townsfolk.language.roles import DETERMINERS, IDLE
from townsfolk.language.words import Lexicon
from townsfolk.messages import Asked, Line, Offer, Query, Rank
from townsfolk.messages.talk import MOST_PENDING
from townsfolk.names import key_of
from townsfolk.talk.misses import miss, own_up
from townsfolk.talk.speaker import Speaker, partner_among
from townsfolk.talk.telling import tell
from townsfolk.talk.written.saying import ask, said, step_for
from townsfolk.talk.written.script import Script
from townsfolk.wording import capitalised

SLOT = "x"
LONGEST = 20
"""Words in a line that shows something."""
Texts = tuple[str, ...]


@dataclass(slots=True)
class _Forms:
    cue: re.Pattern[str]
    ends: dict[Texts, list[tuple[Texts, bool]]]
    """By the words before the thing: those after it, and whether the form is a plain one."""


@lru_cache(4)
def _forms(lexicon: Lexicon) -> _Forms:
    lists = lexicon.english["showing"]
    forms = _Forms(re.compile(rf"\b(?:{'|'.join(map(re.escape, lists['cues']))})\b", re.I), {})
    for kind in "plain", "loose":
        for text in (text for template in lists[kind] for text in wordings(template)):
            said = tuple(word.text for word in _said(lexicon, lexicon.written(text)))
            if SLOT in said:
                at = said.index(SLOT)
                forms.ends.setdefault(said[:at], []).append((said[at + 1 :], kind == "plain"))
    return forms


def _said(lexicon: Lexicon, words: Sequence[Word]) -> list[Word]:
    kept = lexicon.english["showing"]["kept"]
    return [word for word in words if word.role not in IDLE or word.text in kept]


def shown(script: Script, speakers: Sequence[Speaker], reading: Reading) -> Offer | None:
    """The reply to a line that shows one of the speakers a thing, if it does."""
    if reading.is_set:
        return None
    lexicon, text = speakers[0].directory.reader.lexicon, reading.text
    is_cued = _forms(lexicon).cue.search(text)
    if not is_cued or len(words := lexicon.words(text, 2 * LONGEST)) > LONGEST:
        return None
    to, rest = _without_a_hearer(speakers, words)
    for viewers, kept in (([to] if to else speakers, rest), (speakers, words)):
        for thing, is_plain in _things(lexicon, _said(lexicon, kept)):
            if offer := _to_thing(script, viewers, thing, is_plain, is_aimed=bool(to)):
                return offer
    return None


def chosen_good(script: Script, speaker: Speaker, text: str) -> Offer | None:
    """The reply to a line that says which of some goods the player meant to show, once asked."""
    asked, directory = speaker.memory.asked, speaker.directory
    if not asked or asked.path or (place := directory.reader.choose(text, asked.choices)) is None:
        return None
    for good, count in speaker.situation.sheet().goods.items():
        kind = directory.game.goods.get(good) if count else None
        if kind and directory.with_article(kind.name, speaker.npc.voice) == asked.choices[place]:
            return reply_to(script, [speaker], good)
    return None


def _without_a_hearer(
    speakers: Sequence[Speaker], words: list[Word]
) -> tuple[Speaker | None, list[Word]]:
    """Whom a line names, and the rest of it: `show (the cook) the letter (to the cook)`."""
    stems = [word.stem for word in words]
    leading = speakers[0].directory.reader.lexicon.english["showing"]["before_a_hearer"]
    for start in reversed(range(len(words))):
        for speaker in speakers:
            for name in speaker.directory.callings(speaker.npc.key).get(stems[start], ()):
                end = start + len(name)
                if tuple(stems[start:end]) == name and not words[end - 1].owns:
                    while start and words[start - 1].stem in (*name, *_name_of(speaker), *leading):
                        start -= 1
                    return speaker, words[:start] + words[end:]
    is_to_you = len(words) > 1 and stems[-2] in leading and words[-1].role == Role.LISTENER
    return None, words[:-2] if is_to_you else words


def _name_of(speaker: Speaker) -> Iterator[str]:
    return (word.stem for word in speaker.directory.reader.lexicon.written(speaker.npc.name))


def _things(lexicon: Lexicon, words: list[Word]) -> Iterator[tuple[list[Word], bool]]:
    """The words that fill the slot of each form that fits, and whether that form is plain."""
    texts = tuple([word.text for word in words])
    for start in reversed(range(1, len(texts))):
        for after, is_plain in _forms(lexicon).ends.get(texts[:start], ()):
            if (end := len(texts) - len(after)) > start and texts[end:] == after:
                thing = words[start:end]
                # `the letter that I found` is the letter; `me the letter` is no thing at all.
                stops = (at for at, word in enumerate(thing) if at and _ends_a_name(lexicon, word))
                stop = next(stops, end)
                if thing[0].role != Role.OBJECT:
                    yield [w for w in thing[:stop] if w.role not in DETERMINERS], is_plain


def _ends_a_name(lexicon: Lexicon, word: Word) -> bool:
    return word.role == Role.SPEAKER or word.text in lexicon.english["showing"]["after_a_name"]


def _to_thing(
    script: Script, speakers: Sequence[Speaker], thing: list[Word], is_plain: bool, is_aimed: bool
) -> Offer | None:
    partner, directory = partner_among(speakers), speakers[0].directory
    exact = directory.goods.get(key_of(" ".join(w.typed + "'s" * w.owns for w in thing)))
    held = [good for good, count in partner.situation.sheet().goods.items() if count > 0]
    goods = [exact] if exact in held else _alike(partner, thing, held)
    if len(goods) == 1:
        return reply_to(script, speakers, goods[0], is_plain)
    if not is_plain:
        return None
    if goods:
        kinds = (directory.game.goods[good] for good in goods[:MOST_PENDING])
        names = [directory.with_article(kind.name, partner.npc.voice) for kind in kinds]
        line = Line(capitalised(partner.say("which", choices=partner.series(names, "or"))))
        return ask(partner.offer(Rank.CHOICE, line), Asked(partner.npc.key, (), tuple(names)))
    return partner.offer(Rank.LEAD, Line(partner.say("not_held"))) if exact or is_aimed else None


def _alike(speaker: Speaker, thing: list[Word], goods: Sequence[str]) -> list[str]:
    """Those with all of these words in a name: `letter`, for the `torn letter`."""
    game, lexicon = speaker.directory.game, speaker.directory.reader.lexicon
    stems = {word.stem for word in thing if word.role != Role.PRAISE}
    return [
        key
        for key in goods
        if stems and (good := game.goods.get(key))
        if any(
            stems <= {word.stem for word in lexicon.written(name)}
            for name in (key, good.name, *good.aliases)
        )
    ]


def reply_to(
    script: Script, speakers: Sequence[Speaker], good: str, is_plain: bool = True
) -> Offer | None:
    """Whoever has a reply to the good gives it. Or else they say what they know of it, or shrug."""
    partner = partner_among(speakers)
    speakers = sorted(speakers, key=lambda speaker: speaker is not partner)
    for speaker in speakers:
        for book in reversed(speaker.npc.books):
            for key in script.shown.get((book, good), ()):
                if (step := step_for(speaker, key)).is_live:
                    return said(step)
    if not is_plain:
        return None
    kind = partner.directory.game.goods[good]
    keys = list(dict.fromkeys((good, *map(key_of, (kind.name, kind.plural, *kind.aliases)))))
    for speaker in speakers:
        for key in speaker.knows.earned(keys, named=True):
            # Where it is kept is no answer to holding it up.
            open_ones = list(speaker.knows.open_predicates(key, named=True))
            predicates = [ABOUT] if ABOUT in open_ones else [p for p in open_ones if p != LOCATION]
            if predicates and (offer := tell(speaker, Query(key, predicates[0], named=True))):
                return offer
    return miss(partner, Line(own_up(partner, "shrug")), rank=Rank.LEAD)
