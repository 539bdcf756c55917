"""A network that is slow, and can fail under a player."""

import asyncio
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

LAG = 0.25
FILES = b"GET / ", b"GET /static/", b"GET /says "
"""The page's own files come with no lag, as from a cache. They are many round trips deep."""


class Relay:
    def __init__(self, far_port, lag):
        self.far_port = far_port
        self.lag = lag
        self.down = False
        """While this is set, nothing gets through."""
        self.deaf = False
        """While this is set, what the player sends arrives, and nothing comes back."""
        self._writers = []

    def cut(self):
        """Break every connection, and lose whatever is on its way."""
        while self._writers:
            self._writers.pop().transport.abort()

    async def carry(self, reader, writer):
        with suppress(OSError):
            if not self.down:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.far_port)
                self._writers += writer, far_writer
                line = SimpleNamespace(has_a_file=False)
                await asyncio.gather(
                    self._copy(reader, far_writer, line, homeward=False),
                    self._copy(far_reader, writer, line, homeward=True),
                )
        writer.close()

    async def _copy(self, reader, writer, line, homeward):
        clock, in_flight = asyncio.get_running_loop().time, asyncio.Queue()

        async def take():
            with suppress(OSError):
                while data := await reader.read(65536):
                    if not homeward:
                        line.has_a_file = data.startswith(FILES)
                    if not (self.down or (self.deaf and homeward)):
                        in_flight.put_nowait((clock() + (0 if line.has_a_file else self.lag), data))
            in_flight.put_nowait((0, b""))

        async def deliver():
            while True:
                due, data = await in_flight.get()
                await asyncio.sleep(due - clock())
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        await asyncio.gather(take(), deliver())


@asynccontextmanager
async def relay(port, lag=LAG):
    """Leads to `port` on this machine, taking `lag` seconds each way."""
    link = Relay(port, lag)
    async with await asyncio.start_server(link.carry, "127.0.0.1", 0) as server:
        link.port = server.sockets[0].getsockname()[1]
        link.url = f"http://127.0.0.1:{link.port}"
        try:
            yield link
        finally:
            link.down = True
            link.cut()
