"""A world in which a test can tell whether a secret got out."""

import logging
from contextlib import asynccontextmanager

from tests.gateway.web.kit import serving, until

SECRET = "evesecret"
"""Its shape does not give it away: it would do for a name, or for a subject."""


async def register(site, name, password=SECRET):
    """Leave a registered character behind, of whose password no session knows."""
    saves = site.server.saves
    socket = await site.join(name)
    hashed, outcomes = await saves.hash_password(password), []
    site.world.register(site.world.find(name), hashed, outcomes.append)
    await until(lambda: outcomes == [None])
    await socket.send("/quit")
    await socket.until("farewell")


@asynccontextmanager
async def witnessed(folder, caplog, secret=SECRET, **settings):
    """Serve, and fail if the secret reaches Bob at the spawn, the operator, the log or the disk."""
    caplog.set_level(logging.DEBUG, "townsfolk")
    async with serving(folder, **settings) as site:
        site.bob = await site.join("Bob")
        yield site
        await site.bob.ask("price of fish")
        assert secret not in f"{site.bob.seen} {await site.state()}".lower()
    assert secret not in caplog.text.lower()
    stored = b"".join(file.read_bytes() for file in (folder / "data").iterdir() if file.is_file())
    assert b"price of fish" in stored
    assert secret.encode() not in stored.lower()
