"""Every way to take each stretch of a line: as a name, a kind, a value, a verb, an amount."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from townsfolk.inflection import head, is_plural
from townsfolk.knowledge import KIND
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.shelves import ids
from townsfolk.knowledge.survey.tables import OpenTables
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
from townsfolk.language.names import MOST_SHARERS
from townsfolk.language.roles import IDLE, Role
from townsfolk.language.words import Word
from townsfolk.messages import COIN
from townsfolk.names import key_of
from townsfolk.reasoning import phrases
from townsfolk.reasoning.chart import Edge
from townsfolk.reasoning.lists import alternatives, data, general, is_averse
from townsfolk.reasoning.meanings import Valued
from townsfolk.reasoning.phrases import LOOSE, NEAR
from townsfolk.reasoning.vocabulary import Vocabulary

PASSING = 0.05
"""The cost of passing over idle words, so that a reading which uses them comes first."""
LONGEST_STRANGER = 2
LEADING = (Role.ARTICLE, Role.PREPOSITION)
NAMING = (Role.CONTENT, Role.KIND)


@dataclass(slots=True)
class Setting:
    """What the words of one line may refer to, for one NPC."""

    tables: OpenTables
    earned: Callable[[Sequence[str]], Sequence[str]]
    """Of the subjects that a name found, those that are no secret."""
    goods: Mapping[str, str]
    listener: str
    world: str
    it: Callable[[str], Sequence[q.Things]]
    """What a pronoun may stand for."""
    them: Callable[[], Sequence[str]]
    coins: Callable[[], int]
    meaning: Callable[[str], str]
    """How the author defines a subject, if they do."""
    vouched: str = ""
    """The predicate that the line is known to ask about."""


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
        self._defined = defined
        self.is_asked = bool(words) and words[-1].pause == "?" and words[-1].text != "one"
        self._reader, self._words, self._line, self._setting = reader, words, line, setting
        self._trees = phrases.common_phrases(), known.phrases
        self._world = stem(setting.world).split()
        self._within: q.Steps = known.given["IN"].onward
        self.edges: list[dict[str, list[Edge]]] = [{} for _ in range(2 * len(words) + 1)]
        self._passes: list[set[int]] = [set() for _ in self.edges]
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
            steps = tuple({step: None for sense in senses for step in sense.steps})
            is_hinted = all(sense.is_hinted for sense in senses if sense.steps) and bool(steps)
            is_placed = end > at + 1 and words[end - 1].text in data("words")["placing"]
            relation = q.Relation(steps, self._within if is_placed else (), (), is_hinted)
            self._add(at, end, symbol, relation, cost)
            if symbol == "NOUN" and is_plural(words[end - 1].text):
                self._add(at, end, "NOUNS", relation, cost)
            if symbol == "VERB" and (
                word.form not in ("plain", "s") or word.role is Role.PREPOSITION or end > at + 1
            ):
                self._add(at, end, "PART", relation, cost)
            if symbol == "VERB" and word.form == "past" and cost < LOOSE:
                self._add(at, end, "DONE", relation, cost)
        counts = word.role is Role.NUMBER or word.text in STARTS_AMOUNTS
        for length, amount in leading_amounts([w.typed for w in words[at:]]) if counts else ():
            self._add(at, at + length, "AMOUNT", amount)
        if word.stem in UNITS or self._setting.goods.get(word.text) == COIN:
            self._add(at, at + 1, "UNIT", Quantity(1.0, *UNITS.get(word.stem, (COIN, 1.0))))
        self._values(at)
        self._names(at, word)
        if self._setting.vouched and word.role is Role.CONTENT and not is_averse(word.lemma):
            self._vouch(at, self._setting.vouched)
        elif word.role in NAMING:
            self._guess(at, word)
            self._strangers(at)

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

    def _names(self, at: int, word: Word) -> None:
        """Whole names of every length, and then the names that this word is a part of."""
        names, setting, words = self._reader.names, self._setting, self._words
        end, longest = len(words), True
        while end > at and (found := names.whole(words[:end], at, self._line))[1]:
            for key in setting.earned(found[1]):
                self._add(at, found[0], "NAME", q.Named((key,)), 0 if longest else NEAR)
                # `rumbas keeper` has lost its apostrophe.
                if words[found[0] - 1].typed.endswith("s") and not key.endswith("s"):
                    self._add(at, found[0], "WHOSE", q.Named((key,)), NEAR)
                if (text := setting.meaning(key)) and (things := self._defined(text)):
                    self._add(at, found[0], "KIND", things)
                if at and words[at - 1].role in LEADING and self._is_world(key):
                    self._add(at, found[0], "WORLD")
                if key in setting.goods:
                    self._add(at, found[0], "GOOD", setting.goods[key])
                longest = False
            end = found[0] - 1
        world = self._world
        if word.typed == world[0] and [w.typed for w in words[at : at + len(world)]] == world:
            self._add(at, at + len(world), "WORLD")
        if word.role in NAMING:
            self._parts_of_names(at, word)

    def _parts_of_names(self, at: int, word: Word) -> None:
        """Where there is a `yak`, that word is not short for `yak cheese`."""
        names, setting = self._reader.names, self._setting
        if not 0 < len(sharers := names.sharers.get(word.stem, ())) <= MOST_SHARERS:
            return
        is_whole = any(edge.end <= 2 * at + 2 for edge in self.edges[2 * at].get("NAME", ()))
        entries = [entry for name in sharers for entry in names.entries[name]]
        keys = {key: name for name, found in entries for key in setting.earned((found,))}
        heads = tuple(key for key, name in keys.items() if stem(head(name)) == stem(word.text))
        is_free = self.edges[2 * at].keys().isdisjoint(("NAME", "ADJECTIVE", "NOUN", "BEARING"))
        is_free = is_free and all(edge.cost for edge in self.edges[2 * at].get("VALUE", ()))
        is_name = not is_whole and word.text not in general()
        if is_name and len(keys) == 1:
            self._add(at, at + 1, "NAME", q.Named(tuple(keys)), NEAR / 2 if is_free else LOOSE)
        elif is_name and len(heads) == 1:
            self._add(at, at + 1, "NAME", q.Named(heads), LOOSE + NEAR)
        # `And the other pier?` asks about one of them, and not for a list.
        is_one = word is self._words[-1] and word.stem == word.text and self._is_picked(at)
        if len(heads) > 1 and not is_one:
            self._add(at, at + 1, "KIND", q.Called(heads), LOOSE)

    def _is_picked(self, at: int) -> bool:
        before = self.edges[max(2 * at - 2, 0)]
        return bool(self._passes[max(2 * at - 2, 0)]) or "other" in before

    def _is_world(self, key: str) -> bool:
        """Everything is in the world, and in a game's only country."""
        tables = self._setting.tables
        kin = tables.kin(ids([tables.atlas.thing(key)]))
        if len(kin) != 1:
            return key == key_of(self._setting.world)
        kinds = tables.column(KIND)
        return tables.text(kinds.values[kinds.rows(kin)[0]]) in data("words")["worlds"]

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
        if (before == "what" and "KIND" in here) or (before == "many" and is_plural(word.text)):
            for symbol in "VERB", "PART", "UNHEARD":
                here.pop(symbol, None)
