"""Who has heard what grows as NPCs times rumours, and would outgrow any one message."""

from collections.abc import Iterator

from townsfolk.messages import Rumoured

MOST_ENTRIES = 20_000
"""Facts named and rumours heard, after which a message takes no more."""


def instalments(news: Rumoured) -> Iterator[Rumoured]:
    """The same news, in messages that have its effect when they are applied in turn."""
    sizes = [1 + len(rumour.facts) for rumour in news.rumours]
    sizes += [1 + sum(len(ids) for _, ids in each.tellings) for each in news.hearings]
    if sum(sizes) <= MOST_ENTRIES:
        yield from [news] if sizes or news.forgotten else []
        return
    yield Rumoured(forgotten=news.forgotten)
    for run in _runs(sizes[: len(news.rumours)]):
        yield Rumoured(rumours=news.rumours[run])
    for run in _runs(sizes[len(news.rumours) :]):
        yield Rumoured(hearings=news.hearings[run])


def _runs(sizes: list[int]) -> Iterator[slice]:
    start = total = 0
    for end, size in enumerate(sizes, 1):
        total += size
        if total >= MOST_ENTRIES or end == len(sizes):
            yield slice(start, end)
            start, total = end, 0
