"""Text to tokens, by spaCy's tokenizer and its English special cases. No model is needed."""

import re
from contextlib import ExitStack
from functools import lru_cache
from threading import Lock

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*|[$&@]")
MARKS = r"(?:[^\w$&@]|_)"
"""A run of these is one token, since spaCy takes quadratic time to peel them off one by one."""
SPLITS_IN_A_ZONE = 256
"""spaCy forgets a memory zone's words as it is left, which takes longer than splitting one."""
_APOSTROPHES = re.compile("^'|'(?!s$)")


class Tokens:
    def __init__(self) -> None:
        # spaCy takes most of a second to import, which commands that read no speech are spared.
        from spacy.attrs import NORM
        from spacy.lang.en import EnglishDefaults
        from spacy.lang.norm_exceptions import BASE_NORMS
        from spacy.tokenizer import Tokenizer
        from spacy.vocab import Vocab

        self.stop_words = EnglishDefaults.stop_words
        self._contractions = {
            text: parts
            for text, parts in EnglishDefaults.tokenizer_exceptions.items()
            if len(parts) > 1 and re.fullmatch("[a-z]+('[a-z]+)*", text)
        }
        # The usual vocabulary works out twenty attributes of each new word, and we need one.
        self._vocab = Vocab({NORM: lambda word: BASE_NORMS.get(word) or word.lower()})
        self._tokenizer = Tokenizer(
            self._vocab,
            self._contractions,
            prefix_search=re.compile(f"^(?:[$&@]|{MARKS}+)").search,
            suffix_search=re.compile(f"(?<!{MARKS}){MARKS}+$").search,
            infix_finditer=re.compile(rf"[$&@]|(?!(?<=[^\W_])'[^\W_]){MARKS}+").finditer,
            faster_heuristics=False,
        )
        self._lock, self._zone, self._splits = Lock(), ExitStack(), 0
        self.split = lru_cache(4096)(self._split)

    def _split(self, text: str) -> list[tuple[str, str]]:
        """Each word and the punctuation after it. `dont` is `do not`, and `d'arcy` is `darcy`."""
        found: list[tuple[str, str]] = []
        # Outside a memory zone spaCy never forgets a word, and no two threads may be in one.
        with self._lock:
            if not self._splits:
                self._zone.close()
                self._zone.enter_context(self._vocab.memory_zone())
            self._splits = (self._splits + 1) % SPLITS_IN_A_ZONE
            for token in self._tokenizer(text.replace("`", "'")):
                if WORD.search(token.text):
                    found.append((_APOSTROPHES.sub("", token.norm_), ""))
                elif found:
                    found[-1] = found[-1][0], found[-1][1] + token.text
        return found

    def split_written(self, chunk: str) -> list[tuple[str, str]]:
        """As `split`. A quick test spares an author's many plain words the tokenizer."""
        plain = chunk.isalnum() and chunk not in self._contractions
        return [(chunk, "")] if plain else self.split(chunk)
