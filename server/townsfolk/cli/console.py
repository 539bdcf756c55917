"""The keyboard and screen of `townsfolk play`."""

import asyncio
import os
import sys
import threading
from concurrent.futures import CancelledError
from contextlib import suppress

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import in_terminal
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import AnyFormattedText, FormattedText
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.renderer import print_formatted_text
from prompt_toolkit.styles import Style

from townsfolk.gateway.telnet.client import TelnetClient

PROMPT = "> "


async def attend(client: TelnetClient) -> None:
    """Join the player to the world until either has had enough."""
    try:
        if sys.stdin.isatty():
            await Console(client).run()
        else:
            await _pipe(client)
    finally:
        client.close()


class Console:
    """A line being typed, under everything that is heard.

    One prompt lasts the whole visit: between two, the terminal would echo a password.
    """

    def __init__(self, client: TelnetClient) -> None:
        self._client = client
        self._prompt: PromptSession[str] = PromptSession(
            PROMPT, is_password=Condition(lambda: client.hidden), erase_when_done=True
        )
        self._prompt.default_buffer.accept_handler = self._accept
        self._app = self._prompt.app
        self._app.before_render += lambda app: self._report()
        self._unshown: asyncio.Queue[AnyFormattedText] = asyncio.Queue()

    async def run(self) -> None:
        self._report()
        with patch_stdout(), suppress(EOFError, KeyboardInterrupt):
            await self._prompt.prompt_async(pre_run=self._start)

    def _start(self) -> None:
        self._app.create_background_task(self._listen())
        self._app.create_background_task(self._show())

    def _report(self) -> None:
        rows, columns = self._app.output.get_size()
        self._client.report(os.environ.get("TERM", "ansi"), columns, rows)

    def _accept(self, buffer: Buffer) -> bool:
        for line in buffer.text.split("\n"):
            self._client.type(line)
        if self._client.hidden:
            # An empty buffer leaves no trace in the history.
            buffer.reset()
        else:
            self._unshown.put_nowait(
                FormattedText([("ansibrightblack", f"{PROMPT}{buffer.text}\n")])
            )
        return False

    async def _listen(self) -> None:
        unfinished = ""
        async for text in self._client.texts():
            lines, end, unfinished = (unfinished + text).rpartition("\n")
            self._unshown.put_nowait(ANSI(lines + end))
        self._unshown.put_nowait(None)

    async def _show(self) -> None:
        while (text := await self._unshown.get()) is not None:
            async with in_terminal():
                print_formatted_text(self._app.output, text, Style([]))
        self._app.exit()


async def _pipe(client: TelnetClient) -> None:
    loop = asyncio.get_running_loop()

    def pump() -> None:
        with suppress(RuntimeError, CancelledError, OSError):
            while data := os.read(sys.stdin.fileno(), 4096):
                asyncio.run_coroutine_threadsafe(client.pass_on(data), loop).result()
            loop.call_soon_threadsafe(client.finish)

    # The loop cannot wait on a plain file, and a daemon does not hold up the exit.
    threading.Thread(target=pump, daemon=True).start()
    async for text in client.texts():
        print(text, end="", flush=True)
