"""Players and an operator who reach a real server from chosen loopback addresses."""

import asyncio
import socket
import ssl
from contextlib import AsyncExitStack

import aiohttp
import pytest

from tests.gateway.kit import Wire
from tests.gateway.web.kit import Socket


def needs(address):
    """macOS has only 127.0.0.1 until others are added, and a container may have no IPv6."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        socket.create_server((address, 0), family=family).close()
    except OSError:
        pytest.skip(f"this machine does not have the address {address}")


class Visitors(AsyncExitStack):
    def __init__(self, served, url, host="127.0.0.1", authority=None):
        super().__init__()
        self.served, self.url, self.host = served, url, host
        self.tls = ssl.create_default_context(cafile=authority) if authority else None

    async def http(self, source=None):
        local = (source, 0) if source else None
        connector = aiohttp.TCPConnector(ssl=self.tls or True, local_addr=local)
        return await self.enter_async_context(aiohttp.ClientSession(connector=connector))

    async def telnet(self, name=None, source=None):
        local = (source, 0) if source else None
        streams = asyncio.open_connection(
            self.host, self.served.port, ssl=self.tls, local_addr=local
        )
        wire = Wire(*await streams)
        self.callback(wire.writer.close)
        if name:
            await wire.ask(name, "for the commands.\r\n")
        return wire

    async def web(self, name=None, source=None, **options):
        connecting = (await self.http(source)).ws_connect(f"{self.url}/ws", **options)
        player = Socket(await self.enter_async_context(connecting))
        if name:
            await player.send(name)
            await player.until("entered")
        return player

    async def operate(self, path, **body):
        token = (self.served.data / "admin-token").read_text().strip()
        return await (await self.http()).request(
            "POST" if body else "GET",
            f"{self.url}/admin/{path}",
            json=body or None,
            headers={"Authorization": f"Bearer {token}"},
        )

    async def addresses(self):
        """Each player's, as the operator sees it."""
        state = await (await self.operate("state")).json()
        return {player["name"]: player["address"] for player in state["players"]}
