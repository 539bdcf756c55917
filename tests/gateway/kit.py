"""A real world, save and telnet port in the test's own loop, and a client that sends raw bytes."""

import asyncio
import subprocess
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from townsfolk.behaviour import Registry
from townsfolk.content import Loader
from townsfolk.gateway import telnet
from townsfolk.gateway.gate import Gate
from townsfolk.gateway.limits import Limits
from townsfolk.store.saves import open_saves
from townsfolk.world.world import World

PASSWORD = "acorns and ham"
# No minds run, so the only NPC stands out of earshot.
WORLD = """
world: {name: Testham, spawns: [[0, 0]]}
npcs:
  gorun: {name: Gorun Iksa, position: [500, 0], knows: [pigs]}
"""


@dataclass
class Wire:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    def send(self, data):
        """Text goes as one line, and bytes as they are."""
        self.writer.write(data if isinstance(data, bytes) else data.encode() + b"\r\n")

    async def until(self, marker):
        """Everything up to and including the marker."""
        marker = marker if isinstance(marker, bytes) else marker.encode()
        return await asyncio.wait_for(self.reader.readuntil(marker), 20)

    async def ask(self, data, marker):
        self.send(data)
        return await self.until(marker)

    async def rest(self):
        """Everything until the server hangs up."""
        return await asyncio.wait_for(self.reader.read(), 20)

    async def register(self, password=PASSWORD):
        await self.ask(f"/register\n{password}\n{password}", "where you leave off.\r\n")

    async def quit(self):
        self.send("/quit")
        await self.rest()


@dataclass
class Town:
    gate: Gate
    port: int
    wires: list[Wire] = field(default_factory=list)

    async def connect(self, **options):
        streams = await asyncio.open_connection("127.0.0.1", self.port, limit=2**24, **options)
        self.wires.append(Wire(*streams))
        return self.wires[-1]

    async def join(self, name, **options):
        wire = await self.connect(**options)
        await wire.ask(name, "for the commands.\r\n")
        return wire


@asynccontextmanager
async def town(folder, tls=None, **limits):
    for file, text in ("world/a.yaml", WORLD), ("knowledge/pigs.yaml", "facts: {pig: {legs: 4}}\n"):
        (folder / file).parent.mkdir(exist_ok=True)
        (folder / file).write_text(text)
    game = Loader(folder, Registry(), check_english=lambda words: ()).load()
    async with open_saves(folder / "data") as saves:
        gate = Gate(World(game, lambda news: None, saves), saves, Limits(**limits))
        async with telnet.listening(gate, "127.0.0.1", 0, tls) as port:
            here = Town(gate, port)
            try:
                yield here
            finally:
                gate.close()
                for wire in here.wires:
                    wire.writer.close()


async def eventually(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.005)


def certificate(folder):
    """A self-signed certificate for 127.0.0.1, and its key."""
    paths = folder / "certificate.pem", folder / "key.pem"
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
        " -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    arguments = [*command.split(), "-out", paths[0], "-keyout", paths[1]]
    subprocess.run(arguments, check=True, capture_output=True)
    return paths
