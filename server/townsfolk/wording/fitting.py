"""A value with the article or the preposition that its place in a sentence needs."""

from functools import lru_cache

from townsfolk import inflection
from townsfolk.wording.lexicon import PLACES, WORDS, is_gerund
from townsfolk.wording.referents import (
    Phrase,
    Referent,
    Role,
    named,
    phrase,
    preposition_of,
    shifted,
)
from townsfolk.wording.values import OPENERS, Spot, Value, form_of_text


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
    articles = {"a_value": inflection.article(value), "the_value": "the"} if bare else {}
    many = value == "you" or " and " in value or (value.islower() and inflection.is_plural(value))
    return named(value, articles.get(slot, ""), many)


def _as_place(value: Referent | str) -> Phrase:
    first, second, *_ = (
        (*value.replace(",", "").split(), "", "") if isinstance(value, str) else ("", "")
    )
    if inflection.singular(second) in WORDS["distances"]:
        return named(str(value))
    if first in WORDS["points"] and not second:
        return named(str(value), "to the")
    if isinstance(value, str) and inflection.is_numbered(value) and is_gerund(first):
        return named(value, "in")
    if first in WORDS["points"] and second in PLACES:
        return named(str(value), f"{preposition_of(Referent(second))} the")
    if isinstance(value, str) and (
        value.partition(" ")[0].lower() in OPENERS or form_of_text(value) == "phrase"
    ):
        return named(value)
    if isinstance(value, str) and form_of_text(value) not in ("name", "bare", "described"):
        if first in WORDS["ordinals"] or first in WORDS["common"]:
            place = Referent(value.partition(",")[0])
            return named(value, f"{preposition_of(place)} the")
        return named(value, "" if form_of_text(value) in ("amount", "doing") else "at")
    place = Referent(value) if isinstance(value, str) else value
    before = "with" if place.role is Role.KIND else preposition_of(place)
    said = phrase(place._replace(role=Role.THING) if place.role is Role.KIND else place)
    return named(said.object, before)._replace(name=shifted(said.name, len(before) + 1))
