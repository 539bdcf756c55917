"""Keeping the garbage collector away from a large game."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_OBJECTS = 50_000


@contextmanager
def collector_spared() -> Iterator[None]:
    """Pause the collector, and if much was made meanwhile, have it pass over that for good.

    Going through a large game would double its loading time, and then stop every thread for a
    tenth of a second at each full collection. A game has no cycles, so it is freed all the same.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > _MANY_OBJECTS:
            gc.freeze()
        if was_enabled:
            gc.enable()
