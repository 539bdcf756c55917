"""The options by which `serve` and `minds` reach a broker."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from townsfolk.bus.mqtt.broker import BrokerError
from townsfolk.cli.options import WRONG_CALL, fail, option

URLS = option(
    "--broker",
    "An MQTT broker, as mqtt://host or mqtts://user@host:8883. Repeat it for a cluster.",
    metavar="URL",
)
TopicOption = Annotated[
    str, option("--broker-topic", "The base topic. Worlds that share a broker each need their own.")
]
PasswordOption = Annotated[
    str | None,
    option(
        "--broker-password",
        "For the user in the URL. Prefer the variable, which other users cannot see.",
    ),
]
AuthorityOption = Annotated[
    Path | None,
    option("--broker-ca", "A PEM file of certificates to trust instead of the system's."),
]


@contextmanager
def exit_if_refused() -> Iterator[None]:
    try:
        yield
    except BrokerError as error:
        fail(str(error), WRONG_CALL)
