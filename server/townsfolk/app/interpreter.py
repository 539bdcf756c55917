"""All tuning of the interpreter. Only a process that is Townsfolk's own may call these."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_OBJECTS = 50_000
_SWITCH_SECONDS = 0.0002
_usual_turns: list[float] = []
"""A stack, so that blocks which overlap may end in any order, and the last restores the first."""


def collect_seldom() -> None:
    """Python looks for garbage after every 700 new objects, which takes a fifth of start-up."""
    gc.set_threshold(20_000)


def spare_all_so_far() -> None:
    """A reload sets off full collections, which would go through all that start-up has made."""
    gc.freeze()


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


@contextmanager
def taking_short_turns() -> Iterator[None]:
    """The loop waits for the interpreter's lock after each system call: 5 ms each, as a rule."""
    _usual_turns.append(sys.getswitchinterval())
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(_usual_turns.pop())
