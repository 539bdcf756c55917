"""Filling a template so that verbs agree, pronouns take their case, and names can be linked."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from townsfolk import inflection
from townsfolk.wording.frames import Frame
from townsfolk.wording.referents import Phrase, Span, shifted
from townsfolk.wording.values import is_stopped

SUBJECTS = ("subject", "a_subject", "whose")
VALUES = ("value", "values", "a_value", "the_value", "place")
_NOUNS = (*SUBJECTS, *VALUES, "topic", "question")
_PARTS = ("predicate", "stem", "rest", "preposition", "wh", "stranded")
_MARK = re.compile(r"(\{\w+\}|\[\w+\])")
_IN_LISTS = re.compile(r"\{(others|some|next|last)\}")
_LISTS = {
    "list_next": ("{others}, {next}",),
    "list_and": ("{others} and {last}",),
    "list_cut": ("{some} and more",),
}
MORE = Phrase("", "", "")
"""The last item of a list that goes on."""

Sayings = Mapping[str, Sequence[str]]
"""Rewordings of `data/sentences.yaml` and of lists, each with its variants."""


class Sentence(NamedTuple):
    text: str
    values: tuple[Span | None, ...] = ()
    """Where each value stands in the text, in the order given. None if it is not named there."""
    subjects: tuple[Span | None, ...] = ()


class _Piece(NamedTuple):
    before: str
    slot: str
    """The placeholder to fill or, for a verb, the one to agree with."""
    verbs: tuple[str, str, str] | None = None
    """After `he`, `they` and `I`."""
    acts: bool = False
    """It is the subject of a verb."""


@lru_cache(maxsize=4096)
def _compiled(template: str, frame: Frame) -> tuple[tuple[_Piece, ...], str]:
    """A verb agrees with the noun just before it or, as in a question, with the next."""
    pieces, text = [], ""
    for part in _MARK.split(template):
        word = part[1:-1] if _MARK.fullmatch(part) else ""
        if word and part[0] == "[":
            verb = getattr(frame, word) if word in ("verb", "helper") else word
            forms = (verb, inflection.agree(verb), inflection.agree(verb, first_person=True))
            pieces.append(_Piece(text, "", forms))
            text = ""
        elif word in _NOUNS:
            pieces.append(_Piece(text, word))
            text = ""
        elif word == "a_predicate":
            text += inflection.indefinite(frame.predicate)
        elif word in _PARTS:
            text = text + getattr(frame, word) if getattr(frame, word) else text.removesuffix(" ")
        else:
            text += part
    for at, piece in enumerate(pieces):
        near = [n for n in (at - 1, at + 1) if 0 <= n < len(pieces) and not pieces[n].verbs]
        if piece.verbs and near:
            pieces[at] = piece._replace(slot=pieces[near[0]].slot)
            pieces[near[0]] = pieces[near[0]]._replace(acts=True)
    return tuple(pieces), text


def fill(
    template: str, frame: Frame, phrases: Callable[[str], Sequence[Phrase]], sayings: Sayings
) -> Sentence:
    """`phrases` gives what goes in a placeholder. Several make a list."""
    pieces, ending = _compiled(template, frame)
    text = ""
    values: tuple[Span | None, ...] = ()
    subjects: tuple[Span | None, ...] = ()
    said: Sequence[Phrase] = ()
    filled = ""
    for before, slot, verbs, acts in pieces:
        text += before
        if slot != filled:
            said, filled = phrases(slot) if slot else (), slot
        if verbs:
            text += _agreeing(verbs, said)
            continue
        spans: list[Span | None] = [None] * len(said)
        for at in _laid_out(said, sayings) if len(said) > 1 else range(len(said)):
            if isinstance(at, str):
                text += at
                continue
            each = said[at]
            words = each.whose if slot == "whose" else each.subject if acts else each.object
            spans[at] = shifted(each.name, len(text))
            if each.subjects:
                subjects = tuple(shifted(span, len(text)) for span in each.subjects)
            text += words
        if slot in VALUES:
            values = tuple(spans)
        elif slot in SUBJECTS:
            subjects = tuple(spans)
    if ending.startswith(".") and is_stopped(text):
        ending = ending[1:]
    return Sentence(text + ending, values, subjects)


def _agreeing(verbs: tuple[str, str, str], said: Sequence[Phrase]) -> str:
    one, many, first_person = verbs
    if len(said) != 1:
        return many if said else one
    return first_person if said[0].first_person else many if said[0].many else one


def _laid_out(said: Sequence[Phrase], sayings: Sayings) -> list[str | int]:
    """The words of a list as the game joins it, with each item's index in its place."""
    layout: list[str | int] = [0]
    for at in range(1, len(said)):
        key = "list_next" if at < len(said) - 1 else "list_and"
        template, before = (sayings.get(key) or _LISTS[key])[0], said[at - 1].object
        if is_stopped(before):
            template = "{others} {next}"
        elif said[at] is MORE:
            template = (sayings.get("list_cut") or _LISTS["list_cut"])[0]
        elif "," in before or " and " in before:
            template = template.replace("{others} ", "{others}, ")
        others, layout = layout, []
        for place, part in enumerate(_IN_LISTS.split(template)):
            layout += [part] if place % 2 == 0 else others if part in ("others", "some") else [at]
    return layout
