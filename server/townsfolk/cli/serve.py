"""`townsfolk serve`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.cli.options import (
    WRONG_CALL,
    DataOption,
    GameOption,
    PluginOption,
    fail,
    game_folder,
    option,
)
from townsfolk.gateway.limits import Limits

if TYPE_CHECKING:
    from townsfolk.app.settings import Settings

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
    plugin: PluginOption = None,
) -> None:
    """Run the world. Saved edits to the game go live while it runs."""
    from townsfolk.app.clock import run
    from townsfolk.app.settings import Settings
    from townsfolk.store.folder import data_folder

    if key and not certificate:
        fail("--key needs --certificate.", WRONG_CALL)
    settings = Settings(
        data=data_folder(data, game_folder(game)),
        host=host,
        port=port,
        web_port=web_port,
        limits=Limits(lines_per_second, connections_per_address, connections),
        certificate=certificate,
        key=key,
    )
    try:
        run(_serve(game, plugin, settings))
    except OSError as error:
        fail(str(error))


async def _serve(game: Path | None, plugins: list[str] | None, settings: "Settings") -> None:
    from townsfolk.app.clock import stop_signal
    from townsfolk.app.server import running
    from townsfolk.cli.loading import load_or_exit

    async with running(*load_or_exit(game, plugins), settings) as server:
        stop = stop_signal()
        for warning in server.reloader.warnings:
            typer.echo(warning, err=True)
        typer.echo(f"{server.world.game.settings.name} is open.")
        typer.echo(f"  Terminal: telnet {settings.host} {server.port}")
        await stop.wait()
    typer.echo("The world is closed.")
