"""`townsfolk minds`."""

from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from townsfolk.app.logs import LogFormat, LogLevel, start_logging
from townsfolk.bus.mqtt.broker import TOPIC, Broker, parse_broker
from townsfolk.cli.brokers import (
    URLS,
    AuthorityOption,
    PasswordOption,
    TopicOption,
    exit_if_refused,
)
from townsfolk.cli.options import (
    GameOption,
    LogFormatOption,
    LogLevelOption,
    ModelOption,
    PluginOption,
    fail,
    option,
)


def minds(
    urls: Annotated[list[str], URLS],
    topic: TopicOption = TOPIC,
    password: PasswordOption = None,
    authority: AuthorityOption = None,
    game: GameOption = None,
    plugin: PluginOption = None,
    model: ModelOption = None,
    health_port: Annotated[
        int | None,
        option("--health-port", "Answer GET /healthz here; 0 picks one.", min=0, max=65535),
    ] = None,
    host: Annotated[str, option("--host", "The address for --health-port.")] = "127.0.0.1",
    log_format: LogFormatOption = LogFormat.PLAIN,
    log_level: LogLevelOption = LogLevel.INFO,
) -> None:
    """Host NPCs' minds for a world that was started with --broker. Run any number of these."""
    from townsfolk.app.clock import run

    start_logging(log_format, log_level)
    try:
        with exit_if_refused():
            broker = parse_broker(urls, topic, password, authority)
            run(_work(game, plugin, model, broker, host, health_port))
    except OSError as error:
        fail(str(error))


async def _work(
    game: Path | None,
    plugins: list[str] | None,
    model: str | None,
    broker: Broker,
    host: str,
    port: int | None,
) -> None:
    from townsfolk.app.clock import stop_signal
    from townsfolk.app.worker import hosting, reporting_health
    from townsfolk.bus.mqtt.connection import connected
    from townsfolk.cli.loading import load_or_exit, model_or_exit

    async with AsyncExitStack() as stack:
        carrier = partial(connected, broker=broker)
        endpoint = await stack.enter_async_context(
            hosting(*load_or_exit(game, plugins, world=True), carrier, model_or_exit(model))
        )
        lines = [f"Worker {endpoint.name} is running."]
        if port is not None:
            port = await stack.enter_async_context(reporting_health(endpoint, host, port))
            lines.append(f"  Health: /healthz on {host} port {port}")
        stop = stop_signal()
        typer.echo("\n".join(lines))
        await stop.wait()
