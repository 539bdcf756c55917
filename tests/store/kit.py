"""Registered players on real sockets, and a disk that fails under a real server."""

import re
import sys
from contextlib import contextmanager

import psutil
import pytest

from tests.kit import Client

PASSWORD = "acorns and ham"
QUICK = ("--max-lines-per-second", 0)


def register(server, name):
    client = Client(server.port, name)
    client.ask(f"/register\n{PASSWORD}\n{PASSWORD}", "You are registered")
    return client


def log_in(server, name):
    return Client(server.port, f"{name}\n{PASSWORD}")


def owned(client):
    """A player's goods, each by its singular."""
    client.send("inventory")
    while not (line := client.until("You have ").splitlines()[-1]).lstrip("> ").startswith("You"):
        pass
    found = re.findall(r"(\d+) ([a-z ]+?)s?[,.]", line.replace("rubies", "ruby"))
    return {good: int(count) for count, good in found}


@contextmanager
def failing_disk(server):
    """The save's journal cannot grow until the block ends."""
    if sys.platform != "linux":
        pytest.skip("limits another process's file size")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    journal = (server.data / "saves.sqlite3-wal").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (journal, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
