"""A small game served in this process, and a WebSocket client for it."""

import asyncio
from collections import deque
from contextlib import asynccontextmanager

import aiohttp

from tests.kit import PATIENCE, write_game
from townsfolk.app.loading import open_game
from townsfolk.app.server import running
from townsfolk.app.settings import Settings

GAME = {
    "world/village.yaml": """
        world:
          name: Testham
          spawns: [[12, 10]]
          purse: {coin: 5}
        places:
          sty: {position: [-7, -9]}
        npcs:
          gorun:
            name: Gorun Iksa
            position: [14, 12]
            knows: [village]
            greeting: [Ask me about pigs.]
            behaviour: {wait: 600}
        """,
    "knowledge/village.yaml": """
        facts:
          pig:
            about: 🐖 Pigs <b>live</b> at the sty.
            location: sty
          sty:
            about: The sty is muddy.
          fish:
            price: 5
        """,
}


class Socket:
    def __init__(self, websocket):
        self.websocket = websocket
        self.seen = []
        self._unread = deque()

    async def send(self, *lines):
        for line in lines:
            await self.websocket.send_json({"type": "line", "text": line})

    async def until(self, kind, text=""):
        """The next message of this type that has `text` in its own."""
        while True:
            while not self._unread:
                self._unread.extend(await self.websocket.receive_json(timeout=PATIENCE))
            message = self._unread.popleft()
            self.seen.append(message)
            if message["type"] == kind and text in message["text"]:
                return message

    async def ask(self, line):
        await self.send(line)
        await self.until("said", line)
        return await self.until("reply")

    async def close_code(self):
        async with asyncio.timeout(PATIENCE):
            async for _ in self.websocket:
                pass
        return self.websocket.close_code


class Site:
    def __init__(self, server, http, folder):
        self.server = server
        self.world = server.world
        self.http = http
        self.folder = folder
        self.url = f"http://127.0.0.1:{server.web_port}"
        self.token = (folder / "data" / "admin-token").read_text().strip()
        # A socket that nothing refers to would be closed.
        self._sockets = []

    async def connect(self, query="", **options):
        self._sockets.append(await self.http.ws_connect(f"{self.url}/ws?{query}", **options))
        return Socket(self._sockets[-1])

    async def join(self, name, query="", **options):
        socket = await self.connect(query, **options)
        await socket.send(name)
        socket.ticket = (await socket.until("entered"))["ticket"]
        return socket

    async def operate(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        method = "GET" if body is None else "POST"
        return await self.http.request(method, self.url + path, json=body, headers=headers)

    async def state(self, query=""):
        return await (await self.operate(f"/admin/state?{query}")).json()


@asynccontextmanager
async def serving(folder, files=GAME, web_port=0, **settings):
    loader = open_game(write_game(folder, files), ())
    settings = Settings(data=folder / "data", port=0, web_port=web_port, **settings)
    async with running(loader, loader.load(), settings) as server, aiohttp.ClientSession() as http:
        yield Site(server, http, folder)


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)
