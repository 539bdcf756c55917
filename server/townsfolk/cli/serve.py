"""`townsfolk serve`."""

import logging
from ipaddress import ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.app.logs import LogFormat, LogLevel, start_logging
from townsfolk.bus.mqtt.broker import TOPIC, parse_broker
from townsfolk.bus.mqtt.roster import MOST_WORKERS
from townsfolk.cli.brokers import (
    URLS,
    AuthorityOption,
    PasswordOption,
    TopicOption,
    exit_if_refused,
)
from townsfolk.cli.options import (
    WRONG_CALL,
    DataOption,
    GameOption,
    LogFormatOption,
    LogLevelOption,
    ModelOption,
    PluginOption,
    fail,
    game_folder,
    option,
)
from townsfolk.gateway.containers import relays
from townsfolk.gateway.limits import Limits

if TYPE_CHECKING:
    from townsfolk.app.server import Server
    from townsfolk.app.settings import Settings

log = logging.getLogger(__name__)

_USUAL = Limits()


def serve(
    game: GameOption = None,
    data: DataOption = None,
    host: Annotated[str, option("--host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, option("--port", "For telnet; 0 picks one.", min=0, max=65535)] = 4000,
    web_port: Annotated[
        int, option("--web-port", "For browsers; 0 picks one.", min=0, max=65535)
    ] = 4001,
    certificate: Annotated[
        Path | None, option("--certificate", "A PEM file that puts both ports behind TLS.")
    ] = None,
    key: Annotated[Path | None, option("--key", "Its key, if that is in another file.")] = None,
    lines_per_second: Annotated[
        float, option("--max-lines-per-second", "From one player; 0 lifts the limit.", min=0)
    ] = _USUAL.lines_per_second,
    connections_per_address: Annotated[
        int, option("--max-connections-per-address", "0 lifts the limit.", min=0)
    ] = _USUAL.connections_per_address,
    connections: Annotated[
        int, option("--max-connections", "In all; 0 lifts the limit.", min=0)
    ] = _USUAL.connections,
    web_origin: Annotated[
        list[str] | None,
        option("--web-origin", "A site, such as a proxy's, whose pages may connect. Repeatable."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        option(
            "--trusted-proxy", "An address or network to take X-Forwarded-For from. Repeatable."
        ),
    ] = None,
    shared_address: Annotated[
        list[str] | None,
        option(
            "--shared-address",
            "A relay that hides players' addresses, and so is never limited or banned. Repeatable.",
        ),
    ] = None,
    published_on: Annotated[
        str | None,
        option("--published-on", "In a container, the address that its ports are published on."),
    ] = None,
    log_format: LogFormatOption = LogFormat.PLAIN,
    log_level: LogLevelOption = LogLevel.INFO,
    plugin: PluginOption = None,
    model: ModelOption = None,
    workers: Annotated[
        int,
        option(
            "--workers",
            "Processes to start for the NPCs' minds, so that free lines use more cores.",
            min=0,
            max=MOST_WORKERS,
        ),
    ] = 0,
    urls: Annotated[list[str] | None, URLS] = None,
    topic: TopicOption = TOPIC,
    password: PasswordOption = None,
    authority: AuthorityOption = None,
) -> None:
    """Run the world. Saved edits to the game go live while it runs."""
    from townsfolk.app.clock import run
    from townsfolk.app.interpreter import leave_work_undone
    from townsfolk.app.own_worker import command
    from townsfolk.app.settings import Settings
    from townsfolk.cli.loading import model_or_exit
    from townsfolk.gateway.web import Trust
    from townsfolk.meaning.source import NO_MODEL
    from townsfolk.store.folder import data_folder
    from townsfolk.workbench.gaps import GapWatch
    from townsfolk.workbench.lint import lint

    if key and not certificate:
        fail("--key needs --certificate.", WRONG_CALL)
    if workers and urls:
        fail("With --broker, start workers by `townsfolk minds`, and not by --workers.", WRONG_CALL)
    try:
        trust = Trust.of(web_origin or (), trusted_proxy or (), published_on)
        shared = tuple(map(ip_network, shared_address or ())) or relays()
    except ValueError as error:
        fail(f"{error}.", WRONG_CALL)
    start_logging(log_format, log_level)
    with exit_if_refused():
        broker = parse_broker(urls, topic, password, authority) if urls else None
    encoder = model_or_exit(model)
    settings = Settings(
        data=data_folder(data, game_folder(game)),
        host=host,
        port=port,
        web_port=web_port,
        limits=Limits(lines_per_second, connections_per_address, connections, shared=shared),
        certificate=certificate,
        key=key,
        broker=broker,
        workers=workers,
        worker_command=command(
            game_folder(game), plugin or [], model if encoder else NO_MODEL, log_format, log_level
        ),
        trust=trust,
        model=encoder,
        gaps=GapWatch(encoder),
        lint=lint,
    )
    try:
        with exit_if_refused():
            run(_serve(game, plugin, settings, own_data=data is None))
    except OSError as error:
        fail(str(error))
    leave_work_undone()


async def _serve(
    game: Path | None, plugins: list[str] | None, settings: "Settings", own_data: bool
) -> None:
    from townsfolk.app.clock import stop_signal
    from townsfolk.app.server import running
    from townsfolk.cli.loading import load_or_exit
    from townsfolk.store.folder import tie

    async with running(*load_or_exit(game, plugins, world=True), settings) as server:
        stop = stop_signal()
        if own_data:
            tie(settings.data, game_folder(game))
        for warning in server.reloader.warnings:
            log.warning("%s", warning)
        typer.echo(_invitation(server, settings))
        await stop.wait()
    typer.echo("The world is closed.")


def _invitation(server: "Server", settings: "Settings") -> str:
    from yarl import URL

    from townsfolk.cli.display import counted
    from townsfolk.gateway.web.admin_token import FILE_NAME

    host = "localhost" if settings.host in ("", "0.0.0.0", "::") else settings.host
    scheme = "https" if settings.certificate else "http"
    page = URL.build(scheme=scheme, host=host, port=server.web_port, path="/")
    terminal = f"telnet {host} {server.port}"
    if settings.certificate:
        terminal = f"openssl s_client -quiet -connect {page.host_subcomponent}:{server.port}"
    return (
        f"{server.world.game.settings.name} is open.\n"
        f"  Browser:  {page}\n"
        f"  Terminal: {terminal}\n"
        f"  Operator: {page / 'admin'}, with the token in {settings.data / FILE_NAME}\n"
        f"  Saves:    {counted(server.saves.count(), 'character')} in {settings.data}"
    )
