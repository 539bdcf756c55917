"""`townsfolk api`."""

import signal
from collections.abc import Callable
from functools import partial
from pathlib import Path
from socket import socket
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.app.logs import LogFormat, LogLevel, start_logging
from townsfolk.cli.options import (
    WRONG_CALL,
    GameOption,
    LogFormatOption,
    LogLevelOption,
    ModelOption,
    PluginOption,
    fail,
    game_folder,
    option,
)

if TYPE_CHECKING:
    from townsfolk.api.address import Address
    from townsfolk.api.settings import Settings
    from townsfolk.api.workers import Orders


def api(
    game: GameOption = None,
    data: Annotated[
        Path | None,
        option(
            "--data",
            "Where questions are recorded. By default a folder for this game in your user data"
            " folder.",
            file_okay=False,
        ),
    ] = None,
    host: Annotated[str, option("--host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, option("--port", "0 picks one.", min=0, max=65535)] = 4010,
    workers: Annotated[int, option("--workers", "Processes, one to a core.", min=1, max=60)] = 1,
    token: Annotated[
        str | None,
        option("--token", "What callers must send. Off loopback, one is made if none is given."),
    ] = None,
    memory_key: Annotated[
        str | None, option("--memory-key", "A secret that seals memories. By default the token.")
    ] = None,
    web_origin: Annotated[
        list[str] | None, option("--web-origin", "A site whose pages may call. Repeatable.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        option(
            "--trusted-proxy", "An address or network to take X-Forwarded-For from. Repeatable."
        ),
    ] = None,
    certificate: Annotated[
        Path | None, option("--certificate", "A PEM file that puts the port behind TLS.")
    ] = None,
    key: Annotated[Path | None, option("--key", "Its key, if that is in another file.")] = None,
    lines_per_second: Annotated[
        float,
        option("--max-lines-per-second", "From one address to one worker; 0 lifts it.", min=0),
    ] = 20_000,
    connections_per_address: Annotated[
        int, option("--max-connections-per-address", "To one worker; 0 lifts the limit.", min=0)
    ] = 4096,
    log_format: LogFormatOption = LogFormat.PLAIN,
    log_level: LogLevelOption = LogLevel.INFO,
    plugin: PluginOption = None,
    model: ModelOption = None,
) -> None:
    """Serve the characters over HTTP, to a game that has a world of its own."""
    from townsfolk.api.address import Address, key_of, token_of
    from townsfolk.api.settings import Settings
    from townsfolk.api.workers import CannotStart, Orders
    from townsfolk.app.clock import run
    from townsfolk.gateway.web import Trust
    from townsfolk.store.folder import data_folder, private_folder, tie

    if key and not certificate:
        fail("--key needs --certificate.", WRONG_CALL)
    try:
        trust = Trust.of(web_origin or (), trusted_proxy or ())
    except ValueError as error:
        fail(f"{error}.", WRONG_CALL)
    start_logging(log_format, log_level)
    address, folder = Address(host, port), data_folder(data, game_folder(game))
    try:
        private_folder(folder)
        if data is None:
            tie(folder, game_folder(game))
        required = token_of(token, folder, trust.is_local(address.resolved()))
        settings = Settings(
            folder,
            key_of(memory_key, required, folder),
            required,
            trust,
            lines_per_second,
            connections_per_address,
            certificate,
            key,
        )
        orders = Orders(game_folder(game), plugin or (), model, settings, log_format, log_level)
        listen = partial(_listen, address, settings, made_token=not (token or "").strip())
        run(_serve(orders, listen) if workers == 1 else _deal_out(orders, listen, workers))
    except (OSError, CannotStart) as error:
        fail(str(error))


async def _serve(orders: "Orders", listen: Callable[[], list[socket]]) -> None:
    from townsfolk.api.figures import Figures
    from townsfolk.api.service import running
    from townsfolk.app.clock import stop_signal
    from townsfolk.cli.loading import load_or_exit, model_or_exit

    model = model_or_exit(orders.model)
    async with running(
        *load_or_exit(orders.game, orders.plugins), model, orders.settings, Figures()
    ) as service:
        stop = stop_signal()
        await service.listen(listen())
        await stop.wait()


async def _deal_out(orders: "Orders", listen: Callable[[], list[socket]], workers: int) -> None:
    import asyncio

    from townsfolk.api.workers import Crew
    from townsfolk.app.clock import stop_signal

    # Workers inherit this, and so print no traceback for a Ctrl-C while they import.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    crew = Crew(orders, workers)
    await asyncio.to_thread(crew.serve, listen, stop_signal())


def _listen(address: "Address", settings: "Settings", made_token: bool) -> list[socket]:
    from yarl import URL

    from townsfolk.api.address import TOKEN_FILE

    sockets = address.listen()
    host = "localhost" if address.host in ("", "0.0.0.0", "::") else address.host
    url = URL.build(
        scheme="https" if settings.certificate else "http", host=host, port=address.port
    )
    token = f"in {settings.data / TOKEN_FILE}" if made_token else "as given"
    typer.echo(
        "The characters are listening.\n"
        f"  Ask:       POST {url / 'v1/ask'}\n"
        f"  As OpenAI: {url / 'v1'}, whose models are the NPCs\n"
        f"  OpenAPI:   {url / 'openapi.json'}\n"
        f"  Token:     {token if settings.token else 'none is needed on this machine'}"
    )
    return sockets
