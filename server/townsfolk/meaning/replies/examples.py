"""One reply's examples, and what they have in common."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from townsfolk.knowledge.replies import Written
from townsfolk.language import Tag
from townsfolk.meaning.replies.gist import Gist
from townsfolk.meaning.replies.manner import Form


class Examples:
    def __init__(self, reply: Written, gists: Sequence[Gist]) -> None:
        self.reply, self.gists = reply, gists
        self.terms = Counter(term for gist in gists for term in gist.terms)
        """How many of them have each."""
        self.forms: set[Form] = {gist.form for gist in gists}
        self.names = frozenset(key for gist in gists for name in gist.names for key in name.keys)
        self.orders = {gist.order for gist in gists}

    def is_twin_of(self, other: "Examples") -> bool:
        """They are of one reply, in whichever files, or have an example in common."""
        return self.reply.key == other.reply.key or not self.orders.isdisjoint(other.orders)

    @cached_property
    def constant_names(self) -> frozenset[str]:
        """Those that the reply is about, as opposed to those that happen to fill an example."""
        counts = Counter(k for g in self.gists for k in {k for n in g.names for k in n.keys})
        naming = sum(bool(gist.names) for gist in self.gists)
        return frozenset(
            key
            for key, count in counts.items()
            if 2 * count > naming and 2 * count >= len(self.gists)
        )

    @cached_property
    def core(self) -> list[str]:
        """The weighty terms that most of the examples have."""
        weighty = {t for gist in self.gists for t, weight in gist.plain.items() if weight > 0.5}
        return [term for term in weighty if 2 * self.terms[term] > len(self.gists)]

    @cached_property
    def has_a_third_person(self) -> bool:
        """An example has a `he` or a `she`, or else speaks of somebody as `your wife`."""
        return any(
            word.tags & {Tag.MASCULINE, Tag.FEMININE} and Tag.OURS not in before.tags
            for gist in self.gists
            for before, word in pairwise(gist.line.words)
        )

    @cached_property
    def is_about_a_person(self) -> bool:
        names = (name for gist in self.gists for name in gist.names)
        return any(name.is_person and name.keys & self.constant_names for name in names)
