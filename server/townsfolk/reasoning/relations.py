"""The nouns and verbs for a game's predicates, and which way round each takes them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Any

from townsfolk.inflection import is_plural
from townsfolk.knowledge.survey import algebra as q
from townsfolk.reasoning.lists import data, is_superlative
from townsfolk.reasoning.phrases import EXACT, LOOSE, NEAR, Entry, Phrases
from townsfolk.reasoning.predicates import Key, Predicates
from townsfolk.wording.shapes import frame_of

NOUN_SHAPES = ("noun", "plural", "label")


class Relations:
    """A verb's steps lead from who does it to what it is done to; a noun's, from what has it."""

    def __init__(
        self, names: Predicates, asked_as: Mapping[str, Sequence[str]], phrases: Phrases
    ) -> None:
        self._names, self._data, self._phrases = names, data("relations"), phrases
        self._senses: dict[tuple[str, Key, float, str], list[q.Step]] = defaultdict(list)
        self.families = {name: self._family(each) for name, each in self._data["relations"].items()}
        for name in names.keys:
            is_noun = frame_of(name).shape in NOUN_SHAPES
            self._nouns(name, is_noun)
            if not is_superlative(name) or asked_as[name]:
                self._verbs(name, is_noun, asked_as[name])
        for (symbol, key, cost, source), steps in self._senses.items():
            relation = q.Relation(tuple(dict.fromkeys(steps)))
            phrases.add(key, Entry(symbol, relation, cost + LOOSE * (not steps), source))

    def _family(self, family: Mapping[str, Any]) -> q.Steps:
        """Enter the words of a family of relations, and give its steps from doer to done."""
        verbs = family.get("verbs", [])
        doers, narrow, done, some = (family.get(p, []) for p in ("doers", "narrow", "done", "some"))
        namesakes = [each.split("|") for each in narrow]
        narrow = [noun for nouns in namesakes for noun in nouns]

        def steps(doers: list[str], done: list[str]) -> q.Steps:
            backward = self._names.named(
                [*doers, *self._passives(verbs), *(f"{d} of" for d in done)]
            )
            forward = self._names.named([*verbs, *done, *(f"{doer} of" for doer in doers)])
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
            self._enter("VERB", self._names.key(verb), NEAR, every)
        for nouns, turn in (doers, q.turned), (done, tuple):
            for noun in nouns:
                # `good` is not one of the `goods`.
                key = (noun,) if is_plural(noun) else self._names.key(noun)
                self._enter("NOUN", key, NEAR, turn(every))
        for nouns in namesakes:
            own = q.turned(steps([*doers, *nouns], done + some))
            for noun in nouns:
                self._enter("NOUN", self._names.key(noun), NEAR, own)
        for noun in some:
            others = q.turned(steps([], some)) if "mutual" in family else ()
            own = (*steps(doers + narrow, [*done, noun]), *(s for s in others if s.reverse))
            self._enter("NOUN", self._names.key(noun), NEAR, own)
        for name, _ in every if "mutual" in family else ():
            key, both_ways = self._names.keys[name], (q.Step(name), q.Step(name, True))
            for symbol, words in product(("VERB", "NOUN"), (key, self._names.bare(key))):
                if name not in some:
                    self._enter(symbol, words, EXACT, both_ways, name)
        return every

    def _passives(self, verbs: Iterable[str]) -> list[str]:
        keys = {(*self._names.key(verb), "by") for verb in verbs}
        return [name for name, key in self._names.keys.items() if key in keys]

    def _core(self, name: str) -> Key:
        """`swim`, of `can swim in`."""
        bare = self._names.bare(self._names.keys[name])
        return bare[1:] if len(bare) > 1 and bare[0] in self._data["helpers"] else bare

    def _nouns(self, name: str, is_noun: bool) -> None:
        key, core, forward = self._names.keys[name], self._core(name), (q.Step(name),)
        self._phrases.add(core, Entry("STATE", q.Has((name,), truth=True), EXACT, name))
        self._enter("NOUN", key if is_noun else tuple(name.split()), EXACT, forward, name)
        if key[-1] == "of":
            self._enter("NOUN", core, EXACT, q.turned(forward), name)
        # The lowest point is not the lowest of the `highest point`s.
        for word in core if len(core) > 1 and is_noun and not is_superlative(name) else ():
            if word not in self._names.joints:
                self._enter("NOUN", (word,), LOOSE + NEAR * (word != core[-1]), forward, name)
        for word in core[:-1] if is_noun else ():
            self._enter("VERB", (word,), LOOSE, forward, name)

    def _verbs(self, name: str, is_noun: bool, asked_as: Sequence[str]) -> None:
        key, forward, root = self._names.keys[name], (q.Step(name),), self._root(name)
        is_passive = bool(root) or key[-1] == "by"
        verb, acting = root or self._core(name), q.turned(forward) if is_passive else forward

        def enter(symbol: str, key: Key, cost: float, steps: q.Steps) -> None:
            self._enter(symbol, key, cost, steps, name)

        if not is_passive:
            enter("VERB", key, NEAR / 2 * is_noun, forward)
        if verb != key:
            enter("VERB", verb, EXACT if is_passive else NEAR / 2, acting)
        if verb != key and not is_noun:
            # Who is `coached by` someone has a coach, and who `camps at` a place has a camp.
            enter("NOUN", verb, NEAR, forward)
        if is_passive and len(verb) == 2:
            # `key held by` is asked as `who holds the key to`.
            for article, joint in product(((), ("the",), ("a",)), ((), ("to",), ("of",), ("for",))):
                enter("VERB", (verb[1], *article, verb[0], *joint), NEAR / 2, acting)
        for ending in self._data["doers"]:
            if (len(ending) == 1) == verb[-1].endswith("e"):
                enter("NOUN", (*verb[:-1], verb[-1] + ending), EXACT, q.turned(acting))
        if verb[-1].endswith("y"):
            enter("NOUN", (*verb[:-1], f"{verb[-1][:-1]}ier"), EXACT, q.turned(acting))
        for head, others in self._names.lexicon.english["synonyms"].items():
            for other in (head, *others) if verb[0] in (head, *others) else ():
                enter("VERB", (other, *verb[1:]), LOOSE, acting)
                if is_noun and not is_passive:
                    enter("NOUN", (other, *verb[1:]), LOOSE, forward)
        for phrase in filter(None, map(self._names.key, asked_as)):
            for symbol, steps, cost in ("NOUN", forward, NEAR), ("VERB", acting, LOOSE):
                hint = q.Relation(steps, is_hinted=True)
                self._phrases.add(phrase, Entry(symbol, hint, cost, name))

    def _root(self, name: str) -> Key:
        """The verb of a doer's name: `own`, of `owner`."""
        for ending in self._data["doers"] if " " not in name else ():
            stem = name.removesuffix("s").removesuffix(ending)
            is_cut = 2 < len(stem) < len(name) - name.endswith("s")
            if is_cut and (words := self._names.lexicon.words(stem)) and words[0].form == "plain":
                return (stem,)
        return ()

    def _enter(self, symbol: str, key: Key, cost: float, steps: q.Steps, source: str = "") -> None:
        self._senses[symbol, key, cost, source].extend(steps)
