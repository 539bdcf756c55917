"""Answers a second over WebSocket and over telnet, from one server, in alternating rounds.

Each player stands by an NPC of their own, and asks again as soon as the answer has come.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp
import psutil
import uvloop

from tests.kit import serve, write_game

QUESTION = "what is the price of fish?"
ANSWER = "The price of fish is 5."


def game(players):
    spots = [[number * 200, 0] for number in range(players)]
    npcs = {f"trader{x}": {"position": [x, 0], "knows": ["market"]} for x, _ in spots}
    return {
        "world/market.yaml": repr({"world": {"spawns": spots}, "npcs": npcs}),
        "knowledge/market.yaml": "facts: {fish: {price: 5}}",
    }


async def telnet_player(stack, served, name):
    reader, writer = await asyncio.open_connection("127.0.0.1", served.port)
    stack.callback(writer.close)
    writer.write(f"{name}\r\n".encode())

    async def ask():
        writer.write(f"{QUESTION}\r\n".encode())
        await reader.readuntil(ANSWER.encode())

    return ask


async def web_player(stack, served, name):
    http = await stack.enter_async_context(aiohttp.ClientSession())
    socket = await http.ws_connect(f"http://127.0.0.1:{served.web_port}/ws")
    await socket.send_json({"type": "line", "text": name})

    async def ask():
        await socket.send_json({"type": "line", "text": QUESTION})
        while ANSWER not in await socket.receive_str():
            pass

    return ask


async def measure(served, players, seconds):
    """Answers a second, and microseconds of the server's CPU for each."""
    server = psutil.Process(served.process.pid)
    start, cpu = time.perf_counter(), sum(server.cpu_times()[:2])

    async def keep_asking(ask):
        answers = 0
        while time.perf_counter() < start + seconds:
            await ask()
            answers += 1
        return answers

    answers = sum(await asyncio.gather(*map(keep_asking, players)))
    spent = sum(server.cpu_times()[:2]) - cpu
    return answers / (time.perf_counter() - start), spent / answers * 1e6


async def compare(served, options):
    async with AsyncExitStack() as stack:
        crowds = {
            name: [await player(stack, served, f"{name}{n}") for n in range(options.players)]
            for name, player in (("telnet", telnet_player), ("web", web_player))
        }
        rounds = {name: [] for name in crowds}
        for _ in range(options.rounds):
            for name, crowd in crowds.items():
                rounds[name].append(await measure(served, crowd, options.seconds))
    rate, cost = {}, {}
    for name, results in rounds.items():
        rate[name], cost[name] = map(statistics.median, zip(*results, strict=True))
        print(f"{name:7} {rate[name]:7,.0f} answers/s {cost[name]:6.1f} µs of server CPU each")
    by_clock, by_cpu = rate["web"] / rate["telnet"], cost["telnet"] / cost["web"]
    print(f"WebSocket reaches {by_clock:.0%} of telnet by the clock, {by_cpu:.0%} by server CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_game(Path(scratch), game(2 * options.players))
        lifted = ["--max-lines-per-second", 0, "--max-connections-per-address", 0]
        with serve(folder, *lifted) as served:
            uvloop.run(compare(served, options))


if __name__ == "__main__":
    main()
