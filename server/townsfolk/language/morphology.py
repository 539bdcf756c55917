"""The forms of English words, from spaCy's tokenizer and lemma tables. No model is needed."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

ACCENTS = re.compile("[\u0300-\u036f]")
LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe"}
    | {"\u0131": "i", "\u2018": "'", "\u2019": "'", "\u02bc": "'"}
)
WORD = re.compile(r"[^\W_]+(?:['`][^\W_]+)*")
HISSES = ("se", "xe", "ze", "che", "she")


def fold(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    return ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold().translate(LETTERS)))


class Morphology:
    def __init__(self) -> None:
        # spaCy takes most of a second to import, which commands that read no speech are spared.
        import spacy
        from spacy.util import load_language_data, registry

        nlp = spacy.blank("en")
        paths = registry.lookups.get("en")

        def table(name: str) -> Any:
            return load_language_data(paths[name])

        index, exceptions = table("lemma_index"), table("lemma_exc")
        self.nouns = frozenset(index["noun"])
        self.verbs = frozenset(index["verb"])
        self.adjectives = frozenset(index["adj"])
        self.adverbs = frozenset(index["adv"])
        self._others = frozenset([*nlp.Defaults.stop_words, *exceptions["adj"]])
        self._rules: dict[str, list[list[str]]] = table("lemma_rules")
        self._plurals: dict[str, str] = {k: v[0] for k, v in exceptions["noun"].items()}
        self._tenses: dict[str, str] = {k: v[0] for k, v in exceptions["verb"].items()}
        self._american: dict[str, str] = {
            british: american
            for british, american in table("lexeme_norm").items()
            if american.isalpha() and len(british) > 3
        }
        # Tokenizing the special cases once keeps players' words out of spaCy's vocabulary, which
        # never forgets one, and lets a reload read names on another thread.
        self._contractions = {
            text: [token.norm_.strip("'") for token in tokens]
            for text in nlp.tokenizer.rules  # type: ignore[attr-defined]
            if WORD.fullmatch(text) and text.islower() and len(tokens := nlp(text)) > 1
        }

    def split(self, word: str) -> list[str]:
        """`dont` is `do not`. A possessive keeps its apostrophe; any other word loses it."""
        if word.isalnum():
            return self._contractions.get(word) or [word]
        word = word.replace("`", "'")
        base = word.removesuffix("'s")
        return self._contractions.get(word) or [base.replace("'", "") + word[len(base) :]]

    def stem(self, word: str) -> str:
        """A key that a noun shares with its plural and its possessive, even an invented noun."""
        word = word.removesuffix("'s")
        word = self._singular(self._american.get(word, word))
        if word.endswith(HISSES):
            return word[:-1]
        if word.endswith(("ie", "fe")):
            return word[:-2] + ("y" if word[-2] == "i" else "f")
        return word

    def _singular(self, word: str) -> str:
        if word[-1] != "s":
            if word.endswith("men") and word not in self.nouns:
                return word[:-3] + "man"
            return self._plurals.get(word, word)
        less = word[:-1]
        if word.endswith("ves") and (word in self._plurals or less not in self.nouns):
            return self._plurals.get(word) or (less if less in self.verbs else word[:-3] + "f")
        if word.endswith("ss") or len(word) < 3:
            return word
        if less in self.nouns and not (word.endswith("us") and word in self.nouns):
            return less
        if word.endswith("ses") and word[:-2] in self.nouns:
            return self._singular(word[:-2])
        return self._plurals.get(word) or (word if word.endswith("us") else less)

    def verb(self, word: str) -> str | None:
        """The plain form, if the word can be a verb."""
        if word in self._tenses:
            return self._tenses[word]
        if word in self.verbs:
            return word
        return next((base for base in self._bases(word, "verb") if base in self.verbs), None)

    def lemma(self, word: str) -> str:
        """The form under which phrasings know a word."""
        word = self._american.get(word, word)
        return self.verb(word) or self._singular(word)

    def is_noun(self, word: str) -> bool:
        return word in self.nouns or self._singular(word) in self.nouns

    def is_real(self, word: str) -> bool:
        return (
            word in self.nouns
            or word in self.adjectives
            or word in self.adverbs
            or word in self._others
            or word in self._plurals
            or word in self._american
            or self.verb(word) is not None
            or any(base in self.nouns for base in self._bases(word, "noun"))
            or self.is_graded(word)
        )

    def is_graded(self, word: str) -> bool:
        """Whether it could be an adjective's comparative or superlative."""
        return any(base in self.adjectives for base in self._bases(word, "adj"))

    def _bases(self, word: str, part: str) -> Iterator[str]:
        if word.endswith(("s", "ed", "ing", "er", "est", "men")):
            for ending, plain in self._rules[part]:
                if word.endswith(ending):
                    yield word[: -len(ending)] + plain


morphology = cache(Morphology)
