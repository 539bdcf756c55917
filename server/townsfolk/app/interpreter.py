"""All tuning of the interpreter. Only a process that is Townsfolk's own may call these."""

import gc
import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from itertools import count
from typing import TypeVar
from weakref import WeakSet

T = TypeVar("T")

_MANY_OBJECTS = 50_000
FREEZES_TO_A_THAW = 20
_freezes = count(1)
_IDLE_SECONDS = 0.1
_SWITCH_SECONDS = 0.0002
_abandonable: WeakSet[threading.Thread] = WeakSet()


def collect_seldom() -> None:
    """Python looks for garbage after every 700 new objects, which takes a fifth of start-up."""
    gc.set_threshold(20_000)


def take_short_turns() -> None:
    """The loop waits for the interpreter's lock after each system call: 5 ms each, as a rule."""
    sys.setswitchinterval(_SWITCH_SECONDS)


def spare_all_so_far() -> None:
    """A reload or an exit sets off full collections, which would go through all that is loaded."""
    gc.freeze()


def saving_nothing() -> None:
    """Let the process exit in the middle of whatever the calling thread does."""
    _abandonable.add(threading.current_thread())


def abandonable(work: Callable[[], T]) -> Future[T]:
    """Start work that saves nothing, on a thread that the loop does not wait for as it closes."""
    result: Future[T] = Future()
    result.set_running_or_notify_cancel()

    def do() -> None:
        saving_nothing()
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=do).start()
    return result


def leave_work_undone() -> None:
    """Once all is saved, exit rather than wait for facts to be encoded or gaps to be ranked.

    Daemon threads would not do: one that is inside the model as Python ends aborts the process.
    """
    for thread in threading.enumerate():
        if thread in _abandonable:
            thread.join(_IDLE_SECONDS)
            if thread.is_alive():
                logging.shutdown()
                sys.stdout.flush()
                os._exit(0)


@contextmanager
def collector_spared() -> Iterator[None]:
    """Pause the collector, and if much was made meanwhile, have it pass over that.

    Going through a large game would double its loading time, and then stop every thread for a
    tenth of a second at each full collection. A game has no cycles, so it is freed all the same.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > _MANY_OBJECTS:
            _pass_over()
        if was_enabled:
            gc.enable()


def _pass_over() -> None:
    """Open connections are frozen with the game, and have cycles, so now and then all is thawed."""
    if next(_freezes) % FREEZES_TO_A_THAW == 0:
        gc.unfreeze()
        gc.collect()
    gc.freeze()
