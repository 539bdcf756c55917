"""The adjectives that compare things, and the predicates of one game that each goes by."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from townsfolk.knowledge.survey import algebra as q
from townsfolk.reasoning.comparing import MERIT, UNMEASURED, Scale
from townsfolk.reasoning.lists import data
from townsfolk.reasoning.phrases import NEAR, Entry, Phrases
from townsfolk.reasoning.predicates import Predicates


class Scales:
    def __init__(self, names: Predicates, phrases: Phrases) -> None:
        self._names, self._data, self._phrases = names, data("relations"), phrases
        self.measures = {n: self._scale(n, each) for n, each in self._data["scales"].items()}
        for name in names.keys:
            for word in self._own_adjectives(name):
                if len(word) > 2 and any(each.real for each in names.lexicon.words(word)):
                    self._adjective(word, Scale(q.Amount((((name,), 1),)), 1), NEAR, name)

    def amount(self, by: Sequence[str]) -> q.Amount:
        """Predicates of just those names come before any that have one among their words."""
        exact: list[tuple[tuple[str, ...], int]] = []
        loose: list[tuple[tuple[str, ...], int]] = []
        for entry in by:
            names, sign = entry.lstrip("-").split("|"), -1 if entry[0] == "-" else 1
            found = [name for name in names if name in self._names.keys]
            exact += [(tuple(found), sign)] if found else []
            wider = (
                p for p in self._names.keys if " " in p and not set(p.split()).isdisjoint(names)
            )
            loose += [((name,), sign) for name in wider]
            if not exact:
                exact, loose = loose, []
        return q.Amount((*exact, *loose))

    def _scale(self, name: str, scale: Mapping[str, Any]) -> q.Measure:
        unmeasured = MERIT if name == "merit" else UNMEASURED
        measure: q.Measure = self.amount(scale["by"]) if scale["by"] else unmeasured
        if kinds := scale.get("peopled"):
            people = self.amount(self._data["scales"]["population"]["by"])
            measure = q.Amount(self.amount(scale["by"]).groups, (tuple(kinds), people))
        measures = [(measure, NEAR / 2)]
        if name == "distance":
            measures.append((q.Distance(), NEAR))
        elif name == "density":
            top, bottom = (self._data["scales"][each]["by"] for each in ("population", "area"))
            measures.append((q.Ratio(self.amount(top), self.amount(bottom)), NEAR))
        for each, cost in measures:
            for sign, side in (1, "more"), (-1, "less"):
                for adjective in scale.get(side, ()):
                    self._adjective(adjective, Scale(each, sign), cost)
            for symbol, part in ("MEASURE", "nouns"), ("MEASURING", "verbs"):
                for text in scale.get(part, ()):
                    # What a ship `seats` is its seats, whatever else it holds.
                    own = self._names.named([text]) if isinstance(each, q.Amount) else []
                    is_later = own and part == "verbs" and own[0] not in scale["by"][0].split("|")
                    meant = self.amount([*own, *scale["by"]]) if is_later else each
                    self._phrases.add(self._names.key(text), Entry(symbol, meant, cost))
            for text in scale.get("outdoing", ()):
                self._phrases.add(self._names.key(text), Entry("OUTDOING", Scale(each, 1), cost))
        return measure

    def _adjective(self, word: str, scale: Scale, cost: float, source: str = "") -> None:
        irregular = self._data["irregular"].get(word, {})
        stems = [word, word.removesuffix("e"), word + word[-1], word.removesuffix("y") + "i"]
        forms = {
            "ADJECTIVE": [word],
            "MORE": [*(f"{stem}er" for stem in stems), *irregular.get("more", ())],
            "MOST": [*(f"{stem}est" for stem in stems), *irregular.get("most", ())],
        }
        for symbol, texts in forms.items():
            for text in texts:
                self._phrases.add(text.split(), Entry(symbol, scale, cost, source))

    def _own_adjectives(self, name: str) -> Iterator[str]:
        for ending, others in self._data["adjectives"].items():
            for word in (word for word in name.split() if word.endswith(ending)):
                yield from (word.removesuffix(ending) + other for other in others)
