"""Finds the predicates that a line lists by name: `its address, phone number and post code`."""

from collections.abc import Iterable

from townsfolk.language import Role, Tag, Word
from townsfolk.language.words import Lexicon

NAMING = (Role.CONTENT, Role.KIND)


def listed(lexicon: Lexicon, words: list[Word], predicates: Iterable[str]) -> list[str]:
    """Those of one subject's predicates that the line names, in its order, if it names several.

    A word that is in only one of their names is enough of it.
    """
    if not any(word.pause == "," or Tag.SERIES in word.tags for word in words[:-1]):
        return []
    owners: dict[str, str | None] = {}
    for predicate in predicates:
        stems = [word.stem for word in lexicon.words(predicate) if word.role in NAMING]
        for stem in {*stems, "".join(stems)} - {""}:
            alone = stems == [stem] or stem not in owners
            owners[stem] = predicate if alone else owners[stem] if owners[stem] == stem else None
    found: dict[str, None] = {}
    apart = True
    for word, after in zip(words, [*words[1:], None], strict=True):
        owner = (after and owners.get(word.stem + after.stem)) or owners.get(word.stem)
        if owner and apart:
            found[owner], apart = None, False
        apart |= bool(word.pause) or Tag.SERIES in word.tags
    return list(found) if len(found) > 1 else []
