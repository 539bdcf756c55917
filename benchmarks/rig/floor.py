"""The least that a Python server can do: look a line up whole, and deliver it with its answer.

Takes the number of groups as its argument and the answers as JSON on standard input, and prints its
port. Like Townsfolk, it writes to each socket at most once in a turn of the loop.
"""

import asyncio
import json
import sys
from collections.abc import Iterator
from itertools import cycle
from typing import cast

import uvloop


class Group:
    def __init__(self) -> None:
        self.members: list[asyncio.Transport] = []
        self._unsent: list[bytes] = []

    def show(self, text: bytes) -> None:
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unsent.append(text)

    def _flush(self) -> None:
        text = b"".join(self._unsent)
        self._unsent.clear()
        for member in self.members:
            member.write(text)


class Connection(asyncio.Protocol):
    def __init__(self, groups: Iterator[Group], answers: dict[bytes, bytes]) -> None:
        self._group = next(groups)
        self._answers = answers
        self._name = self._unfinished = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._group.members.append(self._transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._group.members.remove(self._transport)

    def data_received(self, data: bytes) -> None:
        *lines, self._unfinished = (self._unfinished + data).split(b"\r\n")
        for line in lines:
            if self._name:
                answer = self._answers[line]
                self._group.show(b"%s: %s\r\nKeeper: %s\r\n" % (self._name, line, answer))
            else:
                self._name = line
                self._transport.write(b"Welcome.\r\n")


async def serve() -> None:
    groups = cycle([Group() for _ in range(int(sys.argv[1]))])
    answers = {line.encode(): answer.encode() for line, answer in json.load(sys.stdin).items()}
    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: Connection(groups, answers), "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    uvloop.run(serve())
