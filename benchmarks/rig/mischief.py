"""The parts that are played in the soak. Each method plays one through once."""

import asyncio
import random
import re
import socket
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from time import monotonic

import psutil

from benchmarks.rig.chatter import ABSENT, BUSY
from benchmarks.rig.games import PURSE, Probe, add_fact
from benchmarks.rig.players import Player, WebPlayer, crowd
from benchmarks.rig.regulars import Regular
from benchmarks.rig.servers import Fault, Server, Workers
from benchmarks.rig.shrine import GIFTS, PRAYERS, RECEIPT, REFUSALS, Pilgrim
from benchmarks.rig.story import EAST, PLOT

UNSAVED = "could not be saved"
ENDINGS = ("You take the pot", "Your stake of 2 coins is gone", "The duel is a draw")
"""A duel that is called off is a fault."""
ROLL_CALL = ("Playing now", "are playing, among them")
"""The answer to `who`, which waits until the lines before it are dealt with."""


@dataclass
class Trader(Regular):
    """Keeps their own count of what they should own."""

    hams: set[int] = field(default_factory=lambda: {0})
    """Two counts are possible after hanging up in the middle of a trade."""

    async def audit(self, player: Player) -> None:
        heard = await player.ask("inventory", "You have")
        listed = heard.partition(b"You have")[2].splitlines()[0].decode().replace(",", "")
        owned = {good: int(number) for number, good in re.findall(r"(\d+) (ham|coin)", listed)}
        hams = owned.get("ham", 0)
        if hams not in self.hams or hams + owned.get("coin", 0) != PURSE:
            raise Fault(f"{self.name} should have {self.hams} hams of {PURSE}, and has{listed}")
        self.hams = {hams}


class Mischief:
    def __init__(
        self, server: Server, game: Path, questions: Sequence[Probe], excuses: bool
    ) -> None:
        """With `excuses`, an NPC may say that it cannot answer, as it does when its worker dies."""
        self.tally: Counter[str] = Counter()
        self._server, self._game, self._questions = server, game, questions
        self._excuses = [BUSY, ABSENT] if excuses else [BUSY]
        self._luck = random.Random(0)
        self._editions = count()
        # A worker rightly refuses to start on a broken game.
        self._files = asyncio.Lock()

    async def visit(self) -> None:
        """A guest asks a few things, looks about, sets off, and quits or simply vanishes."""
        async with self._guest(self._luck.choice([Player, WebPlayer])) as player:
            first = self._luck.randrange(len(self._questions))
            for question in self._questions[first : first + self._luck.randrange(10)]:
                heard = await player.ask(*question, *self._excuses)
                self.tally["answers" if question.answer.encode() in heard else "excuses"] += 1
                await self._pause(0.5)
            player.send(f"where is the unheard of thing {self._luck.random()}?")
            await player.ask("look", "You see:")
            await player.ask("go north 30", "You set off")
            await self._pause(2)
            if self._luck.random() < 0.5:
                await player.ask("quit", "Goodbye")
        self.tally["visits"] += 1

    async def trade(self, trader: Trader) -> None:
        """Buy and sell, and then hang up without waiting to hear of the last purchase."""
        async with trader.present(self._server) as player:
            (hams,) = trader.hams
            for _ in range(self._luck.randrange(50)):
                if self._luck.randrange(20) < hams:
                    line, reply, gain = "sell ham", f"ham, {player.name}. Here you are", -1
                else:
                    line, reply, gain = "buy ham", f"Sold, {player.name}:", 1
                if UNSAVED.encode() in await player.ask(line, reply, UNSAVED):
                    self.tally["trades that the disk refused"] += 1
                else:
                    hams += gain
                    self.tally["trades"] += 1
                await self._pause(0.2)
            player.send("buy ham")
            trader.hams = {hams, hams + 1}
            await self._pause(0.002)
        await self._pause(1)

    async def worship(self, pilgrim: Pilgrim) -> None:
        """Give and pray, and then quit or hang up in the middle of a gift."""
        luck = self._luck
        async with pilgrim.present(self._server) as player:
            for _ in range(luck.randrange(10)):
                heard = await player.ask(luck.choice(GIFTS), RECEIPT, *REFUSALS)
                taken = RECEIPT.encode() in heard
                self.tally["gifts taken" if taken else "gifts not taken"] += 1
                await pilgrim.audit(player)
                player.send(luck.choice(PRAYERS))
                self.tally["prayers to two priests"] += 1
                await self._pause(0.5)
                await pilgrim.audit(player)
            player.send(luck.choice(GIFTS))
            await self._pause(luck.choice([0.002, 0.5]))
            if luck.random() < 0.5:
                await player.ask("quit", "Goodbye")
            self.tally["gifts walked out on"] += 1
        await self._pause(1)

    async def sleuth(self) -> None:
        """Play the story to its end, asking again whenever that is called for."""
        async with self._guest() as player:
            await player.ask(f"go east {EAST}", "You arrive")
            for line, reply in PLOT:
                while reply.encode() not in await player.ask(
                    f"whisper {line}", reply, UNSAVED, *self._excuses
                ):
                    self.tally["lines of the story said again"] += 1
                    await asyncio.sleep(0.5)
                await self._pause(0.5)
            await player.ask("journal quarrel", "shouting at ten")
        self.tally["stories ended"] += 1

    async def duel(self) -> None:
        """Make the first move on the list, typing a few ahead, until the end or until bored.

        Only each wait has a limit. A whole duel is slow when the searches get no processor.
        """
        async with self._guest() as player:
            seen = await player.ask("duel 2\r\nwho", *ROLL_CALL)
            try:
                for _ in range(self._luck.randrange(40)):
                    moves = "/play 1\r\n" * self._luck.randint(1, 3)
                    seen += await player.ask(f"{moves}who", *ROLL_CALL)
                    if any(ending.encode() in seen for ending in ENDINGS):
                        self.tally["duels played out"] += 1
                        return
                    await self._pause(0.4)
                await player.ask("/concede", *ENDINGS)
            except Fault as fault:
                fault.add_note(f"At the table they last saw:\n{_at_table(seen + player.heard)}")
                raise
        self.tally["duels conceded"] += 1

    async def flood(self) -> None:
        async with self._guest() as player:
            paste = [question.text for question in self._luck.choices(self._questions, k=2000)]
            await player.ask("\r\n".join(paste), "Slow down")
            await self._pause(5)
        self.tally["floods"] += 1

    async def stall(self, until: float) -> None:
        """Ask for text and never read it. The kernel hides that from the server for minutes."""
        async with self._guest() as player:
            tcp = player.transport.get_extra_info("socket")
            tcp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            player.transport.pause_reading()
            while monotonic() < until:
                if player.gone:
                    self.tally["stalled readers dropped"] += 1
                    break
                player.send("/rules")
                await asyncio.sleep(1 / 20)
        self.tally["stalled readers"] += 1

    async def edit(self) -> None:
        """Save a broken file, remove it, and add a fact, which must then be told."""
        broken = self._game / "knowledge/broken.yaml"
        async with self._files:
            broken.write_text("facts: [unclosed\n")
            await self._pause(2)
            broken.unlink()
        question = add_fact(self._game, next(self._editions))
        async with self._guest() as player:
            await player.insist(*question, every=0.2)
        self.tally["reloads"] += 1
        await self._pause(10)

    async def kill(self, workers: Workers) -> None:
        """Kill a worker outright, and start another."""
        await self._pause(30)
        workers.kill_oldest()
        self.tally["workers killed"] += 1
        async with self._files:
            await workers.add()

    async def cut(self, workers: Workers) -> None:
        """Kill the broker, and start it again a little later."""
        await self._pause(40)
        workers.broker.stop()
        try:
            await self._pause(6)
        finally:
            workers.broker.start()
        self.tally["brokers killed"] += 1

    async def fail_disk(self) -> None:
        """For a while the world can write to no file beyond the length of its log."""
        await self._pause(30)
        assert self._server.log
        world = psutil.Process(self._server.pids[0])
        usual = world.rlimit(psutil.RLIMIT_FSIZE)
        world.rlimit(psutil.RLIMIT_FSIZE, (self._server.log.stat().st_size + 16_000, usual[1]))
        try:
            await self._pause(5)
        finally:
            world.rlimit(psutil.RLIMIT_FSIZE, usual)
        self.tally["disk failures"] += 1

    @asynccontextmanager
    async def _guest(self, kind: type[Player] = Player) -> AsyncIterator[Player]:
        async with crowd(self._server, 1, kind) as (player,):
            yield player

    async def _pause(self, longest: float) -> None:
        await asyncio.sleep(self._luck.uniform(0, longest))


def _at_table(heard: bytes) -> str:
    """The lines around the last table, however much the crowd has said since."""
    lines = heard.decode(errors="replace").splitlines()
    last = max((at for at, line in enumerate(lines) if line.endswith(" to draw")), default=0)
    return "\n".join(lines[max(0, last - 20) : last + 100])
