"""Text to tokens, by spaCy's tokenizer and its English special cases. No model is needed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from threading import Lock

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*|[$&@]")
MARKS = r"(?:[^\w$&@]|_)"
"""A run of these is one token, since spaCy takes quadratic time to peel them off one by one."""


class Tokens:
    def __init__(self) -> None:
        # spaCy takes most of a second to import, which commands that read no speech are spared.
        import spacy
        from spacy.tokenizer import Tokenizer

        self.nlp = spacy.blank("en")
        self._contractions = {
            text: parts
            for text, parts in self.nlp.Defaults.tokenizer_exceptions.items()
            if len(parts) > 1 and re.fullmatch("[a-z]+('[a-z]+)*", text)
        }
        self._tokenizer = Tokenizer(
            self.nlp.vocab,
            self._contractions,
            prefix_search=re.compile(f"^(?:[$&@]|{MARKS}+)").search,
            suffix_search=re.compile(f"(?<!{MARKS}){MARKS}+$").search,
            infix_finditer=re.compile(rf"[$&@]|(?!(?<=[^\W_])'[^\W_]){MARKS}+").finditer,
            faster_heuristics=False,
        )
        self._lock = Lock()
        self.split = lru_cache(4096)(self._split)

    def _split(self, text: str) -> list[tuple[str, str]]:
        """Each word and the punctuation after it. `dont` is `do not`, and `d'arcy` is `darcy`."""
        found: list[tuple[str, str]] = []
        # Outside a memory zone spaCy never forgets a word, and no two threads may be in one.
        with self._lock, self.nlp.vocab.memory_zone():
            for token in self._tokenizer(text.replace("`", "'")):
                if WORD.search(token.text):
                    found.append((re.sub("^'|'(?!s$)", "", token.norm_), ""))
                elif found:
                    found[-1] = found[-1][0], found[-1][1] + token.text
        return found

    def words(self, chunk: str) -> Sequence[str]:
        """A quick test spares a game's many plain names the tokenizer."""
        plain = chunk.isalnum() and chunk not in self._contractions
        return (chunk,) if plain else [word for word, _ in self.split(chunk)]
