"""Has the tests' games share the tables of English that they have in common.

Making them is most of the cost of a small game. Benchmarks and fresh interpreters make their own.
"""

from functools import cache, lru_cache

from townsfolk.language import reader
from townsfolk.language.english import built_in
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.remarks import Remarks
from townsfolk.language.requests import finding
from townsfolk.language.requests import reader as requests
from townsfolk.language.words import Lexicon
from townsfolk.reasoning import parser
from townsfolk.reasoning.vocabulary import Vocabulary

_trees = {}


def share_english():
    reader.Lexicon, reader.Remarks, reader.Phrasebook = _lexicon, lru_cache(4)(Remarks), _phrasebook
    requests.trees_of = _trees_of
    parser.Vocabulary = _vocabulary


@cache
def _plain():
    """For a game with no `english:` of its own."""
    lexicon = Lexicon(built_in())
    phrase = lru_cache(20_000)(lexicon.phrase)
    lexicon.phrase = lambda text: list(phrase(text))
    return lexicon


def _lexicon(english):
    return _plain() if english == built_in() else Lexicon(english)


def _phrasebook(lexicon, predicates):
    return _table(Phrasebook, lexicon, _frozen(predicates))


def _vocabulary(lexicon, predicates, kinds):
    return _table(Vocabulary, lexicon, _frozen(predicates), frozenset(kinds))


def _frozen(predicates):
    return tuple((key, tuple(texts)) for key, texts in predicates.items())


@lru_cache(32)
def _table(make, lexicon, predicates, *others):
    return make(lexicon, dict(predicates), *others)


def _trees_of(lexicon, lots, has_trade):
    if lexicon is not _plain():
        return finding.trees_of(lexicon, lots, has_trade)
    if has_trade not in _trees:
        _trees[has_trade] = finding.trees_of(lexicon, lots, has_trade)
    return _trees[has_trade]
