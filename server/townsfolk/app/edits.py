"""Notices that a game's files have changed.

Looking at them finds every edit, on any drive or mount. The system's notices, where it sends them,
only make the next look come at once.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from watchfiles import Change, awatch

from townsfolk.app.clock import beside
from townsfolk.content.files import Survey, is_game_file

LOOK_SECONDS = 0.5
LOOK_SHARE = 0.01
"""The most of a core that looking may take, which slows it down for thousands of files."""
QUIET_MS = 30
"""Notices are gathered until there has been none for this long."""

log = logging.getLogger(__name__)


async def watch_for_edits(root: Path, edited: Callable[[], None]) -> None:
    """Call `edited` at the start, and whenever the files may have changed, until cancelled."""
    notice = asyncio.Event()
    survey, pause = await asyncio.to_thread(_look, root)
    edited()
    while True:
        folders = survey.folders
        async with _taking_notices(folders, notice.set):
            while survey.folders == folders:
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await notice.wait()
                before, noticed = survey, notice.is_set()
                notice.clear()
                survey, pause = await asyncio.to_thread(_look, root)
                if noticed or survey != before:
                    edited()


def _look(root: Path) -> tuple[Survey, float]:
    """What is there, and the seconds until the next look."""
    started = time.thread_time()
    survey = Survey.of(root)
    return survey, max(LOOK_SECONDS, (time.thread_time() - started) / LOOK_SHARE)


@asynccontextmanager
async def _taking_notices(folders: set[Path], noticed: Callable[[], None]) -> AsyncIterator[None]:
    stop = asyncio.Event()

    async def listen() -> None:
        try:
            async for _ in awatch(
                *folders,
                watch_filter=_matters,
                recursive=False,
                step=QUIET_MS,
                debounce=10 * QUIET_MS,
                stop_event=stop,
                force_polling=False,  # Its polling misses the second of two saves in one second.
            ):
                noticed()
        except (OSError, RuntimeError) as error:
            log.debug("No notices of edits, so they go live at the next look: %s", error)

    async with beside(listen()):
        try:
            yield
        finally:
            stop.set()  # Cancelling alone would wait for the watcher's thread to time out.


def _matters(change: Change, path: str) -> bool:
    return is_game_file(Path(path).name) or Path(path).is_dir()
