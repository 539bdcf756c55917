"""Kills a server in the middle of trading, and checks that every confirmed trade was kept.

python -m benchmarks.crashes [ROUNDS]
"""

import random
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.kit import Client, eventually, serve, write_game

PURSE = 1_000_000
SHOP = {
    "world/shop.yaml": f"""
        world: {{purse: {{coin: {PURSE}, egg: {PURSE}}}}}
        items: {{nail: {{}}, egg: {{}}}}
        npcs:
          smith: {{position: [0, 0], knows: [shop], sells: {{nail: 3}}, buys: {{egg: 2}}}}
        """,
    "knowledge/shop.yaml": "facts: {nail: {about: It holds things together.}}\n",
}
PASSWORD = "hammer and tongs"


class Trader:
    """Buys a nail and sells an egg by turns, so its goods tell how many trades it has made."""

    def __init__(self, name):
        self.name = name
        self.confirmed = 0
        self.client = None

    def log_in(self, port):
        if self.client is None:
            self.client = Client(port, self.name)
            self.client.ask(f"/register\n{PASSWORD}\n{PASSWORD}", "You are registered")
        else:
            self.client.close()
            self.client = Client(port, f"{self.name}\n{PASSWORD}")

    def trade(self):
        if self.confirmed % 2:
            self.client.ask("sell egg", f"I will take 1 egg, {self.name}")
        else:
            self.client.ask("buy nail", f"Sold, {self.name}")
        self.confirmed += 1

    def trade_until_cut_off(self):
        with suppress(AssertionError, ConnectionError):
            while True:
                self.trade()

    def saved(self):
        """How many trades the server remembers. It fails if any was kept only in part."""
        held = self.client.ask("inventory", "You have")
        goods = {good: int(count) for count, good in re.findall(r"(\d+) (coin|egg|nail)", held)}
        nails, eggs_sold = goods.get("nail", 0), PURSE - goods["egg"]
        assert goods["coin"] == PURSE - 3 * nails + 2 * eggs_sold, held
        return nails + eggs_sold


def crash(folder, rounds):
    """Returns how many trades were made, and how many confirmed ones were lost."""
    game, dice = write_game(folder, SHOP), random.Random(0)
    traders, lost = [Trader(name) for name in ("Ann", "Bob", "Cat", "Dan")], 0
    for remaining in range(rounds, -1, -1):
        with serve(game, "--max-lines-per-second", 0, data=folder / "data") as server:
            for trader in traders:
                trader.log_in(server.port)
                saved = trader.saved()
                assert saved <= trader.confirmed + 1, "more was saved than was asked for"
                lost += max(0, trader.confirmed - saved)
                trader.confirmed = saved
            if remaining:
                _kill_while_trading(server, traders, dice.uniform(0, 0.3))
    for trader in traders:
        trader.client.close()
    return _total(traders), lost


def _kill_while_trading(server, traders, seconds):
    before = _total(traders)
    with ThreadPoolExecutor(len(traders)) as threads:
        trading = [threads.submit(trader.trade_until_cut_off) for trader in traders]
        try:
            eventually(lambda: _total(traders) > before, "a trade")
            time.sleep(seconds)
        finally:
            server.process.kill()
    for outcome in trading:
        outcome.result()


def _total(traders):
    return sum(trader.confirmed for trader in traders)


def main():
    rounds = int(sys.argv[1]) if sys.argv[1:] else 100
    with TemporaryDirectory() as folder:
        trades, lost = crash(Path(folder), rounds)
    print(f"{rounds} kills during {trades:,} trades: {lost} confirmed trades lost")
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
