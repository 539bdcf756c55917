import asyncio

import uvloop


def pytest_asyncio_loop_factories(config, item):
    """The server runs on uvloop, but on asyncio's own loop under Windows."""
    return {"uvloop": uvloop.new_event_loop, "asyncio": asyncio.new_event_loop}
