"""The words for one game's predicates: as nouns, as verbs, and as the scales of adjectives."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.values import Quantity
from townsfolk.language.english import wordings
from townsfolk.language.words import Lexicon
from townsfolk.reasoning.grammar import data
from townsfolk.reasoning.meanings import ALWAYS, OTHERS, UNMEASURED, Scale
from townsfolk.reasoning.own import ONE
from townsfolk.wording.shapes import frame_of

Key = tuple[str, ...]
"""The plain forms of some words."""

EXACT, NEAR, LOOSE = 0.0, 0.5, 1.0
"""How far the asker's word is from the author's."""
IDLE = "idle"
NOUN_SHAPES = ("noun", "plural", "label")


class Entry(NamedTuple):
    symbol: str
    value: Any = None
    cost: float = EXACT
    source: str = ""
    """The predicate whose own name this is, which may be a secret."""


class Phrases:
    """A tree of words."""

    __slots__ = ("after", "entries")

    def __init__(self) -> None:
        self.after: dict[str, Phrases] = {}
        self.entries: list[Entry] = []

    def add(self, words: Iterable[str], entry: Entry) -> None:
        node = self
        for word in words:
            node = node.after.get(word) or node.after.setdefault(word, Phrases())
        if entry not in node.entries:
            node.entries.append(entry)

    def words(self, symbols: Container[str] | None = None) -> set[str]:
        """Those of the phrases for some symbols, or for any."""
        found = set()
        for word, node in self.after.items():
            later = node.words(symbols)
            entries = (each for each in node.entries if getattr(each.value, "steps", True))
            if (
                later
                or (node.entries and symbols is None)
                or any(e.symbol in (symbols or ()) for e in entries)
            ):
                found |= {word, *later}
        return found


@cache
def common_phrases() -> Phrases:
    """Those that mean the same in every game."""
    words, phrases = data("words"), Phrases()
    lists = [(Entry(f"${name}"), texts) for name, texts in words["classes"].items()]
    lists += [(Entry(IDLE), words["idle"])]
    lists += [(Entry("pronoun", name), texts) for name, texts in words["pronouns"].items()]
    lists += [(Entry("ORDINAL", int(n)), texts) for n, texts in words["ordinals"].items()]
    lists += [(Entry("BEARING", point), texts) for point, texts in words["bearings"].items()]
    for entry, templates in lists:
        for text in (text for template in templates for text in wordings(template) if text):
            phrases.add(text.split(), entry)
    return phrases


class Vocabulary:
    def __init__(
        self, lexicon: Lexicon, predicates: Mapping[str, Sequence[str]], kinds: Iterable[str]
    ) -> None:
        """`predicates` gives the `asked_as` of each."""
        self._lexicon, self._data = lexicon, data("relations")
        self._joints = frozenset(data("words")["classes"]["preposition"]) | {"by"}
        self._keys = {name: self._key(name) for name in predicates if name != ABOUT}
        self._keys = {name: key for name, key in self._keys.items() if key}
        self._namesakes: dict[str, list[str]] = defaultdict(list)
        for name in self._keys:
            self._namesakes[self._spelt(name)].append(name)
        self._senses: dict[tuple[str, Key, float, str], list[q.Step]] = defaultdict(list)
        self.phrases = Phrases()
        families = {name: self._family(each) for name, each in self._data["relations"].items()}
        for name, asked_as in predicates.items():
            if name in self._keys:
                self._own_words(name, asked_as)
        self._relations()
        scales = {name: self._scale(name, each) for name, each in self._data["scales"].items()}
        self.given = self._given(families, scales, set(kinds))
        """What the rules of the grammar name."""

    def _key(self, text: str) -> Key:
        return tuple(word.lemma for word in self._lexicon.words(text))

    def _bare(self, key: Key) -> Key:
        return key[:-1] if len(key) > 1 and key[-1] in self._joints else key

    def _named(self, texts: Iterable[str]) -> list[str]:
        """The predicates that have these names, in that order."""
        return [name for text in texts for name in self._namesakes.get(self._spelt(text), ())]

    def _spelt(self, text: str) -> str:
        """Equal for `eat` and `eats`, but not for `haunt` and `haunted`."""
        return " ".join(word.stem for word in self._lexicon.words(text))

    # Relations.

    def _family(self, family: Mapping[str, Any]) -> q.Steps:
        """Enter the words of a family of relations, and give its steps from doer to done."""
        verbs = family.get("verbs", [])
        doers, narrow, done, some = (family.get(p, []) for p in ("doers", "narrow", "done", "some"))

        def steps(doers: list[str], done: list[str]) -> q.Steps:
            backward = self._named([*doers, *self._passives(verbs), *(f"{d} of" for d in done)])
            forward = self._named([*verbs, *done, *(f"{doer} of" for doer in doers)])
            # `guards` is what a guard does, and `guard` is who does it.
            forward = [p for p in forward if p not in backward or p not in (*doers, *narrow)]
            forward = [p for p in forward if p not in narrow or p in done]
            found = (
                *map(q.Step, forward),
                *(q.Step(p, True) for p in backward if p not in forward),
            )
            return (*found, *q.turned(found)) if "mutual" in family else found

        every = steps(doers + narrow, done + some)
        for verb in verbs:
            self._enter("VERB", self._key(verb), NEAR, every)
        for nouns, turn in (doers, q.turned), (done, tuple):
            for noun in nouns:
                self._enter("NOUN", self._key(noun), NEAR, turn(every))
        for noun in narrow:
            self._enter("NOUN", self._key(noun), NEAR, q.turned(steps([*doers, noun], done + some)))
        for noun in some:
            others = q.turned(steps([], some)) if "mutual" in family else ()
            own = (*steps(doers + narrow, [*done, noun]), *(s for s in others if s.reverse))
            self._enter("NOUN", self._key(noun), NEAR, own)
        if "mutual" in family:
            for name, _ in every:
                for symbol in "VERB", "NOUN":
                    for key in self._keys[name], self._bare(self._keys[name]):
                        if name not in some:
                            self._enter(
                                symbol, key, EXACT, (q.Step(name), q.Step(name, True)), name
                            )
        return every

    def _passives(self, verbs: Iterable[str]) -> list[str]:
        keys = {(*self._key(verb), "by") for verb in verbs}
        return [name for name, key in self._keys.items() if key in keys]

    def _own_words(self, name: str, asked_as: Sequence[str]) -> None:
        key, step = self._keys[name], q.Step(name)
        bare, inverse = self._bare(key), q.Step(name, True)
        bare = bare[1:] if len(bare) > 1 and bare[0] in ("be", "can", "have") else bare

        def enter(symbol: str, key: Key, cost: float, step: q.Step) -> None:
            self._enter(symbol, key, cost, (step,), name)

        self.phrases.add(bare, Entry("STATE", q.Has((name,), truth=True), EXACT, name))
        is_noun = frame_of(name).shape in NOUN_SHAPES
        enter("NOUN", key if is_noun else tuple(name.split()), EXACT, step)
        if key[-1] == "of":
            enter("NOUN", bare, EXACT, inverse)
        # The lowest point is not the lowest of the `highest point`s.
        for word in bare if len(bare) > 1 and is_noun and not bare[0].endswith("est") else ():
            if word not in self._joints:
                enter("NOUN", (word,), LOOSE if word == bare[-1] else LOOSE + NEAR, step)
        if key[-1] == "by":
            verb, acting = bare, inverse
        elif root := self._root(name):
            verb, acting = root, inverse
        else:
            verb, acting = bare, step
            enter("VERB", key, NEAR / 2 * is_noun, step)
        if verb != key:
            enter("VERB", verb, EXACT if acting.reverse else NEAR / 2, acting)
        for ending in self._data["doers"]:
            if (len(ending) == 1) != verb[-1].endswith("e"):
                continue
            enter("NOUN", (*verb[:-1], verb[-1] + ending), EXACT, q.turned((acting,))[0])
        for word in bare[:-1] if is_noun else ():
            enter("VERB", (word,), LOOSE, step)
        for head, others in self._lexicon.english["synonyms"].items():
            for other in (head, *others) if verb[0] in (head, *others) else ():
                enter("VERB", (other, *verb[1:]), LOOSE, acting)
                if is_noun and acting == step:
                    enter("NOUN", (other, *verb[1:]), LOOSE, step)
        for phrase in filter(None, map(self._key, asked_as)):
            enter("NOUN", phrase, NEAR, step)
            enter("VERB", phrase, LOOSE, acting)

    def _root(self, name: str) -> Key:
        """The verb of a doer's name: `own`, of `owner`."""
        for ending in self._data["doers"] if " " not in name else ():
            stem = name.removesuffix("s").removesuffix(ending)
            is_cut = 2 < len(stem) < len(name) - name.endswith("s")
            if is_cut and (words := self._lexicon.words(stem)) and words[0].form == "plain":
                return (stem,)
        return ()

    def _enter(self, symbol: str, key: Key, cost: float, steps: q.Steps, source: str = "") -> None:
        self._senses[symbol, key, cost, source].extend(steps)

    def _relations(self) -> None:
        for (symbol, key, cost, source), steps in self._senses.items():
            relation = q.Relation(tuple(dict.fromkeys(steps)))
            self.phrases.add(key, Entry(symbol, relation, cost + LOOSE * (not steps), source))

    # Scales.

    def _amount(self, by: Sequence[str]) -> q.Amount:
        """Predicates of just those names come before any that have one among their words."""
        exact: list[tuple[tuple[str, ...], int]] = []
        loose: list[tuple[tuple[str, ...], int]] = []
        for entry in by:
            names, sign = entry.lstrip("-").split("|"), -1 if entry[0] == "-" else 1
            found = [name for name in names if name in self._keys]
            exact += [(tuple(found), sign)] if found else []
            wider = (p for p in self._keys if " " in p and not set(p.split()).isdisjoint(names))
            loose += [((name,), sign) for name in wider]
            if not exact:
                exact, loose = loose, []
        return q.Amount((*exact, *loose))

    def _scale(self, name: str, scale: Mapping[str, Any]) -> q.Measure:
        measure: q.Measure = self._amount(scale["by"]) if scale["by"] else UNMEASURED
        if kinds := scale.get("peopled"):
            people = self._amount(self._data["scales"]["population"]["by"])
            measure = q.Amount(self._amount(scale["by"]).groups, (tuple(kinds), people))
        measures = [(measure, NEAR / 2)]
        if name == "distance":
            measures.append((q.Distance(), NEAR))
        elif name == "density":
            top, bottom = (self._data["scales"][each]["by"] for each in ("population", "area"))
            measures.append((q.Ratio(self._amount(top), self._amount(bottom)), NEAR))
        for each, cost in measures:
            for sign, side in (1, "more"), (-1, "less"):
                for adjective in scale.get(side, ()):
                    self._adjective(adjective, Scale(each, sign), cost)
            for symbol, part in ("MEASURE", "nouns"), ("MEASURING", "verbs"):
                for text in scale.get(part, ()):
                    self.phrases.add(self._key(text), Entry(symbol, each, cost))
            for text in scale.get("outdoing", ()):
                self.phrases.add(self._key(text), Entry("OUTDOING", Scale(each, 1), cost))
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
                self.phrases.add(text.split(), Entry(symbol, scale, cost, source))

    def _own_adjectives(self, name: str) -> Iterator[str]:
        for ending, others in self._data["adjectives"].items():
            for word in (word for word in name.split() if word.endswith(ending)):
                yield from (word.removesuffix(ending) + other for other in others)

    def _given(
        self, families: Mapping[str, q.Steps], scales: Mapping[str, q.Measure], kinds: set[str]
    ) -> dict[str, Any]:
        for name in self._keys:
            for word in self._own_adjectives(name):
                if len(word) > 2 and self._lexicon.words(word)[0].real:
                    self._adjective(word, Scale(q.Amount((((name,), 1),)), 1), NEAR, name)
        places = [
            *self._named(self._data["within"]),
            *(p for p in self._keys if p in kinds and frame_of(p).wh != "who"),
        ]
        within = tuple(map(q.Step, dict.fromkeys([LOCATION, *places])))
        forward = tuple(q.Step(name) for name in self._keys if name != "kind")
        every = (*forward, *q.turned(forward))
        inside = q.Relation(within, within, every)
        people, units = data("words")["people"], self._data["units"]
        by_unit: dict[str | None, q.Measure] = {None: scales["price"]}
        by_unit |= {unit: self._amount(by) for unit, by in units.items()}
        return {
            "IN": inside,
            "HAS": q.Relation((*q.turned(within), *families["own"], *families["sell"]), (), every),
            "OF": q.Relation(within, within, every),
            "FROM": q.Relation(families["born"], within, every),
            "SOMEHOW": q.Relation((), (), every),
            "JOB": q.Relation(families["job"]),
            "DURATION": scales["duration"],
            "AGE": scales["age"],
            "HEADCOUNT": scales["headcount"],
            "OTHERS": OTHERS,
            "SELL": q.Relation(families["sell"]),
            "WHERE": (*within, *families["work"], *families["flow"]),
            "PRICE": scales["price"],
            "UNITS": by_unit,
            "OPEN": q.Open(tuple(self._named(self._data["hours"]))),
            "ANYTHING": q.Anything(),
            "WHO": q.People(tuple(people["kinds"]), tuple(self._named(people["traits"]))),
            "PLACES": q.Bodies(walking=False),
            "ALWAYS": ALWAYS,
            "ONE": ONE,
            "NONE": Quantity(0.0),
        }
