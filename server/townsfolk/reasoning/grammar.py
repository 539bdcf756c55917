"""Compiles the rules of `grammar.yaml`."""

import ast
from collections.abc import Iterator
from functools import cache
from operator import itemgetter
from typing import Any

from townsfolk.knowledge.survey import algebra
from townsfolk.language.english import wordings
from townsfolk.reasoning import comparing, inquiries, meanings, own
from townsfolk.reasoning.chart import Grammar, Meaning, Node, Rule
from townsfolk.reasoning.lists import data

_BUILDERS = (meanings, comparing, inquiries, own, algebra)


@cache
def grammar() -> Grammar:
    sections = data("grammar")
    starts = {phrase: Node() for phrase in sections}
    for phrase, rules in sections.items():
        for pattern, text in rules.items():
            meaning, cost = _compiled(text)
            for wording in wordings(pattern):
                node, names = starts[phrase], tuple(wording.split())
                for symbol in (name.rstrip("1234") for name in names):
                    branches = node.phrases if symbol in sections else node.words
                    node = branches.setdefault(symbol, Node())
                node.rules.append(Rule(names, meaning, cost))
    sequels = {p: node.phrases.pop(p) for p, node in starts.items() if p in node.phrases}
    firsts = {phrase: frozenset(_firsts(starts, phrase, set())) for phrase in starts}
    nodes, shared = [*starts.values(), *sequels.values()], dict[frozenset[str], frozenset[str]]()
    for node in nodes:
        nodes += (*node.words.values(), *node.phrases.values())
        after = frozenset(node.words).union(*(firsts[phrase] for phrase in node.phrases))
        node.next = shared.setdefault(after, after)
    return Grammar(starts, sequels)


@cache
def literals() -> frozenset[str]:
    """The words that stand in the rules themselves."""
    patterns = (pattern for rules in data("grammar").values() for pattern in rules)
    words = (word for each in wordings(*patterns) for word in each.split())
    return frozenset(word for word in words if word.islower() and word[0] != "$")


def _firsts(starts: dict[str, Node], phrase: str, seen: set[str]) -> Iterator[str]:
    seen.add(phrase)
    yield from starts[phrase].words
    for inner in starts[phrase].phrases.keys() - seen:
        yield from _firsts(starts, inner, seen)


def _compiled(text: str) -> tuple[Meaning, float]:
    tree = ast.parse(text, mode="eval").body
    if isinstance(tree, ast.BinOp):
        cost = ast.literal_eval(tree.right)
        return _meaning(tree.left), -cost if isinstance(tree.op, ast.Sub) else cost
    return _meaning(tree), 0.0


def _meaning(tree: ast.expr) -> Meaning:
    """A call means nothing if a call within it does."""
    match tree:
        case ast.Name(name):
            return itemgetter(name)
        case ast.Constant() | ast.UnaryOp():
            constant = ast.literal_eval(tree)
            return lambda _: constant
        case ast.Call(ast.Name(name), arguments):
            function = next(getattr(m, name) for m in _BUILDERS if hasattr(m, name))
            inner = [(_meaning(each), isinstance(each, ast.Call)) for each in arguments]

            def call(parts: Any) -> Any:
                values = []
                for meaning, is_call in inner:
                    if (value := meaning(parts)) is None and is_call:
                        return None
                    values.append(value)
                return function(*values)

            return call
    raise ValueError(f"a rule cannot mean {ast.unparse(tree)}")
