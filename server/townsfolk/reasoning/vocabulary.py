"""All the words for one game's predicates, and what the rules of the grammar name."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from townsfolk.knowledge import KIND, LOCATION
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.values import Quantity
from townsfolk.language.words import Lexicon
from townsfolk.reasoning.lists import data, is_aloof
from townsfolk.reasoning.meanings import ALWAYS, OTHERS
from townsfolk.reasoning.own import ONE
from townsfolk.reasoning.phrases import Phrases
from townsfolk.reasoning.predicates import Predicates
from townsfolk.reasoning.relations import Relations
from townsfolk.reasoning.scales import Scales
from townsfolk.wording.shapes import frame_of


class Vocabulary:
    def __init__(
        self, lexicon: Lexicon, predicates: Mapping[str, Sequence[str]], groups: Collection[str]
    ) -> None:
        """`predicates` gives the `asked_as` of each. `groups` are those that say where things are
        by a kind's name, as `province` may.
        """
        self.phrases, names, words = Phrases(), Predicates(lexicon, predicates), data("relations")
        families = Relations(names, predicates, self.phrases).families
        scaled = Scales(names, self.phrases)
        scales, folk = scaled.measures, data("words")["people"]
        people = q.People(tuple(folk["kinds"]), tuple(names.named(folk["traits"])))
        places = (p for p in names.keys if p in groups and frame_of(p).wh != "who")
        within = tuple(
            map(q.Step, dict.fromkeys([LOCATION, *names.named(words["within"]), *places]))
        )
        forward = tuple(q.Step(name) for name in names.keys if name != KIND)
        every = (*forward, *q.turned(forward))
        close = tuple(step for step in every if not is_aloof(step.predicate))
        by_unit: dict[str | None, q.Measure] = {None: scales["price"]}
        by_unit |= {unit: scaled.amount(by) for unit, by in words["units"].items()}
        self.given: dict[str, Any] = {
            "IN": q.Relation(within, within, close),
            "HAS": q.Relation((*q.turned(within), *families["own"], *families["sell"]), (), close),
            "FROM": q.Relation(families["born"] or within, within, close),
            "SOMEHOW": q.Relation((), (), every),
            "CONSISTS": q.Relation(families["consist"]),
            "JOB": q.Relation(families["job"] or (q.Step(KIND),)),
            "DURATION": scales["duration"],
            "AGE": scales["age"],
            "HEADCOUNT": scales["headcount"],
            "OTHERS": OTHERS,
            "OWN": q.Relation(families["own"]),
            "SELL": q.Relation(families["sell"]),
            "WHERE": (*within, *families["work"], *families["flow"]),
            "PRICE": scales["price"],
            "UNITS": by_unit,
            "OPEN": q.Open(tuple(names.named(words["hours"]))),
            "ANYTHING": q.Anything(),
            "OBJECTS": q.Anything(people),
            "WHO": people,
            "PLACES": q.Bodies(walking=False),
            "ALWAYS": ALWAYS,
            "ONE": ONE,
            "NONE": Quantity(0.0),
        }
