"""The ways of asking for each predicate: built in, given by the author, or read off its name."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise
from typing import Any

from townsfolk.language.english import wordings
from townsfolk.language.question import Sense
from townsfolk.language.words import CONTENT, DETERMINERS, IDLE, Lexicon, Word

SLOT = "x"
GLUE = DETERMINERS | IDLE | {"auxiliary", "speaker", "listener", "pronoun", "conjunction"}
NAMED, GIVEN, BUILT_IN = range(3)
"""Where a phrasing comes from. Of two that fit as well, the earlier kind is tried first."""


@dataclass(slots=True, eq=False)
class Meaning:
    """What a group of phrasings asks for."""

    senses: tuple[Sense, ...]
    fits: frozenset[str]
    """The question words that it can answer."""
    also: frozenset[str] = frozenset()
    """Words that are at home in such a question, without making one."""
    strictness: str = ""


@dataclass(slots=True, eq=False)
class Phrasing:
    text: str
    meaning: Meaning
    needs: frozenset[str]
    """Lemmas; one marked `<` must act on the subject, and one marked `>` must follow it."""
    origin: int
    loose: bool = False
    """A lone verb, which says too little unless the line is plainly a question."""
    lemmas: frozenset[str] = field(init=False)
    order: int = field(default_factory=count().__next__)

    def __post_init__(self) -> None:
        self.lemmas = frozenset(need.lstrip("<>") for need in self.needs)


def marks(words: Sequence[Word], slot: int) -> list[str]:
    """Each word's lemma, marked with its side of the subject as if the sentence were active."""
    marked = []
    passive = False
    for at, word in enumerate(words):
        if at != slot:
            before = at < slot
            if word.form == "past" and word.role != "auxiliary":
                by = at + 1 < len(words) and words[at + 1].text == "by"
                before = not by if before else passive or by
            elif word.lemma == "be":
                passive = True
            marked.append(("<" if before else ">") + word.lemma)
    return marked


class Phrasebook:
    def __init__(self, lexicon: Lexicon, predicates: Mapping[str, Sequence[str]]) -> None:
        """`predicates` gives the `asked_as` of every predicate in the game."""
        self.predicates = predicates
        self._lexicon = lexicon
        self._entries: Mapping[str, Any] = lexicon.english["predicates"]
        self._answers: Mapping[str, list[str]] = lexicon.english["answers"]
        self._bearers = self._find_bearers()
        self.cues: set[str] = set()
        """Every word that is at home in some question."""
        self.pairs: set[tuple[str, str]] = set()
        """Neighbouring words in the author's phrases."""
        phrasings = [p for name in self._entries for p in self._built_in(name)]
        phrasings += [p for key in predicates for p in self._authored(key)]
        self.index: dict[str, list[Phrasing]] = defaultdict(list)
        """Each phrasing under its rarest word, so that a line meets only a few."""
        uses = Counter(need for phrasing in phrasings for need in phrasing.lemmas)
        for phrasing in phrasings:
            rarest = min(sorted(phrasing.needs), key=lambda need: uses[need.lstrip("<>")])
            self.index[rarest].append(phrasing)
        self.index = dict(self.index)
        self.cues.update(uses)
        self.attributes = {next(iter(p.lemmas)) for p in phrasings if len(p.needs) == 1}
        """Words that ask for a predicate all by themselves."""

    def _find_bearers(self) -> dict[str, list[str]]:
        """The game's predicates that each built-in one stands for."""
        bearers = {
            name: [key for key in (name, *entry.get("names", ())) if key in self.predicates]
            for name, entry in self._entries.items()
        }
        taken = {key for keys in bearers.values() for key in keys}
        for key, asked_as in self.predicates.items():
            if key not in taken:
                for name, entry in self._entries.items():
                    if not bearers[name] and {name, *entry.get("names", ())} & set(asked_as):
                        bearers[name].append(key)
        return bearers

    def _built_in(self, name: str) -> Iterator[Phrasing]:
        entry, bearers = self._entries[name], self._bearers
        senses = [Sense(key) for key in bearers[name]]
        for other, its in self._entries.items():
            if other in entry.get("inverse", ()) or name in its.get("inverse", ()):
                senses += [Sense(key, reverse=True) for key in bearers[other]]
        if not bearers[name]:
            senses += [Sense(k) for o in entry.get("otherwise", ()) for k in bearers.get(o, ())]
        meaning = self._meaning(tuple(senses) or (Sense(name),), [name])
        for template in entry.get("asked", ()):
            for text in wordings(template):
                if needs := self._needs(self._lexicon.phrase(text)):
                    yield Phrasing(text, meaning, needs, BUILT_IN)

    def _meaning(self, senses: tuple[Sense, ...], names: list[str]) -> Meaning:
        def lemmas(part: str) -> frozenset[str]:
            templates = (t for name in names for t in self._entries[name].get(part, ()))
            texts = (text for template in templates for text in wordings(template))
            return frozenset(word.lemma for text in texts for word in self._lexicon.phrase(text))

        levels = self._lexicon.english["strictness"].items()
        strictness = next((level for level, held in levels if set(names) & set(held)), "")
        also = lemmas("also")
        self.cues |= also
        return Meaning(senses, lemmas("fits") | {"what"}, also, strictness)

    def _needs(self, words: list[Word]) -> frozenset[str]:
        slot = next((at for at, word in enumerate(words) if word.text == SLOT), None)
        if slot is None:
            return frozenset(word.lemma for word in words)
        # Only a verb or a preposition changes its meaning with its side.
        rest = words[:slot] + words[slot + 1 :]
        return frozenset(
            mark if word.form or word.role == "preposition" else word.lemma
            for word, mark in zip(rest, marks(words, slot), strict=True)
            if word.lemma != "be"
        )

    def _authored(self, key: str) -> Iterator[Phrasing]:
        name = self._telling(key)
        if not name:
            return
        names = [entry for entry, keys in self._bearers.items() if key in keys]
        by_name = self._meaning((Sense(key),), names)
        by_verb = Meaning(by_name.senses, by_name.fits, by_name.also, by_name.strictness)
        if not names:
            by_name.fits, by_verb.fits = self._guess_fits(key, name)
        given = [words for text in self.predicates[key] if (words := self._telling(text))]
        asks = {word.lemma for words in given for word in words if word.role == "question"}
        by_name.fits |= asks
        by_verb.fits |= asks
        by_name.also = by_verb.also = by_name.also.union(
            word.lemma for words in (name, *given) for word in words if word.role != "question"
        )
        yield from self._from_name(key, name, by_name, by_verb, plain=bool(names))
        for words in given:
            text = " ".join(word.text for word in words)
            yield Phrasing(text, by_verb, self._needs(words), GIVEN, _is_verb(words))

    def _from_name(
        self, key: str, name: list[Word], by_name: Meaning, by_verb: Meaning, plain: bool
    ) -> Iterator[Phrasing]:
        lemmas = frozenset(word.lemma for word in name)
        first, last = name[0], name[-1]
        acted_on = first.form == "past" and last.text == "by"
        if acted_on or (len(name) == 1 and first.form == "s"):
            # `drops` and `dropped by` say who does what, so the other way round is in reverse.
            side, other = "<>" if acted_on else "><"
            reverse = Meaning((Sense(key, reverse=True),), by_verb.fits | {"who"}, by_verb.also)
            yield Phrasing(key, by_verb, frozenset({side + first.lemma}), NAMED)
            for asks in ("who", "what"):
                yield Phrasing(key, reverse, frozenset({asks, other + first.lemma}), GIVEN)
            yield Phrasing(key, by_name, lemmas | {"of"}, NAMED)
        yield Phrasing(key, by_name, lemmas, NAMED, _is_verb(name))
        if len(name) == 1:
            for form in self._relatives(first.text):
                yield Phrasing(form, by_verb, frozenset({form}), GIVEN, loose=True)
        elif not plain and last.role == CONTENT and last.lemma not in self.cues:
            yield Phrasing(last.text, by_name, frozenset({last.lemma}), BUILT_IN)

    def _telling(self, text: str) -> list[Word]:
        """The words of an author's phrase that tell it from others."""
        plain = self._lexicon.words(text)
        self.pairs.update((first.lemma, second.lemma) for first, second in pairwise(plain))
        words = self._lexicon.phrase(text)
        kept = [word for word in words if word.role not in GLUE and word.text != "of"]
        if kept and words[-1].text == "of":
            kept.append(words[-1])
        return kept if any(word.role != "question" for word in kept) else words

    def _guess_fits(self, key: str, name: list[Word]) -> tuple[frozenset[str], frozenset[str]]:
        """The question words that suit an unfamiliar predicate's name, and those for its verbs."""
        lemmas = {word.lemma for word in name}
        for asks in ("where", "when", "why", "who"):
            ends = tuple(end[1:] for end in self._answers[asks] if end[0] == "-")
            if lemmas.intersection(self._answers[asks]) or key.endswith(ends):
                return frozenset({"what", asks}), frozenset({"what", asks})
        return frozenset(self._answers["any name"]), frozenset(self._answers["any verb"])

    def _relatives(self, text: str) -> set[str]:
        """`found` for `founder`, and `dangerous` for `danger`."""
        forms, relatives = self._lexicon.morphology, set()
        for ending, others in self._lexicon.english["endings"].items():
            ending = ending.lstrip("-")
            if text.endswith(ending) and len(root := text.removesuffix(ending)) > 2:
                roots = (root, root[:-1]) if root[-1] == root[-2] else (root,)
                for form in (start + other.lstrip("-") for start in roots for other in others):
                    if form in forms.verbs:
                        relatives.add(form)
                    elif form in forms.adjectives or form in forms.nouns:
                        relatives.add(forms.lemma(form))
        return {form for form in relatives if self._lexicon.words(form)[0].role == CONTENT}


def _is_verb(words: Iterable[Word]) -> bool:
    first, *rest = words
    return bool(first.form) and not rest
