"""Every way to take each stretch of a line: as a name, a kind, a value, a verb, an amount."""

from collections.abc import Callable
from typing import Any

from townsfolk.inflection import is_plural
from townsfolk.knowledge import KIND
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.values import (
    LONGEST_NAME,
    STARTS_AMOUNTS,
    UNITS,
    WORDS,
    Quantity,
    leading_amounts,
    stem,
)
from townsfolk.language import Reader
from townsfolk.language.roles import IDLE, Role
from townsfolk.language.words import Word
from townsfolk.messages import COIN
from townsfolk.reasoning import phrases
from townsfolk.reasoning.chart import Edge
from townsfolk.reasoning.lists import alternatives, data, general, is_averse, is_superlative
from townsfolk.reasoning.meanings import Valued
from townsfolk.reasoning.naming import NAMING, Namer
from townsfolk.reasoning.phrases import LOOSE, NEAR
from townsfolk.reasoning.setting import Setting
from townsfolk.reasoning.vocabulary import Vocabulary

PASSING = 0.05
"""The cost of passing over idle words, so that a reading which uses them comes first."""
LONGEST_STRANGER = 2


class Lattice:
    """Word `n` starts at place `2n`. A possessive's `'s` starts one place later."""

    def __init__(
        self,
        reader: Reader,
        words: list[Word],
        line: str,
        known: Vocabulary,
        setting: Setting,
        defined: Callable[[str], q.Things | None] = lambda _: None,
    ) -> None:
        """`defined` reads a definition."""
        self.is_asked = bool(words) and words[-1].pause == "?" and words[-1].text != "one"
        self._reader, self._words, self._setting = reader, words, setting
        self._trees = phrases.common_phrases(), known.phrases
        self._within: q.Steps = known.given["IN"].onward
        self.vouched = q.Relation((q.Step(setting.vouched),), self._within)
        self.edges: list[dict[str, list[Edge]]] = [{} for _ in range(2 * len(words) + 1)]
        self._passes: list[set[int]] = [set() for _ in self.edges]
        self._namer = Namer(reader, words, line, setting, defined, self._add)
        for at, word in enumerate(words):
            self._enter(at, word)
            if at and not self.edges[2 * at].keys().isdisjoint(("NOUN", "KIND")):
                # `Ann's double` is hers, and does not say that she is one.
                self.edges[2 * at - 1].pop("be", None)
        self.onward = self._close()
        """For each place, those that only idle words part from it."""

    def _add(self, start: int, end: int, symbol: str, value: Any = None, cost: float = 0) -> None:
        place = 2 * end - self._words[end - 1].owns
        if symbol == phrases.IDLE:
            self._passes[2 * start].add(place)
        else:
            self.edges[2 * start].setdefault(symbol, []).append(Edge(place, value, cost))

    def _close(self) -> list[set[int]]:
        onward = [{at} for at in range(len(self.edges))]
        for at in reversed(range(len(self.edges))):
            here = self.edges[at]
            for later in sorted(self._passes[at]):
                onward[at] |= onward[later]
                for symbol, edges in self.edges[later].items():
                    own = here.get(symbol, [])
                    new = (e for e in edges if all(e[:2] != other[:2] for other in own))
                    here[symbol] = own + [Edge(end, v, cost + PASSING) for end, v, cost in new]
        return onward

    def _enter(self, at: int, word: Word) -> None:
        words = self._words
        self._add(at, at + 1, word.text)
        if word.lemma != word.text:
            self._add(at, at + 1, word.lemma)
        if word.owns:
            self.edges[2 * at + 1] = {each: [Edge(2 * at + 2, None)] for each in ("'s", "be")}
        end, idiom = self._reader.lexicon.idiom(words, at)
        if idiom and all(each.role in IDLE for each in idiom):
            self._add(at, end, phrases.IDLE)
        # The reader takes any adverb for a filler, `longest` among them.
        if word.role in IDLE and word.text in self._reader.lexicon.vocabulary:
            is_aside = not at or word.pause or words[at - 1].pause or at == len(words) - 1
            if is_aside or word.role is not Role.ADDRESS:
                self._add(at, at + 1, phrases.IDLE)
        merged: dict[tuple[int, str, float], list[q.Relation]] = {}
        common, own = self._trees
        for end, entry in common.at(words, at) + own.at(words, at):
            if entry.source and not self._setting.tables.has(entry.source):
                continue
            if entry.symbol == "pronoun":
                self._pronoun(at, end, entry.value)
            elif entry.symbol == "STATE" and not self._setting.tables.column(entry.source).is_truth:
                continue
            elif entry.symbol in ("VERB", "NOUN"):
                merged.setdefault((end, entry.symbol, entry.cost), []).append(entry.value)
            else:
                self._add(at, end, *entry[:3])
        for (end, symbol, cost), senses in merged.items():
            self._relation(at, end, symbol, senses, cost)
        counts = word.role is Role.NUMBER or word.text in STARTS_AMOUNTS
        for length, amount in leading_amounts([w.typed for w in words[at:]]) if counts else ():
            self._add(at, at + length, "AMOUNT", amount)
        if word.stem in UNITS or self._setting.goods.get(word.text) == COIN:
            self._add(at, at + 1, "UNIT", Quantity(1.0, *UNITS.get(word.stem, (COIN, 1.0))))
        self._values(at)
        before = max(2 * at - 2, 0)
        is_picked = bool(self._passes[before]) or "other" in self.edges[before]
        self._namer.enter(at, self.edges[2 * at], is_picked)
        self._roles(at)
        if self._setting.vouched and word.role is Role.CONTENT and not is_averse(word.lemma):
            self._vouch(at, self._setting.vouched)
        elif word.role in NAMING:
            self._guess(at, word)
            self._strangers(at)

    def _relation(
        self, at: int, end: int, symbol: str, senses: list[q.Relation], cost: float
    ) -> None:
        """A noun or a verb in all its senses, and whatever else its form lets it be."""
        words, word = self._words, self._words[at]
        steps = tuple({step: None for sense in senses for step in sense.steps})
        is_hinted = all(sense.is_hinted for sense in senses if sense.steps) and bool(steps)
        is_placed = end > at + 1 and words[end - 1].text in data("words")["placing"]
        relation = q.Relation(steps, self._within if is_placed else (), (), is_hinted)
        self._add(at, end, symbol, relation, cost)
        if not is_hinted and self.vouched.steps[0] in steps:
            self._add(at, end, "TOLD")
        if symbol == "NOUN" and end > at + 1 and is_superlative(word.text):
            # The highest point of all is the highest of the `highest point`s.
            self._add(at + 1, end, "NOUN", relation, cost)
        if symbol == "NOUN" and is_plural(words[end - 1].text):
            self._add(at, end, "NOUNS", relation, cost)
        if symbol == "VERB" and (
            word.form not in ("plain", "s") or word.role is Role.PREPOSITION or end > at + 1
        ):
            self._add(at, end, "PART", relation, cost)
        if symbol == "VERB" and word.form == "past" and cost < LOOSE:
            self._add(at, end, "DONE", relation, cost)

    def _roles(self, at: int) -> None:
        """Where there are things of the kind `shop`, not every seller is a shop."""
        here = self.edges[2 * at]
        kinds = {edge.end for edge in here.get("KIND", ()) if not edge.cost}
        if roles := [e for e in here.get("NOUN", ()) if not (e.cost and e.end in kinds)]:
            here["ROLE"] = roles

    def _pronoun(self, at: int, end: int, pronoun: str) -> None:
        setting, typed = self._setting, self._words[at].text
        if pronoun in ("you", "your"):
            self._add(
                at, end, "NAME" if pronoun == "you" else "WHOSE", q.Named((setting.listener,))
            )
        elif pronoun == "them" and len(them := setting.them()) > 1:
            self._add(at, end, "THEM", q.Named(tuple(them)))
        else:
            # In `is Ann older than her husband`, the line itself says who she is.
            before = (n for n in range(at) if self._words[n].role is Role.CONTENT)
            named = (edge for n in before for edge in self.edges[2 * n].get("NAME", ()))
            names = (edge.value for edge in named if edge.cost < LOOSE)
            for place, things in enumerate([*names][:1] or setting.it(typed)):
                self._add(
                    at, end, "WHOSE" if pronoun == "its" else "IT", things, NEAR * place + NEAR / 2
                )

    def _values(self, at: int) -> None:
        words, rolls = self._words, self._setting.tables.atlas.rolls
        if words[at].role is Role.ARTICLE or "$open" in self.edges[2 * at]:
            return
        for end in range(at + 1, min(at + LONGEST_NAME, len(words)) + 1):
            if end > at + 1 and all(words[end - 2].typed not in roll.words for roll in rolls):
                break
            text = stem(" ".join([word.typed for word in words[at:end]]))
            for form in dict.fromkeys((text, words[at].stem if end == at + 1 else text)):
                if uses := self._uses(form):
                    self._value(at, end, uses, 0 if form in uses else NEAR)
                    break

    def _strangers(self, at: int) -> None:
        for end in range(at + 1, min(at + LONGEST_STRANGER, len(self._words)) + 1):
            if (last := self._words[end - 1]).role not in NAMING:
                break
            if general().isdisjoint((last.stem, last.text)):
                self._add(at, end, "STRANGER", q.Stranger(last.stem))

    def _uses(self, text: str) -> dict[str, list[str]]:
        tables = self._setting.tables
        uses = tables.uses(text)
        for other in data("words")["namesakes"].get(text, ()) if not uses else ():
            uses |= {name: each for name, each in tables.uses(other).items() if KIND in each}
        for predicate in alternatives().get(text, ()):
            if tables.has(predicate):
                uses.setdefault(text, []).append(predicate)
        return uses

    def _value(self, at: int, end: int, uses: dict[str, list[str]], cost: float) -> None:
        predicates = {predicate: None for each in uses.values() for predicate in each}
        if groups := [predicate for predicate in WORDS["grouping"] if predicate in predicates]:
            kinds = tuple(name for name, each in uses.items() if not {*each}.isdisjoint(groups))
            self._add(at, end, "KIND", q.Kind(kinds, tuple(dict.fromkeys((*groups, KIND)))), cost)
            cost += NEAR
        elif cost and len(uses) > 1:
            # Where the values are `North Wing` and `South Wing`, a wing is one of them.
            self._add(at, end, "NOUN", q.Relation(tuple(map(q.Step, predicates))), cost)
        self._add(at, end, "VALUE", Valued(tuple(uses), tuple(predicates)), cost)

    def _vouch(self, at: int, predicate: str) -> None:
        """A word that means nothing else may mean the predicate."""
        meant = ("VERB", "NOUN", "NAME", "VALUE", "STATE", "ADJECTIVE")
        if self.edges[2 * at].keys().isdisjoint(meant):
            relation = q.Relation((q.Step(predicate),), is_hinted=True)
            for symbol in ("VERB", "PART", "NOUN") if self._words[at].form else ("NOUN",):
                self._add(at, at + 1, symbol, relation, LOOSE)

    def _guess(self, at: int, word: Word) -> None:
        """A word that means nothing in this game may still stand where a noun or a verb does."""
        here = self.edges[2 * at]
        if not any(
            edge.cost < LOOSE for symbol in ("NAME", "KIND") for edge in here.get(symbol, ())
        ):
            self._add(at, at + 1, "NAMELESS", q.Anything())
            if word.form and here.keys().isdisjoint(("VERB", "MEASURING", "VALUE", "ADJECTIVE")):
                self._add(at, at + 1, "UNHEARD")
        before = self._words[at - 1].text if at else ""
        if "$sorts_of" in here and is_plural(word.text):
            here.pop("NOUN", None)
            here.pop("ROLE", None)
        if (before == "what" and "KIND" in here) or (before == "many" and is_plural(word.text)):
            for symbol in "VERB", "PART", "UNHEARD":
                here.pop(symbol, None)
