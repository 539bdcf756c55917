"""`townsfolk play`."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from townsfolk.cli.options import WRONG_CALL, GameOption, ModelOption, PluginOption, fail, option

USUAL_PORT = 4000


def play(
    address: Annotated[
        str | None,
        typer.Argument(
            metavar="[HOST:PORT]",
            help="A running world. With none, a private one starts, and keeps nothing.",
        ),
    ] = None,
    tls: Annotated[bool, option("--tls", "The world at HOST:PORT has a certificate.")] = False,
    game: GameOption = None,
    plugin: PluginOption = None,
    model: ModelOption = None,
) -> None:
    """Play in this terminal."""
    from townsfolk.app.clock import run

    visit = _visit(*_split(address), tls) if address else _visit_private(game, plugin, model)
    try:
        run(visit)
    except BrokenPipeError:
        # Typer ends quietly when the reader of a pipe, such as `head`, has had enough.
        raise
    except OSError as error:
        fail(str(error))


def _split(address: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//{address}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port or USUAL_PORT
    except ValueError:
        host = ""
    if not host or parts.path:
        fail(f"{address} is not an address. Give HOST:PORT, as in localhost:4000.", WRONG_CALL)
    return host, port


async def _visit(host: str, port: int, tls: bool = False) -> None:
    import asyncio

    from townsfolk.cli.console import attend
    from townsfolk.gateway.sockets import cause_of
    from townsfolk.gateway.telnet.client import TelnetClient

    try:
        streams = await asyncio.open_connection(host, port, ssl=tls or None)
    except OSError as error:
        fail(f"Cannot connect to {host} port {port}: {cause_of(error)}.")
    client = TelnetClient(*streams)
    await attend(client)
    if not client.greeted:
        fail(f"{host} port {port} said nothing. A world with a certificate needs --tls.")


async def _visit_private(game: Path | None, plugins: list[str] | None, model: str | None) -> None:
    from tempfile import TemporaryDirectory

    from townsfolk.app.server import running
    from townsfolk.app.settings import Settings
    from townsfolk.cli.loading import load_or_exit, model_or_exit
    from townsfolk.gateway.limits import Limits

    # One connection keeps the machine's other users out.
    limits = Limits(lines_per_second=0, connections=1, login_seconds=0, unread_bytes=0)
    with TemporaryDirectory(prefix="townsfolk-") as data:
        settings = Settings(
            Path(data), port=0, web_port=None, limits=limits, model=model_or_exit(model)
        )
        async with running(*load_or_exit(game, plugins, world=True), settings) as server:
            await _visit(settings.host, server.port)
