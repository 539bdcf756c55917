"""A value with the article or the preposition that its place in a sentence needs."""

from functools import lru_cache

from townsfolk import inflection
from townsfolk.wording.articles import is_a_landmark
from townsfolk.wording.lexicon import OPENERS, PLACES, WORDS, is_gerund
from townsfolk.wording.referents import (
    Phrase,
    Referent,
    Role,
    named,
    phrase,
    preposition_of,
    shifted,
)
from townsfolk.wording.values import Spot, Value, form_of_text


@lru_cache(maxsize=8192)
def worded(value: Value, slot: str) -> Phrase:
    """A value as the placeholder `slot` asks for it. Words are put around text, never into it."""
    if isinstance(value, Spot):
        if value.place is None:
            return named(value.way)
        where = value.place.removesuffix(".") if isinstance(value.place, str) else value.place
        said = worded(where, slot)
        text, start = value.around(said.object)
        name = shifted(said.name, start) if start >= 0 else None
        return said._replace(subject=text, object=text, name=name)
    if slot == "place":
        return _as_place(value)
    if isinstance(value, Referent):
        return phrase(value, "many" if slot == "values" else "one")
    form = form_of_text(value)
    bare = form == "bare" and inflection.takes_article(value)
    bare = bare or (
        form == "name" and slot == "a_value" and inflection.takes_article(value.lower())
    )
    if form == "name" and slot != "a_value" and is_a_landmark(value):
        return named(value, "the", inflection.is_plural(value))
    articles = {"a_value": inflection.article(value), "the_value": "the"} if bare else {}
    many = value == "you" or " and " in value or (value.islower() and inflection.is_plural(value))
    return named(value, articles.get(slot, ""), many)


def _as_place(value: Referent | str) -> Phrase:
    """`at the sty`, `on deck two`, `with the pigs`."""
    if isinstance(value, str) and (before := _before_place(value)) is not None:
        return named(value, before)
    place = Referent(value) if isinstance(value, str) else value
    before = "with" if place.role is Role.KIND else preposition_of(place)
    said = phrase(place._replace(role=Role.THING) if place.role is Role.KIND else place)
    return named(said.object, before)._replace(name=shifted(said.name, len(before) + 1))


def _before_place(text: str) -> str | None:
    """The words that make a place of some text, which may be none. None for a plain name."""
    first, second, *_ = (*text.replace(",", "").split(), "", "")
    form = form_of_text(text)
    if inflection.singular(second) in WORDS["distances"]:
        return ""
    if first in WORDS["points"] and not second:
        return "to the"
    if inflection.is_numbered(text) and is_gerund(first):
        return "in"
    if first in WORDS["points"] and second in PLACES:
        return f"{preposition_of(Referent(second))} the"
    if text.partition(" ")[0].lower() in OPENERS or form == "phrase":
        return ""
    if form in ("name", "bare", "described"):
        return None
    if first in WORDS["ordinals"] or first in WORDS["common"]:
        return f"{preposition_of(Referent(text.partition(',')[0]))} the"
    return "" if form in ("amount", "doing") else "at"
