"""The forms of English words, from spaCy's lemma tables and rules."""

from functools import cache
from typing import Any

from townsfolk.language.tokens import Tokens

HISSES = ("se", "xe", "ze", "che", "she")
MISSING_PLURALS = {"staves": "staff"}
"""spaCy has this as the plural of `stave`, which few games mean."""


class Morphology:
    def __init__(self) -> None:
        self.tokens = Tokens()
        from spacy.util import load_language_data, registry

        paths = registry.lookups.get("en")

        def table(name: str) -> Any:
            return load_language_data(paths[name])

        index, exceptions = table("lemma_index"), table("lemma_exc")
        self.nouns = frozenset(index["noun"])
        self.verbs = frozenset(index["verb"])
        self.adjectives = frozenset(index["adj"])
        self._others = frozenset([*self.tokens.stop_words, *index["adv"], *exceptions["adj"]])
        self.adverbs = frozenset(index["adv"]) - self.nouns - self.adjectives - self.verbs
        """Words that can be nothing else."""
        self._rules: dict[str, tuple[tuple[str, ...], list[list[str]]]] = {
            part: (tuple(ending for ending, _ in rules), rules)
            for part, rules in table("lemma_rules").items()
        }
        self._plurals: dict[str, str] = {k: v[0] for k, v in exceptions["noun"].items()}
        self._plurals |= MISSING_PLURALS
        self._tenses: dict[str, str] = {k: v[0] for k, v in exceptions["verb"].items()}
        self._american: dict[str, str] = {
            british: american
            for british, american in table("lexeme_norm").items()
            if american.isalpha() and len(british) > 3
        }

    def stem(self, word: str) -> str:
        """A key that a noun shares with its plural and its possessive, even an invented noun."""
        word = self.singular(word.removesuffix("'s"))
        if word.endswith(HISSES):
            return word[:-1]
        return word[:-2] + "y" if word.endswith("ie") else word

    def singular(self, word: str) -> str:
        """spaCy's noun rules first, since its exceptions would make `axes` an `ax`."""
        word = self._american.get(word, word)
        if not word.endswith(("s", "men")) or word.endswith("ss") or len(word) < 3:
            return self._plurals.get(word, word)
        if word.endswith(("us", "men")) and word in self.nouns:
            return self._plurals.get(word, word)
        bases = list(self._bases(word, "noun"))
        if word.endswith("ves"):
            bases = [self._plurals.get(word, ""), *bases, bases[1]]
        for base in bases:
            if base in self.nouns and (len(base) > 2 or word not in self.nouns):
                return self.singular(base) if base.endswith("s") else base
        invented = bases[-1] if word.endswith("ves") else bases[0]
        whole = word.endswith("us") or word in self.nouns
        return self._plurals.get(word) or (word if whole else invented)

    def verb(self, word: str) -> str | None:
        """The plain form, if the word can be a verb."""
        word = self._american.get(word, word)
        if word in self._tenses:
            return self._tenses[word]
        if word in self.verbs:
            return word
        for base in self._bases(word, "verb"):
            # `diging` would pass by the rules, were `digging` not on record.
            if base in self.verbs and (
                word[-1] == "s" or f"{base}{base[-1]}ing" not in self._tenses
            ):
                return base
        return None

    def is_real(self, word: str) -> bool:
        if word in self.nouns or word in self.adjectives or word in self._others:
            return True
        if word in self._plurals or word in self._american or self.verb(word):
            return True
        return not (
            self.nouns.isdisjoint(self._bases(word, "noun"))
            and self.adjectives.isdisjoint(self._bases(word, "adj"))
        )

    def _bases(self, word: str, part: str) -> list[str]:
        endings, rules = self._rules[part]
        if not word.endswith(endings):
            return []
        return [word[: -len(ending)] + plain for ending, plain in rules if word.endswith(ending)]


morphology = cache(Morphology)
