"""How long a question waits for its answer, with no duels and with ten against `uct`.

    python -m benchmarks.duel_latency [--duels N] [--pause SECONDS] [--rounds N]

A real server on loopback. Quiet and busy spells alternate, so that other load falls on both.
"""

import argparse
import multiprocessing
import random
import re
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tests.duel.tavern import write_tavern
from tests.kit import Client, serve

QUESTIONS = 500
BETWEEN_QUESTIONS = 0.01
PEOPLE = """
world: {spawns: [[0, 0]]}
npcs:
  maud: {position: [1, 0], knows: [inn], deck: tavern, skill: uct}
  odo: {position: [0, 30], knows: [inn]}
"""


def keep_duelling(client, pause, over, moves):
    """Take the first move offered, after about `pause` seconds, and start again at each end."""
    client.send("duel")
    while not over.is_set():
        line = client.until("")
        if re.search(r"You (win|lose) the duel|is a draw", line):
            client.send("duel")
        elif line.startswith("  1. "):
            time.sleep(random.uniform(0, 2 * pause))
            client.send("1")
            moves.value += 1


def duellists(port, count, pause, over, moves):
    with ExitStack() as stack, ThreadPoolExecutor(count) as threads:
        clients = [stack.enter_context(Client(port, f"Guest{n}")) for n in range(count)]
        list(threads.map(lambda client: keep_duelling(client, pause, over, moves), clients))


def ask_questions(client):
    waits = []
    for _ in range(QUESTIONS):
        started = time.perf_counter()
        client.ask("tell me the price of ale", "The price of ale")
        waits.append(time.perf_counter() - started)
        time.sleep(BETWEEN_QUESTIONS)
    return waits


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=10)
    parser.add_argument("--pause", type=float, default=0.5, help="a duellist's mean time to move")
    parser.add_argument("--rounds", type=int, default=4)
    asked = parser.parse_args()
    quiet, busy, moves = [], [], multiprocessing.Value("i")
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(write_tavern(Path(folder), PEOPLE), "--max-lines-per-second", 0) as served,
        Client(served.port, "Ann") as asker,
    ):
        asker.ask("go north 30", "north")
        time.sleep(3)
        for _ in range(asked.rounds):
            quiet += ask_questions(asker)
            over = multiprocessing.Event()
            arguments = served.port, asked.duels, asked.pause, over, moves
            crowd = multiprocessing.Process(target=duellists, args=arguments)
            crowd.start()
            time.sleep(1)
            busy += ask_questions(asker)
            over.set()
            crowd.join()
    for name, waits in [("No duels", quiet), (f"{asked.duels} duels", busy)]:
        cuts = statistics.quantiles(waits, n=100)
        print(f"{name}: median {cuts[49] * 1000:.2f} ms, 99th percentile {cuts[98] * 1000:.2f} ms")
    print(f"The duellists made {moves.value} moves.")


if __name__ == "__main__":
    main()
